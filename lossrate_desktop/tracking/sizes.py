"""What is known of lasting faults before any data is seen. Sizes are in points of the rate."""

import numpy as np

from lossrate_desktop.tracking.robust import log_lognormal

# Theft and failed meters raise the rate, and only misfiling, generation and the head meter lower it.
UPWARD_SHARE = 0.75
# Half of the faults lie between about 1 and 7 points. They grow a little with the utility's own rate.
_TYPICAL_PCT = 2.5
_TYPICAL_SHARE = 0.15
_LOG_SD = 1.3
# A smaller shift is not worth a crew's day, and one within this many times an asset's wander is the seasons' doing.
_SMALLEST_PCT = 0.75
_SMALLEST_WANDERS = 2.0
# One customer's use varies from period to period by about this share of itself.
VARIATION = 0.3
# A sound asset meets a fault about once in 18 months, and the fault lasts for some months.
_ONSETS_PER_DAY = 0.0018
_ENDS_PER_DAY = 0.008
# The share of assets that have one when a file begins.
FAULTY_AT_FIRST = 0.05


def smallest_fault_pct(wander_pct: np.ndarray) -> np.ndarray:
    return np.maximum(_SMALLEST_WANDERS * wander_pct, _SMALLEST_PCT)


def log_ordinary_density(size_pct: np.ndarray, level_pct: np.ndarray) -> np.ndarray:
    """Of a fault of either sign that is as large as some customer's use."""
    return log_lognormal(np.abs(size_pct), np.maximum(_TYPICAL_PCT, _TYPICAL_SHARE * level_pct), _LOG_SD)


def log_size_density(size_pct: np.ndarray, level_pct: np.ndarray) -> np.ndarray:
    """Of a fault of this signed size. Gross ones, from the head meter, have a tail of their own."""
    size = np.abs(size_pct)
    ordinary = log_ordinary_density(size, level_pct)
    side = np.log(np.where(size_pct > 0, UPWARD_SHARE, 1 - UPWARD_SHARE))
    return side + np.logaddexp(np.log(0.9) + ordinary, np.log(0.1) + log_lognormal(size, 50, _LOG_SD))


def switching_chances(step_days: float) -> tuple[float, float]:
    """That a fault begins in one period, and that one ends. Long periods hide faults that come and go within them."""
    return min(_ONSETS_PER_DAY * step_days, 0.02), min(_ENDS_PER_DAY * step_days, 0.2)
