"""The default: loss physics, six tree models that correct it, and a kernel, under a mixture of experts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from scipy.optimize import nnls

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.predictor import Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import k_medoids, rows_to_learn
from lossrate_desktop.training.learners.correctors import RESIDUAL_LIMIT, correctors, left_by_physics, useful_rounds
from lossrate_desktop.training.learners.kernel import KernelModel
from lossrate_desktop.training.learners.mixture_task import Architecture, MixtureTask
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.runtime.onnx_export import graph_from_estimator
from lossrate_desktop.training.sampling import at_most, split_by_asset
from lossrate_desktop.training.spread import residual_scale, typical_size
from lossrate_desktop.training.stacking import Base, Stack, fit_base, graph_name, mix_stacks

ARCHITECTURE = Architecture(units=8, tower=(8,), steps=100, learning_rate=0.03, anchored=True)
_MOST_ROWS = 8000
# Trees find nothing that physics has missed in a cluster smaller than this.
_FEWEST_ASSETS = 150
_GATE_COLUMNS = 24
_BLEND_RIDGE = 1.5
_ROUNDS_WORTH_EFFORT = 10


def warm_up() -> None:
    """Fit and export each model on a toy: TensorFlow and the converters do their compiling on first use."""
    from lossrate_desktop.training.learners.mixture import fit_mixtures

    rows, counting = np.eye(20), np.arange(20)
    (mixture,) = fit_mixtures([MixtureTask(ARCHITECTURE, rows, np.ones(1), counting, counting)], 0)
    mixture.predict(rows)
    mixture.to_onnx()
    for model in correctors(counting, 0, 0).values():
        graph_from_estimator(model.fit(rows, counting))


def objection(features: Features) -> Text | None:
    return None


def fit(features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
    partition = k_medoids(features, settings, fewest_assets=_FEWEST_ASSETS)

    fit_stacks = partial(_fit_stacks, features, partition.labels, settings.seed)
    return mix_stacks(features, folds, partition, fit_stacks, settings.seed, progress)


def _fit_stacks(features: Features, labels: np.ndarray, seed: int, fold: Fold, tests: list[np.ndarray]) -> list[Stack]:
    kernel, rounds = _fit_kernel(features, fold), useful_rounds(features, fold, seed)
    learnt = [rows_to_learn(fold, labels, label, _MOST_ROWS, seed) for label in range(len(tests))]
    by_cluster = [
        _fit_bases(features, fold, kernel, rounds, label, rows, test, seed)
        for label, (rows, test) in enumerate(zip(learnt, tests, strict=True))
    ]
    held_out = [np.column_stack([base.held_out_pct for base in bases]) for bases in by_cluster]
    # One blend from all the clusters' rows is surer than one from each. The gates then adapt it.
    everything = np.concatenate(learnt)
    blend = _best_blend(np.vstack(held_out), fold.target_pct[everything], features.asset[everything])
    stacks = []
    for bases, rows, estimates in zip(by_cluster, learnt, held_out, strict=True):
        gated = np.hstack([estimates, features.plain[rows, :_GATE_COLUMNS]])
        stacks.append(
            Stack(bases, MixtureTask(ARCHITECTURE, gated, blend, fold.target_pct[rows], features.asset[rows]))
        )
    return stacks


def _fit_kernel(features: Features, fold: Fold) -> KernelModel:
    rows = at_most(fold.trusted, _MOST_ROWS)
    matrix, rate = features.matrix[rows], fold.target_pct[rows]
    # The kernel's cost is cubic, and it adds nothing where physics leaves little unexplained.
    unexplained = typical_size(rate - fold.physics.model.predict(matrix)) / typical_size(rate - np.median(rate))
    most_assets = 1500 if unexplained > 0.4 else 200
    return KernelModel(features.plain[rows], rate, features.asset[rows], len(features.encoding.numbers), most_assets)


def _fit_bases(
    features: Features,
    fold: Fold,
    kernel: KernelModel,
    rounds: int,
    label: int,
    rows: np.ndarray,
    test: np.ndarray,
    seed: int,
) -> list[Base]:
    inputs, test_inputs = features.matrix[rows], features.matrix[test]
    asset, model = features.asset[rows], fold.physics.model
    physics_step = Step(name="physics", graph="physics")
    physics = Base(physics_step, fold.physics.held_out(inputs, asset), model.predict(test_inputs), model.to_onnx)
    kernel_step = Step(name="kernel", graph="kernel", columns=list(range(features.plain.shape[1])))
    held_out = kernel.held_out(features.plain[rows], asset)
    bases = [physics, Base(kernel_step, held_out, kernel.predict(features.plain[test]), kernel.to_onnx)]

    left, weight = left_by_physics(fold, inputs, rows)
    # Where the trees have little to find, the mean of their two cross-fits estimates as well as a refit would.
    parts, refit = (3, True) if rounds >= _ROUNDS_WORTH_EFFORT else (2, fold.is_refit)
    part = split_by_asset(asset, parts, seed)
    for name, trees in correctors(asset, rounds, seed).items():
        step = Step(name=name, graph=graph_name(label, name), adds_to="physics")
        correction = fit_base(step, trees, inputs, left, part, test_inputs, weight, refit)
        held_out, test_pct = physics.held_out_pct + correction.held_out_pct, physics.test_pct + correction.test_pct
        bases.append(replace(correction, held_out_pct=held_out, test_pct=test_pct))
    return bases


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
