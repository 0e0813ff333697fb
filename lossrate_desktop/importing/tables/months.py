"""Tables with a column for each month, turned into a row for each asset and month."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pandas as pd

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.dates import QUARTERS_FROM, When, split_date, with_first_quarter
from lossrate_desktop.importing.values.headers import LEVEL, MEASURES, meaning, says, unique_headers

# The header of figures that nothing names, so that the user can say what they are.
_UNNAMED = "?"
_NUMBERED = re.compile(r"(.*\D)[_ ](\d\d?)")
_DAY_ALONE = re.compile(r"(.*?)(?<!\d)(\d\d?)[日号](.*)")


def unpivot_periods(table: Table) -> Table:
    """The table as it is, unless its energies or rates have their period in their headers."""
    table = _with_measures_across(table)
    by_name: dict[str, dict[When, str]] = {}
    for header, spelled in zip(table.headers, with_first_quarter(pd.Series(table.headers)), strict=True):
        when, name = split_header(spelled)
        if when:
            by_name.setdefault(name or _measure_in(table.heading), {}).setdefault(when, header)
    periods = _periods_of_measures(table, by_name)
    if not periods:
        return table
    spread = {name: columns for name, columns in by_name.items() if columns.keys() & periods}
    moved = {columns[when]: name for name, columns in spread.items() for when in periods if when in columns}
    kept = [header for header in table.headers if header not in moved]
    limits.check_shape(table.file, len(table) * len(periods), len(kept) + len(spread))
    names = dict(zip(kept, unique_headers([*spread, *kept])[len(spread) :], strict=True))
    rows = np.repeat(np.arange(len(table)), len(periods))
    across = rows + np.tile(np.arange(len(periods)) * len(table), len(table))
    blank = pd.Series(np.nan, table.cells.index, dtype="str")
    columns = {}
    for header in table.headers:
        if header in names:
            columns[names[header]] = table.cells[header].array.take(rows)
        elif dated := spread.pop(moved[header], None):
            stacked = pd.concat([table.cells[dated[when]] if when in dated else blank for when in periods])
            columns[moved[header]] = stacked.array.take(across)
    origin = table.origin.iloc[rows].reset_index(drop=True)
    numbers = np.tile([when.number for when in periods], len(table))
    origin["period"] = completed_across_years(numbers, origin.period.to_numpy())
    others = [header for header in kept if meaning(header).key in MEASURES and (periods[1:] or split_header(header)[0])]
    return replace(
        table, cells=pd.DataFrame(columns), origin=origin, of_other_periods=frozenset(map(names.__getitem__, others))
    )


def _periods_of_measures(table: Table, by_name: dict[str, dict[When, str]]) -> list[When]:
    """The periods that the table is about, without a year's total beside its months or last month's rate."""
    dated = [columns for name, columns in by_name.items() if meaning(name).key in MEASURES or name == _UNNAMED]
    undated = [header for header in table.headers if meaning(header).key in MEASURES and not split_header(header)[0]]
    counts = Counter(when for columns in dated for when in columns)
    if len(undated) > len(dated) and len(counts) < 3:
        return []
    finest = max(map(_precision, counts), default=0)
    return [when for when, count in counts.items() if _precision(when) == finest and count * 2 >= len(dated)]


def _with_measures_across(table: Table) -> Table:
    """Where an asset has one row for its supply and another for its sales, both become columns of one row."""
    months = [header for header in table.headers if split_header(header)[0] and not split_header(header)[1]]
    labels = [header for header in table.headers if header not in months]
    asset = table.find("id", "name")
    item = next((header for header in labels if months and _names_measures(table.cells[header])), None)
    if not item or not asset:
        return table
    assets = table.cells[asset].ffill()
    is_first = ~assets.duplicated()
    if pd.concat([assets, table.cells[item]], axis=1).duplicated().any():
        return table
    cells = table.cells.loc[is_first, [header for header in labels if header != item]].reset_index(drop=True)
    parts = [
        rows[months]
        .set_axis(assets[rows.index])
        .reindex(assets[is_first])
        .reset_index(drop=True)
        .add_suffix(LEVEL + name)
        for name, rows in table.cells.groupby(item, sort=False)
    ]
    return replace(
        table, cells=pd.concat([cells, *parts], axis=1), origin=table.origin[is_first].reset_index(drop=True)
    )


def _names_measures(cells: pd.Series) -> bool:
    return any(meaning(text).key in MEASURES for text in cells.iloc[:10].dropna())


def completed(periods: np.ndarray, context: np.ndarray) -> np.ndarray:
    """Periods as numbers, with the leading parts that they lack taken from the context: 6月 under 2024年."""
    lacks_month = (periods < 100) & (periods > 0)
    periods = np.where(lacks_month, periods + context % 10_000 // 100 * 100, periods)
    return np.where(periods == 0, context, np.where(periods < 10_000, periods + context // 10_000 * 10_000, periods))


def completed_across_years(periods: np.ndarray, context: np.ndarray) -> np.ndarray:
    """As `completed`, but where months with no year run past December, those after it are of the next year."""
    result = completed(periods, context)
    is_yearless = (periods >= 100) & (periods < 1_300) & (context >= 10_000)
    for stated in np.unique(context[is_yearless]):
        rows = is_yearless & (context == stated)
        stated_month = When.of(stated).month
        run = month_run(pd.unique(periods[rows] // 100).tolist(), must_be_in_order=not stated_month)
        new_year = [month for month in run if month < run[0]]
        # A title's month dates that month. A bare year is that of most of the months.
        states_new_year = stated_month in new_year if stated_month in run else len(new_year) * 2 > len(run)
        result[rows] += 10_000 * (np.isin(periods[rows] // 100, new_year) - int(states_new_year))
    return result


def with_sheets_across_years(tables: list[Table]) -> list[Table]:
    """Sheets named 11月, 12月 and 1月 have all taken their year from their file's name."""
    if len(tables) < 2:
        return tables
    named = np.array([(split_date(table.origin.sheet.iloc[0])[0] or When()).number for table in tables])
    periods = np.array([table.origin.period.iloc[0] for table in tables])
    if not (named == periods % 10_000).all() or len(set(periods - named)) > 1:
        return tables
    shifts = completed_across_years(named, periods - named) - periods
    return [
        replace(table, origin=table.origin.assign(period=table.origin.period + shift))
        for table, shift in zip(tables, shifts, strict=True)
    ]


