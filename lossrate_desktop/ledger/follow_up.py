"""What came of the work: the change since the period before, repairs' effect, stations' figures and targets met."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import PASSING_CAUSES, STATE_LABELS, Audit
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.orders import ORDER_STATE_LABELS
from lossrate_desktop.ledger.history import among
from lossrate_desktop.ledger.periods import month_of, span_of
from lossrate_desktop.ledger.views import Change
from lossrate_desktop.ledger.work.orders import CONFIRMING

EFFECT_COLUMNS = {"order": "str", "effect": "str", "before_pct": float, "after_pct": float, "saved_kwh": float}
# Behind the other findings, energy was only misfiled or mismetered, so putting them right saves none.
_REAL_LOSSES = ("theft", "customer_meter", "technical", "other")
# One or two days can be a late reading.
_LEAST_DAYS_AFTER = 3
# A repair is credited for a year, as the trade counts it.
_MOST_DAYS_AFTER = 366
# A repair has worked where the excess has shrunk by this share, and by two standard errors.
_LEAST_SHRINKING = 0.25
_STANDARD_ERRORS = 2


def _balances(dataset: Dataset, chosen: pd.Series) -> pd.DataFrame:
    """Those of the chosen rows that have both energies, once for each asset and period."""
    positions = np.flatnonzero(chosen)
    some = dataset.table.columns.intersection(["id", "period", "supplied_kwh", "sold_kwh", "recorded_pct"])
    table = dataset.table[some].take(positions)
    supplied_kwh, sold_kwh = Dataset(table, table, (), dataset.doubtful[positions]).energies_kwh()
    rows = table[["id", "period"]].assign(supplied_kwh=supplied_kwh, lost_kwh=supplied_kwh - sold_kwh)
    return rows[rows.lost_kwh.notna() & table.recorded_pct.notna()].drop_duplicates(["id", "period"])


def _rate_pct(sums: pd.DataFrame | pd.Series) -> pd.Series:
    return 100 * sums.lost_kwh / np.where(sums.supplied_kwh > 0, sums.supplied_kwh, np.nan)


def lasting_states(cases: pd.DataFrame) -> pd.DataFrame:
    return cases.loc[~cases.cause.isin(PASSING_CAUSES), ["id", "state"]]


def change(audit: Audit, period: str, before: str, cases_before: pd.DataFrame) -> Change:
    table = audit.dataset.table
    in_either = table.period.isin([period, before])
    present = table.loc[in_either, ["id", "period"]].drop_duplicates().id
    in_both = present[present.duplicated()] if before else present
    rows = _balances(audit.dataset, in_either)
    rows = rows[rows.id.duplicated(keep=False)]
    sums = rows.groupby("period")[["supplied_kwh", "lost_kwh"]].sum().reindex([period, before])
    counts, counts_before = (
        cases.state[among(cases.id, in_both)].value_counts().reindex(list(STATE_LABELS), fill_value=0).to_dict()
        for cases in (lasting_states(audit.cases), cases_before)
    )
    (rate_pct, rate_before_pct), (lost_kwh, lost_before_kwh) = _rate_pct(sums), sums.lost_kwh
    return Change(
        period, before, len(rows) // 2, rate_pct, rate_before_pct, lost_kwh, lost_before_kwh, counts, counts_before
    )


def month_rates(audit: Audit, period: str) -> pd.DataFrame:
    """Each asset's recorded rate over the period's month so far: kind, id, period, recorded_pct."""
    table, month = audit.dataset.table, month_of(period)
    in_month = table.period.str.startswith(month)
    rates = _rate_pct(_balances(audit.dataset, in_month).groupby("id")[["supplied_kwh", "lost_kwh"]].sum())
    # Where a table has rates alone, each period weighs the same.
    rates = rates.combine_first(table.recorded_pct[in_month].groupby(table.id[in_month]).mean())
    return (
        rates.rename("recorded_pct").rename_axis("id").reset_index().assign(kind=audit.dataset.kind.value, period=month)
    )


def targets_met(targets: pd.DataFrame, rates: pd.DataFrame) -> pd.DataFrame:
    months = rates[["kind", "period"]].drop_duplicates()
    lines = targets.merge(months).merge(rates, on=["kind", "id", "period"], how="left")
    outcomes = {
        "missing": lines.recorded_pct.isna(),
        "above": lines.recorded_pct > lines.high_pct,
        "below": lines.recorded_pct < lines.low_pct,
    }
    return lines.assign(outcome=pd.array(np.select(list(outcomes.values()), list(outcomes), "met"), "str"))


def repair_effects(audit: Audit, orders: pd.DataFrame) -> pd.DataFrame:
    """Sets the excess over the reasonable rate after each repair against that before, so load and season cancel."""
    repairs = orders[(orders.kind == audit.dataset.kind) & orders.finding.isin(CONFIRMING)].set_index("order")
    if repairs.empty:
        return pd.DataFrame(columns=list(EFFECT_COLUMNS)).astype(EFFECT_COLUMNS)
    before, after = (_sums(rows, repairs.index) for rows in _before_and_after(audit, repairs))
    shrunk_pct = before.excess_pct.abs() - after.excess_pct.abs()
    # A loss that has gone below the reasonable rate has fallen, but is credited only down to it.
    fallen_pct = before.excess_pct - after.excess_pct.clip(lower=0)
    is_real = repairs.finding.isin(_REAL_LOSSES) & (before.excess_pct > 0)
    gain_pct = fallen_pct.where(is_real, shrunk_pct)
    error_pct = np.sqrt(before.variance + after.variance)
    worked = gain_pct > np.maximum(_LEAST_SHRINKING * before.excess_pct.abs(), _STANDARD_ERRORS * error_pct)
    waiting = ~(after.days >= _LEAST_DAYS_AFTER) | before.excess_pct.isna()
    effect = np.select([waiting, worked & is_real, worked], ["waiting", "fell", "righted"], "stayed")
    saved_kwh = (gain_pct / 100 * after.supplied_kwh).where(effect == "fell")
    effects = {"effect": effect, "before_pct": before.rate_pct, "after_pct": after.rate_pct, "saved_kwh": saved_kwh}
    return pd.DataFrame(effects).reset_index().astype(EFFECT_COLUMNS)


def _before_and_after(audit: Audit, repairs: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    rows = _balances(audit.dataset, among(audit.dataset.table.id, repairs.id))
    judged = audit.rows.loc[rows.index]
    # A late reading is not a saving, so settled rates are compared.
    rows = rows.assign(excess_pct=judged.settled_pct - judged.estimate_pct).dropna()
    first_day, last_day = _days_of(rows.period)
    rows = rows.assign(first_day=first_day, days=(last_day - first_day).dt.days + 1)
    rows["noise_pct"] = audit.estimates.rows.scale_pct

    received_on = _days_of(repairs.period_received.mask(repairs.period_received == "", repairs.period))[1]
    repairs = repairs.assign(repaired_on=repairs.inspected_on.fillna(received_on)).sort_values("repaired_on")
    # From the start of the asset's next confirmed fault, nothing more is owed to this repair.
    repairs["next_fault"] = repairs.groupby("id").first_period.shift(-1).fillna("9999")
    rows = rows.merge(repairs[["id", "first_period", "last_period", "repaired_on", "next_fault"]].reset_index())
    days_since = (rows.first_day - rows.repaired_on).dt.days
    during = rows.period.between(rows.first_period, rows.last_period)
    since = days_since.between(1, _MOST_DAYS_AFTER) & (rows.period > rows.last_period) & (rows.period < rows.next_fault)
    return rows[during], rows[since]


def _days_of(periods: pd.Series) -> tuple[pd.Series, pd.Series]:
    """The first and the last day of each."""
    codes, distinct = pd.factorize(periods)
    days = np.array(list(map(span_of, distinct)), "datetime64[ms]").reshape(-1, 2)[codes]
    return pd.Series(days[:, 0], periods.index), pd.Series(days[:, 1], periods.index)


def _sums(rows: pd.DataFrame, orders: pd.Index) -> pd.DataFrame:
    # Theft varies far more than a sound asset does, and a quiet spell must not pass for a repair.
    noise_pct = np.fmax(rows.noise_pct, rows.groupby("order").excess_pct.transform("std"))
    weighted = rows.assign(excess=rows.excess_pct * rows.supplied_kwh, variance=(noise_pct * rows.supplied_kwh) ** 2)
    sums = weighted.groupby("order")[["supplied_kwh", "lost_kwh", "excess", "variance", "days"]].sum().reindex(orders)
    supplied_kwh = sums.supplied_kwh.where(sums.supplied_kwh > 0)
    return sums.assign(
        rate_pct=_rate_pct(sums), excess_pct=sums.excess / supplied_kwh, variance=sums.variance / supplied_kwh**2
    )


def station_figures(orders: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """By office, and for all offices together."""
    counts = orders[["office"]].assign(
        orders=1,
        **{state: orders.state == state for state in ORDER_STATE_LABELS},
        confirmed=orders.finding.isin(CONFIRMING),
        billed_kwh=orders.billed_kwh,
        saved_kwh=orders.saved_kwh,
    )
    stations = counts.groupby("office").sum()
    overall = stations.sum().to_frame("").T.astype(stations.dtypes).rename_axis("office")
    for lines in (stations, overall):
        hit_pct = 100 * lines.confirmed / lines.closed.where(lines.closed > 0)
        lines.insert(lines.columns.get_loc("billed_kwh"), "hit_pct", hit_pct)
    return stations.reset_index(), overall.reset_index()
