"""Power that enters without being metered as supply, most often from a customer's PV."""

from lossrate_desktop.audit.cases.causes.weight import Sign, Weight, one_side
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text

# Rooftop PV goes unregistered far more often than a plant on a feeder does.
_SHARES = {AssetKind.DISTRICT: 0.08, AssetKind.FEEDER: 0.008}
SIGNS = {
    "lasting_deficit": Sign(
        Text("The rate was {size} points below its sound level, and no other {asset} gained that energy."),
        Text("Look for unregistered PV or another source."),
    )
}


def weigh(episodes: Episodes) -> Weight:
    return Weight(one_side(episodes, -1, _SHARES[episodes.dataset.kind]), "lasting_deficit", episodes["size_pct"])
