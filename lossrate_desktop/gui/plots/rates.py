"""Plots of recorded rates against their estimates."""

import numpy as np
import pandas as pd
import pyqtgraph as pg

from lossrate_desktop.audit.findings import VERDICT_LABELS
from lossrate_desktop.gui.plots.errors import some_of
from lossrate_desktop.gui.plots.figure import Figure, Legend, translucent
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.support.language import tr

# pyqtgraph's symbol and the legend's character, so that colour is never the only cue.
_MARKS = {"normal": ("o", "●"), "high": ("t1", "▲"), "low": ("t", "▼")}
# A sample keeps the verdicts in proportion, but never thins a rare one below the least.
_MOST_POINTS, _LEAST_POINTS = 4000, 300
_LEAST_PERIOD_SLOTS = 5
_PERIOD_TICKS = 3


def _verdict_legend(verdicts: list[str]) -> Legend:
    return [(str(VERDICT_LABELS[key]), colours().of_verdict(key), _MARKS[key][1]) for key in verdicts]


def _span(values: np.ndarray, tail_pct: float = 0) -> tuple[float, float]:
    finite = values[np.isfinite(values)]
    low, high = np.percentile(finite, [tail_pct, 100 - tail_pct]) if len(finite) else (0, 1)
    return float(low), float(high)


def _padded(span: tuple[float, float], share: float = 0.06) -> tuple[float, float]:
    margin = share * (span[1] - span[0]) or 1
    return span[0] - margin, span[1] + margin


class EstimatedAgainstRecorded(Figure):
    def __init__(self) -> None:
        super().__init__(
            tr("Estimated against recorded"),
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
        x_span, rates = _span(estimate_pct, 0.2), _span(np.append(recorded_pct, estimate_pct))
        reach = _padded(_span(np.append(recorded_pct[groups["normal"]], estimate_pct), 0.2), 1)
        y_span = max(reach[0], rates[0]), min(reach[1], rates[1])
        self._points = np.column_stack([estimate_pct.clip(*x_span), recorded_pct.clip(*y_span)])
        for key, rows in groups.items():
            drawn = some_of(rows, max(_MOST_POINTS * len(rows) // len(estimate_pct), _LEAST_POINTS))
            colour = translucent(colours().of_verdict(key), 0.7)
            x, y = self._points[drawn].T
            self.canvas.add_points(x, y, drawn, colour, symbol=_MARKS[key][0], size=6 if key == "normal" else 9)
        self.show_range(_padded(x_span, 0.03), _padded(y_span, 0.03))

    def select(self, row: int | None) -> None:
        """Ring the row, even if the sample left it out."""
        self.canvas.ring(self._points[[] if row is None else [row]])


class History(Figure):
    def __init__(self) -> None:
        super().__init__(tr("History"), y_label=tr("Loss rate (%)"))

    def show_history(self, rows: pd.DataFrame, selected: int) -> None:
        """`rows` are one asset's lines of the audit, in order of time."""
        theme, x = colours(), np.arange(len(rows), dtype=float)
        low, high, estimate, recorded = rows[["low_pct", "high_pct", "estimate_pct", "recorded_pct"]].to_numpy(float).T
        self.canvas.erase()
        # Each period is a step one unit wide, so that a single period shows as well as a hundred.
        edges, known = np.column_stack([x - 0.5, x + 0.5]).ravel(), np.isfinite(low + high)
        if known.any():
            brush = translucent(theme.muted, 0.3)
            band = pg.BarGraphItem(x=x[known], width=1, y0=low[known], y1=high[known], brush=brush, pen=pg.mkPen(None))
            self.canvas.plotItem.addItem(band)
            self.add_line(edges, estimate.repeat(2), theme.muted)
        shown = [key for key in _MARKS if (rows.verdict == key).any()]
        for key in shown:
            these, colour = (rows.verdict == key).to_numpy(), translucent(theme.of_verdict(key), 1)
            look = {"symbol": _MARKS[key][0], "size": 10 if len(rows) < 30 else 6}
            self.canvas.add_points(x[these], recorded[these], rows.index.to_numpy()[these], colour, **look)
        self.canvas.ring(self.canvas.points_of(selected))
        # Away from the ends, where a label would be cut off.
        ticks = np.unique(((np.arange(_PERIOD_TICKS) + 0.5) * len(rows) / _PERIOD_TICKS).astype(int))
        self.name_ticks("bottom", {int(place): rows.period.iloc[place] for place in ticks})
        spare = max(_LEAST_PERIOD_SLOTS - len(rows), 0) / 4
        y_span = _padded(_span(np.concatenate([low, high, recorded])), 0.12)
        self.show_range((-0.5 - spare, len(rows) - 0.5 + spare), y_span)
        self.show_legend(
            [(tr("Estimate"), theme.muted, "—"), (tr("Range"), theme.border, "■"), *_verdict_legend(shown)]
        )
