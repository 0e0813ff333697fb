"""The roll-up by office."""

from collections.abc import Callable

from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.review.tab import Tab
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.basics import column, label
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.reporting.columns import result_columns, result_label
from lossrate_desktop.support.language import tr

_CHARTED = 10
_RATE_KEYS = ("reasonable_pct", "weighted_pct")
_FIRST_KEYS = ("office", "stake_kwh", "weighted_pct", "reasonable_pct", "change_points", "pass_pct", "high_rows")


class Offices(Tab):
    shows_rows = False

    def __init__(self, state: AppState, findings: Findings, show_office: Callable[[str], None]) -> None:
        super().__init__(state, findings)
        title = tr("Rates where most energy is at stake") if len(findings.offices) > _CHARTED else tr("Rates by office")
        self._figure = Figure(title, tr("Loss rate (%)"))
        self._table = TableView(tr("Offices"))
        self._table.opened.connect(lambda line: show_office(self.findings.offices.office.iloc[line]))
        hint = label(tr("Double-click an office to see its rows."), "muted")
        self.setLayout(column((self._figure, 1), (self._table, 1), hint, spacing=6))

    def draw(self) -> None:
        offices = self.findings.offices
        offices = offices.assign(office=offices.office.replace("", tr("No office given")))
        keys = [key for key in dict.fromkeys([*_FIRST_KEYS, *offices]) if key != "latest_pct"]
        self._table.show_table(plain_table(result_columns(offices[keys]), len(offices)))
        charted = offices.head(_CHARTED)
        self._figure.setVisible(bool(charted.weighted_pct.notna().any()))
        self._figure.show_bars(charted.office.tolist(), {result_label(key): charted[key] for key in _RATE_KEYS})
