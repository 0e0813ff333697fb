"""The selected row: its asset's history, why its reasonable rate is what it is, and what may be wrong."""

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QLayout

from lossrate_desktop.audit.findings import VERDICT_LABELS, Audit, cause_labels
from lossrate_desktop.audit.reasons import reasons
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.gui.plots.errors import cluster_name
from lossrate_desktop.gui.plots.rates import History
from lossrate_desktop.gui.review.parts import Tally, clear_scrolling, mark_choice, text_line
from lossrate_desktop.gui.review.tab import Routes, Tab, beside, dotted, own_text, rate_text
from lossrate_desktop.gui.state import judging
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, frame, label, row, show_text
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.model.estimates import DRIVERS
from lossrate_desktop.support.language import Text, tr

_DETAILS_PIXELS = 330
_HISTORY_PIXELS = 200
_SMALLEST_SHOWN_PCT = 0.005
# By the verdict, and whether the rate passes the band. The two are different tests, and often disagree.
_STANDINGS = {
    ("normal", True): Text("It passes the band, and is within its own reasonable range."),
    ("high", True): Text("It passes the band, but is above its own reasonable range."),
    ("low", True): Text("It passes the band, but is below its own reasonable range."),
    ("normal", False): Text("It fails the band, but is within its own reasonable range."),
    ("high", False): Text("It fails the band, and is above its own reasonable range."),
    ("low", False): Text("It fails the band, and is below its own reasonable range."),
}


class RowTab(Tab):
    """A tab whose lines or points are rows, with the selected one's details beside it."""

    def arrange(self, content: QLayout) -> None:
        if self.session.selected_row is None:
            rows = self.audit.rows
            self.session.selected_row = int(((rows["case"] == 1) & rows.verdict.isin(["high", "low"])).idxmax())
        self._details = Details(self.state, self.routes)
        # The details follow in a turn of their own, so that the table answers without waiting for them.
        self._details_timer = QTimer(self, singleShot=True, interval=0)
        self._details_timer.timeout.connect(self._show_details)
        self.setLayout(column(beside(frame(content), self._details, _DETAILS_PIXELS)))

    def catch_up(self) -> None:
        super().catch_up()
        self.select(self.session.selected_row)
        self._details_timer.start()

    def _show_details(self) -> None:
        if self.is_current:
            self._details.catch_up()

    def select(self, row: int | None) -> None:
        """Show which row is selected. This is called often."""


