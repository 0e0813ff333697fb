"""The rules that keep an estimate honest when the training data is the dirty data."""

import numpy as np
import pytest

from lossrate_desktop.model.card import FINAL
from tests.auditing import audit_of
from tests.synthetic import RATE, SOLD, SUPPLIED, make_export, score


def with_rates(export, rate_pct):
    """The export with other rates, and sales to match."""
    sold = (export[SUPPLIED] * (1 - rate_pct / 100)).fillna(export[SOLD])
    return export.assign(**{RATE: rate_pct.where(export[SUPPLIED].notna()), SOLD: sold})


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
    assert set(audit.card.leaking_columns) == set(copies)
    assert set(copies) <= {note.column for note in audit.notes}
    assert np.allclose(audit.rows.estimate_pct, honest.rows.estimate_pct)


def test_last_periods_rate_is_excluded_under_any_name():
    export, _ = make_export(60, 4, seed=5)
    export = export.assign(指标甲=export.groupby("馈线编号")[RATE].shift()).sample(frac=1, random_state=0)
    assert audit_of(export).card.leaking_columns == ["指标甲"]


def test_an_unknown_column_with_signal_is_used():
    export, _ = make_export(300, seed=6, fault_share=0)
    altitude = np.random.default_rng(0).uniform(0, 2, 300)
    audit = audit_of(with_rates(export, export[RATE] + altitude).assign(海拔=altitude))
    assert audit.card.leaking_columns == []
    assert (audit.estimates.rows.driver_1 == "海拔").mean() > 0.2


def test_a_rows_cluster_does_not_depend_on_rates(month):
    export, _, before = month
    assert audit_of(with_rates(export, export[RATE] * 2)).rows.cluster.equals(before.rows.cluster)


def test_rows_marked_faulty_are_not_learnt_from(month):
    export, _, before = month
    marked = export.index < 350
    drifted = with_rates(export, export[RATE] + 2 * marked)
    audit = audit_of(drifted, known_faulty=frozenset(range(350)))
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
    assert figures["coverage"] > 0.995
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
