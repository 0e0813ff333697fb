"""Periods as days, so that loads and ages compare across years, quarters, months and days."""

import numpy as np
import pandas as pd

DAYS_PER_YEAR = 365.25


def period_spans(periods: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """Each period's middle, in days since 1970, and its length in days. NaN where the period is unknown."""
    codes, distinct = pd.factorize(periods)
    bounds = np.array([_bounds(period) for period in distinct], dtype="datetime64[D]").reshape(-1, 2)
    first, after = bounds.T
    length_days = (after - first) / np.timedelta64(1, "D")
    return (day_numbers(first) + length_days / 2)[codes], length_days[codes]


def _bounds(period: str) -> tuple[np.datetime64, np.datetime64]:
    """The period's start, and the next one's."""
    year, is_quarter, quarter = period.partition("Q")
    if is_quarter:
        start = np.datetime64(year, "M") + 3 * (int(quarter) - 1)
        return start, start + 3
    first = np.datetime64(period) if period else np.datetime64("NaT", "D")
    return first, first + 1


def day_numbers(dates: np.ndarray) -> np.ndarray:
    return (dates.astype("datetime64[D]") - np.datetime64("1970-01-01")) / np.timedelta64(1, "D")
