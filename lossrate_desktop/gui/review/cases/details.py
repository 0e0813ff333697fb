"""The selected case: what is suspected, on what evidence, and what to check first."""

from functools import partial

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.wording import case_checks, case_evidence
from lossrate_desktop.audit.customers.wording import KIND_LABELS
from lossrate_desktop.audit.findings import ACTION_LABELS, PASSING_CAUSES, STATE_LABELS, cause_labels
from lossrate_desktop.fields.orders import FINDING_LABELS, ORDER_STATE_LABELS
from lossrate_desktop.fields.terms import energy_text, money_text
from lossrate_desktop.gui.review.cases.charts import CaseCharts
from lossrate_desktop.gui.review.parts import clear_scrolling, mark_choice, text_line
from lossrate_desktop.gui.review.tab import Routes, Tab, dotted
from lossrate_desktop.gui.state import judging
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import (
    STRETCH,
    button,
    column,
    frame,
    label,
    row,
    show_text,
    without_mnemonics,
)
from lossrate_desktop.support.language import tr

_SUSPECTS = 3


class CaseDetails(Tab):
    """A ledger's stored view has only the words. The charts and the marks need the audit."""

    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._name, self._place, self._cause = text_line("title"), text_line("muted"), text_line("heading")
        self._figures, self._evidence, self._order = text_line(), text_line(), text_line("muted")
        self._standing, self._check = text_line("muted"), text_line("notice")
        which = (self._name, self._place, self._standing, self._order)
        words = (*which, self._cause, self._figures, self._evidence, self._check)
        self._charts = CaseCharts(state, routes) if self.session.findings else None
        self._suspects = [
            button("", partial(self._charts.show_suspect, place), "link") for place in range(_SUSPECTS) if self._charts
        ]
        self._mark = mark_choice(lambda faulty: judging.mark(state, self._keys(), faulty))
        self._partner = button(tr("Partner's case"), lambda: routes.to_case(self._partner_rank), "link")
        rows = button(tr("Its rows"), self._show_rows, "link")
        lines = column(
            *words, column(*self._suspects, spacing=0), (self._charts, 1) if self._charts else STRETCH, spacing=4
        )
        self._content = frame(column((clear_scrolling(lines), 1), spacing=5))
        if self._charts and (layout := self._content.layout()):
            layout.addWidget(frame(row(label(tr("Your mark"), wrap=False), (self._mark, 1), self._partner, rows)))
        self.setLayout(column(self._content))
        self._content.hide()

    def show_case(self, lines: pd.DataFrame | None) -> None:
        """`lines` holds the one case."""
        self._content.setHidden(lines is None)
        if lines is None:
            return
        kind, case = self.session.kind, lines.iloc[0]
        self._case = case
        self._name.setText(case["name"] or case.id)
        span = " – ".join(dict.fromkeys((case.first_period, case.last_period)))
        number = "number" in case and tr("Case {number}", number=case.number)
        show_text(self._place, dotted(case["name"] and case.id, case.office, case.manager))
        action = case.action != "none" and ACTION_LABELS[case.action]
        self._standing.setText(dotted(number, STATE_LABELS[case.state], action, span))
        self._cause.setText(tr("Suspected: {cause}", cause=cause_labels(kind)[case.cause]))
        show_text(self._figures, self._figures_text(case) if case.cause not in PASSING_CAUSES else "")
        show_text(self._evidence, case_evidence(kind, lines).iloc[0])
        show_text(self._check, case_checks(kind, lines).iloc[0])
        show_text(self._order, _order_text(case))
        if self._charts:
            self._charts.show_case(case)
            self._show_suspects(case)
            self._show_links(case)

    def _figures_text(self, case: pd.Series) -> str:
        likely = tr("Probability {share:.0%}", share=case.probability)
        if pd.isna(case.excess_kwh):
            return likely
        excess = tr("Excess {energy}", energy=energy_text(case.excess_kwh))
        if not case.recoverable_kwh >= 1:
            return dotted(likely, excess, tr("not priced"))
        money = money_text(case.recoverable_kwh * self.session.rules[self.session.kind].price_per_kwh)
        worth = tr("Recoverable {energy}, worth {money}", energy=energy_text(case.recoverable_kwh), money=money)
        return f"{dotted(likely, excess)}\n{worth}"

    def _show_suspects(self, case: pd.Series) -> None:
        suspects = self.audit.suspects[self.audit.suspects["rank"] == case["rank"]]
        for place, link in enumerate(self._suspects):
            link.setVisible(place < len(suspects))
            if place < len(suspects):
                line = suspects.iloc[place]
                who = tr("Suspect: {customer}", customer=line["name"] or line.customer)
                link.setText(without_mnemonics(dotted(who, f"{line.probability:.0%}", KIND_LABELS[line.kind])))
                # A long name must not widen the panel.
                link.setMinimumWidth(1)

    def _show_links(self, case: pd.Series) -> None:
        cases, marks, keys = self.audit.cases, self.session.marks, self._keys()
        mirrors = cases["rank"][(cases.id == case.partner) & (cases.partner == case.id)] if case.partner else ()
        self._partner_rank = next(map(int, mirrors), 0)
        self._partner.setVisible(self._partner_rank > 0)
        self._mark.show_value(True if marks.faulty & keys else False if marks.sound & keys else None)

    def _keys(self) -> set[tuple[str, str]]:
        periods = self.audit.rows.period.iloc[np.flatnonzero(self.audit.rows["case"] == self._case["rank"])]
        return {(self._case.id, period) for period in periods}

    def _show_rows(self) -> None:
        case = self._case
        self.state.select(int(case.row))
        self.routes.to_rows(search=case.id)


def _order_text(case: pd.Series) -> str:
    if not case.get("order"):
        return ""
    order = tr("Work order {order}", order=case.order)
    return dotted(order, ORDER_STATE_LABELS.get(case.order_state), FINDING_LABELS.get(case.finding))
