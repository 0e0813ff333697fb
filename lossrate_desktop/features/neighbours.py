"""Nearest neighbours among a few reference rows."""

import numpy as np
import pandas as pd
from scipy.spatial import KDTree

_FILLING_NEIGHBOURS = 5


def nearest(points: np.ndarray, references: np.ndarray, count: int) -> np.ndarray:
    """The positions of each point's `count` nearest references, nearest first."""
    ranks = np.arange(min(count, len(references)))
    if not points.shape[1]:
        return np.tile(ranks, (len(points), 1))
    return KDTree(references).query(points, ranks + 1, workers=-1)[1]


def fill_gaps(values: np.ndarray, references: np.ndarray) -> np.ndarray:
    """Fill each row's gaps with the mean of the references that are nearest in the columns that it has."""
    gaps = np.isnan(values)
    gapped, filled = np.flatnonzero(gaps.any(axis=1)), values.copy()
    if not len(gapped):
        return filled
    for alike in pd.DataFrame(gaps[gapped]).groupby(list(range(gaps.shape[1]))).indices.values():
        rows, lacking = gapped[alike], gaps[gapped[alike[0]]]
        closest = nearest(values[np.ix_(rows, ~lacking)], references[:, ~lacking], _FILLING_NEIGHBOURS)
        filled[np.ix_(rows, lacking)] = references[:, lacking][closest].mean(axis=1)
    return filled
