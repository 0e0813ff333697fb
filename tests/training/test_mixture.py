import numpy as np
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.card import UNTRAINED_MIXTURE
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.training.learners.mixture import TOP_K, fit_mixtures
from lossrate_desktop.training.learners.mixture_task import MixtureTask
from lossrate_desktop.training.methods.stack_moe import ARCHITECTURE
from lossrate_desktop.training.runtime import processor
from tests.synthetic import as_dataset, make_export
from tests.training.regimes import two_regimes


def mixture_for(rows, target, blend):
    return fit_mixtures([MixtureTask(ARCHITECTURE, rows, np.array(blend), target, np.arange(len(target)))], seed=0)[0]


def test_the_gate_chooses_different_experts_in_two_regimes():
    random = np.random.default_rng(0)
    truth, regime = random.uniform(1, 6, 3000), random.choice([-1.0, 1.0], 3000)
    # Each base model is right in one regime and noisy in the other.
    bases = [truth + random.normal(0, 0.6, 3000) * (regime == wrong) for wrong in (-1, 1)]
    rows = np.column_stack([*bases, regime])
    mixture = mixture_for(rows[:2000], (truth + random.normal(0, 0.05, 3000))[:2000], [0.5, 0.5])
    estimate, gate = (tensor.numpy() for tensor in mixture.run(rows[2000:].astype(np.float32)))

    assert np.abs(estimate - truth[2000:]).mean() < 0.3 * np.abs(np.mean(bases, axis=0) - truth).mean()
    assert (gate > 0).sum(axis=1).max() == TOP_K
    left, right = gate[regime[2000:] < 0].mean(axis=0), gate[regime[2000:] > 0].mean(axis=0)
    assert np.minimum(left, right).sum() < 0.3


def test_a_mixture_with_nothing_to_gain_stays_its_blend():
    random = np.random.default_rng(1)
    rows = random.normal(3, 1, (400, 6))
    blended = rows[:, :2] @ [0.7, 0.3]
    mixture = mixture_for(rows, blended + random.normal(0, 0.3, 400), [0.7, 0.3])
    assert not mixture.moved
    assert np.allclose(mixture.run(rows.astype(np.float32))[0], blended, atol=1e-5)


@pytest.fixture
def lose_avx(monkeypatch):
    monkeypatch.setattr(processor.platform, "machine", lambda: "x86_64")
    return lambda: monkeypatch.setattr(processor, "__cpu_features__", {"AVX": False})


def test_through_the_whole_pipeline_the_gate_moves_and_beats_its_blend_by_a_tenth(lose_avx):
    export, sound_pct = two_regimes(2000, seed=1)
    dataset = as_dataset(export)
    gated = workflow.models.train(dataset, TrainingSettings())
    lose_avx()
    fixed = workflow.models.train(dataset, TrainingSettings(), reusable=False)
    gated_error, fixed_error = (
        (workflow.models.estimate(dataset, model).rows.estimate_pct - sound_pct).abs().mean()
        for model in (gated, fixed)
    )
    assert gated_error < 0.9 * fixed_error
    moved = [profile for profile in gated.card.clusters if profile.mixture_moved]
    assert moved
    assert all(sum(profile.gate_weights) == pytest.approx(1, abs=0.01) for profile in moved)
    assert all(sum(profile.base_weights.values()) == pytest.approx(1, abs=0.01) for profile in gated.card.clusters)
    assert moved[0].base_weights != pytest.approx(fixed.card.clusters[0].base_weights, abs=0.05)


def test_a_mixture_that_stays_shows_no_gate_and_weights_that_give_its_estimate():
    dataset = as_dataset(make_export(100)[0])
    model = workflow.models.train(dataset, TrainingSettings())
    (profile,) = model.card.clusters
    assert (profile.mixture_moved, profile.gate_weights) == (False, [])
    by_model = workflow.models.estimate(dataset, model).by_model_pct
    weighed = by_model[list(profile.base_weights)] @ list(profile.base_weights.values())
    assert (weighed - by_model["moe"]).abs().median() < 0.05


def test_without_avx_the_default_keeps_its_blend_and_tensorflow_methods_are_refused(lose_avx):
    lose_avx()
    dataset = as_dataset(make_export(40, 3)[0])
    model = workflow.models.train(dataset, TrainingSettings())
    assert UNTRAINED_MIXTURE in [note.text for note in workflow.models.estimate(dataset, model).notes]
    assert workflow.models.runnable_methods() == ["stack-moe", "stack-gbdt", "cluster-forest", "cascade-bp"]
    with pytest.raises(UserError, match="lacks AVX"):
        workflow.models.train(dataset, TrainingSettings(method="bilstm"))
