"""From a sheet to the tables on it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.units import unit_spelled
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.importing.accounting import unexplained
from lossrate_desktop.importing.formats.sheet import Sheet
from lossrate_desktop.importing.tables import body
from lossrate_desktop.importing.tables.header_rows import Header, filled_cells, find_header
from lossrate_desktop.importing.tables.months import completed
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.dates import split_date
from lossrate_desktop.importing.values.headers import find_headers, says, unique_headers
from lossrate_desktop.importing.values.patterns import has_match
from lossrate_desktop.importing.values.text import normalised
from lossrate_desktop.support.language import Text

# These dates say when the report was made, not what it covers.
_MADE_ON = re.compile(
    r"(导出|打印|制表|填报|填表|生成|上报|查询)(时间|日期|于)|exported|printed|generated|created|\d:\d\d"
)
_MOST_SUMMARY_ROWS = 4
_MOST_HEADINGS = 1_000


def find_tables(sheet: Sheet, notes: list[Note]) -> list[Table]:
    """Each table on the sheet. What is set aside is added to `notes`."""
    cells, own_notes = _without_blank_rows(sheet.cells), list(sheet.notes)
    header_rows: list[int] = []
    tables = list(_tables(sheet, cells, header_rows, own_notes))
    used = np.concatenate([np.array(header_rows, int), *(table.origin.row - 1 for table in tables)])
    rows = cells.index[~np.isin(cells.index, used, kind="table")] + 1 if len(cells) else []
    notes += own_notes + unexplained(pd.DataFrame({"file": sheet.file, "sheet": sheet.name, "row": rows}), own_notes)
    return tables


def _tables(sheet: Sheet, cells: pd.DataFrame, header_rows: list[int], notes: list[Note]) -> Iterator[Table]:
    while not cells.empty:
        header = find_header(cells, sheet.merges)
        if header is None:
            notes.append(_aside(sheet, Text("Set aside: no table with a header was found here."), cells))
            return
        header_rows += range(header.first_row, header.last_row + 1)
        above, below = cells.loc[: header.first_row - 1], cells.loc[header.last_row + 1 :]
        if len(above):
            notes.append(_aside(sheet, Text("Set aside: above the table's header."), above))
        if below.empty:
            notes.append(Note(Text("Set aside: there are no rows under the header."), sheet.file, sheet.name))
            return
        if any(merge.bottom > header.last_row for merge in sheet.merges):
            whole = sheet.cells.loc[below.index[0] : below.index[-1]]
            below = body.fill_merged(whole, sheet.merges, header).loc[below.index]
        wordy = body.wordy_rows(below, header)
        end = _end_of_table(below, wordy, header)
        cells = cells.loc[end:]
        titles = [sheet.caption, *(" ".join(row.values()) for row in filled_cells(above).values())]
        if table := _table(sheet, header, below.loc[: end - 1], wordy.loc[: end - 1], titles, notes):
            yield table


def _without_blank_rows(cells: pd.DataFrame) -> pd.DataFrame:
    is_blank = np.ones(len(cells), bool)
    for _, texts in cells.items():
        is_blank &= texts.isna().to_numpy()
        if not is_blank.any():
            return cells
    return cells[~is_blank]


def _end_of_table(below: pd.DataFrame, wordy: pd.DataFrame, header: Header) -> int:
    """The first row of the next table, titles included, or the row after the last."""
    end = body.next_header(wordy, header)
    if end is None:
        return below.index[-1] + 1
    while end - 1 in wordy.index and wordy.loc[end - 1].count() * 2 <= len(header.names):
        end -= 1
    return end


def _note(sheet: Sheet, text: Text, positions: pd.Index) -> Note:
    return Note(text, sheet.file, sheet.name, rows=tuple((positions + 1).tolist()), sets_aside=True)


def _aside(sheet: Sheet, reason: Text, cells: pd.DataFrame) -> Note:
    """Columns of figures may be a table whose header is missing or was not understood, so they are warned of."""
    figures = (has_match(texts.iloc[:_MOST_HEADINGS], r"^-?[\d.,]+%?$").sum() for _, texts in cells.items())
    return replace(_note(sheet, reason, cells.index), is_warning=any(count > _MOST_SUMMARY_ROWS for count in figures))


def _table(
    sheet: Sheet, header: Header, cells: pd.DataFrame, wordy: pd.DataFrame, titles: list[str], notes: list[Note]
) -> Table | None:
    aside = body.set_aside(cells, wordy, header)
    notes += [_note(sheet, reason, rows) for reason, rows in aside.items() if len(rows)]
    headings = filled_cells(cells.loc[aside[body.NOT_DATA][:_MOST_HEADINGS]])
    if any(len(rows) for rows in aside.values()):
        cells = cells.drop(np.concatenate(list(aside.values())))
    if cells.empty:
        return None
    positions = cells.index.to_numpy()
    cells = _named(cells, header).reset_index(drop=True)
    for name in body.columns_written_once(cells):
        cells[name] = cells[name].ffill()
        notes.append(Note(Text("Blank cells were given the value above them."), sheet.file, sheet.name, name))
    above = {at: " ".join(row.values()) for at, row in headings.items()}
    offices = {at: text for at, text in {-1: titles[-1], **above}.items() if says(text, "office_name")}
    if len(offices) > 1 and not find_headers(list(cells), "office"):
        cells[label_of("office")] = pd.array([None, *offices.values()], "str")[
            np.searchsorted(list(offices), positions)
        ]
        notes.append(Note(Text("The headings above the rows were taken as the offices."), sheet.file, sheet.name))
    periods = _periods(sheet, titles, above, positions)
    origin = pd.DataFrame({"file": sheet.file, "sheet": sheet.name, "row": positions + 1, "period": periods})
    heading = " ".join([sheet.name, *titles, sheet.file])
    return Table(cells, origin, _stated_units(titles), sheet.dates_from_1904, heading=heading)


def _named(cells: pd.DataFrame, header: Header) -> pd.DataFrame:
    """A column with values but no header is named by its number."""
    kept = [column for column, texts in cells.items() if column in header.names or texts.count()]
    return cells[kept].set_axis(unique_headers([header.names.get(at, f"#{at + 1}") for at in kept]), axis=1)


def _period_in(text: str) -> int:
    made_on = _MADE_ON.search(text.lower())
    is_stamp = made_on and made_on[0][0].isdigit()
    when = None if is_stamp else split_date(text[: made_on.start()] if made_on else text)[0]
    return when.number if when else 0


def _periods(sheet: Sheet, titles: list[str], headings: dict[int, str], positions: np.ndarray) -> np.ndarray:
    """Each row's period by the heading above it, else by the sheet's name, the title, or the file's name or folder."""
    stated = [_period_in(text) for text in (sheet.name, *titles, *reversed(PurePosixPath(sheet.file).parts))]
    dated = {at: period for at, text in headings.items() if (period := _period_in(text))}
    periods = np.array([0, *dated.values()])
    # A bare year comes last, since it only completes a month.
    for context in sorted(stated, key=lambda period: period % 10_000 == 0):
        periods = completed(periods, np.array(context))
    return periods[np.searchsorted(list(dated), positions)]


def _stated_units(titles: list[str]) -> tuple[str, ...]:
    statements = re.findall(r"(?:单位|units?|figures in|values in)\s*:?(.*)", normalised("\n".join(titles)))
    words = (word for statement in statements for word in re.split(r"[\s,、;:()/]+", statement))
    return tuple(unit for word in words if (unit := unit_spelled(word)))
