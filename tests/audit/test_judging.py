"""Verdicts and causes on small cases, where every estimate is 3% with a standard error of 0.1."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lossrate_desktop.audit.judging import judge
from lossrate_desktop.audit.reasons import reasons
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import AuditRules
from lossrate_desktop.model.calibration import TAIL_SCORES, Calibration
from lossrate_desktop.model.estimates import Estimates
from lossrate_desktop.support.language import set_language

NORMAL = Calibration(variance_weights=[1, 0, 0, 0, 0], cluster_factors=[1], tail=TAIL_SCORES.tolist(), lean=0)
MODEL = SimpleNamespace(card=None, state=SimpleNamespace(calibration=NORMAL))


def audit(rates_by_id, rules=None, **columns):
    table = pd.DataFrame(
        [(name, f"2024-{at + 1:02}", rate) for name, rates in rates_by_id.items() for at, rate in enumerate(rates)],
        columns=["id", "period", "recorded_pct"],
    ).assign(**{"supplied_kwh": 100_000.0, **columns})
    table["sold_kwh"] = table.supplied_kwh * (1 - table.recorded_pct / 100)
    rows = pd.DataFrame({"cluster": 1, "estimate_pct": 3.0, "scale_pct": 0.1, "outside": False}, table.index)
    dataset = Dataset(table, table, (), np.zeros(len(table), dtype=bool))
    return judge(dataset, MODEL, Estimates(rows, rows), rules or AuditRules())


def test_the_verdict_follows_the_range_at_the_chosen_level():
    rates = {"a": [3.3, 3.4, 2.6, np.nan, 3.0]}
    assert audit(rates).rows.verdict.tolist() == ["normal", "high", "low", "missing", "normal"]
    assert audit(rates, AuditRules(level_pct=95)).rows.high_pct[0] == pytest.approx(3.196, abs=0.001)


def test_the_status_follows_the_band_inclusively_and_a_rows_own_limit_first():
    rates = {"a": [0, 6, 6.01, -0.5, -2, np.nan]}
    rows = audit(rates).rows
    assert rows.status.tolist() == ["pass", "pass", "high_loss", "negative", "negative", "not_computable"]
    assert rows.small_negative.tolist() == [False, False, False, True, False, False]
    rows = audit(rates, AuditRules(pass_band_pct=(-1, 4)), upper_limit_pct=[np.nan, np.nan, 7, 7, 7, 7]).rows
    assert rows.status.tolist()[:5] == ["pass", "high_loss", "pass", "pass", "negative"]


@given(st.floats(-50, 90), st.floats(0, 20))
def test_the_excess_splits_into_technical_and_management_loss(recorded, theoretical):
    row = audit({"a": [recorded]}, theoretical_pct=theoretical).rows.iloc[0]
    assert row.excess_kwh == pytest.approx((recorded - 3) * 1000)
    assert row.technical_kwh == pytest.approx(max(min(theoretical, recorded) - 3, 0) * 1000)
    assert row.technical_kwh + row.management_kwh == pytest.approx(row.excess_kwh)


@pytest.mark.parametrize(
    ("rates", "columns", "causes"),
    [
        ([3, 7, 7.2, 6.9], {}, ["", "theft", "theft", "theft"]),
        ([3, 7, -1, 3], {}, ["", "reading_date", "reading_date", ""]),
        ([3, 20, 3], {}, ["", "collection_gap", ""]),
        ([100], {}, ["collection_gap"]),
        ([7], {"collection_pct": 95.0}, ["collection_gap"]),
        ([51.5, -94, -45.5], {}, ["ct_ratio"] * 3),
        ([35.3, 35.4], {}, ["ct_ratio"] * 2),
        ([-2, -2.3], {}, ["unregistered_generation"] * 2),
        ([3.7], {"imbalance_pct": 45.0}, ["technical"]),
        ([3.7], {"power_factor": 0.7}, ["technical"]),
        ([3.7], {"capacity_kva": 150.0}, ["technical"]),
        ([3.7], {"capacity_kva": 5000.0}, ["technical"]),
        ([9], {"imbalance_pct": 45.0}, ["unclear"]),
        ([3, 7], {}, ["", "unclear"]),
        ([np.nan], {}, ["missing"]),
    ],
)
def test_each_signature_gives_its_cause_and_a_reason(rates, columns, causes):
    found = audit({"a": rates}, **columns)
    assert found.rows.cause.tolist() == causes
    assert (reasons(found) != "").tolist() == [bool(cause) for cause in causes]


def test_partners_have_opposite_energy_within_one_office():
    rates = {"a": [7], "b": [1], "c": [-1], "d": [-1]}
    found = audit(rates, supplied_kwh=[1e5, 2e5, 3e5, 1e5], office=["东", "东", "东", "西"])
    assert found.rows.partner.tolist() == ["b", "a", "", ""]
    assert reasons(found)[0].startswith("b is off by about the same 4000 kWh")
    set_language("zh")
    assert "4000" in reasons(found, np.array([1])).item()
    assert "户变" in reasons(found)[0]
