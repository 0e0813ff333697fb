"""A plot with its title, legend and units, which can be saved as a picture."""

import html
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QFrame

from lossrate_desktop.gui.plots.canvas import Canvas
from lossrate_desktop.gui.state import places
from lossrate_desktop.gui.widgets.basics import button, column, label, row, show_text
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.gui.widgets.dialogs import Dialogs
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import tr

# A legend's entries: the name, the colour and the character that stands for the mark.
Legend = Iterable[tuple[str, str, str]]
_PICTURE_SCALE = 2
_TICK_PIXELS = 330
_BAR_ROOM = 0.75
_LEAST_BAR_SLOTS = 4


def span_of(values: np.ndarray, tail_pct: float = 0) -> tuple[float, float]:
    finite = values[np.isfinite(values)]
    low, high = np.percentile(finite, [tail_pct, 100 - tail_pct]) if len(finite) else (0, 1)
    return float(low), float(high)


def padded(span: tuple[float, float], share: float = 0.06) -> tuple[float, float]:
    margin = share * (span[1] - span[0]) or 1
    return span[0] - margin, span[1] + margin


def translucent(colour: str, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def _unbroken(name: str) -> str:
    """A line may otherwise break at any space, and between any two Chinese characters."""
    return re.sub(r"(?<=[^ -~])(?=.)", "\N{WORD JOINER}", name).replace(" ", "\N{NO-BREAK SPACE}")


class Figure(QFrame):
    def __init__(self, title: str, x_label: str = "", y_label: str = "", note: str = "") -> None:
        super().__init__()
        self.setProperty("kind", "card")
        self.setAccessibleName(title)
        self.canvas = Canvas()
        self.canvas.setMinimumSize(180, 130)
        self._legend, self._note = label(), label(kind="muted")
        self._legend.setTextFormat(Qt.TextFormat.RichText)
        self._save = button(tr("Save picture"), self._choose_picture, "link")
        heading = row((label(title, "heading"), 1), self._save)
        self.setLayout(column(heading, self._legend, (self.canvas, 1), self._note, margin=8, spacing=2))
        for side, text in (("bottom", x_label), ("left", y_label)):
            if text:
                self.name_axis(side, text)
        self.show_note(note)
        self.show_legend([])

    def name_axis(self, side: str, text: str) -> None:
        self.canvas.plotItem.setLabel(side, html.escape(text), color=colours().text)

    def show_note(self, note: str) -> None:
        show_text(self._note, note)

    def show_legend(self, legend: Legend) -> None:
        entry = '<font color="{}">{}</font>&nbsp;{}&nbsp;&nbsp;'
        entries = (entry.format(colour, mark, html.escape(_unbroken(name))) for name, colour, mark in legend)
        show_text(self._legend, " ".join(entries))

    def name_ticks(self, side: str, names: Mapping[int, str]) -> None:
        metrics = self.fontMetrics()
        ticks = [
            (place, metrics.elidedText(name, Qt.TextElideMode.ElideRight, _TICK_PIXELS))
            for place, name in names.items()
        ]
        axis = self.canvas.plotItem.getAxis(side)
        axis.setTicks([ticks])
        if side == "left":
            # The axis leaves out any name that is wider than itself.
            axis.setWidth(max((metrics.horizontalAdvance(name) for _, name in ticks), default=0) + 16)
        else:
            lines = max((name.count("\n") + 1 for _, name in ticks), default=1) + bool(axis.labelText)
            axis.setHeight(lines * metrics.lineSpacing() + 12)

    def show_range(self, x: tuple[float, float] | None = None, y: tuple[float, float] | None = None) -> None:
        self.canvas.plotItem.vb.setRange(xRange=x, yRange=y, padding=0)

    def add_line(
        self, x: Sequence | np.ndarray, y: Sequence | np.ndarray, colour: str, symbol: str | None = None, width: int = 2
    ) -> None:
        look = {"symbol": symbol, "symbolBrush": colour, "symbolPen": None, "symbolSize": 9} if symbol else {}
        x, y = np.asarray(x, float), np.asarray(y, float)
        self.canvas.plotItem.plot(x, y, pen=pg.mkPen(colour, width=width), connect="finite", antialias=True, **look)

    def add_guide(self, angle_degrees: float) -> None:
        """A dashed line through the origin."""
        pen = pg.mkPen(colours().muted, style=Qt.PenStyle.DashLine)
        self.canvas.plotItem.addItem(pg.InfiniteLine((0, 0), angle_degrees, pen), ignoreBounds=True)

    def list_down_the_side(self, names: Sequence[str]) -> None:
        """One line of the plot for each name, from the top."""
        self.name_ticks("left", dict(enumerate(names)))
        self.canvas.plotItem.invertY()
        spare = max(_LEAST_BAR_SLOTS - len(names), 0) / 2
        self.show_range(y=(-0.6 - spare, len(names) - 0.4 + spare))
        self.canvas.setMinimumHeight(len(names) * self.fontMetrics().height() + 60)

    def show_bars(self, names: Sequence[str], series: Mapping[str, Iterable[float]], stacked: bool = False) -> None:
        """Horizontal bars: a group for each name, and a colour for each series."""
        self.canvas.erase()
        self.list_down_the_side(names)
        height = _BAR_ROOM if stacked else _BAR_ROOM / len(series)
        start = np.zeros(len(names))
        for index, values in enumerate(series.values()):
            end = start + np.nan_to_num(np.fromiter(values, float))
            y = np.arange(len(names)) + (0 if stacked else (index + 0.5) * height - _BAR_ROOM / 2)
            bars = pg.BarGraphItem(
                x0=start, x1=end, y=y, height=height, brush=colours().of_series(index), pen=pg.mkPen(None)
            )
            self.canvas.plotItem.addItem(bars)
            start = end if stacked else start
        self.show_legend((name, colours().of_series(index), "■") for index, name in enumerate(series) if name)

    def save_picture(self, path: Path) -> None:
        image = QImage(self.size() * _PICTURE_SCALE, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(_PICTURE_SCALE)
        image.fill(QColor(colours().panel))
        text = self._save.text()
        self._save.setText("")
        self.render(image, QPoint())
        self._save.setText(text)
        png = QBuffer()
        image.save(png, "PNG")  # type: ignore[call-overload]
        with atomic_output(path) as scratch:
            scratch.write_bytes(png.data().data())

    def _choose_picture(self) -> None:
        suggested = places.unused_path(places.documents_folder() / f"{self.accessibleName()}.png")
        if path := Dialogs(self).choose_output(suggested):
            try:
                self.save_picture(path)
            except UserError as error:
                Dialogs(self).tell(str(error))


def draws_curves() -> bool:
    """Some pairs of Qt and pyqtgraph versions raise no error, and draw no curve."""
    figure, colour = Figure(""), colours().high
    figure.add_line([0, 1, 2], [0, 1, 0], colour)
    image = figure.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    return QColor(colour).rgb() in np.frombuffer(image.constBits(), np.uint32)
