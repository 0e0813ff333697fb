"""Moves energy that was only late back to where it belongs. Reading errors cancel in the running sum."""

from dataclasses import dataclass

import numpy as np

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FULL_COLLECTION_PCT
from lossrate_desktop.tracking import billing, gaps
from lossrate_desktop.tracking.noise import step_noise
from lossrate_desktop.tracking.panel import Panel, panels_of
from lossrate_desktop.tracking.robust import filled, line_count, line_median, line_quantiles, median, shifted
from lossrate_desktop.tracking.unread import unread_energy

# Readings that are missed are seldom made up later than this.
_LONGEST_GAP_DAYS = 14
_LONGEST_GAP_PERIODS = 2
# A concentrator that is down may wait much longer for its repair.
_LONGEST_OUTAGE_DAYS = 62
_STOPPED_PERIODS = 3
# What a stopped meter is taken to have counted, so that the period has a rate.
_STOPPED_SHARE = 0.001
_FEWEST_EDGES = 4
# Blocks that differ by this many times the usual noise have not been settled.
_FLICKER = 7.0
# A model learns from a row only if timing leaves it no more uncertain than this many times the usual noise.
_LEARNT_WITHIN = 3.0


@dataclass(frozen=True, eq=False)
class Settled:
    """Grids of a Panel. Periods between which energy moved form a block, and share its rate."""

    rate_pct: np.ndarray
    # The block's supply, shared among its periods. 100 where the table gives rates alone.
    supplied_kwh: np.ndarray
    block_periods: np.ndarray
    # The standard error that timing still leaves in the rate.
    timing_sd_pct: np.ndarray
    # What lagging billing or alternate readings add to the recorded rate.
    regular_pct: np.ndarray
    # How far collection fell short in this period, and whether it did anywhere in its block.
    shortfall_pct: np.ndarray
    short_block: np.ndarray
    # False where the table gives rates alone.
    has_energy: bool


def settled_rates(dataset: Dataset) -> np.ndarray:
    """The rates that a model should learn from. NaN where timing or a missing energy leaves a row's unknown."""
    recorded_pct = dataset.numbers("recorded_pct")
    rate_pct = recorded_pct.copy()
    for panel in panels_of(dataset):
        settled = settle(dataset, panel)
        certain = settled.timing_sd_pct <= _LEARNT_WITHIN * median(step_noise(settled.rate_pct))
        moved_pct = np.where(certain, settled.rate_pct, np.nan) - panel.grid(recorded_pct)
        # Rounding drops the error of float32, so that a rate which nothing moved stays exact.
        rate_pct[panel.rows] += panel.of_rows(moved_pct).round(3)
    return rate_pct


