import itertools

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from lossrate_desktop.tracking.robust import line_median, window_sum
from lossrate_desktop.tracking.tracks import track
from tests.audit.judged import Meters, dataset_of

GRIDS = arrays(float, (3, 7), elements=st.one_of(st.just(np.nan), st.floats(-100, 100)))


def tracked(table, past=None):
    return track(dataset_of(table), np.full(len(table), 3.0), np.full(len(table), 0.8), past=past)


@given(GRIDS)
def test_a_lines_median_passes_over_gaps(grid):
    np.testing.assert_allclose(line_median(grid)[:, 0], pd.DataFrame(grid).median(axis=1))


@given(GRIDS, st.integers(0, 8))
def test_a_window_sums_its_own_periods(grid, reach):
    grid = np.nan_to_num(grid)
    for line, column in itertools.product(*map(range, grid.shape)):
        window = grid[line, max(column - reach, 0) : column + reach + 1]
        assert window_sum(grid, reach)[line, column] == pytest.approx(window.sum(), abs=1e-9)


def test_each_assets_level_and_load_curve_are_recovered():
    meters = Meters(40, 120)
    level, slope = meters.random.uniform(2, 4, (40, 1)), meters.random.uniform(-0.3, 0.9, (40, 1))
    true_pct = level * (meters.supplied / meters.supplied.mean(axis=1, keepdims=True)) ** slope
    meters.sold += meters.supplied * (3 - true_pct) / 100
    tracks = tracked(meters.table())
    assert np.abs(tracks.sound_pct - true_pct.ravel()).mean() < 0.03
    assert np.median(tracks.tracks[0].noise_pct) == pytest.approx(0.1, rel=0.15)


def test_a_rows_own_rate_hardly_reaches_its_estimate():
    meters = Meters(40, 12, "M")
    before = tracked(meters.table()).estimate_pct
    meters.sold[0, 5] -= 0.003 * meters.supplied[0, 5]
    assert tracked(meters.table()).estimate_pct[5] == pytest.approx(before[5], abs=0.01)


def test_a_saved_models_past_gives_one_new_period_its_assets_level_but_never_its_own_rate():
    table = Meters(3, 1, "M").table()
    months = [f"2023-{month:02}" for month in range(1, 13)]
    past = pd.DataFrame({"id": "a00", "period": months, "residual_pct": 1 + np.tile([0.1, -0.1], 6)})
    past.loc[12] = ["a01", "2024-01", 1.0]
    tracks = tracked(table, past)
    assert tracks.estimate_pct == pytest.approx([4, 3, 3], abs=0.02)
    assert tracks.scale_pct[0] < 0.4 * tracks.scale_pct[2]