def month_run(months: list[int], must_be_in_order: bool) -> list[int]:
    """The distinct months from the earliest to the latest. Only an unbroken run, such as 11, 12, 1, crosses a year."""
    firsts = [month for month in months if (month - 2) % 12 + 1 not in months]
    for run in (months, months[::-1]):
        if all((later - earlier) % 12 == 1 for earlier, later in pairwise(run)):
            return run
    if len(firsts) == 1 and not must_be_in_order:
        return sorted(months, key=lambda month: (month - firsts[0]) % 12)
    return sorted(months)


def _precision(when: When) -> int:
    return 4 if when.day else 1 if not when.month else 2 if when.month > QUARTERS_FROM else 3


def split_header(header: str) -> tuple[When | None, str]:
    """The header's period, and its name without it."""
    when, rest = split_date(header)
    if when and not when.month and (inner := split_date(rest))[0]:  # 2024年 above 6月.
        when, rest = inner[0]._replace(year=when.year), inner[1]
    elif not when and (numbered := _NUMBERED.fullmatch(header)) and 1 <= int(numbered[2]) <= 12:
        when, rest = When(month=int(numbered[2])), numbered[1]
    elif not when and (day := _DAY_ALONE.fullmatch(header)):
        when, rest = When(day=int(day[2])), day[1] + day[3]
    if not when or says(rest, "other_period") or says(header, "cumulative"):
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
    return found[0] if found else _UNNAMED
