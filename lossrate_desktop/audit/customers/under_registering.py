"""A meter that misses a steady share: the excess follows its reading, which fell when the excess rose."""

from dataclasses import replace

import numpy as np

from lossrate_desktop.audit.customers.scene import NO_ACCOUNT, Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import Steps, best_spans, edge_odds, gains, shortlist, slopes

# What is hidden for each kWh that is read. Less than the first is the line loss that a distant customer causes.
_RATIOS = np.array([0.3, 0.55, 1, 1.8, 3.3, 6], np.float32)
_LEAST_RATIO, _MOST_RATIO = 0.2, 30
_LEAST_LIFELONG_RATIO = 0.35
# The search's ratios are this far from the true one.
_COARSENESS = 0.2
# How far the hidden energy wavers: with a shunt, and where some appliances are wired round the meter.
_STEADY, _UNSTEADY = 0.04, 0.25
# Even a shunt's share moves by this much with the load and the heat.
_SHARE_WAVER = 0.015
# The chance that a fault has a share close to the one that was fitted.
_SHARE_CHANCE = 0.12
# The odds of a hook-up that moves much as a customer does, against a fault of that customer's meter.
_TWIN_CHANCE = 0.3


def under_registering(scene: Scene, steps: Steps) -> list[Theory]:
    uses = np.flatnonzero(~scene.exports & (scene.usual_kwh[:, 0] * _RATIOS[-1] > np.median(scene.noise_kwh)))
    ratios = _RATIOS[:, None, None]
    starts, stops = edge_odds(scene.periods)
    begins, ends = steps.odds(ratios, uses)
    fits = gains(scene.raised_kwh, ratios * scene.used_kwh[uses], scene.sd_kwh, _COARSENESS)
    spans = best_spans(fits, starts + begins, stops + ends, scene.shortest)
    candidates: set[tuple[int, int, int]] = set()
    for line in shortlist(spans.score.max(axis=0) + scene.log_chances[uses]):
        best = spans.score[:, line].argmax()
        candidates.add((int(uses[line]), spans.start[best, line], spans.stop[best, line]))
    # With no sound period to compare, only the ups and downs give a customer away.
    candidates |= {(account, 0, scene.periods) for account in _followed(scene, uses, 0, scene.periods)}
    if scene.in_case.sum() >= scene.shortest:
        # Beside another fault the excess is too large for any one customer, but their reading still fell with it.
        start, stop = scene.case_span
        fallen = steps.ratios(uses, start, stop).clip(_LEAST_RATIO)[:, None]
        scores = steps.odds_of_span(fallen, uses, start, stop) + scene.log_chances[uses]
        chosen = (*uses[shortlist(scores)], *_followed(scene, uses, start, stop))
        candidates |= {(account, start, stop) for account in chosen}
    return [theory for candidate in sorted(candidates) for theory in _fitted(scene, steps, *candidate)]


def _followed(scene: Scene, accounts: np.ndarray, start: int, stop: int) -> np.ndarray:
    slope, error = slopes(scene, scene.used_kwh[accounts], start, stop)
    scores = np.where(slope > _LEAST_RATIO, (slope / error) ** 2 / 2 + np.log(_SHARE_CHANCE), -np.inf)
    return accounts[shortlist(scores + scene.log_chances[accounts])[:2]]


def _fitted(scene: Scene, steps: Steps, account: int, start: int, stop: int) -> list[Theory]:
    """The share by the excess's size, by its ups and downs, and by the reading's fall. They agree for a lone thief."""
    used_kwh = scene.used_kwh[account] * scene.within(start, stop)
    telling = (used_kwh > scene.floor_kwh[account]) & ~np.isnan(scene.excess_kwh)
    if not telling.any():
        return []
    starts, stops = edge_odds(scene.periods)
    odds = scene.log_chances[account] + starts[start] + stops[stop] + np.log(_SHARE_CHANCE)
    least = _LEAST_RATIO if stop - start < scene.periods else _LEAST_LIFELONG_RATIO

    def fit(ratio: float, waver: float) -> list[Theory]:
        if not least <= ratio <= _MOST_RATIO:
            return []
        added_kwh = ratio * used_kwh
        spread_kwh = np.hypot(waver, _SHARE_WAVER * (1 + ratio)) * added_kwh
        span = (account, start, stop, float(odds + steps.odds_of_span(ratio, account, start, stop)))
        return [Theory(Kind.UNDER_REGISTERING, *span, added_kwh, spread_kwh, share=ratio / (1 + ratio))]

    by_size = float(np.median(scene.raised_kwh[telling] / used_kwh[telling]))
    by_slope = fit(slopes(scene, used_kwh[None], start, stop)[0][0], _STEADY)
    by_fall = fit(float(steps.ratios(account, start, stop)), _STEADY)
    loosely = fit(by_size, _UNSTEADY)
    # What the reading lost may also be a load with ways of its own, such as a heater wired round the meter.
    diverted = [theory.as_load(theory.added_kwh[start:stop].mean()) for theory in by_fall if theory.log_odds > odds]
    # Two workshops keep the same hours, so a loose likeness with no fall in the reading accuses nobody.
    twin_odds = odds + np.log(_TWIN_CHANCE)
    twins = [replace(theory, kind=Kind.NOBODY, account=NO_ACCOUNT, log_odds=twin_odds) for theory in loosely]
    return fit(by_size, _STEADY) + by_slope + by_fall + loosely + diverted + twins
