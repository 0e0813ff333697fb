import numpy as np
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import METHOD_LABELS, Split, TrainingSettings
from lossrate_desktop.model.card import model_label
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.training.comparison.contest import held_out_parts
from lossrate_desktop.training.comparison.metrics import error_measures
from lossrate_desktop.training.prepare.rows import prepare
from tests.synthetic import RATE, as_dataset, make_export

EXPORT, TRUTH = make_export(assets=130)
SETTINGS = TrainingSettings(folds=2, clusters=2)


@pytest.fixture(scope="module")
def fractions():
    return []


@pytest.fixture(scope="module")
def comparison(fractions):
    return workflow.models.compare(
        as_dataset(EXPORT), SETTINGS, Split.ASSETS, lambda fraction, _: fractions.append(fraction)
    )


def test_a_method_that_the_data_cannot_support_is_skipped(comparison):
    assert list(comparison.skipped) == ["bilstm"]
    assert set(METHOD_LABELS) - set(comparison.scores.method) == {"bilstm"}


def test_the_papers_baselines_are_scored_and_named(comparison):
    baselines = set(comparison.scores.method) - set(METHOD_LABELS)
    trees = {"decision_tree", "random_forest", "extra_trees", "gbdt", "adaboost", "xgboost"}
    others = {"simple_weighting", "swarm_weighting", "linear_regression", "svr", "single_network"}
    assert baselines == trees | others | {f"{name}_unclustered" for name in trees | {"moe"}}
    assert not [name for name in baselines if "_" in model_label(name) or model_label(name) == name]


def test_everyone_is_scored_on_the_same_rows_and_clusters(comparison):
    counts = comparison.scores.pivot(index="method", columns="cluster", values="rows").drop_duplicates()
    expected = comparison.rows.cluster.astype(str).value_counts().to_dict() | {"all": len(comparison.rows)}
    assert counts.to_dict("records") == [expected]
    assert len(expected) == 3
    assert comparison.rows.notna().all(axis=None)
    assert comparison.scores.notna().all(axis=None)


def test_scores_follow_from_the_rows(comparison):
    rows = comparison.rows[comparison.rows.cluster == 2]
    expected = rows.drop(columns=["cluster", "recorded_pct"]).sub(rows.recorded_pct, axis=0).abs().mean()
    found = comparison.scores[comparison.scores.cluster == "2"].set_index("method").mae
    assert found.to_dict() == pytest.approx(expected.to_dict())


def test_with_one_period_the_final_error_is_that_of_the_features(comparison):
    assert comparison.scores.final_mae.tolist() == pytest.approx(comparison.scores.mae.tolist())


def test_gross_faults_are_not_scored_and_sound_rows_are(comparison):
    gross = EXPORT[RATE][TRUTH.fault.isin(["ct_ratio", "collection_gap"])]
    assert len(gross)
    assert not comparison.rows.recorded_pct.isin(gross).any()
    assert len(comparison.rows) >= 0.9 * (TRUTH.fault == "").sum()


def test_progress_only_rises(comparison, fractions):
    assert np.diff(fractions).min() > -1e-9
    assert fractions[-1] == pytest.approx(1, abs=0.05)


def test_the_published_split_holds_each_asset_out_once_in_ten():
    prepared = prepare(as_dataset(make_export(assets=50, periods=3)[0]), SETTINGS)
    parts = held_out_parts(prepared, SETTINGS, Split.PUBLISHED)
    assets = [np.unique(prepared.features.asset[part]) for part in parts]
    assert [len(each) for each in assets] == [5] * 10
    assert sorted(np.concatenate(assets)) == list(range(50))


def test_the_latest_fifth_of_the_periods_is_held_out():
    prepared = prepare(as_dataset(make_export(assets=10, periods=10)[0]), SETTINGS)
    (part,) = held_out_parts(prepared, SETTINGS, Split.LATEST)
    assert prepared.dataset.table.period[part].value_counts().to_dict() == {"2024-09": 10, "2024-10": 10}


def test_every_method_runs_on_the_latest_periods():
    comparison = workflow.models.compare(as_dataset(make_export(assets=30, periods=5)[0]), SETTINGS, Split.LATEST)
    overall = comparison.scores[comparison.scores.cluster == "all"].set_index("method")
    assert 20 < len(comparison.rows) <= 30
    assert (overall.nmse[list(METHOD_LABELS)] < 1).all()
    assert overall.final_mae["linear_regression"] < overall.mae["linear_regression"]
    assert "moe_unclustered" not in overall.index


def test_one_month_has_no_latest_periods():
    with pytest.raises(UserError, match="earlier periods"):
        workflow.models.compare(as_dataset(EXPORT), SETTINGS, Split.LATEST)


def test_the_measures_by_hand():
    measures = error_measures(np.array([0.0, 2, -4, 10]), np.array([1, 2.02, -4.3, 8]), plain_pct=np.full(4, 1.0))
    squares = 1 + 0.02**2 + 0.3**2 + 4
    assert measures == pytest.approx(
        {
            "mae": 3.32 / 4,
            "rmse": (squares / 4) ** 0.5,
            "nmse": squares / (1 + 1 + 25 + 81),
            "r2": 1 - squares / (4 + 0 + 36 + 64),
            "relative_error_pct": (1 + 7.5 + 20) / 3,
            "under_5_pct": 100 / 3,
            "over_10_pct": 100 / 3,
            "rows": 4,
        }
    )


def test_measures_that_equal_rates_leave_undefined_are_nan():
    measures = error_measures(np.zeros(3), np.ones(3), np.zeros(3))
    assert {name for name, value in measures.items() if not np.isnan(value)} == {"mae", "rmse", "rows"}
