"""Supply and sales that were read on different dates. The period before or after cancels the error."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import NEVER, Sign, Weight, passing
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.robust import shifted

# The periods of a usual utility that are added to the file's own, and the share of them that swing.
_USUAL_PERIODS = 300
_USUAL_SHARE = 0.01
_TYPICAL_PCT = 5.0
# Lasting faults leave up to this share of an office's assets too low at any time.
_USUAL_LOW_SHARE = 0.05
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
    unsettled |= episodes.inside((settled.block_periods > 2) | settled.short_block) > 0.5
    log_weight = (
        passing(episodes, share / 2 + _office_share(episodes), _TYPICAL_PCT)
        + np.where(beside_a_gap, 0, np.log(0.3))
        + 4 * unsettled
    )
    return Weight(np.where(episodes["readings"] <= 3, log_weight, NEVER), "half_swing", episodes["size_pct"])


def _office_share(episodes: Episodes) -> np.ndarray:
    """Too few periods cannot show that an office bills on a lag, but many of its assets being too low at once does."""
    office = episodes.track.panel.groups(episodes.dataset, "office")
    own = office[episodes["line"]]
    low = (episodes["side"] < 0) & (episodes["readings"] < 2) & episodes["is_open"]
    share = np.bincount(own, low, office.max() + 1) / (np.bincount(office) + 10)
    return np.maximum(share - _USUAL_LOW_SHARE, 0)[own]
