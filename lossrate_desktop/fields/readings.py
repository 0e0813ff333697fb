"""Customers' readings: the table that is related to a Dataset's rows by asset and period.

A feeder's customers are its transformers.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
import pandas as pd

ACCOUNT_KEY = ["id", "customer", "flow"]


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
