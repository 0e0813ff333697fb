"""How the review's panels are put together."""

from collections.abc import Callable
from functools import partial
from typing import cast

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.gui.review.cases.listing import Cases
from lossrate_desktop.gui.review.model.pages import model_pages
from lossrate_desktop.gui.review.offices import Offices
from lossrate_desktop.gui.review.orders import Orders
from lossrate_desktop.gui.review.parts import Search
from lossrate_desktop.gui.review.rows import Rows
from lossrate_desktop.gui.review.rules import Rules
from lossrate_desktop.gui.review.tab import Routes, Tab
from lossrate_desktop.gui.review.targets import Targets
from lossrate_desktop.gui.state import ledgers, modelling
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import Choice, LazyTabs, button, column, frame, label, row
from lossrate_desktop.gui.widgets.data_report import DataReport
from lossrate_desktop.support.language import Text, tr

_TITLES = {
    "cases": Text("Cases"),
    "orders": Text("Work orders"),
    "targets": Text("Targets"),
    "offices": Text("Offices"),
    "rows": Text("All rows"),
    "model": Text("Model"),
    "report": Text("Data report"),
}
# The rest are in the data report, so that the lists keep their room.
_MOST_WARNINGS = 2
_PERIODS_IN_VIEW = 16


class Review(QWidget):
    """Built again for each `session.edition`. `refresh` is called after every change of the state."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state, self.session = state, state.session
        self._greet_new_period()
        builders = self._builders()
        self._keys, left_on = list(builders), self.session.place.get("tab")
        first = self._keys.index(left_on) if left_on in self._keys else 0
        self._tabs = LazyTabs({str(_TITLES[key]): build for key, build in builders.items()}, first)
        self._tabs.currentChanged.connect(self._turn)
        self._rules = Rules(state, self.session.kind)
        self._period: Choice | None = None
        self._corner = self._corner_controls()
        self._tabs.setCornerWidget(self._corner)
        self._marks = label()
        again = button(tr("Train again"), partial(modelling.train_again, state), "link")
        self._marks_bar = frame(row((self._marks, 1), again, margin=5), "notice")
        self.setLayout(column(*self._warnings(), self._rules, (self._tabs, 1), self._marks_bar, spacing=6))
        self._rules.setVisible(self.session.place.get("rules") == "shown")
        QShortcut(QKeySequence.StandardKey.Find, self, self._find)

    def _greet_new_period(self) -> None:
        """Whoever has just added an export wants the top of its lists, wherever they were before."""
        view, place = self.session.view, self.session.place
        latest = view.periods[-1] if view and view.periods else ""
        if latest and place.get("latest", latest) != latest:
            for key in ("tab", "list", "case", "search"):
                place.pop(key, None)
        if latest:
            place["latest"] = latest

    def _builders(self) -> dict[str, Callable[[], QWidget]]:
        """A ledger's stored view has no audit, so only its cases and orders can be shown."""
        findings = self.session.findings
        routes = Routes(
            to_rows=lambda **wanted: cast(Rows, self._open("rows")).show_only(**wanted),
            to_cases=lambda **wanted: cast(Cases, self._open("cases")).show_only(**wanted),
            to_case=lambda rank: cast(Cases, self._open("cases")).reveal(rank),
        )
        builders: dict[str, Callable[[], QWidget]] = {"cases": partial(Cases, self.state, routes)}
        if self.session.view:
            builders["orders"] = partial(Orders, self.state, routes)
        if findings:
            builders["targets"] = partial(Targets, self.state, routes)
            if "office" in findings.audit.dataset.table:
                builders["offices"] = partial(Offices, self.state, routes)
            builders["rows"] = partial(Rows, self.state, routes)
            builders["model"] = partial(model_pages, self.state, routes, self.refresh)
            builders["report"] = partial(DataReport, findings.audit.notes)
        return builders

    def _corner_controls(self) -> QWidget:
        view, controls = self.session.view, row()
        controls.setContentsMargins(0, 0, 0, 2)
        if view and len(view.periods) > 1:
            periods = {period: period for period in reversed(view.periods)}
            self._period = Choice(tr("Period"), periods, partial(ledgers.show_period, self.state))
            self._period.setMaxVisibleItems(_PERIODS_IN_VIEW)
            # Fusion would otherwise drop a list as tall as the screen.
            self._period.setStyleSheet("QComboBox { combobox-popup: 0; }")
            if view.period != view.periods[-1]:
                controls.addWidget(
                    button(tr("Back to the latest"), partial(ledgers.show_period, self.state, ledgers.LATEST), "link")
                )
            controls.addLayout(row(label(tr("Period"), wrap=False), self._period, spacing=5))
        controls.addWidget(button(tr("Rules and price"), self._toggle_rules, "link"))
        return frame(controls)

    def _warnings(self) -> list[QWidget]:
        if (findings := self.session.findings) is None:
            return []
        warnings = list(dict.fromkeys(map(str, findings.audit.dataset.warnings + findings.audit.estimates.warnings)))
        if not warnings:
            return []
        lines = row((label("\n".join(f"⚠ {warning}" for warning in warnings[:_MOST_WARNINGS])), 1), margin=5)
        if more := len(warnings[_MOST_WARNINGS:]):
            lines.addWidget(button(tr("More warnings: {count}", count=more), partial(self._open, "report"), "link"))
        return [frame(lines, "notice")]

    def _open(self, key: str) -> QWidget:
        self._tabs.setCurrentIndex(self._keys.index(key))
        return self._tabs.content()

    def _turn(self, index: int) -> None:
        self.session.place["tab"] = self._keys[index]
        self.refresh()

    def _toggle_rules(self) -> None:
        self._rules.setVisible(self._rules.isHidden())
        self.session.place["rules"] = "" if self._rules.isHidden() else "shown"

    def _find(self) -> None:
        shown = (search for search in self._tabs.content().findChildren(Search) if search.isVisible())
        (next(shown, None) or cast(Cases, self._open("cases")).search).setFocus()

    def refresh(self) -> None:
        tab = self._tabs.content()
        if isinstance(tab, LazyTabs):
            tab = tab.content()
        if isinstance(tab, Tab):
            tab.catch_up()
        if self._period and self.session.view and self.state.jobs.idle:
            self._period.show_value(self.session.view.period)
        self._show_marks()

    def _show_marks(self) -> None:
        marks, result = self.session.marks, self.session.results.get(self.session.kind)
        used = result.settings.marks if result and result.settings else Marks()
        self._marks_bar.setVisible(result is not None and marks != used)
        self._marks.setText(
            tr(
                "Rows marked: {faulty:,} faulty, {sound:,} sound. The lists follow your marks already; "
                "the model learns from them when it is trained again.",
                faulty=len(marks.faulty),
                sound=len(marks.sound),
            )
        )
