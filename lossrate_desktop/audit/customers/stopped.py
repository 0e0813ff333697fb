"""A meter at zero, or one that is no longer read, while the excess is up by about its usual use."""

import numpy as np

from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import gains, shortlist
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, shifted

# Nearly every meter that falls to zero is in a home that was left empty.
_STOPPED_CHANCE = 0.015
_UNREAD_CHANCE = 0.2
# A meter counts as stopped below this share of its highest use. A fridge alone draws more.
_NOTHING_SHARE = 0.005
_LEAST_SEEN = 0.15
# The household is sometimes away as well.
_AT_HOME = 0.92
_LEAST_STRAY, _MOST_STRAY = 0.2, 0.7


def stopped(scene: Scene) -> list[Theory]:
    peak_kwh = scene.used_kwh.max(axis=1, keepdims=True)
    # A meter that has never counted anything cannot be told from those of the empty homes.
    has_history = (peak_kwh > np.median(scene.noise_kwh)) & ~scene.exports[:, None]
    silent = (scene.used_kwh <= _NOTHING_SHARE * peak_kwh) & ~scene.filed_elsewhere & has_history
    silent &= ~np.isnan(scene.energy_kwh).all(axis=0)
    accounts, starts = np.nonzero(silent & ~shifted(silent, 1, False))
    stops = np.nonzero(silent & ~shifted(silent, -1, False))[1] + 1
    # Most such runs are trips, through which the excess does not stir.
    running_kwh = np.r_[0, filled(scene.raised_kwh).cumsum()]
    stirs = running_kwh[stops] - running_kwh[starts] > _LEAST_SEEN * scene.usual_kwh[accounts, 0] * (stops - starts)
    runs = np.column_stack([accounts, starts, stops])[stirs & (stops - starts >= scene.shortest)]
    theories = [theory for run in runs if (theory := _fitted(scene, ~silent[run[0]], *run))]
    scores = [
        np.logaddexp(gains(scene.raised_kwh, theory.added_kwh, scene.sd_kwh, 0.4), np.log(0.5)).sum()
        - np.log(1.5) * (theory.stop - theory.start)
        + theory.log_odds
        for theory in theories
    ]
    likely = [theories[line] for line in shortlist(np.array(scores))]
    # The first form holds beside another fault. The second holds when the household has changed its ways.
    return likely + [theory.as_load(_nearest_level(scene, theory)) for theory in likely]


def _nearest_level(scene: Scene, theory: Theory) -> float:
    """The excess's level, as far as the household has shown that much, or that little, on its days at home."""
    used_kwh = scene.used_kwh[theory.account]
    seen_kwh = np.quantile(filled(scene.raised_kwh / scene.load)[theory.start : theory.stop], 0.6)
    return float(np.clip(seen_kwh, *np.quantile(used_kwh[used_kwh > 0], [0.5, 0.85])))


def _fitted(scene: Scene, counting: np.ndarray, account: int, start: int, stop: int) -> Theory | None:
    inside = scene.within(start, stop)
    distance = np.maximum(start - np.arange(scene.periods), np.arange(scene.periods) - stop)
    counted = np.flatnonzero(counting & (scene.used_kwh[account] > 0))
    nearest = counted[np.argsort(distance[counted], kind="stable")[: 4 * scene.reach]]
    if len(nearest) < 2:
        return None
    own_kwh = scene.used_kwh[account, nearest] / scene.common[nearest]
    usual_kwh = np.quantile(own_kwh, 0.6)
    stray = np.clip(SD_PER_MEDIAN * np.median(np.abs(own_kwh / usual_kwh - 1)), _LEAST_STRAY, _MOST_STRAY)
    is_unread = np.isnan(scene.energy_kwh[account, inside]).mean() > 0.5
    if is_unread and stop - start < 2 * scene.reach:
        return None
    kind, chance = (Kind.UNREAD, _UNREAD_CHANCE) if is_unread else (Kind.STOPPED, _STOPPED_CHANCE)
    added_kwh, at_home = usual_kwh * scene.common * inside, np.where(inside, _AT_HOME, 1)
    return Theory(kind, account, start, stop, np.log(chance), added_kwh, stray * added_kwh, at_home, share=1)
