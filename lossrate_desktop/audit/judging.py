"""Sets each recorded rate against its range and the utility's bands, and finds the cases."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import MARK_LABELS, STATUS_LABELS, VERDICT_LABELS, Audit
from lossrate_desktop.audit.groups import group_findings
from lossrate_desktop.audit.listing import find_cases
from lossrate_desktop.audit.ranges import ranges_pct
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import PASS_BANDS_PCT, AuditRules
from lossrate_desktop.model.bundle import Model
from lossrate_desktop.model.card import FEWEST_ASSETS, FINAL
from lossrate_desktop.model.estimates import Estimates
from lossrate_desktop.tracking.tracks import GROUP_COLUMNS, Tracks, track

# What an audit reads of a Dataset's table, besides the model's own columns.
JUDGED_COLUMNS = (
    *("id", "name", "period", *GROUP_COLUMNS, "supplied_kwh", "sold_kwh", "recorded_pct", "collection_pct"),
    *("theoretical_pct", "lower_limit_pct", "upper_limit_pct"),
    *("capacity_kva", "load_rate_pct", "imbalance_pct", "power_factor"),
)


def judge(dataset: Dataset, model: Model, estimates: Estimates, rules: AuditRules) -> Audit:
    prior_pct, prior_scale_pct = (estimates.rows[name].to_numpy(dtype=float) for name in ("estimate_pct", "scale_pct"))
    if model.card.assets < FEWEST_ASSETS:
        # Such a model has not seen how far assets differ, which is by about half of their rate.
        prior_scale_pct = np.hypot(prior_scale_pct, prior_pct / 2)
    guess_pct = np.asarray(estimates.rows.get("guess_pct", 0.0))
    tracks = track(dataset, prior_pct, prior_scale_pct, model.card.columns, model.residuals, guess_pct)
    rows = _judged_rows(dataset, tracks, ranges_pct(tracks, model.state.calibration, rules.level_pct), rules)
    cases, suspects, columns = find_cases(dataset, rows, tracks)
    rows = rows.join(columns).assign(cluster=estimates.rows["cluster"], outside=estimates.rows["outside"])
    own = {
        "estimate_pct": tracks.estimate_pct,
        "history_pct": tracks.estimate_pct - prior_pct,
        "scale_pct": tracks.scale_pct,
        "trusted": (rows["verdict"] == "normal") & (rows["case"] == 0) & rows["settled_pct"].notna(),
    }
    estimates = replace(
        estimates,
        rows=pd.DataFrame(dict(estimates.rows.items()) | own, copy=False),
        by_model_pct=estimates.by_model_pct.assign(**{FINAL: rows["estimate_pct"]}),
    )
    return Audit(
        dataset,
        model.card,
        estimates,
        rules,
        rows,
        cases,
        suspects,
        group_findings(dataset, tracks.tracks, cases),
        tuple(tracks.tracks),
    )


def _judged_rows(
    dataset: Dataset, tracks: Tracks, range_pct: tuple[np.ndarray, np.ndarray], rules: AuditRules
) -> pd.DataFrame:
    recorded, estimate, (low, high) = dataset.numbers("recorded_pct"), tracks.estimate_pct, range_pct
    missing = np.isnan(recorded)
    band = rules.pass_band_pct or PASS_BANDS_PCT[dataset.kind]
    lower_limit = np.nan_to_num(dataset.numbers("lower_limit_pct"), nan=band[0])
    upper_limit = np.nan_to_num(dataset.numbers("upper_limit_pct"), nan=band[1])
    supplied = dataset.energies_kwh()[0]
    excess = (recorded - estimate) / 100 * supplied
    # Loss up to the theoretical rate is technical. What lies beyond both it and the estimate is management's.
    technical = (
        np.clip(dataset.numbers("theoretical_pct") - estimate, 0, np.maximum(recorded - estimate, 0)) / 100 * supplied
    )
    marked = {"faulty": dataset.rows_among(rules.marks.faulty), "sound": dataset.rows_among(rules.marks.sound)}
    columns = {
        "id": dataset.table["id"],
        "period": dataset.table["period"],
        "recorded_pct": recorded,
        "estimate_pct": estimate,
        "low_pct": low,
        "high_pct": high,
        "settled_pct": tracks.settled_pct,
        "settled_kwh": tracks.settled_kwh,
        "verdict": _first_true(list(VERDICT_LABELS), high=recorded > high, low=recorded < low, missing=missing),
        "status": _first_true(
            list(STATUS_LABELS),
            high_loss=recorded > upper_limit,
            negative=recorded < lower_limit,
            not_computable=missing,
        ),
        "small_negative": (recorded < 0) & (recorded >= rules.small_negative_pct),
        "excess_kwh": excess,
        "technical_kwh": technical,
        "management_kwh": excess - technical,
        "repeated": _repeated(dataset, tracks),
        "mark": _first_true(["", *MARK_LABELS], **marked),
    }
    # A large ledger's rows have no room for a second copy.
    return pd.DataFrame(columns, copy=False)


def _repeated(dataset: Dataset, tracks: Tracks) -> np.ndarray:
    repeated = np.zeros(len(dataset), dtype=bool)
    for each in tracks.tracks:
        rows = each.panel.rows[np.bincount(each.panel.cells)[each.panel.cells] > 1]
        figures = dataset.table.iloc[rows].filter(["id", "period", "recorded_pct", "supplied_kwh", "sold_kwh"])
        repeated[rows] = figures.duplicated()
    return repeated


def _first_true(keys: list[str], **conditions: np.ndarray) -> pd.Categorical:
    """The first condition that holds in each row, or else the first key."""
    return pd.Categorical.from_codes(
        np.select(list(conditions.values()), [keys.index(key) for key in conditions]), keys
    )
