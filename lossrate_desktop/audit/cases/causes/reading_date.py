"""Supply and sales that were read on different dates. The period before or after cancels the error."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import NEVER, Sign, Weight, passing
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.robust import shifted

# The periods of a usual utility that are added to the file's own, and the share of them that swing.
_USUAL_PERIODS = 300
_USUAL_SHARE = 0.01
_CHECK = Text("Compare the dates on which the head meter and the {members} were read.")
SIGNS = {
    "swing": Sign(Text("Off by {size} points, which the periods beside it cancel."), _CHECK),
    "half_swing": Sign(Text("Off by {size} points, as when meters are read early or late."), _CHECK),
}


def weigh(episodes: Episodes) -> Weight:
    """Settling has taken every whole swing, so this is half of one, whose other half the file does not show."""
    track = episodes.track
    settled = track.settled
    swings = np.count_nonzero((settled.block_periods > 1) & ~settled.short_block) / 2
    pairs = settled.rate_pct.size - len(settled.rate_pct)
    share = (swings + _USUAL_SHARE * _USUAL_PERIODS) / (pairs + _USUAL_PERIODS)
    unrated = np.isnan(settled.rate_pct)
    beside_a_gap = (shifted(unrated, 1, True) | shifted(unrated, -1, True))[episodes["line"], episodes["last"]]
    # A period that a lag or a missed reading leaves unsettled is such a half as often as not.
    unsettled = episodes.inside(settled.timing_sd_pct) > np.abs(episodes["size_pct"]) / 4
    unsettled |= episodes["readings"] < 0.7 * episodes["periods"]
    log_weight = passing(episodes, share / 2) + np.where(beside_a_gap, 0, np.log(0.3)) + 4 * unsettled
    return Weight(np.where(episodes["readings"] <= 3, log_weight, NEVER), "half_swing", episodes["size_pct"])
