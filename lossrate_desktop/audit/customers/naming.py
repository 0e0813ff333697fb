"""Weighs the theories of each asset against each other, and against "nobody's meter"."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from lossrate_desktop.audit.customers.bypassed import bypassed
from lossrate_desktop.audit.customers.misfiled import mirrored, with_partner
from lossrate_desktop.audit.customers.nobody import nobodys
from lossrate_desktop.audit.customers.remainder import evidence
from lossrate_desktop.audit.customers.scene import NO_ACCOUNT, THEFTS, Kind, Scene, Theory
from lossrate_desktop.audit.customers.scenes import Scenes
from lossrate_desktop.audit.customers.screening import is_worth_searching
from lossrate_desktop.audit.customers.spans import Steps
from lossrate_desktop.audit.customers.stopped import stopped
from lossrate_desktop.audit.customers.under_registering import under_registering
from lossrate_desktop.tracking.robust import probability

MOST_SUSPECTS = 3
# Nobody is named unless one customer is likelier than all else together, with something to spare.
_NAMED_FROM = 0.7
# What the first fault leaves behind is untidy, so a second needs more.
_SECOND_NAMED_FROM = 0.8
# Over a year of months, chance matches are common and a fault starts in mid-period, so more is asked again.
FEW_PERIODS = 24
_FEW_PERIODS_NAMED_FROM = 0.9
# A runner-up is listed from this probability.
_LISTED_FROM = 0.05
_MOST_PROBABILITY = 0.99
# Unless one customer is this likely, a second thief is sought beside each of the best few theories.
_SURE = 0.9
_PAIRS_TRIED = 3
_HOPELESS = -15.0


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
    given: dict[int, list[Theory]] = defaultdict(list)
    lines = set(scenes.lines_with_readings.tolist())
    for line in sorted(lines):
        scene = scenes.of(line)
        theories = scene.in_grid(mirrored(scene))
        for theory, weight in zip(theories, evidence(scene, theories) if theories else (), strict=True):
            if theory.kind is Kind.MISFILED:
                theory, mirror = with_partner(scenes, line, theory, weight)
                given[theory.partner] += [mirror] if mirror else []
            given[line].append(theory)
    return [
        fault
        for line in sorted(lines | {line for line, theories in given.items() if theories})
        for fault in _faults_of(line, scenes.of(line, while_read=line in lines), given[line], line in lines)
    ]


def _faults_of(line: int, scene: Scene, given: list[Theory], has_readings: bool) -> list[list[Suspect]]:
    """Each fault that is found is taken out of the excess, and the search goes on in what is left."""

    def weighed(scene: Scene, found: list[Theory]) -> tuple[list[Theory], np.ndarray]:
        searches = has_readings and ((scene.in_case.any() and not found) or is_worth_searching(scene))
        taken = [theory.account for theory in found]
        theories = [theory for theory in given + (_searched(scene) if searches else []) if theory.account not in taken]
        if not theories:
            return [], np.zeros(0)
        theories += nobodys(scene, theories, found)
        return theories, evidence(scene, theories) + [theory.log_odds for theory in theories]

    theories, log_odds = weighed(scene, [])
    suspects = _suspects(line, scene, theories, log_odds)
    if scene.in_case.any() and not (suspects and _is_settled(suspects[0])):
        # Two thieves may each explain too little to be named, and together explain it all.
        pairs = set()
        for index in _first_of_two(theories, log_odds):
            first = theories[index]
            gain, second = _best_second(*weighed(_without(scene, first), [first]))
            if (second, first.account) not in pairs:
                log_odds[index] += gain
                pairs.add((first.account, second))
        suspects = _suspects(line, scene, theories, log_odds)
    faults: list[list[Suspect]] = []
    least = _FEW_PERIODS_NAMED_FROM if scene.periods <= FEW_PERIODS else _NAMED_FROM
    while suspects and suspects[0].probability >= max(least, _SECOND_NAMED_FROM if faults else 0):
        faults.append(suspects)
        scene = _without(scene, suspects[0].theory)
        found = [fault[0].theory for fault in faults]
        suspects = _suspects(line, scene, *weighed(scene, found)) if len(faults) < MOST_SUSPECTS else []
    return faults


def _is_settled(suspect: Suspect) -> bool:
    """A bypass, or a load of any shape, can pass for two thieves."""
    return suspect.probability >= _SURE and suspect.theory.kind is not Kind.BYPASSED and not suspect.theory.load_kwh


def _first_of_two(theories: list[Theory], log_odds: np.ndarray) -> list[int]:
    """The likeliest theft, and those that the excess bears and that best suit their customers' own readings."""
    borne = [index for index in np.argsort(-log_odds) if theories[index].kind in THEFTS and log_odds[index] > _HOPELESS]
    partial = [index for index in borne[1:] if not theories[index].load_kwh]
    partial.sort(key=lambda index: -theories[index].log_odds - min(log_odds[index], 0) / 2)
    return borne[:1] + partial[: _PAIRS_TRIED - 1]


def _best_second(theories: list[Theory], log_odds: np.ndarray) -> tuple[float, int]:
    """The log odds and the account of a further customer who would be named, or else 0 and NO_ACCOUNT."""
    accuses = np.array([theory.account != NO_ACCOUNT for theory in theories], bool)
    odds = np.where(accuses, log_odds - np.logaddexp.reduce([0, *log_odds[~accuses]]), -np.inf)
    if not accuses.any() or probability(odds.max()) < _SECOND_NAMED_FROM:
        return 0, NO_ACCOUNT
    return odds.max(), theories[odds.argmax()].account


def _searched(scene: Scene) -> list[Theory]:
    steps = Steps(scene)
    return scene.in_grid(stopped(scene) + under_registering(scene, steps) + bypassed(scene, steps))


def _suspects(line: int, scene: Scene, theories: list[Theory], log_odds: np.ndarray) -> list[Suspect]:
    # The fits of one customer and kind are versions of one theory, so the best stands for them all.
    best: dict[tuple[int, Kind], int] = {}
    for index in np.argsort(-log_odds, kind="stable"):
        best.setdefault((theories[index].account, theories[index].kind), index)
    total = np.logaddexp.reduce([0, *log_odds[list(best.values())]])
    suspects: dict[int, Suspect] = {}
    for (account, _), index in best.items():
        first = suspects.get(account) or Suspect(line, account, theories[index], 0, _seen(scene, theories[index]))
        chance = first.probability + np.exp(log_odds[index] - total)
        suspects[account] = first._replace(probability=min(chance, _MOST_PROBABILITY))
    likely = [
        suspect
        for suspect in suspects.values()
        if suspect.probability >= _LISTED_FROM and suspect.account != NO_ACCOUNT
    ]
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
