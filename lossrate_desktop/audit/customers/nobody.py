"""Explanations that accuse no customer, and that would otherwise be pinned on one."""

from collections.abc import Sequence

import numpy as np

from lossrate_desktop.audit.customers.scene import NO_ACCOUNT, Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import edge_odds
from lossrate_desktop.tracking.robust import log_student

# The chance of a head meter's fault or an unmetered roof of about the fitted size, and how far each wavers.
_CHANCE = 0.003
_PHASE_WAVER = 0.03
_SUN_WAVER = 0.1
# A head meter's fault is seldom a smaller share of the supply than this.
_HEAD_FAULT_SHARE = 0.1
# The energy of a fault that has been found may be out by this share, beyond its own spread.
_MISFIT = 0.1


def nobodys(scene: Scene, rivals: Sequence[Theory], found: Sequence[Theory]) -> list[Theory]:
    """A wrong multiplier follows the whole load, and so every large customer a little. A roof with no meter follows the
    sun, and so every roof that has one. What is left of a fault that was found follows that fault."""
    largest = max(rivals, key=lambda theory: abs(theory.added_kwh.sum()))
    spans = {(largest.start, largest.stop), *([scene.case_span] if scene.in_case.any() else [])}
    starts, stops = edge_odds(scene.periods)
    theories = []
    for start, stop in sorted(spans):
        inside, odds = scene.within(start, stop), np.log(_CHANCE) + starts[start] + stops[stop]
        if size_kwh := _scale(scene, scene.load * inside):
            smallness = 2 * np.log(min(abs(size_kwh) / scene.usual_supply_kwh / _HEAD_FAULT_SHARE, 1))
            added_kwh = size_kwh * scene.load * inside
            theories.append(_theory(start, stop, odds + smallness, added_kwh, _PHASE_WAVER))
        exported_kwh = scene.used_kwh[scene.exports].sum(axis=0) * inside
        if (share := _scale(scene, exported_kwh)) < 0:
            theories.append(_theory(start, stop, odds, share * exported_kwh, _SUN_WAVER))
    for fault in found:
        shape = fault.chance * fault.added_kwh
        if added := _scale(scene, shape):
            misfit = np.hypot(_MISFIT, np.sum(fault.spread_kwh) / fault.added_kwh.sum() / 2)
            odds = log_student(np.array(added), misfit) - log_student(np.zeros(()), misfit) + np.log(0.5)
            theories.append(_theory(fault.start, fault.stop, odds, added * shape, 0))
    return theories


def _theory(start: int, stop: int, log_odds: float, added_kwh: np.ndarray, waver: float) -> Theory:
    return Theory(Kind.NOBODY, NO_ACCOUNT, start, stop, log_odds, added_kwh, waver * added_kwh)


def _scale(scene: Scene, shape: np.ndarray) -> float:
    telling = (shape != 0) & ~np.isnan(scene.excess_kwh)
    return float(np.median(scene.excess_kwh[telling] / shape[telling])) if telling.any() else 0.0
