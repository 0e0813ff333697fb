"""Finds the periods at whose end some energy was still unread. Each is then judged together with the next.

Every function returns or takes `joined`, a grid that is True where a period joins the one after it.
"""

import numpy as np

from lossrate_desktop.tracking.robust import (
    carried_forward,
    filled,
    line_median,
    line_quantiles,
    median,
    shifted,
)

# Collection matters in a file when a shortfall typically raises the rate by at least this share of itself.
_LEAST_EFFECT = 0.15
_OUTAGE_PCT = 10.0
# A make-up stands this many standard deviations from the periods after it.
_SPIKE = 3.5
# The periods before a make-up must cancel all but this share of it.
_LEFT_OVER = 0.3
# A run that is one period longer must cancel it this much better.
_LONGER_RUN_COST = 1.1
# Beyond this, a make-up is so tall that chance no longer explains it.
_COSTED_PERIODS = 14


def block_numbers(joined: np.ndarray) -> np.ndarray:
    """Each cell's block, numbered through the whole grid."""
    starts = ~shifted(joined, 1, False)
    return (np.cumsum(starts, dtype=np.int32) - 1).reshape(joined.shape)


def block_sums(blocks: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.bincount(blocks.ravel(), filled(values).ravel()).astype(np.float32)[blocks]


def block_rates(blocks: np.ndarray, supplied: np.ndarray, sold: np.ndarray) -> np.ndarray:
    total = block_sums(blocks, supplied)
    return 100 * (1 - block_sums(blocks, sold) / np.where(total > 0, total, np.nan))


def before_catching_up(reading: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Periods that lack one energy, where its next reading holds theirs too. Some systems just drop it."""
    reading = np.where(reading > 0, reading, np.nan)
    lacking = np.isnan(reading) & ~np.isnan(other)
    if not lacking.any():
        return lacking
    # What one period's reading would be: by the other energy, which may be short too, and by the readings around.
    by_other = filled(line_median(reading / np.where(other > 0, other, np.nan)), 1) * other
    around = (shifted(carried_forward(reading), 1), shifted(reading, -1))
    single = _middle(by_other, *(filled(each, by_other) for each in around))
    blocks = block_numbers(lacking)
    periods = block_sums(blocks, np.ones_like(reading))
    return lacking & (block_sums(blocks, reading / np.where(single > 0, single, np.nan)) > np.sqrt(periods))


def collection_shortfall(collection_pct: np.ndarray, reach: int) -> np.ndarray:
    """The points by which collection dips below the asset's own best around that time. Some never reach 100%."""
    before = after = collection_pct
    for by in range(1, reach + 1):
        before, after = np.fmax(before, shifted(collection_pct, by)), np.fmax(after, shifted(collection_pct, -by))
    # A dip may run off either end of the file.
    after[:, -reach:], before[:, :reach] = np.fmax(before, after)[:, -reach:], np.fmax(before, after)[:, :reach]
    best_pct = line_quantiles(collection_pct, [0.9])
    # An outage is one however long it lasts.
    usual_pct = np.where(collection_pct < best_pct - _OUTAGE_PCT, best_pct, np.minimum(before, after))
    return filled(usual_pct - collection_pct)


def shortfall_matters(shortfall_pct: np.ndarray, rate_pct: np.ndarray) -> bool:
    """False where collection is counted by some other rule than the readings behind these sales."""
    rise = np.diff(shortfall_pct, axis=1)
    return median(np.diff(rate_pct, axis=1)[rise > 0] / rise[rise > 0], 1) > _LEAST_EFFECT


def before_make_ups(
    supplied: np.ndarray, sold: np.ndarray, joined: np.ndarray, noise_pct: np.ndarray, reach: int
) -> np.ndarray:
    """Late energy arrives all at once. From each spike, look back for the run of periods that it cancels."""
    rate_pct = block_rates(block_numbers(joined), supplied, sold)
    before, after = _level_before(rate_pct), _level_before(rate_pct[:, ::-1])[:, ::-1]
    # The last period has nothing after it, but a make-up is far from any usual rate.
    after = filled(after, median(rate_pct))
    # A fault makes an asset noisier, and its ups and downs must not pass for gaps.
    steps = np.abs(rate_pct - shifted(rate_pct, 1))
    steps_before = _level_before(steps)
    steps_after = np.fmax(shifted(_level_before(steps[:, ::-1])[:, ::-1], -1), noise_pct)
    opens = ~shifted(joined, 1, False)
    block_start = np.maximum.accumulate(opens * np.arange(opens.shape[1], dtype=np.int32), axis=1)
    total, billed = (np.pad(np.cumsum(filled(kwh), axis=1, dtype=float), ((0, 0), (1, 0))) for kwh in (supplied, sold))

    def left_over(line: np.ndarray, end: np.ndarray, back: int, level_pct: np.ndarray) -> np.ndarray:
        """The share of each spike that `back` periods before it leave. Infinite where they are no gap."""
        start = block_start[line, end]
        first = np.maximum(start - back, 0)

        def excess_kwh(since: np.ndarray, level_pct: np.ndarray) -> np.ndarray:
            expected_kwh = (1 - level_pct / 100) * (total[line, end + 1] - total[line, since])
            return expected_kwh - (billed[line, end + 1] - billed[line, since])

        own, spike = excess_kwh(start, level_pct), excess_kwh(start, after[line, end])
        left = np.abs(excess_kwh(first, level_pct)) / np.maximum(np.minimum(np.abs(own), np.abs(spike)), 1e-9)
        noise = np.fmax(steps_after[line, end], np.minimum(steps_before[line, first], 3 * steps_after[line, end]))
        each_pct = np.abs(rate_pct[line, end] - level_pct) / back
        opposite_pct = (level_pct - rate_pct[line, first]) * np.sign(own)
        # The run starts with its fair part of the gap, so that small drifts cannot add up to one.
        stands_out = (each_pct > _SPIKE * noise) & (opposite_pct > np.maximum(2.5 * noise, each_pct / 3))
        # Two periods that cancel this closely need no more proof, however restless their neighbours are.
        mirrored = (back == 1) & (left < _LEFT_OVER / 2) & (opposite_pct > _SPIKE * noise_pct[line, 0])
        return np.where(opens[line, first] & (own * spike > 0) & (stands_out | mirrored), left, np.inf)

    line, end = np.nonzero(~joined & (np.abs(rate_pct - after) > _SPIKE * noise_pct))
    start, height = block_start[line, end], np.abs(rate_pct - after)[line, end] / steps_after[line, end]
    best, least = start.copy(), np.full(len(line), _LEFT_OVER)
    for back in range(1, reach + 1):
        tried = np.flatnonzero((height > _SPIKE * back / 2) | (back == 1))
        if not len(tried):
            break
        first = np.maximum(start[tried] - back, 0)
        for level_pct in (after[line[tried], end[tried]], before[line[tried], first]):
            left = left_over(line[tried], end[tried], back, level_pct) * _LONGER_RUN_COST ** min(back, _COSTED_PERIODS)
            better = left < least[tried]
            best[tried[better]], least[tried[better]] = first[better], left[better]
    edges = np.zeros(joined.shape, np.int16)
    np.add.at(edges, (line, best), 1)
    np.add.at(edges, (line, start), -1)
    return np.cumsum(edges, axis=1, dtype=np.int16) > 0


def _level_before(rate_pct: np.ndarray) -> np.ndarray:
    """The median of the three periods before each, or the one that there is."""
    first = shifted(carried_forward(rate_pct), 1)
    second = filled(shifted(first, 1), first)
    return _middle(first, second, filled(shifted(second, 1), second))


def _middle(first: np.ndarray, second: np.ndarray, third: np.ndarray) -> np.ndarray:
    return np.maximum(np.minimum(first, second), np.minimum(np.maximum(first, second), third))
