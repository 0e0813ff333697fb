import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop.audit.rollups import by_cause, by_month, by_office, by_period, overall
from tests.audit.judged import Meters, judged, rows_of


def audit_of(**columns):
    return judged(rows_of(**columns))


def test_a_groups_rate_comes_from_summed_energies_not_from_a_mean_of_rates():
    (line,) = by_office(audit_of(office="East", supplied_kwh=[100, 900], sold_kwh=[50, 882])).itertuples()
    assert (line.supplied_kwh, line.sold_kwh, line.lost_kwh) == (1000, 932, 68)
    assert (line.weighted_pct, line.reasonable_pct) == pytest.approx((6.8, 3))


def test_rows_without_both_energies_are_left_out_counted_and_estimated():
    audit = audit_of(supplied_kwh=[1000, 500, None, 0, None], sold_kwh=[900, None, 970, 194, None])
    (line,) = overall(audit).itertuples()
    assert (line.supplied_kwh, line.weighted_pct, line.excluded_rows) == (1000, 10, 4)
    assert line.filled_pct == pytest.approx(100 * (100 + 15 + 30 + 6) / (1000 + 500 + 1000 + 200))


def test_the_pass_share_is_of_computable_rows():
    (line,) = overall(audit_of(recorded_pct=[3, 3, 11, -2, None])).itertuples()
    assert (line.computable_pct, line.pass_pct) == (80, 50)
    assert (line.high_rows, line.low_rows, line.missing_rows) == (1, 1, 1)


def test_a_repeated_row_adds_no_energy():
    (line,) = overall(audit_of(id=["A", "A", "B"], supplied_kwh=100, sold_kwh=[80, 80, 97])).itertuples()
    assert (line.supplied_kwh, line.excluded_rows, line.lost_kwh) == pytest.approx((200, 1, 23))


@pytest.mark.parametrize("energy", [{"supplied_kwh": [100, 300]}, {"sold_kwh": [90, 294]}])
def test_one_energy_and_the_rate_give_the_other(energy):
    assert overall(audit_of(recorded_pct=[10, 2], **energy)).weighted_pct.item() == pytest.approx(4)


def test_rates_alone_give_no_group_rate():
    line = overall(audit_of(recorded_pct=[3, 9]))
    assert line[["weighted_pct", "filled_pct", "supplied_kwh", "recoverable_kwh"]].isna().all(axis=None)


def test_change_is_between_the_last_two_periods_whatever_the_row_order():
    audit = audit_of(
        office=["East", "East", "East", "West", None],
        period=["2024-06", "2024-04", "2024-05", "2024-05", "2024-06"],
        supplied_kwh=100,
        sold_kwh=[95, 50, 97, 90, 98],
    )
    offices = by_office(audit).set_index("office")
    assert offices.change_points[["East", "West", ""]].to_list() == pytest.approx([2, np.nan, np.nan], nan_ok=True)
    periods = by_period(audit)
    assert periods.period.to_list() == ["2024-04", "2024-05", "2024-06"]
    assert periods.change_points.to_list() == pytest.approx([np.nan, -43.5, -3], nan_ok=True)


def test_causes_are_counted_by_row_and_by_asset():
    meters = Meters()
    meters.sold[:2, 70:] -= 60
    meters.supplied[2, 80:] *= 2
    counts = by_cause(meters.audit()).set_index("cause").loc[["theft", "ct_ratio"], ["rows", "assets"]]
    assert counts.to_numpy().tolist() == [[40, 2], [10, 1]]


def test_days_sum_into_months_and_late_energy_goes_back_to_its_own():
    meters = Meters(assets=4, periods=60)
    meters.sold[:, 30:32] += [-500, 500]
    audit = meters.audit()
    months = by_month(audit)
    january = 100 * (1 - meters.sold[:, :31].sum() / meters.supplied[:, :31].sum())
    assert (
        months.weighted_pct[0]
        == pytest.approx(january)
        == overall(audit, audit.rows.period < "2024-02").weighted_pct[0]
    )
    assert january > 4
    assert months.settled_pct.to_list() == pytest.approx([3, 3], abs=0.05)


@settings(max_examples=15)
@given(st.lists(st.tuples(st.sampled_from("EWN"), st.integers(1, 10**6), st.integers(0, 10**6)), min_size=1))
def test_offices_add_up_to_the_whole(lines):
    office, supplied_kwh, sold_kwh = zip(*lines, strict=True)
    audit = audit_of(office=office, supplied_kwh=supplied_kwh, sold_kwh=sold_kwh)
    keys = ["rows", "supplied_kwh", "sold_kwh", "recoverable_kwh", "high_rows"]
    assert by_office(audit)[keys].sum().to_list() == pytest.approx(overall(audit)[keys].iloc[0].to_list())
