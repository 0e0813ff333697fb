"""Cases, orders, findings and targets from one month to the next."""

from contextlib import closing
from dataclasses import replace
from datetime import date

import pandas as pd
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.orders import Finding
from lossrate_desktop.fields.settings import AuditRules, Marks
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.work.numbering import matched_numbers
from lossrate_desktop.support.errors import UserError
from tests.ledger.scenario import (
    DUE,
    FEEDERS,
    ID,
    LATER,
    REBUILT,
    ROBBED,
    STOLEN_SHARE,
    case_of,
    months,
    read,
    returned,
    said,
    send,
)
from tests.synthetic import RATE, SOLD, SUPPLIED

THEFT = Finding("theft", 5000, "", date(2024, 7, 30), "乙")


def test_a_case_keeps_its_number_as_its_state_changes(ledger):
    june = ledger.view()
    ledger.add(read(months(7, 8)))
    august = ledger.view()

    for feeder in (ROBBED, REBUILT):
        assert case_of(august, feeder).number == case_of(june, feeder).number
    assert [case_of(august, feeder).state for feeder in (ROBBED, REBUILT, LATER)] == ["recovered", "ongoing", "new"]
    assert case_of(august, LATER).number > june.cases.number.max()
    columns = ["number", "id", "state", "last_period"]
    assert ledger.view("2024-06").cases[columns].equals(june.cases[columns])
    assert ledger.view().cases[columns].equals(august.cases[columns])


def test_of_cases_that_merge_the_one_that_was_sent_keeps_its_number():
    def cases(*spans):
        return pd.DataFrame(spans, columns=["first_period", "last_period"]).assign(kind="feeder", id="a", cause="theft")

    known = cases(("2020", "2021"), ("2023", "2023")).assign(number=[1, 2])
    assert matched_numbers(cases(("2020", "2024")), known, sent=[]).tolist() == [1]
    assert matched_numbers(cases(("2020", "2024")), known, sent=[2]).tolist() == [2]
    assert matched_numbers(cases(("2020", "2020"), ("2021", "2022")), known, sent=[]).tolist() == [0, 1]


def test_the_change_is_taken_over_the_assets_of_both_periods(ledger):
    june, july = months(6).iloc[10:], months(7).iloc[10:]
    ledger.add(read(pd.concat([july, july.head(1).assign(**{ID: "new", SOLD: 1.0}).drop(columns=RATE)])))

    change = ledger.view().changes[AssetKind.FEEDER]

    assert (change.period_before, change.assets) == ("2024-06", FEEDERS - 10)
    rates = [100 * (1 - month[SOLD].sum() / month[SUPPLIED].sum()) for month in (july, june)]
    assert [change.rate_pct, change.rate_before_pct] == pytest.approx(rates)


def test_reopening_shows_the_lists_and_the_place_as_they_were_left(path):
    with closing(workflow.ledgers.open_ledger(path)) as ledger:
        (order,) = send(ledger, ROBBED)
        ledger.keep_setup(replace(ledger.setup, place={"tab": "orders"}))
        left = ledger.view()
    with closing(workflow.ledgers.open_ledger(path)) as ledger:
        stored = ledger.stored_view()
        assert ledger.setup.place == {"tab": "orders"}
        ledger.keep_setup(replace(ledger.setup, rules=AuditRules(level_pct=99)))
        assert ledger.stored_view() is None
    assert stored.cases.astype("str").equals(left.cases.astype("str"))
    assert (stored.changes, stored.audits, case_of(stored, ROBBED).order) == (left.changes, (), order)


def test_orders_go_out_findings_come_back_and_the_repair_is_measured(ledger):
    robbed, rebuilt = send(ledger, ROBBED) + send(ledger, REBUILT, due_on=date(2024, 7, 5))
    assert ledger.issue_orders(ledger.view(), [case_of(ledger.view(), ROBBED).number], "", DUE) == []
    assert ledger.view().orders.set_index("order").state.to_dict() == {robbed: "open", rebuilt: "overdue"}

    added = ledger.add(returned((robbed, ROBBED.lstrip("0"), "", THEFT), (rebuilt, REBUILT, "", THEFT)))
    assert (added.entry.findings, added.unmatched) == (2, ())
    assert set(ledger.view().orders.effect) == {"waiting"}
    ledger.add(read(months(7, 10)))

    view = ledger.view()
    orders = view.orders.set_index("order")
    assert orders.effect.to_dict() == {robbed: "fell", rebuilt: "stayed"}
    after = months(8, 10)
    assert orders.saved_kwh[robbed] == pytest.approx(STOLEN_SHARE * after[SUPPLIED][after[ID] == ROBBED].sum(), rel=0.1)
    (total,) = view.all_stations.itertuples()
    assert (total.closed, total.hit_pct, total.billed_kwh, total.saved_kwh) == (2, 100, 10000, orders.saved_kwh[robbed])
    assert view.stations.orders.sum() == 2


