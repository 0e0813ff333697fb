"""Every row, to sort, filter and search."""

import unicodedata
from collections.abc import Mapping

import numpy as np
import pandas as pd
from PySide6.QtWidgets import QComboBox, QLineEdit

from lossrate_desktop.audit.findings import CAUSE_LABELS, STATUS_LABELS, VERDICT_LABELS, Audit
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.gui.plots.errors import cluster_options
from lossrate_desktop.gui.review.tab import Tab
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.basics import STRETCH, Choice, button, column, label, row
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.reporting.columns import is_blank, result_column, result_label, verdict_marks
from lossrate_desktop.reporting.table import Column, Table
from lossrate_desktop.support.language import tr

_SEARCHED = ("id", "name", "office", "period", "parent", "manager")
_FIRST_KEYS = (
    *("id", "name", "period", "verdict", "recorded_pct", "estimate_pct", "low_pct", "high_pct", "excess_kwh"),
    *("cause", "partner", "status", "office", "cluster", "outside"),
)
# Left out when blank.
_OPTIONAL_KEYS = ("period", "excess_kwh", "outside")
_NOT_NORMAL, _MARKED = "not_normal", "marked"


class Rows(Tab):
    def __init__(self, state: AppState, findings: Findings) -> None:
        super().__init__(state, findings)
        audit = findings.audit
        self.search = QLineEdit(placeholderText=tr("Search by id, name, office or period"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.search.textChanged.connect(self._filter)
        verdicts = {_NOT_NORMAL: tr("All but normal"), **VERDICT_LABELS, _MARKED: tr("Marked by me")}
        offices = {office: office or tr("No office given") for office in sorted(findings.offices.office)}
        self._choices = {
            "verdict": self._choice("verdict", {None: tr("All verdicts"), **verdicts}),
            "cause": self._choice("cause", {None: tr("All causes"), **CAUSE_LABELS}),
            "status": self._choice("status", {None: tr("All band statuses"), **STATUS_LABELS}),
            "office": self._choice("office", {None: tr("All offices"), **offices}),
            "cluster": self._choice("cluster", cluster_options(audit.rows.cluster.to_numpy())),
        }
        self._count = label(kind="muted", wrap=False)
        self._table = TableView(tr("All rows"))
        self._table.picked.connect(state.select)
        self.setLayout(
            column(
                row((self.search, 2), self._count, STRETCH, button(tr("Clear the filters"), self.show_only, "link")),
                row(*((choice, 1) for choice in self._choices.values())),
                (self._table, 1),
                spacing=6,
            )
        )
        self._choices["office"].setVisible("office" in audit.dataset.table)

    def _choice(self, key: str, options: Mapping) -> Choice:
        choice = Choice(result_label(key), options, self._filter)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + 24)
        return choice

    def draw(self) -> None:
        audit = self.findings.audit
        self._table.show_table(Table(_columns(audit), verdict_marks(audit.rows.verdict)), self._kept())
        self._show_count()

    def select(self, row: int | None) -> None:
        self._table.select(row)

    def reveal(self, row: int) -> None:
        """Clear the filters if they hide the row."""
        if row not in self._table.rows.positions:
            self.show_only()
            self._table.select(row)

    def show_only(self, **wanted: str) -> None:
        """Filter by these choices and no others."""
        for key, choice in self._choices.items():
            choice.show_value(wanted.get(key))
        self.search.clear()
        self._filter()

    def _filter(self, *_: object) -> None:
        self._table.rows.keep(self._kept())
        self._show_count()

    def _show_count(self) -> None:
        shown, rows = len(self._table.rows.positions), len(self.findings.audit.rows)
        self._count.setText(tr("{shown:,} of {rows:,} rows", shown=shown, rows=rows))

    def _kept(self) -> np.ndarray:
        audit, marks = self.findings.audit, self.state.session.marks
        kept = np.ones(len(audit.rows), bool)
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
        for word in self.search.text().split():
            kept &= self._holding(word)
        return kept

    def _holding(self, word: str) -> np.ndarray:
        """A Chinese input method may type digits full-width, so both forms are sought."""
        table, found = self.findings.audit.dataset.table, np.zeros(len(self.findings.audit.rows), bool)
        for form in {word, unicodedata.normalize("NFKC", word)}:
            for key in table.columns.intersection(_SEARCHED):
                found |= table[key].astype("str").str.contains(form, case=False, regex=False, na=False).to_numpy(bool)
        return found


def _columns(audit: Audit) -> list[Column]:
    """The findings first, then the rest of the table as it was understood."""
    table = audit.dataset.table
    fields = {key: values for key, values in table.items() if key in FIELDS}
    known: dict[str, pd.Series] = fields | dict(audit.rows.items())
    keys = [key for key in dict.fromkeys([*_FIRST_KEYS, *fields]) if key in known]
    return [
        *(result_column(key, known[key]) for key in keys if key not in _OPTIONAL_KEYS or not is_blank(known[key])),
        *(Column(header, values) for header, values in table.items() if header not in FIELDS),
    ]
