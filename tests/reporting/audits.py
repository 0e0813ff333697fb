"""Small audits made by hand, with no training."""

from datetime import datetime

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import CAUSE_LABELS, STATUS_LABELS, VERDICT_LABELS, Audit
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import DEFAULT_METHOD, AuditRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model.card import FINAL, Card, ClusterProfile, Score
from lossrate_desktop.model.estimates import DRIVERS, Estimates

CARD = Card(
    method=DEFAULT_METHOD,
    app_version="1.0.0",
    trained_at=datetime(2024, 7, 3, 9, 30),
    files=["june.xlsx"],
    kind=AssetKind.FEEDER,
    rows=100,
    trusted_rows=90,
    assets=100,
    first_period="2024-06",
    last_period="2024-06",
    columns=["supplied_kwh"],
    leaking_columns=[],
    skill=0.8,
    scores=[
        Score(model=model, cluster=cluster, rows=90, mae_pct=mae_pct, rmse_pct=2 * mae_pct)
        for cluster in (1, None)
        for model, mae_pct in (("gbdt", 0.25), (FINAL, 0.125))
    ],
    relevance=[],
    cluster_indices=[],
    clusters=[ClusterProfile(cluster=1, rows=100, assets=100, median_estimate_pct=3, medians={}, standard_medians={})],
)


def audit_of(*, original=None, notes=(), paths=(), estimate_pct=3.0, cause=None, partner="", **columns):
    """An audit of a table with these columns. The range is one point either side of the estimate."""
    table = pd.DataFrame(columns)
    table = table.astype({key: float for key in table if key.endswith(("_kwh", "_pct"))})
    supplied = table.get("supplied_kwh", np.nan)
    if "recorded_pct" not in table:
        table["recorded_pct"] = 100 * (supplied - table.sold_kwh) / supplied.where(supplied > 0)
    table = table.assign(id=table.get("id", table.index.map("A{}".format)), period=table.get("period", ""))
    rows = table[["id", "period", "recorded_pct"]].assign(cluster=1, estimate_pct=estimate_pct)
    recorded, gap = rows.recorded_pct, rows.recorded_pct - rows.estimate_pct
    verdict = np.select([gap.isna(), gap > 1, gap < -1], ["missing", "high", "low"], "normal")
    status = np.select([gap.isna(), recorded > 6, recorded < 0], ["not_computable", "high_loss", "negative"], "pass")
    usual_cause = np.select([verdict == "missing", verdict != "normal"], ["missing", "unclear"], "")
    rows = rows.assign(
        low_pct=rows.estimate_pct - 1,
        high_pct=rows.estimate_pct + 1,
        verdict=pd.Categorical(verdict, list(VERDICT_LABELS)),
        status=pd.Categorical(status, list(STATUS_LABELS)),
        cause=pd.Categorical(usual_cause if cause is None else cause, ["", *CAUSE_LABELS]),
        small_negative=recorded.between(-1, 0, inclusive="left"),
        excess_kwh=gap / 100 * supplied,
        technical_kwh=np.nan,
        management_kwh=np.nan,
        partner=partner,
        signature=np.select([verdict == "missing", verdict != "normal"], ["no_rate", "unexplained"], ""),
        evidence=gap,
        outside=False,
    )
    estimated = rows[["cluster", "estimate_pct", "outside"]].assign(history_pct=0.0, scale_pct=0.3, similar="")
    estimated["trusted"] = verdict == "normal"
    for number in range(1, DRIVERS + 1):
        estimated[f"driver_{number}"], estimated[f"effect_{number}_pct"] = "", 0.0
    original = pd.DataFrame(columns) if original is None else original
    dataset = Dataset(table, original, ("supplied_kwh",), np.zeros(len(table), bool), notes=notes, paths=paths)
    estimates = Estimates(estimated, rows[["estimate_pct"]].set_axis([FINAL], axis=1))
    return Audit(dataset, CARD, estimates, AuditRules(), rows)
