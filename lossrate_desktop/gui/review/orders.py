"""The work orders: who has them, what the crews found, and what came of it."""

from collections.abc import Callable
from functools import partial
from typing import cast

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt

from lossrate_desktop.fields.orders import ORDER_STATE_LABELS
from lossrate_desktop.fields.terms import energy_text
from lossrate_desktop.gui.review.columns import screen_columns, under_total
from lossrate_desktop.gui.review.parts import Search, narrow_choice, same_or_first, text_line
from lossrate_desktop.gui.review.tab import Routes, Tab, dotted, rate_text
from lossrate_desktop.gui.state import orders, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, frame, label, row, show_text
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.ledger.views import View
from lossrate_desktop.reporting.table import Mark, Table
from lossrate_desktop.support.language import tr

_KEYS = (
    *("order", "asset", "office", "state", "owner", "due_on", "finding", "billed_kwh", "effect", "saved_kwh"),
    *("cause", "number", "inspected_on", "inspector", "remark"),
)
_STATION_KEYS = ("office", "orders", "open", "overdue", "closed", "confirmed", "hit_pct", "billed_kwh", "saved_kwh")
_STATIONS_IN_VIEW = 5


class Orders(Tab):
    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._order = ""
        self._search = Search(self._filter)
        self._state = narrow_choice(tr("State"), {None: tr("All states"), **ORDER_STATE_LABELS}, self._filter)
        self._table, self._stations = TableView(tr("Work orders")), TableView(tr("Orders by office"))
        self._table.picked.connect(self._select)
        self._table.opened.connect(lambda _: orders.record_finding(state, self._order))
        self._about = text_line()
        commands: dict[str, Callable[[AppState, str], None]] = {
            tr("Enter the finding…"): orders.record_finding,
            tr("Change…"): orders.amend,
            tr("Withdraw…"): orders.withdraw,
        }
        self._buttons = [button(text, partial(self._apply, command)) for text, command in commands.items()]
        self._case = button(tr("Show its case"), lambda: routes.to_case(self._rank), "link")
        self._save = button(tr("Save the stations' workbooks…"), partial(saving.save_stations, state))
        controls = row((self._search, 2), (self._state, 1), *self._buttons, STRETCH, self._save)
        about = row((self._about, 1), self._case)
        self._content = frame(column(controls, (self._table, 1), about, self._stations, spacing=6))
        self._empty = label(tr("No work order has been issued. Tick some cases, and send them to crews."), "muted")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._content, self._empty))

    @property
    def _view(self) -> View:
        return cast(View, self.session.view)

    def draw(self) -> None:
        view, kind = self._view, self.session.kind
        lines = self._lines = view.orders[view.orders.kind == kind]
        self._content.setVisible(len(lines) > 0)
        self._empty.setVisible(len(lines) == 0)
        self._save.setEnabled(self.session.findings is not None)
        if lines.empty:
            return
        self._table.select(None)
        self._table.show_table(
            Table(screen_columns(lines, _KEYS, kind), np.where(lines.state == "overdue", Mark.HIGH, Mark.NONE))
        )
        self._filter()
        stations = under_total(view.all_stations, view.stations, _STATION_KEYS, kind)
        self._stations.show_table(stations)
        self._stations.fit_height(min(len(stations), _STATIONS_IN_VIEW))

    def _filter(self, *_: object) -> None:
        kept = self._search.finds(self._lines)
        if self._state.value:
            kept &= (self._lines.state == self._state.value).to_numpy()
        self._table.rows.keep(kept)
        self._select(same_or_first(self._table, self._lines.order == self._order))

    def _select(self, position: int | None) -> None:
        self._table.select(position)
        line = None if position is None else self._lines.iloc[position]
        self._order = "" if line is None else line.order
        for each in self._buttons:
            each.setEnabled(line is not None)
        show_text(self._about, "" if line is None else _about(line))
        cases = self._view.cases
        self._rank = 0 if line is None else next(map(int, cases["rank"][cases.number == line.number]), 0)
        self._case.setVisible(self._rank > 0)

    def _apply(self, command: Callable[[AppState, str], None]) -> None:
        command(self.state, self._order)


def _about(line: pd.Series) -> str:
    """What came of the order, or until then what it asks."""
    if pd.isna(line.before_pct - line.after_pct):
        return dotted(line["name"] or line.id, line.remark or line.reason)
    rates = {"before": rate_text(line.before_pct), "after": rate_text(line.after_pct)}
    saved = line.saved_kwh > 0 and tr("{energy} of loss saved so far", energy=energy_text(line.saved_kwh))
    return dotted(
        line["name"] or line.id, tr("{before} during the fault, {after} since the inspection", **rates), saved
    )
