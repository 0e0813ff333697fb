"""Statistics along the lines of a grid, which pass over NaN and which faults cannot pull far."""

from collections.abc import Sequence
from math import lgamma, log, pi, sqrt

import numpy as np
import pandas as pd

# The standard deviation of a normal error, over its median size.
SD_PER_MEDIAN = 1.4826
# Rates are recorded to two decimals.
SMALLEST_SD_PCT = 0.01
_MOST_SAMPLED = 200_000


def line_quantiles(grid: np.ndarray, shares: Sequence[float]) -> np.ndarray:
    """A column for each share. NaN for a line that has no values."""
    if not grid.shape[1]:
        return np.full((len(grid), len(shares)), np.nan, grid.dtype)
    ordered = np.sort(grid, axis=1)
    place = np.maximum(line_count(grid) - 1, 0) * np.array(shares)
    below, above = (np.take_along_axis(ordered, end(place).astype(int), axis=1) for end in (np.floor, np.ceil))
    return (below + above) / 2


def line_median(grid: np.ndarray) -> np.ndarray:
    return line_quantiles(grid, [0.5])


def line_count(grid: np.ndarray) -> np.ndarray:
    return line_sum(~np.isnan(grid))


def line_sum(grid: np.ndarray) -> np.ndarray:
    return grid.sum(axis=1, keepdims=True, dtype=np.float32)


def sampled(values: np.ndarray) -> np.ndarray:
    """The values that are not NaN, thinned evenly where they are many."""
    values = values[~np.isnan(values)]
    return values[:: 1 + len(values) // _MOST_SAMPLED]


def median(values: np.ndarray, default: float = 0.0) -> float:
    values = sampled(values)
    return float(np.median(values)) if len(values) else default


def group_median(values: np.ndarray, group: np.ndarray) -> np.ndarray:
    """For each value, the median of its group."""
    return pd.Series(values).groupby(group).transform("median").to_numpy()


def shifted(grid: np.ndarray, by: int, fill: float = np.nan) -> np.ndarray:
    """Each cell's value `by` periods earlier; later, where `by` is negative."""
    moved = np.full_like(grid, fill)
    if by > 0:
        moved[:, by:] = grid[:, :-by]
    else:
        moved[:, :by] = grid[:, -by:]
    return moved


def carried_forward(grid: np.ndarray) -> np.ndarray:
    """NaN takes the last value before it."""
    last = np.maximum.accumulate(np.where(np.isnan(grid), 0, np.arange(grid.shape[1], dtype=np.int32)), axis=1)
    return np.take_along_axis(grid, last, axis=1)


def window_sum(grid: np.ndarray, reach: int) -> np.ndarray:
    """The sum over each cell and `reach` periods on either side."""
    running = np.cumsum(np.pad(grid, ((0, 0), (reach + 1, reach))), axis=1)
    return running[:, 2 * reach + 1 :] - running[:, : -2 * reach - 1]


def filled(values: np.ndarray, default: np.ndarray | float = 0.0) -> np.ndarray:
    return np.where(np.isnan(values), default, values)


def log_student(error: np.ndarray, scale: np.ndarray | float, freedom: float = 4) -> np.ndarray:
    """The log density of Student's t."""
    constant = lgamma((freedom + 1) / 2) - lgamma(freedom / 2) - log(sqrt(freedom * pi))
    return constant - np.log(scale) - (freedom + 1) / 2 * np.log1p((error / scale) ** 2 / freedom)


def log_lognormal(size: np.ndarray, typical: np.ndarray | float, log_sd: float) -> np.ndarray:
    """The log density of a positive size whose logarithm is normal."""
    size = np.maximum(size, 1e-6)
    return -np.log(size * log_sd * sqrt(2 * pi)) - (np.log(size / typical) / log_sd) ** 2 / 2


def probability(log_odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(log_odds / 2)) / 2
