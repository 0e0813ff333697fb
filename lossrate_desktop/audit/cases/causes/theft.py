"""Use that is not billed. A failed customer meter looks the same as theft."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import Sign, Weight, one_side
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.support.language import Text

_SHARE = 0.6
_CHECK = Text("Inspect the {members}' meters and seals, and patrol the line for hook-ups.")
SIGNS = {
    "lasting_excess": Sign(
        Text("The rate was {size} points above its sound level over {periods} periods, and was not made up."), _CHECK
    ),
    "lone_excess": Sign(Text("The rate is {size} points above its sound level."), _CHECK),
}


def weigh(episodes: Episodes) -> Weight:
    sign = np.where(episodes["periods"] > 1, "lasting_excess", "lone_excess")
    return Weight(one_side(episodes, 1, _SHARE), sign, episodes["size_pct"])
