"""Audits by the real judge, from estimates that are given rather than trained."""

from dataclasses import replace
from datetime import datetime
from functools import cache
from types import SimpleNamespace

import numpy as np
import openpyxl
import pandas as pd

from lossrate_desktop.audit.judging import judge
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import DEFAULT_METHOD, AuditRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model.bundle import RESIDUAL_COLUMNS
from lossrate_desktop.model.calibration import TAIL_SCORES, Calibration
from lossrate_desktop.model.card import FINAL, Card, ClusterProfile, Score
from lossrate_desktop.model.estimates import DRIVERS, Estimates
from lossrate_desktop.workflow.outputs import Contents, write_results
from tests.simulation.districts import simulate_districts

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
CALIBRATION = Calibration(variance_weights=[0.09, 0, 0], cluster_factors=[1], tail=list(TAIL_SCORES), lean=0)
MONTHS = [f"2024-{month:02}" for month in range(1, 9)]


def judged(dataset, estimate_pct=3.0, rules=None):
    rows = pd.DataFrame({"cluster": 1, "estimate_pct": estimate_pct, "scale_pct": 0.3}, dataset.table.index)
    rows = rows.assign(outside=False, typical_pct=3.0, similar=dataset.table.id.iloc[0])
    for number in range(1, DRIVERS + 1):
        rows[f"driver_{number}"], rows[f"effect_{number}_pct"] = "", 0.0
    estimates = Estimates(rows, rows[["estimate_pct"]].set_axis([FINAL], axis=1))
    residuals = pd.DataFrame(columns=RESIDUAL_COLUMNS).astype({"id": "str", "period": "str", "residual_pct": float})
    model = SimpleNamespace(card=CARD, residuals=residuals, state=SimpleNamespace(calibration=CALIBRATION))
    return judge(dataset, model, estimates, rules or AuditRules())


def dataset_of(*, original=None, notes=(), paths=(), **columns):
    table = pd.DataFrame(columns)
    table = table.astype({key: float for key in table if key.endswith(("_kwh", "_pct"))})
    if "recorded_pct" not in table:
        table["recorded_pct"] = 100 * (1 - table.sold_kwh / table.supplied_kwh.where(table.supplied_kwh > 0))
    table = table.assign(id=table.get("id", table.index.map("A{}".format)), period=table.get("period", ""))
    original = pd.DataFrame(columns) if original is None else original
    return Dataset(table, original, ("supplied_kwh",), np.zeros(len(table), bool), notes=notes, paths=paths)


def audit_of(**columns):
    """An audit of a table with these columns, whose reasonable rate is 3%."""
    return judged(dataset_of(**columns))


def faulty_feeders(ids=None):
    """Eight months of 40 feeders at 3%, half in each of two offices. The first five have a fault each:

    theft of 8 points from April, a halved head meter from May, theft from February to April, no reading in August,
    and, in the other office, theft of 4 points from June.
    """
    random, shape = np.random.default_rng(0), (40, len(MONTHS))
    supplied_kwh = random.uniform(0.9e6, 1.1e6, shape).round()
    lost = random.normal(0.03, 0.001, shape)
    lost[0, 3:] += 0.08
    lost[2, 1:4] += 0.06
    lost[4, 5:] += 0.04
    sold_kwh = (supplied_kwh * (1 - lost)).round()
    supplied_kwh[1, 4:] /= 2
    supplied_kwh[3, -1] = np.nan
    numbers = np.repeat(np.arange(shape[0]), shape[1])
    return dataset_of(
        id=[(ids or {}).get(number, f"{number:03}") for number in numbers],
        name=[f"Line {number}" for number in numbers],
        office=np.where((numbers < 4) | (numbers > 23), "East", "West"),
        period=MONTHS * shape[0],
        supplied_kwh=supplied_kwh.ravel(),
        sold_kwh=sold_kwh.ravel(),
    )


@cache
def feeders_audit():
    return judged(faulty_feeders())


@cache
def both_kinds():
    """The feeders, and the same again as districts a thousand times smaller, with their rows interleaved."""
    feeders = faulty_feeders()
    table = feeders.table.assign(id="D" + feeders.table.id)
    table[["supplied_kwh", "sold_kwh"]] /= 1000
    districts = replace(feeders, table=table, original=table, kind=AssetKind.DISTRICT)
    places = 2 * np.arange(len(table))
    return [judged(replace(feeders, positions=places)), judged(replace(districts, positions=places + 1))]


@cache
def customers_audit():
    """Simulated districts with their customers' readings, dealt out to two offices so that pairs are split."""
    utility = simulate_districts(24, 50, customers=30, fault_share=0.6)
    audit = judged(utility.dataset(with_readings=True), utility.truth.reasonable_rate.to_numpy())
    table = audit.dataset.table
    partners = audit.cases[audit.cases.partner > audit.cases.id].partner
    offices = pd.Series(np.where(table.id.isin(partners) | (pd.factorize(table.id)[0] % 3 == 0), "East", "West"))
    offices[table.id.isin(audit.cases[audit.cases.partner.isin(partners)].id)] = "West"
    return replace(audit, dataset=replace(audit.dataset, table=table.assign(office=offices)))


def exported(audits, folder, **contents):
    path = folder / "audit.xlsx"
    write_results(Contents(audits if isinstance(audits, list) else [audits], **contents), path)
    return openpyxl.load_workbook(path)


def columns_of(sheet):
    """The table that a sheet's filter covers, by heading."""
    headings, *rows = sheet[sheet.auto_filter.ref]
    return {heading.value: [row[index].value for row in rows] for index, heading in enumerate(headings)}


def texts_of(sheets):
    return [cell for sheet in sheets for row in sheet.values for cell in row if isinstance(cell, str)]
