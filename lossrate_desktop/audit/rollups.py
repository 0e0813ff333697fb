"""Figures for groups of rows. A group's rate comes from its summed energies, never from a mean of rates.

| Column of a roll-up | Meaning |
|---|---|
| assets, rows | How many the group has |
| supplied_kwh, sold_kwh, lost_kwh | Summed over the rows that have both energies |
| excluded_rows | The rows left out of those sums: they lack an energy, or repeat another row |
| weighted_pct, reasonable_pct | The recorded and the estimated rate of the summed rows |
| settled_pct | The recorded rate of the same rows, with late energy back in its period |
| filled_pct | The rate with missing rows estimated from the one energy that they have |
| latest_pct, change_points | The table's latest period, and its rise over the one before |
| computable_pct, pass_pct | Computable rows among all rows; passing rows among the computable |
| high_rows, low_rows, missing_rows | Counts by verdict |
| recoverable_kwh | The rows' part of their cases' unbilled use. Nothing else is ever priced |
| open_cases | The lasting cases, still open, that any of the rows belongs to |

`among` picks the rows that count, and by default all do.
"""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.dataset import supply_for


def by_office(audit: Audit, among: np.ndarray | None = None) -> pd.DataFrame:
    """One line per `office`, most recoverable energy first. Rows without an office come under ""."""
    table = _roll_up(audit, audit.dataset.table.get("office", ""), "office", among)
    return table.sort_values("recoverable_kwh", ascending=False, kind="stable", ignore_index=True)


def by_period(audit: Audit, among: np.ndarray | None = None) -> pd.DataFrame:
    """One line per `period`, in order of time. Each line's change is from the line before."""
    return _over_time(_roll_up(audit, audit.rows.period, "period", among))


def by_month(audit: Audit, among: np.ndarray | None = None) -> pd.DataFrame:
    """The same, with days summed into their months."""
    return _over_time(_roll_up(audit, audit.rows.period.str.slice(0, len("2024-06")), "period", among))


def by_cause(audit: Audit) -> pd.DataFrame:
    """One line per suspected `cause`, most rows first."""
    table = _roll_up(audit, audit.rows.cause.astype("str"), "cause", None)
    return table[table.cause != ""].sort_values("rows", ascending=False, kind="stable", ignore_index=True)


def overall(audit: Audit, among: np.ndarray | None = None) -> pd.DataFrame:
    """The one line for all rows."""
    return _roll_up(audit, "", "group", among).drop(columns="group")


def _over_time(table: pd.DataFrame) -> pd.DataFrame:
    return table.assign(change_points=table.weighted_pct.where(table.period != "").diff()).drop(columns="latest_pct")


def _roll_up(audit: Audit, groups: pd.Series | str, name: str, among: np.ndarray | None) -> pd.DataFrame:
    chosen = slice(None) if among is None else np.asarray(among)
    if isinstance(groups, str):
        codes, names = np.zeros(len(audit.rows), dtype=int)[chosen], [groups]
    else:
        codes, names = pd.factorize(groups[chosen], sort=True, use_na_sentinel=False)
        names = names.astype("str").fillna("")
    sums = pd.DataFrame(
        {key: _summed(codes, mask, value, chosen, len(names)) for key, (mask, value) in _terms(audit, chosen).items()}
    )
    asset = pd.factorize(audit.rows.id[chosen])[0]
    assets = np.bincount(pd.unique(asset * len(names) + codes) % max(len(names), 1), minlength=len(names))
    is_open = np.append(False, audit.cases["action"].isin(["visit", "records"]))
    case = audit.rows["case"].to_numpy()[chosen]
    open_cases = pd.Series(case[is_open[case]]).groupby(codes[is_open[case]]).nunique()

    def share_pct(part: str, whole: str) -> pd.Series:
        return 100 * sums[part] / sums[whole].where(sums[whole] > 0)

    metered = sums.supplied > 0
    latest_pct = share_pct("latest_lost", "latest_supplied")
    return pd.DataFrame(
        {
            name: names,
            "assets": assets,
            "rows": sums.rows.astype(int),
            "supplied_kwh": sums.supplied.where(metered),
            "sold_kwh": (sums.supplied - sums.lost).where(metered),
            "lost_kwh": sums.lost.where(metered),
            "excluded_rows": sums.excluded.astype(int),
            "weighted_pct": share_pct("lost", "supplied"),
            "reasonable_pct": share_pct("reasonable_lost", "estimated_supplied"),
            "settled_pct": share_pct("settled_lost", "settled_supplied"),
            "filled_pct": share_pct("filled_lost", "filled_supplied"),
            "latest_pct": latest_pct,
            "change_points": latest_pct - share_pct("previous_lost", "previous_supplied"),
            "computable_pct": share_pct("computable", "rows"),
            "pass_pct": share_pct("passed", "computable"),
            "high_rows": sums.high.astype(int),
            "low_rows": sums.low.astype(int),
            "missing_rows": sums.missing.astype(int),
            "open_cases": open_cases.reindex(sums.index, fill_value=0),
            "recoverable_kwh": sums.recoverable if audit.rows.excess_kwh.notna().any() else np.nan,
        }
    )


