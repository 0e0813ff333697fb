"""Runs of periods in which an asset was off on one side, and their measurements."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.panel import last_true
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, line_sum
from lossrate_desktop.tracking.sizes import smallest_fault_pct

# A fault that pauses for no longer than this is still the same one.
_PAUSE_DAYS = 14
# A period this many times the episode's 85th percentile is a missed reading, and is not counted in full.
_LARGEST_PERIOD = 2.5


@dataclass(frozen=True, eq=False)
class Episodes:
    """One line of `table` for each.

    | Column | Meaning |
    |---|---|
    | line, first, last | Its place in the Track's grids |
    | side | 1 above the sound level, -1 below |
    | periods, readings | Those with a settled rate, and the separate figures among them, since a block has one |
    | off_readings | Those of the figures that are really off, since a run may pause |
    | is_open | No later period has one |
    | size_pct, middle_pct, spread_pct | The mean excess, and its median and robust standard deviation |
    | active_pct | The size of the excess on the periods when the fault is at work: its mean, weighted by itself |
    | error_pct | How far a sound asset's mean over such a run might lie from its sound level |
    | level_pct, noise_pct, smallest_pct | Its sound level, its noise, and the smallest shift that counts |
    | excess_kwh | The sum over its periods |
    """

    dataset: Dataset
    track: Track
    table: pd.DataFrame
    # For each cell with a settled rate in an episode: that episode, its line and column, and its capped excess.
    cells: pd.DataFrame

    def __len__(self) -> int:
        return len(self.table)

    def __getitem__(self, column: str) -> np.ndarray:
        return self.table[column].to_numpy()

    @cached_property
    def number(self) -> np.ndarray:
        """A grid of each cell's episode, or -1."""
        episode, line, column = span_cells(self.table)
        number = np.full(self.track.panel.shape, -1, np.int32)
        number[line, column] = episode
        return number

    def inside(self, grid: np.ndarray) -> np.ndarray:
        """The grid's mean over each episode."""
        return _means(pd.Series(grid[self.cells["line"], self.cells["column"]]), self.cells["episode"], len(self))

    def outside(self, grid: np.ndarray) -> np.ndarray:
        """Its mean over the sound periods of each episode's asset. NaN where there are none."""
        values = grid[self["line"]]
        weight = self.track.sound_weight[self["line"]] * ~np.isnan(values) * (self.number[self["line"]] < 0)
        return (line_sum(weight * filled(values)) / np.where(line_sum(weight) > 0, line_sum(weight), np.nan))[:, 0]


def spans_of(track: Track, abnormal: np.ndarray, marked_faulty: np.ndarray) -> pd.DataFrame:
    """The line, first and last column of each run. `abnormal` cells have a recorded rate outside their range."""
    excess_pct = track.excess_pct
    rated = ~np.isnan(excess_pct)
    side = (track.up > 0.5).astype(np.int8) - (track.down > 0.5)
    # One period is only as telling as its range says.
    side *= rated & (abnormal | (line_sum(rated) > 1))
    # The latest period cannot yet show whether it will last, so it is looked at whenever it is abnormal.
    latest = np.arange(side.shape[1]) == last_true(rated)[:, None]
    alone = latest & abnormal & (track.settled.block_periods == 1)
    alone &= (np.abs(excess_pct) > track.smallest_pct) | (line_sum(rated) == 1)
    side = np.where((side == 0) & (alone | (marked_faulty & rated)), np.where(excess_pct < 0, -1, 1), side)

    line, column = np.nonzero(side)
    sign = side[line, column]
    seen = np.cumsum(rated, axis=1, dtype=np.int32)[line, column]
    pause = track.panel.periods_in(_PAUSE_DAYS)
    starts = np.ones(len(line), dtype=bool)
    starts[1:] = (np.diff(line) != 0) | (np.diff(sign) != 0) | (np.diff(seen) > pause + 1)
    ends = np.roll(starts, -1)
    return pd.DataFrame({"line": line[starts], "first": column[starts], "last": column[ends], "side": sign[starts]})


