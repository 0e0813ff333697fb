"""Periods of different lengths, as a Dataset spells them."""

from enum import IntEnum

import pandas as pd

from lossrate_desktop.importing.values.text import by_distinct


class Grain(IntEnum):
    """From coarse to fine. Each is the length of its spelling."""

    UNKNOWN = 0
    YEAR = len("2024")
    QUARTER = len("2024Q2")
    MONTH = len("2024-06")
    DAY = len("2024-06-30")


def finest_grain(periods: pd.Series) -> Grain:
    return Grain(max(map(len, periods.unique()), default=0))


def coarsened(periods: pd.Series, grain: Grain) -> pd.Series:
    """The period of that grain which holds each one. Those that are coarser already stay as they are."""

    def holder(period: str) -> str:
        if grain is Grain.QUARTER and len(period) > grain:
            return f"{period[:4]}Q{(int(period[5:7]) + 2) // 3}"
        return period[:grain]

    return by_distinct(periods, lambda distinct: distinct.map(holder))


def last_day(period: str) -> str:
    """Text that sorts periods of any grain by when they end."""
    return f"{period[:4]}-{3 * int(period[5]):02}-99" if "Q" in period else period and f"{period}-99-99"[: Grain.DAY]
