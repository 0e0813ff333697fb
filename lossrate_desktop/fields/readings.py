"""Customers' readings: the table that is related to a Dataset's rows by asset and period.

A feeder's customers are its transformers.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

import numpy as np
import pandas as pd

ACCOUNT_KEY = ["id", "customer", "flow"]
# Readings and sales are rounded differently, and a few small customers may be billed by hand.
_ADDS_UP_WITHIN = 0.02


class Flow(StrEnum):
    USE = "use"
    # What a customer's PV sends into the asset.
    EXPORT = "export"
    # The asset's own meter, where the file lists it among the customers: inwards, and back to the grid.
    HEAD = "head"
    HEAD_REVERSE = "head_reverse"


@dataclass(frozen=True, eq=False)
class Readings:
    """A line for each account and a column for each period, at four bytes a reading.

    An account is one flow of one customer under one asset, so a customer who was refiled has two.
    """

    # Text columns `id` (the asset's), `customer`, `flow` and `name` ("" where unknown), sorted by ACCOUNT_KEY.
    accounts: pd.DataFrame
    # Sorted, and spelled as in a Dataset: 2024-06 or 2024-06-30.
    periods: tuple[str, ...]
    # float32, NaN where nothing was read. The first reading after a gap may hold the gap's energy too.
    energy_kwh: np.ndarray

    def __len__(self) -> int:
        return int(np.count_nonzero(~np.isnan(self.energy_kwh)))

    @cached_property
    def ids(self) -> pd.Index:
        """The assets, in order."""
        return pd.Index(self.accounts.id.unique())

    def totals(self, flow: Flow) -> np.ndarray:
        """Assets by periods. NaN where none of that flow was read."""
        assets = np.where(self.accounts.flow == flow, self.ids.get_indexer(self.accounts.id), -1)
        return line_sums(self.energy_kwh, assets, len(self.ids))

    def read_elsewhere(self) -> np.ndarray:
        """True where an account was not read because its customer was then filed under another asset."""
        elsewhere = np.zeros(self.energy_kwh.shape, bool)
        lines = np.flatnonzero(self.accounts.duplicated(["customer", "flow"], keep=False))
        customers = self.accounts.take(lines).groupby(["customer", "flow"]).ngroup().to_numpy()
        is_read = ~np.isnan(self.energy_kwh[lines])
        readers = line_sums(is_read.astype(np.float32), customers, len(lines))
        # Some files number each asset's customers from 1. Those are different people, who are read on the same days.
        is_one_person = (readers > 1).mean(axis=1) < 0.1
        elsewhere[lines] = ~is_read & ((readers > 0) & is_one_person[:, None])[customers]
        return elsewhere

    def by_periods(self, periods: Collection[str]) -> "Readings":
        """Those of the periods that the readings cover. A month may be the sum of all its days."""
        own = np.array(self.periods, str)
        is_day = np.char.str_len(own) == len("2024-06-30")
        columns = {}
        for period in sorted(periods):
            if period in self.periods:
                columns[period] = self.energy_kwh[:, self.periods.index(period)]
            elif len(period) == len("2024-06"):
                days = is_day & np.char.startswith(own, period)
                if days.sum() == pd.Period(period).days_in_month:
                    columns[period] = line_sums(self.energy_kwh[:, days].T, np.zeros(days.sum(), int), 1)[0]
        if tuple(columns) == self.periods:
            return self
        energy_kwh = np.column_stack(list(columns.values())) if columns else self.energy_kwh[:, :0]
        return Readings(self.accounts, tuple(columns), energy_kwh)

    def of_assets(self, ids: Collection[str]) -> "Readings":
        kept = self.accounts.id.isin(ids).to_numpy()
        if kept.all():
            return self
        return Readings(self.accounts[kept].reset_index(drop=True), self.periods, self.energy_kwh[kept])

    def of_periods(self, periods: Collection[str]) -> "Readings":
        """Those periods alone, with the accounts that were read in them."""
        wanted = set(periods)
        columns = [column for column, period in enumerate(self.periods) if period in wanted]
        energy_kwh = self.energy_kwh[:, columns]
        read = ~np.isnan(energy_kwh).all(axis=1)
        kept_periods = tuple(self.periods[column] for column in columns)
        return Readings(self.accounts[read].reset_index(drop=True), kept_periods, energy_kwh[read])


def merge_readings(parts: Sequence[Readings]) -> Readings:
    """Where a later part has read an asset in a period, it replaces all that earlier parts say of that pair."""
    if len(parts) == 1:
        return parts[0]
    accounts = parts[0].accounts
    for part in parts[1:]:
        if not part.accounts.equals(accounts):
            accounts = pd.concat([accounts, part.accounts]).drop_duplicates(ACCOUNT_KEY, keep="last")
            accounts = accounts.sort_values(ACCOUNT_KEY, ignore_index=True)
    keys = pd.MultiIndex.from_frame(accounts[ACCOUNT_KEY])
    assets, ids = pd.factorize(accounts.id)
    periods = sorted({period for part in parts for period in part.periods})
    energy_kwh = np.full((len(accounts), len(periods)), np.nan, np.float32)
    for part in parts:
        same = part.accounts.equals(accounts)
        lines = np.arange(len(keys)) if same else keys.get_indexer(pd.MultiIndex.from_frame(part.accounts[ACCOUNT_KEY]))
        for column, values in zip(np.searchsorted(periods, part.periods), part.energy_kwh.T, strict=True):
            read = ~np.isnan(values)
            replaced = np.bincount(assets[lines[read]], minlength=len(ids)) > 0
            energy_kwh[replaced[assets], column] = np.nan
            energy_kwh[lines[read], column] = values[read]
    return Readings(accounts, tuple(periods), energy_kwh)


def adds_up(used_kwh: np.ndarray, sold_kwh: np.ndarray) -> np.ndarray:
    """For assets by periods: whether each asset's customers make up its sales.

    A fifth of the periods will do, since on sunny days the sales also hold what flowed back to the grid.
    """
    agrees = np.abs(used_kwh - sold_kwh) <= _ADDS_UP_WITHIN * sold_kwh
    return agrees.sum(axis=1) * 5 >= np.maximum((used_kwh + sold_kwh > 0).sum(axis=1), 1)


def line_sums(grid: np.ndarray, groups: np.ndarray, count: int) -> np.ndarray:
    """The sum of each group's lines, NaN where they all are. Lines of group -1 are left out."""
    lines = np.flatnonzero(groups >= 0)
    lines = lines[np.argsort(groups[lines], kind="stable")]
    starts = np.flatnonzero(np.diff(groups[lines], prepend=-1))
    sums = np.full((count, grid.shape[1]), np.nan, np.float32)
    values = grid[lines]
    if len(starts) < len(lines):
        is_read = ~np.isnan(values)
        values[~is_read] = 0
        values = np.where(np.logical_or.reduceat(is_read, starts), np.add.reduceat(values, starts), np.nan)
    sums[groups[lines[starts]]] = values
    return sums
