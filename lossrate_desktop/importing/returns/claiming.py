"""Finds the sheets that crews fill in, and reads what they wrote."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.orders import CREW_COLUMNS, FINDING_LABELS, ORDER_HEADINGS, UNDECIDED, Finding, Returned
from lossrate_desktop.fields.units import FACTORS
from lossrate_desktop.fields.vocabulary import Quantity
from lossrate_desktop.importing.formats.sheet import Sheet
from lossrate_desktop.importing.returns.wording import finding_of
from lossrate_desktop.importing.values.dates import When, read_date
from lossrate_desktop.importing.values.numbers import MAGNITUDES, read_numbers
from lossrate_desktop.importing.values.text import ids, is_placeholder, normalised
from lossrate_desktop.support.language import Text, wordings

_ROWS_SEARCHED = 30
# An export may well have a column of findings. It takes this many of the crew's columns to make an inspection list.
_FEWEST_CREW_COLUMNS = 3
# On an inspection list of several periods, the one that a line is about. Release 0.1.0 wrote these headings too.
_PERIOD_HEADINGS = ("last abnormal", "最近异常期")
_MOST_MONTHS_EARLY = 3
_TOTALS = ("合计", "小计", "总计", "Total")


def claim_returns(sheets: Sequence[Sheet], notes: list[Note]) -> tuple[list[Returned], list[Sheet]]:
    """The lines that crews filled in, and the sheets that are neither orders nor inspection lists."""
    returned: list[Returned] = []
    others = []
    for sheet in sheets:
        cells = _crew_table(sheet)
        if cells is None:
            others.append(sheet)
            continue
        lines = list(_lines(sheet, cells, notes))
        text = Text("Read as a crew's findings, which are never features. Lines filled in: {count}.", count=len(lines))
        notes.append(Note(text, sheet.file, sheet.name))
        returned += lines
    return returned, others


def _plain(heading: str) -> str:
    return re.sub(r"[\s*:]", "", normalised(heading))


@cache
def _keys_by_heading() -> dict[str, str]:
    keys = {_plain(wording): key for key, heading in ORDER_HEADINGS.items() for wording in wordings(heading)}
    return keys | dict.fromkeys(map(_plain, _PERIOD_HEADINGS), "last_period")


def _crew_table(sheet: Sheet) -> pd.DataFrame | None:
    """The cells below our headings, under their keys. None where the sheet has no such row."""
    top = sheet.cells.head(_ROWS_SEARCHED)
    for row, headings in zip(top.index, top.to_numpy(dtype=object), strict=True):
        columns: dict[str, int] = {}
        for column, heading in zip(top.columns, headings, strict=True):
            if isinstance(heading, str) and (key := _keys_by_heading().get(_plain(heading))):
                columns.setdefault(key, column)
        crew_columns = len(columns.keys() & CREW_COLUMNS)
        if "finding" in columns and ("order" in columns or ("id" in columns and crew_columns >= _FEWEST_CREW_COLUMNS)):
            cells = _unmerged(sheet, columns).loc[row + 1 :]
            return cells.reindex(columns=[*ORDER_HEADINGS, "last_period"]).astype("str")
    return None


def _unmerged(sheet: Sheet, columns: dict[str, int]) -> pd.DataFrame:
    """A cell merged down several lines speaks for each, but its energy was billed only once."""
    cells = pd.DataFrame({key: sheet.cells[column] for key, column in columns.items()})
    keys = {column: key for key, column in columns.items() if key in CREW_COLUMNS and key != "billed_kwh"}
    for merge in sheet.merges:
        if merge.left in keys and merge.top in cells.index:
            cells.loc[merge.top : merge.bottom, keys[merge.left]] = cells.at[merge.top, keys[merge.left]]
    return cells


def _lines(sheet: Sheet, cells: pd.DataFrame, notes: list[Note]) -> Iterator[Returned]:
    # A lone 无 under the finding says that nothing was found.
    findings = cells.finding.mask(is_placeholder(cells.finding) & ~cells.finding.isin(["无", "None", "none"]))
    cells = cells.apply(lambda column: column.mask(is_placeholder(column))).assign(id=ids(cells.id), finding=findings)
    cells = cells[cells[list(CREW_COLUMNS)].notna().any(axis=1)]
    # Headings repeat where lists were pasted together. Totals and signatures stand on lines that name nothing.
    is_heading = cells.finding.fillna("").map(_plain).isin(_keys_by_heading()).astype(bool)
    named, is_signature = cells.order.notna() | cells.id.notna(), cells.finding.str.contains("[:：]")
    is_total = (cells.order.isin(_TOTALS) | cells.id.isin(_TOTALS)) & cells.finding.isna()
    cells = cells[~is_heading & ~is_total & (named | (cells.finding.notna() & ~is_signature))]
    billed_kwh = _energies_kwh(cells.billed_kwh)
    for line, kwh in zip(cells.fillna("").itertuples(), billed_kwh, strict=True):
        place = (sheet.file, sheet.name)
        period = read_date(line.last_period or line.period, from_1904=sheet.dates_from_1904) or When()
        period = period if period.year else When()
        inspected_on = _day(line.inspected_on, line.due_on or str(period), sheet.dates_from_1904)
        unread = {"billed_kwh": np.isnan(kwh), "inspected_on": inspected_on is None}
        kept = {key: getattr(line, key) for key, is_unread in unread.items() if is_unread and getattr(line, key)}
        for key, written in kept.items():
            text = Text("“{cell}” could not be read, and was kept as a remark.", cell=written)
            notes.append(Note(text, *place, str(ORDER_HEADINGS[key]), (line.Index + 1,), is_warning=True))
        finding = finding_of(line.finding)
        is_chosen = finding != UNDECIDED and line.finding in wordings(FINDING_LABELS[finding])
        remark = "; ".join(filter(None, ["" if is_chosen else line.finding, line.remark, *kept.values()]))
        found = Finding(finding, None if np.isnan(kwh) else float(kwh), remark, inspected_on, line.inspector)
        yield Returned(normalised(line.order).upper(), line.id, str(period), found, *place, line.Index + 1)


def _energies_kwh(cells: pd.Series) -> np.ndarray:
    numbers = read_numbers(cells)
    factors = np.ones(len(cells))
    for unit, has_unit in numbers.units.items():
        factors[has_unit] = 1 if unit in MAGNITUDES else FACTORS[Quantity.ENERGY].get(unit, np.nan)
    return numbers.values * factors


def _day(text: str, near: str, from_1904: bool) -> date | None:
    """A day written without its year takes it from a date `near` it, which it may precede by some months."""
    when, other = (read_date(each, from_1904=from_1904) or When() for each in (text, near))
    if not when.day:
        return None
    if not when.year and other.year:
        when = when._replace(year=other.year - (when.month - other.month + _MOST_MONTHS_EARLY) // 12)
    return date(*when) if when.year and when.is_valid() else None
