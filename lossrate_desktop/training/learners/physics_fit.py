"""Fits the loss physics to rates that still hold their faults.

Each round weighs the rows, makes the model linear about its coefficients, retunes how far each group of them is
shrunk, and takes a damped Gauss-Newton step. Huber's weights find the bulk, and then Tukey's drop the rest.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy.linalg import cho_factor, cho_solve

from lossrate_desktop.training.learners.physics import SIZES, Design, PhysicsModel
from lossrate_desktop.training.spread import residual_scale, typical_size, within_asset_correlation

_HUBER_ROUNDS = 4
_TUKEY_ROUNDS = 8
# Until the terms have about their sizes, the evidence on the effects means little.
_UNTUNED_ROUNDS = 2
# In standard errors. Huber's is half the usual, which makes it nearly a median: a third of the rows may be faulty.
_HUBER_CUT = 0.7
_TUKEY_CUT = 4.685
# Shrinkage is one over a prior variance. A term's size may be off by a factor of 7, and an effect at first by 5%.
_SIZE_SHRINKAGE = 0.25
_FIRST_EFFECT_SHRINKAGE = 400.0
_SHRINKAGE_LIMITS = (2, 1e6)
_FIRST_DAMPING = 10.0
_MOST_TRIES = 8
# Rows within this many standard errors show how alike an asset's periods err.
_ORDINARY = 3
# Assets are left out in this many parts. It shares no factor with the usual numbers of folds.
_PARTS = 7


@dataclass(frozen=True)
class PhysicsFit:
    model: PhysicsModel
    # The same, with the evidence of each part of the assets taken out in turn.
    without_part: list[PhysicsModel]

    def held_out(self, matrix: np.ndarray, asset: np.ndarray) -> np.ndarray:
        """Each row's estimate by a model from which its asset's evidence has been taken out."""
        estimate = np.empty(len(matrix))
        for part, model in enumerate(self.without_part):
            rows = asset % _PARTS == part
            estimate[rows] = model.predict(matrix[rows])
        return estimate


@dataclass(frozen=True)
class _LeastSquares:
    """The model made linear about its coefficients, as normal equations: information @ move = pull."""

    about: PhysicsModel
    information: np.ndarray
    pull: np.ndarray

    def without(self, slopes: np.ndarray, residual: np.ndarray) -> "_LeastSquares":
        return _LeastSquares(self.about, self.information - slopes.T @ slopes, self.pull - residual @ slopes)

    def solved(self, shrinkage: np.ndarray, damping: float) -> PhysicsModel:
        coefficients = self.about.coefficients
        factors = cho_factor(self.information + np.diag(shrinkage + damping))
        return replace(self.about, coefficients=coefficients + cho_solve(factors, self.pull - shrinkage * coefficients))

    def retuned(self, shrinkage: np.ndarray) -> np.ndarray:
        """MacKay (1992): a group's prior variance is its sum of squares over how many of it the data determine."""
        coefficients, groups = self.about.coefficients, self.about.design.groups
        covariance = np.linalg.inv(self.information + np.diag(shrinkage))
        fitted = coefficients + covariance @ (self.pull - shrinkage * coefficients)
        determined = np.bincount(groups, 1 - shrinkage * np.diag(covariance))
        tuned = np.clip(determined / (np.bincount(groups, fitted**2) + 1e-12), *_SHRINKAGE_LIMITS)
        return np.where(groups == SIZES, shrinkage, tuned[groups])


