"""Fits the same kind of model in every fold and cluster, and wires the last fold's models into a network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

import numpy as np
import onnx

from lossrate_desktop.features.sequences import Window
from lossrate_desktop.model.predictor import ROWS_PER_RUN, Predictor, Step, Wiring, run_steps
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import Partition, rows_to_learn
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.runtime.onnx_export import graph_from_estimator
from lossrate_desktop.training.runtime.threads import SharedProgress, in_threads
from lossrate_desktop.training.sampling import split_by_asset
from lossrate_desktop.training.stacking import graph_name


@dataclass(frozen=True)
class Lesson:
    """What one cluster has to learn from in one fold."""

    label: int
    # Rows of Features.plain, or sequences of them.
    inputs: np.ndarray
    target_pct: np.ndarray
    asset: np.ndarray
    seed: int
    # A long fit calls this now and then. It raises once the user has cancelled.
    check_in: Callable[[], None]

    @property
    def columns(self) -> list[int]:
        """Where the inputs lie in the matrix that a saved network is given."""
        return list(range(self.inputs.shape[-1]))

    def validation(self) -> np.ndarray:
        """True for the rows of two ninths of the assets, as in a split of 7:2:1. At least one asset is left."""
        part = split_by_asset(self.asset, 9, self.seed)
        return part < min(2, part.max())


@dataclass(frozen=True)
class Stage:
    """A fitted step of a cluster's network."""

    step: Step
    predict: Callable[[np.ndarray], np.ndarray]
    to_onnx: Callable[[], onnx.ModelProto]


def estimator_stage(name: str, fitted_model: Any, **wiring: Any) -> Stage:
    step = Step(name=name, graph=name, **wiring)
    return Stage(step, fitted_model.predict, partial(graph_from_estimator, fitted_model))


def fit_per_cluster(
    features: Features,
    folds: Sequence[Fold],
    partition: Partition,
    learn: Callable[[Lesson], list[Stage]],
    most_rows: int,
    seed: int,
    progress: Progress,
    activity: Text,
    window: Window | None = None,
) -> Fitted:
    """`most_rows` is shared among a fold's clusters. With a `window`, lessons and networks take sequences."""
    everything = np.arange(len(features.matrix))
    sources = window.positions(features.matrix, features.asset, features.day) if window else everything
    shared = SharedProgress(progress, activity)
    last_stages: dict[int, list[Stage]] = {}

    def fit_one(job: tuple[int, int]) -> dict[str, np.ndarray]:
        number, label = job
        fold = folds[number]
        rows = rows_to_learn(fold, partition.labels, label, most_rows, seed)
        inputs = features.plain[sources[rows]]
        stages = learn(Lesson(label, inputs, fold.target_pct[rows], features.asset[rows], seed, shared.repeat))
        if number == len(folds) - 1:
            last_stages[label] = stages
        return _estimates(stages, features.plain, sources[fold.test[partition.labels[fold.test] == label]])

    jobs = list(product(range(len(folds)), range(partition.count)))
    estimates: list[dict[str, np.ndarray]] = [{} for _ in folds]
    for (number, label), by_step in zip(jobs, in_threads(fit_one, jobs, shared.report, activity), strict=True):
        members = partition.labels[folds[number].test] == label
        for name, values in by_step.items():
            estimates[number].setdefault(name, np.empty(len(members)))[members] = values

    def export() -> Predictor:
        clusters, graphs = [], {}
        for label, stages in sorted(last_stages.items()):
            steps = [stage.step.model_copy(update={"graph": graph_name(label, stage.step.graph)}) for stage in stages]
            clusters.append(steps)
            for step, stage in zip(steps, stages, strict=True):
                graphs[step.graph] = stage.to_onnx().SerializeToString()
        return Predictor(Wiring(routing=partition.routing, window=window, clusters=clusters), graphs)

    return Fitted(partition.labels, estimates, export, partition.indices)


def _estimates(stages: list[Stage], plain: np.ndarray, sources: np.ndarray) -> dict[str, np.ndarray]:
    steps, models = [stage.step for stage in stages], [stage.predict for stage in stages]
    estimates = {step.name: np.empty(len(sources)) for step in steps}
    for start in range(0, len(sources), ROWS_PER_RUN):
        chunk = slice(start, start + ROWS_PER_RUN)
        for name, values in run_steps(steps, models, plain[sources[chunk]]).items():
            estimates[name][chunk] = values
    return estimates
