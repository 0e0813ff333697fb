"""The drawing area of a plot, whose points stand for rows."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QToolTip

from lossrate_desktop.gui.widgets.basics import tooltip
from lossrate_desktop.gui.widgets.colours import colours

_REACH_PIXELS = 8
_RING_PIXELS = 15


class _Axis(pg.AxisItem):
    def paint(self, painter: QPainter, *_: object) -> None:
        """pyqtgraph replays a recording, which drifts from the data on a screen with another scale. This draws."""
        if specs := self.generateDrawSpecs(painter):
            self.drawPicture(painter, *specs)

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        """Never 1e+06."""
        decimals = max(int(np.ceil(-np.log10(spacing * scale))), 0)
        return [f"{value * scale:z,.{decimals}f}" for value in values]


class Canvas(pg.PlotWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        theme = colours()
        axes = {side: _Axis(side, pen=theme.muted, textPen=theme.text, maxTickLength=4) for side in ("left", "bottom")}
        super().__init__(background=theme.panel, axisItems=axes, enableMenu=False)
        for axis in axes.values():
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=0, hideOverlappingLabels=False)
            axis.setTickDensity(1.3)
        self.plotItem.setContentsMargins(0, 8, 14, 0)
        self.plotItem.setMouseEnabled(False, False)
        self.plotItem.hideButtons()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        # What hovering over a row's point says.
        self.name_row: Callable[[int], str] = str
        self._ring = pg.ScatterPlotItem(size=_RING_PIXELS, pen=pg.mkPen(theme.text, width=2), brush=None)
        self._ring.setZValue(10)
        self.erase()

    def sizeHint(self) -> QSize:
        """It takes whatever room is spare, and asks for no more."""
        return self.minimumSize()

    def erase(self) -> None:
        self.plotItem.clear()
        self._points, self._rows = np.empty((0, 2)), np.empty(0, int)
        self._ring.setData([], [])
        self.plotItem.addItem(self._ring, ignoreBounds=True)

    def add_points(self, x: np.ndarray, y: np.ndarray, rows: np.ndarray, colour: QColor, **look: Any) -> None:
        """`rows` are the positions that hovering and clicking give back."""
        drawn = np.isfinite(x) & np.isfinite(y)
        self.plotItem.addItem(pg.ScatterPlotItem(x[drawn], y[drawn], pen=None, brush=colour, **look))
        self._points = np.vstack([self._points, np.column_stack([x[drawn], y[drawn]])])
        self._rows = np.concatenate([self._rows, rows[drawn]])

    def ring(self, points: np.ndarray) -> None:
        self._ring.setData(pos=points[np.isfinite(points).all(axis=1)])

    def points_of(self, row: int | None) -> np.ndarray:
        return self._points[self._rows == row]

    def row_at(self, place: QPointF) -> int | None:
        """The row whose point is nearest a place in the widget, if one is within reach."""
        view = self.plotItem.vb
        spot = view.mapSceneToView(self.mapToScene(place.toPoint()))
        pixels = np.hypot(*((self._points - (spot.x(), spot.y())) / view.viewPixelSize()).T)
        return int(self._rows[pixels.argmin()]) if pixels.min(initial=np.inf) <= _REACH_PIXELS else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        row = self.row_at(event.position())
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor if row is None else Qt.CursorShape.PointingHandCursor)
        QToolTip.showText(event.globalPosition().toPoint(), "" if row is None else tooltip(self.name_row(row)), self)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and (row := self.row_at(event.position())) is not None:
            self.picked.emit(row)
