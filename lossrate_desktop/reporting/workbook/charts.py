"""Native charts, which the reader can restyle or paste into a report."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop.reporting.workbook.appearance import NAVY, PALE_GREY
from lossrate_desktop.reporting.workbook.book import Book, Placed

_AXIS = {"num_font": {"size": 9}, "line": {"color": PALE_GREY}, "major_tick_mark": "none"}
_SCALE = {"num_format": "General", "major_gridlines": {"visible": True, "line": {"color": PALE_GREY}}, **_AXIS}


class Cells(NamedTuple):
    """A run of cells down a column. A chart keeps a copy of their values, which is all that some viewers read."""

    sheet: str
    first_row: int
    column: int
    values: Sequence[Any]

    def options(self, role: str) -> dict[str, list]:
        reference = [self.sheet, self.first_row, self.column, self.first_row + len(self.values) - 1, self.column]
        return {role: reference, f"{role}_data": [None if pd.isna(value) else value for value in self.values]}


class Series(NamedTuple):
    name: str
    cells: Cells
    colour: str


def table_cells(placed: Placed, column: int, rows: range) -> Cells:
    values = placed.table.columns[column].at(np.array(rows, dtype=int)).to_list()
    return Cells(placed.sheet.name, placed.first_row + rows.start, column, values)


def bar_chart(
    book: Book, title: str, labels: Cells, series: Sequence[Series], number_format: str, colours: Sequence[str] = ()
) -> Chart:
    """Bars in the order of their labels. A lone series shows its figures, and may have `colours` for its bars."""
    alone = len(series) == 1
    chart = _chart(book, "bar", title, legend=not alone)
    for name, cells, colour in series:
        chart.add_series(
            {
                "name": name,
                **labels.options("categories"),
                **cells.options("values"),
                "fill": {"color": colour},
                "points": [{"fill": {"color": own}} for own in colours],
                "data_labels": {"value": alone, "num_format": number_format, "font": {"size": 9}},
                "gap": 50,
            }
        )
    chart.set_y_axis({"reverse": True, "label_position": "low", "interval_unit": 1, **_AXIS})
    chart.set_x_axis({"visible": False, "major_gridlines": {"visible": False}} if alone else _SCALE)
    return chart


def line_chart(book: Book, title: str, labels: Cells, series: Sequence[Series]) -> Chart:
    chart = _chart(book, "line", title, legend=True)
    for name, cells, colour in series:
        line = {"color": colour, "width": 2}
        chart.add_series({"name": name, **labels.options("categories"), **cells.options("values"), "line": line})
    chart.set_x_axis({"label_position": "low", **_AXIS})
    chart.set_y_axis(_SCALE)
    return chart


def _chart(book: Book, kind: str, title: str, legend: bool) -> Chart:
    chart = book.workbook.add_chart({"type": kind})
    chart.set_title({"name": title, "name_font": {"size": 11, "color": NAVY}})
    chart.set_legend({"position": "bottom", "font": {"size": 9}} if legend else {"none": True})
    chart.set_chartarea({"border": {"color": PALE_GREY}})
    return chart
