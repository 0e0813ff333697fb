"""Most assets' excess is plain noise, and nobody's readings need be searched for it."""

import numpy as np

from lossrate_desktop.audit.customers.scene import Scene
from lossrate_desktop.audit.customers.spans import slopes
from lossrate_desktop.tracking.robust import filled, window_sum

# The excess has moved when its mean over two weeks ranges over this many standard deviations of one period's.
_MOVED_SDS = 2.5
# It follows a customer, or fills their holes, from this slope and this many of its standard errors.
_FOLLOWING_SLOPE = 0.2
_FOLLOWING_ERRORS = 4.0


def is_worth_searching(scene: Scene) -> bool:
    limit_kwh = 6 * scene.noise_kwh
    weights = ~np.isnan(scene.excess_kwh) / scene.sd_kwh**2
    terms = np.array([filled(scene.excess_kwh).clip(-limit_kwh, limit_kwh) * weights, weights])
    sums, precision = window_sum(terms, scene.reach)
    means = sums[precision > 0] / precision[precision > 0]
    if len(means) and np.ptp(means) > _MOVED_SDS * np.median(scene.sd_kwh):
        return True
    slope, error = slopes(scene, scene.used_kwh, 0, scene.periods)
    return bool((np.abs(slope) > np.maximum(_FOLLOWING_SLOPE, _FOLLOWING_ERRORS * error)).any())
