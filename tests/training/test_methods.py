"""One battery for every method."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import METHOD_LABELS, TrainingSettings
from lossrate_desktop.model.card import FINAL, model_label
from lossrate_desktop.support.progress import CancelledError, silent
from lossrate_desktop.training.methods import method_named
from lossrate_desktop.training.prepare.rows import prepare
from tests.synthetic import RATE, SOLD, as_dataset, make_export

EXPORT, TRUTH = make_export(assets=240, periods=3)
SMALLEST_EXPORT = make_export(assets=4, periods=5, fault_share=0, no_supply_share=0)[0]


@pytest.fixture(scope="module", params=METHOD_LABELS)
def settings(request):
    return TrainingSettings(method=request.param, folds=2, clusters=2)


@pytest.fixture(scope="module")
def model(settings):
    return workflow.models.train(as_dataset(EXPORT), settings)


@pytest.fixture(scope="module")
def estimates(model):
    return workflow.models.estimate(as_dataset(EXPORT), model)


@pytest.fixture(scope="module")
def features_and_folds():
    prepared = prepare(as_dataset(EXPORT), TrainingSettings())
    part = prepared.parts_by_asset(3, seed=0)[0]
    return prepared.features, prepared.screened_folds([(~part, np.ones_like(part))], 0, silent)


@pytest.fixture(scope="module")
def fitted(features_and_folds, settings):
    return method_named(settings.method).fit(*features_and_folds, settings, silent)


def audited(export, settings):
    dataset = as_dataset(export)
    return workflow.models.estimate(dataset, workflow.models.train(dataset, settings, reusable=False))


def test_the_same_seed_gives_the_same_answer(features_and_folds, settings, fitted):
    again = method_named(settings.method).fit(*features_and_folds, settings, silent)
    np.testing.assert_equal(again.estimates, fitted.estimates)
    np.testing.assert_equal(again.labels, fitted.labels)


def test_onnx_equals_its_source(features_and_folds, fitted):
    features, (fold,) = features_and_folds
    labels, by_step = fitted.export().run(features.matrix, features.asset, features.day, fold.test)
    np.testing.assert_equal(labels, fitted.labels)
    pd.testing.assert_frame_equal(pd.DataFrame(by_step), pd.DataFrame(fitted.estimates[0]), rtol=0, atol=1e-4)


def test_saving_and_loading_changes_nothing(model, tmp_path):
    workflow.models.save_models([model], tmp_path / "model.lossrate")
    loaded = workflow.models.load_models(tmp_path / "model.lossrate")[model.card.kind]
    old_and_new = as_dataset(pd.concat([EXPORT, make_export(assets=40, periods=4, seed=1)[0]]))
    before, after = workflow.models.estimate(old_and_new, model), workflow.models.estimate(old_and_new, loaded)
    pd.testing.assert_frame_equal(after.rows, before.rows, check_exact=True)
    pd.testing.assert_frame_equal(after.by_model_pct, before.by_model_pct, check_exact=True)


def test_row_order_does_not_matter_in_training(settings, estimates):
    shuffled = EXPORT.sample(frac=1, random_state=0)
    rows = audited(shuffled, settings).rows.set_axis(shuffled.index).sort_index()
    pd.testing.assert_frame_equal(rows, estimates.rows, atol=1e-5)


def test_row_order_does_not_matter_in_estimating(model):
    export = make_export(assets=30, periods=6, seed=2)[0]
    shuffled = export.sample(frac=1, random_state=0)
    straight, mixed = (
        workflow.models.estimate(as_dataset(each), model).rows.estimate_pct for each in (export, shuffled)
    )
    np.testing.assert_allclose(mixed, straight[shuffled.index], atol=1e-5)


def test_a_rows_own_rate_does_not_reach_its_estimate(settings, estimates):
    # The change is small enough for the row to stay trusted, or screening alone would hide a leak.
    row = ((EXPORT[RATE] - estimates.rows.estimate_pct).abs() / estimates.rows.scale_pct).idxmin()
    change_pct = round(estimates.rows.scale_pct[row], 2)
    changed = EXPORT.copy()
    changed.loc[row, RATE] += change_pct
    changed.loc[row, SOLD] *= 1 - change_pct / (100 - EXPORT[RATE][row])
    after = audited(changed, settings)
    moved = (after.by_model_pct - estimates.by_model_pct).abs()
    assert moved.loc[row].max() == 0
    assert moved.max(axis=None) > 0


def test_it_beats_the_median(estimates):
    truth = TRUTH.reasonable_rate
    own = estimates.by_model_pct.drop(columns=FINAL).iloc[:, -1]
    assert (own - truth).abs().mean() < 0.8 * (truth - truth.median()).abs().mean()


def test_a_single_month_of_new_assets_beats_the_median(model):
    export, truth = make_export(assets=100, seed=3)
    estimate, truth = workflow.models.estimate(as_dataset(export), model).rows.estimate_pct, truth.reasonable_rate
    assert np.abs(estimate - truth).to_numpy().mean() < 0.7 * (truth - truth.median()).abs().mean()


def test_every_step_has_a_label(model):
    assert [name for name in model.step_names if model_label(name) == name] == []


def test_the_smallest_table_is_estimated(settings):
    estimate = audited(SMALLEST_EXPORT, replace(settings, clusters=None)).rows.estimate_pct
    assert estimate.between(0, 2 * SMALLEST_EXPORT[RATE].max(), inclusive="neither").all()


def test_a_fit_can_be_cancelled_once_under_way(features_and_folds, settings):
    reports = []

    def cancel(fraction, step):
        reports.append(fraction)
        if len(reports) > 2:
            raise CancelledError

    with pytest.raises(CancelledError):
        method_named(settings.method).fit(*features_and_folds, settings, cancel)
