"""A workbook whose tables may be very large.

XlsxWriter writes everything except the tables' rows: styles, headings, filters, page set-up and charts. It takes
a Python call for each cell, so the rows are built by `sheet_rows` and streamed into its sheets as the file is saved.
"""

import math
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.utility import xl_range
from xlsxwriter.worksheet import Worksheet

from lossrate_desktop.reporting.table import Mark, Style, Table
from lossrate_desktop.reporting.workbook import appearance
from lossrate_desktop.reporting.workbook.sheet_rows import rows_xml
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress

# Excel's limit, less the heading.
SHEET_ROWS = 1_048_575
_A4 = 9
# Filter buttons sit at the foot of the heading, where they would hide its end.
_FILTER_BUTTON_POINTS = 8
# The widest that a landscape page can be shrunk to hold and still be read, in digits.
_PAGE_WIDTH = 320
# A sheet of this many cells may pass 2 GB. Smaller ones avoid ZIP64, which older programs cannot open.
_ZIP64_CELLS = 20_000_000
WRITING = Text("Writing the workbook")


class _Body(NamedTuple):
    """The part of a table that one sheet holds."""

    table: Table
    rows: range
    widths: list[int]

    @property
    def extent(self) -> str:
        return xl_range(0, 0, len(self.rows), len(self.widths) - 1)


class Book:
    def __init__(self) -> None:
        self._frame = BytesIO()
        self.workbook = Workbook(self._frame, {"in_memory": True})
        # The rows that each sheet is waiting for, by its name in the zip.
        self._bodies: dict[str, _Body] = {}
        # XlsxWriter numbers a format when it is first used, and has no public way to use one without a cell.
        self._format_ids = np.array(
            [[self.cell_format(style, mark)._get_xf_index() for mark in Mark] for style in Style]
        )

    def cell_format(self, style: Style, mark: Mark = Mark.NONE) -> Format:
        return self.format(**appearance.GRID, **appearance.STYLE_FORMATS[style], **appearance.MARK_FORMATS[mark])

    def format(self, **properties: Any) -> Format:
        return self.workbook.add_format(properties)

    def add_sheet(self, name: str) -> Worksheet:
        """An empty sheet, set up to print on A4."""
        sheet = self.workbook.add_worksheet(name)
        sheet.set_paper(_A4)
        sheet.set_margins(left=0.4, right=0.4, top=0.6, bottom=0.6)
        sheet.set_footer("&L&A&R&P / &N")
        sheet.center_horizontally()
        sheet.fit_to_pages(1, 0)
        return sheet

    def add_table(self, name: str, table: Table) -> Worksheet:
        """Add as many sheets as the table needs, and return the first."""
        widths = [appearance.column_width(column, len(table)) for column in table.columns]
        sheets = []
        for number, start in enumerate(range(0, max(len(table), 1), SHEET_ROWS), 1):
            body = _Body(table, range(start, min(start + SHEET_ROWS, len(table))), widths)
            sheets.append(self.add_sheet(name if number == 1 else f"{name} ({number})"))
            self._lay_out(sheets[-1], body)
            self._bodies[f"xl/worksheets/sheet{len(self.workbook.worksheets())}.xml"] = body
        return sheets[0]

    def _lay_out(self, sheet: Worksheet, body: _Body) -> None:
        table, rows, widths = body
        for index, (column, width) in enumerate(zip(table.columns, widths, strict=True)):
            sheet.set_column(index, index, width)
            heading = self.format(**appearance.HEADING_FORMATS[column.source] | {"valign": "top"})
            sheet.write_string(0, index, column.heading, heading)
        headings = pd.Series([column.heading for column in table.columns])
        sheet.set_row(0, appearance.height_points(headings, np.array(widths)).max() + _FILTER_BUTTON_POINTS)
        sheet.freeze_panes(1, table.frozen_columns)
        sheet.autofilter(0, 0, len(rows), len(widths) - 1)
        sheet.ignore_errors({"number_stored_as_text": body.extent})
        sheet.set_landscape()
        sheet.fit_to_pages(math.ceil(sum(widths) / _PAGE_WIDTH), 0)
        sheet.repeat_rows(0)
        if table.frozen_columns:
            sheet.repeat_columns(0, table.frozen_columns - 1)

    def save(self, path: Path, progress: Progress) -> None:
        self.workbook.close()
        total_rows, written_rows = sum(len(body.rows) for body in self._bodies.values()), 0
        # The fastest level of compression takes a third of the usual time, for a file a third larger.
        with ZipFile(self._frame) as frame, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as output:
            for name in frame.namelist():
                if name not in self._bodies:
                    output.writestr(name, frame.read(name))
                    continue
                body = self._bodies[name]
                with output.open(name, "w", force_zip64=len(body.rows) * len(body.widths) > _ZIP64_CELLS) as sheet:
                    for count, xml in self._sheet_xml(frame.read(name), body):
                        sheet.write(xml)
                        written_rows += count
                        progress(written_rows / max(total_rows, 1), WRITING)

    def _sheet_xml(self, frame: bytes, body: _Body) -> Iterator[tuple[int, bytes]]:
        """The sheet in pieces, each with the number of rows that it holds."""
        table, rows, widths = body
        head, end_of_rows, tail = frame.partition(b"</sheetData>")
        yield 0, re.sub(rb'(?<=<dimension ref=")[^"]*', body.extent.encode(), head, count=1)
        for positions in table.chunks(rows):
            yield len(positions), rows_xml(table, positions, positions[0] - rows.start + 2, widths, self._format_ids)
        yield 0, end_of_rows + tail
