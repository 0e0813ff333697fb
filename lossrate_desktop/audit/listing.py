"""Finds an audit's cases, puts them in order, and tells each row which one it belongs to."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.episodes import Episodes, measure, span_cells, spans_of
from lossrate_desktop.audit.cases.passing import CAUSE_OF_SIGN, SIGNS, passing_drafts, row_signs
from lossrate_desktop.audit.cases.weighing import draft_cases
from lossrate_desktop.audit.customers.suspects import with_suspects
from lossrate_desktop.audit.findings import ACTION_LABELS, CAUSE_LABELS, PASSING_CAUSES
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.panel import last_true
from lossrate_desktop.tracking.robust import line_median
from lossrate_desktop.tracking.tracks import Tracks

_ACTIONS = {"ct_ratio": "records", "wrong_mapping": "records"} | dict.fromkeys(PASSING_CAUSES, "data")
# A daily list shows a case as new for a week, since it takes some days to be sure of one.
_NEW_DAYS = 7
# An asset that was found sound has changed once it has moved by this share of what the crew accepted.
_CHANGED_SHARE = 0.5


def find_cases(dataset: Dataset, rows: pd.DataFrame, tracks: Tracks) -> tuple[pd.DataFrame, pd.DataFrame, pd.DataFrame]:
    """The cases, their suspects, and the rows' columns case, cause, partner, recoverable_kwh, sign and figure."""
    sign, figure = row_signs(dataset, rows, tracks)
    found = [_cases_of(dataset, rows, track, sign, figure) for track in tracks.tracks]
    cases, suspects = (
        pd.concat([part.assign(track=number) for number, part in enumerate(parts)], ignore_index=True)
        for parts in zip(*found, strict=True)
    )
    cases = _ranked(cases)
    place = ["track", "line", "first"]
    suspects = suspects.merge(cases.loc[cases["suspects"] != "", [*place, "rank"]], on=place).drop(columns=place)
    suspects = suspects.sort_values("rank", kind="stable", ignore_index=True)
    return cases, suspects, _row_columns(rows, tracks, cases, sign, figure)


def _cases_of(
    dataset: Dataset, rows: pd.DataFrame, track: Track, sign: np.ndarray, figure: np.ndarray
) -> tuple[pd.DataFrame, pd.DataFrame]:
    panel = track.panel
    abnormal = panel.grid(rows["verdict"].isin(["high", "low"]).to_numpy())
    faulty, sound = (panel.grid((rows["mark"] == mark).to_numpy()) for mark in ("faulty", "sound"))
    episodes = measure(dataset, track, spans_of(track, abnormal, faulty))
    drafts, suspects = with_suspects(dataset, track, draft_cases(episodes, episodes.inside(faulty) > 0))
    # What has passed needs nobody's time, unless it was more likely a lasting fault than not.
    drafts = drafts[drafts["is_open"] | (drafts["probability"] >= 0.5)].reset_index(drop=True)
    _, line, column = span_cells(drafts)
    in_cases, unexplained = panel.row[line, column], sign.copy()
    unexplained[in_cases[in_cases >= 0]] = -1
    passing = passing_drafts(dataset, track, unexplained, figure)
    listed = drafts["line"][drafts["cause"].isin(PASSING_CAUSES)]
    drafts = pd.concat([drafts, passing[~passing["line"].isin(listed)]], ignore_index=True)
    mark = _marks(measure(dataset, track, drafts), faulty, sound)
    return _described(dataset, track, drafts.assign(mark=mark, state=_states(track, drafts))), suspects


def _marks(episodes: Episodes, faulty: np.ndarray, sound: np.ndarray) -> np.ndarray:
    """An asset that was found sound is not sent again until its excess differs from what the crew saw."""
    excess_pct, sound = episodes.track.excess_pct[episodes["line"]], sound[episodes["line"]]
    accepted_pct = line_median(np.where(sound, excess_pct, np.nan))[:, 0]
    column, inspected = np.arange(sound.shape[1]), last_true(sound)
    recent = episodes["last"] - episodes.track.panel.periods_in(_NEW_DAYS)
    since = (column > np.maximum(np.maximum(inspected, recent), episodes["first"] - 1)[:, None]) & (
        column <= episodes["last"][:, None]
    )
    now_pct = line_median(np.where(since, excess_pct, np.nan))[:, 0]
    allowed_pct = np.maximum(_CHANGED_SHARE * np.abs(accepted_pct), episodes["smallest_pct"])
    covered = (sound & (column >= episodes["first"][:, None]) & (column <= episodes["last"][:, None])).any(axis=1)
    grown_pct = episodes["side"] * (now_pct - accepted_pct)
    accepted = np.where(
        np.isnan(now_pct), covered, (grown_pct < allowed_pct) & (episodes["side"] * accepted_pct > allowed_pct / 2)
    )
    return np.select([episodes.inside(faulty) > 0, accepted], ["faulty", "sound"], "")


def _states(track: Track, drafts: pd.DataFrame) -> np.ndarray:
    panel = track.panel
    lasting = ~drafts["cause"].isin(PASSING_CAUSES)
    earliest_end = drafts["last"].where(lasting).groupby([drafts["line"], drafts["side"]]).transform("min")
    is_new = drafts["first"] >= panel.shape[1] - panel.periods_in(_NEW_DAYS)
    again = np.where(lasting, earliest_end < drafts["first"], drafts["periods"] <= (drafts["last"] - drafts["first"]))
    return np.select([~drafts["is_open"].astype(bool), again, is_new], ["recovered", "recurring", "new"], "ongoing")


