"""A fault is a state that lasts: a hidden Markov chain over its sizes, run forward and backward for all assets."""

import numpy as np

from lossrate_desktop.tracking.robust import filled, shifted
from lossrate_desktop.tracking.sizes import FAULTY_AT_FIRST, VARIATION, log_size_density, switching_chances

# Fault sizes, in multiples of the smallest. A fault's own variation bridges the steps between them.
_LADDER = 1.6 ** np.arange(12)
# The states: sound; then faults that raise the rate, that raise it on some days only, and that lower it.
_SIZES = np.concatenate([[0], _LADDER, _LADDER[1:9], -_LADDER]).astype(np.float32)[:, None]
_IDLE_SHARE = np.concatenate([[0], 0 * _LADDER, 0 * _LADDER[1:9] + 0.5, 0 * _LADDER]).astype(np.float32)[:, None]
_UP, _DOWN = _SIZES[:, 0] > 0, _SIZES[:, 0] < 0
# Within a month, the idle days average out.
_IDLE_WEIGHT_BY_DAY = 0.4
_LONGEST_IDLE_STEP_DAYS = 7
# The chance in each period that a fault keeps its sign and takes another size, against the chance that it ends.
_RESIZING = 1.5
# Student's t with 5 degrees of freedom needs no logarithm: its density is this over (1 + z²/5)³.
_T_PEAK = 0.3796
_CELLS_PER_CHUNK = 250_000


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
    lines = np.flatnonzero(_worth_a_look(excess_pct, smallest_pct))
    for chunk in np.array_split(lines, 1 + len(lines) * excess_pct.shape[1] // _CELLS_PER_CHUNK):
        sizes_pct = _SIZES * smallest_pct[chunk].T
        # Time comes first and assets last, so that each step of the chain works on one block of memory.
        cells = (np.ascontiguousarray(grid[chunk].T)[:, None] for grid in (excess_pct, sd_pct, weight))
        likelihood = _likelihood(*cells, sizes_pct, spike_share)  # type: ignore[call-arg,arg-type]
        belief = _forward_backward(likelihood, _entry_chances(sizes_pct, level_pct[chunk].T, step_days), step_days)
        up[chunk], down[chunk] = belief[:, _UP].sum(axis=1).T, belief[:, _DOWN].sum(axis=1).T
    return up, down


def _worth_a_look(excess_pct: np.ndarray, smallest_pct: np.ndarray) -> np.ndarray:
    """Most assets are never off on one side in two periods out of three, nor in their latest, and are spared."""
    side = np.sign(filled(excess_pct)) * (np.abs(excess_pct) > 0.8 * smallest_pct)
    nearby = shifted(side, 1, 0) + shifted(side, 2, 0) + shifted(side, 3, 0)
    last = side[:, -1] + np.isnan(excess_pct[:, -1]) * shifted(side, 1, 0)[:, -1]
    return (side * nearby > 0).any(axis=1) | (last != 0) | (side[:, 0] > 0)


def _likelihood(
    excess_pct: np.ndarray, sd_pct: np.ndarray, weight: np.ndarray, sizes_pct: np.ndarray, spike_share: float
) -> np.ndarray:
    """By period, state and asset."""
    excess_pct = np.clip(filled(excess_pct), sizes_pct[-1], -sizes_pct[-1])
    precision = 1 / (sd_pct**2 + (VARIATION * sizes_pct) ** 2)
    tail = 1 + (excess_pct - sizes_pct) ** 2 * precision / 5
    density = np.sqrt(precision) / (tail * tail * tail)
    density += _IDLE_SHARE * (density[:, :1] - density)
    # A spike's size is even in its logarithm, from the noise up to the whole supply.
    density += np.float32(spike_share / 10 / _T_PEAK) / (np.abs(excess_pct) + 3 * sd_pct)
    return np.power(density, weight, out=density)


def _entry_chances(sizes_pct: np.ndarray, level_pct: np.ndarray, step_days: float) -> np.ndarray:
    """The state in which a new fault begins."""
    chances = np.exp(log_size_density(sizes_pct, level_pct)) * np.abs(sizes_pct)
    chances *= np.where(_IDLE_SHARE > 0, _IDLE_WEIGHT_BY_DAY * (step_days <= _LONGEST_IDLE_STEP_DAYS), 1)
    return (chances / chances.sum(axis=0)).astype(np.float32)


def _forward_backward(likelihood: np.ndarray, entry: np.ndarray, step_days: float) -> np.ndarray:
    onset, end = switching_chances(step_days)
    # A state either stays, or leaves through one of three doors: the sound one, or that of either sign.
    doors = np.array([_SIZES[:, 0] == 0, _UP, _DOWN], np.float32)
    arriving = doors.T @ (1 / np.maximum(doors @ entry, 1e-9)) * entry
    arriving[0] = 1
    resizing, upward = min(_RESIZING * end, 0.3), float(entry[_UP].sum(axis=0).mean()) if entry.size else 0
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
    return belief / belief.sum(axis=1, keepdims=True)
