"""Sets each recorded rate against its range and the utility's bands."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.causes import suspected_causes
from lossrate_desktop.audit.findings import STATUS_LABELS, VERDICT_LABELS, Audit
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import PASS_BANDS_PCT, AuditRules
from lossrate_desktop.model.bundle import Model
from lossrate_desktop.model.estimates import Estimates


def judge(dataset: Dataset, model: Model, estimates: Estimates, rules: AuditRules) -> Audit:
    recorded, estimate = dataset.numbers("recorded_pct"), estimates.rows["estimate_pct"].to_numpy()
    scale = estimates.rows["scale_pct"].to_numpy()
    low, high = model.state.calibration.range_pct(estimate, scale, rules.level_pct)
    missing = np.isnan(recorded)

    band = rules.pass_band_pct or PASS_BANDS_PCT[dataset.kind]
    lower_limit = np.nan_to_num(dataset.numbers("lower_limit_pct"), nan=band[0])
    upper_limit = np.nan_to_num(dataset.numbers("upper_limit_pct"), nan=band[1])
    supplied = supplied_kwh(dataset)
    excess = (recorded - estimate) / 100 * supplied
    # Loss up to the theoretical rate is technical. What lies beyond both it and the estimate is management's.
    technical = (
        np.clip(dataset.numbers("theoretical_pct") - estimate, 0, np.maximum(recorded - estimate, 0)) / 100 * supplied
    )
    rows = dataset.table[["id", "period"]].assign(
        cluster=estimates.rows["cluster"],
        recorded_pct=recorded,
        estimate_pct=estimate,
        low_pct=low,
        high_pct=high,
        verdict=_first_true(VERDICT_LABELS, high=recorded > high, low=recorded < low, missing=missing),
        status=_first_true(
            STATUS_LABELS, high_loss=recorded > upper_limit, negative=recorded < lower_limit, not_computable=missing
        ),
        small_negative=(recorded < 0) & (recorded >= rules.small_negative_pct),
        excess_kwh=excess,
        technical_kwh=technical,
        management_kwh=excess - technical,
        outside=estimates.rows["outside"],
    )
    rows = rows.join(suspected_causes(dataset, rows, scale, supplied))
    return Audit(dataset, model.card, estimates, rules, rows)


def supplied_kwh(dataset: Dataset) -> np.ndarray:
    """Supplied energy as given, or as the sold energy and the recorded rate imply."""
    supplied, sold_share = dataset.numbers("supplied_kwh"), 1 - dataset.numbers("recorded_pct") / 100
    return np.where(
        np.isnan(supplied), dataset.numbers("sold_kwh") / np.where(sold_share > 0, sold_share, np.nan), supplied
    )


def _first_true(labels: dict, **conditions: np.ndarray) -> pd.Categorical:
    """The first condition that holds in each row, or else the first label."""
    keys = list(labels)
    return pd.Categorical.from_codes(
        np.select(list(conditions.values()), [keys.index(key) for key in conditions]), keys
    )
