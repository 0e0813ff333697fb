"""The selected row: its asset's history, why its estimate is what it is, and what may be wrong."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QLabel

from lossrate_desktop.audit.findings import CAUSE_LABELS, STATUS_LABELS, VERDICT_LABELS
from lossrate_desktop.audit.reasons import explanations, reasons
from lossrate_desktop.gui.plots.errors import cluster_name
from lossrate_desktop.gui.plots.rates import History
from lossrate_desktop.gui.review.tab import Tab, own_text, rate_text
from lossrate_desktop.gui.state import judging
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.basics import (
    STRETCH,
    Choice,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
    show_text,
    without_mnemonics,
)
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.support.language import tr

_HISTORY_PIXELS = 215


def _line(kind: str = "") -> QLabel:
    widget = label(kind=kind)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    # A long id has nowhere to break, and must not widen the panel.
    widget.setMinimumWidth(1)
    return widget


class Details(Tab):
    def __init__(self, state: AppState, findings: Findings) -> None:
        super().__init__(state, findings)
        self._selected = 0
        self._periods = np.arange(0)
        self._name, self._place, self._verdict = _line("title"), _line("muted"), _line("heading")
        self._rates, self._outside, self._cause, self._reason = _line(), _line("notice"), _line("heading"), _line()
        self._explanation, self._similar = _line(), _line("muted")
        self._partner = button("", self._select_partner, "link")
        self._history = History()
        self._history.setFixedHeight(_HISTORY_PIXELS)
        self.link(self._history)
        marks = {None: tr("Not marked"), True: tr("Known faulty"), False: tr("Known sound")}
        self._mark = Choice(tr("Your mark"), marks, self._set_mark)
        self._mark.setToolTip(tr("When you train again, the model learns from sound rows and never from faulty ones."))
        self._every_period = QCheckBox(tr("Every period"))
        self._every_period.clicked.connect(self._spread_mark)
        findings_first = (self._name, self._place, self._verdict, self._rates, self._outside, self._cause, self._reason)
        why = (label(tr("What moved the estimate (points)"), "heading"), self._explanation, self._similar)
        lines = column(*findings_first, self._partner, self._history, *why, STRETCH, spacing=5)
        marking = row(label(tr("Your mark"), wrap=False), (self._mark, 1), self._every_period)
        self._content = frame(column((scrolling(frame(lines)), 1), marking))
        self._prompt = label(tr("Select a row, or click a point, to see its details."), "muted")
        self._prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(column(self._content, self._prompt))
        self._content.hide()

    def select(self, row: int | None) -> None:
        self._content.setHidden(row is None)
        self._prompt.setHidden(row is not None)
        if row is None:
            return
        audit, position = self.findings.audit, np.array([row])
        line = audit.rows.iloc[row]
        history = audit.rows[audit.rows.id == line.id].sort_values("period", kind="stable")
        if row != self._selected:
            self._every_period.setChecked(False)
        self._selected, self._periods = row, history.index.to_numpy()
        self._name.setText(line.id)
        place = (own_text(audit, "name", row), own_text(audit, "office", row), line.period, cluster_name(line.cluster))
        self._place.setText("  ·  ".join(filter(None, place)))
        self._verdict.setText(
            tr(
                "{verdict}  ·  by the band: {status}",
                verdict=VERDICT_LABELS[line.verdict],
                status=STATUS_LABELS[line.status],
            )
        )
        self._verdict.setStyleSheet(f"color: {colours().of_verdict(line.verdict)}")
        rates = {key: rate_text(line[f"{key}_pct"]) for key in ("recorded", "estimate", "low", "high")}
        self._rates.setText(tr("Recorded: {recorded}\nReasonable: {estimate} ({low} to {high})", **rates))
        outside = tr("This row is unlike anything in training, so its estimate is less sure.")
        show_text(self._outside, outside if line.outside else "")
        show_text(self._cause, tr("Suspected: {cause}", cause=CAUSE_LABELS[line.cause]) if line.cause else "")
        show_text(self._reason, reasons(audit, position).iloc[0])
        self._partner.setText(without_mnemonics(tr("Show its partner, {id}", id=line.partner)))
        self._partner.setVisible(bool(line.partner))
        explanation = explanations(audit, position).iloc[0].replace("; ", "\n")
        self._explanation.setText(explanation or tr("It is close to the typical rate."))
        similar = audit.estimates.rows.similar.iloc[row]
        show_text(self._similar, tr("Similar sound assets: {ids}", ids=similar) if similar else "")
        self._history.show_history(history, row)
        marks, key = self.state.session.marks, (line.id, line.period)
        self._mark.show_value(True if key in marks.faulty else False if key in marks.sound else None)
        self._every_period.setVisible(len(history) > 1)

    def _select_partner(self) -> None:
        """In the same period, where it has a row there."""
        rows = self.findings.audit.rows
        line = rows.iloc[self._selected]
        partner = rows[rows.id == line.partner]
        self.state.select(int((partner.period == line.period).idxmax()))

    def _keys(self, rows: np.ndarray | list[int]) -> list[tuple[str, str]]:
        chosen = self.findings.audit.rows.iloc[rows]
        return list(zip(chosen.id, chosen.period, strict=True))

    def _set_mark(self, faulty: bool | None) -> None:
        rows = self._periods if self._every_period.isChecked() else [self._selected]
        judging.mark(self.state, self._keys(rows), faulty)

    def _spread_mark(self) -> None:
        """The box works whether it is ticked before the mark is chosen or after."""
        if (faulty := self._mark.value) is not None:
            judging.mark(self.state, self._keys(self._periods), None)
            self._set_mark(faulty)
