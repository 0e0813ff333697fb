"""Weighs the theories of each asset against each other, and against "nobody's meter"."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lossrate_desktop.audit.customers.bypassed import bypassed
from lossrate_desktop.audit.customers.misfiled import mirrored, with_partner
from lossrate_desktop.audit.customers.remainder import evidence
from lossrate_desktop.audit.customers.scene import THEFTS, Kind, Scene, Theory
from lossrate_desktop.audit.customers.scenes import Scenes
from lossrate_desktop.audit.customers.spans import Steps, edge_odds
from lossrate_desktop.audit.customers.stopped import stopped
from lossrate_desktop.audit.customers.under_registering import under_registering

MOST_SUSPECTS = 3
# Nobody is named unless one customer is likelier than all else together, with something to spare.
NAMED_FROM = 0.6
# A runner-up is listed from this probability.
_LISTED_FROM = 0.05
_MOST_PROBABILITY = 0.99
# Unless one customer is this likely, a second thief is sought beside each of the best few theories.
_SURE = 0.9
_PAIRS_TRIED = 3
_HOPELESS = -15.0
# The chance of a head meter's fault of about the fitted size, and how far a lost phase's share wavers.
_HEAD_METER_CHANCE = 0.003
_HEAD_METER_WAVER = 0.03


class Suspect(NamedTuple):
    # The asset's line of the Panel, and the customer's account in the CustomerGrid.
    line: int
    account: int
    theory: Theory
    probability: float
    # What the theory adds to each period's excess, now that the excess has been seen.
    added_kwh: np.ndarray


def find_suspects(scenes: Scenes) -> list[list[Suspect]]:
    """A list for each fault: its likeliest customer, then the runners-up."""
    own: dict[int, list[Theory]] = defaultdict(list)
    fed: dict[int, list[Theory]] = defaultdict(list)
    lines = scenes.lines_with_readings.tolist()
    for line in lines:
        scene = scenes.of(line)
        theories = mirrored(scene)
        for theory, weight in zip(theories, evidence(scene, theories) if theories else (), strict=True):
            if theory.kind is Kind.MISFILED:
                theory, mirror = with_partner(scenes, line, theory, weight)
                if mirror:
                    fed[theory.partner].append(replace(mirror, account=scene.accounts[mirror.account]))
            own[line].append(theory)
    found = []
    for line in sorted({*lines, *fed}):
        found += _faults_of(line, scenes.of(line, while_read=line in lines), own[line], fed[line], line in lines)
    return found


def _faults_of(line: int, scene: Scene, own: list[Theory], fed: list[Theory], searches: bool) -> list[list[Suspect]]:
    """Each fault that is found is taken out of the excess, and the search goes on in what is left."""
    given = [replace(theory, account=scene.accounts[theory.account]) for theory in own] + fed

    def weighed(scene: Scene, taken: list[int]) -> tuple[list[Theory], np.ndarray]:
        theories = [theory for theory in given + _searched(scene, searches) if theory.account not in taken]
        if not theories:
            return [], np.zeros(0)
        theories += _proportional(scene)
        return theories, evidence(scene, theories) + [theory.log_odds for theory in theories]

    faults: list[list[Suspect]] = []
    while len(faults) < MOST_SUSPECTS:
        taken = [fault[0].account for fault in faults]
        theories, log_odds = weighed(scene, taken)
        suspects = _suspects(line, scene, theories, log_odds)
        if not faults and scene.in_case.any() and not (suspects and suspects[0].probability >= _SURE):
            # Two thieves may each explain too little to be named, and together explain it all.
            partial = [index for index in np.argsort(-log_odds) if _may_be_one_of_two(theories[index], log_odds[index])]
            for index in partial[:_PAIRS_TRIED]:
                second = weighed(_without(scene, theories[index]), [theories[index].account])[1]
                log_odds[index] += max(0, *second, 0)
            suspects = _suspects(line, scene, theories, log_odds)
        if not suspects or suspects[0].probability < NAMED_FROM:
            break
        faults.append(suspects)
        scene = _without(scene, suspects[0].theory)
    return faults


def _may_be_one_of_two(theory: Theory, log_odds: float) -> bool:
    return theory.kind in THEFTS and not theory.load_kwh and log_odds > _HOPELESS


def _searched(scene: Scene, searches: bool) -> list[Theory]:
    if not searches:
        return []
    steps = Steps(scene)
    theories = stopped(scene) + under_registering(scene, steps) + bypassed(scene, steps)
    return [replace(theory, account=scene.accounts[theory.account]) for theory in theories]


def _proportional(scene: Scene) -> list[Theory]:
    """A wrong multiplier makes the excess follow the whole load, and so every large customer a little."""
    shares = (scene.excess_kwh / scene.load)[scene.in_case]
    if np.isnan(shares).all():
        return []
    start, stop = scene.case_span
    starts, stops = edge_odds(scene.periods)
    added_kwh = np.nanmedian(shares) * scene.load * scene.in_case
    odds = np.log(_HEAD_METER_CHANCE) + starts[start] + stops[stop]
    return [Theory(Kind.NOBODY, -1, start, stop, odds, added_kwh, _HEAD_METER_WAVER * np.abs(added_kwh))]


def _suspects(line: int, scene: Scene, theories: list[Theory], log_odds: np.ndarray) -> list[Suspect]:
    # The fits of one customer and kind are versions of one theory, so the best stands for them all.
    best: dict[tuple[int, Kind], int] = {}
    for index in np.argsort(-log_odds, kind="stable"):
        best.setdefault((theories[index].account, theories[index].kind), index)
    total = np.logaddexp.reduce([0, *log_odds[list(best.values())]])
    suspects: dict[int, Suspect] = {}
    for (account, _), index in best.items():
        first = suspects.get(account) or Suspect(line, account, theories[index], 0, _seen(scene, theories[index]))
        probability = first.probability + np.exp(log_odds[index] - total)
        suspects[account] = first._replace(probability=min(probability, _MOST_PROBABILITY))
    likely = [suspect for suspect in suspects.values() if suspect.probability >= _LISTED_FROM and suspect.account >= 0]
    return sorted(likely, key=lambda suspect: -suspect.probability)


def _seen(scene: Scene, theory: Theory) -> np.ndarray:
    """The theory's energy, moved towards the excess as far as its own spread is the greater."""
    excess_kwh, noise = (scene.raised_kwh if theory.added_kwh.sum() > 0 else scene.excess_kwh), scene.sd_kwh**2
    spread, error_kwh = np.square(theory.spread_kwh), excess_kwh - theory.added_kwh
    if_added = theory.chance * np.sqrt(noise / (noise + spread)) / (1 + error_kwh**2 / (noise + spread) / 5) ** 3
    if_not = (1 - theory.chance) / (1 + excess_kwh**2 / noise / 5) ** 3
    limit_kwh = 2 * np.abs(theory.spread_kwh)
    seen_kwh = theory.added_kwh + (error_kwh * spread / (noise + spread)).clip(-limit_kwh, limit_kwh)
    seen_kwh = np.where(seen_kwh * theory.added_kwh > 0, seen_kwh, 0) * (if_added >= if_not)
    return np.where(np.isnan(excess_kwh), theory.chance * theory.added_kwh, seen_kwh)


def _without(scene: Scene, theory: Theory) -> Scene:
    mean_kwh = theory.chance * theory.added_kwh
    variance = theory.chance * (np.square(theory.spread_kwh) + theory.added_kwh**2) - mean_kwh**2
    doubt_kwh = np.sqrt(scene.doubt_kwh**2 + np.maximum(variance, 0))
    excess_kwh = scene.excess_kwh - mean_kwh
    return replace(scene, excess_kwh=excess_kwh.astype(np.float32), doubt_kwh=doubt_kwh.astype(np.float32))
