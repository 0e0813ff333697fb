"""A Dataset's rows as a grid, with a line for each asset and a column for each period."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.fields.dataset import Dataset

_DAYS_PER_MONTH = 30.4
# A grid this large, of which rows would fill under a quarter, is split by how long each asset has been seen.
_LARGE_CELLS = 2_000_000
_LEAST_FILL = 0.25


@dataclass(frozen=True, eq=False)
class Panel:
    """Lines are in order of id. Where the file skips periods, one empty column stands for them."""

    ids: np.ndarray
    # "" for an empty column.
    periods: np.ndarray
    step_days: float
    # The Dataset's position of each cell's row, or -1.
    row: np.ndarray
    # All the panel's rows and their flat cells. Rows that repeat an id and period share a cell.
    rows: np.ndarray
    cells: np.ndarray

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.ids), len(self.periods)

    def grid(self, values: np.ndarray) -> np.ndarray:
        """One value for each row of the Dataset, as a grid. Empty cells are NaN, or False."""
        if values.dtype == bool:
            return np.append(values, False)[self.row]
        return np.append(values.astype(np.float32), np.float32(np.nan))[self.row]

    def of_rows(self, grid: np.ndarray) -> np.ndarray:
        """The grid's value for each of `rows`."""
        return np.broadcast_to(grid, self.shape).ravel()[self.cells]

    def periods_in(self, days: float, least: int = 1) -> int:
        return max(round(days / self.step_days), least)

    def groups(self, dataset: Dataset, column: str) -> np.ndarray:
        """Each line's latest value of a text column, numbered from 1 in sorted order. 0 where it has none."""
        if column not in dataset.table:
            return np.zeros(len(self.ids), dtype=int)
        return pd.factorize(dataset.table[column].take(self.latest_rows), sort=True)[0] + 1

    @property
    def latest_rows(self) -> np.ndarray:
        return self.row[np.arange(len(self.ids)), last_true(self.row >= 0)]


def last_true(mask: np.ndarray) -> np.ndarray:
    """Each line's last column that is True, or -1."""
    return np.where(mask.any(axis=1), mask.shape[1] - 1 - mask[:, ::-1].argmax(axis=1), -1)


def panels_of(dataset: Dataset) -> list[Panel]:
    """Usually one. Days and months never share a panel."""
    asset, ids = pd.factorize(dataset.table["id"], sort=True)
    period, periods = pd.factorize(dataset.table["period"], sort=True)
    names, labels = np.asarray(ids, dtype=object), np.asarray(periods, dtype=object)
    spelling = np.array([len(label) for label in labels])
    recorded_pct = dataset.numbers("recorded_pct")
    panels = []
    for length in np.unique(spelling):
        rows = np.flatnonzero((spelling == length)[period])
        for band in _bands(rows, asset[rows], int(np.count_nonzero(spelling == length))):
            panels.append(_panel(band, asset[band], period[band], names, labels, recorded_pct[band]))
    return panels


def _bands(rows: np.ndarray, asset: np.ndarray, periods: int) -> list[np.ndarray]:
    seen = np.bincount(asset)
    cells = np.count_nonzero(seen) * periods
    if cells < _LARGE_CELLS or len(rows) >= _LEAST_FILL * cells:
        return [rows]
    band = np.log2(seen[asset]).astype(int) // 2
    return [rows[band == each] for each in np.unique(band)]


def _panel(
    rows: np.ndarray, asset: np.ndarray, period: np.ndarray, ids: np.ndarray, labels: np.ndarray, rate: np.ndarray
) -> Panel:
    has_asset, has_period = (np.bincount(codes) > 0 for codes in (asset, period))
    labels = labels[np.flatnonzero(has_period)]
    middle_day, length_days = period_spans(pd.Series(labels))
    steps = np.diff(middle_day)
    # Months are sometimes dated by their last day, so the spacing says more than the spelling.
    step_days = np.nan_to_num(np.quantile(steps, 0.25) if len(steps) > 1 else length_days[0], nan=_DAYS_PER_MONTH)
    column = np.concatenate([[0], np.cumsum(1 + (steps > 1.5 * step_days))])
    periods = np.full(column[-1] + 1, "", dtype=object)
    periods[column] = labels
    cells = (np.cumsum(has_asset) - 1)[asset] * len(periods) + column[(np.cumsum(has_period) - 1)[period]]
    row = np.full(np.count_nonzero(has_asset) * len(periods), -1, dtype=np.int32)
    row[cells] = rows
    # Among repeats the lowest rate holds the cell, so that the order of the rows changes nothing.
    shared = np.flatnonzero(np.isin(cells, cells[row[cells] != rows]))
    shared = shared[np.argsort(rate[shared], kind="stable")[::-1]]
    row[cells[shared]] = rows[shared]
    return Panel(
        ids[np.flatnonzero(has_asset)],
        periods,
        float(step_days),
        row.reshape(-1, len(periods)),
        rows.astype(np.int32),
        cells.astype(np.int32),
    )
