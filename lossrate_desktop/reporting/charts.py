"""Native charts, which the reader can restyle or paste into a report."""

from collections.abc import Sequence
from typing import NamedTuple

from xlsxwriter.chart import Chart

from lossrate_desktop.reporting.appearance import NAVY, PALE_GREY
from lossrate_desktop.reporting.book import Book

_AXIS = {"num_font": {"size": 9}, "line": {"color": PALE_GREY}, "major_tick_mark": "none"}
_SCALE = {"num_format": "General", "major_gridlines": {"visible": True, "line": {"color": PALE_GREY}}, **_AXIS}


class Cells(NamedTuple):
    """Part of a column, in the form in which XlsxWriter takes a range."""

    sheet: str
    first_row: int
    first_column: int
    last_row: int
    last_column: int

    def in_column(self, column: int) -> list[str | int]:
        return list(self._replace(first_column=column, last_column=column))


class Series(NamedTuple):
    name: str
    column: int
    colour: str


def bar_chart(
    book: Book, title: str, labels: Cells, series: Sequence[Series], number_format: str, colours: Sequence[str] = ()
) -> Chart:
    """Bars in the order of their labels. A lone series shows its figures, and may have `colours` for its bars."""
    alone = len(series) == 1
    chart = _chart(book, "bar", title, legend=not alone)
    for name, column, colour in series:
        chart.add_series(
            {
                "name": name,
                "categories": list(labels),
                "values": labels.in_column(column),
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
    for name, column, colour in series:
        line = {"color": colour, "width": 2}
        chart.add_series({"name": name, "categories": list(labels), "values": labels.in_column(column), "line": line})
    chart.set_x_axis({"label_position": "low", **_AXIS})
    chart.set_y_axis(_SCALE)
    return chart


def _chart(book: Book, kind: str, title: str, legend: bool) -> Chart:
    chart = book.workbook.add_chart({"type": kind})
    chart.set_title({"name": title, "name_font": {"size": 11, "color": NAVY}})
    chart.set_legend({"position": "bottom", "font": {"size": 9}} if legend else {"none": True})
    chart.set_chartarea({"border": {"color": PALE_GREY}})
    return chart
