"""The base of the plots that have one asset's periods along the bottom."""

import numpy as np
import pandas as pd
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtGui import QColor

from lossrate_desktop.fields.terms import large_unit
from lossrate_desktop.gui.plots.figure import Figure, padded, span_of, translucent
from lossrate_desktop.gui.widgets.colours import colours

_LEAST_PERIOD_SLOTS = 5
_PERIOD_TICKS = 3
_FEW_PERIODS = 30
_NEAR_SHARE = 0.35
# Room at each end for the ring round a point.
_END_SHARE = 0.025


class OverTime(Figure):
    """Each period is one unit wide, so that a single period shows as well as a hundred."""

    def begin(self, periods: pd.Series, shaded: pd.Series | None = None) -> np.ndarray:
        """Clear the plot, lay the periods out, and give their places."""
        count = len(periods)
        self._x = np.arange(count, dtype=float)
        self.point_pixels = 9 if count < _FEW_PERIODS else 5
        self.canvas.erase()
        # Away from the ends, where a label would be cut off.
        ticks = np.unique(((np.arange(_PERIOD_TICKS) + 0.5) * count / _PERIOD_TICKS).astype(int))
        self.name_ticks("bottom", {int(place): periods.iloc[place] for place in ticks})
        spare = max(_LEAST_PERIOD_SLOTS - count, 0) / 4 + _END_SHARE * count
        self.show_range(x=(-0.5 - spare, count - 0.5 + spare))
        if shaded is not None and shaded.any():
            first, last = span_of(self._x[shaded.to_numpy()])
            brush = translucent(colours().high, 0.13)
            shade = pg.LinearRegionItem((first - 0.5, last + 0.5), brush=brush, pen=pg.mkPen(None), movable=False)
            shade.setZValue(-10)
            self.canvas.plotItem.addItem(shade, ignoreBounds=True)
        return self._x

    def add_steps(self, values: np.ndarray, colour: str) -> None:
        self.add_line(np.column_stack([self._x - 0.5, self._x + 0.5]).ravel(), values.repeat(2), colour)

    def add_bars(self, low: np.ndarray, high: np.ndarray, colour: QColor) -> None:
        if (known := np.isfinite(low + high)).any():
            look = {"width": 1, "brush": colour, "pen": pg.mkPen(None)}
            self.canvas.plotItem.addItem(pg.BarGraphItem(x=self._x[known], y0=low[known], y1=high[known], **look))

    def suit(self, *series: ArrayLike) -> tuple[float, float]:
        """Fit the side axis to these values, and give their span."""
        span = span_of(np.concatenate([np.asarray(values, float).ravel() for values in series]))
        self.show_range(y=padded(span, 0.08))
        return span

    def suit_rates(self, lines: pd.DataFrame, *series: ArrayLike) -> tuple[float, float]:
        """Fit the series, the settled rates, and the recorded rates that are near those.

        A late reading can give a rate of -100% for a day, which must not flatten the rest.
        """
        tail_pct = 0 if len(lines) < _FEW_PERIODS else 2
        usual = span_of(lines.settled_pct.to_numpy(float), tail_pct) if lines.settled_pct.notna().any() else ()
        near = lines.recorded_pct.between(*padded(self.suit(usual, *series), _NEAR_SHARE))
        return self.suit(usual, lines.recorded_pct[near], *series)

    def in_axis_unit(self, *energies_kwh: pd.Series) -> list[np.ndarray]:
        """Name the side axis with the unit that suits these energies, and give them in it."""
        largest_kwh = max(energy.abs().fillna(0).max() for energy in energies_kwh)
        unit = large_unit() if largest_kwh >= large_unit() else 1
        self.name_axis("left", "kWh" if unit == 1 else "万kWh")
        return [energy.to_numpy(float) / unit for energy in energies_kwh]
