"""Each fault and each kind of noise, put into a small sound utility one at a time."""

import numpy as np
import pandas as pd
import pytest

from lossrate_desktop.audit.cases.lists import case_lists
from lossrate_desktop.audit.cases.timeline import timeline
from lossrate_desktop.audit.cases.wording import case_reasons
from lossrate_desktop.audit.groups import group_sentences
from lossrate_desktop.fields.settings import AuditRules, Marks
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import set_language
from tests.audit.judged import Meters, judged, lasting, rows_of


def only_case(audit):
    (case,) = lasting(audit).itertuples()
    return case


def test_a_sound_utility_has_no_case():
    assert Meters(200, 120).audit().cases.empty


def test_theft_has_its_first_day_its_energy_and_its_rows():
    meters = Meters()
    stolen_kwh = meters.use_kwh(19, 60)
    meters.sold[0, 30:] -= stolen_kwh
    audit = meters.audit()
    case = only_case(audit)
    assert (case.id, case.cause, case.action, case.state) == ("a00", "theft", "visit", "ongoing")
    assert (case.first_period, case.last_period) == (meters.periods[30], meters.periods[-1])
    assert case.recoverable_kwh == pytest.approx(stolen_kwh.sum(), rel=0.06)
    assert np.flatnonzero(audit.rows.case == 1).tolist() == list(range(30, 90))
    assert audit.rows.estimate_pct[:90].to_numpy() == pytest.approx(3, abs=0.15)
    chart = timeline(audit, 1)
    assert chart.in_case.sum() == 60
    assert chart.cumulative_kwh.iloc[-1] == pytest.approx(stolen_kwh.sum(), rel=0.06)


def test_a_meter_stopped_for_most_days_does_not_become_the_norm():
    meters = Meters(periods=120)
    meters.sold[0, 25:] -= meters.use_kwh(25, 95)
    audit = meters.audit(scale_pct=1.0)
    assert only_case(audit).first_period == meters.periods[25]
    assert (audit.rows.verdict[:25] == "normal").all()


def test_a_fault_that_lasts_throughout_stands_out_by_the_features():
    meters = Meters()
    meters.sold[0] -= meters.use_kwh(60, 90)
    assert only_case(meters.audit()).periods == 90


def test_a_bypass_on_some_days_is_one_case():
    meters = Meters()
    meters.sold[0, 20:80] -= meters.use_kwh(30, 60) * (meters.random.random(60) < 0.45)
    assert only_case(meters.audit()).cause == "theft"


@pytest.mark.parametrize("factor", [0.01, 0.5, 0.8, 1.25, 2])
def test_a_wrong_head_meter_is_a_desk_check_and_is_not_priced(factor):
    meters = Meters()
    meters.supplied[0, 40:] *= factor
    audit = meters.audit()
    case = only_case(audit)
    assert (case.cause, case.action, case.recoverable_kwh) == ("ct_ratio", "records", 0)
    assert audit.rows.estimate_pct[:90].to_numpy() == pytest.approx(3, abs=0.2)


def test_a_head_meter_at_zero_for_weeks_is_a_case():
    meters = Meters()
    meters.supplied[0, 60:] = 0
    assert only_case(meters.audit()).sign == "stopped_head_meter"


def test_steady_theft_that_mimics_a_ct_ratio_is_told_by_the_fall_in_sales():
    meters = Meters()
    meters.sold[0, 40:] *= 0.79
    assert only_case(meters.audit()).cause == "theft"


def test_a_misfiled_customer_names_both_assets_even_where_one_is_too_large_to_show_it():
    meters = Meters()
    meters.supplied[7] *= 6
    meters.sold[7] *= 6
    moved_kwh = meters.use_kwh(40, 50)
    meters.sold[2, 40:] -= moved_kwh
    meters.sold[7, 40:] += moved_kwh
    audit = meters.audit()
    cases = lasting(audit).set_index("id")
    assert cases.partner.to_dict() == {"a02": "a07", "a07": "a02"}
    assert (cases.cause == "wrong_mapping").all()
    assert cases.recoverable_kwh.sum() == 0
    chart = timeline(audit, cases["rank"]["a02"])
    assert chart.excess_kwh.corr(chart.partner_excess_kwh) < -0.8
    set_language("zh")
    assert "户变关系" in case_reasons(audit)[0]
    assert "线变关系" in case_reasons(meters.audit(kind=AssetKind.FEEDER))[0]


def test_unrelated_faults_of_like_size_are_not_partners():
    meters = Meters()
    meters.sold[2, 40:] -= meters.use_kwh(40, 50)
    meters.sold[7, 52:] += meters.use_kwh(40, 38)
    assert lasting(meters.audit()).set_index("id").cause.to_dict() == {"a02": "theft", "a07": "unregistered_generation"}


@pytest.mark.parametrize("days", [1, 4, 20])
def test_an_outage_that_is_made_up_is_no_case(days):
    meters = Meters()
    meters.columns["collection_pct"] = collection_pct = np.full(meters.sold.shape, 100.0)
    late_kwh = 0.4 * meters.sold[0, 30 : 30 + days]
    meters.sold[0, 30 : 30 + days] -= late_kwh
    meters.sold[0, 30 + days] += late_kwh.sum()
    collection_pct[0, 30 : 30 + days] = 60
    audit = meters.audit()
    assert audit.cases.empty
    assert set(audit.rows.cause[30 : 31 + days]) == {"collection_gap"}


