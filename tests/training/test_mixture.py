import numpy as np

from lossrate_desktop.training.learners.mixture import TOP_K, fit_mixtures
from lossrate_desktop.training.learners.mixture_task import MixtureTask
from lossrate_desktop.training.methods.stack_moe import ARCHITECTURE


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
