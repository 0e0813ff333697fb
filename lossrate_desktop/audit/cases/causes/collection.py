"""Customers' readings that were not collected. The energy is billed later, so none is lost."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import NEVER, Sign, Weight, one_side, passing
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.robust import filled, line_quantiles, log_lognormal, median, shifted
from lossrate_desktop.tracking.sizes import switching_chances

# Where collection was complete, the sales are seldom short all the same.
_DESPITE_FULL_COLLECTION = 0.15
# Collection that falls for just as long as the rate is up is far likelier the cause than a coincidence.
_COINCIDING_SHARE = 10.0
# The customers who go unread use about an average share, give or take this factor's logarithm.
_UNREAD_LOG_SD = 1.0
_NOTHING_SOLD_PCT = 99.9
# An outage takes anything from this share of the sales to all of them.
_LEAST_OUTAGE_PCT = 15.0
_SHORTEST_OUTAGE_DAYS = 3
# In a usual utility one asset-day in this many begins such an outage, and it lasts about this long.
_USUAL_DAYS_BETWEEN = 2000
_USUAL_OUTAGE_DAYS = 5
_CHECK = Text("Have the missing readings collected, and check the concentrator.")
SIGNS = {
    "low_collection": Sign(Text("Only {figure}% of the readings were collected."), _CHECK),
    "nothing_read": Sign(Text("Sold energy is zero, so no meter was read."), _CHECK),
    "made_up": Sign(Text("Readings that were missed just before were made up in this period."), _CHECK),
    "spike": Sign(
        Text("The rate jumped by {size} points, as it does when readings are missed."),
        Text("Check that every meter was read. If all were, inspect the meters and the line."),
    ),
}


def weigh(episodes: Episodes) -> Weight:
    track = episodes.track
    collection_pct = track.panel.grid(episodes.dataset.numbers("collection_pct"))
    during_pct = episodes.inside(collection_pct)
    best_pct = line_quantiles(collection_pct[episodes["line"]], [0.9])[:, 0]
    usual_pct = filled(episodes.outside(collection_pct), np.fmax(best_pct, median(collection_pct[::7], np.nan)))
    short_pct = filled(usual_pct - during_pct)
    # Readings that were made up have been settled, and explain no excess that is left.
    never_made_up = (collection_pct < line_quantiles(collection_pct, [1])) & (track.settled.block_periods == 1)
    throughout = episodes.inside(never_made_up)
    coincides = (short_pct > 0) & ((throughout > 0.8) | (episodes["periods"] == 1))
    by_shortfall = np.log(_COINCIDING_SHARE) + log_lognormal(episodes["size_pct"], short_pct.clip(1e-6), _UNREAD_LOG_SD)
    unseen = passing(episodes, *track.spikes) + np.log(np.where(np.isnan(during_pct), 1, _DESPITE_FULL_COLLECTION))
    unseen = np.logaddexp(unseen, np.where(np.isnan(during_pct), _running_outage(episodes), NEVER))
    log_weight = np.where(episodes["side"] > 0, np.logaddexp(unseen, np.where(coincides, by_shortfall, NEVER)), NEVER)
    nothing = episodes["level_pct"] + episodes["middle_pct"] > _NOTHING_SOLD_PCT
    log_weight = np.where(nothing, one_side(episodes, 1, 1e4), log_weight)
    return Weight(log_weight, np.select([nothing, coincides], ["nothing_read", "low_collection"], "spike"), during_pct)


def _running_outage(episodes: Episodes) -> np.ndarray:
    """The log weight of an outage that is not yet made up, by how often and how long the file's earlier ones ran."""
    track = episodes.track
    if track.panel.step_days > 1:
        return np.full(len(episodes), NEVER)
    recorded_pct = track.panel.grid(episodes.dataset.numbers("recorded_pct"))
    out = (recorded_pct - track.settled.rate_pct > _LEAST_OUTAGE_PCT) & (
        track.settled.block_periods > _SHORTEST_OUTAGE_DAYS
    )
    outages = np.count_nonzero(out & ~shifted(out, 1, False)) + 1
    days = (np.count_nonzero(out) + _USUAL_OUTAGE_DAYS) / outages
    share = outages / (out.size + _USUAL_DAYS_BETWEEN) / switching_chances(1)[0]
    log_weight = np.log(share / (100 - _LEAST_OUTAGE_PCT)) + (episodes["periods"] - 1) * np.log(1 - 1 / max(days, 2))
    return np.where(episodes["is_open"] & (episodes["size_pct"] > _LEAST_OUTAGE_PCT), log_weight, NEVER)
