"""The quick search for when a fault ran, which picks the few theories that are worth weighing in full."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lossrate_desktop.audit.customers.scene import FLOOR_SHARE, Scene
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, line_median

# How many customers' theories of one kind are weighed, and the least score at which one is.
_SHORTLIST = 4
_PROMISING = -4.0
# About one in eight of a customer's changes of level is a trip, a move or a new appliance, and of any size.
_UPHEAVAL_SHARE = 0.12
_UPHEAVAL_SD = 1.2
# A step of this many standard deviations shows its day, and a fault's is then found on the right one this often.
_CLEAR_SDS = 5
_ON_THE_DAY = 0.7


class Spans(NamedTuple):
    score: np.ndarray
    start: np.ndarray
    stop: np.ndarray


def edge_odds(periods: int) -> tuple[np.ndarray, np.ndarray]:
    """The log chances that a fault starts, and stops, at each boundary. Many are older than the data or outlast it."""
    starts, stops = np.full((2, periods + 1), np.log(1.2 / periods), np.float32)
    starts[0], stops[-1] = np.log(0.2), np.log(0.5)
    return starts, stops


def best_spans(gains: np.ndarray, starts: np.ndarray, stops: np.ndarray, shortest: int) -> Spans:
    """For each line, the run of periods in which the gains, with the odds of its two edges, come to the most."""
    running = np.zeros((*gains.shape[:-1], gains.shape[-1] + 1), np.float32)
    np.cumsum(gains, axis=-1, out=running[..., 1:])
    opening = (starts - running)[..., :-shortest]
    totals = np.maximum.accumulate(opening, axis=-1) + (running + stops)[..., shortest:]
    last = totals.argmax(axis=-1)
    start = np.where(np.arange(opening.shape[-1]) <= last[..., None], opening, -np.inf).argmax(axis=-1)
    return Spans(totals.max(axis=-1), start, last + shortest)


def gains(excess_kwh: np.ndarray, added_kwh: np.ndarray, sd_kwh: np.ndarray, stray: float = 0.0) -> np.ndarray:
    """In each period: the log odds that the excess is the added energy, to within this share of it, and not zero."""
    plain, widened = 4 * sd_kwh**2, 4 * (sd_kwh**2 + (stray * added_kwh) ** 2)
    known_kwh = filled(excess_kwh)
    closer = (1 + known_kwh**2 / plain) / (1 + (known_kwh - added_kwh) ** 2 / widened)
    return np.log(closer * closer * np.sqrt(closer * plain / widened)) * ~np.isnan(excess_kwh)


def step_gains(excess_kwh: np.ndarray, added_kwh: np.ndarray, sd_kwh: np.ndarray) -> np.ndarray:
    """As the sum of `gains`, but by the changes from period to period, which owe nothing to the sound level."""
    step_sd_kwh = np.hypot(sd_kwh[..., 1:], sd_kwh[..., :-1])
    return gains(np.diff(excess_kwh), np.diff(added_kwh), step_sd_kwh).sum(axis=-1)


def slopes(scene: Scene, used_kwh: np.ndarray, start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
    """For each line: the slope of the excess's changes on the reading's changes, and its standard error."""
    changes, moves = np.diff(scene.excess_kwh[start:stop]), np.diff(used_kwh[:, start:stop])
    variance = scene.sd_kwh[start + 1 : stop] ** 2 + scene.sd_kwh[start : stop - 1] ** 2
    variance = variance + np.median(filled(changes) ** 2) + filled(changes) ** 2 / 8
    weights = ~np.isnan(changes) / variance
    precision = moves**2 @ weights + 1e-9
    return moves @ (weights * filled(changes)) / precision, precision**-0.5


def shortlist(scores: np.ndarray) -> np.ndarray:
    best = np.argsort(-scores, kind="stable")[:_SHORTLIST]
    return best[scores[best] > _PROMISING]


class Steps:
    """How each customer's level changes at each boundary between periods, against their own usual changes."""

    def __init__(self, scene: Scene) -> None:
        known = ~np.isnan(scene.own_moves)
        padding = ((0, 0), (scene.reach + 1, scene.reach))
        sums, counts = (
            np.pad(grid, padding).cumsum(axis=1, dtype=np.float32) for grid in (filled(scene.own_moves), known)
        )
        sums, counts = (grid[:, scene.reach :] - grid[:, : -scene.reach] for grid in (sums, counts))
        means, errors = sums / np.where(counts > 0, counts, np.nan), 1 / np.maximum(counts, 1)
        self.size = means[:, scene.reach :] - means[:, : -scene.reach]
        error = np.sqrt(errors[:, scene.reach :] + errors[:, : -scene.reach])
        self._sd = error * filled(SD_PER_MEDIAN * line_median(np.abs(self.size) / error), 1).clip(0.1)
        # A fault begins on one day. An upheaval that is merely near it peaks on another.
        near = scene.reach // 2
        nearby = sliding_window_view(
            np.pad(filled(np.abs(self.size)), ((0, 0), (near, near))), self.size.shape[1], axis=1
        )
        is_peak = np.abs(self.size) >= nearby.max(axis=1)
        clarity = filled(np.abs(self.size) / self._sd / _CLEAR_SDS).clip(0, 1) ** 2
        self._timing = clarity * np.log(np.where(is_peak, _ON_THE_DAY * scene.reach, 1 - _ON_THE_DAY))

    def odds(
        self, ratio: np.ndarray | float, accounts: np.ndarray | int | slice = slice(None)
    ) -> tuple[np.ndarray, np.ndarray]:
        """For each boundary: the log odds that a fault which hides `ratio` kWh for each one read began there, rather
        than nothing; and that it ended there."""
        size, sd = self.size[accounts], self._sd[accounts]
        fall = np.log((1 + FLOOR_SHARE) / (1 / (1 + ratio) + FLOOR_SHARE))

        def density(step: np.ndarray) -> np.ndarray:
            width = 1 + (step / sd) ** 2 / 3
            upheaval = _UPHEAVAL_SHARE / _UPHEAVAL_SD / (1 + (step / _UPHEAVAL_SD) ** 2 / 3) ** 2
            return (1 - _UPHEAVAL_SHARE) / (sd * width * width) + upheaval

        plain, timing = density(size), self._timing[accounts]
        begins, ends = (filled(np.log(density(size + change) / plain)) for change in (fall, -fall))
        return begins + timing * (begins > 0), ends + timing * (ends > 0)

    def odds_of_span(self, ratio: np.ndarray | float, accounts: np.ndarray | int, start: int, stop: int) -> np.ndarray:
        begins, ends = self.odds(ratio, accounts)
        return begins[..., start] + ends[..., stop]

    def ratios(self, accounts: np.ndarray | int, start: int, stop: int) -> np.ndarray:
        """The ratio that the reading's fall at one edge of the span, or its rise at the other, suggests."""
        fall = np.fmax(-self.size[accounts, start], self.size[accounts, stop])
        return 1 / np.maximum((1 + FLOOR_SHARE) * np.exp(-fall) - FLOOR_SHARE, FLOOR_SHARE) - 1
