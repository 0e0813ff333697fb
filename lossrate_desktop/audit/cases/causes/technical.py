"""Real loss in the wires and the iron, from the way in which the asset is run."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import NEVER, Sign, Weight, one_side
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.robust import filled, median

# Where an operating condition and a modest excess go together, this is likelier than theft.
_SHARE = 0.9
# An operating condition can plausibly add up to this share of the sound rate, but not more.
_LARGEST_SHARE = 0.35
# The trade's limits, in percent. The power factor is in hundredths.
_LIMITS = {"overload": 80, "imbalance": 30, "low_power_factor": 85, "light_load": 20}
SIGNS = {
    "overload": Sign(
        Text("Overloaded: the mean load is {figure}% of capacity."), Text("Shift load or add capacity."), 0
    ),
    "imbalance": Sign(Text("The three phases are {figure}% out of balance."), Text("Rebalance the phases."), 0),
    "low_power_factor": Sign(Text("The power factor is only {figure}."), Text("Check the reactive compensation."), 2),
    "light_load": Sign(
        Text("Lightly loaded at {figure}% of capacity, so fixed losses weigh more."),
        Text("See whether idle transformers can be switched out."),
        0,
    ),
}


def weigh(episodes: Episodes) -> Weight:
    dataset, track = episodes.dataset, episodes.track
    imbalance, factor, capacity, load = (
        track.panel.grid(dataset.numbers(name))
        for name in ("imbalance_pct", "power_factor", "capacity_kva", "load_rate_pct")
    )
    if track.settled.has_energy:
        hours = 24 * track.panel.step_days
        load = filled(100 * track.settled.supplied_kwh / np.where(capacity > 0, capacity * hours, np.nan), load)
    conditions = {
        "overload": _beyond(episodes, load, _LIMITS["overload"], 1),
        "imbalance": _beyond(episodes, imbalance, _LIMITS["imbalance"], 1),
        "low_power_factor": _beyond(episodes, 100 * factor, _LIMITS["low_power_factor"], -1) / 100,
        # A district's meter is behind its transformer, so only a feeder pays for idle iron.
        "light_load": _beyond(episodes, load, _LIMITS["light_load"] * (dataset.kind is AssetKind.FEEDER), -1),
    }
    shown = [~np.isnan(figure) for figure in conditions.values()]
    modest = episodes["size_pct"] < _LARGEST_SHARE * episodes["level_pct"]
    log_weight = np.where(modest & np.any(shown, axis=0), one_side(episodes, 1, _SHARE), NEVER)
    return Weight(
        log_weight, np.select(shown, list(conditions), "overload"), np.select(shown, list(conditions.values()))
    )


def _beyond(episodes: Episodes, grid: np.ndarray, limit: float, side: int) -> np.ndarray:
    """The figure during each episode, where it is past the limit then but not in the asset's sound periods."""
    during = episodes.inside(grid)
    usual = filled(episodes.outside(grid), median(grid[:: 1 + len(grid) // 2000], np.nan))
    return np.where((side * (during - limit) > 0) & (side * (during - usual) > 0.1 * limit), during, np.nan)
