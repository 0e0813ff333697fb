"""The selected case's charts, one at a time."""

import pandas as pd
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QStackedWidget, QTabBar

from lossrate_desktop.audit.cases.timeline import timeline
from lossrate_desktop.audit.cases.wording import sentence_gap
from lossrate_desktop.audit.customers.wording import customer_timeline, suspect_sentences
from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.gui.plots.cases import CustomerOverExcess, Energies, RateAgainstLevel
from lossrate_desktop.gui.review.tab import Routes, Tab, rate_text
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import column
from lossrate_desktop.support.language import tr

_LEAST_PIXELS = 250


class CaseCharts(Tab):
    """The chosen chart stays as the user goes down a list, wherever the next case has it too."""

    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._rate = RateAgainstLevel()
        self._excess, self._energies = Energies(tr("Cumulative excess")), Energies(tr("Supplied and sold energy"))
        self._partner = Energies(tr("Cumulative excess of the pair"))
        self._customer = CustomerOverExcess(str(TERMS[self.session.kind].member))
        self.link(self._rate)
        self._charts = {
            "rate": (tr("Rate"), self._rate, self._draw_rate),
            "excess": (tr("Excess"), self._excess, self._draw_excess),
            "energies": (tr("Energies"), self._energies, self._draw_energies),
            "partner": (tr("Mirror image"), self._partner, self._draw_partner),
            "customer": (tr("Suspect"), self._customer, self._draw_customer),
        }
        self._bar, self._stack = QTabBar(expanding=False, drawBase=False, documentMode=True), QStackedWidget()
        self._bar.setAccessibleName(tr("Chart"))
        for title, figure, _ in self._charts.values():
            self._bar.addTab(title)
            self._stack.addWidget(figure)
        self._bar.currentChanged.connect(self._choose)
        self._stack.setMinimumHeight(_LEAST_PIXELS)
        self.setLayout(column(self._bar, (self._stack, 1), spacing=0))

    def show_case(self, case: pd.Series) -> None:
        self._case, self._timeline = case, timeline(self.audit, case["rank"])
        self._suspects, self._suspect = self.audit.suspects[self.audit.suspects["rank"] == case["rank"]], 0
        self._inside = self._timeline[self._timeline.in_case]
        known = self._timeline.count() > 1
        has = {
            "rate": True,
            "excess": known.excess_kwh,
            "energies": known.supplied_kwh or known.sold_kwh,
            "partner": known.partner_excess_kwh,
            "customer": len(self._suspects) > 0,
        }
        chosen = self.session.place.get("chart", "")
        with QSignalBlocker(self._bar):
            for index, key in enumerate(self._charts):
                # A call that changes nothing makes Qt forget to lay the tabs out again.
                if self._bar.isTabVisible(index) != has[key]:
                    self._bar.setTabVisible(index, bool(has[key]))
            self._bar.setCurrentIndex(list(self._charts).index(chosen) if has.get(chosen) else 0)
        self._bar.setVisible(sum(map(bool, has.values())) > 1)
        self._draw_chosen()

    def show_suspect(self, place: int) -> None:
        """`place` counts the case's suspects from the likeliest."""
        self._suspect = place
        self._bar.setCurrentIndex(list(self._charts).index("customer"))
        self._draw_chosen()

    def _choose(self, index: int) -> None:
        self.session.place["chart"] = list(self._charts)[index]
        self._draw_chosen()

    def _draw_chosen(self) -> None:
        _, figure, draw = list(self._charts.values())[self._bar.currentIndex()]
        draw()
        self._stack.setCurrentWidget(figure)

    def _draw_rate(self) -> None:
        self._rate.show_case(self._timeline, self._case.cause in PASSING_CAUSES)
        line = self._timeline.iloc[0]
        rates = tr(
            "Recorded {recorded}, against a sound level of {sound}.",
            recorded=rate_text(line.recorded_pct),
            sound=rate_text(line.sound_pct),
        )
        self._rate.show_note(rates + sentence_gap() + self._energies_text() if len(self._timeline) == 1 else "")

    def _draw_excess(self) -> None:
        self._excess.show_lines(self._timeline, [(tr("Excess energy"), self._timeline.cumulative_kwh)])
        self._excess.show_note(tr("A lasting fault gives a slope. Without one, the line stays level."))

    def _draw_energies(self) -> None:
        lines = [(tr("Supplied"), self._timeline.supplied_kwh), (tr("Sold"), self._timeline.sold_kwh)]
        self._energies.show_lines(self._timeline, [line for line in lines if line[1].notna().any()])
        self._energies.show_note(self._energies_text())

    def _energies_text(self) -> str:
        both = self._inside[["supplied_kwh", "sold_kwh"]].dropna()
        supplied, sold = map(energy_text, both.sum())
        return (
            tr("In this case, {supplied} supplied and {sold} sold.", supplied=supplied, sold=sold) if len(both) else ""
        )

    def _draw_customer(self) -> None:
        lines = self._suspects.iloc[[self._suspect]]
        customer, name = lines.customer.iloc[0], lines["name"].iloc[0]
        self._customer.show_customer(customer_timeline(self.audit, self._case["rank"], customer), name or customer)
        self._customer.show_note(suspect_sentences(self.audit, lines).iloc[0])

    def _draw_partner(self) -> None:
        case, line = self._case, self._timeline
        own, other = case["name"] or case.id, case.partner_name or case.partner
        self._partner.show_lines(line, [(own, line.cumulative_kwh), (other, line.partner_cumulative_kwh)])
        self._partner.show_note(
            tr(
                "Excess over the case: {own} here, and {other} at {partner}.",
                own=energy_text(self._inside.excess_kwh.sum()),
                other=energy_text(self._inside.partner_excess_kwh.sum()),
                partner=other,
            )
        )
