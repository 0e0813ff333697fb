"""The first sheet: the answer, for someone who will read nothing else."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd
from xlsxwriter.chart import Chart

from lossrate_desktop import __version__
from lossrate_desktop.audit.findings import CAUSE_LABELS, STATUS_LABELS, VERDICT_LABELS, Audit
from lossrate_desktop.audit.rollups import by_cause
from lossrate_desktop.audit.summary import Summary, summarise
from lossrate_desktop.fields.settings import METHOD_LABELS, PASS_BANDS_PCT
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.reporting.arrays import printable
from lossrate_desktop.reporting.columns import VERDICT_MARKS, result_label, style_of
from lossrate_desktop.reporting.table import Mark, Source, Style
from lossrate_desktop.reporting.workbook import appearance
from lossrate_desktop.reporting.workbook.appearance import BLUE, GREEN, GREY, NAVY, ORANGE
from lossrate_desktop.reporting.workbook.book import Book
from lossrate_desktop.reporting.workbook.charts import Cells, Series, bar_chart
from lossrate_desktop.support.language import tr

# Label, two figures, a gutter, and the charts.
_COLUMN_PIXELS = (290, 160, 160, 16, 520)
_CHART_COLUMN = len(_COLUMN_PIXELS) - 1
_DIGIT_PIXELS = 7
_ROW_PIXELS = 24
_LEAST_CHART_ROWS = 6
_RANKED = 10
_FILES_NAMED = 3
_FIGURES = (
    *("stake_kwh", "stake_value", "weighted_pct", "reasonable_pct", "filled_pct", "latest_pct", "change_points"),
    *("computable_pct", "pass_pct", "supplied_kwh", "sold_kwh", "lost_kwh", "excluded_rows"),
)
_VERDICT_COLOURS = {"normal": GREEN, "high": ORANGE, "low": BLUE, "missing": GREY}


class SummarySheet:
    """Written from the top down: tables on the left, each with its chart on the right."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._sheet = book.add_sheet(tr("Summary"))
        self._sheet.hide_gridlines(2)
        self._sheet.fit_to_pages(1, 1)
        self._sheet.set_default_row(_ROW_PIXELS * 0.75)
        for index, pixels in enumerate(_COLUMN_PIXELS):
            self._sheet.set_column_pixels(index, index, pixels)
        self._sheet.ignore_errors({"number_stored_as_text": "A1:A200"})
        self._row = 0

    def write(self, audit: Audit, inspections: pd.DataFrame, rates_chart: Chart | None, office: str) -> None:
        summary = summarise(audit)
        self._heading(audit, summary, office)
        self._verdicts(summary)
        self._figures(summary, rates_chart)
        self._visits(inspections.head(_RANKED))
        self._causes(by_cause(audit))
        for note in _small_print(audit):
            self._paragraph(note, font_color="#595959")

    def _heading(self, audit: Audit, summary: Summary, office: str) -> None:
        district = audit.dataset.kind == AssetKind.DISTRICT
        title = tr("Line-loss audit of transformer districts") if district else tr("Line-loss audit of feeders")
        self._paragraph(" · ".join(filter(None, (office, title))), font_size=18, bold=True, font_color=NAVY)
        periods = " – ".join(dict.fromkeys((summary.first_period, summary.last_period)))
        size = tr("Assets: {assets:,}; rows: {rows:,}", assets=summary.assets, rows=summary.rows)
        paths = audit.dataset.paths
        files = ", ".join(path.name for path in paths[:_FILES_NAMED]) + ("…" if paths[_FILES_NAMED:] else "")
        self._paragraph(" · ".join(filter(None, (periods, size, files))), font_color="#595959")
        for warning in audit.estimates.warnings:
            self._paragraph(str(warning), bold=True, **appearance.MARK_FORMATS[Mark.HIGH])
        self._row += 1

    def _verdicts(self, summary: Summary) -> None:
        def shares(counts: Iterable[tuple[object, int]]) -> list[tuple[object, int, float]]:
            return [(label, count, 100 * count / summary.rows) for label, count in counts]

        top, figures = self._row, {result_label("rows"): Style.COUNT, tr("Share (%)"): Style.RATE}
        lines = shares((VERDICT_LABELS[key], count) for key, count in summary.verdicts.items())
        marks = [VERDICT_MARKS.get(key, Mark.NONE) for key in summary.verdicts]
        labels, counts = self._table(result_label("verdict"), figures, lines, marks)
        statuses: list[tuple[object, int]] = [(STATUS_LABELS[key], count) for key, count in summary.statuses.items()]
        statuses.insert(list(summary.statuses).index("negative") + 1, (tr("of which small"), summary.small_negatives))
        self._table(result_label("status"), figures, shares(statuses))
        series = [Series(result_label("rows"), counts, BLUE)]
        colours = [_VERDICT_COLOURS[key] for key in summary.verdicts]
        self._place(bar_chart(self._book, tr("Rows by verdict"), labels, series, "#,##0", colours), top)

    def _figures(self, summary: Summary, chart: Chart | None) -> None:
        top = self._row
        self._span(tr("Key figures"), 2, **appearance.HEADING_FORMATS[Source.PRODUCT])
        for key in _FIGURES:
            value = getattr(summary, key)
            if math.isnan(value) or (key == "latest_pct" and math.isnan(summary.change_points)):
                continue
            mark = Mark.BOLD if key.startswith("stake") else Mark.NONE
            self._sheet.write_string(self._row, 0, result_label(key), self._book.cell_format(Style.TEXT, mark))
            self._sheet.merge_range(self._row, 1, self._row, 2, value, self._book.cell_format(style_of(key), mark))
            self._row += 1
        self._row += 1
        if chart:
            self._place(chart, top)

    def _visits(self, visits: pd.DataFrame) -> None:
        visits = visits[visits.verdict == "high"]
        if visits.empty:
            return
        top = self._row
        names = (visits.id + " " + visits["name"].where(visits["name"] != "", visits.office)).str.strip()
        keys = ["excess_kwh", "recorded_pct"] if visits.excess_kwh.notna().any() else ["recorded_pct", "estimate_pct"]
        if visits.periods.max() > 1:
            keys[1] = "persistence"
        figures = {result_label(key): style_of(key) for key in keys}
        cells = self._table(tr("Visit first"), figures, list(zip(names, *(visits[key] for key in keys), strict=True)))
        self._bars(result_label(keys[0]), cells, keys[0], ORANGE, top)

    def _causes(self, causes: pd.DataFrame) -> None:
        if causes.empty:
            return
        top, figures = self._row, {result_label(key): style_of(key) for key in ("rows", "assets")}
        lines = [(CAUSE_LABELS[line.cause], line.rows, line.assets) for line in causes.itertuples()]
        self._bars(tr("Rows by suspected cause"), self._table(result_label("cause"), figures, lines), "rows", BLUE, top)

    def _bars(self, title: str, cells: tuple[Cells, Cells], key: str, colour: str, top: int) -> None:
        labels, figures = cells
        number_format = appearance.STYLE_FORMATS[style_of(key)]["num_format"]
        series = [Series(result_label(key), figures, colour)]
        self._place(bar_chart(self._book, title, labels, series, number_format), top)

    def _table(
        self, title: str, figures: dict[str, Style], lines: Sequence[tuple], marks: Sequence[Mark] = ()
    ) -> tuple[Cells, Cells]:
        """Write lines of a label and its figures, and return the labels and the first figures, for a chart."""
        heading = self._book.format(**appearance.HEADING_FORMATS[Source.PRODUCT] | {"text_wrap": False, "shrink": True})
        self._sheet.write_row(self._row, 0, [title, *figures], heading)
        first = self._row + 1
        for row, (label, *values) in enumerate(lines, first):
            mark = marks[row - first] if marks else Mark.NONE
            self._sheet.write_string(row, 0, str(label), self._book.cell_format(Style.TEXT, mark))
            for column, (value, style) in enumerate(zip(values, figures.values(), strict=True), 1):
                self._sheet.write(row, column, None if pd.isna(value) else value, self._book.cell_format(style, mark))
        self._row = first + len(lines) + 1
        labels, leading = [str(line[0]) for line in lines], [line[1] for line in lines]
        return Cells(self._sheet.name, first, 0, labels), Cells(self._sheet.name, first, 1, leading)

    def _place(self, chart: Chart, top: int) -> None:
        """Put a chart beside everything written since row `top`."""
        self._row = max(self._row, top + _LEAST_CHART_ROWS + 1)
        chart.set_size({"width": _COLUMN_PIXELS[-1], "height": (self._row - top - 1) * _ROW_PIXELS})
        self._sheet.insert_chart(top, _CHART_COLUMN, chart)

    def _paragraph(self, text: str, font_size: int = 11, **properties: Any) -> None:
        # Merged cells do not grow to fit their text.
        scale = font_size / 11
        (lines,) = appearance.lines_needed(pd.Series([printable(text)]), sum(_COLUMN_PIXELS) / _DIGIT_PIXELS / scale)
        self._sheet.set_row_pixels(self._row, round(lines * _ROW_PIXELS * scale))
        self._span(text, _CHART_COLUMN, font_size=font_size, text_wrap=True, valign="vcenter", **properties)

    def _span(self, text: str, last_column: int, **properties: object) -> None:
        cell_format = self._book.format(**properties)
        self._sheet.merge_range(self._row, 0, self._row, last_column, "", cell_format)
        self._sheet.write_string(self._row, 0, printable(text), cell_format)
        self._row += 1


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
            "The energy at stake is the excess of the rows that are too high, valued at {price:g} a kWh. "
            "Overall rates come from summed energies, over the rows that have both.",
            price=rules.price_per_kwh,
        ),
        tr("A cause is a suspicion to check on site. Estimates are for reference; no recorded figure was changed."),
        tr(
            "Lossrate Desktop {version}. Method: {method}. Trained on {day:%Y-%m-%d} with {rows:,} rows.",
            version=__version__,
            method=METHOD_LABELS.get(card.method, card.method),
            day=card.trained_at,
            rows=card.rows,
        ),
    ]
