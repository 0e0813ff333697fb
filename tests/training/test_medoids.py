from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import cdist
from sklearn.metrics import silhouette_score

from lossrate_desktop.training.clusters.medoids import growing_medoids
from lossrate_desktop.training.clusters.partition import score_clusters


def scatter(count, seed):
    points = np.random.default_rng(seed).normal(size=(count, 2))
    return points, cdist(points, points)


def total(distances, medoids):
    return distances[list(medoids)].min(axis=0).sum()


@pytest.mark.parametrize("count", [7, 230])
def test_no_swap_would_lower_the_total_distance(count):
    _, distances = scatter(count, 0)
    for k, medoids in enumerate(growing_medoids(distances, 5), 2):
        assert len(set(medoids)) == k
        swaps = ({*kept, new} for kept in combinations(medoids, k - 1) for new in range(count))
        assert total(distances, medoids) == pytest.approx(min(total(distances, each) for each in swaps), rel=1e-4)


def test_it_usually_finds_the_best_medoids_of_all_and_is_never_far_off():
    ratios = []
    for _, distances in (scatter(12, seed) for seed in range(30)):
        for medoids in growing_medoids(distances, 4):
            best = min(total(distances, each) for each in combinations(range(12), len(medoids)))
            ratios.append(total(distances, medoids) / best)
    assert np.isclose(ratios, 1).mean() > 0.75
    assert max(ratios) < 1.2


@given(st.integers(0, 1000))
def test_the_silhouette_agrees_with_scikit_learns(seed):
    points, distances = scatter(12, seed)
    labels = np.array([0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3])
    assert score_clusters(points, distances, labels).silhouette == pytest.approx(silhouette_score(points, labels))
