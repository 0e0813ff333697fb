"""What customers' readings show of timing: whose reading was missed, and when it was made up."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.readings import Flow, Readings, adds_up, line_sums
from lossrate_desktop.tracking.panel import Panel
from lossrate_desktop.tracking.robust import filled, line_median, median, shifted

# A customer's usual use is that of this many periods on either side of a gap.
_NEARBY_PERIODS = 5
# After a gap this long, one reading shows by itself whether it holds the gap's energy.
_TELLING_PERIODS = 3
# A meter that stays unread for longer is no longer late. It is broken, or its account is closed.
_LONGEST_LATE_DAYS = 14
# How far one period's use strays from the usual, as a share of it.
_STRAY_SHARE = 0.35


@dataclass(frozen=True, eq=False)
class Gaps:
    """Runs of periods without a reading. Each array has a value for each run."""

    account: np.ndarray
    start: np.ndarray
    periods: np.ndarray
    usual_kwh: np.ndarray
    # The next reading holds the run's energy too.
    made_up: np.ndarray

    def cells(self, chosen: np.ndarray, extra: np.ndarray | int = 0) -> tuple[np.ndarray, np.ndarray]:
        """The run and the column of each cell of the chosen runs, which are lengthened by `extra`."""
        lengths = (self.periods + extra) * chosen
        run = np.repeat(np.arange(len(lengths)), lengths)
        return run, self.start[run] + np.arange(len(run)) - (np.cumsum(lengths) - lengths)[run]


@dataclass(frozen=True, eq=False)
class CustomerGrid:
    """The readings of a Panel's assets, in its columns."""

    panel: Panel
    # Of use and export alone. Its periods are the Panel's.
    readings: Readings
    sold_kwh: np.ndarray

    @cached_property
    def line(self) -> np.ndarray:
        """Each account's line of the Panel. They are in order."""
        return pd.Index(self.panel.ids).get_indexer(self.readings.accounts.id)

    @property
    def longest_late(self) -> int:
        return self.panel.periods_in(_LONGEST_LATE_DAYS, least=2)

    @cached_property
    def exports(self) -> np.ndarray:
        return (self.readings.accounts.flow == Flow.EXPORT).to_numpy()

    @cached_property
    def filed_elsewhere(self) -> np.ndarray:
        return self.readings.read_elsewhere()

    @cached_property
    def read_kwh(self) -> np.ndarray:
        """Assets by periods: the use that was read."""
        return line_sums(self.readings.energy_kwh, np.where(self.exports, -1, self.line), len(self.panel.ids))

    @cached_property
    def gaps(self) -> Gaps:
        energy_kwh, width = self.readings.energy_kwh, self.panel.shape[1]
        unread = np.isnan(energy_kwh) & ~self.filed_elsewhere
        account, start = np.nonzero(unread & ~shifted(unread, 1, False))
        stop = np.nonzero(unread & ~shifted(unread, -1, False))[1] + 1

        def at(columns: np.ndarray) -> np.ndarray:
            inside = (columns >= 0) & (columns < width)
            return np.where(inside, energy_kwh[account[:, None], columns.clip(0, width - 1)], np.nan)

        steps = np.arange(1, _NEARBY_PERIODS + 1)
        next_kwh, periods = at(stop[:, None])[:, 0], stop - start
        nearby = np.hstack([start[:, None] - steps, stop[:, None] + steps])
        # A reading that follows another gap is no guide.
        usual_kwh = line_median(np.where(np.isnan(at(np.maximum(nearby - 1, 0))), np.nan, at(nearby)))[:, 0]
        is_known = ~np.isnan(usual_kwh + next_kwh)
        since_start = np.nansum(energy_kwh, axis=1)[account] / np.maximum(start, 1)
        usual_kwh = filled(usual_kwh, filled(next_kwh / (periods + 1), since_start))
        # Halfway, by ratio, between one period's use and that of the whole run.
        is_large = next_kwh > usual_kwh * np.sqrt(periods + 1)
        # A system either makes up its gaps or does not. Only a long gap, or a new customer's, is judged by itself.
        if median(np.where(is_known & (start > 0) & (usual_kwh > 0), is_large, np.nan), 1) >= 0.5:
            made_up = is_large | (~np.isnan(next_kwh) & (start > 0) & (periods <= self.longest_late))
        else:
            made_up = is_large & is_known & (periods >= _TELLING_PERIODS)
        return Gaps(account, start, periods, usual_kwh, made_up)

    @cached_property
    def is_late(self) -> np.ndarray:
        """The gaps whose energy was used, though not read in its time."""
        gaps = self.gaps
        return gaps.made_up | ((gaps.start > 0) & (gaps.periods <= self.longest_late))

    def usual_kwh_in(self, chosen: np.ndarray) -> np.ndarray:
        """Assets by periods: the usual energy of the meters that are then in one of the chosen gaps."""
        run, column = self.gaps.cells(chosen)
        return self._summed(run, column, self.gaps.usual_kwh[run])

    @cached_property
    def late_kwh(self) -> np.ndarray:
        return self.usual_kwh_in(self.is_late)

    @cached_property
    def covered(self) -> np.ndarray:
        """Assets by periods: the readings are those of all the asset's customers."""
        has_readings = ~np.isnan(self.read_kwh) | (self.usual_kwh_in(self.gaps.made_up) > 0)
        return has_readings & adds_up(self.read_kwh, self.sold_kwh)[:, None]

    @cached_property
    def never_all_read(self) -> np.ndarray:
        """A column: the assets in which some meter is late in most periods, so that joining periods settles little."""
        return (self.covered & (self.late_kwh > 0)).mean(axis=1, keepdims=True) > 0.5

    @cached_property
    def sales_are_estimated(self) -> bool:
        """Some utilities put an estimate into the sales for each reading that is missed."""
        telling = self.covered & (self.late_kwh > 0.05 * self.sold_kwh)
        return median((self.sold_kwh - filled(self.read_kwh))[telling] / self.late_kwh[telling]) > 0.5

    def settled(self, supplied_kwh: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each account's energy in the period of its use; and for each asset, what that adds to the sales, and its
        standard error. A late reading is shared out as the asset's supply ran, or for an export as other roofs' did."""
        gaps, energy_kwh = self.gaps, self.readings.energy_kwh.copy()
        usual_supply = line_median(supplied_kwh)
        load = filled(supplied_kwh / np.where(usual_supply > 0, usual_supply, np.nan), 1).clip(0.3, 3)
        run, column = gaps.cells(self.is_late, gaps.made_up)
        account = gaps.account[run]
        sunshine = filled(line_median(energy_kwh[self.exports].T)[:, 0]) + 0.1
        weight = np.where(self.exports[account], sunshine[column], load[self.line[account], column])
        weight /= np.bincount(run, weight)[run]
        next_kwh = energy_kwh[gaps.account, np.minimum(gaps.start + gaps.periods, energy_kwh.shape[1] - 1)]
        share_kwh = np.where(gaps.made_up, next_kwh, gaps.usual_kwh * gaps.periods)[run] * weight
        moved_kwh = (share_kwh - filled(energy_kwh[account, column])) * np.where(self.exports[account], -1, 1)
        energy_kwh[account, column] = share_kwh
        shift_kwh = self._summed(run, column, moved_kwh * (not self.sales_are_estimated))
        return energy_kwh, shift_kwh, _STRAY_SHARE * np.sqrt(self._summed(run, column, share_kwh**2))

    def _summed(self, run: np.ndarray, column: np.ndarray, values: np.ndarray) -> np.ndarray:
        lines, width = self.panel.shape
        cells = self.line[self.gaps.account[run]] * width + column
        return np.bincount(cells, values, lines * width).reshape(lines, width).astype(np.float32)


def customer_grid(dataset: Dataset, panel: Panel) -> CustomerGrid | None:
    """None where the readings have nothing of these assets in these periods."""
    if dataset.readings is None:
        return None
    readings = dataset.readings.of_assets(panel.ids).by_periods([period for period in panel.periods if period])
    kept = readings.accounts.flow.isin([Flow.USE, Flow.EXPORT]).to_numpy()
    if not kept.any() or not readings.periods:
        return None
    energy_kwh = readings.energy_kwh if kept.all() else readings.energy_kwh[kept]
    if len(readings.periods) < panel.shape[1]:
        widened = np.full((len(energy_kwh), panel.shape[1]), np.nan, np.float32)
        widened[:, np.isin(panel.periods, readings.periods)] = energy_kwh
        energy_kwh = widened
    readings = Readings(readings.accounts[kept].reset_index(drop=True), tuple(panel.periods), energy_kwh)
    return CustomerGrid(panel, readings, panel.grid(dataset.energies_kwh()[1]))


class Unread(NamedTuple):
    """Grids of a Panel."""

    # The share of the usual sales whose meters are still unread at the end of the period. NaN where the readings
    # cannot tell: there are none, they do not add up to the sales, or a gap is never made up.
    share_pct: np.ndarray
    # Where the meters are never all read, that share is 0. Late energy is then shared among its periods instead: this
    # is what to add to the sales, and its standard error.
    shift_kwh: np.ndarray
    doubt_kwh: np.ndarray


def unread_energy(dataset: Dataset, panel: Panel) -> Unread:
    grid = customer_grid(dataset, panel)
    if grid is None:
        return Unread(np.full(panel.shape, np.nan, np.float32), *np.zeros((2, *panel.shape), np.float32))
    gaps = grid.gaps
    dropped = grid.is_late & ~gaps.made_up & (gaps.start + gaps.periods < panel.shape[1])
    usual_kwh = line_median(grid.sold_kwh)
    share_pct = np.minimum(100 * grid.late_kwh / np.where(usual_kwh > 0, usual_kwh, np.nan), 100)
    is_told = grid.covered & (grid.usual_kwh_in(dropped) == 0)
    share_pct = np.where(is_told, share_pct * (not grid.sales_are_estimated), np.nan)
    _, shift_kwh, doubt_kwh = grid.settled(panel.grid(dataset.energies_kwh()[0]))
    shared = grid.covered & grid.never_all_read
    return Unread(np.where(shared, 0, share_pct), shift_kwh * shared, doubt_kwh * shared)