class _Rows:
    """The rows that are learnt from."""

    def __init__(self, design: Design, matrix: np.ndarray, rate_pct: np.ndarray, asset: np.ndarray) -> None:
        self._matrix, self._rate_pct = matrix.astype(float), rate_pct
        self._shared = design.shared_regressors(self._matrix)
        self._asset = np.unique(asset, return_inverse=True)[1]

    def residual(self, model: PhysicsModel) -> np.ndarray:
        return self._rate_pct - model.offset_pct - model.parts_pct(self._matrix, self._shared).sum(axis=1)

    def slopes(self, model: PhysicsModel) -> np.ndarray:
        return model.design.slopes(self._matrix, self._shared, model.parts_pct(self._matrix, self._shared))

    def weights(self, residual: np.ndarray, belief: Callable[[np.ndarray], np.ndarray]) -> np.ndarray:
        """What each residual is multiplied by. An asset's periods err alike, so a year of them is not twelve assets."""
        scale = residual_scale(residual, self._rate_pct - residual)
        standard = residual / scale
        ordinary = np.abs(standard) < _ORDINARY
        correlation = within_asset_correlation(standard[ordinary], self._asset[ordinary])
        other_periods = np.maximum(np.bincount(self._asset, ordinary) - 1, 0)[self._asset]
        return np.sqrt(belief(np.abs(standard)) / (1 + correlation * other_periods)) / scale


def fit_physics(design: Design, matrix: np.ndarray, rate_pct: np.ndarray, asset: np.ndarray) -> PhysicsFit:
    rows, model = _Rows(design, matrix, rate_pct, asset), _textbook_model(design, rate_pct)
    shrinkage = np.where(design.groups == SIZES, _SIZE_SHRINKAGE, _FIRST_EFFECT_SHRINKAGE)
    damping = _FIRST_DAMPING
    for number, belief in enumerate([_huber] * _HUBER_ROUNDS + [_tukey] * _TUKEY_ROUNDS):
        residual = rows.residual(model)
        weight = rows.weights(residual, belief)
        slopes, residual = rows.slopes(model) * weight[:, None], residual * weight
        problem = _LeastSquares(model, slopes.T @ slopes, residual @ slopes)
        if number >= _UNTUNED_ROUNDS:
            shrinkage = problem.retuned(problem.retuned(shrinkage))
        model, damping = _damped_step(problem, rows, weight, shrinkage, damping)
    # Leaving a part out needs no new fit: the last step is taken again without that part's evidence.
    without_part = []
    for part in (asset % _PARTS == number for number in range(_PARTS)):
        lesser = problem.without(slopes[part], residual[part]).solved(shrinkage, max(damping, 1.0))
        others = ~part & (weight > 0)
        without_part.append(lesser.held_to(matrix[others], asset[others]) if others.any() else lesser)
    return PhysicsFit(model.held_to(matrix[weight > 0], asset[weight > 0]), without_part)


def _textbook_model(design: Design, rate_pct: np.ndarray) -> PhysicsModel:
    """The terms share the median rate equally. They are positive, so rates about or below zero need an offset."""
    middle = float(np.median(rate_pct))
    offset = min(0.0, middle - typical_size(rate_pct - middle) / 2)
    return PhysicsModel(design, offset, (middle - offset) / design.terms, np.zeros(len(design.groups)))


def _huber(errors: np.ndarray) -> np.ndarray:
    return 1 / np.maximum(errors / _HUBER_CUT, 1)


def _tukey(errors: np.ndarray) -> np.ndarray:
    return np.maximum(1 - (errors / _TUKEY_CUT) ** 2, 0) ** 2


def _damped_step(
    problem: _LeastSquares, rows: _Rows, weight: np.ndarray, shrinkage: np.ndarray, damping: float
) -> tuple[PhysicsModel, float]:
    """The next model and damping. Levenberg's damping grows until the step really lowers the cost."""

    def cost(model: PhysicsModel) -> float:
        return ((rows.residual(model) * weight) ** 2).sum() + shrinkage @ model.coefficients**2

    present = cost(problem.about)
    for _ in range(_MOST_TRIES):
        moved = problem.solved(shrinkage, damping)
        if cost(moved) < present:
            return moved, damping / 3
        damping = max(5 * damping, 1.0)
    return problem.about, damping
