"""The rules that keep an estimate honest when the training data is the dirty data."""

import numpy as np
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import FEATURE, ImportChoices
from lossrate_desktop.fields.settings import Marks, TrainingSettings
from lossrate_desktop.model.card import FINAL, KeptOut
from lossrate_desktop.support.errors import UserError
from tests.auditing import audit_of
from tests.synthetic import RATE, SOLD, SUPPLIED, as_dataset, make_export, score


def with_rates(export, rate_pct):
    """The export with other rates, and sales to match."""
    sold = (export[SUPPLIED] * (1 - rate_pct / 100)).fillna(export[SOLD])
    return export.assign(**{RATE: rate_pct.where(export[SUPPLIED].notna()), SOLD: sold})


def keys_of(export):
    return frozenset(zip(export["馈线编号"], export["月份"], strict=True))


@pytest.fixture(scope="module")
def month():
    export, truth = make_export(500, seed=2)
    return export, truth, audit_of(export)


@pytest.fixture(scope="module")
def year():
    export, truth = make_export(400, 12, seed=3)
    return export, truth, audit_of(export)


def test_a_rows_own_rate_and_sales_do_not_move_its_estimate(month):
    export, truth, before = month
    row = truth.index[truth.fault == ""][7]
    after = audit_of(with_rates(export, export[RATE] + 0.3 * (export.index == row)))
    assert after.rows.estimate_pct[row] == pytest.approx(before.rows.estimate_pct[row], abs=1e-5)


