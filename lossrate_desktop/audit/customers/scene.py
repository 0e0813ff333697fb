"""One asset's excess energy beside its customers' readings, and the theories that may join them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from lossrate_desktop.tracking.robust import filled, line_median, line_quantiles, window_sum

# The share of assets in which some customer has a fault of any one kind.
KIND_CHANCE = 0.04
FLOOR_SHARE = 0.03
NO_ACCOUNT = -1
# A load whose shape is unknown strays by this share of its size.
_LOAD_STRAY = 0.6


class Kind(StrEnum):
    UNDER_REGISTERING = "under_registering"
    STOPPED = "stopped"
    BYPASSED = "bypassed"
    UNREAD = "unread"
    MISFILED = "misfiled"
    EXPORTING = "exporting"
    # No customer's: the head meter or the lines changed, and the excess is a share of the supply.
    NOBODY = "nobody"


THEFTS = (Kind.UNDER_REGISTERING, Kind.STOPPED, Kind.BYPASSED)


@dataclass(frozen=True, eq=False)
class Theory:
    """What one customer adds to the excess. The arrays have a value for each period."""

    kind: Kind
    # The customer's line of the CustomerGrid, or NO_ACCOUNT. The search for theories counts lines within the Scene.
    account: int
    start: int
    stop: int
    # Before the excess is looked at: the theory's rarity, and how well it suits the customer's own readings.
    log_odds: float
    added_kwh: np.ndarray
    spread_kwh: np.ndarray | float = 0.0
    # The probability that anything is added in that period.
    chance: np.ndarray | float = 1.0
    # The share of the customer's use that the meter misses.
    share: float = np.nan
    # For a misfiled customer: the other asset's line of the Panel, or -1.
    partner: int = -1
    # Where set, the theory is weighed only as a load of about this size through the span, whatever its shape.
    load_kwh: float = 0.0

    def as_load(self, load_kwh: float) -> "Theory":
        scale = load_kwh / self.added_kwh[self.start : self.stop].mean()
        added_kwh = scale * self.added_kwh
        return replace(self, added_kwh=added_kwh, spread_kwh=_LOAD_STRAY * added_kwh, load_kwh=load_kwh)


@dataclass(frozen=True, eq=False)
class Scene:
    # A value for each period. The excess is NaN where it is unknown.
    excess_kwh: np.ndarray
    noise_kwh: np.ndarray
    # What late readings and other suspects add to the noise.
    doubt_kwh: np.ndarray
    # Relative to the asset's usual load.
    load: np.ndarray
    in_case: np.ndarray
    # How far the sound loss itself may be from its estimate.
    level_sd_kwh: float
    usual_supply_kwh: float
    # A value, or a line, for each account. The energy is NaN where it is unknown.
    accounts: np.ndarray
    exports: np.ndarray
    energy_kwh: np.ndarray
    filed_elsewhere: np.ndarray
    # The fewest periods that a fault lasts, and those over which a customer's level is judged.
    shortest: int
    reach: int

    @property
    def periods(self) -> int:
        return len(self.excess_kwh)

    @cached_property
    def sd_kwh(self) -> np.ndarray:
        return np.hypot(self.noise_kwh, self.doubt_kwh)

    @cached_property
    def raised_kwh(self) -> np.ndarray:
        """The excess over the asset's best stretch: a fault that lasts long enough is taken for the sound level."""
        known = ~np.isnan(self.excess_kwh)
        limit = 6 * self.noise_kwh + np.abs(line_median(self.excess_kwh[None])[0])
        sums, counts = window_sum(np.array([filled(self.excess_kwh).clip(-limit, limit), known]), self.reach // 2)
        lowest = line_quantiles(np.where(counts > 0, sums / np.maximum(counts, 1), np.nan)[None], [0.1])[0]
        return self.excess_kwh - np.minimum(filled(lowest) + np.median(self.noise_kwh), 0).astype(np.float32)

    @cached_property
    def used_kwh(self) -> np.ndarray:
        return filled(self.energy_kwh).clip(0)

    @cached_property
    def usual_kwh(self) -> np.ndarray:
        """A column: each customer's use on a good day, which neither a fault nor a trip pulls down."""
        return filled(line_quantiles(self.energy_kwh, [0.8])).clip(0)

    @cached_property
    def floor_kwh(self) -> np.ndarray:
        """Added before a logarithm is taken, so that a day near zero is not endlessly far from the rest."""
        return FLOOR_SHARE * self.usual_kwh + 0.02

    @cached_property
    def _log_use(self) -> np.ndarray:
        return np.log((self.energy_kwh.clip(0) + self.floor_kwh) / (self.usual_kwh + self.floor_kwh))

    @cached_property
    def common(self) -> np.ndarray:
        """How the weather and holidays move all customers, as a factor for each period."""
        moves = (self._log_use - line_median(self._log_use))[~self.exports].clip(-0.6, 0.6)
        return np.exp(np.nansum(moves, axis=0) / (np.count_nonzero(~np.isnan(moves), axis=0) + 2)).astype(np.float32)

    @cached_property
    def own_moves(self) -> np.ndarray:
        """The logarithm of each customer's use, without the common movement."""
        return self._log_use - np.log(self.common)

    @cached_property
    def log_chances(self) -> np.ndarray:
        """For each account: that it is the one with a fault of a given kind. Those who use more have more to gain."""
        weights = np.sqrt(self.usual_kwh[:, 0] + 0.01)
        return np.log(KIND_CHANCE * weights / weights.sum())

    @property
    def case_span(self) -> tuple[int, int]:
        first, last = np.flatnonzero(self.in_case)[[0, -1]]
        return first, last + 1

    def in_grid(self, theories: list[Theory]) -> list[Theory]:
        """The theories, with their customers numbered as in the CustomerGrid."""
        accounts = np.append(self.accounts, NO_ACCOUNT)
        return [replace(theory, account=accounts[theory.account]) for theory in theories]

    def within(self, start: int, stop: int) -> np.ndarray:
        inside = np.zeros(self.periods, bool)
        inside[start:stop] = True
        return inside
