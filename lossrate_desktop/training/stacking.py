"""Base models with out-of-fold estimates, and a mixture of experts over them in each fold and cluster."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

import numpy as np
import onnx
from sklearn.base import clone

from lossrate_desktop.model.predictor import FEATURES, Predictor, Step, Wiring
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.training.clusters.partition import Partition
from lossrate_desktop.training.learners.mixture_task import MixtureTask
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.runtime.onnx_export import graph_from_estimator
from lossrate_desktop.training.runtime.threads import in_threads


@dataclass(frozen=True)
class Base:
    """A fitted base model: its out-of-fold estimates of the rows that it learnt from, and those of the test rows."""

    step: Step
    held_out_pct: np.ndarray
    test_pct: np.ndarray
    to_onnx: Callable[[], onnx.ModelProto]


@dataclass(frozen=True)
class Stack:
    """One cluster's base models in one fold, and what their mixture is to learn."""

    bases: list[Base]
    task: MixtureTask


def fit_base(
    step: Step,
    model: Any,
    inputs: np.ndarray,
    target: np.ndarray,
    part: np.ndarray,
    test_inputs: np.ndarray,
    weight: np.ndarray | None = None,
    refit: bool = True,
) -> Base:
    """Cross-fit a scikit-learn or XGBoost model over the parts, then refit it on all of them.

    Without `refit`, the test rows get the mean of the cross-fits, and there is nothing to export.
    """
    held_out, copies = cross_fit(model, inputs, target, part, weight)
    fitted = [model.fit(inputs, target, sample_weight=weight)] if refit else copies
    test_pct = np.mean([each.predict(test_inputs) for each in fitted], axis=0) if len(test_inputs) else np.empty(0)
    return Base(step, held_out, test_pct, partial(graph_from_estimator, model))


def cross_fit(
    model: Any, inputs: np.ndarray, target: np.ndarray, part: np.ndarray, weight: np.ndarray | None = None
) -> tuple[np.ndarray, list[Any]]:
    """Each row's estimate by a copy of the model that did not see its part, and those copies."""
    held_out, copies = np.zeros(len(target)), []
    for held in (part == number for number in np.unique(part)):
        # A single part has nothing to learn from but itself.
        learn = ~held if not held.all() else held
        copy = clone(model).fit(inputs[learn], target[learn], sample_weight=None if weight is None else weight[learn])
        held_out[held] = copy.predict(inputs[held])
        copies.append(copy)
    return held_out, copies


def mix_stacks(
    features: Features,
    folds: Sequence[Fold],
    partition: Partition,
    fit_stacks: Callable[[Fold, list[np.ndarray]], list[Stack]],
    seed: int,
    progress: Progress,
) -> Fitted:
    """Call `fit_stacks(fold, each cluster's test rows)` for every fold, then train all the mixtures at once."""
    labels = range(partition.count)
    tests = [[fold.test[partition.labels[fold.test] == label] for label in labels] for fold in folds]
    jobs = list(zip(folds, tests, strict=True))
    load_tensorflow = partial(import_module, "lossrate_desktop.training.learners.mixture")
    by_fold = in_threads(
        lambda job: fit_stacks(*job), jobs, span(progress, 0, 0.8), Text("Growing trees"), load_tensorflow
    )
    stacks = [stack for fold_stacks in by_fold for stack in fold_stacks]
    progress(0.8, Text("Training the mixtures of experts"))
    from lossrate_desktop.training.learners.mixture import fit_mixtures

    mixtures = fit_mixtures([stack.task for stack in stacks], seed)
    names = [base.step.name for base in stacks[0].bases]
    gate_columns = stacks[0].task.rows.shape[1] - len(names)
    estimates = [{name: np.empty(len(fold.test)) for name in (*names, "moe")} for fold in folds]
    gate_weights = {}
    for at, (stack, mixture) in enumerate(zip(stacks, mixtures, strict=True)):
        progress(0.9 + 0.1 * at / len(stacks), Text("Training the mixtures of experts"))
        number, label = divmod(at, partition.count)
        fold, test = folds[number], tests[number][label]
        if len(test):
            by_base = [base.test_pct for base in stack.bases]
            mixed, gate = mixture.predict(np.column_stack([*by_base, features.matrix[test, :gate_columns]]))
            for column, values in zip(estimates[number].values(), (*by_base, mixed), strict=True):
                column[partition.labels[fold.test] == label] = values
            gate_weights[label] = gate.mean(axis=0).tolist()

    def export() -> Predictor:
        clusters = []
        graphs: dict[str, bytes] = {}
        for label in labels:
            stack, mixture = stacks[label - partition.count], mixtures[label - partition.count]
            columns = list(range(len(names) + gate_columns))
            top = Step(name="moe", graph=graph_name(label, "moe"), inputs=[*names, FEATURES], columns=columns)
            clusters.append([*(base.step for base in stack.bases), top])
            graphs |= {base.step.graph: base.to_onnx().SerializeToString() for base in stack.bases}
            graphs[top.graph] = mixture.to_onnx().SerializeToString()
        return Predictor(Wiring(routing=partition.routing, clusters=clusters), graphs)

    return Fitted(partition.labels, estimates, export, partition.indices, gate_weights)


def graph_name(label: int, model: str) -> str:
    return f"cluster{label + 1}_{model}"
