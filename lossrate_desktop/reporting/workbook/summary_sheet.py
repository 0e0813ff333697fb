"""The answer, for someone who will read nothing else. Tables stand on the left, each with its chart on the right."""

from collections.abc import Iterable, Mapping

import numpy as np
import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop import __version__
from lossrate_desktop.audit.cases.lists import case_lists
from lossrate_desktop.audit.findings import STATE_LABELS, STATUS_LABELS, VERDICT_LABELS, Audit
from lossrate_desktop.audit.groups import group_sentences
from lossrate_desktop.audit.summary import Summary, summarise
from lossrate_desktop.fields.settings import METHOD_LABELS, PASS_BANDS_PCT
from lossrate_desktop.fields.terms import TERMS, energy_text, money_text
from lossrate_desktop.ledger.follow_up import station_figures
from lossrate_desktop.reporting.columns import VERDICT_MARKS, result_column, result_columns, result_label
from lossrate_desktop.reporting.scope import Scope
from lossrate_desktop.reporting.table import Column, Mark, Style
from lossrate_desktop.reporting.workbook import appearance
from lossrate_desktop.reporting.workbook.appearance import BLUE, GREEN, GREY, ORANGE
from lossrate_desktop.reporting.workbook.charts import Cells, Series, bar_chart
from lossrate_desktop.reporting.workbook.page import Page
from lossrate_desktop.support.language import tr

# Label, two figures, a gutter, and the charts.
COLUMN_PIXELS = (300, 180, 130, 16, 500)
_RANKED = 10
_FILES_NAMED = 3
_MOST_WARNINGS = 6
_OVER_TIME = ("latest_pct", "change_points")
_FIGURES = (
    *("recoverable_kwh", "recoverable_value", "open_recoverable_kwh"),
    *("weighted_pct", "reasonable_pct", "filled_pct", *_OVER_TIME),
    *("computable_pct", "pass_pct", "supplied_kwh", "sold_kwh", "lost_kwh", "excluded_rows"),
)
_VERDICT_COLOURS = {"normal": GREEN, "high": ORANGE, "low": BLUE, "missing": GREY}


def write_summary(page: Page, scope: Scope, rates_chart: Chart | None) -> None:
    page.sheet.fit_to_pages(1, 1)
    summary = summarise(scope.audit)
    _heading(page, scope, summary)
    _cases(page, scope, summary)
    _visits(page, scope)
    _figures(page, scope, summary, rates_chart)
    if not scope.orders.empty:
        page.figures(tr("Work orders"), result_columns(station_figures(scope.orders)[1].drop(columns="office")))
    _verdicts(page, summary)
    for note in _small_print(scope.audit):
        page.paragraph(note, **appearance.SMALL_PRINT)


def _heading(page: Page, scope: Scope, summary: Summary) -> None:
    page.paragraph(scope.title(tr("Line-loss audit")), **appearance.TITLE)
    size = tr(
        "{count:,} {assets}, {rows:,} rows", count=summary.assets, assets=TERMS[scope.kind].assets, rows=summary.rows
    )
    paths = scope.audit.dataset.paths
    files = ", ".join(path.name for path in paths[:_FILES_NAMED]) + ("…" if paths[_FILES_NAMED:] else "")
    page.paragraph(" · ".join(filter(None, (scope.periods, size, files))), **appearance.SMALL_PRINT)
    for warning in _warnings(scope):
        page.paragraph(warning, bold=True, **appearance.MARK_FORMATS[Mark.HIGH])
    page.paragraph(_headline(summary, scope.audit.rules.price_per_kwh), font_size=13, bold=True)
    for finding in [*_change(scope), *group_sentences(scope.audit)]:
        page.paragraph(finding)
    page.row += 1


def _warnings(scope: Scope) -> list[str]:
    audit = scope.audit
    # What was wrong with the files is the specialist's concern, and may name other stations' assets.
    of_files = [*audit.dataset.warnings, *(scope.view.notices if scope.view else ())] if scope.office is None else []
    warnings = list(dict.fromkeys(map(str, [*audit.estimates.warnings, *of_files])))
    if len(warnings) <= _MOST_WARNINGS:
        return warnings
    more = tr("{count:,} more warnings are in the data report.", count=len(warnings) - _MOST_WARNINGS + 1)
    return [*warnings[: _MOST_WARNINGS - 1], more]


def _headline(summary: Summary, price_per_kwh: float) -> str:
    counts = tr("Visits: {visit:,}. Desk checks: {records:,}. Collection problems: {data:,}.", **summary.actions)
    if not summary.open_recoverable_kwh > 0:
        return counts
    return tr(
        "{counts} The open cases hold about {energy} of unbilled use, worth {value}.",
        counts=counts,
        energy=energy_text(summary.open_recoverable_kwh),
        value=money_text(summary.open_recoverable_kwh * price_per_kwh),
    )


def _change(scope: Scope) -> list[str]:
    change = scope.change
    if not change or np.isnan(change.rate_pct - change.rate_before_pct):
        return []
    return [
        tr(
            "Over the same {count:,} {assets}, the rate was {rate:.2f}% in {period} and {before:.2f}% in {earlier}.",
            count=change.assets,
            assets=TERMS[scope.kind].assets,
            rate=change.rate_pct,
            period=change.period,
            before=change.rate_before_pct,
            earlier=change.period_before,
        )
    ]