def test_history_uses_the_other_periods_and_never_the_row_itself(year):
    export, truth, before = year
    sound = truth.groupby("id").fault.transform(lambda faults: (faults == "").all())
    chosen = truth.id.isin(truth.id[sound].unique()[:20])
    rows = chosen & (truth.index % 12 == truth.index // 12 % 12)
    shift = audit_of(with_rates(export, export[RATE] + 0.25 * rows)).rows.estimate_pct - before.rows.estimate_pct
    assert abs(shift[rows].mean()) < 0.006
    assert shift[chosen & ~rows].mean() > 0.012


def test_theft_that_lasts_all_year_stands_out(year):
    export, truth, before = year
    sound = truth.groupby("id").fault.transform(lambda faults: (faults == "").all())
    robbed = truth.id.isin(truth.id[sound].unique()[:30])
    after = audit_of(with_rates(export, export[RATE] + 3 * robbed))
    assert robbed.sum() == 360
    assert (after.rows.verdict[robbed] == "high").mean() >= 0.95
    assert (after.rows.estimate_pct - before.rows.estimate_pct)[robbed].mean() < 0.1
    assert (after.rows.cause[robbed] == "theft").mean() > 0.9


def test_skill_vanishes_when_rates_are_shuffled(month):
    export, _, honest = month
    shuffled = audit_of(with_rates(export, export[RATE].sample(frac=1, random_state=0).set_axis(export.index)))
    assert honest.card.skill > 0.6
    assert shuffled.card.skill < 0.03
    assert any("say little" in str(note) for note in shuffled.estimates.warnings)


def test_an_asset_cannot_be_learnt_by_heart():
    """Each asset has a random level that its features identify but do not explain."""
    export, _ = make_export(150, 6, seed=4, fault_share=0)
    levels = np.repeat(np.random.default_rng(0).uniform(2, 8, 150), 6)
    audit = audit_of(with_rates(export, 0 * export[RATE] + levels))
    assert (audit.estimates.by_model_pct["moe"] - levels).abs().mean() > 0.95 * np.abs(
        levels - np.median(levels)
    ).mean()


def test_disguised_copies_are_excluded_and_reported(month):
    export, _, honest = month
    copies = {
        "指标甲": (export[RATE] * 3 + 7).round(1),
        "指标乙": (export[SOLD] / 1e4).round(2),
        "指标丙": export[SUPPLIED] - export[SOLD],
        "指标丁": export[SOLD] / export["配变额定容量(kVA)"],
        "指标戊": np.where(export[RATE].between(0, 6), "甲", "乙"),
        "指标己": np.log(export[SOLD]),
    }
    audit = audit_of(export.assign(**copies))
    assert set(audit.card.kept_out) == set(copies)
    assert set(copies) <= {note.column for note in audit.notes}
    assert np.allclose(audit.rows.estimate_pct, honest.rows.estimate_pct)


def test_last_periods_rate_is_excluded_under_any_name():
    export, _ = make_export(60, 4, seed=5)
    export = export.assign(指标甲=export.groupby("馈线编号")[RATE].shift()).sample(frac=1, random_state=0)
    assert audit_of(export).card.kept_out == {"指标甲": KeptOut.COPY}


def test_an_unknown_column_with_signal_is_used():
    export, _ = make_export(300, seed=6, fault_share=0)
    altitude = np.random.default_rng(0).uniform(0, 2, 300)
    audit = audit_of(with_rates(export, export[RATE] + altitude).assign(海拔=altitude))
    assert not audit.card.kept_out
    assert (audit.estimates.rows.driver_1 == "海拔").mean() > 0.2


def test_a_rows_cluster_does_not_depend_on_rates():
    export, _ = make_export(600, seed=2, fault_share=0, no_supply_share=0)
    clusters = [audit_of(with_rates(export, export[RATE] * factor)).rows.cluster for factor in (1, 2)]
    assert clusters[0].nunique() > 1
    assert clusters[0].equals(clusters[1])


def test_rows_marked_faulty_are_not_learnt_from(month):
    export, _, before = month
    marked = export.index < 350
    drifted = with_rates(export, export[RATE] + 2 * marked)
    audit = audit_of(drifted, marks=Marks(faulty=keys_of(export[marked])))
    assert (audit_of(drifted).rows.estimate_pct - before.rows.estimate_pct).mean() > 1
    assert abs((audit.rows.estimate_pct - before.rows.estimate_pct).mean()) < 0.1


def test_rows_with_a_bad_quality_code_are_not_learnt_from(month):
    export, _, before = month
    bad = export.index % 3 > 0
    audit = audit_of(with_rates(export, export[RATE] + 2 * bad).assign(数据情况=np.where(bad, "数据异常", "数据正常")))
    assert abs((audit.rows.estimate_pct - before.rows.estimate_pct).mean()) < 0.1


@pytest.mark.parametrize("stress", [{"fault_share": 0.35}, {"no_supply_share": 0.6}, {"normal_rate_pct": 30}], ids=str)
def test_stress_at_most_doubles_the_relative_error(month, stress):
    export, truth = make_export(500, seed=2, **stress)
    relative = score(audit_of(export).rows, truth)["mae"] / truth.reasonable_rate.median()
    assert relative < 2 * score(month[2].rows, month[1])["mae"] / month[1].reasonable_rate.median()


def test_findings_are_accurate_on_a_formula_unlike_the_products(year):
    _, truth, audit = year
    figures = score(audit.rows, truth)
    assert figures["mae"] < 0.07
    assert figures["f1"] > 0.98
    assert figures["coverage"] > 0.997
    assert figures["cause_recall"] > 0.85
    assert figures["partner_recall"] > 0.85
    mae = {score.model: score.mae_pct for score in audit.card.scores if score.cluster is None}
    assert mae[FINAL] < mae["moe"] < 0.95 * mae["physics"]
    assert mae["moe"] < 1.03 * min(mae[name] for name in mae.keys() - {FINAL, "moe"})


def test_rates_set_to_one_figure_are_not_learnt_from(month):
    export, truth, before = month
    booked = export.index % 3 == 0
    after = audit_of(with_rates(export, export[RATE].mask(booked, 4.0)))
    assert score(after.rows, truth)["mae"] < 1.3 * score(before.rows, truth)["mae"]
    (note,) = (note for note in after.notes if "exactly 4.00%" in str(note))
    assert set(note.rows) >= set(export.index[booked & export[RATE].notna()] + 2)


def test_rows_marked_sound_are_learnt_from_though_their_code_is_bad(month):
    export, _, before = month
    most = export.index % 5 > 0
    raised = with_rates(export, export[RATE] + 2 * most).assign(数据情况=np.where(most, "数据异常", "数据正常"))
    audit = audit_of(raised, marks=Marks(sound=keys_of(export[most])))
    assert (audit.rows.estimate_pct - before.rows.estimate_pct).mean() > 1.5


@pytest.mark.parametrize(("assets", "periods", "most_pct"), [(80, 1, 1e-5), (20, 4, 0.06)])
def test_in_a_small_table_a_rows_own_rate_hardly_moves_its_final_estimate(assets, periods, most_pct):
    """Never by its features' model. With several periods, tracking pools what all rows show."""
    export, _ = make_export(assets, periods, seed=9, fault_share=0, no_supply_share=0)
    before = audit_of(export)
    for row in (5, 42):
        after = audit_of(with_rates(export, export[RATE] + 0.3 * (export.index == row)))
        shift = (after.estimates.by_model_pct - before.estimates.by_model_pct).abs().loc[row]
        assert shift["moe"] < 1e-5
        assert shift[FINAL] < most_pct


@pytest.fixture(scope="module")
def half_year():
    export, truth = make_export(300, 6, seed=11)
    return export, truth, audit_of(export)


def test_columns_that_follow_the_faults_change_nothing(half_year):
    export, truth, before = half_year
    random, by_feeder = np.random.default_rng(0), export.groupby("馈线编号")[RATE]

    def each(values):
        return np.repeat(values, 6)

    found = (truth.fault == "theft").groupby(truth.id).transform("any") & each(random.random(300) < 0.6)
    followers = {
        "指标甲": by_feeder.transform(lambda rates: rates.rolling(3, 1).mean()).round(2),
        "指标乙": (0.9 * by_feeder.transform("median") + each(random.normal(0.3, 0.3, 300))).round(1),
        "指标丙": (export[SOLD] * each(random.normal(0.6, 0.01, 300))).round(),
        "指标丁": np.where(found, "甲", "乙"),
        "指标戊": found * each(random.lognormal(8, 1, 300).round()),
    }
    after = audit_of(export.assign(**followers))
    assert set(after.card.kept_out) == set(followers)
    assert after.card.kept_out["指标乙"] is KeptOut.FOLLOWS_FAULTS
    assert np.array_equal(after.rows.estimate_pct, before.rows.estimate_pct)
    assert after.rows.verdict.equals(before.rows.verdict)


def test_an_honest_column_with_a_long_tail_is_kept_among_faults(half_year):
    export, _, _ = half_year
    hilliness = np.repeat(np.random.default_rng(1).lognormal(0, 0.6, 300), 6)
    audit = audit_of(with_rates(export, export[RATE] + hilliness).assign(地形系数=hilliness))
    assert "地形系数" in audit.card.columns


def test_the_user_can_overrule_keeping_a_column_out(month, tmp_path):
    export = month[0].head(100)
    export.assign(指标甲=export[RATE] * 3).to_csv(tmp_path / "export.csv", index=False)
    dataset = workflow.reading.read([tmp_path / "export.csv"], ImportChoices(roles={"指标甲": FEATURE}))
    assert "指标甲" in workflow.models.train(dataset, TrainingSettings(), reusable=False).card.columns


@pytest.mark.parametrize("headers", [["供电所"], ["供电所", "分组甲"], ["分组甲"]], ids=["office", "both", "unknown"])
def test_a_robbed_office_does_not_set_its_own_norm(headers):
    export, truth = make_export(240, 3, seed=12, fault_share=0, no_supply_share=0)
    group = export.index // 3 % 6
    names = np.array(list("甲乙丙丁戊己"))[group]
    export = with_rates(export, export[RATE] + 3 * (group == 0)).drop(columns="供电所")
    audit = audit_of(export.assign(**dict.fromkeys(headers, names)))
    assert (audit.rows.verdict[group == 0] == "high").mean() >= 0.9
    assert abs((audit.estimates.by_model_pct["moe"] - truth.reasonable_rate)[group == 0].mean()) < 0.1
    assert not set(audit.card.columns) & {"office", "分组甲"}


@pytest.mark.parametrize(
    "months", [["2024-06"], ["2024-01", "2024-02", "2024-03", "2024-04", "2024-05", "2024-06"]], ids=len
)
def test_a_nearly_stopped_supply_meter_is_estimated_from_the_sales(half_year, months):
    export, truth, _ = half_year
    feeder = truth.id == truth.id[(truth.fault == "").groupby(truth.id).transform("all")].iloc[0]
    stopped, given = feeder & (truth.period >= "2024-05"), export["月份"].isin(months)
    supplied = export[SUPPLIED].mask(stopped, export[SUPPLIED] / 500)
    export = export.assign(**{SUPPLIED: supplied, RATE: (100 * (1 - export[SOLD] / supplied)).round(2)})
    audit = audit_of(export[given])
    rows = audit.rows.set_axis(export.index[given])
    assert (rows.estimate_pct - truth.reasonable_rate)[stopped & given].abs().max() < 0.5
    assert (rows.verdict[feeder & ~stopped] == "normal").all()
    assert any("load from the sales" in str(note) for note in audit.notes)


def test_no_estimate_is_negative(month):
    export = month[0].head(100)
    dataset = as_dataset(with_rates(export, export[RATE] - 3))
    model = workflow.models.train(dataset, TrainingSettings(), reusable=False)
    assert workflow.models.estimate(dataset, model).rows.estimate_pct.min() == 0


def test_a_refusal_names_the_rule_that_removed_the_rows(month):
    export = month[0].dropna().head(40)
    export = export.assign(数据情况=np.where(np.arange(40) < 30, "数据异常", "数据正常"))
    with pytest.raises(UserError, match="because the quality code is not a good one: 30"):
        audit_of(export)
