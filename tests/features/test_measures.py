import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lossrate_desktop.features.measures import fit_basis, measure
from lossrate_desktop.features.neighbours import fill_gaps, nearest
from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.features.physics import loss_terms
from tests.synthetic import as_dataset


@given(st.dates(pd.Timestamp("1990").date(), pd.Timestamp("2100").date()), st.sampled_from("YQMD"))
def test_period_spans_agree_with_the_calendar(day, frequency):
    period = pd.Period(day, frequency)
    middle, length = period_spans(pd.Series([str(period), ""]))
    assert length[0] == (period.end_time - period.start_time).days + 1
    assert middle[0] == (period.start_time - pd.Timestamp("1970")).days + length[0] / 2
    assert np.isnan([middle[1], length[1]]).all()


def test_dates_become_ages_and_energy_is_per_usual_period():
    export = pd.DataFrame(
        {
            "馈线编号": ["1", "2", "3"],
            "月份": ["2023-02", "2023-06", "2023-06"],
            "线路投运时间": ["2013-02-15", "2021-06-16", None],
            "供电量(kWh)": [2800, 3000, None],
            "售电量(kWh)": [2240, 2400, 800],
        }
    )
    dataset = as_dataset(export)
    measures = measure(dataset, fit_basis(dataset))
    assert measures.line_age_years.tolist() == pytest.approx([10, 2, np.nan], abs=0.01, nan_ok=True)
    assert measures.supplied_kwh.tolist() == pytest.approx([3000, 3000, 1000])


def test_loss_terms_scale_as_physics_says():
    fields = {"supplied_kwh": [1, 2, 1], "length_km": [1, 3, 1], "capacity_kva": [1, 1, 1], "power_factor": [1, 1, 0.5]}
    terms = loss_terms({name: np.array(values, dtype=float) for name, values in fields.items()})
    assert {name: values.tolist() for name, values in terms.items()} == {
        "line_copper": [1, 6, 4],
        "winding_copper": [1, 2, 4],
        "iron": [1, 0.5, 1],
    }


@given(st.integers(0, 1000))
def test_neighbours_agree_with_a_direct_search(seed):
    random = np.random.default_rng(seed)
    points, references = random.normal(size=(6, 3)), random.normal(size=(20, 3))
    assert np.array_equal(nearest(points, references, 4), ((points[:, None] - references) ** 2).sum(2).argsort()[:, :4])
    points[:, 0] = np.nan
    closest = np.nansum((points[:, None] - references) ** 2, axis=2).argsort()[:, :5]
    assert np.allclose(fill_gaps(points, references), np.column_stack([references[closest, 0].mean(1), points[:, 1:]]))