def test_an_outage_that_goes_on_is_a_collection_problem():
    meters = Meters()
    meters.columns["collection_pct"] = collection_pct = np.full(meters.sold.shape, 100.0)
    meters.sold[0, -6:] *= 0.6
    collection_pct[0, -6:] = 60
    (case,) = meters.audit().cases.itertuples()
    assert (case.cause, case.action, case.recoverable_kwh) == ("collection_gap", "data", 0)


@pytest.mark.parametrize("made_up", [True, False])
def test_a_long_outage_is_not_priced_where_the_table_has_no_collection_rate(made_up):
    meters = Meters()
    days = slice(20, 45) if made_up else slice(-5, None)
    late_kwh = 0.7 * meters.sold[0, days]
    meters.sold[0, days] -= late_kwh
    meters.sold[0, 45] += made_up * late_kwh.sum()
    assert meters.audit().cases.action.tolist() == ([] if made_up else ["data"])


def test_lagging_bills_and_alternate_readings_are_allowed_for_and_hide_no_theft():
    meters = Meters(60, 12, "M")
    meters.columns["office"] = np.repeat(["east", "west"], 30)[:, None]
    meters.sold[0, 6:] -= meters.use_kwh(40, 6)
    meters.sold[:30, 1:] = 0.75 * meters.sold[:30, 1:] + 0.25 * meters.sold[:30, :-1]
    unread_kwh = 0.3 * meters.sold[40, ::2]
    meters.sold[40, ::2] -= unread_kwh
    meters.sold[40, 1::2] += unread_kwh
    audit = meters.audit()
    assert (only_case(audit).id, only_case(audit).first_period) == ("a00", "2024-07")
    assert (audit.rows.verdict[12:] == "normal").mean() > 0.99


def test_states_and_the_order_of_the_lists():
    meters = Meters()
    meters.sold[0, 5:25] -= 200
    meters.sold[1, 30:] -= 20
    meters.sold[2, 85:] -= 50
    meters.sold[3, 10:25] -= 30
    meters.sold[3, 60:] -= 100
    meters.supplied[4, 20:] *= 0.8
    meters.supplied[5, 80:] *= 1.5
    lists = case_lists(meters.audit().cases)
    listed = {action: list(zip(cases.id, cases.state, strict=True)) for action, cases in lists.items()}
    assert listed == {
        "visit": [("a03", "recurring"), ("a01", "ongoing"), ("a02", "new")],
        "records": [("a04", "ongoing"), ("a05", "ongoing")],
        "data": [],
        "none": [("a00", "recovered"), ("a03", "recovered")],
    }


def test_one_period_still_gives_likely_causes_and_a_first_check():
    audit = judged(rows_of(period="2024-06", supplied_kwh=1e5, recorded_pct=[39, 7, -94, 100] + [3] * 30))
    cases = audit.cases.assign(reason=case_reasons(audit)).set_index("id")
    assert cases.cause[["1", "2", "3"]].tolist() == ["theft", "ct_ratio", "collection_gap"]
    assert "Also possible" in cases.reason["0"]
    assert "heck" in cases.reason["0"]


@pytest.mark.parametrize(
    "condition", [{"imbalance_pct": (45, 10)}, {"power_factor": (0.7, 0.95)}, {"capacity_kva": (150, 400)}]
)
def test_a_modest_excess_under_a_bad_operating_condition_is_technical(condition):
    ((name, (bad, usual)),) = condition.items()
    table = rows_of(
        period="2024-06", supplied_kwh=1e5, recorded_pct=[3.7, 9] + [3] * 9, **{name: [bad] * 2 + [usual] * 9}
    )
    assert judged(table).rows.cause[:2].tolist() == ["technical", "theft"]


def test_an_asset_found_sound_is_not_sent_again_until_it_changes():
    meters = Meters()
    meters.sold[0, 30:] -= 30
    rules = AuditRules(marks=Marks(sound=frozenset(("a00", period) for period in meters.periods[30:50])))
    case = only_case(meters.audit(rules=rules))
    assert (case.action, case.mark, case.recoverable_kwh) == ("none", "sound", 0)
    meters.sold[0, 75:] -= 60
    assert only_case(meters.audit(rules=rules)).action == "visit"


def test_a_row_marked_faulty_reaches_the_list():
    meters = Meters()
    case = only_case(meters.audit(rules=AuditRules(marks=Marks(faulty=frozenset({("a05", meters.periods[-1])})))))
    assert (case.id, case.mark, case.probability) == ("a05", "faulty", 1)


def test_an_offices_common_excess_is_a_finding():
    meters = Meters(60, 12, "M")
    meters.columns["office"] = np.repeat(["east", "west", "north"], 20)[:, None]
    meters.sold[:18] -= 0.03 * meters.supplied[:18]
    audit = meters.audit()
    assert audit.group_findings[["name", "high_assets"]].to_numpy().tolist() == [["east", 18]]
    assert "18 of its 20 districts" in group_sentences(audit)[0]


def test_the_order_of_the_rows_changes_nothing():
    meters = Meters()
    meters.sold[0, 30:] -= meters.use_kwh(30, 60)
    meters.sold[4, 10:12] += [-200, 200]
    table = meters.table()
    straight, shuffled = (judged(each, scale_pct=0.5) for each in (table, table.sample(frac=1, random_state=0)))
    pd.testing.assert_frame_equal(straight.rows, shuffled.rows.sort_values(["id", "period"], ignore_index=True))
    pd.testing.assert_frame_equal(straight.cases.drop(columns="row"), shuffled.cases.drop(columns="row"))
