"""The figures of each office and of each period."""

import numpy as np
import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop.audit.rollups import by_office, by_period, overall
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.reporting.columns import result_columns, result_label
from lossrate_desktop.reporting.scope import Scope, office_name
from lossrate_desktop.reporting.table import Mark, Table, unmarked
from lossrate_desktop.reporting.workbook.appearance import BLUE, GREY, ORANGE
from lossrate_desktop.reporting.workbook.book import Book, Placed
from lossrate_desktop.reporting.workbook.charts import Cells, Series, bar_chart, line_chart, table_cells
from lossrate_desktop.support.language import tr

_CHARTED_OFFICES = 8
# These lead a roll-up, so that they are in view and on its first printed page.
_LEADING = (
    *("office", "period", "assets", "weighted_pct", "reasonable_pct", "latest_pct", "change_points", "pass_pct"),
    *("open_cases", "recoverable_kwh"),
)
_OFFICE_RATES = {"weighted_pct": ORANGE, "reasonable_pct": BLUE}
# Reading cycles make the recorded rate zigzag, so the settled one shows the trend.
_PERIOD_RATES = {"weighted_pct": GREY, "settled_pct": ORANGE, "reasonable_pct": BLUE}


def office_table(offices: pd.DataFrame, total: pd.DataFrame, kind: AssetKind | None) -> Table:
    """A line for each office, and where there are several, their total in bold."""
    lines = offices.assign(office=offices["office"].map(office_name))
    if len(offices) > 1:
        lines = pd.concat([lines, total.assign(office=tr("Total"))], ignore_index=True)
    return Table(result_columns(lines, kind), np.where(np.arange(len(lines)) < len(offices), Mark.NONE, Mark.BOLD))


def add_offices(book: Book, scope: Scope) -> Chart | None:
    if scope.office is not None or "office" not in scope.audit.dataset.table:
        return None
    offices, total = _leading_first(by_office(scope.audit)), overall(scope.audit)
    # With one period, the latest rate only repeats the overall one.
    unwanted = ["latest_pct"] if offices["change_points"].isna().all() else []
    table = office_table(offices.drop(columns=unwanted), total.drop(columns=unwanted), scope.kind)
    placed = book.add_table(scope.sheet_name(tr("By office")), table)
    labels, series = _rates(placed, min(len(offices), _CHARTED_OFFICES), _OFFICE_RATES)
    title = tr("Rates where most can be recovered") if len(offices) > _CHARTED_OFFICES else tr("Rates by office")
    return bar_chart(book, title, labels, series, "0.00") if series else None


def add_periods(book: Book, scope: Scope) -> Chart | None:
    periods = _leading_first(by_period(scope.audit))
    if len(periods) < 2:
        return None
    table = Table(result_columns(periods, scope.kind), unmarked(len(periods)))
    labels, series = _rates(book.add_table(scope.sheet_name(tr("By period")), table), len(periods), _PERIOD_RATES)
    return line_chart(book, tr("Rates by period"), labels, series) if series else None


def _leading_first(lines: pd.DataFrame) -> pd.DataFrame:
    return lines[list(dict.fromkeys([*(key for key in _LEADING if key in lines), *lines]))]


def _rates(placed: Placed, rows: int, rates: dict[str, str]) -> tuple[Cells, list[Series]]:
    """A roll-up's labels, and these rates in their colours, unless there were no energies to weight them by."""
    colours = {result_label(key): colour for key, colour in rates.items()}
    return table_cells(placed, 0, range(rows)), [
        Series(column.heading, table_cells(placed, index, range(rows)), colours[column.heading])
        for index, column in enumerate(placed.table.columns)
        if column.heading in colours
    ]
