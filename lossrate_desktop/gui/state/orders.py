"""Commands that send cases to crews, and look after their work orders."""

from __future__ import annotations

import math
from datetime import date, timedelta
from functools import partial
from typing import TYPE_CHECKING, Any

from lossrate_desktop.fields.orders import FINDING_LABELS, ORDER_HEADINGS, Finding
from lossrate_desktop.gui.state import ledgers
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.prompts import Day, Entry, Form, Number, OneOf, Words
from lossrate_desktop.gui.state.session import News
from lossrate_desktop.support.language import Text, tr

if TYPE_CHECKING:
    import pandas as pd

_USUAL_TERM = timedelta(days=7)
_MOST_BILLED_KWH = 1e9


def send(state: AppState, cases: pd.DataFrame) -> None:
    """Issue an order for each of these lines of the shown kind's cases, once the user has said to whom and by when."""
    session, view = state.session, state.session.view
    if view is None and session.ledger:
        ledgers.update(state, then=partial(send, state, cases))
        return
    if view is None:
        question = tr("Work orders are kept in a ledger, so that the crews' findings can come back to them.")
        if state.prompts.confirm(question, tr("Keep a ledger…")):
            ledgers.keep(state, then=partial(send, state, cases))
        return
    # A case has a number only in a ledger, and these lines may be from before there was one.
    keys = ["id", "first_period", "action"]
    numbers = view.cases[view.cases.kind == session.kind].merge(cases[keys], on=keys).number.tolist()
    if not numbers:
        state.prompts.tell(tr("These cases are no longer on the lists."))
        return
    about = tr("Cases to send: {count:,}", count=len(numbers))
    entries = _assignment("", date.today() + _USUAL_TERM, tr("Each one's own manager"))
    answers = state.prompts.fill_in(Form(tr("Issue work orders"), about, entries, tr("Issue")))
    if answers is None:
        return

    def issued(orders: list[str]) -> None:
        line = Text("Work orders issued: {count:,}, due on {day}.", count=len(orders), day=answers["due_on"])
        session.news = News((line,), orders_issued=True)

    ledgers.update(state, change=lambda ledger, _: ledger.issue_orders(view, numbers, **answers), changed=issued)


def _assignment(owner: str, due_on: date, hint: str = "") -> dict[str, Entry]:
    return {"owner": Words(_heading("owner"), owner, hint), "due_on": Day(_heading("due_on"), due_on)}


def _heading(key: str) -> str:
    return str(ORDER_HEADINGS[key])


def _line(state: AppState, order: str) -> Any:
    assert state.session.view
    return state.session.view.orders.set_index("order").loc[order]


def _name(order: str, line: pd.Series) -> str:
    return tr("Work order {order}: {asset}", order=order, asset=line["name"] or line["id"])


def amend(state: AppState, order: str) -> None:
    line = _line(state, order)
    form = Form(tr("Change the order"), _name(order, line), _assignment(line.owner, line.due_on.date()), tr("Save"))
    if answers := state.prompts.fill_in(form):
        ledgers.update(state, change=lambda ledger, _: ledger.amend_order(order, **answers))


def withdraw(state: AppState, order: str) -> None:
    if state.prompts.confirm(_name(order, _line(state, order)), tr("Withdraw the order")):
        ledgers.update(state, change=lambda ledger, _: ledger.cancel_order(order))


def record_finding(state: AppState, order: str) -> None:
    """For a finding that came back by telephone or on paper."""
    line = _line(state, order)
    billed_kwh = None if math.isnan(line.billed_kwh) else line.billed_kwh
    day = line.inspected_on.date() if line.notna().inspected_on else date.today()
    entries: dict[str, Entry] = {
        "finding": OneOf(_heading("finding"), line.finding, {"": tr("Not back yet"), **FINDING_LABELS}),
        "billed_kwh": Number(_heading("billed_kwh"), billed_kwh, (-_MOST_BILLED_KWH, _MOST_BILLED_KWH)),
        "remark": Words(_heading("remark"), line.remark),
        "inspected_on": Day(_heading("inspected_on"), day),
        "inspector": Words(_heading("inspector"), line.inspector or line.owner),
    }
    if answers := state.prompts.fill_in(Form(tr("Enter the finding"), _name(order, line), entries, tr("Save"))):
        finding = Finding(**answers) if answers["finding"] else None
        ledgers.update(state, change=lambda ledger, _: ledger.record_finding(order, finding))