def test_findings_teach_training_and_a_sound_asset_is_not_sent_again_unless_it_changes(ledger, trainings):
    robbed, rebuilt = send(ledger, ROBBED, REBUILT)
    ledger.add(returned((robbed, "", "", THEFT), (rebuilt, "", "", "sound")))
    ledger.add(read(months(7, 8)))

    view = ledger.view(retrain=True)

    spring = ("2024-04", "2024-05", "2024-06")
    assert trainings[0][1].marks == Marks({(ROBBED, m) for m in spring}, {(REBUILT, m) for m in spring})
    assert "you asked for it" in said(view.notices)
    assert view.all_stations.hit_pct.item() == 50
    assert REBUILT not in view.cases.id[view.cases.action == "visit"].array
    worse = months(9, 10).drop(columns=RATE)
    worse.loc[worse[ID] == REBUILT, SOLD] *= 0.9
    ledger.add(read(worse))
    cases = ledger.view().cases
    assert REBUILT in cases.id[cases.action == "visit"].array


def test_what_does_not_match_is_listed_and_findings_can_be_undone(ledger):
    robbed, rebuilt = send(ledger, ROBBED, REBUILT)
    workbook = returned(
        (robbed, ROBBED, "", THEFT),
        (rebuilt, LATER, "", THEFT),
        ("GD9", "", "", THEFT),
        ("", "unknown", "2024-06", THEFT),
        ("", ROBBED, "2019-06", THEFT),
        (rebuilt, REBUILT, "", "undecided"),
    )

    added = ledger.add(workbook)

    assert [note.rows for note in added.unmatched] == [(6,), (7,), (8,), (9,), (10,)]
    assert said(ledger.details(added.entry.number).unmatched) == said(added.unmatched)
    assert ledger.view().orders.set_index("order").state.to_dict() == {robbed: "closed", rebuilt: "open"}
    ledger.undo(added.entry.number)
    assert set(ledger.view().orders.finding) == {""}
    ledger.add(workbook)
    ledger.record_finding(robbed, Finding("sound"))
    assert ledger.add(workbook).entry is None
    assert ledger.view().orders.set_index("order").finding[robbed] == "sound"


def test_a_line_of_a_list_finds_its_order_or_is_given_one(ledger):
    (order,) = send(ledger, ROBBED)

    added = ledger.add(returned(("", ROBBED, "2024-05", THEFT), ("", REBUILT, "", THEFT), ("", LATER, "", "sound")))

    view = ledger.view()
    assert view.orders.set_index("id").finding.to_dict() == {ROBBED: "theft", REBUILT: "theft", LATER: "sound"}
    assert (case_of(view, ROBBED).order, case_of(view, REBUILT).finding) == (order, "theft")
    ledger.undo(added.entry.number)
    assert ledger.view().orders.order.tolist() == [order]


def test_an_order_can_be_amended_and_cancelled_until_it_has_a_finding(ledger):
    (order,) = send(ledger, ROBBED)
    ledger.amend_order(order, "丙班", date(2024, 1, 1))
    assert ledger.view().orders[["owner", "state"]].to_numpy().tolist() == [["丙班", "overdue"]]
    ledger.record_finding(order, THEFT)
    with pytest.raises(UserError, match="has a finding"):
        ledger.cancel_order(order)
    ledger.record_finding(order, None)
    ledger.cancel_order(order)
    assert ledger.view().orders.empty
    assert send(ledger, ROBBED) != [order]


def test_next_month_shows_who_met_the_targets_that_were_issued(ledger):
    workflow.ledgers.issue_targets(ledger, ledger.view())
    ledger.add(read(months(7).iloc[:-1]))

    outcomes = ledger.view().targets.set_index("id").outcome

    assert (outcomes[ROBBED], outcomes[months(7)[ID].iloc[-1]], len(outcomes)) == ("above", "missing", FEEDERS)
    assert (outcomes == "met").mean() > 0.8


def test_it_trains_again_for_a_reason_and_says_which(ledger, trainings):
    ledger.add(read(months(7)))
    assert (ledger.view().notices, trainings) == ((), [])

    shifted = months(8).drop(columns=RATE)
    wrong = ledger.add(read(shifted.assign(**{SOLD: shifted[SOLD] * 0.8}))).entry
    assert "no longer fitted" in said(ledger.view().notices)
    ledger.undo(wrong.number)
    assert "undone" in said(ledger.view().notices)
    ledger.add(read(months(1, 7).assign(**{ID: lambda table: "x" + table[ID]})))
    assert "doubled" in said(ledger.view().notices)
    assert [len(dataset) for dataset, _ in trainings] == [8 * FEEDERS, 7 * FEEDERS, 14 * FEEDERS]
