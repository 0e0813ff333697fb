"""The robust regression, on rates made by its own formula."""

import numpy as np
import pytest

from lossrate_desktop.features.encoding import Encoding, Number
from lossrate_desktop.features.measures import Basis
from lossrate_desktop.training.learners.physics import PhysicsModel, design_for
from lossrate_desktop.training.learners.physics_fit import fit_physics

ENCODING = Encoding(
    basis=Basis(period_days=30, reference_day=0, supplied_per_sold=1),
    numbers=[
        Number(name=name, log_shift=None, centre=0, spread=1, low=-4, high=4, plausible=None)
        for name in ("theoretical_pct", "voltage_drop_pct")
    ],
    categories=[],
    terms={"theoretical": 1, "voltage_drop": 1},
    neighbours=[[0, 0]],
)
# The constant, then the two terms.
SIZES_PCT = np.array([0.6, 1.5, 0.9])


def rows(count, effect=0.0, faulty_share=0.0):
    random = np.random.default_rng(0)
    matrix = random.normal(0, [1, 1, 0.6, 0.6], (count, 4))
    true_pct = np.exp(effect * matrix[:, 0]) * (SIZES_PCT[0] + np.exp(matrix[:, 2:]) @ SIZES_PCT[1:])
    faults = (random.random(count) < faulty_share) * random.uniform(1, 20, count)
    return matrix, true_pct + random.normal(0, 0.1, count) + faults


def sizes_pct(model):
    return model.unit_pct * np.exp(model.design.named(model.coefficients).sizes)


@pytest.mark.parametrize("faulty_share", [0, 0.3])
def test_it_recovers_the_terms_sizes_and_invents_no_effects(faulty_share):
    model = fit_physics(design_for(ENCODING), *rows(2000, faulty_share=faulty_share), np.arange(2000)).model
    assert sizes_pct(model) == pytest.approx(SIZES_PCT, rel=0.03)
    assert np.abs(model.coefficients[3:]).max() < 0.01


def test_it_recovers_a_features_effect():
    model = fit_physics(design_for(ENCODING), *rows(2000, effect=0.2, faulty_share=0.1), np.arange(2000)).model
    _, own, straight, _ = model.design.named(model.coefficients)
    assert straight[:, None] + own == pytest.approx(np.array([[0.2] * 3, [0] * 3]), abs=0.02)
    assert sizes_pct(model) == pytest.approx(SIZES_PCT, rel=0.03)


def test_the_slopes_match_finite_differences():
    matrix, rate = rows(50, effect=0.2)
    model = fit_physics(design_for(ENCODING), matrix, rate, np.arange(50)).model
    model = PhysicsModel(model.design, model.offset_pct, model.unit_pct, model.coefficients)
    shared = model.design.shared_regressors(matrix)
    slopes = model.design.slopes(matrix, shared, model.parts_pct(matrix, shared))
    before, nudge = model.predict(matrix), np.random.default_rng(1).normal(0, 1e-6, len(model.coefficients))
    model.coefficients[:] += nudge
    assert model.predict(matrix) - before == pytest.approx(slopes @ nudge, rel=0.01, abs=1e-8)


def test_a_held_out_estimate_hardly_follows_its_own_asset():
    matrix, rate = rows(30)
    asset, design = np.arange(30), design_for(ENCODING)
    before, after = (fit_physics(design, matrix, rate + shift * (asset == 0), asset) for shift in (0, 0.15))
    learnt = (after.model.predict(matrix) - before.model.predict(matrix))[0]
    assert abs((after.held_out(matrix, asset) - before.held_out(matrix, asset))[0]) < 0.3 * learnt


def test_terms_extrapolate_and_effects_do_not():
    matrix, rate = rows(500, effect=0.5)
    model = fit_physics(design_for(ENCODING), matrix, rate, np.arange(500)).model
    at_edge, far_out, large_term = model.predict(np.array([[matrix[:, 0].max(), 0, 0, 0], [12, 0, 0, 0], [0, 0, 4, 0]]))
    assert at_edge <= far_out < 1.2 * at_edge
    assert large_term == pytest.approx(SIZES_PCT @ [1, np.exp(4), 1], rel=0.1)
