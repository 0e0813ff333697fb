"""Arithmetic on periods as a Dataset spells them."""

from collections.abc import Iterable
from functools import cache

import pandas as pd

from lossrate_desktop.support.language import Text

# By the length of a period's spelling.
_STEPS = {4: Text("by year"), 6: Text("by quarter"), 7: Text("by month"), 10: Text("by day")}


def step_of(period: str) -> Text:
    return _STEPS[len(period)]


@cache
def span_of(period: str) -> tuple[str, str]:
    """Its first and last day."""
    span = pd.Period(period)
    return str(span.asfreq("D", "start")), str(span.asfreq("D", "end"))


def up_to(periods: Iterable[str], last: str) -> list[str]:
    """Those that have begun by the end of `last`, which may be of another length."""
    return [period for period in periods if span_of(period)[0] <= span_of(last)[1]]


def in_order(periods: Iterable[str]) -> list[str]:
    """A month follows its days."""
    return sorted(periods, key=lambda period: (span_of(period)[1], -len(period)))


def month_of(period: str) -> str:
    """A longer period stands for itself."""
    return period[: len("2024-06")]
