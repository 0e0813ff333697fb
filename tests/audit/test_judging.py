"""Verdicts on small tables, where every estimate is 3% with a standard error of 0.1."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop.audit.cases.timeline import timeline
from lossrate_desktop.audit.cases.wording import case_reasons
from lossrate_desktop.audit.ranges import student_width
from lossrate_desktop.audit.reasons import reasons
from lossrate_desktop.audit.summary import summarise
from lossrate_desktop.audit.targets import targets
from lossrate_desktop.fields.settings import AuditRules, TargetRules
from tests.audit.judged import Meters, judged, rows_of


def test_the_verdict_follows_the_range_at_the_chosen_level():
    table = rows_of(recorded_pct=[3.3, 3.4, 2.6, None, 3.0])
    assert judged(table).rows.verdict.tolist() == ["normal", "high", "low", "missing", "normal"]
    assert judged(table, AuditRules(level_pct=95)).rows.high_pct[0] == pytest.approx(3.196, abs=0.001)


def test_the_status_follows_the_band_inclusively_and_a_rows_own_limit_first():
    rates = [0, 10, 10.01, -0.5, -2, None]
    rows = judged(rows_of(recorded_pct=rates)).rows
    assert rows.status.tolist() == ["pass", "pass", "high_loss", "negative", "negative", "not_computable"]
    assert rows.small_negative.tolist() == [False, False, False, True, False, False]
    table = rows_of(recorded_pct=rates, upper_limit_pct=[None, None, 11, 7, 7, 7])
    rows = judged(table, AuditRules(pass_band_pct=(-1, 4))).rows
    assert rows.status.tolist()[:5] == ["pass", "high_loss", "pass", "pass", "negative"]


@settings(max_examples=20)
@given(st.floats(-50, 90), st.floats(0, 20))
def test_the_excess_splits_into_technical_and_management_loss(recorded, theoretical):
    row = judged(rows_of(recorded_pct=[recorded], supplied_kwh=1e5, theoretical_pct=theoretical)).rows.iloc[0]
    assert row.excess_kwh == pytest.approx((recorded - 3) * 1000)
    assert row.technical_kwh == pytest.approx(max(min(theoretical, recorded) - 3, 0) * 1000)
    assert row.technical_kwh + row.management_kwh == pytest.approx(row.excess_kwh)


@pytest.mark.parametrize("level_pct", [80, 95, 99.9])
def test_the_range_holds_the_share_that_it_promises_for_quiet_and_noisy_assets_alike(level_pct):
    noise_pct = np.repeat([0.05, 0.4], 40)[:, None]
    rows = Meters(80, 120, noise_pct=noise_pct).audit(rules=AuditRules(level_pct=level_pct)).rows
    inside, width = (
        (values.to_numpy().reshape(2, -1)) for values in (rows.verdict == "normal", rows.high_pct - rows.low_pct)
    )
    np.testing.assert_allclose(100 * inside.mean(axis=1), level_pct, atol=(100 - level_pct) / 2 + 0.1)
    assert width[1].mean() > 3 * width[0].mean()


@pytest.mark.parametrize(("share", "freedom", "width"), [(0.95, 5, 2.571), (0.999, 8, 5.041), (0.8, 30, 1.310)])
def test_students_widths_agree_with_the_tables(share, freedom, width):
    assert student_width(share, freedom) == pytest.approx(width, rel=0.01)


ENERGIES = st.sampled_from([None, 0, -5, 0.01, 50, 97, 100, 100, 103, 1e4, 1e9])
PERIODS = [["", "2024"], ["2024-01", "2024-02", "2024-03", "2024-06", "2025-02"], ["2024Q4", "2025Q1", "2025-01-01"]]
PERIODS += [[f"2024-02-{day:02}" for day in range(1, 9)]]


@settings(max_examples=120)
@given(st.data(), st.sampled_from(PERIODS))
def test_any_table_gets_finite_ranges_a_reason_for_each_finding_and_sums_that_agree(data, periods):
    row = st.tuples(
        st.sampled_from("abc"), st.sampled_from(periods), ENERGIES, ENERGIES, st.sampled_from([None, 0, 97, 100, 100])
    )
    names = ("id", "period", "supplied_kwh", "sold_kwh", "collection_pct")
    columns = zip(*data.draw(st.lists(row, min_size=1, max_size=24)), strict=True)
    audit = judged(rows_of(**dict(zip(names, columns, strict=True))))
    rows, cases = audit.rows, audit.cases
    assert ((rows.low_pct <= rows.estimate_pct) & (rows.estimate_pct <= rows.high_pct)).all()
    assert np.isfinite(rows[["low_pct", "high_pct"]]).all(axis=None)
    assert ((reasons(audit) != "") == (rows.verdict != "normal")).all()
    assert cases.probability.between(0, 1).all()
    assert not case_reasons(audit).str.contains("nan|inf|{").any()
    assert np.nan_to_num(summarise(audit).recoverable_kwh) == pytest.approx(cases.recoverable_kwh.sum(), rel=1e-4)
    assert all(timeline(audit, rank).in_case.any() for rank in cases["rank"])
    assert np.isfinite(targets(audit, TargetRules())[["target_pct", "low_pct", "high_pct"]]).all(axis=None)
