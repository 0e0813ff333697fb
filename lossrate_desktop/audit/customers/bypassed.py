"""A meter that is bypassed on some days: the excess fills the holes in its reading."""

import numpy as np
from scipy.special import ndtr

from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import Steps, best_spans, edge_odds, gains, shortlist
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, line_median

# On a bypassed day the meter counts anything up to this share of the use.
_MOST_COUNTED = 0.7
# The share of the low days that are merely low.
_QUIET_DAYS = 0.05
_LEAST_STRAY, _MOST_STRAY = 0.12, 0.8
_SUREST = 0.95
# The chance that a fault has about the level and the scatter that were fitted.
_FIT_CHANCE = 0.2


def bypassed(scene: Scene, steps: Steps) -> list[Theory]:
    uses = np.flatnonzero(~scene.exports & (scene.usual_kwh[:, 0] > 1.5 * np.median(scene.noise_kwh)))
    added_kwh, _, chance = _holes(scene, uses, np.ones(scene.periods, bool))
    fills = np.exp(gains(scene.raised_kwh, added_kwh, scene.sd_kwh, 0.35).clip(-30, 30))
    starts, stops = edge_odds(scene.periods)
    spans = best_spans(np.log1p(chance * (fills - 1)), starts, stops, scene.shortest)
    theories = []
    for line in shortlist(spans.score + scene.log_chances[uses]):
        account, start, stop = uses[line], spans.start[line], spans.stop[line]
        inside = scene.within(start, stop)
        added, spread, chances = (grid[0] for grid in _holes(scene, uses[[line]], inside))
        odds = scene.log_chances[account] + starts[start] + stops[stop] + np.log(_FIT_CHANCE)
        fall = np.log1p(chances * added / (scene.used_kwh[account] + scene.floor_kwh[account]))[inside].mean()
        odds += steps.odds(-fall, account)[start] + steps.odds(fall, account)[stop]
        chances = np.where(inside, chances, 1)
        theories.append(Theory(Kind.BYPASSED, account, start, stop, odds, added * inside, spread * inside, chances))
    return theories


def _holes(scene: Scene, accounts: np.ndarray, inside: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For accounts by periods: what is missing if that day was bypassed, its spread, and the chance that it was.

    If the theory is right, the reading and the excess together are the true use, so they give its level and scatter.
    """
    used_kwh, floor_kwh = scene.used_kwh[accounts], scene.floor_kwh[accounts]
    whole = np.log((used_kwh + scene.raised_kwh.clip(0) + floor_kwh) / scene.common)[:, inside]
    level = filled(line_median(whole))
    stray = filled(SD_PER_MEDIAN * line_median(np.abs(whole - level)), 1).clip(_LEAST_STRAY, _MOST_STRAY)
    # A household cannot be hiding much more than its meter has ever shown.
    usual_kwh = np.minimum(np.exp(level) * scene.common, 1.5 * used_kwh.max(axis=1, keepdims=True) + floor_kwh)
    counted = (used_kwh + floor_kwh) / usual_kwh
    depth = np.log(counted) / stray
    if_bypassed = ndtr(np.log(_MOST_COUNTED) / stray - depth) / _MOST_COUNTED
    if_not = np.exp(-(depth**2) / 2) / (np.sqrt(2 * np.pi) * stray * counted) + _QUIET_DAYS
    chance = (if_bypassed / (if_bypassed + if_not)).clip(0.01, _SUREST) * ~np.isnan(scene.energy_kwh[accounts])
    added_kwh = np.maximum(usual_kwh - used_kwh, used_kwh * (1 / _MOST_COUNTED - 1))
    return added_kwh, stray * usual_kwh, chance
