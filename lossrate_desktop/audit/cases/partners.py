"""Finds the asset whose excess, added to an episode's, leaves only noise."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.episodes import Episodes, span_cells
from lossrate_desktop.tracking.robust import filled, log_student
from lossrate_desktop.tracking.sizes import log_ordinary_density

# An episode is compared with its office's assets, or with as many of the nearest by id as this many pairs allow.
_MOST_PAIRS = 8_000_000
_LEAST_REACH = 150
_PAIRS_PER_CHUNK = 1_000_000
_SHORTLIST = 3
# The two amounts differ by about this share, since the periods that each lacks differ.
_AMOUNT_ERROR = 0.04
# The share of assets that are off on the other side for reasons of their own, where the file shows fewer.
_LEAST_OPPOSITE_SHARE = 0.02
_FEWEST_OTHERS = 3
_EDGE_DAYS = 1
_FEWEST_FOR_SHAPE = 6
# A partner is named when it is at least this many times as likely as all the others together, and as chance.
_NAMED_ODDS = 1.0


class Partners(NamedTuple):
    """One value for each episode."""

    # The likelihood ratio of what the other assets show, if one of them is the partner against if none is.
    log_ratio: np.ndarray
    # The partner's line, or -1 where a match could be chance. Then its own episode, or -1, and its excess.
    line: np.ndarray
    episode: np.ndarray
    excess_kwh: np.ndarray


def find_partners(episodes: Episodes, otherwise_explained: np.ndarray) -> Partners:
    """`otherwise_explained` is the log of how much better than any ordinary fault another cause fits each episode."""
    if not len(episodes):
        return Partners(np.zeros(0), np.zeros(0, int), np.zeros(0, int), np.zeros(0))
    energy_kwh = _steady_excess_kwh(episodes)
    pairs = _by_amount(episodes, energy_kwh)
    own = episodes.table.iloc[pairs["episode"]]
    # The candidate's own episode, if it has one at this one's middle or at either end.
    middle, first, last = (
        episodes.number[pairs["line"], column]
        for column in ((own["first"] + own["last"]) // 2, own["first"], own["last"])
    )
    pairs["other"] = np.where(middle >= 0, middle, np.maximum(first, last))
    same_side = (pairs["other"] >= 0) & (episodes["side"][pairs["other"]] == own["side"].to_numpy())
    pairs.loc[same_side, ["other", "log_ratio"]] = -1, -1e3
    pairs["log_ratio"] += _by_timing(episodes, pairs) + _by_shape(episodes, pairs, energy_kwh)
    return _chosen(episodes, pairs, otherwise_explained)


def _steady_excess_kwh(episodes: Episodes) -> np.ndarray:
    """Each cell's excess energy, with lone spikes capped. NaN where timing leaves it unknown."""
    track, cells = episodes.track, episodes.cells
    cap_pct = np.maximum(4 * track.noise_pct, 2 * track.smallest_pct)
    # A large partner shows the energy as a small shift, which its drift may have taken up.
    excess_pct = np.clip(track.excess_pct + track.drift_pct, -cap_pct, cap_pct)
    excess_pct[cells["line"], cells["column"]] = cells["excess_pct"]
    known = (track.settled.timing_sd_pct < cap_pct / 2) & episodes.track.settled.has_energy
    return np.where(known, excess_pct / 100 * track.settled.supplied_kwh, np.nan)


