"""Tables with a column for each month, turned into a row for each asset and month."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.columns.headers import LEVEL, MEASURES, meaning, says, unique_headers
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.dates import When, split_date

_NUMBERED = re.compile(r"(.*\D)[_ ](\d\d?)")
_DAY_ALONE = re.compile(r"(.*?)(?<!\d)(\d\d?)[日号](.*)")


def unpivot_periods(table: Table, title: str) -> Table:
    """The table as it is, unless an energy or the rate has a column for each of several periods."""
    by_name: dict[str, dict[When, str]] = {}
    for header in table.headers:
        when, name = _split(header)
        if when:
            by_name.setdefault(name or _measure_in(title), {}).setdefault(when, header)
    measures = [columns for name, columns in by_name.items() if meaning(name).key in MEASURES]
    # A year's total may stand beside its months.
    finest = max((_precision(when) for columns in measures for when in columns), default=0)
    periods = list(dict.fromkeys(when for columns in measures for when in columns if _precision(when) == finest))
    if not periods:
        return table
    spread = {name: columns for name, columns in by_name.items() if columns.keys() & periods}
    moved = {columns[when]: name for name, columns in spread.items() for when in periods if when in columns}
    limits.check_shape(table.file, len(table) * len(periods), len(table.headers) - len(moved) + len(spread))
    rows = np.repeat(np.arange(len(table)), len(periods))
    across = rows + np.tile(np.arange(len(periods)) * len(table), len(table))
    blank = pd.Series(np.nan, table.cells.index, dtype="str")
    names, columns = [], []
    for header in table.headers:
        if header not in moved:
            # An undated energy or rate beside the months is their total.
            is_total = len(periods) > 1 and meaning(header).key in MEASURES
            names.append(f"{header}{LEVEL}cumulative" if is_total else header)
            columns.append(table.cells[header].array.take(rows))
        elif dated := spread.pop(moved[header], None):
            names.append(moved[header])
            stacked = pd.concat([table.cells[dated[when]] if when in dated else blank for when in periods])
            columns.append(stacked.array.take(across))
    origin = table.origin.iloc[rows].reset_index(drop=True)
    origin["period"] = completed(np.tile(_numbers(periods), len(table)), origin.period.to_numpy())
    return replace(table, cells=pd.DataFrame(dict(zip(unique_headers(names), columns, strict=True))), origin=origin)


def completed(periods: np.ndarray, context: np.ndarray) -> np.ndarray:
    """Periods as numbers, with the leading parts that they lack taken from the context: 6月 under 2024年."""
    lacks_month = (periods < 100) & (periods > 0)
    periods = np.where(lacks_month, periods + context % 10_000 // 100 * 100, periods)
    return np.where(periods == 0, context, np.where(periods < 10_000, periods + context // 10_000 * 10_000, periods))


def _numbers(periods: list[When]) -> list[int]:
    return [when.number for when in periods]


def _precision(when: When) -> int:
    return 3 if when.day else 2 if when.month else 1


def _split(header: str) -> tuple[When | None, str]:
    """The header's period, and its name without it."""
    when, rest = split_date(header)
    if when and not when.month and (inner := split_date(rest))[0]:  # 2024年 above 6月.
        when, rest = inner[0]._replace(year=when.year), inner[1]
    elif not when and (numbered := _NUMBERED.fullmatch(header)) and 1 <= int(numbered[2]) <= 12:
        when, rest = When(month=int(numbered[2])), numbered[1]
    elif not when and (day := _DAY_ALONE.fullmatch(header)):
        when, rest = When(day=int(day[2])), day[1] + day[3]
    if not when or says(rest, "other_period"):
        return None, header
    levels = (re.sub(r"\(\s*\)", "", level).strip(" _-/:") for level in rest.split(LEVEL.strip()))
    return when, _cased_as(LEVEL.join(filter(None, levels)), header)


def _cased_as(name: str, header: str) -> str:
    """The name with the header's own capitals, as in kWh."""
    words = {word.lower(): word for word in re.findall("[A-Za-z]+", header)}
    return re.sub("[a-z]+", lambda word: words.get(word[0], word[0]), name)


def _measure_in(title: str) -> str:
    """What the cells hold where the headers are bare months, and only the title or the sheet's name says."""
    found = re.search(
        r"(理论)?线损率|供电量|售电量|(线损|损失)电量|loss rate|(input|supplied|billed|sold) energy", title.lower()
    )
    return found[0] if found else ""
