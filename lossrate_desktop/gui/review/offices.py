"""The roll-up by office."""

from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.review.columns import screen_columns, with_offices_named
from lossrate_desktop.gui.review.parts import CommonExcess
from lossrate_desktop.gui.review.tab import Routes, Tab
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, row
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.support.language import tr

_CHARTED = 10
_RATE_KEYS = ("reasonable_pct", "weighted_pct")
_KEYS = (
    *("office", "assets", "open_cases", "recoverable_kwh", "weighted_pct", "reasonable_pct", "change_points"),
    *("pass_pct", "computable_pct", "supplied_kwh", "sold_kwh", "lost_kwh", "filled_pct"),
    *("rows", "high_rows", "low_rows", "missing_rows", "excluded_rows"),
)


class Offices(Tab):
    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        many = len(self.findings.offices) > _CHARTED
        title = tr("Rates where most energy is recoverable") if many else tr("Rates by office")
        self._figure, self._groups = Figure(title, tr("Loss rate (%)")), CommonExcess(most=4)
        self._table, self._office = TableView(tr("Offices")), self.findings.offices.office.iloc[0]
        self._table.picked.connect(lambda line: setattr(self, "_office", self.findings.offices.office.iloc[line]))
        self._table.opened.connect(lambda _: routes.to_cases(office=self._office))
        links = row(
            button(tr("The selected office's cases"), lambda: routes.to_cases(office=self._office), "link"),
            button(tr("Its rows"), lambda: routes.to_rows(office=self._office), "link"),
            STRETCH,
        )
        self.setLayout(
            column(self._groups, (row((column((self._table, 1), links), 2), (self._figure, 1)), 1), spacing=6)
        )

    def draw(self) -> None:
        offices = self.findings.offices
        self._groups.show_findings(self.findings)
        named = with_offices_named(offices)
        self._table.show_table(plain_table(screen_columns(named, _KEYS, self.session.kind), len(offices)))
        self._table.select(int((offices.office == self._office).argmax()))
        charted = named.head(_CHARTED)
        self._figure.setVisible(bool(charted.weighted_pct.notna().any()))
        self._figure.show_bars(charted.office.tolist(), {result_label(key): charted[key] for key in _RATE_KEYS})
