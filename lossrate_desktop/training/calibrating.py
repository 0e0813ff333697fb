"""Fits the range to out-of-fold residuals that still hold their faults."""

import numpy as np
from scipy.special import ndtr, stdtr

from lossrate_desktop.model.calibration import TAIL_SCORES, Calibration
from lossrate_desktop.training.spread import fit_variance

# A cluster's own spread counts for as much as the whole's once it has this many rows.
_POOLING_ROWS = 200
_FEWEST_GUESSED_ROWS = 50
_WINDOW = 8.0


def fit_calibration(residual: np.ndarray, parts: np.ndarray, labels: np.ndarray, clusters: int) -> Calibration:
    weights = fit_variance(residual, parts)
    # Later files may lack features that training had, so guesses always widen the range.
    weights[-1] = max(weights[-1], 0.5) if np.count_nonzero(parts[:, -1]) >= _FEWEST_GUESSED_ROWS else 1.0
    standard = residual / np.sqrt(parts @ weights)
    factors = np.ones(clusters)
    for label in np.unique(labels):
        own = standard[labels == label]
        variance = fit_variance(own, np.ones((len(own), 1)))[0]
        factors[label] = np.sqrt((len(own) * variance + _POOLING_ROWS) / (len(own) + _POOLING_ROWS))
    tail = _fit_tail(np.abs(standard / factors[labels]))
    return Calibration(variance_weights=weights.tolist(), cluster_factors=factors.tolist(), tail=tail.tolist())


def _fit_tail(sizes: np.ndarray) -> np.ndarray:
    """Sound rows follow a Student's t, over a flat background of faults.

    The tail is averaged over all the shapes that fit, so few rows give a wider range than many.
    """
    counts, edges = np.histogram(sizes, bins=40, range=(0, _WINDOW))
    freedom = np.array([3, 4, 5, 6.5, 8, 10, 13, 17, 25, 40, 100])[:, None, None]
    scale = np.geomspace(0.5, 2.5, 81)[:, None]
    sound = np.diff(stdtr(freedom, edges / scale))
    sound /= sound.sum(axis=-1, keepdims=True)
    faulty = np.geomspace(0.001, 0.3, 12)[:, None, None, None]
    likelihood = np.log((1 - faulty) * sound + faulty / len(counts)) @ counts
    belief = np.exp(likelihood - likelihood.max()).sum(axis=0)
    widths = np.concatenate([[0], np.geomspace(0.1, 2000, 90)])
    likely = np.nonzero(belief > 1e-4)
    beyond = belief[likely] @ stdtr(freedom[likely[0], 0], -widths / scale[likely[1]]) / belief[likely].sum()
    return np.interp(-np.log(ndtr(-TAIL_SCORES)), -np.log(np.maximum(beyond, 1e-300)), widths)