def _by_amount(episodes: Episodes, energy_kwh: np.ndarray) -> pd.DataFrame:
    """Each episode's best few candidates, by their mean excess energy over its periods."""
    track = episodes.track
    known = ~np.isnan(energy_kwh)

    def summed(term: np.ndarray) -> np.ndarray:
        return np.pad(np.cumsum(filled(term) * known, axis=1, dtype=np.float32), ((0, 0), (1, 0)))

    supplied_kwh = track.settled.supplied_kwh
    running = [summed(np.ones(1, np.float32)), summed(energy_kwh), summed(supplied_kwh / 100)]
    running += [summed(np.hypot(track.sound_sd_pct, track.wander_pct) * supplied_kwh / 100)]
    running += [
        summed(np.hypot(track.noise_pct, track.settled.timing_sd_pct) * supplied_kwh / 100),
        summed(track.sound_pct),
    ]

    def means(line: np.ndarray, first: np.ndarray, last: np.ndarray) -> tuple[np.ndarray, ...]:
        count, *sums = (each[line, last + 1] - each[line, first] for each in running)
        amount, point, unsure, noise, level = (total / np.where(count > 0, count, np.nan) for total in sums)
        return amount, np.sqrt(unsure**2 + noise**2 / np.maximum(count, 1)) + 1e-6, point + 1e-9, level

    line_totals, is_quiet = [each[:, -1] for each in running[:2]], episodes.number.max(axis=1) < 0
    above_features_pct = (track.sound_pct - track.prior.rate_pct).mean(axis=1)
    office = track.panel.groups(episodes.dataset, "office")
    order, sizes = np.argsort(office, kind="stable"), np.bincount(office)
    size, start = sizes[office][episodes["line"]], (np.cumsum(sizes) - sizes)[office][episodes["line"]]
    reach = min(int(size.max()), max(_MOST_PAIRS // len(episodes), _LEAST_REACH))
    start = start + np.clip(np.argsort(order)[episodes["line"]] - start - reach // 2, 0, np.maximum(size - reach, 0))
    found = []
    for chunk in np.array_split(np.arange(len(episodes)), 1 + len(episodes) * reach // _PAIRS_PER_CHUNK):
        own, first, last, side = (episodes[name][chunk, None] for name in ("line", "first", "last", "side"))
        line = order[np.minimum(start[chunk, None] + np.arange(reach), len(order) - 1)]
        eligible = (np.arange(reach) < size[chunk, None]) & (line != own)
        amount, error, _, _ = means(own, first, last)
        theirs, their_error, point, level = means(line, first, last)
        # Its level may have taken some up too, so the shift is measured against its other periods.
        others = line_totals[0][line] - (running[0][line, last + 1] - running[0][line, first])
        rest_kwh = line_totals[1][line] - (running[1][line, last + 1] - running[1][line, first])
        theirs = theirs - np.where(is_quiet[line] & (others >= _FEWEST_OTHERS), rest_kwh / np.maximum(others, 1), 0)
        # A partner that was never sound either has taken the energy into its level, so its features are the yardstick.
        throughout = (episodes["periods"][chunk, None] > max(0.9 * known.shape[1], 1)) & (
            track.lifelong[line, 0] <= 0.5
        )
        theirs = theirs + throughout * point * above_features_pct[line]
        their_error = np.hypot(their_error, throughout * point * track.prior.level_sd_pct[line, 0])
        as_partner = log_student(amount + theirs, np.sqrt(error**2 + their_error**2 + (_AMOUNT_ERROR * amount) ** 2), 5)
        opposite = eligible & (-side * theirs > 4 * their_error)
        count = np.maximum(eligible.sum(axis=1, keepdims=True), 1)
        share = np.clip((opposite.sum(axis=1, keepdims=True) - 1) / count, _LEAST_OPPOSITE_SHARE, 0.9)
        as_faulty = np.log(share / point) + log_ordinary_density(theirs / point, level)
        by_chance = np.logaddexp(filled(np.log(1 - share) + log_student(theirs, their_error)), filled(as_faulty))
        log_ratio = np.where(eligible, filled(as_partner - by_chance), -1e3) - np.log(count)
        # Unknown amounts say nothing either way, but are never named.
        best = np.argsort(-log_ratio, axis=1)[:, :_SHORTLIST]
        kept = {"line": line, "log_ratio": log_ratio, "excess_kwh": theirs * episodes["periods"][chunk, None]}
        columns = {name: np.take_along_axis(values, best, axis=1).ravel() for name, values in kept.items()}
        found.append(pd.DataFrame({"episode": np.repeat(chunk, best.shape[1]), **columns}))
    return pd.concat(found, ignore_index=True)


def _by_timing(episodes: Episodes, pairs: pd.DataFrame) -> np.ndarray:
    """Partners that both show an episode begin together and end together."""
    panel = episodes.track.panel
    slack, periods = panel.periods_in(_EDGE_DAYS, least=0), panel.shape[1]
    log_ratio = np.zeros(len(pairs))
    if periods == 1:
        return log_ratio
    for edge, outermost in (("first", 0), ("last", periods - 1)):
        own, theirs = episodes[edge][pairs["episode"]], episodes[edge][pairs["other"]]
        apart = np.abs(own - theirs)
        # Many faults run off the end of the file, so agreeing there says little.
        by_chance = np.where(own == outermost, 0.5, min((2 * slack + 1) / periods, 0.5))
        log_ratio += np.log(np.select([apart <= slack, apart <= 2 * slack + 1], [0.75 / by_chance, 0.8], 0.1))
    return np.where(pairs["other"] >= 0, log_ratio, 0)


def _by_shape(episodes: Episodes, pairs: pd.DataFrame, energy_kwh: np.ndarray) -> np.ndarray:
    """The misfiled use varies from period to period, and shows in both. The correlation is judged by Fisher's z."""
    track = episodes.track
    worth_it = np.flatnonzero((pairs["log_ratio"] > -8) & (episodes["periods"][pairs["episode"]] >= _FEWEST_FOR_SHAPE))
    pair, own, column = span_cells(episodes.table.iloc[pairs["episode"].iloc[worth_it]])
    theirs = pairs["line"].to_numpy()[worth_it][pair]
    x, y = energy_kwh[own, column].astype(float), -energy_kwh[theirs, column].astype(float)
    both = ~np.isnan(x + y) & (
        track.settled.block_periods[own, column] + track.settled.block_periods[theirs, column] == 2
    )
    count = np.bincount(pair, both, len(worth_it))

    def mean(values: np.ndarray) -> np.ndarray:
        return np.bincount(pair, np.where(both, values, 0), len(worth_it)) / np.maximum(count, 1)

    x_variance, y_variance = (np.maximum(mean(each**2) - mean(each) ** 2, 1e-9) for each in (x, y))
    x_noise, y_noise = (
        mean(track.noise_pct[line, 0] * track.settled.supplied_kwh[line, column] / 100) ** 2 for line in (own, theirs)
    )
    shared = np.maximum(x_variance - x_noise, 0)
    expected = 0.9 * shared / np.sqrt(x_variance * (shared + y_noise) + 1e-9)
    seen = (mean(x * y) - mean(x) * mean(y)) / np.sqrt(x_variance * y_variance)
    seen, expected = (np.arctanh(np.clip(each, -0.95, 0.95)) for each in (seen, expected))
    error = np.sqrt(1 / np.maximum(count - 3, 1) + 0.15**2)
    log_ratio = np.zeros(len(pairs))
    log_ratio[worth_it] = log_student(seen - expected, np.hypot(error, 0.2 * expected), 15) - log_student(
        seen, error, 15
    )
    return log_ratio


def _chosen(episodes: Episodes, pairs: pd.DataFrame, otherwise_explained: np.ndarray) -> Partners:
    """A match counts for both of its episodes, and an episode is the partner of one other at most."""
    matched = pairs[pairs["other"] >= 0]
    mirrored = matched.assign(
        episode=matched["other"],
        other=matched["episode"],
        line=episodes["line"][matched["episode"]],
        excess_kwh=episodes["excess_kwh"][matched["episode"]],
    )
    pairs = pd.concat([pairs, mirrored], ignore_index=True)
    pairs["log_ratio"] -= np.append(otherwise_explained, 0)[pairs["other"]]
    pairs = pairs.sort_values("log_ratio", ascending=False, kind="stable")
    pairs = pairs.drop_duplicates(["episode", "line"])
    # What the other episode's better offers leave of this one.
    ratio = np.exp(pairs["log_ratio"].clip(-50, 50))
    rivals = (ratio.groupby(pairs["other"].to_numpy()).transform("sum") - ratio).where(pairs["other"] >= 0, 0)
    pairs = pairs.assign(ratio=ratio / (1 + rivals.to_numpy() * (rivals > ratio).to_numpy()))
    total = np.bincount(pairs["episode"], pairs["ratio"], len(episodes))
    best = pairs.sort_values("ratio", ascending=False, kind="stable").drop_duplicates("episode").set_index("episode")
    best = best.sort_index()
    named = (best["ratio"] > _NAMED_ODDS * np.maximum(total - best["ratio"], 1)) & best["excess_kwh"].notna()
    return Partners(
        np.log(total + 1e-30),
        np.where(named, best["line"], -1),
        np.where(named, best["other"], -1),
        best["excess_kwh"].to_numpy(dtype=float),
    )
