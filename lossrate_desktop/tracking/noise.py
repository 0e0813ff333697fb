"""Each asset's own noise."""

from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from lossrate_desktop.tracking.panel import Panel
from lossrate_desktop.tracking.robust import (
    SD_PER_MEDIAN,
    SMALLEST_SD_PCT,
    filled,
    line_count,
    line_median,
    line_quantiles,
    line_sum,
    median,
    sampled,
    shifted,
    window_sum,
)

# What other assets say of an asset's noise counts for this many of its own periods.
_POOLED_PERIODS = 5
# With fewer steps than this, one fault's start and end would be most of them.
_FEWEST_STEPS = 5
# Noise is read from this quantile of the steps: in a year of months, faults and late bills may touch over half.
_QUIET_STEPS = 0.4
# A residual counts as no larger than this many standard deviations.
_CLIP = 3.0
_STRETCH_PERIODS = 20
_MOST_STRETCHES = 6
# The quietest of a sound asset's stretches is quieter than the whole by about this factor.
_QUIET_MARGIN = 1.8
# Wander as a multiple of the noise: in a file too short to show it, and at the least.
_USUAL_WANDER = 1.0
_LEAST_WANDER = 0.2
_WANDER_DAYS = 15
_FEWEST_FOR_UNREST = 50
_MOST_UNREST = 3.0
_USUAL_SPIKE_PCT = 10.0
# Periods in which an asset wandered furthest were taken for faults, and are not in the measure.
_WANDER_MARGIN = 1.4


def step_noise(rate_pct: np.ndarray, default_pct: float = 1.0) -> np.ndarray:
    """From successive differences, which a lasting fault hardly touches. One value for each line."""
    steps = np.abs(np.diff(rate_pct, axis=1)) / np.float32(np.sqrt(2))
    pooled = max(SD_PER_MEDIAN * median(steps, default_pct / SD_PER_MEDIAN), SMALLEST_SD_PCT)
    own = line_quantiles(steps, [_QUIET_STEPS]) / NormalDist().inv_cdf(0.5 + _QUIET_STEPS / 2)
    count = line_count(steps)
    share = np.where(count < _FEWEST_STEPS, 0, count / (count + _POOLED_PERIODS))
    return np.maximum(filled(own, pooled), SMALLEST_SD_PCT) ** share * pooled ** (1 - share)


def quiet_noise(rate_pct: np.ndarray, default_pct: float) -> np.ndarray:
    """The same, but little more than in its quietest stretch, since a fault that varies may cover most periods."""
    noise_pct = step_noise(rate_pct, default_pct)
    stretches = min(rate_pct.shape[1] // _STRETCH_PERIODS, _MOST_STRETCHES)
    for stretch in np.array_split(rate_pct, stretches, axis=1) if stretches > 1 else ():
        enough = line_count(np.diff(stretch, axis=1)) >= _STRETCH_PERIODS / 2
        noise_pct = np.where(enough, np.minimum(noise_pct, _QUIET_MARGIN * step_noise(stretch)), noise_pct)
    return noise_pct


def wander(
    residual_pct: np.ndarray, noise_pct: np.ndarray, usual_pct: np.ndarray, panel: Panel, covered: float
) -> np.ndarray:
    """How far each line's mean over some weeks strays with no fault, as customers' habits and phases shift.

    It is taken to be one multiple of the noise in all lines, and that multiple is read at the quantile `covered`.
    A holiday or a season moves a few assets much further than the bulk, so a high one is best once faults are out.
    """
    periods = panel.periods_in(_WANDER_DAYS, least=3)
    thin = slice(None, None, 1 + len(residual_pct) // 2000)
    errors = np.clip((residual_pct - line_median(residual_pct))[thin] / noise_pct[thin], -_CLIP, _CLIP)
    count = window_sum(~np.isnan(errors), periods // 2)
    means = window_sum(filled(errors), periods // 2) / np.where(count > periods / 2, count, np.nan)
    sizes = np.append(sampled(np.abs(means)), 0)
    spread = np.quantile(sizes, covered) / NormalDist().inv_cdf(0.5 + covered / 2)
    beyond_noise = spread**2 - median(1 / np.maximum(count, 1))
    # A file of few windows has taken most of the wander into the level.
    share = max(1 - (2 * periods / residual_pct.shape[1]) ** 2, 0)
    multiple = share * _WANDER_MARGIN * np.sqrt(max(beyond_noise, 0)) + (1 - share) * _USUAL_WANDER
    # A coarse head meter adds to an asset's noise and not to its wander, so others' noise counts equally.
    return float(max(multiple, _LEAST_WANDER)) * np.sqrt(noise_pct * usual_pct)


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


def unrest(errors: np.ndarray) -> np.ndarray:
    """For each period, how much more than usual all assets stray in it, as at a festival. From 1 upwards."""
    by_period = np.abs(errors[:: 1 + len(errors) // 5000]).T
    spread = np.where(line_count(by_period) >= _FEWEST_FOR_UNREST, line_quantiles(by_period, [0.8]), np.nan)
    return np.clip(filled(spread / max(median(spread, 1), 1e-6), 1), 1, _MOST_UNREST).T


class Spikes(NamedTuple):
    """Periods that are far off while both of their neighbours are not."""

    share: float
    typical_pct: float


def spikes_of(excess_pct: np.ndarray, limit_pct: np.ndarray) -> Spikes:
    """A hundred periods of a usual utility, with one spike, are added for files too short to show any."""
    off, on = np.abs(excess_pct) > limit_pct, np.abs(excess_pct) <= limit_pct
    between = shifted(on, 1, False) & shifted(on, -1, False)
    sizes_pct = np.append(np.abs(excess_pct[off & between]), _USUAL_SPIKE_PCT)
    typical_pct = np.exp((np.log(sizes_pct).sum() + 10 * np.log(_USUAL_SPIKE_PCT)) / (len(sizes_pct) + 10))
    return Spikes(len(sizes_pct) / (np.count_nonzero(between) + 100), float(typical_pct))
