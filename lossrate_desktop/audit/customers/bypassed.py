"""A meter that is bypassed on some days: the excess fills the holes in its reading."""

import numpy as np

from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import Steps, best_spans, edge_odds, gains, shortlist
from lossrate_desktop.tracking.robust import (
    SD_PER_MEDIAN,
    filled,
    line_median,
    line_quantiles,
    log_student,
    probability,
)

# On a bypassed day the meter counts anything up to this share of the use.
_MOST_COUNTED = 0.7
# The share of the low days that are merely low.
_QUIET_DAYS = 0.05
_LEAST_STRAY, _MOST_STRAY = 0.12, 0.8
_NORMAL_AS_LOGISTIC = 1.7
_SUREST = 0.95
_MOST_DAYS = 0.85
# How far the true use may be from that of the good days, as a logarithm.
_LEVEL_SD = 0.25
# The chance that a fault has about the level and the scatter that were fitted.
_FIT_CHANCE = 0.2


def bypassed(scene: Scene, steps: Steps) -> list[Theory]:
    uses = np.flatnonzero(~scene.exports & (scene.usual_kwh[:, 0] > 1.5 * np.median(scene.noise_kwh)))
    added_kwh, _, chance = _holes(scene, uses, *_by_adding_back(scene, uses, slice(None)))
    fills = np.exp(gains(scene.raised_kwh, added_kwh, scene.sd_kwh, 0.35).clip(-30, 30))
    starts, stops = edge_odds(scene.periods)
    spans = best_spans(np.log1p(chance * (fills - 1)), starts, stops, scene.shortest)
    best = shortlist(spans.score + scene.log_chances[uses])
    candidates = {(int(uses[line]), spans.start[line], spans.stop[line]) for line in best}
    if scene.in_case.any():
        # Days on which the meter is honest say nothing of when the fault ended, so the search may overshoot.
        candidates |= {(int(uses[line]), *scene.case_span) for line in best[:2]}
    theories = []
    for account, start, stop in sorted(candidates):
        inside, alone = scene.within(start, stop), np.array([account])
        odds = scene.log_chances[account] + starts[start] + stops[stop] + np.log(_FIT_CHANCE)
        own = _by_good_days(scene, alone, slice(start, stop))
        for level, stray in (own, _by_adding_back(scene, alone, slice(start, stop))):
            added, spread, chances = (grid[0] * inside for grid in _holes(scene, alone, level, stray))
            # A meter that is low on every day is not bypassed at times, but under-registering or stopped.
            if chances[inside].mean() > _MOST_DAYS:
                continue
            fall = np.log1p(chances * added / (scene.used_kwh[account] + scene.floor_kwh[account]))[inside].mean()
            suits = float(steps.odds_of_span(np.expm1(fall), account, start, stop))
            suits += log_student(level - own[0], _LEVEL_SD).item() - log_student(np.zeros(()), _LEVEL_SD)
            theories.append(Theory(Kind.BYPASSED, account, start, stop, odds + suits, added, spread, chances + ~inside))
    return theories


def _by_adding_back(scene: Scene, accounts: np.ndarray, span: slice) -> tuple[np.ndarray, np.ndarray]:
    """The logarithm of the true use, and its scatter. For a lone thief, that is the reading and the excess together."""
    whole_kwh = scene.used_kwh[accounts] + scene.raised_kwh.clip(0) + scene.floor_kwh[accounts]
    whole = np.log(whole_kwh / scene.common)[:, span]
    level = filled(line_median(whole))
    stray = filled(SD_PER_MEDIAN * line_median(np.abs(whole - level)), 1).clip(_LEAST_STRAY, _MOST_STRAY)
    # A household cannot be hiding much more than its meter has ever shown.
    return np.minimum(level, np.log(2 * scene.usual_kwh[accounts] + scene.floor_kwh[accounts])), stray


def _by_good_days(scene: Scene, accounts: np.ndarray, span: slice) -> tuple[np.ndarray, np.ndarray]:
    """The same from the readings alone, of which the upper half are honest."""
    own = np.log((scene.used_kwh[accounts] + scene.floor_kwh[accounts]) / scene.common)[:, span]
    level, high = np.hsplit(line_quantiles(own, [0.75, 0.92]), 2)
    return level, (high - level).clip(1.5 * _LEAST_STRAY, _MOST_STRAY)


def _holes(scene: Scene, accounts: np.ndarray, level: np.ndarray, stray: np.ndarray) -> tuple[np.ndarray, ...]:
    """For accounts by periods: what is missing if that day was bypassed, its spread, and the chance that it was."""
    used_kwh, usual_kwh = scene.used_kwh[accounts], np.exp(level) * scene.common
    counted = (used_kwh + scene.floor_kwh[accounts]) / usual_kwh
    depth = np.log(counted) / stray
    if_bypassed = probability(_NORMAL_AS_LOGISTIC * (np.log(_MOST_COUNTED) / stray - depth)) / _MOST_COUNTED
    if_not = np.exp(-(depth**2) / 2) / (np.sqrt(2 * np.pi) * stray * counted) + _QUIET_DAYS
    chance = (if_bypassed / (if_bypassed + if_not)).clip(0.01, _SUREST) * ~np.isnan(scene.energy_kwh[accounts])
    added_kwh = np.maximum(usual_kwh - used_kwh, used_kwh * (1 / _MOST_COUNTED - 1))
    return added_kwh, stray * usual_kwh, chance
