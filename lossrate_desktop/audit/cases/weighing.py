"""From episodes to draft cases: whether each is real, and which cause explains it best.

| Column of a draft | Meaning |
|---|---|
| line, first, last, side, periods, is_open, size_pct, excess_kwh | As in Episodes |
| cause, sign, figure | The likeliest cause, a key of its SIGNS, and the figure of that sentence |
| other_causes | Those that are likely too, joined by ";" |
| probability | That the asset has a lasting fault |
| unbilled | The probability that the excess is use that was never billed |
| partner | For a wrong mapping, the other asset's line; else -1 |
"""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.causes import (
    collection,
    ct_ratio,
    generation,
    mapping,
    reading_date,
    technical,
    theft,
)
from lossrate_desktop.audit.cases.episodes import Episodes, measure
from lossrate_desktop.audit.cases.partners import Partners, find_partners
from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.tracking.robust import line_count, log_student, probability
from lossrate_desktop.tracking.sizes import log_ordinary_density, log_size_density

CAUSES = {
    "theft": theft,
    "ct_ratio": ct_ratio,
    "wrong_mapping": mapping,
    "unregistered_generation": generation,
    "technical": technical,
    "collection_gap": collection,
    "reading_date": reading_date,
}
MEASURES = ["line", "first", "last", "side", "periods", "is_open", "size_pct", "excess_kwh"]
# Before its size is known, a run that the chain picks out is a fault at these odds, and else the seasons' doing.
_LOG_ODDS_REAL = np.log(0.1)
_FREEDOM = 8
# At this multiple of the smallest fault, a run is as likely to be the seasons' doing as not.
_LARGE_ENOUGH = 1.3
# A cause is mentioned from this probability.
_WORTH_MENTIONING = 0.1
# A partner is named only where the mapping is at least this likely. A match of one period's amounts is often chance.
_SURE_ENOUGH_TO_NAME = 0.6
# No spreadsheet makes a fault certain.
_MOST_PROBABILITY = 0.99


def draft_cases(episodes: Episodes, confirmed: np.ndarray) -> pd.DataFrame:
    """`confirmed` episodes are known to be faults."""
    by_itself = {name: cause.weigh(episodes) for name, cause in CAUSES.items() if cause is not mapping}
    best_alone = np.max([weight.log_weight for weight in by_itself.values()], axis=0)
    ordinary = log_ordinary_density(episodes["size_pct"], episodes["level_pct"])
    partners = find_partners(episodes, np.maximum(best_alone - ordinary, 0))
    weights = [by_itself.get(name) or mapping.weigh(episodes, partners) for name in CAUSES]
    names = np.array(list(CAUSES))
    lasts = ~np.isin(names, PASSING_CAUSES)
    log_weights = np.column_stack([weight.log_weight for weight in weights]) - 1e3 * np.outer(confirmed, ~lasts)
    shares = np.exp(log_weights - log_weights.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    lasting = shares[:, lasts].sum(axis=1)
    # Whether it lasts is settled first, so that two lasting causes cannot lose to one passing one.
    best = np.where(lasts == (lasting >= 0.5)[:, None], shares, -1).argmax(axis=1)
    real = np.where(confirmed, 1, _chance_real(episodes))
    chosen = [best == position for position in range(len(names))]
    is_mapping = (names[best] == "wrong_mapping") & (
        shares[:, list(CAUSES).index("wrong_mapping")] > _SURE_ENOUGH_TO_NAME
    )
    drafts = episodes.table[MEASURES].assign(
        cause=names[best],
        sign=np.select(chosen, [weight.sign for weight in weights], ""),
        figure=np.select(chosen, [weight.figure for weight in weights]),
        other_causes=_runners_up(shares, best, names),
        probability=np.minimum(real * lasting, np.where(confirmed, 1, _MOST_PROBABILITY)),
        unbilled=real * shares[:, 0] * (names[best] == "theft"),
        partner=np.where(is_mapping, partners.line, -1),
    )
    drafts.loc[(drafts["sign"] == "opposite_partner") & (drafts["partner"] < 0), "sign"] = "no_partner"
    drafts = _with_mirrors(episodes, drafts, partners)
    is_real = np.append(real, np.zeros(len(drafts) - len(real))) >= 0.5
    return drafts[is_real | (drafts["probability"] >= 0.5)].reset_index(drop=True)


def _chance_real(episodes: Episodes) -> np.ndarray:
    """That the run is more than the wandering of a sound asset."""
    track, size_pct, level_pct = episodes.track, episodes["size_pct"], episodes["level_pct"]
    log_odds = (
        _LOG_ODDS_REAL + log_size_density(size_pct, level_pct) - log_student(size_pct, episodes["error_pct"], _FREEDOM)
    )
    large = probability(8 * (episodes["active_pct"] / episodes["smallest_pct"] - _LARGE_ENOUGH))
    lifelong = track.lifelong[episodes["line"], 0]
    chance = np.where(
        lifelong > 0.5, lifelong * (np.abs(size_pct) > episodes["smallest_pct"]), probability(log_odds) * large
    )
    # A lone period has been found abnormal by its range, which knows more of the tail than this does.
    return np.where(line_count(track.excess_pct[episodes["line"]])[:, 0] == 1, np.maximum(lifelong, 0.5), chance)


def _runners_up(shares: np.ndarray, best: np.ndarray, names: np.ndarray) -> np.ndarray:
    others = np.where(np.arange(len(names)) == best[:, None], 0, shares)
    order = np.argsort(-others, axis=1, kind="stable")[:, :2]
    likely = np.where(np.take_along_axis(others, order, axis=1) >= _WORTH_MENTIONING, names[order], "")
    return np.strings.rstrip(np.strings.add(np.strings.add(likely[:, 0], ";"), likely[:, 1]), ";")


def _with_mirrors(episodes: Episodes, drafts: pd.DataFrame, partners: Partners) -> pd.DataFrame:
    """A named partner has the same case from the other side, even where it is too large to show one of its own."""
    named = np.flatnonzero((drafts["partner"] >= 0) & (drafts["probability"] >= 0.5))
    own = drafts.iloc[named]
    shared = own.assign(sign="opposite_partner", other_causes="", partner=own["line"], figure=own["excess_kwh"].abs())
    other = partners.episode[named]
    told = ["cause", "sign", "figure", "other_causes", "unbilled", "partner"]
    free = (other >= 0) & (drafts["partner"].to_numpy()[other] < 0)
    for column in told:
        drafts.loc[other[free], column] = shared[column].to_numpy()[free]
    # It is as real as the surer of the two.
    known = other >= 0
    drafts.loc[other[known], "probability"] = np.maximum(drafts["probability"].to_numpy()[other], own["probability"])[
        known
    ].to_numpy()
    quiet = shared[other < 0].assign(line=partners.line[named][other < 0], side=-shared["side"][other < 0])
    measured = measure(episodes.dataset, episodes.track, quiet)
    mirrors = measured.table[MEASURES]
    # The energy is known better from the side that shows it.
    moved_kwh = -quiet["excess_kwh"].to_numpy()
    supplied_kwh = mirrors["periods"] * measured.inside(episodes.track.settled.supplied_kwh)
    mirrors = mirrors.assign(excess_kwh=moved_kwh, size_pct=100 * moved_kwh / supplied_kwh).join(
        quiet[[*told, "probability"]].reset_index(drop=True)
    )
    return pd.concat([drafts, mirrors[mirrors["periods"] > 0]], ignore_index=True)
