"""The workbook of an audit."""

from dataclasses import replace

import numpy as np
import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.inspection import inspection_list
from lossrate_desktop.audit.reasons import reasons
from lossrate_desktop.audit.rollups import by_office, by_period, overall
from lossrate_desktop.model.card import FINAL, Card, Score, model_label
from lossrate_desktop.reporting.columns import result_column, result_columns, result_label
from lossrate_desktop.reporting.results import rows_table
from lossrate_desktop.reporting.table import Column, Mark, Source, Style, Table, unmarked
from lossrate_desktop.reporting.workbook.appearance import BLUE, ORANGE
from lossrate_desktop.reporting.workbook.book import WRITING, Book, Placed
from lossrate_desktop.reporting.workbook.charts import Cells, Series, bar_chart, line_chart, table_cells
from lossrate_desktop.reporting.workbook.data_report import data_report
from lossrate_desktop.reporting.workbook.summary_sheet import SummarySheet
from lossrate_desktop.support.language import tr
from lossrate_desktop.support.progress import Progress

_CREW_COLUMNS = {"finding": Style.PROSE, "action": Style.PROSE, "inspector": Style.TEXT, "inspected_on": Style.DATE}
_CHARTED_OFFICES = 8
_RATE_COLOURS = {"weighted_pct": ORANGE, "reasonable_pct": BLUE}


def audit_book(audit: Audit, progress: Progress, office: str = "") -> Book:
    """`office` goes in the title, where the audit holds only that office's rows."""
    book = Book()
    summary = SummarySheet(book)
    progress(0, WRITING)
    inspections = inspection_list(audit)
    # A crew writes on the printed list, so each line must stay on one page.
    book.add_table(tr("Inspection list"), _inspection_table(audit, inspections)).sheet.fit_to_pages(1, 0)
    progress(0.2, WRITING)
    book.add_table(tr("All rows"), rows_table(audit))
    progress(0.4, WRITING)
    office_chart = _add_offices(book, audit)
    progress(0.6, WRITING)
    period_chart = _add_periods(book, audit)
    progress(0.8, WRITING)
    book.add_table(tr("Model accuracy"), _accuracy_table(audit.card))
    book.add_table(tr("Data report"), data_report(audit))
    summary.write(audit, inspections, period_chart or office_chart, office)
    return book


def _inspection_table(audit: Audit, inspections: pd.DataFrame) -> Table:
    positions = inspections.row.to_numpy()
    history = ["periods", "last_abnormal", "period"] if audit.rows.period.nunique() > 1 else []
    blank = pd.Series(np.nan, inspections.index)
    columns = [
        *result_columns(inspections[["rank", "id", "name", "office", "manager", "excess_kwh", "cause", "partner"]]),
        result_column("reason", lambda some: reasons(audit, positions[some])),
        *result_columns(inspections[["persistence", *history, "recorded_pct", "estimate_pct"]]),
        *(Column(result_label(key), blank, style, Source.CREW, 12) for key, style in _CREW_COLUMNS.items()),
    ]
    return Table(columns, unmarked(len(inspections)), frozen_columns=2)


def _add_offices(book: Book, audit: Audit) -> Chart | None:
    if "office" not in audit.dataset.table:
        return None
    offices = by_office(audit)
    offices["office"] = offices.office.replace("", tr("No office given"))
    lines = pd.concat([offices, overall(audit).assign(office=tr("Total"))]) if len(offices) > 1 else offices
    if lines.change_points.isna().all():
        lines = lines.drop(columns="latest_pct")
    table = Table(result_columns(lines), np.where(np.arange(len(lines)) < len(offices), Mark.NONE, Mark.BOLD))
    labels, series = _rates(book.add_table(tr("By office"), table), table, min(len(offices), _CHARTED_OFFICES))
    title = tr("Rates where most is at stake") if len(offices) > _CHARTED_OFFICES else tr("Rates by office")
    return bar_chart(book, title, labels, series, "0.00") if series else None


def _add_periods(book: Book, audit: Audit) -> Chart | None:
    periods = by_period(audit)
    if len(periods) < 2:
        return None
    table = Table(result_columns(periods), unmarked(len(periods)))
    labels, series = _rates(book.add_table(tr("By period"), table), table, len(periods))
    return line_chart(book, tr("Rates by period"), labels, series) if series else None


def _rates(sheet: Placed, table: Table, rows: int) -> tuple[Cells, list[Series]]:
    """A roll-up's labels, and its recorded and reasonable rates unless there were no energies to weight them by."""
    colours = {result_label(key): colour for key, colour in _RATE_COLOURS.items()}
    return table_cells(sheet, 0, range(rows)), [
        Series(column.heading, table_cells(sheet, index, range(rows)), colours[column.heading])
        for index, column in enumerate(table.columns)
        if column.heading in colours
    ]


def _accuracy_table(card: Card) -> Table:
    scores = pd.DataFrame([score.model_dump() for score in card.scores], columns=list(Score.model_fields))
    scores = scores.sort_values("cluster", na_position="first", kind="stable")
    clusters = scores.cluster.astype("Int64").astype("str").fillna(tr("All clusters"))
    shown = scores.assign(cluster=clusters, model=scores.model.map(model_label))
    columns = result_columns(shown[["cluster", "model", "rows", "mae_pct", "rmse_pct"]])
    columns[2] = replace(columns[2], heading=tr("Sound rows, scored out of fold"))
    return Table(columns, np.where(scores.model == FINAL, Mark.BOLD, Mark.NONE))
