"""A fault is a state that lasts: a hidden Markov chain over its sizes, run forward and backward for all assets."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from lossrate_desktop.tracking.robust import filled, window_sum
from lossrate_desktop.tracking.sizes import (
    FAULTY_AT_FIRST,
    UPWARD_SHARE,
    VARIATION,
    log_size_density,
    switching_chances,
)

# Fault sizes, in multiples of the smallest. A fault's own variation bridges the steps between them.
_LADDER = 1.6 ** np.arange(12)
# The states: sound; then faults that raise the rate, that raise it on some days only, and that lower it.
_SIZES = np.concatenate([[0], _LADDER, _LADDER[1:9], -_LADDER]).astype(np.float32)[:, None]
_AT_TIMES = slice(1 + len(_LADDER), -len(_LADDER))
_IDLE_SHARE = 0.5
_UP, _DOWN = _SIZES[:, 0] > 0, _SIZES[:, 0] < 0
# Within a month, the idle days average out.
_IDLE_WEIGHT_BY_DAY = 0.4
_LONGEST_IDLE_STEP_DAYS = 7
# The chance in each period that a fault keeps its sign and takes another size, against the chance that it ends.
_RESIZING = 1.5
# Student's t with 5 degrees of freedom needs no logarithm: its density is this over (1 + z²/5)³.
_T_PEAK = 0.3796
_CELLS_PER_CHUNK = 120_000
_CACHED_VALUES = 40_000
_THREADS = 2


def fault_chances(
    excess_pct: np.ndarray,
    sd_pct: np.ndarray,
    weight: np.ndarray,
    smallest_pct: np.ndarray,
    level_pct: np.ndarray,
    spike_share: float,
    step_days: float,
) -> tuple[np.ndarray, np.ndarray]:
    """Each cell's probability of a lasting fault that raises the rate, and of one that lowers it.

    A cell's evidence counts by its `weight`. `spike_share` of periods are off by any amount, in any state.
    """
    up, down = np.zeros((2, *excess_pct.shape), np.float32)

    def run(lines: np.ndarray) -> None:
        sizes_pct = _SIZES * smallest_pct[lines].T
        # Time comes first and assets last, so that each step of the chain works on one block of memory.
        excess, sd, share = (np.ascontiguousarray(grid[lines].T) for grid in (excess_pct, sd_pct, weight))
        likelihood = _likelihood(excess, sd, share, sizes_pct, spike_share)
        belief = _forward_backward(likelihood, _entry_chances(sizes_pct, level_pct[lines].T, step_days), step_days)
        total = belief.sum(axis=1)
        up[lines], down[lines] = ((side.astype(np.float32) @ belief / total).T for side in (_UP, _DOWN))

    lines = np.flatnonzero(_worth_a_look(excess_pct, sd_pct, weight, smallest_pct))
    with ThreadPoolExecutor(_THREADS) as pool:
        list(pool.map(run, np.array_split(lines, 1 + len(lines) * excess_pct.shape[1] // _CELLS_PER_CHUNK)))
    return up, down


def _worth_a_look(
    excess_pct: np.ndarray, sd_pct: np.ndarray, weight: np.ndarray, smallest_pct: np.ndarray
) -> np.ndarray:
    """Most assets are never off on one side for a few periods running, nor at either end, and are spared."""
    capped_pct = filled(np.clip(excess_pct, -2 * smallest_pct - 3 * sd_pct, 2 * smallest_pct + 3 * sd_pct))
    run_pct = np.abs(window_sum(capped_pct, 2)) / np.maximum(window_sum(weight > 0, 2), 1)
    off = np.abs(capped_pct) > np.maximum(smallest_pct, 2.5 * sd_pct)
    return (weight > 0).any(axis=1) & (
        (run_pct > np.maximum(0.6 * smallest_pct, 1.4 * sd_pct)).any(axis=1) | off[:, 0] | off[:, -2:].any(axis=1)
    )


def _likelihood(
    excess_pct: np.ndarray, sd_pct: np.ndarray, weight: np.ndarray, sizes_pct: np.ndarray, spike_share: float
) -> np.ndarray:
    """By period, state and asset."""
    excess_pct = np.clip(filled(excess_pct), sizes_pct[-1], -sizes_pct[-1])
    # A spike's size is even in its logarithm, from the noise up to the whole supply.
    as_spike = np.float32(spike_share / 10 / _T_PEAK) / (np.abs(excess_pct) + 3 * sd_pct)
    variation = (VARIATION * sizes_pct) ** 2
    likelihood = np.empty((len(excess_pct), *sizes_pct.shape), np.float32)
    # A few periods at a time stay in the processor's cache.
    step = 1 + _CACHED_VALUES // max(sizes_pct.size, 1)
    for start in range(0, len(likelihood), step):
        at = slice(start, start + step)
        variance = sd_pct[at, None] ** 2 + variation
        tail = 1 + (excess_pct[at, None] - sizes_pct) ** 2 / (5 * variance)
        density = 1 / (np.sqrt(variance) * tail * tail * tail)
        density[:, _AT_TIMES] += _IDLE_SHARE * (density[:, :1] - density[:, _AT_TIMES])
        likelihood[at] = density + as_spike[at, None]
    period, asset = np.nonzero(weight != 1)
    likelihood[period, :, asset] **= weight[period, asset, None]
    return likelihood


def _entry_chances(sizes_pct: np.ndarray, level_pct: np.ndarray, step_days: float) -> np.ndarray:
    """The state in which a new fault begins."""
    chances = np.exp(log_size_density(sizes_pct, level_pct)) * np.abs(sizes_pct)
    chances[_AT_TIMES] *= _IDLE_WEIGHT_BY_DAY * (step_days <= _LONGEST_IDLE_STEP_DAYS)
    return (chances / chances.sum(axis=0)).astype(np.float32)


def _forward_backward(likelihood: np.ndarray, entry: np.ndarray, step_days: float) -> np.ndarray:
    """Each state's probability given all the periods, up to a factor for each period and asset."""
    onset, end = switching_chances(step_days)
    # A state either stays, or leaves through one of three doors: the sound one, or that of either sign.
    doors = np.array([_SIZES[:, 0] == 0, _UP, _DOWN], np.float32)
    arriving = doors.T @ (1 / np.maximum(doors @ entry, 1e-9)) * entry
    arriving[0] = 1
    resizing, upward = min(_RESIZING * end, 0.3), UPWARD_SHARE
    moves = np.array([[0, onset * upward, onset * (1 - upward)], [end, resizing, onset / 4], [end, onset, resizing]])
    staying = (doors.T @ (1 - moves.sum(axis=1, keepdims=True))).astype(np.float32)
    flow = (doors.T @ moves @ doors).astype(np.float32)

    belief = np.empty_like(likelihood)
    state = FAULTY_AT_FIRST * entry
    state[0] = 1 - FAULTY_AT_FIRST
    for period, seen in enumerate(likelihood):
        state = state * seen
        belief[period] = state = state / state.sum(axis=0)
        state = staying * state + arriving * (flow.T @ state)
    later = np.ones_like(state)
    for period in range(len(likelihood) - 1, 0, -1):
        later *= likelihood[period]
        later = staying * later + flow @ (arriving * later)
        later /= later.sum(axis=0)
        belief[period - 1] *= later
    return belief
