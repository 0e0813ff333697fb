"""Periods as days, so that loads and ages compare across years, months and days."""

import numpy as np
import pandas as pd

DAYS_PER_YEAR = 365.25


def period_spans(periods: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    """Each period's middle, in days since 1970, and its length in days. NaN where the period is unknown."""
    codes, distinct = pd.factorize(periods)
    starts = [np.datetime64(period) if period else np.datetime64("NaT", "D") for period in distinct]
    first = np.array(starts, dtype="datetime64[D]")
    after = np.array([start + 1 for start in starts], dtype="datetime64[D]")
    length_days = (after - first) / np.timedelta64(1, "D")
    return (day_numbers(first) + length_days / 2)[codes], length_days[codes]


def day_numbers(dates: np.ndarray) -> np.ndarray:
    return (dates.astype("datetime64[D]") - np.datetime64("1970-01-01")) / np.timedelta64(1, "D")
