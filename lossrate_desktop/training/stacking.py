"""Sets a mixture of experts over each fold's and cluster's base models, and records what the mixtures did."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from lossrate_desktop.model.predictor import FEATURES, Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.training.learners.mixture_task import FixedBlend, Mixer, MixtureTask
from lossrate_desktop.training.per_cluster import Learnt, Lesson, PerCluster, Stage
from lossrate_desktop.training.protocol import Fitted, Mixing
from lossrate_desktop.training.runtime.processor import tensorflow_runs

_MIXTURE = "moe"


def fit_stacks(
    engine: PerCluster,
    learn_bases: Callable[[Lesson], list[Stage]],
    set_tasks: Callable[[list[Learnt]], list[MixtureTask]],
    progress: Progress,
) -> Fitted:
    """`set_tasks` is given one fold's clusters. All the mixtures are then trained at once."""
    bases = engine.teach(learn_bases, span(progress, 0, 0.8), Text("Growing trees"))
    by_fold = [[each for each in bases if each.fold == number] for number in range(len(engine.folds))]
    tasks = [task for clusters in by_fold for task in set_tasks(clusters)]
    progress(0.8, Text("Training the mixtures of experts"))
    mixers = fit_mixers(tasks, engine.seed)

    progress(0.9, Text("Training the mixtures of experts"))
    stacks = [_topped(*parts, engine.features.matrix) for parts in zip(bases, tasks, mixers, strict=True)]
    count, names = engine.partition.count, list(bases[0].test_pct)
    mixing = {label: _mixing(names, tasks[label::count], mixers[label::count]) for label in range(count)}
    return replace(engine.assemble(stacks), mixing=mixing)


def fit_mixers(tasks: list[MixtureTask], seed: int) -> Sequence[Mixer]:
    if not tensorflow_runs():
        return [FixedBlend(task) for task in tasks]
    from lossrate_desktop.training.learners.mixture import fit_mixtures

    return fit_mixtures(tasks, seed)


def _topped(bases: Learnt, task: MixtureTask, mixer: Mixer, matrix: np.ndarray) -> Learnt:
    width = task.rows.shape[1]
    step = Step(name=_MIXTURE, graph=_MIXTURE, inputs=[*bases.test_pct, FEATURES], columns=list(range(width)))
    mixed_pct = mixer.predict(np.column_stack([*bases.test_pct.values(), matrix[bases.test]])[:, :width])
    stages = [*bases.stages, Stage(step, mixer.predict, mixer.to_onnx)] if bases.stages else []
    return replace(bases, test_pct=bases.test_pct | {_MIXTURE: mixed_pct}, stages=stages)


def _mixing(names: list[str], tasks: Sequence[MixtureTask], mixers: Sequence[Mixer]) -> Mixing:
    """One cluster's, over its folds. Experts differ from fit to fit, so the gate is that of the last one that moved."""
    weights = [mixer.mean_weights(task.rows) for task, mixer in zip(tasks, mixers, strict=True)]
    gates = [gate.tolist() for _, gate in weights if len(gate)]
    return Mixing(
        mixture_moved=bool(gates) if tasks[0].architecture.anchored else None,
        base_weights=dict(zip(names, np.mean([bases for bases, _ in weights], axis=0).tolist(), strict=True)),
        gate_weights=gates[-1] if gates else [],
    )
