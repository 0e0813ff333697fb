"""A case's evidence. Each plot takes the case's timeline."""

import numpy as np
import pandas as pd
from PySide6.QtGui import QColor

from lossrate_desktop.gui.plots.figure import translucent
from lossrate_desktop.gui.plots.over_time import OverTime
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.support.language import tr

_SAME_POINTS = 0.05


def _shade_entry() -> tuple[str, str, str]:
    return tr("This case"), translucent(colours().high, 0.3).name(QColor.NameFormat.HexArgb), "■"


class RateAgainstLevel(OverTime):
    def __init__(self) -> None:
        super().__init__(tr("Recorded rate and sound level"), y_label=tr("Loss rate (%)"))

    def show_case(self, timeline: pd.DataFrame, passing: bool) -> None:
        """In a `passing` case the swings are the evidence, so the axis takes them in."""
        theme, lone = colours(), len(timeline) == 1
        x = self.begin(timeline.period, None if lone else timeline.in_case)
        recorded, settled, sound, low, high = (
            timeline[f"{key}_pct"].to_numpy(float) for key in ("recorded", "settled", "sound", "low", "high")
        )
        legend = [(tr("Recorded"), theme.accent, "●"), (tr("Sound level"), theme.normal, "━")]
        if lone:
            self.add_bars(low, high, translucent(theme.muted, 0.3))
            view = self.suit(recorded, low, high)
            legend.append((tr("Reasonable range"), theme.border, "■"))
        else:
            inside = timeline[timeline.in_case]
            view = self.suit_rates(timeline, sound, inside.recorded_pct if passing else inside.settled_pct.median())
            self.add_line(x, settled.clip(*view), theme.muted, width=1)
            if (np.abs(settled - recorded) > _SAME_POINTS).any():
                legend.append((tr("Late energy put back"), theme.muted, "─"))
            legend.append(_shade_entry())
        self.add_steps(sound, theme.normal)
        rows, colour, shown = timeline.row.to_numpy(), translucent(theme.accent, 1), recorded.clip(*view)
        beyond = {"o": shown == recorded, "t1": shown < recorded, "t": shown > recorded}
        for symbol, these in beyond.items():
            size = self.point_pixels + 2 * (symbol != "o")
            self.canvas.add_points(x[these], shown[these], rows[these], colour, symbol=symbol, size=size)
        if (beyond["t1"] | beyond["t"]).any():
            legend.append((tr("Off the scale"), theme.accent, "▲"))
        self.show_legend(legend)


class Energies(OverTime):
    """Lines of energy, each under its name."""

    def show_lines(self, timeline: pd.DataFrame, lines: list[tuple[str, pd.Series]]) -> None:
        x, theme = self.begin(timeline.period, timeline.in_case), colours()
        energies = self.in_axis_unit(*(energy for _, energy in lines))
        self.add_guide(0)
        for index, energy in enumerate(energies):
            self.add_line(x, energy, theme.of_series(index))
        self.suit(*energies)
        self.show_legend(
            [*((name, theme.of_series(index), "━") for index, (name, _) in enumerate(lines)), _shade_entry()]
        )


class CustomerOverExcess(OverTime):
    def __init__(self, member: str) -> None:
        super().__init__(tr("Suspected {member} and the excess", member=member))

    def show_customer(self, timeline: pd.DataFrame, name: str) -> None:
        """This one takes the customer's own timeline."""
        x, theme = self.begin(timeline.period, timeline.in_fault), colours()
        customer, excess = self.in_axis_unit(timeline.customer_kwh, timeline.excess_kwh)
        self.add_bars(np.zeros(len(x)), excess, translucent(theme.of_series(1), 0.75))
        self.add_line(x, customer, theme.of_series(0))
        self.suit(0, customer, excess)
        self.show_legend(
            [(name, theme.of_series(0), "━"), (tr("Excess energy"), theme.of_series(1), "■"), _shade_entry()]
        )
