"""One printed page for each of the top cases, or for each of a station's orders: a sentence, and native charts."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop.audit.cases.lists import case_lists
from lossrate_desktop.audit.cases.timeline import timeline
from lossrate_desktop.audit.customers.wording import customer_timeline
from lossrate_desktop.audit.findings import cause_labels
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.reporting.columns import in_unit, labelled, style_of, unit_for
from lossrate_desktop.reporting.scope import Scope, period_span
from lossrate_desktop.reporting.table import Column, Table, unmarked
from lossrate_desktop.reporting.workbook import appearance
from lossrate_desktop.reporting.workbook.appearance import BLUE, GREY, NAVY, ORANGE
from lossrate_desktop.reporting.workbook.book import Book, Placed
from lossrate_desktop.reporting.workbook.charts import Series, line_chart, table_cells
from lossrate_desktop.reporting.workbook.order_sheets import orders_to_do
from lossrate_desktop.reporting.workbook.page import Page
from lossrate_desktop.support.language import Text, tr

_TOP_CASES = {"visit": 10, "records": 5}
# Shrunk to the width of A4, a page holds 50 rows. The words take the rest.
_COLUMN_PIXELS = (430, 430)
_CHARTS_ROWS = 36
_MOST_CHART_ROWS = 15
_SHADE, _PALE_ORANGE = "#FCE0CC", "#F2B48A"
# The columns of the sheet that the charts draw on.
_HEADINGS = {
    "page": Text("Page"),
    "period": Text("Period"),
    "recorded_pct": Text("Recorded loss rate (%)"),
    "settled_pct": Text("Rate with late readings put back (%)"),
    "sound_pct": Text("Sound level (%)"),
    "top_pct": Text("The case's periods"),
    "bottom_pct": Text("The case's periods, below zero"),
    "cumulative_kwh": Text("Cumulative excess (kWh)"),
    "partner_cumulative_kwh": Text("The partner's cumulative excess (kWh)"),
    "excess_kwh": Text("Excess energy (kWh)"),
    "customer_kwh": Text("The suspect's reading (kWh)"),
}


class _Subject(NamedTuple):
    rank: int
    # The order's number, or "".
    order: str


class EvidenceSheet:
    """It takes its place among the sheets at once, and is written later, so that the charts' data can come last."""

    def __init__(self, book: Book, scope: Scope) -> None:
        self._scope = scope
        # One period makes no chart, and the lists already say all that there is.
        subjects = _subjects(scope) if scope.has_history else []
        self._lines = {subject: self._timeline(subject.rank) for subject in subjects}
        self._page = Page(book, scope.sheet_name(tr("Evidence")), _COLUMN_PIXELS) if self._lines else None

    def write(self) -> None:
        page = self._page
        if page is None:
            return
        lines = pd.concat(each.assign(page=number) for number, each in enumerate(self._lines.values(), 1))
        lines = lines.reindex(columns=list(_HEADINGS))
        # The series of one chart share a unit.
        sums_unit = unit_for(self._scope.audit.cases["excess_kwh"].iloc[[subject.rank - 1 for subject in self._lines]])
        units = dict.fromkeys(("cumulative_kwh", "partner_cumulative_kwh"), sums_unit)
        units |= dict.fromkeys(("customer_kwh", "excess_kwh"), unit_for(lines["customer_kwh"]))
        columns = [
            in_unit(Column(str(heading), lines[key], style_of(key)), units.get(key, 1))
            for key, heading in _HEADINGS.items()
        ]
        placed = page.book.add_table(self._scope.sheet_name(tr("Chart data")), Table(columns, unmarked(len(lines))))
        breaks, start = [], 0
        for subject, each in self._lines.items():
            self._words(page, subject)
            charts = list(self._charts(page.book, placed, range(start, start + len(each)), each, subject.rank))
            for chart in charts:
                page.chart_across(chart, min(_CHARTS_ROWS // len(charts), _MOST_CHART_ROWS))
            breaks.append(page.row)
            start += len(each)
        page.sheet.set_h_pagebreaks(breaks[:-1])
        page.sheet.print_area(0, 0, page.row - 1, len(_COLUMN_PIXELS) - 1)

    def _suspects(self, rank: int) -> pd.DataFrame:
        suspects = self._scope.suspects
        return suspects[suspects["rank"] == rank]

    def _timeline(self, rank: int) -> pd.DataFrame:
        whole, whole_rank = self._scope.whole, self._scope.whole_ranks[rank - 1]
        lines = timeline(whole, whole_rank)
        if not self._scope.audit.cases["partner"].iloc[rank - 1]:
            lines["partner_cumulative_kwh"] = np.nan
        if len(suspects := self._suspects(rank)):
            own = customer_timeline(whole, whole_rank, suspects["customer"].iloc[0])
            lines[["customer_kwh", "excess_kwh"]] = own[["customer_kwh", "excess_kwh"]]
        bottom_pct, top_pct = _rate_axis(lines)
        shaded = np.where(lines["in_case"], 1, np.nan)
        return lines.assign(top_pct=top_pct * shaded, bottom_pct=bottom_pct * shaded)

    def _words(self, page: Page, subject: _Subject) -> None:
        case = self._scope.audit.cases.iloc[subject.rank - 1]
        page.paragraph(case["name"] or case["id"], **appearance.TITLE)
        facts = {
            "order": subject.order,
            "rank": "" if subject.order else subject.rank,
            "id": case["id"],
            "office": case["office"],
            "period": period_span(case["first_period"], case["last_period"]),
        }
        figures = {
            "cause": cause_labels(self._scope.kind)[case["cause"]],
            "probability": f"{case['probability']:.0%}",
        }
        page.paragraph(_labelled(facts), **appearance.SMALL_PRINT)
        recoverable = ""
        if case["recoverable_kwh"] > 0:
            recoverable = tr("Recoverable: about {energy}", energy=energy_text(case["recoverable_kwh"]))
        page.paragraph(" · ".join(filter(None, (_labelled(figures), recoverable))), font_color=NAVY, bold=True)
        sentences = [*self._suspects(subject.rank)["reason"], self._scope.reasons[subject.rank]]
        page.paragraph(sentences[0], font_size=13, bold=True)
        for sentence in sentences[1:]:
            page.paragraph(sentence)

    def _charts(self, book: Book, placed: Placed, rows: range, lines: pd.DataFrame, rank: int) -> Iterator[Chart]:
        def series(key: str, colour: str, name: str = "") -> Series:
            index = list(_HEADINGS).index(key)
            return Series(name or placed.table.columns[index].heading, table_cells(placed, index, rows), colour)

        periods, case = series("period", "").cells, self._scope.audit.cases.iloc[rank - 1]
        if "customer_kwh" in lines:
            terms, customer = TERMS[self._scope.kind], self._suspects(rank)["customer"].iloc[0]
            title = tr("The suspected {member}'s energy and the {asset}'s excess", **terms._asdict())
            reading = series("customer_kwh", BLUE, tr("Reading of {customer}", customer=customer))
            yield line_chart(book, title, periods, [reading], bars=[series("excess_kwh", _PALE_ORANGE)])

        rates = [series("recorded_pct", GREY), series("settled_pct", ORANGE), series("sound_pct", BLUE)]
        shading = [series("top_pct", _SHADE), series("bottom_pct", _SHADE)]
        yield line_chart(book, tr("The rate against its sound level (%)"), periods, rates, shading, _rate_axis(lines))

        if lines["cumulative_kwh"].notna().any():
            sums = [series("cumulative_kwh", ORANGE, case["name"] or case["id"])]
            if lines["partner_cumulative_kwh"].notna().any():
                name = labelled("partner", case["partner_name"] or case["partner"], self._scope.kind)
                sums.append(series("partner_cumulative_kwh", BLUE, name))
            yield line_chart(book, series("cumulative_kwh", ORANGE).name, periods, sums)


def _subjects(scope: Scope) -> list[_Subject]:
    if scope.office is not None and not scope.open_orders.empty:
        return [_Subject(order.rank, order.order) for order in orders_to_do(scope).itertuples() if order.rank]
    lists = case_lists(scope.audit.cases)
    return [_Subject(rank, "") for action, count in _TOP_CASES.items() for rank in lists[action]["rank"].head(count)]


def _rate_axis(lines: pd.DataFrame) -> tuple[float, float]:
    """Round limits that hold zero and the settled rates. A late reading's spike may run off the chart."""
    rates = np.append(lines[["settled_pct", "sound_pct"]].to_numpy(dtype=float), [0.0, 1.0])
    low, high = np.nanmin(rates), np.nanmax(rates)
    step = 10 ** np.floor(np.log10((high - low) / 2))
    return float(step * np.floor(low / step)), float(step * (np.floor(high / step) + 1))


def _labelled(values: dict[str, object]) -> str:
    return " · ".join(filter(None, (labelled(key, value) for key, value in values.items())))
