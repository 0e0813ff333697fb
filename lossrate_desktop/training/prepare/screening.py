"""Which rows a fold may learn from."""

import numpy as np
from xgboost import XGBRegressor

from lossrate_desktop.model.calibration import TRUSTED_WITHIN
from lossrate_desktop.training.learners.physics import design_for
from lossrate_desktop.training.learners.physics_fit import fit_physics
from lossrate_desktop.training.protocol import Features, Fold
from lossrate_desktop.training.sampling import at_most, split_by_asset
from lossrate_desktop.training.spread import residual_scale, typical_size

_ROWS_FITTED = 8000
_ROWS_SCREENED = 200_000
_FEWEST_FOR_TREES = 200


def screen(features: Features, rate_pct: np.ndarray, known_sound: np.ndarray, test: np.ndarray, seed: int) -> Fold:
    """Peel off rows that lie far from a robust out-of-fold estimate. `rate_pct` is NaN where it may not be seen."""
    rows = at_most(np.flatnonzero(~np.isnan(rate_pct)), _ROWS_SCREENED, seed)
    matrix, rate, asset = features.matrix[rows], rate_pct[rows], features.asset[rows]
    fitted = at_most(np.arange(len(rows)), _ROWS_FITTED, seed)
    physics = fit_physics(design_for(features.encoding), matrix[fitted], rate[fitted], asset[fitted])
    estimate = physics.held_out(matrix, asset)
    if len(rows) >= _FEWEST_FOR_TREES:
        estimate = _with_second_opinion(estimate, matrix, rate, asset, seed)
    residual = rate - estimate
    trusted = rows[(np.abs(residual) <= TRUSTED_WITHIN * residual_scale(residual, estimate)) | known_sound[rows]]
    target_pct = np.full(len(rate_pct), np.nan, dtype=np.float32)
    target_pct[trusted] = rate_pct[trusted]
    return Fold(target_pct, test, physics)


def _with_second_opinion(
    estimate: np.ndarray, matrix: np.ndarray, rate: np.ndarray, asset: np.ndarray, seed: int
) -> np.ndarray:
    """Median-seeking trees correct the estimate, so that a regime that physics misses is not peeled off whole."""
    half = split_by_asset(asset, 2, seed)
    residual, corrected = rate - estimate, estimate.copy()
    for held in (half == 0, half == 1):
        rows = at_most(np.flatnonzero(~held), _ROWS_FITTED, seed)
        trees = XGBRegressor(
            objective="reg:absoluteerror",
            n_estimators=6,
            max_depth=3,
            learning_rate=0.5,
            min_child_weight=min(20 * len(rows) / len(np.unique(asset[rows])), len(rows) / 10),
            max_bin=64,
            n_jobs=1,
        )
        corrected[held] += trees.fit(matrix[rows], residual[rows]).predict(matrix[held])
    return corrected if _upper_error(rate - corrected) < 0.95 * _upper_error(residual) else estimate


def _upper_error(residual: np.ndarray) -> float:
    """The mean error, with gross faults capped so that they count alike on both sides."""
    return float(np.minimum(np.abs(residual), 10 * typical_size(residual)).mean())
