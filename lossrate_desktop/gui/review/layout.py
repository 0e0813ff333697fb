"""How the review's panels are put together."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSplitter, QWidget

from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.gui.review.accuracy import Errors, Scatter
from lossrate_desktop.gui.review.details import Details
from lossrate_desktop.gui.review.model_figures import clusters_tab, features_tab
from lossrate_desktop.gui.review.offices import Offices
from lossrate_desktop.gui.review.overview import Overview
from lossrate_desktop.gui.review.rows import Rows
from lossrate_desktop.gui.review.rules import Rules
from lossrate_desktop.gui.review.tab import Tab
from lossrate_desktop.gui.state import modelling
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.basics import LazyTabs, button, column, frame, label, row, scrolling
from lossrate_desktop.gui.widgets.data_report import DataReport
from lossrate_desktop.gui.widgets.model_card import ModelCard
from lossrate_desktop.support.language import tr

_ROWS_TAB = 1
_DETAILS_PIXELS = 330
_LEAST_DETAILS_PIXELS = 250


class Review(QWidget):
    """Built again for each `session.edition`. `refresh` is called after every change of the state."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state, self.session = state, state.session
        self._edition = self.session.edition
        session, findings = self.session, self._findings
        if session.selected_row is None and len(findings.visits):
            session.selected_row = int(findings.visits.row.iloc[0])
        self._last_row = session.selected_row
        # A row that was selected elsewhere, which the table's filters must not hide.
        self._row_to_reveal: int | None = None
        self._tabs = LazyTabs(self._builders(), int(session.place.get("tab", 0)))
        self._tabs.currentChanged.connect(self.refresh)
        self._details = Details(state, findings)
        self._details.setMinimumWidth(_LEAST_DETAILS_PIXELS)
        # The details follow in a turn of their own, so that the table answers without waiting for them.
        self._details_timer = QTimer(self, singleShot=True, interval=0)
        self._details_timer.timeout.connect(self._show_details)
        panes = QSplitter(childrenCollapsible=False, handleWidth=10)
        panes.addWidget(self._tabs)
        panes.addWidget(self._details)
        panes.setStretchFactor(0, 1)
        panes.setSizes([1, _DETAILS_PIXELS])
        self._marks = label()
        again = button(tr("Train again"), partial(modelling.train_again, state))
        self._marks_bar = frame(row((self._marks, 1), again, margin=5), "notice")
        warnings = [label(f"⚠ {warning}", "problem") for warning in findings.audit.estimates.warnings]
        self.setLayout(column(*warnings, Rules(state, findings.audit.dataset.kind), (panes, 1), self._marks_bar))
        QShortcut(QKeySequence.StandardKey.Find, self, lambda: self._rows().search.setFocus())

    @property
    def _findings(self) -> Findings:
        return cast(Findings, self.session.findings)

    def _builders(self) -> dict[str, Callable[[], QWidget]]:
        audit, basis = self._findings.audit, (self.state, self._findings)
        offices = partial(Offices, *basis, lambda office: self._rows().show_only(office=office))
        return {
            tr("Overview"): partial(Overview, *basis, lambda verdict: self._rows().show_only(verdict=verdict)),
            tr("All rows"): partial(Rows, *basis),
            tr("Scatter"): partial(Scatter, *basis),
            tr("Errors"): partial(Errors, *basis),
            tr("Clusters"): partial(clusters_tab, audit.card),
            tr("Features"): partial(features_tab, audit.card),
            **({tr("Offices"): offices} if "office" in audit.dataset.table else {}),
            tr("Model"): lambda: scrolling(ModelCard(audit.card)),
            tr("Data report"): partial(DataReport, audit.notes),
        }

    def _rows(self) -> Rows:
        self._tabs.setCurrentIndex(_ROWS_TAB)
        return cast(Rows, self._tabs.content())

    def refresh(self) -> None:
        session, tab = self.session, self._tabs.content()
        row = session.selected_row
        session.place["tab"] = str(self._tabs.currentIndex())
        if row != self._last_row:
            self._last_row = self._row_to_reveal = row
        if isinstance(tab, Tab):
            tab.catch_up(self._findings, row)
        if isinstance(tab, Rows) and self._row_to_reveal is not None:
            tab.reveal(self._row_to_reveal)
            self._row_to_reveal = None
        self._details.setVisible(isinstance(tab, Tab) and tab.shows_rows)
        self._details_timer.start()
        self._show_marks()

    def _show_details(self) -> None:
        if self.session.edition is self._edition and not self._details.isHidden():
            self._details.catch_up(self._findings, self.session.selected_row)

    def _show_marks(self) -> None:
        marks, result = self.session.marks, self.session.results.get(self.session.kind)
        used = result.settings.marks if result and result.settings else Marks()
        self._marks_bar.setVisible(result is not None and marks != used)
        self._marks.setText(
            tr(
                "Rows marked: {faulty:,} faulty, {sound:,} sound. Train again for your marks to take effect.",
                faulty=len(marks.faulty),
                sound=len(marks.sound),
            )
        )
