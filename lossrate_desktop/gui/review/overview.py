"""The answer: how many rows are wrong, what they cost, and where to go first."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy

from lossrate_desktop.audit.findings import VERDICT_LABELS
from lossrate_desktop.audit.summary import Summary
from lossrate_desktop.gui.review.tab import Tab, rate_text
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.basics import button, column, label, row, show_text
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.gui.widgets.table import TableView, cell_text, plain_table
from lossrate_desktop.reporting.columns import result_columns, result_label
from lossrate_desktop.reporting.table import Style
from lossrate_desktop.support.language import tr

_VISIT_KEYS = [
    *("rank", "id", "name", "excess_kwh", "cause", "recorded_pct", "estimate_pct"),
    *("verdict", "persistence", "office"),
]


class Overview(Tab):
    def __init__(self, state: AppState, findings: Findings, show_verdict: Callable[[str], None]) -> None:
        super().__init__(state, findings)
        self._figures: dict[str, QLabel] = {}
        tiles = [
            (self._tile(key, str(text), colours().of_verdict(key), partial(show_verdict, key)), 2)
            for key, text in VERDICT_LABELS.items()
        ]
        tiles += [
            (self._tile(key, result_label(key), colours().text, partial(show_verdict, "high")), 3)
            for key in ("stake_kwh", "stake_value")
        ]
        self._rates, self._heading = label(kind="muted"), label(kind="heading")
        self._visits = TableView(tr("Visit first"))
        self._visits.picked.connect(lambda line: state.select(int(self.findings.visits.row.iloc[line])))
        self.setLayout(column(row(*tiles, spacing=6), self._rates, self._heading, (self._visits, 1)))

    def _tile(self, key: str, caption: str, colour: str, action: Callable[[], None]) -> QPushButton:
        figure = self._figures[key] = label(kind="title", wrap=False)
        figure.setStyleSheet(f"color: {colour}")
        tile, layout = button("", action, "tile"), column(figure, label(caption, wrap=False), margin=8, spacing=0)
        # A button takes no notice of its layout's size by itself.
        layout.setSizeConstraint(layout.SizeConstraint.SetMinimumSize)
        tile.setLayout(layout)
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        tile.setAccessibleName(caption)
        tile.setToolTip(tr("Show these rows"))
        return tile

    def draw(self) -> None:
        summary, visits = self.findings.summary, self.findings.visits
        for key, figure in self._figures.items():
            value = summary.verdicts[key] if key in summary.verdicts else getattr(summary, key)
            figure.setText(cell_text(value, Style.COUNT) or "—")
        show_text(self._rates, "  ·  ".join(_rates(summary)))
        heading = tr("Assets to visit, most excess energy first ({count:,})", count=len(visits))
        self._heading.setText(heading if len(visits) else tr("No asset needs a visit."))
        lines = visits[_VISIT_KEYS] if visits.periods.max() > 1 else visits[_VISIT_KEYS].drop(columns="persistence")
        self._visits.show_table(plain_table(result_columns(lines), len(lines)))

    def select(self, row: int | None) -> None:
        """Any period of a listed asset selects its line."""
        asset = None if row is None else self.findings.audit.rows.id.iloc[row]
        lines = np.flatnonzero(self.findings.visits.id == asset)
        self._visits.select(int(lines[0]) if len(lines) else None)


def _rates(summary: Summary) -> list[str]:
    parts = {
        tr(
            "Overall loss rate {recorded}, reasonable {reasonable}",
            recorded=rate_text(summary.weighted_pct),
            reasonable=rate_text(summary.reasonable_pct),
        ): summary.weighted_pct,
        tr("{share} of rows are computable", share=rate_text(summary.computable_pct)): summary.computable_pct,
        tr("{share} of those pass the band", share=rate_text(summary.pass_pct)): summary.pass_pct,
        tr("small negatives: {count:,}", count=summary.small_negatives): summary.small_negatives,
    }
    return [text for text, figure in parts.items() if not math.isnan(figure)]
