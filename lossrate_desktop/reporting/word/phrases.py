"""Figures and periods as the report writes them."""

from collections.abc import Iterable

import pandas as pd

from lossrate_desktop.fields.terms import TERMS, large_unit
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import current_language, tr

# In a table's cell, for a figure that the data does not give.
NOTHING = "—"


def period_text(period: str) -> str:
    when = pd.Period(period)
    parts = {"year": when.year, "quarter": when.quarter, "day": when.day}
    month = when.month if current_language() == "zh" else when.start_time.month_name()
    return {
        "Y": tr("{year}", **parts),
        "Q": tr("Q{quarter} {year}", **parts),
        "M": tr("{month} {year}", month=month, **parts),
        "D": tr("{day} {month} {year}", month=month, **parts),
    }[when.freqstr[0]]


def span_text(first: str, last: str) -> str:
    if first == last:
        return period_text(last)
    start, end, year = period_text(first), period_text(last), first[:4]
    if last.startswith(year):
        # The year is said once: first in Chinese, last in English.
        start, end = start.removesuffix(f" {year}"), end.removeprefix(f"{year}年")
    return tr("{first} to {last}", first=start, last=end)


def listed(items: Iterable[str]) -> str:
    *others, last = items
    comma = "、" if current_language() == "zh" else ", "
    return tr("{others} and {last}", others=comma.join(others), last=last) if others else last


def cells(values: Iterable[float], form: str = ",.2f") -> list[str]:
    return [NOTHING if pd.isna(value) else format(value, f"z{form}") for value in values]


def count_cells(values: Iterable[float]) -> list[str]:
    return cells(values, ",.0f")


def change_cells(points: Iterable[float]) -> list[str]:
    return [NOTHING if pd.isna(value) else f"{value:+z.2f}" for value in points]


def energy_column(heading: str, kwh: pd.Series) -> dict[str, list[str]]:
    """In 万 only where sentences would give its largest figure so."""
    if 1 < large_unit() <= kwh.abs().max():
        return {f"{heading}\n(万kWh)": cells(kwh / large_unit())}
    return {f"{heading}\n(kWh)": count_cells(kwh)}


def rate_column(heading: str, pct: Iterable[float]) -> dict[str, list[str]]:
    return {f"{heading}\n(%)": cells(pct)}


def name_cells(offices: Iterable[str]) -> list[str]:
    return [office or tr("No office given") for office in offices]


def assets_text(kind: AssetKind, count: int) -> str:
    if kind is AssetKind.FEEDER:
        return tr("one feeder") if count == 1 else tr("{count:,} feeders", count=count)
    return tr("one district") if count == 1 else tr("{count:,} districts", count=count)


def assets_heading(kind: AssetKind) -> str:
    return str(TERMS[kind].assets).capitalize()


def cases_text(count: int) -> str:
    return tr("one case") if count == 1 else tr("{count:,} cases", count=count)
