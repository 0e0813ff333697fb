"""The default: loss physics, six tree models that correct it, and a kernel, under a mixture of experts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.optimize import nnls

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.predictor import Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.training.clusters.partition import k_medoids
from lossrate_desktop.training.learners.correctors import RESIDUAL_LIMIT, correctors, left_by_physics, useful_rounds
from lossrate_desktop.training.learners.kernel import KernelModel
from lossrate_desktop.training.learners.mixture_task import Architecture, MixtureTask
from lossrate_desktop.training.learners.physics_fit import PhysicsFit
from lossrate_desktop.training.learners.trees import cross_fit
from lossrate_desktop.training.per_cluster import Learnt, Lesson, PerCluster, Stage, estimator_stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.runtime.onnx_export import graph_from_estimator
from lossrate_desktop.training.runtime.threads import in_threads
from lossrate_desktop.training.sampling import at_most, split_by_asset
from lossrate_desktop.training.spread import residual_scale, typical_size
from lossrate_desktop.training.stacking import fit_mixers, fit_stacks

ARCHITECTURE = Architecture(units=8, tower=(8,), steps=100, learning_rate=0.03, anchored=True)
_MOST_ROWS = 8000
# Trees find nothing that physics has missed in a cluster smaller than this.
_FEWEST_ASSETS = 150
_GATE_COLUMNS = 24
_BLEND_RIDGE = 1.5
# A pilot on pure noise often gains for a round or two.
_ROUNDS_BEYOND_LUCK = 3


@dataclass(frozen=True)
class _Shared:
    """What all of a fold's clusters have in common."""

    physics: PhysicsFit
    kernel: KernelModel
    # How much the pilot found for trees to learn.
    rounds: int


def warm_up() -> None:
    """Fit and export each model on a toy: TensorFlow and the converters do their compiling on first use."""
    rows, counting = np.eye(20), np.arange(20)
    fit_mixers([MixtureTask(ARCHITECTURE, rows, np.ones(1), counting, counting)], 0)[0].to_onnx()
    for model in correctors(counting, 0, 0).values():
        graph_from_estimator(model.fit(rows, counting))


def objection(features: Features) -> Text | None:
    return None


def fit(features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
    partition = k_medoids(features, settings, fewest_assets=_FEWEST_ASSETS)
    share = partial(_fit_shared, features, settings.seed)
    shared = in_threads(share, folds, span(progress, 0, 0.2), Text("Growing trees"))
    engine = PerCluster(features, folds, partition, _MOST_ROWS, settings.seed)
    return fit_stacks(engine, partial(_learn_bases, shared), partial(_tasks, features, folds), span(progress, 0.2, 1))


def _fit_shared(features: Features, seed: int, fold: Fold) -> _Shared:
    rows = at_most(fold.trusted, _MOST_ROWS)
    matrix, rate, asset = features.matrix[rows], fold.target_pct[rows], features.asset[rows]
    # The kernel's cost is cubic, and it adds nothing where physics leaves little unexplained.
    unexplained = typical_size(rate - fold.physics.model.predict(matrix)) / typical_size(rate - np.median(rate))
    most_assets = 1500 if unexplained > 0.4 else 200
    kernel = KernelModel(features.plain[rows], rate, asset, len(features.encoding.numbers), most_assets)
    return _Shared(fold.physics, kernel, useful_rounds(fold.physics.model, matrix, rate, asset, seed))


def _learn_bases(by_fold: list[_Shared], lesson: Lesson) -> list[Stage]:
    shared, matrix, asset = by_fold[lesson.fold], lesson.matrix, lesson.asset
    physics, kernel = shared.physics.model, shared.kernel
    physics_pct, kernel_pct = shared.physics.held_out(matrix, asset), kernel.held_out(lesson.plain, asset)
    kernel_step = Step(name="kernel", graph="kernel", columns=lesson.plain_columns)
    stages = [
        Stage(Step(name="physics", graph="physics"), physics.predict, physics.to_onnx, physics_pct, is_shared=True),
        Stage(kernel_step, kernel.predict, kernel.to_onnx, kernel_pct, is_shared=True),
    ]
    left, weight = left_by_physics(physics, matrix, lesson.target_pct)
    part = split_by_asset(asset, 3, lesson.seed)
    for name, trees in correctors(asset, shared.rounds, lesson.seed).items():
        # Trees with nothing to find are spared the cross-fitting, and so earn no weight in the blend.
        correction_pct = cross_fit(trees, matrix, left, part, weight)[0] if shared.rounds >= _ROUNDS_BEYOND_LUCK else 0
        trees.fit(matrix, left, sample_weight=weight)
        stages.append(estimator_stage(name, trees, physics_pct + correction_pct, adds_to="physics"))
    return stages


def _tasks(features: Features, folds: Sequence[Fold], clusters: list[Learnt]) -> list[MixtureTask]:
    rate_pct, asset = folds[clusters[0].fold].target_pct, features.asset
    held_out = [np.column_stack(list(bases.held_out_pct.values())) for bases in clusters]
    # One blend from all the clusters' rows is surer than one from each. The gates then adapt it.
    everything = np.concatenate([bases.rows for bases in clusters])
    blend = _best_blend(np.vstack(held_out), rate_pct[everything], asset[everything])
    tasks = []
    for bases, estimates in zip(clusters, held_out, strict=True):
        gated = np.hstack([estimates, features.plain[bases.rows, :_GATE_COLUMNS]])
        tasks.append(MixtureTask(ARCHITECTURE, gated, blend, rate_pct[bases.rows], asset[bases.rows]))
    return tasks


def _best_blend(held_out: np.ndarray, rate: np.ndarray, asset: np.ndarray) -> np.ndarray:
    """Weights that sum to one. It starts as physics, and another model gets weight only by lowering the error."""
    scale = residual_scale(rate - held_out[:, 0], held_out[:, 0])
    corrections = (held_out[:, 1:] - held_out[:, :1]) / scale[:, None]
    left = (rate - held_out[:, 0]) / scale
    weights = np.zeros(corrections.shape[1])
    ridge = _BLEND_RIDGE * np.sqrt(len(asset) / len(np.unique(asset))) * np.eye(len(weights))
    for _ in range(3):
        root = np.maximum(np.abs(left - corrections @ weights) / RESIDUAL_LIMIT, 1) ** -0.5
        weights = nnls(np.vstack([corrections * root[:, None], ridge]), np.concatenate([left * root, 0 * weights]))[0]
    return np.concatenate([[1 - weights.sum()], weights])