def span_cells(spans: pd.DataFrame) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For every cell of every span: the span's position, the line and the column."""
    first = spans["first"].to_numpy(dtype=int)
    lengths = spans["last"].to_numpy(dtype=int) - first + 1
    span = np.repeat(np.arange(len(spans)), lengths)
    column = np.arange(len(span)) - (np.cumsum(lengths) - lengths - first)[span]
    return span, spans["line"].to_numpy(dtype=int)[span], column


def measure(dataset: Dataset, track: Track, spans: pd.DataFrame) -> Episodes:
    """`spans` has line, first, last and side."""
    table = spans[["line", "first", "last", "side"]].reset_index(drop=True)
    episode, line, column = span_cells(table)
    rated = ~np.isnan(track.excess_pct[line, column])
    episode, line, column = episode[rated], line[rated], column[rated]

    def mean(values: np.ndarray) -> np.ndarray:
        return _means(pd.Series(values), episode, len(table))

    def quantile(values: np.ndarray, share: float) -> np.ndarray:
        return pd.Series(values).groupby(episode).quantile(share).reindex(table.index).to_numpy()

    excess_pct = track.excess_pct[line, column].astype(float)
    middle_pct = quantile(excess_pct, 0.5)
    periods = np.bincount(episode, minlength=len(table))
    readings = np.bincount(episode, 1 / track.settled.block_periods[line, column], len(table)).clip(1)
    is_off = excess_pct * table["side"].to_numpy()[episode] > track.smallest_pct[line, 0] / 2
    largest_pct = _LARGEST_PERIOD * np.maximum(quantile(np.abs(excess_pct), 0.85), mean(np.abs(excess_pct)) / 2)
    excess_pct = np.clip(excess_pct, -largest_pct[episode], largest_pct[episode])
    supplied_kwh = filled(track.settled.supplied_kwh[line, column])
    level_pct, noise_pct = mean(track.sound_pct[line, column]), track.noise_pct[table["line"], 0].astype(float)
    sd_pct = mean(1 / (noise_pct[episode] ** 2 + track.settled.timing_sd_pct[line, column] ** 2)) ** -0.5
    wander_pct = track.wander_pct[table["line"], 0] * mean(track.unrest[0, column])
    unsure_pct = np.hypot(mean(track.sound_sd_pct[line, column]), wander_pct)
    rated_last = last_true(~np.isnan(track.excess_pct[table["line"]]))
    table = table.assign(
        periods=periods,
        readings=readings,
        off_readings=np.bincount(episode, is_off / track.settled.block_periods[line, column], len(table)).clip(1),
        is_open=table["last"] >= rated_last,
        size_pct=mean(excess_pct),
        middle_pct=middle_pct,
        active_pct=np.maximum(
            np.abs(mean(excess_pct)), (mean(excess_pct**2) - noise_pct**2) / (mean(np.abs(excess_pct)) + 1e-6)
        ),
        spread_pct=SD_PER_MEDIAN * quantile(np.abs(excess_pct - middle_pct[episode]), 0.5),
        error_pct=np.hypot(unsure_pct, sd_pct / np.sqrt(readings)),
        level_pct=level_pct,
        smallest_pct=smallest_fault_pct(wander_pct),
        noise_pct=noise_pct,
        excess_kwh=mean(excess_pct / 100 * supplied_kwh) * periods,
    )
    cells = pd.DataFrame({"episode": episode, "line": line, "column": column, "excess_pct": excess_pct})
    return Episodes(dataset, track, table, cells)


def _means(values: pd.Series, episode: np.ndarray | pd.Series, count: int) -> np.ndarray:
    return values.astype(float).groupby(np.asarray(episode)).mean().reindex(range(count)).to_numpy()
