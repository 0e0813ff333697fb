"""Finds assets whose errors cancel, as when customers are filed under their neighbour."""

import numpy as np
import pandas as pd

# Each high row is compared with this many low rows on either side of it in size.
_REACH = 4
_LARGEST_MISMATCH = 4.0
_ROUNDS = 3


def match_pairs(rows: pd.DataFrame) -> pd.DataFrame:
    """Pairs of row labels (`high`, `low`) and the number of periods in which their two assets match.

    `rows` are the abnormal ones: asset, group (a period within an office), excess_kwh and its error_kwh.
    """
    candidates = _candidates(rows)
    # How much likelier so close a match is for true partners than by chance. It adds up over their periods.
    pair = candidates.groupby(["high_asset", "low_asset"])["log_odds"]
    candidates["support"], matches = pair.transform("sum"), pair.transform("size")
    high = rows["excess_kwh"] > 0
    highs, lows = rows["asset"][high].value_counts(), rows["asset"][~high].value_counts()
    fewer = np.minimum(candidates["high_asset"].map(highs), candidates["low_asset"].map(lows))
    # Among many periods, a match that does not last is a coincidence.
    candidates = candidates.assign(matches=matches)[(matches >= fewer / 3) & (candidates["support"] > 0)]
    candidates = candidates.sort_values(["support", "log_odds"], ascending=False, kind="stable")
    chosen = []
    for _ in range(_ROUNDS):
        best = candidates[~candidates["high"].duplicated() & ~candidates["low"].duplicated()]
        candidates = candidates[~candidates["high"].isin(best["high"]) & ~candidates["low"].isin(best["low"])]
        chosen.append(best[["high", "low", "matches"]])
    return pd.concat(chosen)


def _candidates(rows: pd.DataFrame) -> pd.DataFrame:
    """Each high row with the low rows of its group that are nearest in size, found by one sort."""
    # Sizes are squeezed below 1, so that adding the group gives one key that orders by both.
    rows = rows.assign(key=rows["group"] + np.log1p(rows["excess_kwh"].abs()) / 1000)
    high, low = rows[rows["excess_kwh"] > 0], rows[rows["excess_kwh"] < 0].sort_values("key", kind="stable")
    low_at = np.searchsorted(low["key"], high["key"])[:, None] + np.arange(-_REACH, _REACH)
    high_at, offset = np.nonzero((low_at >= 0) & (low_at < len(low)))
    high, low = high.iloc[high_at].reset_index(names="row"), low.iloc[low_at[high_at, offset]].reset_index(names="row")
    error_kwh = np.hypot(high["error_kwh"], low["error_kwh"])
    mismatch = (high["excess_kwh"] + low["excess_kwh"]).abs() / error_kwh
    candidates = pd.DataFrame(
        {
            "high": high["row"],
            "low": low["row"],
            "high_asset": high["asset"],
            "low_asset": low["asset"],
            "log_odds": np.log(high["excess_kwh"] / error_kwh) + 1 - 3 * np.log1p(mismatch**2 / 5),
        }
    )
    return candidates[
        (high["group"] == low["group"]) & (high["asset"] != low["asset"]) & (mismatch < _LARGEST_MISMATCH)
    ]
