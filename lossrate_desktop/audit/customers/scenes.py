"""Lays out each asset's Scene from the Track and the readings."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.episodes import span_cells
from lossrate_desktop.audit.customers.scene import Scene
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.readings import line_sums
from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.robust import filled, line_median, shifted
from lossrate_desktop.tracking.unread import CustomerGrid

_SHORTEST_DAYS = 4
_REACH_DAYS = 7
# Readings are rounded to a hundredth of a kWh.
_LEAST_NOISE_KWH = 0.02
# PV moves the technical loss by up to about this share of its export, in ways that the sound level does not follow.
_EXPORT_LOSS_SHARE = 0.04


class Scenes:
    def __init__(self, dataset: Dataset, track: Track, grid: CustomerGrid, lasting: pd.DataFrame) -> None:
        """`lasting` has the line, first and last of each lasting case that the assets' totals show."""
        panel, settled = track.panel, track.settled
        self.grid = grid
        self.office = panel.groups(dataset, "office")
        supplied_kwh = panel.grid(np.where(dataset.doubtful, np.nan, dataset.energies_kwh()[0]))
        # The period after one without a head reading holds the supply of both.
        supplied_kwh[~(supplied_kwh > 0) | shifted(~(supplied_kwh > 0) & (panel.row >= 0), 1, False)] = np.nan
        self.energy_kwh, shift_kwh, doubt_kwh = grid.settled(supplied_kwh)
        # The Track shares a late reading's error among periods. The readings say exactly where it belongs.
        recorded_pct = panel.grid(dataset.numbers("recorded_pct")) - settled.regular_pct
        exact_kwh = (recorded_pct - track.sound_pct) / 100 * supplied_kwh - shift_kwh
        is_exact = grid.covered & ~grid.never_all_read
        self.excess_kwh = np.where(is_exact, exact_kwh, track.excess_pct / 100 * settled.supplied_kwh)
        self.excess_kwh = self.excess_kwh.astype(np.float32)
        self.usual_kwh = filled(line_median(supplied_kwh), 1)
        self._load = filled(supplied_kwh / self.usual_kwh, 1).clip(0.3, 3)
        point_kwh = self.usual_kwh * self._load / 100
        self._noise_kwh = np.maximum(filled(track.noise_pct, 1) * point_kwh, _LEAST_NOISE_KWH).astype(np.float32)
        timing_pct = np.where(is_exact & (settled.regular_pct == 0), 0, filled(settled.timing_sd_pct))
        exported_kwh = line_sums(self.energy_kwh, np.where(grid.exports, grid.line, -1), panel.shape[0])
        doubt_kwh = np.hypot(doubt_kwh * ~grid.never_all_read, _EXPORT_LOSS_SHARE * filled(exported_kwh))
        self._doubt_kwh = np.hypot(doubt_kwh, timing_pct * point_kwh).astype(np.float32)
        self.sd_kwh = np.hypot(self._noise_kwh, self._doubt_kwh)
        self._level_sd_kwh = (filled(track.prior.level_sd_pct, 1) * self.usual_kwh / 100)[:, 0]
        self._in_case = np.zeros(panel.shape, bool)
        self._in_case[span_cells(lasting)[1:]] = True
        self._bounds = np.searchsorted(grid.line, np.arange(panel.shape[0] + 1))
        self.shortest = panel.periods_in(_SHORTEST_DAYS, least=2)
        self._reach = panel.periods_in(_REACH_DAYS, least=3)
        self.periods = panel.shape[1]
        known_periods = np.count_nonzero(~np.isnan(self.excess_kwh + grid.read_kwh), axis=1)
        self.lines_with_readings = np.flatnonzero(known_periods > 2 * self.shortest)

    def of(self, line: int, while_read: bool = True) -> Scene:
        """By default, the periods in which none of the asset's customers has a reading are left unknown."""
        accounts = slice(self._bounds[line], self._bounds[line + 1])
        unknown = np.isnan(self.energy_kwh[accounts]).all(axis=0) & while_read
        return Scene(
            np.where(unknown, np.nan, self.excess_kwh[line]),
            self._noise_kwh[line],
            self._doubt_kwh[line],
            self._load[line],
            self._in_case[line],
            float(self._level_sd_kwh[line]),
            float(self.usual_kwh[line, 0]),
            np.arange(accounts.start, accounts.stop),
            self.grid.exports[accounts],
            self.energy_kwh[accounts],
            self.grid.filed_elsewhere[accounts],
            self.shortest,
            self._reach,
        )
