"""A saved model on later files."""

import numpy as np
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.errors import UserError
from tests.auditing import audit_of, trained_year
from tests.simulation.feeders import simulate_feeders
from tests.synthetic import RATE, SOLD, SUPPLIED, as_dataset, score


def estimated(export, model):
    """From the features alone."""
    return workflow.models.estimate(as_dataset(export), model)


@pytest.fixture
def model():
    return trained_year()[1]


@pytest.fixture
def month():
    return trained_year()[2]


def warnings_of(audit):
    return " ".join(map(str, audit.estimates.warnings))


def test_next_month_is_judged_well_and_sharpened_by_history(model, month):
    audit, truth = audit_of(month, model), trained_year()[3]
    figures = score(audit.rows, truth)
    assert figures["coverage"] > 0.98
    assert figures["f1"] > 0.95
    assert figures["mae"] < 0.9 * (audit.estimates.by_model_pct["moe"] - truth.reasonable_rate).abs().mean()
    assert not audit.estimates.warnings


def test_trained_rows_get_their_out_of_fold_estimates_in_any_subset(model):
    export = trained_year()[0].reset_index(drop=True)
    whole = estimated(export, model).rows.estimate_pct
    subset = export.sample(50, random_state=0)
    assert np.array_equal(estimated(subset, model).rows.estimate_pct, whole[subset.index])
    stored = model.held_out.set_index(["id", "period"]).moe
    assert np.array_equal(whole, stored[list(zip(export["馈线编号"], export["月份"], strict=True))])


def test_a_trained_row_with_changed_features_is_estimated_afresh(model):
    rows = trained_year()[0].head(40)
    longer = rows.assign(**{"线路总长度(km)": rows["线路总长度(km)"] * 1.5})
    assert (estimated(longer, model).rows.estimate_pct - estimated(rows, model).rows.estimate_pct).mean() > 0.2


def test_sold_energy_stands_in_where_supply_is_absent_and_theft_moves_nothing(model, month):
    month = month[month[RATE].between(0, 8)]
    before = estimated(month, model).rows.estimate_pct
    assert estimated(month.assign(**{SOLD: month[SOLD] * 0.95}), model).rows.estimate_pct.equals(before)
    assert (estimated(month.assign(**{SUPPLIED: np.nan}), model).rows.estimate_pct - before).abs().median() < 0.02


def test_a_lacking_column_is_named_and_widens_the_range(model, month):
    audit = audit_of(month.drop(columns="线路总长度(km)"), model)
    assert "Line length (km)" in warnings_of(audit)
    assert score(audit.rows, trained_year()[3])["coverage"] > 0.97


def test_data_with_none_of_the_columns_is_refused(model, month):
    with pytest.raises(UserError, match="none of the model's columns"):
        audit_of(month[["馈线编号", RATE]], model)


def test_unseen_categories_and_sizes_are_estimated_and_marked(model, month):
    month = month.copy()
    month.loc[0, "网架结构"], month.loc[1, "线路总长度(km)"] = "混合", 9000
    rows = audit_of(month, model).rows
    assert rows.outside.tolist()[:3] == [True, True, False]
    assert rows.estimate_pct[:2].between(0, 30).all()


def test_a_model_that_no_longer_fits_says_so(model, month):
    moved = month.assign(**{RATE: month[RATE] + 1, SOLD: month[SOLD] - month[SUPPLIED] / 100})
    assert "no longer fits" in warnings_of(audit_of(moved, model))
    assert estimated(moved, model).outdated
    assert not estimated(month, model).outdated


def test_each_row_is_explained_and_has_similar_sound_assets(model, month):
    rows = audit_of(month, model).estimates.rows
    explained = rows.typical_pct + rows.effect_1_pct + rows.effect_2_pct + rows.effect_3_pct
    assert (explained - rows.estimate_pct).abs().median() < 0.25
    longest = month["线路总长度(km)"].idxmax()
    assert rows.driver_1[longest] == "length_km"
    assert rows.effect_1_pct[longest] > 0.5
    for own, similar in zip(month["馈线编号"], rows.similar.str.split("; "), strict=True):
        assert len(similar) == 3
        assert set(similar) <= set(model.references.id) - {own}


def test_rows_without_ids_take_no_history_from_the_same_line_of_another_file(month, tmp_path):
    earlier = trained_year()[0].query("月份 == '2024-11'").drop(columns="馈线编号")
    model = workflow.models.train(as_dataset(earlier), TrainingSettings())
    workflow.models.save_models([model], path := tmp_path / "m.lossrate")
    assert not audit_of(
        month.drop(columns="馈线编号"), workflow.models.load_models(path)[model.card.kind]
    ).estimates.rows.history_pct.any()


@pytest.mark.parametrize(
    ("column", "factor"),
    [("配变额定容量(kVA)", 0), ("配变额定容量(kVA)", 0.001), ("线路总长度(km)", 1000), (SUPPLIED, 10_000)],
)
def test_a_placeholder_or_wrong_unit_is_treated_as_a_gap_and_reported(month, column, factor):
    true_pct = trained_year()[3].reasonable_rate[month.dropna().index].to_numpy()
    month = month.dropna().reset_index(drop=True)
    wrong = month.index % 20 == 0
    audit = audit_of(month.assign(**{column: month[column].mask(wrong, month[column] * factor)}))
    clean = audit_of(month).rows.estimate_pct

    assert (audit.rows.estimate_pct / clean)[wrong].between(0.4, 2.5).all()
    errors = [(each - true_pct)[~wrong].abs().mean() for each in (audit.rows.estimate_pct, clean)]
    assert errors[0] < 1.2 * errors[1]
    assert audit.rows.outside[wrong].all()
    (note,) = (note for note in audit.estimates.notes if f"wrong unit: {wrong.sum()}." in str(note))
    assert (note.column, note.rows) == (column, tuple(month.index[wrong] + 2))


def test_a_whole_column_in_the_wrong_unit_is_not_called_lacking(model, month):
    warnings = warnings_of(audit_of(month.assign(**{"线路总长度(km)": month["线路总长度(km)"] * 1000}), model))
    assert "Check the units" in warnings
    assert "lacks" not in warnings


def test_idle_transformers_never_get_an_estimate_over_all_the_energy(month):
    stopped = month.index % 20 == 0
    rows = audit_of(month.assign(**{name: month[name].mask(stopped, 1) for name in (SUPPLIED, SOLD)})).rows
    assert rows.estimate_pct.max() == 100
    assert rows.outside[rows.estimate_pct == 100].all()


def test_lagging_billing_does_not_make_a_model_look_outdated():
    export = simulate_feeders(90, 10, seed=3, lagging_share=1, fault_share=0).export
    last = export["月份"] == "2024-10"
    assert not estimated(export[last], workflow.models.train(as_dataset(export[~last]), TrainingSettings())).outdated
