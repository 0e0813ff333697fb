"""Timing errors that recur: sales that lag the supply, and meters that are read every second period."""

import numpy as np

from lossrate_desktop.tracking.robust import (
    SD_PER_MEDIAN,
    filled,
    group_median,
    line_count,
    line_median,
    line_sum,
    median,
    shifted,
    window_sum,
)

# A lag under this share of a period is the load curve, or nothing.
_SMALLEST_LAG = 0.03
# How far an asset's lag may lie from its office's, as a share of it.
_LAG_SPREAD = 0.25
# An asset has a lag of its own when its periods say so by this many standard errors.
_OWN_LAG_ERRORS = 6.0
_FEWEST_STEPS = 6
_FEWEST_OFFICE_STEPS = 12
_ROUNDS = 5


def billing_lag(supplied: np.ndarray, sold: np.ndarray, office: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each line, the share of its sales that belongs to the period before, and that share's standard error.

    sold / supplied = (1 - rate) * (1 + lag * (previous supply / supplied - 1)). Both sides are differenced, which
    removes the rate and any lasting fault. The change of load is a second regressor, since it moves the rate too.
    """
    sold_share = sold / supplied
    # Over five periods the lag all but cancels, which gives 1 - rate.
    sold_nearby, supplied_nearby = (window_sum(filled(each + 0 * sold_share), 2) for each in (sold, supplied))
    outcome = np.diff(sold_share / line_median(sold_nearby / np.where(sold_share > 0, supplied_nearby, np.nan)), axis=1)
    carried, load = np.diff(shifted(supplied, 1) / supplied, axis=1), np.diff(np.log(supplied), axis=1)
    usable = np.isfinite(outcome + carried + load)
    outcome, carried, load = (np.where(usable, each, np.nan) for each in (outcome, carried, load))

    common, load_slope = np.zeros((2, len(office), 1), np.float32)
    for lines in np.split(np.argsort(office, kind="stable"), np.cumsum(np.bincount(office))[:-1]):
        seen = usable[lines]
        if seen.sum() >= _FEWEST_OFFICE_STEPS:
            regressors = np.column_stack([carried[lines][seen], load[lines][seen]])
            common[lines], load_slope[lines] = _office_slopes(regressors, outcome[lines][seen])
    own, error = _own_slope(carried, outcome - load_slope * load)
    common = np.where(common > _SMALLEST_LAG, common, 0)
    spread = _LAG_SPREAD * common
    share = spread**2 / (spread**2 + error**2)
    apart = (np.abs(own - common) > _OWN_LAG_ERRORS * error + 3 * spread) & (line_count(outcome) >= _FEWEST_STEPS)
    lag = np.where(apart, own, common + share * (own - common))
    lagging = lag > _SMALLEST_LAG
    return np.minimum(lag, 1) * lagging, np.where(apart, error, spread * np.sqrt(1 - share)) * lagging


def _office_slopes(regressors: np.ndarray, outcome: np.ndarray) -> np.ndarray:
    """Cauchy-weighted least squares, from the median of the steps' own slopes."""
    thin = 1 + len(outcome) // 1500
    regressors, outcome = regressors[::thin].astype(float), outcome[::thin]
    telling = np.abs(regressors[:, 0]) > np.median(np.abs(regressors[:, 0]))
    slopes = np.array([median(outcome[telling] / regressors[telling, 0]), 0])
    for _ in range(_ROUNDS):
        left = outcome - regressors @ slopes
        weighted = regressors.T / (1 + (left / (2 * np.median(np.abs(left)) + 1e-6)) ** 2)
        slopes = np.linalg.solve(weighted @ regressors + 1e-6 * np.eye(2), weighted @ outcome)
    return slopes


def _own_slope(carried: np.ndarray, outcome: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    size = np.abs(carried)
    slope = filled(line_median(outcome / np.where((size >= line_median(size)) & (size > 0), carried, np.nan)))
    left = outcome - slope * carried
    # No line is taken to be quieter than the typical one, since a few steps may agree by luck.
    scale = SD_PER_MEDIAN * line_median(np.abs(left))
    scale = np.fmax(scale, max(median(scale), 1e-5))
    weighted = filled(carried / (1 + (left / (2 * scale)) ** 2))
    evidence = line_sum(weighted * filled(carried)) + 1e-9
    # Successive differences share a period, which costs about half of the evidence.
    return slope + line_sum(weighted * filled(left)) / evidence, scale * np.sqrt(2 / evidence)


def lagged_supply(
    supplied: np.ndarray, sold: np.ndarray, lag: np.ndarray, lag_error: np.ndarray, office: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The supply over the days that the sales cover, and the standard error that it leaves in the rate."""
    growth = shifted(supplied, 1) / supplied - 1
    by_sales = filled(shifted(sold, 1) / np.where(sold > 0, sold, np.nan) - 1)
    # A supply that leaps while the sales do not is the meter's doing, and says nothing of the load.
    known = np.abs(growth - by_sales) < 0.35
    usual = filled(group_median(line_median(np.abs(growth))[:, 0], office), 0.1)[:, None].astype(np.float32)
    error = np.where(known, lag_error * np.abs(growth), lag * SD_PER_MEDIAN * usual)
    return supplied * (1 + lag * np.where(known, growth, 0)), 100 * error


def alternate_readings(supplied: np.ndarray, sold: np.ndarray, noise_pct: float) -> np.ndarray:
    """For each line that is read every second period, the parity of the columns that begin its pairs. Else -1."""
    rate_pct = 100 * (1 - sold / supplied)
    pair_pct = 100 * (1 - (sold + shifted(sold, -1)) / (supplied + shifted(supplied, -1)))
    swing_pct = rate_pct - shifted(rate_pct, -1)
    parity = np.full((len(sold), 1), -1)
    for first in (0, 1):
        swings, pairs = swing_pct[:, first::2], pair_pct[:, first::2]
        # Bills are late and never early, so a pair begins with its higher rate.
        usual = line_median(swings)
        regular = line_sum(swings > usual / 3) >= np.maximum(0.8 * line_count(swings), 2)
        steady = line_median(np.abs(pairs - line_median(pairs))) < usual / 3
        parity = np.where(regular & steady & (usual > 10 * noise_pct), first, parity)
    return parity
