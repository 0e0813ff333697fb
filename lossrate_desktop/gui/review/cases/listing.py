"""The day's work: the lists of cases, to look into and to send to crews."""

import numpy as np
import pandas as pd
from PySide6.QtCore import QSignalBlocker, Qt, QTimer

from lossrate_desktop.audit.cases.lists import LIST_LABELS
from lossrate_desktop.audit.findings import STATE_LABELS
from lossrate_desktop.gui.review.cases.details import CaseDetails
from lossrate_desktop.gui.review.cases.headline import Headline
from lossrate_desktop.gui.review.cases.ticking import TickTable
from lossrate_desktop.gui.review.columns import screen_columns
from lossrate_desktop.gui.review.parts import CommonExcess, Search, narrow_choice, office_options, same_or_first
from lossrate_desktop.gui.review.tab import Routes, Tab, beside
from lossrate_desktop.gui.state import orders
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import button, column, frame, label, row, show_text
from lossrate_desktop.gui.widgets.table import plain_table
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.reporting.table import Column
from lossrate_desktop.support.language import tr

# After the number and the asset. A small screen shows the first four without scrolling.
_KEYS = {
    "visit": ("state", "recoverable_kwh", "cause", "probability", "order_state", "first_period", "office", "size_pct"),
    "records": ("state", "excess_kwh", "cause", "probability", "order_state", "first_period", "office", "partner"),
    "data": ("state", "size_pct", "cause", "order_state", "first_period", "last_period", "office"),
    "none": ("finding", "recoverable_kwh", "cause", "probability", "first_period", "last_period", "office"),
}
_OVER_TIME_KEYS = ("state", "first_period", "last_period")
_DETAILS_PIXELS = 385