def _cases(page: Page, scope: Scope, summary: Summary) -> None:
    """The open ones by cause, and the lasting ones by state."""
    cases, top = scope.audit.cases, page.row
    causes = cases.loc[cases["action"] != "none", "cause"].astype("str").value_counts()
    cells = None
    if len(causes):
        labels = result_column("cause", causes.index.to_series(), kind=scope.kind)
        counts = [Column(tr("Cases"), causes, Style.COUNT), _shares(causes)]
        cells = page.table([labels, *counts])
    if scope.has_history:
        by_period = {summary.last_period: summary.states}
        if change := scope.change:
            by_period = {change.period: dict(change.cases), change.period_before: dict(change.cases_before)}
        counts = [Column(period, _in_order(each, STATE_LABELS), Style.COUNT) for period, each in by_period.items()]
        page.table([Column(tr("Cases by state"), pd.Series(map(str, STATE_LABELS.values()))), *counts])
    if cells:
        _bars(page, tr("Open cases by suspected cause"), cells, Style.COUNT, BLUE, top)


def _visits(page: Page, scope: Scope) -> None:
    visits, top = case_lists(scope.audit.cases)["visit"].head(_RANKED), page.row
    if visits.empty:
        return
    names = visits["name"].where(visits["name"] != "", (visits["id"] + " " + visits["office"]).str.strip())
    size = "recoverable_kwh" if (visits["recoverable_kwh"] > 0).any() else "size_pct"
    figures = result_columns(visits[[size, "probability"]])
    cells = page.table([Column(tr("Visit first"), names), *figures])
    _bars(page, figures[0].heading, cells, figures[0].style, ORANGE, top)


def _figures(page: Page, scope: Scope, summary: Summary, chart: Chart | None) -> None:
    top = page.row
    # A ledger's own change, over the same assets, is under the headline.
    keys = [key for key in _FIGURES if key not in _OVER_TIME or (scope.has_history and not scope.change)]
    if summary.excluded_rows == summary.rows:
        keys.remove("excluded_rows")
    figures = result_columns(pd.DataFrame([{key: getattr(summary, key) for key in keys}]))
    page.figures(tr("Key figures, over all periods and cases"), figures)
    if chart:
        page.chart_beside(chart, top)


def _verdicts(page: Page, summary: Summary) -> None:
    def table(key: str, counts: Iterable[tuple[object, int]], marks: list[Mark]) -> list[Cells]:
        labels, rows = map(pd.Series, zip(*counts, strict=True))
        columns = [Column(result_label(key), labels.map(str)), result_column("rows", rows), _shares(rows, summary.rows)]
        return page.table(columns, marks)

    top = page.row
    verdicts = [(VERDICT_LABELS[key], count) for key, count in summary.verdicts.items()]
    labels, counts, _ = table("verdict", verdicts, [VERDICT_MARKS.get(key, Mark.NONE) for key in summary.verdicts])
    statuses: list[tuple[object, int]] = [(STATUS_LABELS[key], count) for key, count in summary.statuses.items()]
    statuses.insert(list(summary.statuses).index("negative") + 1, (tr("of which small"), summary.small_negatives))
    table("status", statuses, [])
    series = [Series(result_label("rows"), counts, BLUE)]
    colours = [_VERDICT_COLOURS[key] for key in summary.verdicts]
    page.chart_beside(bar_chart(page.book, tr("Rows by verdict"), labels, series, "#,##0", colours), top)


def _shares(counts: pd.Series, total: int | None = None) -> Column:
    return Column(tr("Share (%)"), 100 * counts / (total or counts.sum()), Style.RATE)


def _in_order(counts: Mapping[str, int], keys: Iterable[str]) -> pd.Series:
    return pd.Series([counts[key] for key in keys])


def _bars(page: Page, title: str, cells: list[Cells], style: Style, colour: str, top: int) -> None:
    number_format = appearance.STYLE_FORMATS[style]["num_format"]
    page.chart_beside(bar_chart(page.book, title, cells[0], [Series(title, cells[1], colour)], number_format), top)


def _small_print(audit: Audit) -> list[str]:
    rules, card = audit.rules, audit.card
    low_pct, high_pct = rules.pass_band_pct or PASS_BANDS_PCT[audit.dataset.kind]
    return [
        tr(
            "A verdict sets the recorded rate against the range that holds {level:g}% of sound rows like it. "
            "The pass band is {low:g}% to {high:g}%, unless a row has its own limits.",
            level=rules.level_pct,
            low=low_pct,
            high=high_pct,
        ),
        tr(
            "Only unbilled use is recoverable, and is valued at {price:g} a kWh. Energy that was late, misfiled or "
            "mismetered at the head is not. Overall rates come from summed energies, over the rows that have both.",
            price=rules.price_per_kwh,
        ),
        tr("A cause is a suspicion to check. Reasonable rates are for reference; no recorded figure was changed."),
        tr(
            "Lossrate Desktop {version}. Method: {method}. Trained on {day:%Y-%m-%d} with {rows:,} rows.",
            version=__version__,
            method=METHOD_LABELS.get(card.method, card.method),
            day=card.trained_at,
            rows=card.rows,
        ),
    ]
