"""The engine of every method: it fits each fold's clusters side by side, and wires the last fold's for export."""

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
from lossrate_desktop.training.sampling import validation_rows


@dataclass(frozen=True)
class Lesson:
    """What one cluster has to learn from in one fold."""

    fold: int
    label: int
    # Rows of Features.matrix, or sequences of them.
    matrix: np.ndarray
    plain_columns: list[int]
    target_pct: np.ndarray
    asset: np.ndarray
    seed: int
    # A long fit calls this now and then. It raises once the user has cancelled.
    check_in: Callable[[], None]

    @property
    def plain(self) -> np.ndarray:
        return self.matrix[..., self.plain_columns]

    def validation(self) -> np.ndarray:
        return validation_rows(self.asset, self.seed)


@dataclass(frozen=True)
class Stage:
    """A fitted step of a cluster's predictor."""

    step: Step
    predict: Callable[[np.ndarray], np.ndarray]
    to_onnx: Callable[[], onnx.ModelProto]
    # For a mixture to learn from: the step's estimates of the lesson's rows, by fits that did not see their assets.
    held_out_pct: np.ndarray | None = None
    # Every cluster of the fold has this same model, so one graph serves them all.
    is_shared: bool = False


@dataclass(frozen=True)
class Learnt:
    """What came of a Lesson. Both dictionaries are by step."""

    fold: int
    label: int
    rows: np.ndarray
    held_out_pct: dict[str, np.ndarray]
    test: np.ndarray
    test_pct: dict[str, np.ndarray]
    # Empty but in the last fold: the other folds' models are dropped at once, since forests are large.
    stages: list[Stage]


def estimator_stage(name: str, fitted_model: Any, held_out_pct: np.ndarray | None = None, **wiring: Any) -> Stage:
    step = Step(name=name, graph=name, **wiring)
    return Stage(step, fitted_model.predict, partial(graph_from_estimator, fitted_model), held_out_pct)


@dataclass(frozen=True)
class PerCluster:
    features: Features
    folds: Sequence[Fold]
    partition: Partition
    # Shared among a fold's clusters.
    most_rows: int
    seed: int
    # With a window, lessons and graphs take sequences.
    window: Window | None = None

    def fit(self, learn: Callable[[Lesson], list[Stage]], progress: Progress, activity: Text) -> Fitted:
        return self.assemble(self.teach(learn, progress, activity))

    def teach(self, learn: Callable[[Lesson], list[Stage]], progress: Progress, activity: Text) -> list[Learnt]:
        features, labels, window = self.features, self.partition.labels, self.window
        matrix, plain = features.matrix, features.encoding.positions(features.encoding.plain_columns)
        sources = window.positions(matrix, features.asset, features.day) if window else np.arange(len(matrix))
        shared = SharedProgress(progress, activity)

        def teach_one(job: tuple[int, int]) -> Learnt:
            number, label = job
            fold = self.folds[number]
            rows = rows_to_learn(fold, labels, label, self.most_rows, self.seed)
            target_pct, asset = fold.target_pct[rows], features.asset[rows]
            stages = learn(
                Lesson(number, label, matrix[sources[rows]], plain, target_pct, asset, self.seed, shared.repeat)
            )
            held_out_pct = {stage.step.name: stage.held_out_pct for stage in stages if stage.held_out_pct is not None}
            test = fold.test[labels[fold.test] == label]
            kept = stages if number == len(self.folds) - 1 else []
            return Learnt(number, label, rows, held_out_pct, test, _estimates(stages, matrix, sources[test]), kept)

        jobs = list(product(range(len(self.folds)), range(self.partition.count)))
        return in_threads(teach_one, jobs, shared.report, activity)

    def assemble(self, learnt: Sequence[Learnt]) -> Fitted:
        labels = self.partition.labels
        estimates = [{name: np.empty(len(fold.test)) for name in learnt[0].test_pct} for fold in self.folds]
        for each in learnt:
            members = labels[self.folds[each.fold].test] == each.label
            for name, values in each.test_pct.items():
                estimates[each.fold][name][members] = values
        export = partial(self._predictor, [each.stages for each in learnt if each.stages])
        return Fitted(labels, estimates, export, self.partition.indices)

    def _predictor(self, stages_by_cluster: list[list[Stage]]) -> Predictor:
        clusters: list[list[Step]] = []
        graphs: dict[str, bytes] = {}
        for number, stages in enumerate(stages_by_cluster, 1):
            clusters.append([])
            for stage in stages:
                graph = stage.step.graph if stage.is_shared else f"cluster{number}_{stage.step.graph}"
                clusters[-1].append(stage.step.model_copy(update={"graph": graph}))
                if graph not in graphs:
                    graphs[graph] = stage.to_onnx().SerializeToString()
        return Predictor(Wiring(routing=self.partition.routing, window=self.window, clusters=clusters), graphs)


def _estimates(stages: list[Stage], matrix: np.ndarray, sources: np.ndarray) -> dict[str, np.ndarray]:
    steps, models = [stage.step for stage in stages], [stage.predict for stage in stages]
    estimates = {step.name: np.empty(len(sources)) for step in steps}
    for start in range(0, len(sources), ROWS_PER_RUN):
        chunk = slice(start, start + ROWS_PER_RUN)
        for name, values in run_steps(steps, models, matrix[sources[chunk]]).items():
            estimates[name][chunk] = values
    return estimates