class Cases(Tab):
    """The list, its filters, the selected case and the ticks are kept in `session.place`, so they outlast a rebuild."""

    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._cases = self._listed = self._all_cases()
        self._ticked = set(filter(None, self.session.place.get("ticked", "").split("\n")))
        self._headline, self._groups = Headline(self._show_list), CommonExcess(most=1)
        self.search = Search(self._filter)
        self._choices = {
            "state": narrow_choice(tr("State"), {None: tr("All states"), **STATE_LABELS}, self._filter),
            "office": narrow_choice(result_label("office"), office_options(self._offices()), self._filter),
        }
        with QSignalBlocker(self.search):
            self.search.setText(self.session.place.get("search", ""))
        for key, choice in self._choices.items():
            choice.show_value(self.session.place.get(key))
        self._tick_all = button("", self._tick_all_or_none, "link")
        self._send = button("", lambda: orders.send(state, self._to_send()))
        self._send.setAccessibleName(tr("Send to crews…"))
        self._table = TickTable(tr("Cases"), self._is_ticked)
        self._table.picked.connect(self._select)
        self._table.toggled.connect(lambda line: self._tick(self._ticked ^ {self._listed.key.iloc[line]}))
        self._empty = label(kind="muted")
        self._empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._details = CaseDetails(state, routes)
        # The details follow in a turn of their own, so that the table answers without waiting for them.
        self._details_timer = QTimer(self, singleShot=True, interval=0)
        self._details_timer.timeout.connect(self._show_details)
        controls = row(
            (self.search, 3), *((choice, 2) for choice in self._choices.values()), self._tick_all, self._send
        )
        lists = column(self._headline, self._groups, controls, (self._table, 1), (self._empty, 1), spacing=6)
        self.setLayout(column(beside(frame(lists), self._details, _DETAILS_PIXELS)))
        self._choices["state"].setHidden(self._has_one_period())
        self._choices["office"].setVisible(any(self._offices()))

    def _has_one_period(self) -> bool:
        if self.session.view:
            return len(self.session.view.periods) == 1
        return self.findings.summary.first_period == self.findings.summary.last_period

    def _offices(self) -> pd.Series:
        return self.findings.offices.office if self.session.findings else self._cases.office

    def _all_cases(self) -> pd.DataFrame:
        view = self.session.view
        cases = (
            self.audit.cases if self.session.findings or not view else view.cases[view.cases.kind == self.session.kind]
        )
        is_out = cases.order_state.isin(["open", "overdue"]) if "order_state" in cases else False
        # A rank changes with every mark, and a number exists only in a ledger.
        key = cases.id + " " + cases.first_period + " " + cases.action
        return cases.assign(key=key, can_send=(cases.action != "none") & ~np.asarray(is_out))

    def draw(self) -> None:
        self._cases = self._all_cases()
        self._step_past_departed()
        self._headline.show_changes(self.session)
        self._groups.show_findings(self.session.findings)
        self._ticked &= set(self._cases.key[self._cases.can_send])
        first_with_cases = next(iter(self._cases.action), "visit")
        self._show_list(action if (action := self.session.place.get("list")) in LIST_LABELS else first_with_cases)

    def _step_past_departed(self) -> None:
        """A mark can take the selected case off its list, and the user then goes on with the next."""
        before = self._listed.key.iloc[self._table.rows.positions]
        following = before[(before == self.session.place.get("case")).cummax() & before.isin(self._cases.key)]
        if len(following):
            self.session.place["case"] = following.iloc[0]

    def _show_list(self, action: str) -> None:
        self.session.place["list"] = action
        self._headline.show_chosen(action)
        listed = self._listed = self._cases[self._cases.action == action]
        listed = listed.assign(partner=listed.partner_name.where(listed.partner_name != "", listed.partner))
        idle = set(_OVER_TIME_KEYS if self._has_one_period() else ())
        # The size in points stands in for the energy, where there is none or there is room.
        if action == "visit" and not idle and listed.recoverable_kwh.notna().any():
            idle = {"size_pct"}
        keys = ("number" if "number" in listed else "rank", "asset", *(key for key in _KEYS[action] if key not in idle))
        boxes = Column("", pd.Series("", listed.index))
        self._table.select(None)
        self._table.show_table(plain_table([boxes, *screen_columns(listed, keys, self.session.kind)], len(listed)))
        self._table.setColumnHidden(0, action == "none")
        self._filter()

    def show_only(self, **wanted: str) -> None:
        """Filter by these choices and no others."""
        for key, choice in self._choices.items():
            choice.show_value(wanted.get(key))
        self.search.clear()
        self._filter()

    def reveal(self, rank: int) -> None:
        case = self._cases[self._cases["rank"] == rank].iloc[0]
        self.show_only()
        self.session.place["case"] = case.key
        self._show_list(case.action)

    def _filter(self, *_: object) -> None:
        cases, place = self._cases, self.session.place
        kept = self.search.finds(cases)
        if "number" in cases:
            kept |= (cases.number.astype("str") == self.search.text().strip()).to_numpy()
        place["search"] = self.search.text()
        for key, choice in self._choices.items():
            place.pop(key, None)
            if choice.value is not None:
                place[key] = choice.value
                kept &= (cases[key] == choice.value).to_numpy()
        self._headline.show_counts(cases[kept], self.session.rules[self.session.kind].price_per_kwh)
        self._table.rows.keep(kept[cases.action == place["list"]])
        shown = self._table.rows.positions
        self._table.setVisible(len(shown) > 0)
        nothing = tr("No case in this list matches the filters.") if len(self._listed) else tr("This list is empty.")
        nothing = nothing if len(cases) else tr("No case was found.")
        show_text(self._empty, "" if len(shown) else nothing)
        self._select(same_or_first(self._table, self._listed.key == self.session.place.get("case")))
        self._tick(self._ticked)

    def _select(self, line: int | None) -> None:
        self._line = line
        if line is not None:
            self.session.place["case"] = self._listed.key.iloc[line]
        self._table.select(line)
        self._details_timer.start()

    def _show_details(self) -> None:
        if self.is_current:
            self._details.show_case(None if self._line is None else self._listed.iloc[[self._line]])

    def _is_ticked(self, line: int) -> bool | None:
        return self._listed.key.iloc[line] in self._ticked if self._listed.can_send.iloc[line] else None

    def _to_send(self) -> pd.DataFrame:
        return self._cases[self._cases.key.isin(self._ticked)]

    def _tickable(self) -> set[str]:
        shown = self._listed.iloc[self._table.rows.positions]
        return set(shown.key[shown.can_send])

    def _tick_all_or_none(self) -> None:
        self._tick(set() if self._ticked else self._tickable())

    def _tick(self, keys: set[str]) -> None:
        self._ticked, self.session.place["ticked"] = keys, "\n".join(sorted(keys))
        self._tick_all.setText(tr("Untick all") if keys else tr("Tick all"))
        self._tick_all.setEnabled(bool(keys or self._tickable()))
        self._send.setText(tr("Send {count:,} to crews…", count=len(keys)) if keys else tr("Send to crews…"))
        self._send.setEnabled(bool(keys))
        self._send.setToolTip("" if keys else tr("Tick the cases to send first."))
        self._table.viewport().update()
