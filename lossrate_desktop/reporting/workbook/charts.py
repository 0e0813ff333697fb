"""Native charts, which the reader can restyle or paste into a report."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop.reporting.workbook.appearance import GREY, NAVY, PALE_GREY
from lossrate_desktop.reporting.workbook.book import Book, Placed

_AXIS = {"num_font": {"size": 9}, "line": {"color": PALE_GREY}, "major_tick_mark": "none"}
_SCALE = {"num_format": "General", "major_gridlines": {"visible": True, "line": {"color": PALE_GREY}}, **_AXIS}
_LEGEND = {"position": "bottom", "font": {"size": 9}}
_MOST_LABELS = 6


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

    def options(self, labels: Cells) -> dict[str, Any]:
        # XlsxWriter takes a name such as =Sheet1!A1 for a reference to that cell.
        name = self.name.replace("!", "！")
        return {"name": name, **labels.options("categories"), **self.cells.options("values")}


def table_cells(placed: Placed, column: int, rows: range) -> Cells:
    values = placed.table.columns[column].at(np.array(rows, dtype=int)).to_list()
    return Cells(placed.sheet.name, placed.first_row + rows.start, column, values)


def bar_chart(
    book: Book, title: str, labels: Cells, series: Sequence[Series], number_format: str, colours: Sequence[str] = ()
) -> Chart:
    """Bars in the order of their labels. A lone series shows its figures, and may have `colours` for its bars."""
    alone = len(series) == 1
    chart = _chart(book, "bar", title, legend=not alone)
    for each in series:
        chart.add_series(
            {
                **each.options(labels),
                "fill": {"color": each.colour},
                "points": [{"fill": {"color": own}} for own in colours],
                "data_labels": {"value": alone, "num_format": number_format, "font": {"size": 9}},
                "gap": 50,
            }
        )
    chart.set_y_axis({"reverse": True, "label_position": "low", "interval_unit": 1, **_AXIS})
    chart.set_x_axis({"visible": False, "major_gridlines": {"visible": False}} if alone else _SCALE)
    return chart


def line_chart(
    book: Book,
    title: str,
    labels: Cells,
    series: Sequence[Series],
    bars: Sequence[Series] = (),
    limits: tuple[float, float] | None = None,
) -> Chart:
    """Lines, over any `bars`. Those touch and overlap, so that they can shade a stretch, and share a legend entry."""
    chart = _chart(book, "column" if bars else "line", title, legend=True)
    for each in bars:
        chart.add_series(each.options(labels) | {"fill": {"color": each.colour}, "gap": 0, "overlap": 100})
    lines = book.workbook.add_chart({"type": "line"}) if bars else chart
    for each in series:
        # Grey is for what only stands behind the others.
        line = {"color": each.colour, "width": 0.75 if each.colour == GREY else 2}
        lines.add_series(each.options(labels) | {"line": line})
    if bars:
        chart.combine(lines)
        chart.set_legend(_LEGEND | {"delete_series": list(range(1, len(bars)))})
    step = math.ceil(len(labels.values) / _MOST_LABELS)
    chart.set_x_axis({"label_position": "low", "interval_unit": step, "text_axis": True, **_AXIS})
    chart.set_y_axis(_SCALE | ({"min": limits[0], "max": limits[1]} if limits else {}))
    return chart


def _chart(book: Book, kind: str, title: str, legend: bool) -> Chart:
    chart = book.workbook.add_chart({"type": kind})
    chart.set_title({"name": title, "name_font": {"size": 11, "color": NAVY}})
    chart.set_legend(_LEGEND if legend else {"none": True})
    chart.set_chartarea({"border": {"color": PALE_GREY}})
    return chart