def _described(dataset: Dataset, track: Track, drafts: pd.DataFrame) -> pd.DataFrame:
    panel = track.panel
    line, partner = drafts["line"].to_numpy(dtype=int), drafts["partner"].to_numpy(dtype=int)
    latest_rows = panel.latest_rows

    def text(column: str, lines: np.ndarray) -> np.ndarray:
        if column not in dataset.table:
            return np.full(len(lines), "")
        return np.where(lines >= 0, dataset.table[column].take(latest_rows[lines]).fillna(""), "")

    closed = (drafts["state"] == "recovered") | (drafts["mark"] == "sound")
    excess_kwh = drafts["excess_kwh"] * (1 if track.settled.has_energy else np.nan)
    unbilled = drafts["unbilled"] * (drafts["mark"] != "sound")
    last_row = panel.row[line, drafts["last"].to_numpy(dtype=int)]
    return drafts.drop(columns=["unbilled", "is_open", "side"]).assign(
        **{column: text(column, line) for column in ("id", "name", "office", "manager")},
        first_period=panel.periods[drafts["first"].to_numpy(dtype=int)],
        last_period=panel.periods[drafts["last"].to_numpy(dtype=int)],
        action=drafts["cause"].map(_ACTIONS).fillna("visit").where(~closed, "none"),
        excess_kwh=excess_kwh,
        recoverable_kwh=(excess_kwh.clip(lower=0) * unbilled).where(
            unbilled > 0, 0.0 if track.settled.has_energy else np.nan
        ),
        partner=text("id", partner),
        partner_name=text("name", partner),
        partner_line=partner,
        suspects=drafts["suspects"].fillna(""),
        row=np.where(last_row >= 0, last_row, latest_rows[line]),
    )


def _ranked(cases: pd.DataFrame) -> pd.DataFrame:
    """Visits by the energy that they should recover. The other lists by size, whichever its sign."""
    keys = pd.DataFrame(
        {
            "list": cases["action"].map({action: place for place, action in enumerate(ACTION_LABELS)}),
            "recoverable": -cases["recoverable_kwh"].fillna(0),
            "energy": -cases["excess_kwh"].abs(),
            "size": -cases["size_pct"].abs() * np.maximum(cases["probability"], 0.01),
            "id": cases["id"],
            "first": cases["first_period"],
        }
    )
    cases = cases.loc[keys.sort_values(list(keys)).index].reset_index(drop=True)
    texts = [name for name in cases if not pd.api.types.is_numeric_dtype(cases[name])]
    cases = cases.astype(dict.fromkeys(texts, "str"))
    return cases.assign(rank=np.arange(1, len(cases) + 1))


def _row_columns(
    rows: pd.DataFrame, tracks: Tracks, cases: pd.DataFrame, sign: np.ndarray, figure: np.ndarray
) -> pd.DataFrame:
    rank, share = np.zeros(len(rows), np.int32), np.zeros(len(rows), np.float32)
    passing = np.append(False, cases["cause"].isin(PASSING_CAUSES))
    in_block = np.zeros(len(rows), dtype=bool)
    for number, track in enumerate(tracks.tracks):
        panel = track.panel
        # A lasting case is written last, so that it holds the rows that it shares with a passing one.
        own = cases[cases["track"] == number].sort_values("probability", kind="stable")
        span, line, column = span_cells(own)
        ranks, energy_kwh = np.zeros(panel.shape, np.int32), np.zeros(panel.shape, np.float32)
        ranks[line, column] = own["rank"].to_numpy()[span]
        energy_kwh[line, column] = track.excess_pct[line, column] * track.settled.supplied_kwh[line, column]
        rank[panel.rows] = panel.of_rows(ranks)
        share[panel.rows] = np.nan_to_num(panel.of_rows(energy_kwh)).clip(0) * (panel.of_rows(panel.row) == panel.rows)
        in_block[panel.rows] = panel.of_rows(track.settled.block_periods > 1)
    rank[passing[rank] & (sign < 0)] = 0
    # Within a lasting case, a row that is missing or whose readings were late still says so.
    by_case = (sign >= 0) & np.append(False, cases["probability"] > 0)[rank] & rows["recorded_pct"].notna().to_numpy()
    moved = np.flatnonzero(by_case & in_block)
    moved_pct = np.abs(rows["settled_pct"].to_numpy()[moved] - rows["recorded_pct"].to_numpy()[moved])
    by_case[moved] = ~(moved_pct > cases["size_pct"].abs().to_numpy()[rank[moved] - 1])
    causes = ["", *CAUSE_LABELS]
    of_sign = np.array([*(causes.index(CAUSE_OF_SIGN[key]) for key in SIGNS), 0], np.int8)
    of_case = np.array([0, *map(causes.index, cases["cause"])], np.int8)
    partners, names = pd.factorize(np.append("", cases["partner"].to_numpy(dtype=object)))
    totals = np.bincount(rank, share, len(cases) + 1)
    per_share = np.append(0, cases["recoverable_kwh"].fillna(0)) / np.where(totals > 0, totals, 1)
    return pd.DataFrame(
        {
            "case": rank,
            "cause": pd.Categorical.from_codes(np.where(by_case, of_case[rank], of_sign[sign]), causes),
            "partner": pd.Categorical.from_codes(partners[rank] * by_case, names),
            "recoverable_kwh": share * per_share[rank],
            "sign": pd.Categorical.from_codes(np.where(by_case, -1, sign) + 1, ["", *SIGNS]),
            "figure": figure.astype(np.float32),
        },
        rows.index,
        copy=False,
    )
