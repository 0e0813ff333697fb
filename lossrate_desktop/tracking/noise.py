"""Each asset's own noise."""

import numpy as np

from lossrate_desktop.tracking.robust import (
    SD_PER_MEDIAN,
    SMALLEST_SD_PCT,
    filled,
    line_count,
    line_median,
    line_sum,
    median,
)

# What other assets say of an asset's noise counts for this many of its own periods.
_POOLED_PERIODS = 5
# With fewer steps than this, one fault's start and end would be most of them.
_FEWEST_STEPS = 5
# A residual counts as no larger than this many standard deviations.
_CLIP = 3.0


def step_noise(rate_pct: np.ndarray) -> np.ndarray:
    """From successive differences, which a lasting fault hardly touches. One value for each line."""
    steps = np.abs(np.diff(rate_pct, axis=1)) * np.float32(SD_PER_MEDIAN / np.sqrt(2))
    pooled = max(median(steps, 1.0), SMALLEST_SD_PCT)
    count = line_count(steps)
    share = np.where(count < _FEWEST_STEPS, 0, count / (count + _POOLED_PERIODS))
    return np.maximum(filled(line_median(steps), pooled), SMALLEST_SD_PCT) ** share * pooled ** (1 - share)


def usual_noise(noise_pct: np.ndarray, level_pct: np.ndarray, measured: np.ndarray) -> tuple[np.ndarray, float]:
    """The noise of other assets at each line's level, and how far its logarithm varies between them."""
    log_level, log_noise = np.log(level_pct), np.log(noise_pct)
    x, y = log_level[measured], log_noise[measured]
    upper = x > median(x)
    run = median(x[upper]) - median(x[~upper])
    slope = np.clip((median(y[upper]) - median(y[~upper])) / run, 0, 1) if upper.any() and run > 0 else 0
    expected = median(y - slope * x, median(log_noise)) + slope * log_level
    spread = SD_PER_MEDIAN * median(np.abs(log_noise - expected)[measured])
    return np.exp(expected).astype(np.float32), max(spread, 0.25)


def residual_noise(residual_pct: np.ndarray, weight: np.ndarray, start: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """From the residuals of sound periods, drawn towards the `usual` noise where they are few."""
    squares, count, noise = filled(residual_pct) ** 2, line_sum(weight), start
    for _ in range(3):
        clipped = line_sum(weight * np.minimum(squares, (_CLIP * noise) ** 2))
        noise = np.sqrt((clipped + _POOLED_PERIODS * usual**2) / (count + _POOLED_PERIODS))
    return np.maximum(noise, SMALLEST_SD_PCT)
