"""A meter at zero, or one that is no longer read, while the excess is up by about its usual use."""

import numpy as np

from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import gains, shortlist
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, log_student, shifted

# Nearly every meter that falls to zero is in a home that was left empty.
_STOPPED_CHANCE = 0.015
_UNREAD_CHANCE = 0.2
# A meter counts as stopped below this share of its highest use. A fridge alone draws more.
_NOTHING_SHARE = 0.005
# The household is sometimes away as well.
_AT_HOME = 0.92
# How far a household's level moves from one month to another, as a logarithm.
_LEVEL_SD = 0.3
_LEAST_STRAY, _MOST_STRAY = 0.15, 0.7


def stopped(scene: Scene) -> list[Theory]:
    peak_kwh = scene.used_kwh.max(axis=1, keepdims=True)
    # A meter that has never counted anything cannot be told from those of the empty homes.
    has_history = (peak_kwh > np.median(scene.noise_kwh)) & ~scene.exports[:, None]
    silent = (scene.used_kwh <= _NOTHING_SHARE * peak_kwh) & ~scene.filed_elsewhere & has_history
    silent &= ~np.isnan(scene.energy_kwh).all(axis=0)
    accounts, starts = np.nonzero(silent & ~shifted(silent, 1, False))
    stops = np.nonzero(silent & ~shifted(silent, -1, False))[1] + 1
    runs = [run for run in zip(accounts, starts, stops, strict=True) if run[2] - run[1] >= scene.shortest]
    theories = [theory for run in runs for theory in _fitted(scene, ~silent[run[0]], *run)]
    scores = [
        gains(scene.raised_kwh, theory.added_kwh, scene.sd_kwh, 0.4).sum() + theory.log_odds for theory in theories
    ]
    return [theories[line] for line in shortlist(np.array(scores))]


def _fitted(scene: Scene, counting: np.ndarray, account: int, start: int, stop: int) -> list[Theory]:
    """One theory at the customer's own level, and one at the excess's."""
    inside = scene.within(start, stop)
    distance = np.maximum(start - np.arange(scene.periods), np.arange(scene.periods) - stop)
    counted = np.flatnonzero(counting & (scene.used_kwh[account] > 0))
    nearest = counted[np.argsort(distance[counted], kind="stable")[: 4 * scene.reach]]
    if len(nearest) < 2:
        return []
    own_kwh = scene.used_kwh[account, nearest] / scene.common[nearest]
    usual_kwh = np.quantile(own_kwh, 0.6)
    stray = np.clip(SD_PER_MEDIAN * np.median(np.abs(own_kwh / usual_kwh - 1)), _LEAST_STRAY, _MOST_STRAY)
    seen_kwh = np.quantile(filled(scene.raised_kwh / scene.common, usual_kwh)[inside], 0.55)
    is_unread = np.isnan(scene.energy_kwh[account, inside]).mean() > 0.5
    kind, chance = (Kind.UNREAD, _UNREAD_CHANCE) if is_unread else (Kind.STOPPED, _STOPPED_CHANCE)
    theories = []
    for level_kwh in (usual_kwh, seen_kwh)[: 1 + int(seen_kwh > 0)]:
        suits = log_student(np.log(level_kwh / usual_kwh), _LEVEL_SD) - log_student(np.zeros(()), _LEVEL_SD)
        added_kwh = level_kwh * scene.common * inside
        at_home = np.where(inside, _AT_HOME, 1)
        span = (account, start, stop, np.log(chance / 2) + suits)
        theories.append(Theory(kind, *span, added_kwh, stray * added_kwh, at_home, share=1))
    return theories
