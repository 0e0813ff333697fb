"""A customer whose PV feeds the asset without being counted in its supply."""

import numpy as np

from lossrate_desktop.audit.customers.naming import Suspect
from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.spans import Steps
from lossrate_desktop.tracking.robust import filled

# A home with PV uses about this much of its own for each kWh that it still takes from the grid.
_OWN_USE = 0.55
# On one sign alone, a household must stand out further than is otherwise asked.
_NAMED_FROM = 0.85


def exporters(scene: Scene, line: int) -> list[list[Suspect]]:
    """For a deficit that no meter shows. The only sign is a reading that fell when it began, which seldom suffices."""
    start, stop = scene.case_span
    odds = np.exp(Steps(scene).odds_of_span(_OWN_USE, np.arange(len(scene.exports)), start, stop)) * ~scene.exports
    # The roof may also feed the line directly, or its owner be away by day.
    chances = odds / (odds.sum() + len(odds) / 2)
    best, added_kwh = chances.argmax(), np.minimum(filled(scene.excess_kwh), 0) * scene.in_case
    theory = Theory(Kind.EXPORTING, scene.accounts[best], start, stop, 0, added_kwh)
    return [[Suspect(line, theory.account, theory, chances[best], added_kwh)]] if chances[best] >= _NAMED_FROM else []
