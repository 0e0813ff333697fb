"""A workbook whose tables may be very large. XlsxWriter writes everything except the tables' rows."""

import math
from collections.abc import Sequence
from datetime import date
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.utility import xl_range
from xlsxwriter.worksheet import Worksheet

from lossrate_desktop.reporting.arrays import printable
from lossrate_desktop.reporting.table import Column, Mark, Source, Style, Table
from lossrate_desktop.reporting.workbook import appearance, streaming
from lossrate_desktop.reporting.workbook.streaming import Body
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress

# Excel's limit, less the heading.
SHEET_ROWS = 1_048_575
_A4 = 9
# Filter buttons sit at the foot of the heading, where they would hide its end.
_FILTER_BUTTON_POINTS = 8
# A heading is centred, so it has the digits that a cell gives to its indent.
_NO_INDENT = 2
# The widest that a landscape page can be shrunk to hold and still be read, in digits.
_PAGE_WIDTH = 320
# A table as narrow as this prints upright, on fewer pages.
_PORTRAIT_WIDTH = 120
# A title, a line under it, and a blank row, which keeps sorting and filtering away from them.
_TITLE_ROWS = 3
# A smaller number in a date's cell is a slip, such as 6.30 for 30 June.
_EARLIEST_DAY = date(2000, 1, 1)
WRITING = Text("Writing the workbook")


class Form(NamedTuple):
    """What makes a table a paper of its own, one page wide."""

    title: str
    subtitle: str
    signature: str = ""
    # How many leading columns are printed, where all of them would make the print too small.
    printed_columns: int | None = None


class Placed(NamedTuple):
    """Where a table starts."""

    sheet: Worksheet
    table: Table
    first_row: int


class Book:
    def __init__(self) -> None:
        self._frame = BytesIO()
        self.workbook = Workbook(self._frame, {"in_memory": True})
        # The importer knows our own workbooks by this.
        self.workbook.set_properties({"author": "Lossrate Desktop"})
        self._formats: dict[frozenset, Format] = {}
        # The rows that each sheet is waiting for, by its index.
        self._bodies: dict[int, Body] = {}

    def cell_format(self, style: Style, mark: Mark = Mark.NONE) -> Format:
        return self.format(**appearance.GRID, **appearance.STYLE_FORMATS[style], **appearance.MARK_FORMATS[mark])

    def format(self, **properties: Any) -> Format:
        key = frozenset(properties.items())
        if key not in self._formats:
            self._formats[key] = self.workbook.add_format(properties)
        return self._formats[key]

    def add_sheet(self, name: str) -> Worksheet:
        """An empty sheet, set up to print on A4."""
        sheet = self.workbook.add_worksheet(name)
        sheet.set_paper(_A4)
        sheet.set_margins(left=0.4, right=0.4, top=0.6, bottom=0.75)
        sheet.set_footer("&L&9&A&R&9&P / &N")
        sheet.center_horizontally()
        sheet.fit_to_pages(1, 0)
        return sheet

    def add_table(self, name: str, table: Table, form: Form | None = None) -> Placed:
        """Add as many sheets as the table needs, and return the first."""
        widths = [appearance.column_width(column, len(table)) for column in table.columns]
        above, below = (_TITLE_ROWS, 2 if form.signature else 0) if form else (0, 0)
        room, sheets = SHEET_ROWS - above - below, []
        for number, start in enumerate(range(0, max(len(table), 1), room), 1):
            rows = range(start, min(start + room, len(table)))
            body = Body(table, rows, widths, above + 1, above + len(rows) + below)
            sheet = self.add_sheet(name if number == 1 else f"{name} ({number})")
            self._lay_out(sheet, body)
            if form:
                self._dress(sheet, body, form)
            streaming.reserve(sheet, body, self.cell_format)
            self._bodies[sheet.index] = body
            sheets.append(sheet)
        return Placed(sheets[0], table, above + 1)

    def write_across(self, sheet: Worksheet, row: int, widths: Sequence[float], text: str, **properties: Any) -> None:
        """Wrapped text over the leading columns, whose `widths` are in digits."""
        cell_format = self.format(**{"text_wrap": True, "valign": "vcenter"} | properties)
        # Merged cells do not grow to fit their text.
        scale = properties.get("font_size", appearance.FONT_POINTS) / appearance.FONT_POINTS
        (points,) = appearance.height_points([printable(text)], sum(widths) / scale)
        sheet.set_row(row, points * scale)
        sheet.merge_range(row, 0, row, len(widths) - 1, "", cell_format)
        sheet.write_string(row, 0, printable(text), cell_format)

    def save(self, path: Path, progress: Progress) -> None:
        self.workbook.close()
        streaming.save(self._frame, self._bodies, path, lambda share: progress(share, WRITING))

    def _lay_out(self, sheet: Worksheet, body: Body) -> None:
        table, widths, top = body.table, body.widths, body.first_row - 1
        bottom = top + len(body.rows)
        for index, (column, width) in enumerate(zip(table.columns, widths, strict=True)):
            sheet.set_column(index, index, width)
            heading = self.format(**appearance.HEADING_FORMATS[column.source] | {"valign": "top"})
            sheet.write_string(top, index, column.heading, heading)
            if body.rows and (rule := _validation(column)):
                sheet.data_validation(body.first_row, index, bottom, index, rule)
        headings = [column.heading for column in table.columns]
        sheet.set_row(
            top, appearance.height_points(headings, np.array(widths) + _NO_INDENT).max() + _FILTER_BUTTON_POINTS
        )
        sheet.freeze_panes(body.first_row, table.frozen_columns)
        sheet.autofilter(top, 0, bottom, len(widths) - 1)
        sheet.ignore_errors({"number_stored_as_text": xl_range(top, 0, bottom, len(widths) - 1)})
        if sum(widths) > _PORTRAIT_WIDTH:
            sheet.set_landscape()
        sheet.fit_to_pages(math.ceil(sum(widths) / _PAGE_WIDTH), 0)
        sheet.repeat_rows(0, top)
        if table.frozen_columns:
            sheet.repeat_columns(0, table.frozen_columns - 1)

    def _dress(self, sheet: Worksheet, body: Body, form: Form) -> None:
        sheet.hide_gridlines(2)
        sheet.fit_to_pages(1, 0)
        widths = body.widths[: form.printed_columns]
        if form.printed_columns:
            sheet.print_area(0, 0, body.last_row, len(widths) - 1)
        self.write_across(sheet, 0, widths, form.title, **appearance.TITLE)
        self.write_across(sheet, 1, widths, form.subtitle, **appearance.SMALL_PRINT)
        sheet.set_row(2, 4)
        if form.signature:
            self.write_across(sheet, body.last_row, widths, form.signature, font_size=13)


def _validation(column: Column) -> dict[str, Any] | None:
    """What a crew may enter."""
    if column.source != Source.CREW:
        return None
    if column.choices:
        return {"validate": "list", "source": [*column.choices], "error_message": tr("Choose from the list.")}
    at_least = {"criteria": ">="}
    rules = {
        Style.COUNT: at_least | {"validate": "decimal", "value": 0, "error_message": tr("Enter a number of kWh.")},
        Style.DATE: at_least
        | {"validate": "date", "value": _EARLIEST_DAY, "error_message": tr("Enter a date, such as 2024-06-30.")},
    }
    return rules.get(column.style)
