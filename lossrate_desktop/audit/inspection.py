"""Where a crew should go first."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.rollups import repeated_rows

_TELLING = ("period", "verdict", "recorded_pct", "estimate_pct", "cause", "partner")


def inspection_list(audit: Audit) -> pd.DataFrame:
    """One line per asset that was too high or too low in any period, or is missing in its latest.

    | Column | Meaning |
    |---|---|
    | rank | From 1, by excess energy; where that is unknown, by how far the rate is above its estimate |
    | id, name, office, manager | "" where the table has none |
    | excess_kwh, excess_value | Summed over the asset's abnormal periods, and priced by the rules |
    | persistence, periods, last_abnormal | The asset's abnormal periods, all its periods, and the latest abnormal one |
    | period, verdict, recorded_pct, estimate_pct, cause, partner | Those of its most telling row |
    | row | That row's position in the Dataset |
    """
    flagged, periods = _flagged_rows(audit)
    assets = flagged.groupby("asset")
    lines = _most_telling(flagged).assign(
        excess_kwh=assets.excess_kwh.sum(min_count=1),
        persistence=assets.size(),
        last_abnormal=flagged.sort_values("time").groupby("asset").period.last(),
    )
    lines = lines.sort_values(["excess_kwh", "gap_pct", "id"], ascending=[False, False, True])
    described = audit.dataset.table.reindex(index=lines.row, columns=["name", "office", "manager"])
    return pd.DataFrame(
        {
            "rank": np.arange(1, len(lines) + 1),
            "id": lines.id.array,
            **{key: column.astype("str").fillna("").array for key, column in described.items()},
            "excess_kwh": lines.excess_kwh.array,
            "excess_value": lines.excess_kwh.array * audit.rules.price_per_kwh,
            "persistence": lines.persistence.array,
            "periods": periods[lines.index],
            **{key: lines[key].array for key in ("last_abnormal", *_TELLING, "row")},
        }
    )


def _flagged_rows(audit: Audit) -> tuple[pd.DataFrame, np.ndarray]:
    """The rows that put their assets on the list, and each asset's number of periods."""
    rows = audit.rows
    asset, time = pd.factorize(rows.id)[0], pd.factorize(rows.period, sort=True)[0]
    once = ~repeated_rows(audit)
    abnormal, missing = rows.verdict.isin(["high", "low"]).to_numpy(), (rows.verdict == "missing").to_numpy()
    latest = time == pd.Series(time).groupby(asset).transform("max").to_numpy()
    still_missing = missing & np.isin(asset, asset[missing & latest])
    positions = np.flatnonzero(once & (abnormal | still_missing))
    flagged = rows[["id", *_TELLING, "excess_kwh"]].iloc[positions]
    gap_pct = flagged.recorded_pct - flagged.estimate_pct
    flagged = flagged.assign(row=positions, asset=asset[positions], time=time[positions], gap_pct=gap_pct)
    return flagged, np.bincount(asset[once])


def _most_telling(flagged: pd.DataFrame) -> pd.DataFrame:
    """For each asset, the worst row of the cause that accounts for the most, so one odd day hides no long theft."""
    weight = flagged.excess_kwh.abs().fillna(flagged.gap_pct.abs()).fillna(0)
    cause_weight = weight.groupby([flagged.asset, flagged.cause, flagged.verdict], observed=True).transform("sum")
    order = np.lexsort((flagged.time, weight, cause_weight))
    return flagged.iloc[order].drop_duplicates("asset", keep="last").set_index("asset")
