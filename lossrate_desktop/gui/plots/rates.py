"""Plots of recorded rates against their estimates."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import VERDICT_LABELS
from lossrate_desktop.gui.plots.errors import some_of
from lossrate_desktop.gui.plots.figure import Figure, Legend, padded, span_of, translucent
from lossrate_desktop.gui.plots.over_time import OverTime
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.support.language import tr

# pyqtgraph's symbol and the legend's character, so that colour is never the only cue.
_MARKS = {"normal": ("o", "●"), "high": ("t1", "▲"), "low": ("t", "▼")}
# A sample keeps the verdicts in proportion, but never thins a rare one below the least.
_MOST_POINTS, _LEAST_POINTS = 4000, 300


def _verdict_legend(verdicts: list[str]) -> Legend:
    return [(str(VERDICT_LABELS[key]), colours().of_verdict(key), _MARKS[key][1]) for key in verdicts]


class EstimatedAgainstRecorded(Figure):
    def __init__(self) -> None:
        super().__init__(
            tr("Recorded against reasonable rate"),
            result_label("estimate_pct"),
            result_label("recorded_pct"),
            tr("Rates beyond an axis are drawn at its edge. A large table is sampled."),
        )
        self._points = np.empty((0, 2))

    def show_rates(self, estimate_pct: np.ndarray, recorded_pct: np.ndarray, verdicts: pd.Series | None = None) -> None:
        self.canvas.erase()
        self.add_guide(45)
        groups = {"normal": np.arange(len(estimate_pct))}
        if verdicts is not None:
            groups = {key: np.flatnonzero(verdicts == key) for key in _MARKS}
            self.show_legend(_verdict_legend(list(_MARKS)))
        # A wrong CT ratio gives rates like -94%, which would squash everything else into a line.
        x_span, rates = span_of(estimate_pct, 0.2), span_of(np.append(recorded_pct, estimate_pct))
        reach = padded(span_of(np.append(recorded_pct[groups["normal"]], estimate_pct), 0.2), 1)
        y_span = max(reach[0], rates[0]), min(reach[1], rates[1])
        self._points = np.column_stack([estimate_pct.clip(*x_span), recorded_pct.clip(*y_span)])
        for key, rows in groups.items():
            drawn = some_of(rows, max(_MOST_POINTS * len(rows) // len(estimate_pct), _LEAST_POINTS))
            colour = translucent(colours().of_verdict(key), 0.7)
            x, y = self._points[drawn].T
            self.canvas.add_points(x, y, drawn, colour, symbol=_MARKS[key][0], size=6 if key == "normal" else 9)
        self.show_range(padded(x_span, 0.03), padded(y_span, 0.03))

    def select(self, row: int | None) -> None:
        """Ring the row, even if the sample left it out."""
        self.canvas.ring(self._points[[] if row is None else [row]])


class History(OverTime):
    def __init__(self) -> None:
        super().__init__(tr("History"), y_label=tr("Loss rate (%)"))

    def show_history(self, rows: pd.DataFrame, selected: int) -> None:
        """`rows` are one asset's lines of the audit, in order of time."""
        theme, x = colours(), self.begin(rows.period)
        low, high, estimate, recorded = rows[["low_pct", "high_pct", "estimate_pct", "recorded_pct"]].to_numpy(float).T
        self.add_bars(low, high, translucent(theme.muted, 0.3))
        self.add_steps(estimate, theme.muted)
        view = self.suit_rates(rows, estimate, rows.loc[[selected], ["recorded_pct", "low_pct", "high_pct"]])
        shown = [key for key in _MARKS if (rows.verdict == key).any()]
        for key in shown:
            these, colour = (rows.verdict == key).to_numpy(), translucent(theme.of_verdict(key), 1)
            look = {"symbol": _MARKS[key][0], "size": self.point_pixels}
            self.canvas.add_points(x[these], recorded[these].clip(*view), rows.index.to_numpy()[these], colour, **look)
        self.canvas.ring(self.canvas.points_of(selected))
        self.show_legend([(tr("Reasonable range"), theme.border, "■"), *_verdict_legend(shown)])
