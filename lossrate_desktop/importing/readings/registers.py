"""From the figures on a meter's register to the energy between them."""

import numpy as np

# A register that falls from within this share of its last digit's end to as near its start has rolled over.
_ROLLOVER_SHARE = 0.1


def advance(opening: np.ndarray, closing: np.ndarray) -> np.ndarray:
    """NaN where the register fell without rolling over, as when its meter is replaced."""
    step = closing - opening
    fell = np.flatnonzero(step < 0)
    full = 10 ** np.ceil(np.log10(np.maximum(opening[fell], 1)))
    rolled = step[fell] + full
    step[fell] = np.where(rolled < _ROLLOVER_SHARE * full, rolled, np.nan)
    return step


def energies_between(registers: np.ndarray) -> np.ndarray:
    """For meters by periods: each reading's advance on the last one that was taken."""
    steps = np.full(registers.shape, np.nan, np.float32)
    last = np.full(len(registers), np.nan)
    for period, shown in enumerate(registers.T):
        # Some systems write 0 for a reading that failed.
        shown = np.where((shown == 0) & (last > 0), np.nan, shown)
        steps[:, period] = advance(last, shown)
        last = np.where(np.isnan(shown), last, shown)
    return steps
