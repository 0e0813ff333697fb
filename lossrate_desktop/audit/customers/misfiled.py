"""A reading that the asset's balance should not hold, so that its excess is that reading upside down.

Either another asset feeds the customer, whose excess is then the reading itself, or the meter counts an export that
was left out of the supply.
"""

from dataclasses import replace

import numpy as np

from lossrate_desktop.audit.customers.remainder import evidence
from lossrate_desktop.audit.customers.scene import Kind, Scene, Theory
from lossrate_desktop.audit.customers.scenes import Scenes
from lossrate_desktop.audit.customers.spans import best_spans, edge_odds, gains, shortlist, step_gains

# A customer's load heats whichever lines carry it, by a few percent of itself.
_WAVER = 0.04
# Of the customers who were moved between assets in the books, the share who were in the wrong one here.
_REFILED_CHANCE = 0.25
# Where the asset that feeds them is: in the same office, in another, or in none of the files.
_SAME_OFFICE, _OTHER_OFFICE, _ABSENT = 0.75, 0.1, 0.15
# One asset's evidence may carry a faint trace in the other, but may not overrule what it shows.
_MOST_BORROWED = 12.0
_WORTH_A_PARTNER = -10.0


def mirrored(scene: Scene) -> list[Theory]:
    starts, stops = edge_odds(scene.periods)
    spans = best_spans(gains(scene.excess_kwh, -scene.used_kwh, scene.sd_kwh), starts, stops, scene.shortest)
    throughout = step_gains(scene.excess_kwh, -scene.used_kwh, scene.sd_kwh)
    candidates = [
        (line, spans.start[line], spans.stop[line]) for line in shortlist(spans.score + scene.log_chances)[:2]
    ]
    candidates += [(line, 0, scene.periods) for line in shortlist(throughout + scene.log_chances)[:1]]
    odds = {span: scene.log_chances[span[0]] + starts[span[1]] + stops[span[2]] for span in candidates}
    # An export that the balance lacks is missing from its first day on.
    odds = {
        (line, start, stop): log_odds
        for (line, start, stop), log_odds in odds.items()
        if not (scene.exports[line] and scene.used_kwh[line, : max(start - scene.reach, 0)].any())
    }
    for line in np.flatnonzero(scene.filed_elsewhere.any(axis=1) & scene.used_kwh.any(axis=1)):
        first, last = np.flatnonzero(scene.used_kwh[line])[[0, -1]]
        odds[line, first, last + 1] = np.log(_REFILED_CHANCE)
    theories = []
    for (line, start, stop), log_odds in odds.items():
        added_kwh = -scene.used_kwh[line] * scene.within(start, stop)
        kind = Kind.EXPORTING if scene.exports[line] else Kind.MISFILED
        theories.append(Theory(kind, line, start, stop, log_odds, added_kwh, -_WAVER * added_kwh))
    return theories


def with_partner(scenes: Scenes, line: int, theory: Theory, own_evidence: float) -> tuple[Theory, Theory | None]:
    """The theory with what the other assets say of it, and its mirror image in the one that feeds the customer."""
    alone = replace(theory, log_odds=theory.log_odds + np.log(_ABSENT))
    if theory.log_odds + own_evidence < _WORTH_A_PARTNER:
        return alone, None
    mirror = replace(theory, added_kwh=-theory.added_kwh, partner=line)
    is_near = scenes.office == scenes.office[line]
    chances = np.log(np.where(is_near, _SAME_OFFICE / is_near.sum(), _OTHER_OFFICE / len(is_near)))
    chances[line] = -np.inf
    compared = (scenes.excess_kwh, mirror.added_kwh, scenes.sd_kwh)
    fits = (gains(*compared).sum(axis=1), step_gains(*compared))
    lines = sorted({int(other) for fit in fits for other in shortlist(fit + chances)[:2]})
    odds = [evidence(scenes.of(other, while_read=False), [mirror])[0] + chances[other] for other in lines]
    # It must stand out from an asset that is absent, and from the runners-up.
    if not lines or max(odds) < np.logaddexp.reduce([np.log(_ABSENT), *sorted(odds)[:-1]]) + np.log(4):
        return alone, None
    partner = lines[int(np.argmax(odds))]
    own = replace(theory, partner=partner, log_odds=theory.log_odds + min(max(odds), _MOST_BORROWED))
    return own, replace(mirror, log_odds=theory.log_odds + min(own_evidence + chances[partner], _MOST_BORROWED))
