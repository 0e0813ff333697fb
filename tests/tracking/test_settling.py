import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop.tracking.billing import billing_lag
from lossrate_desktop.tracking.panel import panels_of
from lossrate_desktop.tracking.settling import settle, settled_rates
from tests.audit.judged import Meters, dataset_of, rows_of


def settled(meters):
    return settled_rates(dataset_of(meters.table())).reshape(meters.sold.shape)


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 30), st.integers(1, 6), st.floats(0.05, 1)), max_size=8))
def test_settling_moves_energy_and_never_makes_or_loses_any(outages):
    meters = Meters(4, 40)
    for asset, first, days, share in outages:
        late_kwh = share * meters.sold[asset, first : first + days]
        meters.sold[asset, first : first + days] -= late_kwh
        meters.sold[asset, first + days] += late_kwh.sum()
    dataset = dataset_of(meters.table())
    grids = settle(dataset, *panels_of(dataset))
    lost_kwh = (grids.rate_pct / 100 * grids.supplied_kwh).sum(axis=1)
    np.testing.assert_allclose(lost_kwh, (meters.supplied - meters.sold).sum(axis=1), rtol=1e-3)


@pytest.mark.parametrize("days", [1, 3, 9])
def test_an_outage_is_settled_with_no_collection_column(days):
    meters = Meters()
    late_kwh = 0.3 * meters.sold[0, 20 : 20 + days]
    meters.sold[0, 20 : 20 + days] -= late_kwh
    meters.sold[0, 20 + days] += late_kwh.sum()
    assert settled(meters) == pytest.approx(3, abs=0.45)


@pytest.mark.parametrize("caught_up", [True, False])
def test_a_missed_head_reading_is_settled_whether_or_not_the_next_one_holds_it(caught_up):
    meters = Meters()
    meters.supplied[0, 22] += caught_up * meters.supplied[0, 20:22].sum()
    meters.supplied[0, 20:22] = np.nan
    assert settled(meters)[0, 22] == pytest.approx(3, abs=0.3)


def test_a_fault_that_varies_is_left_as_it_was():
    meters = Meters()
    meters.sold[0, 30:70] -= meters.use_kwh(50, 40)
    rates = settled(meters)[0]
    assert rates[30:70].min() > 4
    assert np.r_[rates[:30], rates[70:]] == pytest.approx(3, abs=0.4)


@pytest.mark.parametrize("lag", [0, 0.1, 0.4, 1])
def test_each_offices_lag_is_recovered(lag):
    meters = Meters(60, 13, "M")
    meters.sold[:30, 1:] = (1 - lag) * meters.sold[:30, 1:] + lag * meters.sold[:30, :-1]
    found, _ = billing_lag(meters.supplied[:, 1:], meters.sold[:, 1:], np.repeat([1, 2], 30))
    assert found[:, 0] == pytest.approx(np.repeat([lag, 0], 30), abs=0.02, rel=0.04)


def test_months_that_the_file_skips_are_not_neighbours_and_days_get_a_panel_of_their_own():
    periods = ["2024-01", "2024-02", "2024-03", "2024-09", "2024-09-01"]
    months, days = panels_of(dataset_of(rows_of(id="a", period=periods, recorded_pct=[3] * 5)))
    assert months.periods.tolist() == ["2024-01", "2024-02", "2024-03", "", "2024-09"]
    assert (months.row.tolist(), days.row.tolist()) == ([[0, 1, 2, -1, 3]], [[4]])