class Details(Tab):
    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._selected, self._periods = 0, np.arange(0)
        self._name, self._place, self._verdict = text_line("title"), text_line("muted"), text_line("heading")
        self._standing, self._rates, self._outside = text_line(), text_line(), text_line("notice")
        self._cause, self._reason = text_line("heading"), text_line()
        self._sum = Tally(tr("How the reasonable rate adds up"))
        self._similar = Tally(tr("Similar sound {assets}", assets=TERMS[self.session.kind].assets))
        self._case = button(tr("Show its case"), lambda: routes.to_case(self._rank), "link")
        self._history = History()
        self._history.setFixedHeight(_HISTORY_PIXELS)
        self.link(self._history)
        self._mark = mark_choice(self._set_mark)
        self._every_period = QCheckBox(tr("Every period"))
        self._every_period.clicked.connect(self._spread_mark)
        judged = (self._name, self._place, self._verdict, self._standing, self._rates, self._outside)
        suspected = (self._cause, self._reason, self._case)
        lines = column(*judged, *suspected, self._history, self._sum, self._similar, STRETCH, spacing=4)
        marking = row(label(tr("Your mark"), wrap=False), (self._mark, 1), self._every_period)
        self._content = frame(column((clear_scrolling(lines), 1), marking))
        self._prompt = label(tr("Select a row, or click a point, to see its details."), "muted")
        self._prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._content, self._prompt))
        self._content.hide()

    def subjects(self) -> tuple:
        return self.session.findings, self.session.selected_row

    def draw(self) -> None:
        audit, row = self.audit, self.session.selected_row
        self._content.setHidden(row is None)
        self._prompt.setHidden(row is not None)
        if row is None:
            return
        line, name = audit.rows.iloc[row], own_text(audit, "name", row)
        history = audit.rows[audit.rows.id == line.id].sort_values("period", kind="stable")
        if row != self._selected:
            self._every_period.setChecked(False)
        self._selected, self._periods, self._rank = row, history.index.to_numpy(), int(line["case"])
        self._name.setText(name or line.id)
        self._place.setText(
            dotted(name and line.id, own_text(audit, "office", row), line.period, cluster_name(line.cluster))
        )
        self._show_verdict(line)
        cause = line.cause and tr("Suspected: {cause}", cause=cause_labels(audit.dataset.kind)[line.cause])
        show_text(self._cause, cause)
        show_text(self._reason, reasons(audit, np.array([row])).iloc[0])
        self._case.setVisible(self._rank > 0)
        self._history.show_history(history, row)
        self._sum.show_lines(_sum_lines(audit, row))
        self._similar.show_lines(_similar_lines(audit, row))
        marks, key = self.session.marks, (line.id, line.period)
        self._mark.show_value(True if key in marks.faulty else False if key in marks.sound else None)
        self._every_period.setVisible(len(history) > 1)

    def _show_verdict(self, line: pd.Series) -> None:
        self._verdict.setText(str(VERDICT_LABELS[line.verdict]))
        self._verdict.setStyleSheet(f"color: {colours().of_verdict(line.verdict)}")
        show_text(self._standing, str(_STANDINGS.get((line.verdict, line.status == "pass"), "")))
        rates = {key: rate_text(line[f"{key}_pct"]) for key in ("recorded", "estimate", "low", "high")}
        self._rates.setText(tr("Recorded: {recorded}\nReasonable: {estimate} ({low} to {high})", **rates))
        outside = tr("This row is unlike anything in training, so its reasonable rate is less sure.")
        show_text(self._outside, outside if line.outside else "")

    def _keys(self, rows: np.ndarray | list[int]) -> list[tuple[str, str]]:
        chosen = self.audit.rows.iloc[rows]
        return list(zip(chosen.id, chosen.period, strict=True))

    def _set_mark(self, faulty: bool | None) -> None:
        rows = self._periods if self._every_period.isChecked() else [self._selected]
        judging.mark(self.state, self._keys(rows), faulty)

    def _spread_mark(self) -> None:
        """The box works whether it is ticked before the mark is chosen or after."""
        if (faulty := self._mark.value) is not None:
            judging.mark(self.state, self._keys(self._periods), None)
            self._set_mark(faulty)


def _sum_lines(audit: Audit, row: int) -> list[tuple[str, str]]:
    """The figures are rounded before the rest is taken, so that they add up as shown."""
    line = audit.estimates.rows.iloc[row]
    if pd.isna(line.estimate_pct):
        return []
    drivers = [(line[f"driver_{rank}"], line[f"effect_{rank}_pct"]) for rank in range(1, DRIVERS + 1)]
    parts = [(label_of(driver), round(effect_pct, 2)) for driver, effect_pct in drivers if driver]
    parts.append((tr("Its own history"), round(line.history_pct, 2)))
    typical_pct = round(line.typical_pct, 2)
    parts.insert(
        -1, (tr("All other features"), round(line.estimate_pct, 2) - typical_pct - sum(pct for _, pct in parts))
    )
    return [
        (tr("A typical {asset}", asset=TERMS[audit.dataset.kind].asset), rate_text(typical_pct)),
        *((name, f"{part_pct:+.2f}") for name, part_pct in parts if abs(part_pct) >= _SMALLEST_SHOWN_PCT),
        (tr("Reasonable rate"), f"= {rate_text(line.estimate_pct)}"),
    ]


def _similar_lines(audit: Audit, row: int) -> list[tuple[str, str]]:
    """Each one's usual recorded rate. A saved model may know assets that this table lacks, and they are left out."""
    ids = audit.estimates.rows.similar.iloc[row].split("; ")
    rows = audit.rows.loc[audit.rows.id.isin(ids), ["id", "recorded_pct"]]
    return [
        (
            own_text(audit, "name", own.index[-1]) or asset,
            tr("usually {rate}", rate=rate_text(own.recorded_pct.median())),
        )
        for asset in ids
        if (own := rows[rows.id == asset]).recorded_pct.notna().any()
    ]
