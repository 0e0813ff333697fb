"""The workbook of a comparison of methods."""

import numpy as np
import pandas as pd

from lossrate_desktop.fields.settings import METHOD_LABELS
from lossrate_desktop.model.card import model_label
from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.reporting.columns import result_column, result_columns, result_label
from lossrate_desktop.reporting.table import Column, Mark, Style, Table, unmarked
from lossrate_desktop.reporting.workbook.appearance import BLUE
from lossrate_desktop.reporting.workbook.book import Book
from lossrate_desktop.reporting.workbook.charts import Series, bar_chart, table_cells
from lossrate_desktop.support.language import tr

_CHART_WIDTH_PIXELS = 900
_BAR_PIXELS = 24


def comparison_book(comparison: Comparison) -> Book:
    book = Book()
    scores = comparison.scores.assign(method=comparison.scores.method.map(_method_label)).sort_values("mae")
    _add_ranking(book, scores[scores.cluster == "all"].drop(columns="cluster"))
    clusters = scores[scores.cluster != "all"].astype({"cluster": int}).sort_values("cluster", kind="stable")
    best = np.where(clusters.cluster.duplicated(), Mark.NONE, Mark.BOLD)
    book.add_table(tr("By cluster"), Table(result_columns(clusters), best))
    columns = [
        result_column(key, values)
        if key in ("cluster", "recorded_pct")
        else Column(_method_label(key), values.round(4), Style.RATE)
        for key, values in comparison.rows.items()
    ]
    book.add_table(tr("Scored rows"), Table(columns, unmarked(len(comparison.rows)), frozen_columns=2))
    if comparison.skipped:
        skipped = [
            result_column("method", pd.Series(map(_method_label, comparison.skipped))),
            result_column("reason", pd.Series(map(str, comparison.skipped.values()))),
        ]
        book.add_table(tr("Skipped methods"), Table(skipped, unmarked(len(comparison.skipped))))
    return book


def _add_ranking(book: Book, scores: pd.DataFrame) -> None:
    best = np.where(np.arange(len(scores)) == 0, Mark.BOLD, Mark.NONE)
    table = Table(result_columns(scores), best)
    placed = book.add_table(tr("Ranking of methods"), table)
    labels, errors = (table_cells(placed, scores.columns.get_loc(key), range(len(scores))) for key in ("method", "mae"))
    series = [Series(result_label("mae"), errors, BLUE)]
    chart = bar_chart(book, tr("MAE in points: lower is better"), labels, series, "0.000")
    chart.set_size({"width": _CHART_WIDTH_PIXELS, "height": _BAR_PIXELS * (len(scores) + 3)})
    placed.sheet.insert_chart(len(scores) + 2, 0, chart)
    placed.sheet.fit_to_pages(1, 1)


def _method_label(method: str) -> str:
    return str(METHOD_LABELS[method]) if method in METHOD_LABELS else model_label(method)
