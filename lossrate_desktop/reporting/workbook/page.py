"""A sheet that is written from the top down, like a page: paragraphs, small tables and charts."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop.reporting.table import Column, Mark, Source, Style
from lossrate_desktop.reporting.workbook import appearance
from lossrate_desktop.reporting.workbook.book import Book
from lossrate_desktop.reporting.workbook.charts import Cells

_DIGIT_PIXELS = 7
_ROW_PIXELS = 24
_POINTS_PER_PIXEL = 0.75
_LEAST_CHART_ROWS = 6


class Page:
    def __init__(self, book: Book, name: str, column_pixels: Sequence[int]) -> None:
        self.book = book
        self.sheet = book.add_sheet(name)
        self.row = 0
        self._column_pixels = column_pixels
        self.sheet.hide_gridlines(2)
        self.sheet.set_default_row(_ROW_PIXELS * _POINTS_PER_PIXEL)
        self.sheet.ignore_errors({"number_stored_as_text": "A1:A1048576"})
        for index, pixels in enumerate(column_pixels):
            self.sheet.set_column_pixels(index, index, pixels)

    def paragraph(self, text: str, **properties: Any) -> None:
        widths = [pixels / _DIGIT_PIXELS for pixels in self._column_pixels]
        self.book.write_across(self.sheet, self.row, widths, text, **properties)
        self.row += 1

    def table(self, columns: Sequence[Column], marks: Sequence[Mark] = ()) -> list[Cells]:
        """Labels, then figures. Returns each column's cells, for a chart."""
        cells = []
        for index, column in enumerate(columns):
            self.sheet.write_string(self.row, index, column.heading, self._heading_format())
            values = pd.Series(column.values).to_list()
            for line, value in enumerate(values):
                style = column.style if index else Style.TEXT
                self._cell(self.row + 1 + line, index, value, style, marks[line] if marks else Mark.NONE)
            cells.append(Cells(self.sheet.name, self.row + 1, index, values))
        self.row += len(cells[0].values) + 2
        return cells

    def figures(self, title: str, figures: Sequence[Column]) -> None:
        """Columns of one value each, as lines of a label and a figure."""
        self.sheet.merge_range(self.row, 0, self.row, 2, title, self._heading_format())
        for row, figure in enumerate(figures, self.row + 1):
            self._cell(row, 0, figure.heading, Style.TEXT, Mark.NONE)
            self.sheet.merge_range(row, 1, row, 2, pd.Series(figure.values).item(), self.book.cell_format(figure.style))
        self.row += len(figures) + 2

    def chart_beside(self, chart: Chart, top: int) -> None:
        """In the last column, beside everything written since row `top`."""
        self.row = max(self.row, top + _LEAST_CHART_ROWS + 1)
        chart.set_size({"width": self._column_pixels[-1], "height": (self.row - top - 1) * _ROW_PIXELS})
        self.sheet.insert_chart(top, len(self._column_pixels) - 1, chart)

    def chart_across(self, chart: Chart, rows: int) -> None:
        margin_pixels = 4
        chart.set_size(
            {"width": sum(self._column_pixels) - margin_pixels, "height": rows * _ROW_PIXELS - margin_pixels}
        )
        self.sheet.insert_chart(self.row, 0, chart)
        self.row += rows

    def _heading_format(self) -> Any:
        return self.book.format(**appearance.HEADING_FORMATS[Source.PRODUCT] | {"text_wrap": False, "shrink": True})

    def _cell(self, row: int, column: int, value: Any, style: Style, mark: Mark) -> None:
        cell_format = self.book.cell_format(style, mark)
        if pd.isna(value):
            self.sheet.write_blank(row, column, None, cell_format)
        elif isinstance(value, str):
            self.sheet.write_string(row, column, value, cell_format)
        else:
            self.sheet.write_number(row, column, value, cell_format)
