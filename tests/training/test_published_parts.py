"""What is particular to each published method."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import approx_fprime

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.predictor import Graph, RoutingTree, Step, Wiring
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.training.clusters.linkage import complete_linkage, mixed_distances
from lossrate_desktop.training.clusters.partition import FEWEST_ASSETS, Partition
from lossrate_desktop.training.comparison.weighting import simple_weights, swarm_weights
from lossrate_desktop.training.learners import tanh_network
from lossrate_desktop.training.learners.genetic import POPULATION, evolve, shared_fitness
from lossrate_desktop.training.learners.recurrent import BiLstmDesign, fit_bilstm
from lossrate_desktop.training.methods.bilstm import static_columns
from lossrate_desktop.training.methods.cascade_bp import correlated_columns
from lossrate_desktop.training.methods.stack_gbdt import treat_outliers
from lossrate_desktop.training.methods.stack_moe_published import appendix_tables
from lossrate_desktop.training.prepare.rows import prepare
from tests.synthetic import as_dataset, make_export


def features_of(export):
    return prepare(as_dataset(export), TrainingSettings()).features


def normal(*shape, seed=0):
    return np.random.default_rng(seed).standard_normal(shape)


def test_each_cluster_takes_the_appendix_table_nearest_its_assets():
    features = features_of(make_export(assets=1000, periods=2)[0])
    labels = np.searchsorted([60, 400], features.asset, side="right")
    routing = RoutingTree(column=0, threshold=0, at_most=0, above=2)
    tables = appendix_tables(features, Partition(routing, labels, []))
    assert [table.mixture.units for table in tables] == [10, 30, 100]


def test_an_outlier_costs_its_row_only_in_an_informative_feature():
    inputs = normal(300, 2)
    rate = inputs[:, 0].copy()
    inputs[0, 0] = inputs[1, 1] = 50
    treated, kept = treat_outliers(inputs, 2, rate)
    assert np.flatnonzero(~kept).tolist() == [0]
    assert 3 < treated[1, 1] < 6
    np.testing.assert_equal(treated[2:], inputs[2:])


@pytest.mark.parametrize("with_pv", [15, 60])
def test_a_minority_with_generation_is_no_outlier(with_pv):
    inputs = normal(300, 2)
    inputs[:, 0] = np.arange(300) < with_pv
    treated, kept = treat_outliers(inputs, 2, inputs[:, 0])
    assert kept.all()
    np.testing.assert_equal(treated, inputs)


def test_the_mixed_distance_weighs_every_feature_alike():
    numbers = np.array([[0.0], [0.5], [0.0]])
    levels = np.array([[1, 0, 1, 0], [1, 0, 1, 0], [1, 0, 0, 1]])
    # Jaccard's distance is 2/3 where one of two categories differs.
    np.testing.assert_allclose(mixed_distances(numbers, levels, 2), [0.5 / 3, (4 / 3) / 3, (0.5 + 4 / 3) / 3])


def test_linkage_finds_plain_groups_and_merges_a_tiny_one():
    export = make_export(assets=200)[0].assign(网架结构="架空")
    group = np.searchsorted([110, 194], np.arange(200), side="right")
    for number in range(8):
        export[f"指标{number}"] = np.array([0, 10, 16])[group] + 0.1 * normal(200, seed=number)
    dataset = as_dataset(export.sort_values("馈线编号"))
    features = prepare(dataset, TrainingSettings()).features
    partition = complete_linkage(features, TrainingSettings(clusters=3))
    assert sorted(np.bincount(partition.labels)) == [90, 110]
    np.testing.assert_equal(partition.routing.route(features.matrix), partition.labels)


def test_linkage_leaves_no_small_cluster():
    partition = complete_linkage(features_of(make_export(assets=1500)[0]), TrainingSettings())
    assert [index.k for index in partition.indices] == list(range(2, 10))
    assert np.bincount(partition.labels).min() >= max(150, FEWEST_ASSETS)


def test_a_routing_tree_survives_the_manifest():
    tree = RoutingTree(column=0, threshold=0, at_most=1, above=RoutingTree(column=1, threshold=2, at_most=0, above=2))
    wiring = Wiring(routing=tree, clusters=[[Step(name="a", graph="a")]] * 3)
    routing = Wiring.model_validate_json(wiring.model_dump_json()).routing
    assert routing.count == 3
    assert routing.route(np.array([[0, 9], [1, 2], [1, 3]])).tolist() == [1, 0, 2]


def test_the_bilstm_says_why_one_month_will_not_do():
    with pytest.raises(UserError, match="Add more months or days"):
        workflow.models.train(as_dataset(make_export(assets=40)[0]), TrainingSettings(method="bilstm"))


def test_static_features_leave_out_the_load():
    features = features_of(make_export(assets=60, periods=12)[0])
    static = {features.encoding.owners[column] for column in static_columns(features)}
    assert {"length_km", "capacity_kva"} <= static
    assert "supplied_kwh" not in static


def test_the_bilstm_reads_earlier_and_later_periods_and_so_does_its_graph():
    sequences = normal(1200, 5, 2).astype(np.float32)
    rate = 3 + sequences[:, 1, 0] - sequences[:, 4, 1]
    design, held = BiLstmDesign(5, 2, (10, 8), seed=0), np.arange(1000) < 200
    network = fit_bilstm(design, sequences[:1000], rate[:1000].astype(np.float32), held, 300, 0.02, 0, lambda: None)
    estimate = network.predict(sequences[1000:])
    # Either direction alone would leave an error of 0.8.
    assert np.abs(estimate - rate[1000:]).mean() < 0.5
    np.testing.assert_allclose(Graph(network.to_onnx().SerializeToString())(sequences[1000:]), estimate, atol=1e-4)


def test_pearson_keeps_strong_features_and_whole_categories():
    inputs = normal(2000, 7)
    rate = inputs @ [1, -1, 1, 0.1, 0, 0, 1]
    assert correlated_columns(inputs, ["a", "b", "c", "d", "e", "kind", "kind"], rate) == [0, 1, 2, 5, 6]


def test_pearson_keeps_the_strongest_three_when_all_are_weak():
    inputs = normal(2000, 5)
    rate = inputs @ [0, 0.2, 0, 0.2, -0.2] + normal(2000, seed=1)
    assert correlated_columns(inputs, list("abcde"), rate) == [1, 3, 4]


def test_evolution_scores_whole_populations_and_keeps_its_best():
    lowest = []

    def errors_of(population):
        assert population.shape == (POPULATION, 20)
        errors = ((population - 1) ** 2).sum(axis=1)
        lowest.append(errors.min())
        return errors

    best = evolve(errors_of, np.ones(20), 100, np.random.default_rng(0))
    assert ((best - 1) ** 2).sum() == pytest.approx(min(lowest))
    assert min(lowest) < 0.2 * lowest[0]


def test_only_a_niche_shares_its_fitness():
    population = np.array([[0.0], [0.0], [10.0], [11.05], [20.0]])
    np.testing.assert_allclose(shared_fitness(population, np.full(5, 6.0)), [3, 3, 4, 4, 6])


@given(st.integers(1, 5), st.integers(0, 1000))
def test_back_propagation_matches_finite_differences(width, seed):
    weights = normal(len(tanh_network.weight_spreads(width)), seed=seed)
    lesson = (normal(10, width, seed=seed + 1), normal(10, seed=seed + 2), 0.1)
    expected = approx_fprime(weights, lambda moved: tanh_network.loss_and_slopes(moved, *lesson)[0])
    np.testing.assert_allclose(tanh_network.loss_and_slopes(weights, *lesson)[1], expected, atol=1e-4)


def test_simple_weighting_ranks_the_best_four():
    assert simple_weights(np.array([[5, 1, -6, -2, 4, 3]])).tolist() == [0, 0.4, 0, 0.3, 0.1, 0.2]


@given(st.lists(st.floats(0.5, 2), min_size=6, max_size=6))
def test_the_swarm_nears_the_best_weights_of_independent_errors(sizes):
    precisions = np.array(sizes) ** -2.0
    weights = swarm_weights(np.diag(sizes), seed=0)
    assert weights.sum() == pytest.approx(1)
    assert (weights**2 / precisions).sum() < 1.1 / precisions.sum()
