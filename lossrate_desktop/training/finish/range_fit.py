"""Fits the range to out-of-fold residuals that still hold their faults."""

import numpy as np
from scipy.special import logsumexp, ndtr, stdtr

from lossrate_desktop.model.calibration import TAIL_SCORES, Calibration, relative_error
from lossrate_desktop.training.spread import fit_variance

# A cluster's own spread counts for as much as the whole's once it has this many rows.
_POOLING_ROWS = 200
_FEWEST_GUESSED_ROWS = 50
_EDGES = np.linspace(0, 8, 41)
_FREEDOM = np.array([3, 4, 5, 6.5, 8, 10, 13, 17, 25, 40, 100])[:, None, None]
_SCALE = np.geomspace(0.5, 2.5, 81)[:, None]
_FAULTY = np.geomspace(0.001, 0.3, 12)[:, None, None, None]
# Each lean's log prior: the range stays symmetric unless the residuals clearly say otherwise. A lean of 1 would be
# a log-normal error, which metering noise always dilutes.
_LEANS = {0.0: 0.0, 1 / 3: -3.0, 2 / 3: -3.0}


def fit_calibration(
    residual: np.ndarray, estimate_pct: np.ndarray, parts: np.ndarray, labels: np.ndarray, clusters: int
) -> Calibration:
    weights = fit_variance(residual, parts)
    # Later files may lack features that training had, so guesses always widen the range.
    weights[-1] = max(weights[-1], 0.5) if np.count_nonzero(parts[:, -1]) >= _FEWEST_GUESSED_ROWS else 1.0
    standard = residual / np.sqrt(parts @ weights)
    factors = np.ones(clusters)
    for label in np.unique(labels):
        own = standard[labels == label]
        variance = fit_variance(own, np.ones((len(own), 1)))[0]
        factors[label] = np.sqrt((len(own) * variance + _POOLING_ROWS) / (len(own) + _POOLING_ROWS))
    usual_error = np.median(relative_error(estimate_pct, np.sqrt(parts @ weights) * factors[labels]))
    evidence = {lean: _evidence(standard / factors[labels], lean * usual_error) for lean in _LEANS}
    lean = max(_LEANS, key=lambda lean: logsumexp(evidence[lean]) + _LEANS[lean])
    tail = _mean_tail(evidence[lean])
    return Calibration(
        variance_weights=weights.tolist(), cluster_factors=factors.tolist(), tail=tail.tolist(), lean=lean
    )


def _evidence(standard: np.ndarray, leaning: float) -> np.ndarray:
    """The log likelihood of each shape. Sound rows follow a Student's t, over a flat background of faults."""
    # These undo the stretch of Calibration.range_pct, above the estimate and below it.
    above, below = (
        2 * _EDGES / (1 + np.sqrt(1 + 2 * leaning * _EDGES)),
        _EDGES / np.maximum(1 - leaning * _EDGES / 2, 1e-3),
    )
    likelihood = 0
    for sizes, edges in ((standard, above), (-standard, below)):
        counts = np.histogram(sizes, _EDGES)[0]
        sound = np.diff(stdtr(_FREEDOM, edges / _SCALE))
        sound /= sound.sum(axis=-1, keepdims=True)
        likelihood += np.log((1 - _FAULTY) * sound + _FAULTY / len(counts)) @ counts
    return logsumexp(likelihood, axis=0)


def _mean_tail(evidence: np.ndarray) -> np.ndarray:
    """The tail is averaged over all the shapes that fit, so few rows give a wider range than many."""
    belief = np.exp(evidence - evidence.max())
    widths = np.concatenate([[0], np.geomspace(0.1, 2000, 90)])
    likely = np.nonzero(belief > 1e-4)
    beyond = belief[likely] @ stdtr(_FREEDOM[likely[0], 0], -widths / _SCALE[likely[1]]) / belief[likely].sum()
    return np.interp(-np.log(ndtr(-TAIL_SCORES)), -np.log(np.maximum(beyond, 1e-300)), widths)
