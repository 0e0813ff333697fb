"""The answer in a few figures: a tile for each list, the unbilled use, and what has changed."""

import math
from collections.abc import Callable
from functools import partial

import pandas as pd
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from lossrate_desktop.audit.cases.lists import LIST_LABELS
from lossrate_desktop.audit.findings import STATE_LABELS
from lossrate_desktop.audit.summary import Summary
from lossrate_desktop.fields.terms import TERMS, energy_text, money_text
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.review.tab import dotted, rate_text
from lossrate_desktop.gui.state.session import Session
from lossrate_desktop.gui.widgets.basics import button, column, label, row, show_text, tooltip
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.ledger.views import Change
from lossrate_desktop.support.language import tr


class Headline(QWidget):
    def __init__(self, show_list: Callable[[str], None]) -> None:
        super().__init__()
        self._counts: dict[str, QLabel] = {}
        self._tiles = {action: self._tile(action, partial(show_list, action)) for action in LIST_LABELS}
        self._energy, self._worth = label(kind="title", wrap=False), label(wrap=False)
        self._energy.setAccessibleName(tr("Recoverable energy"))
        self._energy.setStyleSheet(f"color: {colours().high}")
        self._changes = label(kind="muted")
        tiles = row(*((tile, 1) for tile in self._tiles.values()), spacing=6)
        tiles.addLayout(column(self._energy, self._worth, margin=6, spacing=0), 1)
        self.setLayout(column(tiles, self._changes, spacing=5))

    def _tile(self, action: str, chosen: Callable[[], None]) -> QPushButton:
        caption, theme = str(LIST_LABELS[action]), colours()
        count = self._counts[action] = label(kind="title", wrap=False)
        tile, layout = button("", chosen, "tile"), column(count, label(caption, wrap=False), margin=6, spacing=0)
        # A button takes no notice of its layout's size by itself.
        layout.setSizeConstraint(layout.SizeConstraint.SetMinimumSize)
        tile.setLayout(layout)
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        tile.setAccessibleName(caption)
        tile.setCheckable(True)
        tile.setStyleSheet(f"QPushButton:checked {{ background: {theme.selection}; border-color: {theme.accent}; }}")
        return tile

    def show_chosen(self, chosen: str) -> None:
        for action, tile in self._tiles.items():
            tile.setChecked(action == chosen)

    def show_counts(self, cases: pd.DataFrame, price_per_kwh: float) -> None:
        """Of the cases that the filters leave."""
        for action, count in self._counts.items():
            count.setText(f"{(cases.action == action).sum():,}")
        known = cases.empty or cases.recoverable_kwh.notna().any()
        all_kwh, open_kwh = cases.recoverable_kwh.sum(), cases.recoverable_kwh[cases.action != "none"].sum()
        show_text(self._energy, energy_text(all_kwh) if known else "")
        show_text(
            self._worth, tr("Recoverable, worth {money}", money=money_text(all_kwh * price_per_kwh)) if known else ""
        )
        meaning = tr(
            "Only use that was not billed is counted, and {energy} of it is in cases that are still open. "
            "Energy that was late, misfiled or mismetered at the head was never lost.",
            energy=energy_text(open_kwh),
        )
        for widget in (self._energy, self._worth):
            widget.setToolTip(tooltip(meaning))

    def show_changes(self, session: Session) -> None:
        if session.view and session.kind in session.view.changes:
            text = _since_before(session.view.changes[session.kind], session.kind)
        else:
            text = _overall(session.findings.summary) if session.findings else ""
        show_text(self._changes, text)


def _overall(summary: Summary) -> str:
    rates = tr(
        "Loss rate {recorded}, reasonable {reasonable}",
        recorded=rate_text(summary.weighted_pct),
        reasonable=rate_text(summary.reasonable_pct),
    )
    states = [f"{STATE_LABELS[state]} {count:,}" for state, count in summary.states.items()]
    # With one period every case is new.
    several = summary.first_period != summary.last_period
    return dotted(*(states if several else [summary.last_period]), not math.isnan(summary.weighted_pct) and rates)


def _since_before(change: Change, kind: AssetKind) -> str:
    def state_text(state: str) -> str:
        count, more = change.cases.get(state, 0), change.cases.get(state, 0) - change.cases_before.get(state, 0)
        return f"{STATE_LABELS[state]} {count:,}" + (f" ({more:+,})" if more and change.period_before else "")

    states = dotted(*map(state_text, STATE_LABELS))
    if math.isnan(change.rate_pct - change.rate_before_pct):
        return states
    rates = tr(
        "Loss rate {rate}, {change:+z.2f} points on {before}, over the same {count:,} {assets}",
        rate=rate_text(change.rate_pct),
        change=change.rate_pct - change.rate_before_pct,
        before=change.period_before,
        count=change.assets,
        assets=TERMS[kind].assets,
    )
    return f"{states}\n{rates}"
