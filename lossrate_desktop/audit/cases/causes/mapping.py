"""Customers who are filed under one asset and fed by another: one gains the very energy that the other loses."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import Sign, Weight, one_side
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.audit.cases.partners import Partners
from lossrate_desktop.support.language import Text

# On each side.
_SHARE = 0.1
# The partner may be in another office or another file, or too large to show the energy.
_PARTNER_UNSEEN = 0.15
SIGNS = {
    "opposite_partner": Sign(
        Text("{partner} is off the other way by about the same energy, {energy}, over the same time."),
        Text("Check the {mapping} between the two."),
    ),
    "no_partner": Sign(
        Text("The rate was {size} points from its sound level, as when {members} are filed under the wrong {asset}."),
        Text("Check its {mapping}, beginning with recent changes."),
    ),
}


def weigh(episodes: Episodes, partners: Partners) -> Weight:
    by_partner = np.logaddexp(np.log(_PARTNER_UNSEEN), np.log(1 - _PARTNER_UNSEEN) + partners.log_ratio)
    either_side = np.maximum(one_side(episodes, 1, _SHARE), one_side(episodes, -1, _SHARE))
    sign = np.where(partners.line >= 0, "opposite_partner", "no_partner")
    return Weight(either_side + by_partner, sign, np.abs(partners.excess_kwh))
