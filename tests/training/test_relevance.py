from itertools import combinations

import numpy as np
import pytest
from sklearn.metrics import mutual_info_score

from lossrate_desktop.training.relevance import mic, mutual_information

X = np.linspace(0, 1, 600)


@pytest.mark.parametrize("y", [2 * X, -np.exp(5 * X), (X - 0.5) ** 2, np.sin(8 * np.pi * X), X > 0.5])
def test_mic_is_one_for_noiseless_functions(y):
    assert mic(X, y.astype(float)) == pytest.approx(1, abs=0.02)


def test_mic_is_low_for_independent_data_and_falls_with_noise():
    noise = np.random.default_rng(0).normal(size=len(X))
    assert 1 > mic(X, X + 0.1 * noise) > mic(X, X + 0.4 * noise) > mic(X, noise)
    assert mic(X, noise) < 0.2
    assert mic(X, 0 * X) == pytest.approx(0, abs=1e-9)


def brute_force(x, y, equal_rows):
    """Tries every grid of at most n ** 0.6 cells, or only those with one axis cut equally."""
    count, best = len(x), 0
    for across, down in ((x, y), (y, x)):
        across, down = across.argsort().argsort(), down.argsort().argsort()
        for rows in range(2, int(count**0.6) // 2 + 1):
            every_cut = (np.digitize(down, cuts) for cuts in combinations(range(1, count), rows - 1))
            for row in [((down + 0.5) / count * rows).astype(int)] if equal_rows else every_cut:
                for columns in range(2, int(count**0.6) // rows + 1):
                    for cuts in combinations(range(1, count), columns - 1):
                        information = mutual_info_score(np.digitize(across, cuts), row)
                        best = max(best, information / np.log(min(rows, columns)))
    return best


@pytest.mark.parametrize("seed", range(4))
def test_mic_agrees_with_brute_force(seed):
    x, noise = np.random.default_rng(seed).random((2, 22))
    y = np.sin(6 * x) + seed * noise
    assert mic(x, y, cuts_per_column=22) == pytest.approx(brute_force(x, y, equal_rows=True))
    assert mic(x[:14], y[:14]) <= brute_force(x[:14], y[:14], equal_rows=False) + 1e-9


def test_mutual_information_of_a_variable_with_itself_is_its_binned_entropy():
    values = np.arange(1000.0)
    assert mutual_information(values, -values) == pytest.approx(np.log(10))
