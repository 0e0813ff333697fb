"""Box plots of each model's errors, cluster by cluster."""

import textwrap
from collections.abc import Callable

import numpy as np
import pandas as pd
import pyqtgraph as pg

from lossrate_desktop.gui.plots.figure import Figure, translucent
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.support.language import tr

# The boxes count every row; only this many points are drawn over them.
_MOST_POINTS = 2500
_WHISKER_PCT = 2.5
_AXIS_MARGIN = 1.8
_GROUP_WIDTH = 0.84
_TICK_CHARACTERS = 11


def cluster_name(cluster: object) -> str:
    return tr("Cluster {number}", number=cluster)


def cluster_options(clusters: np.ndarray) -> dict[int | None, str]:
    return {None: tr("All clusters"), **{int(each): cluster_name(each) for each in np.sort(pd.unique(clusters))}}


def some_of(rows: np.ndarray, most: int) -> np.ndarray:
    """The same sample every time."""
    return rows if len(rows) <= most else np.random.default_rng(0).choice(rows, most, replace=False)


class ErrorBoxes(Figure):
    def __init__(self, name_model: Callable[[str], str]) -> None:
        super().__init__(
            tr("Errors by cluster"),
            y_label=tr("Reasonable − recorded (points)"),
            note=tr("Sound rows only. A box holds half of them and its whiskers 95%; the points are a sample."),
        )
        self._name_model = name_model

    def show_errors(self, errors_pct: pd.DataFrame, clusters: np.ndarray) -> None:
        """`errors_pct` has a column for each model, and the rows' positions as its index."""
        self.canvas.erase()
        self.add_guide(0)
        models, values = np.arange(errors_pct.shape[1]), errors_pct.to_numpy(dtype=float)
        groups = {cluster: np.flatnonzero(clusters == cluster) for cluster in np.unique(clusters)}
        levels = [_WHISKER_PCT, 25, 50, 75, 100 - _WHISKER_PCT]
        boxes = {cluster: np.nanpercentile(values[rows], levels, axis=0) for cluster, rows in groups.items()}
        # The axis suits the typical model of the widest cluster, so that one wild model does not flatten the rest.
        reaches_pct = [np.nanmedian(np.abs(box).max(axis=0)) for box in boxes.values()]
        reach_pct = _AXIS_MARGIN * max(reaches_pct, default=0) or 1
        width = _GROUP_WIDTH / max(len(groups), 1)
        for place, (cluster, rows) in enumerate(groups.items()):
            colour, x = colours().of_series(cluster - 1), models + (place + 0.5) * width - _GROUP_WIDTH / 2
            drawn = some_of(rows, _MOST_POINTS // (len(groups) * len(models)) + 1)
            jitter = np.random.default_rng(0).uniform(-0.35, 0.35, (len(drawn), 1)) * width
            positions = errors_pct.index.to_numpy()[drawn].repeat(len(models))
            self.canvas.add_points(
                (x + jitter).ravel(), values[drawn].ravel(), positions, translucent(colour, 0.55), size=4
            )
            self._add_boxes(x, 0.8 * width, boxes[cluster], colour)
        names = (
            textwrap.fill(self._name_model(model), _TICK_CHARACTERS, break_long_words=False) for model in errors_pct
        )
        self.name_ticks("bottom", dict(enumerate(names)))
        self.show_range((-0.55, len(models) - 0.45), (-reach_pct, reach_pct))
        self.show_legend((cluster_name(cluster), colours().of_series(cluster - 1), "■") for cluster in groups)

    def _add_boxes(self, x: np.ndarray, width: float, levels: np.ndarray, colour: str) -> None:
        lowest, lower, median, upper, highest = np.nan_to_num(levels)
        pen, plot = pg.mkPen(colours().text), self.canvas.plotItem
        plot.addItem(pg.BarGraphItem(x=x, width=width, y0=lower, y1=upper, brush=translucent(colour, 0.45), pen=pen))
        strokes_x = np.column_stack([x, x, x, x, x - width / 2, x + width / 2]).ravel()
        strokes_y = np.column_stack([lowest, lower, upper, highest, median, median]).ravel()
        plot.addItem(pg.PlotCurveItem(strokes_x, strokes_y, connect="pairs", pen=pen))
