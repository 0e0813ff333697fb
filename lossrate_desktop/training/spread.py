"""Robust measures of how far sound rows lie from their estimates."""

import numpy as np
from scipy.optimize import nnls
from scipy.special import chdtr

from lossrate_desktop.training.sampling import at_most

# Rates are recorded to two decimals, so no error is known to be smaller than this.
SMALLEST_SCALE_PCT = 0.005
_ROWS_FITTED = 40_000
_CLIP = 2.5
# The variance of a normal error that is clipped at _CLIP, which corrects for the peeling.
_CLIPPED_VARIANCE = chdtr(3, _CLIP**2) / chdtr(1, _CLIP**2)


def typical_size(values: np.ndarray) -> float:
    """The standard deviation that the median absolute value implies."""
    return max(1.4826 * float(np.median(np.abs(values))), SMALLEST_SCALE_PCT)


def fit_variance(residual: np.ndarray, parts: np.ndarray, rounds: int = 12) -> np.ndarray:
    """Weights w >= 0 for which `parts @ w` is the variance of the sound rows' residuals. parts[:, 0] is 1."""
    rows = at_most(np.arange(len(residual)), _ROWS_FITTED)
    residual, parts = residual[rows], parts[rows]
    weights = np.zeros(parts.shape[1])
    weights[0] = typical_size(residual) ** 2
    squares = residual**2 / _CLIPPED_VARIANCE
    for _ in range(rounds):
        variance = parts @ weights
        near = residual**2 <= _CLIP**2 * variance
        scaled = parts[near] / variance[near, None]
        weights = nnls(scaled, squares[near] / variance[near])[0]
        weights[0] = max(weights[0], SMALLEST_SCALE_PCT**2, 0.05 * float(np.median(parts @ weights)))
    return weights


def residual_scale(residual: np.ndarray, estimate: np.ndarray) -> np.ndarray:
    """Each row's standard error: metering noise, and a part that grows with the rate. Residuals may be NaN."""
    parts, known = np.column_stack([np.ones(len(estimate)), estimate**2]), ~np.isnan(residual)
    return np.sqrt(parts @ fit_variance(residual[known], parts[known], rounds=6))


def within_asset_correlation(standard: np.ndarray, asset: np.ndarray) -> float:
    """How alike the standardised residuals of one asset's periods are."""
    counts, sums = np.bincount(asset), np.bincount(asset, standard)
    pairs = float((counts * (counts - 1)).sum())
    squares = float((standard**2).sum())
    if not pairs or not squares:
        return 0.0
    return float(np.clip(((sums**2).sum() - squares) / pairs / (squares / len(standard)), 0, 0.9))