def settle(dataset: Dataset, panel: Panel) -> Settled:
    supplied, sold, recorded_pct = _energies(dataset, panel)
    reach = panel.periods_in(_LONGEST_GAP_DAYS, _LONGEST_GAP_PERIODS)
    joined = gaps.before_catching_up(supplied, sold) | gaps.before_catching_up(sold, supplied)
    unread = unread_energy(dataset, panel)
    shortfall_pct = filled(unread.share_pct, _shortfall_pct(dataset, panel, recorded_pct, reach))
    sold = sold + unread.shift_kwh
    short = shortfall_pct > 0
    # A head meter that stays at zero while the customers go on using power has stopped.
    idle = (supplied == 0) & (sold > 0) & ~joined
    stopped = idle & (gaps.block_sums(gaps.block_numbers(idle), idle) >= _STOPPED_PERIODS)
    supplied = np.where(stopped, _STOPPED_SHARE * sold, np.where(supplied > 0, supplied, np.nan))
    sold = np.where(short & ~np.isnan(supplied), filled(sold), sold)
    unpaired = np.isnan(supplied + sold) & ~joined
    supplied[unpaired] = sold[unpaired] = np.nan
    joined |= short & ~unpaired & ~shifted(unpaired, -1, True)
    # What is still unread when the file ends cannot be settled.
    unsettled = gaps.block_sums(gaps.block_numbers(joined), short & ~joined) > 0
    joined &= ~(unsettled & short)

    plain = ~(joined | shifted(joined, 1, False) | short | stopped) & (sold > 0)
    office = panel.groups(dataset, "office")
    lag, lag_error = billing.billing_lag(np.where(plain, supplied, np.nan), np.where(plain, sold, np.nan), office)
    billed, timing_sd_pct = supplied, np.zeros_like(supplied)
    if lag.any():
        billed, timing_sd_pct = billing.lagged_supply(supplied, sold, lag, lag_error, office)
    regular_pct = filled(100 * (sold / billed - (sold - unread.shift_kwh) / supplied))
    timing_sd_pct = np.hypot(timing_sd_pct, filled(100 * unread.doubt_kwh / supplied))
    noise_pct = step_noise(np.where(plain, 100 * (1 - sold / billed), np.nan))

    parity = billing.alternate_readings(billed, np.where(joined, filled(sold), sold), median(noise_pct))
    alternate = parity >= 0
    joined |= (np.arange(panel.shape[1]) % 2 == parity) & ~unpaired & ~shifted(unpaired, -1, True)
    longest = panel.periods_in(_LONGEST_OUTAGE_DAYS, _LONGEST_GAP_PERIODS)
    for _ in range(2):
        joined |= gaps.before_make_ups(billed, sold, joined, noise_pct, longest) & ~alternate

    blocks = gaps.block_numbers(joined)
    periods = gaps.block_sums(blocks, ~unpaired)
    rate_pct = np.where(unpaired, np.nan, gaps.block_rates(blocks, billed, sold))
    regular_pct = np.where(alternate, _swing_pct(recorded_pct, rate_pct, periods), regular_pct)
    half_pair = alternate & (periods == 1)
    rate_pct = np.where(half_pair, recorded_pct - regular_pct, rate_pct)
    timing_sd_pct = np.hypot(
        gaps.block_sums(blocks, timing_sd_pct) / np.maximum(periods, 1) ** 1.5,
        unsettled * np.maximum(shortfall_pct, shifted(shortfall_pct, 1, 0)) * 2 + half_pair * np.abs(regular_pct) / 4,
    )
    short_block = gaps.block_sums(blocks, short) > 0
    timing_sd_pct = np.hypot(
        timing_sd_pct, short_block * _flicker_pct(rate_pct, joined, short_block, median(noise_pct))
    )
    shared_kwh = gaps.block_sums(blocks, supplied) / np.maximum(periods, 1)
    return Settled(
        rate_pct,
        np.where(unpaired | (shared_kwh <= 0), np.nan, shared_kwh),
        np.maximum(periods, 1),
        timing_sd_pct.astype(np.float32),
        regular_pct,
        shortfall_pct,
        short_block,
        has_energy=any(not np.isnan(dataset.numbers(name)).all() for name in ("supplied_kwh", "sold_kwh")),
    )


def _energies(dataset: Dataset, panel: Panel) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Supply and sales that agree with the recorded rate."""
    recorded_pct = panel.grid(np.where(dataset.doubtful, np.nan, dataset.numbers("recorded_pct")))
    supplied, sold = (panel.grid(np.where(dataset.doubtful, np.nan, energy)) for energy in dataset.energies_kwh())
    stand_in = filled(line_median(supplied), 100)
    supplied = np.where(np.isnan(recorded_pct) | (supplied > 0), supplied, np.where(stand_in > 0, stand_in, 100))
    sold = filled(supplied * (1 - recorded_pct / 100), sold)
    return supplied, np.maximum(sold, 0), recorded_pct


def _shortfall_pct(dataset: Dataset, panel: Panel, recorded_pct: np.ndarray, reach: int) -> np.ndarray:
    """By the collection rate, which serves where the customers' readings cannot tell."""
    shortfall_pct = np.zeros(panel.shape, np.float32)
    if "collection_pct" in dataset.table:
        collection_pct = panel.grid(dataset.numbers("collection_pct"))
        if panel.shape[1] == 1:
            shortfall_pct = filled(np.maximum(min(median(collection_pct), FULL_COLLECTION_PCT) - collection_pct, 0))
        else:
            shortfall_pct = gaps.collection_shortfall(collection_pct, reach)
            shortfall_pct *= gaps.shortfall_matters(shortfall_pct, recorded_pct)
    return shortfall_pct


def _flicker_pct(rate_pct: np.ndarray, joined: np.ndarray, short_block: np.ndarray, noise_pct: float) -> np.ndarray:
    """Where several meters come and go, they are never all read at once, and each block keeps an error. This is it."""
    at_edge = ~joined & (short_block | shifted(short_block, -1, False))
    steps = np.where(at_edge, np.abs(rate_pct - shifted(rate_pct, -1)), np.nan)
    typical_pct = filled(line_quantiles(steps, [0.7]))
    return np.where((line_count(steps) >= _FEWEST_EDGES) & (typical_pct > _FLICKER * noise_pct), typical_pct, 0)


def _swing_pct(recorded_pct: np.ndarray, rate_pct: np.ndarray, periods: np.ndarray) -> np.ndarray:
    """What alternate readings add to each period. One whose other half is absent takes what is usual for its turn."""
    swing_pct = np.where(periods > 1, recorded_pct - rate_pct, np.nan)
    for turn in (0, 1):
        swing_pct[:, turn::2] = filled(swing_pct[:, turn::2], line_median(swing_pct[:, turn::2]))
    return filled(swing_pct)
