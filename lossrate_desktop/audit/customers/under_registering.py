"""A meter that misses a steady share: the excess follows its reading, which fell when the excess rose."""

import numpy as np

from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import Steps, best_spans, edge_odds, gains, shortlist
from lossrate_desktop.tracking.robust import filled

# What is hidden for each kWh that is read. Less than the first is the line loss that a distant customer causes.
_RATIOS = np.array([0.3, 0.55, 1, 1.8, 3.3, 6], np.float32)
_LEAST_RATIO, _MOST_RATIO = 0.2, 30
_LEAST_LIFELONG_RATIO = 0.35
# The search's ratios are this far from the true one.
_COARSENESS = 0.2
# A shunt's share wavers, and a stolen kWh heats the lines too.
_WAVER = 0.05
# The chance that a fault has a share close to the one that was fitted.
_SHARE_CHANCE = 0.12


def under_registering(scene: Scene, steps: Steps) -> list[Theory]:
    uses = np.flatnonzero(~scene.exports & (scene.usual_kwh[:, 0] * _RATIOS[-1] > np.median(scene.noise_kwh)))
    ratios = _RATIOS[:, None, None]
    starts, stops = edge_odds(scene.periods)
    spans = best_spans(
        gains(scene.raised_kwh, ratios * scene.used_kwh[uses], scene.sd_kwh, _COARSENESS),
        starts + steps.odds(-np.log1p(ratios), uses),
        stops + steps.odds(np.log1p(ratios), uses),
        scene.shortest,
    )
    candidates = set()
    for line in shortlist(spans.score.max(axis=0) + scene.log_chances[uses]):
        best = spans.score[:, line].argmax()
        candidates.add((uses[line], spans.start[best, line], spans.stop[best, line]))
    # With no sound period to compare, only the ups and downs give a customer away.
    candidates |= {(account, 0, scene.periods) for account in _followed(scene, uses, 0, scene.periods)}
    if scene.in_case.sum() >= scene.shortest:
        # Beside another fault the excess is too large for any one customer, but their reading still fell with it.
        start, stop = scene.case_span
        falls = np.fmax(-steps.size[uses, start], steps.size[uses, stop]).clip(np.log1p(_LEAST_RATIO))[:, None]
        scores = steps.odds(-falls, uses)[:, start] + steps.odds(falls, uses)[:, stop] + scene.log_chances[uses]
        chosen = (*uses[shortlist(scores)], *_followed(scene, uses, start, stop))
        candidates |= {(account, start, stop) for account in chosen}
    return [theory for candidate in sorted(candidates) for theory in _fitted(scene, steps, *candidate)]


def _followed(scene: Scene, accounts: np.ndarray, start: int, stop: int) -> np.ndarray:
    slope, error = _slopes(scene, scene.used_kwh[accounts], start, stop)
    scores = np.where(slope > _LEAST_RATIO, (slope / error) ** 2 / 2 + np.log(_SHARE_CHANCE), -np.inf)
    return accounts[shortlist(scores + scene.log_chances[accounts])[:2]]


def _slopes(scene: Scene, used_kwh: np.ndarray, start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
    """For each line: the slope of the excess's changes on the reading's changes, and its standard error."""
    changes, moves = np.diff(scene.excess_kwh[start:stop]), np.diff(used_kwh[:, start:stop])
    variance = scene.sd_kwh[start + 1 : stop] ** 2 + scene.sd_kwh[start : stop - 1] ** 2
    variance = variance + np.median(filled(changes) ** 2) + filled(changes) ** 2 / 8
    weights = ~np.isnan(changes) / variance
    precision = moves**2 @ weights + 1e-9
    return moves @ (weights * filled(changes)) / precision, precision**-0.5


def _fitted(scene: Scene, steps: Steps, account: int, start: int, stop: int) -> list[Theory]:
    """The share by the excess's size, by its ups and downs, and by the reading's fall. They agree for a lone thief."""
    used_kwh = scene.used_kwh[account] * scene.within(start, stop)
    telling = (used_kwh > scene.floor_kwh[account]) & ~np.isnan(scene.excess_kwh)
    if not telling.any():
        return []
    ratios = (
        np.median(scene.raised_kwh[telling] / used_kwh[telling]),
        _slopes(scene, used_kwh[None], start, stop)[0][0],
        np.expm1(np.fmax(-steps.size[account, start], steps.size[account, stop])),
    )
    starts, stops = edge_odds(scene.periods)
    odds = scene.log_chances[account] + starts[start] + stops[stop] + np.log(_SHARE_CHANCE)
    theories = []
    least = _LEAST_RATIO if stop - start < scene.periods else _LEAST_LIFELONG_RATIO
    for ratio in ratios:
        if least <= ratio <= _MOST_RATIO:
            fall = np.log1p(ratio)
            edges = steps.odds(-fall, account)[start] + steps.odds(fall, account)[stop]
            added_kwh = ratio * used_kwh
            span = (account, start, stop, odds + edges)
            theories.append(
                Theory(Kind.UNDER_REGISTERING, *span, added_kwh, _WAVER * added_kwh, share=ratio / (1 + ratio))
            )
    return theories
