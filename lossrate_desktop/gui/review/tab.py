"""The base of the review's panels, and what they share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import pandas as pd
from PySide6.QtWidgets import QSplitter, QWidget

from lossrate_desktop.audit.findings import VERDICT_LABELS, Audit
from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.table import cell_text
from lossrate_desktop.reporting.table import Style
from lossrate_desktop.support.language import tr
from lossrate_desktop.workflow.audits import Findings

_LEAST_DETAILS_PIXELS = 250


@dataclass(frozen=True)
class Routes:
    """The ways from one tab to another."""

    # Takes the wanted value of any of that tab's filters.
    to_rows: Callable[..., None]
    to_cases: Callable[..., None]
    # Takes a case's rank.
    to_case: Callable[[int], None]


def rate_text(rate_pct: float) -> str:
    return "—" if pd.isna(rate_pct) else f"{cell_text(rate_pct, Style.RATE)}%"


def dotted(*parts: object) -> str:
    """The parts that say anything, each once, on one line."""
    return "  ·  ".join(dict.fromkeys(str(part) for part in parts if part))


def own_text(audit: Audit, key: str, row: int) -> str:
    """A row's name, office or the like; "" where the table has none."""
    table = audit.dataset.table
    return cell_text(table[key].iloc[row]) if key in table else ""


def beside(main: QWidget, details: QWidget, details_pixels: int) -> QSplitter:
    details.setMinimumWidth(_LEAST_DETAILS_PIXELS)
    panes = QSplitter(childrenCollapsible=False, handleWidth=10)
    panes.addWidget(main)
    panes.addWidget(details)
    panes.setStretchFactor(0, 1)
    panes.setSizes([1, details_pixels])
    return panes


class Tab(QWidget):
    """Catches up with the session only when it is shown."""

    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__()
        self.state, self.session, self.routes = state, state.session, routes
        self._edition = self.session.edition
        self._drawn: tuple | None = None

    @property
    def findings(self) -> Findings:
        return cast(Findings, self.session.findings)

    @property
    def audit(self) -> Audit:
        return self.findings.audit

    @property
    def is_current(self) -> bool:
        """False once the session has moved on to other rows, while this waits to be deleted."""
        return self.session.edition is self._edition

    def subjects(self) -> tuple:
        """It is drawn again when any of these is replaced."""
        return self.session.findings, self.session.view

    def catch_up(self) -> None:
        subjects, drawn = self.subjects(), self._drawn
        self._drawn = subjects
        if drawn is None or any(new is not old for new, old in zip(subjects, drawn, strict=True)):
            self.draw()

    def draw(self) -> None:
        """Show the findings, which change whenever the rules, marks or orders do."""

    def link(self, figure: Figure) -> None:
        """Hovering over one of the figure's points names its row, and a click selects it."""
        figure.canvas.name_row = self._name_row
        figure.canvas.picked.connect(self.state.select)

    def _name_row(self, row: int) -> str:
        line = self.audit.rows.iloc[row]
        return tr(
            "{asset}\n{verdict}: recorded {recorded}, reasonable {estimate}",
            asset=dotted(own_text(self.audit, "name", row) or line.id, line.period),
            verdict=VERDICT_LABELS[line.verdict],
            recorded=rate_text(line.recorded_pct),
            estimate=rate_text(line.estimate_pct),
        )
