"""Nearest neighbours among a few reference rows, in bounded memory."""

import numpy as np

_CELLS_PER_CHUNK = 2_000_000


def nearest(points: np.ndarray, references: np.ndarray, count: int) -> np.ndarray:
    """The positions of each point's `count` nearest references, nearest first."""
    count = min(count, len(references))
    found = np.empty((len(points), count), dtype=np.intp)
    references = references.astype(float)
    half_norms = (references**2).sum(axis=1) / 2
    step = max(1, _CELLS_PER_CHUNK // max(len(references), 1))
    for start in range(0, len(points), step):
        distances = half_norms - points[start : start + step] @ references.T
        for rank in range(count):
            found[start : start + step, rank] = best = distances.argmin(axis=1)
            distances[np.arange(len(best)), best] = np.inf
    return found


def fill_gaps(values: np.ndarray, references: np.ndarray, count: int = 5) -> np.ndarray:
    """Fill each row's gaps with the mean of the references that are nearest in the columns that it has."""
    gaps = np.isnan(values)
    rows = np.flatnonzero(gaps.any(axis=1))
    filled = values.copy()
    step = max(1, _CELLS_PER_CHUNK // len(references))
    for start in range(0, len(rows), step):
        chunk = rows[start : start + step]
        known = np.nan_to_num(values[chunk])
        distances = ~gaps[chunk] @ (references**2).T / 2 - known @ references.T
        closest = np.argpartition(distances, min(count, len(references)) - 1, axis=1)[:, :count]
        filled[chunk] = np.where(gaps[chunk], references[closest].mean(axis=1), known)
    return filled
