"""The base of the review's panels."""

import pandas as pd
from PySide6.QtWidgets import QWidget

from lossrate_desktop.audit.findings import VERDICT_LABELS, Audit
from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.table import cell_text
from lossrate_desktop.reporting.table import Style
from lossrate_desktop.support.language import tr


def rate_text(rate_pct: float) -> str:
    return "—" if pd.isna(rate_pct) else f"{cell_text(rate_pct, Style.RATE)}%"


def own_text(audit: Audit, key: str, row: int) -> str:
    """A row's name, office or the like; "" where the table has none."""
    table = audit.dataset.table
    return cell_text(table[key].iloc[row]) if key in table else ""


class Tab(QWidget):
    """Catches up with the findings and the selected row only when it is shown."""

    # Whether the selected row's details belong beside it.
    shows_rows = True

    def __init__(self, state: AppState, findings: Findings) -> None:
        super().__init__()
        self.state, self.findings = state, findings
        self._drawn = False
        self._row: int | None = None

    def catch_up(self, findings: Findings, row: int | None) -> None:
        redraw = findings is not self.findings or not self._drawn
        self.findings, self._drawn = findings, True
        if redraw:
            self.draw()
        if redraw or row != self._row:
            self._row = row
            self.select(row)

    def draw(self) -> None:
        """Show `self.findings`, which change whenever the rules do."""

    def select(self, row: int | None) -> None:
        """Show which row is selected."""

    def link(self, figure: Figure) -> None:
        """Hovering over one of the figure's points names its row, and a click selects it."""
        figure.canvas.name_row = self._name_row
        figure.canvas.picked.connect(self.state.select)

    def _name_row(self, row: int) -> str:
        audit = self.findings.audit
        line = audit.rows.iloc[row]
        name = "  ".join(filter(None, (line.id, own_text(audit, "name", row), line.period)))
        return tr(
            "{asset}\n{verdict}: recorded {recorded}, reasonable {estimate}",
            asset=name,
            verdict=VERDICT_LABELS[line.verdict],
            recorded=rate_text(line.recorded_pct),
            estimate=rate_text(line.estimate_pct),
        )
