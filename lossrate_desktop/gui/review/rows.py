"""Every row, to sort, filter and search."""

import math

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import STATUS_LABELS, VERDICT_LABELS, Audit, cause_labels
from lossrate_desktop.audit.summary import Summary
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.gui.plots.errors import cluster_options
from lossrate_desktop.gui.review.details import RowTab
from lossrate_desktop.gui.review.parts import Search, narrow_choice, office_options
from lossrate_desktop.gui.review.tab import Routes, dotted, rate_text
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, label, row
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.reporting.columns import is_blank, result_column, result_label, verdict_marks
from lossrate_desktop.reporting.table import Column, Table
from lossrate_desktop.support.language import tr

_FIRST_KEYS = (
    *("name", "id", "period", "verdict", "recorded_pct", "estimate_pct", "low_pct", "high_pct", "excess_kwh"),
    *("cause", "partner", "status", "office", "cluster", "outside"),
)
# Left out when blank.
_OPTIONAL_KEYS = ("period", "excess_kwh", "outside")
_NOT_NORMAL, _MARKED = "not_normal", "marked"


class Rows(RowTab):
    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        audit = self.audit
        self._revealed: int | None = None
        self.search = Search(self._filter)
        verdicts = {_NOT_NORMAL: tr("All but normal"), **VERDICT_LABELS, _MARKED: tr("Marked by me")}
        options: dict[str, dict] = {
            "verdict": {None: tr("All verdicts"), **verdicts},
            "cause": {None: tr("All causes"), **cause_labels(audit.dataset.kind)},
            "status": {None: tr("All band statuses"), **STATUS_LABELS},
            "office": office_options(self.findings.offices.office),
            "cluster": cluster_options(audit.rows.cluster.to_numpy()),
        }
        self._choices = {key: narrow_choice(result_label(key), each, self._filter) for key, each in options.items()}
        self._count, self._totals = label(kind="muted", wrap=False), label(kind="muted")
        self._table = TableView(tr("All rows"))
        self._table.picked.connect(state.select)
        self.arrange(
            column(
                row((self.search, 2), self._count, STRETCH, button(tr("Clear the filters"), self.show_only, "link")),
                row(*((choice, 1) for choice in self._choices.values())),
                (self._table, 1),
                self._totals,
                spacing=6,
            )
        )
        self._choices["office"].setVisible("office" in audit.dataset.table)

    def draw(self) -> None:
        self._table.show_table(Table(_columns(self.audit), verdict_marks(self.audit.rows.verdict)), self._kept())
        self._totals.setText(_totals(self.findings.summary))
        self._show_count()

    def select(self, row: int | None) -> None:
        """The filters are cleared if they hide a row that was selected elsewhere."""
        if row != self._revealed:
            self._revealed = row
            if row is not None and row not in self._table.rows.positions:
                self.show_only()
            self._table.select(row)

    def show_only(self, search: str = "", **wanted: str) -> None:
        """Filter by these choices and no others."""
        for key, choice in self._choices.items():
            choice.show_value(wanted.get(key))
        self.search.setText(search)
        self._filter()
        self._table.scrollTo(self._table.currentIndex())

    def _filter(self, *_: object) -> None:
        self._table.rows.keep(self._kept())
        self._show_count()

    def _show_count(self) -> None:
        shown, rows = len(self._table.rows.positions), len(self.audit.rows)
        self._count.setText(tr("{shown:,} of {rows:,} rows", shown=shown, rows=rows))

    def _kept(self) -> np.ndarray:
        audit, marks = self.audit, self.session.marks
        kept = self.search.finds(audit.dataset.table)
        for key, choice in self._choices.items():
            if choice.value is None:
                continue
            if key == "office":
                kept &= (audit.dataset.table.office.fillna("") == choice.value).to_numpy()
            elif choice.value == _NOT_NORMAL:
                kept &= (audit.rows.verdict != "normal").to_numpy()
            elif choice.value == _MARKED:
                kept &= audit.dataset.rows_among(marks.faulty | marks.sound)
            else:
                kept &= (audit.rows[key] == choice.value).to_numpy()
        return kept


def _totals(summary: Summary) -> str:
    shares = {
        tr("{share} of rows are computable", share=rate_text(summary.computable_pct)): summary.computable_pct,
        tr("{share} of those pass the band", share=rate_text(summary.pass_pct)): summary.pass_pct,
        tr("small negatives: {count:,}", count=summary.small_negatives): summary.small_negatives,
    }
    verdicts = dotted(*(f"{VERDICT_LABELS[key]} {count:,}" for key, count in summary.verdicts.items()))
    return verdicts + "\n" + dotted(*(text for text, figure in shares.items() if not math.isnan(figure)))


def _columns(audit: Audit) -> list[Column]:
    """The findings first, then the rest of the table as it was understood."""
    table = audit.dataset.table
    fields = {key: values for key, values in table.items() if key in FIELDS}
    known: dict[str, pd.Series] = fields | dict(audit.rows.items())
    keys = [key for key in dict.fromkeys([*_FIRST_KEYS, *fields]) if key in known]
    return [
        *(
            result_column(key, known[key], kind=audit.dataset.kind)
            for key in keys
            if key not in _OPTIONAL_KEYS or not is_blank(known[key])
        ),
        *(Column(header, values) for header, values in table.items() if header not in FIELDS),
    ]
