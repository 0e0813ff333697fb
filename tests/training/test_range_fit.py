import numpy as np
import pytest

from lossrate_desktop.model.calibration import variance_parts
from lossrate_desktop.training.finish.range_fit import fit_calibration


def limits(residual, estimate, level_pct, labels=None):
    labels = np.zeros(len(residual), dtype=int) if labels is None else labels
    parts = variance_parts(estimate, np.zeros(len(estimate)))
    calibration = fit_calibration(residual, estimate, parts, labels, labels.max() + 1)
    return calibration.range_pct(estimate, calibration.scale_pct(parts, labels), level_pct)


def half_widths(*arguments):
    low, high = limits(*arguments)
    return (high - low) / 2


def test_the_range_leans_upward_only_where_errors_multiply_the_rate():
    random = np.random.default_rng(0)
    estimate, noise = random.uniform(1, 6, 30_000), random.normal(0, 0.18, 30_000)
    rate = estimate * np.exp(noise) + random.normal(0, 0.1, 30_000)
    low, high = limits(rate - estimate, estimate, 99)
    assert (rate > high).mean() == pytest.approx(0.005, abs=0.004)
    assert (rate < low).mean() == pytest.approx(0.005, abs=0.004)

    low, high = limits(estimate * noise, estimate, 99)
    assert high - estimate == pytest.approx(estimate - low)


@pytest.mark.parametrize("freedom", [5, 1000])
@pytest.mark.parametrize("level_pct", [80, 95, 99, 99.9])
def test_the_range_holds_its_share_of_sound_rows_among_many_faults(level_pct, freedom):
    random = np.random.default_rng(0)
    estimate = random.uniform(1, 10, 30_000)
    noise = np.hypot(0.1, 0.04 * estimate) * random.standard_t(freedom, 30_000)
    faulty = random.random(30_000) < 0.25
    widths = half_widths(noise + faulty * random.uniform(2, 20, 30_000), estimate, level_pct)
    for rows in (~faulty & (estimate < 5), ~faulty & (estimate >= 5)):
        missed = (np.abs(noise) > widths)[rows].mean()
        assert missed == pytest.approx(1 - level_pct / 100, rel=0.3, abs=0.001)


def test_few_rows_give_a_wider_range_than_many():
    random = np.random.default_rng(0)
    few = np.median([half_widths(random.normal(0, 1, 40), np.ones(40), 99.9)[0] for _ in range(9)])
    assert few > 1.15 * half_widths(random.normal(0, 1, 20_000), np.ones(20_000), 99.9)[0]


def test_a_large_cluster_has_its_own_spread_and_a_small_one_borrows():
    labels = np.repeat([0, 1, 2], [5000, 3000, 10])
    residual = np.random.default_rng(0).normal(0, np.array([1, 1.6, 0.2])[labels])
    widths = half_widths(residual, np.ones(len(labels)), 95, labels)
    assert widths[5000] / widths[0] == pytest.approx(1.6, rel=0.1)
    assert widths[-1] > 0.9 * widths[0]