def _summed(
    codes: np.ndarray, mask: np.ndarray | pd.Series, value: np.ndarray | int, chosen: np.ndarray | slice, groups: int
) -> np.ndarray:
    counted = np.asarray(mask)[chosen]
    if isinstance(value, int):
        return np.bincount(codes[counted], minlength=groups)
    return np.bincount(codes[counted], value[chosen][counted], groups)


def _terms(audit: Audit, chosen: np.ndarray | slice) -> dict[str, tuple[np.ndarray | pd.Series, np.ndarray | int]]:
    """Each sum that a roll-up needs, as the rows that count and what each adds."""
    rows = audit.rows
    recorded, estimate = rows.recorded_pct.to_numpy() / 100, rows.estimate_pct.to_numpy() / 100
    supplied, sold = audit.dataset.energies_kwh()
    lost = supplied - sold
    once = ~rows.repeated.to_numpy()
    both = once & (supplied > 0) & np.isfinite(sold)
    estimated = both & np.isfinite(estimate)

    settled = np.where(rows.settled_pct.isna(), recorded, rows.settled_pct / 100)
    settled_supplied = np.where(rows.settled_kwh.isna(), supplied, rows.settled_kwh)

    best_rate = np.where(np.isnan(recorded), estimate, recorded)
    filled_supplied = np.where(supplied > 0, supplied, supply_for(sold, 100 * best_rate))
    filled_lost = np.where(both, lost, filled_supplied * best_rate)
    filled = once & np.isfinite(filled_lost)

    *_, previous_period, latest_period = [None, None, *sorted(filter(None, rows.period[chosen].unique()))]
    latest, previous = (both & (rows.period == period).to_numpy() for period in (latest_period, previous_period))
    return {
        "rows": (np.ones(len(rows), bool), 1),
        "excluded": (~both, 1),
        "supplied": (both, supplied),
        "lost": (both, lost),
        "settled_supplied": (both, settled_supplied),
        "settled_lost": (both, settled_supplied * settled),
        "estimated_supplied": (estimated, supplied),
        "reasonable_lost": (estimated, supplied * estimate),
        "filled_supplied": (filled, filled_supplied),
        "filled_lost": (filled, filled_lost),
        "latest_supplied": (latest, supplied),
        "latest_lost": (latest, lost),
        "previous_supplied": (previous, supplied),
        "previous_lost": (previous, lost),
        "computable": (rows.status != "not_computable", 1),
        "passed": (rows.status == "pass", 1),
        "recoverable": (rows.recoverable_kwh > 0, rows.recoverable_kwh.to_numpy()),
        **{verdict: (rows.verdict == verdict, 1) for verdict in ("high", "low", "missing")},
    }
