"""Suspects, from readings that hold one known fault, and from whole simulated utilities."""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.audit.cases.wording import case_reasons
from lossrate_desktop.audit.customers.wording import customer_timeline, suspect_sentences
from lossrate_desktop.fields.readings import Readings
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from lossrate_desktop.support.language import set_language
from tests.simulation.districts import simulate_districts
from tests.simulation.scoring import PASSING, score_cases

DAYS, START = 70, 40
FIRST_DAY = "2025-04-10"


@cache
def sound():
    """Forty sound districts whose meters are always read, and their model."""
    settings = {"fault_share": 0, "pv_share": 0, "missed_share": 0, "outage_share": 0}
    dataset = simulate_districts(40, DAYS, seed=5, customers=30, start="2025-03-01", **settings).dataset(True)
    model = workflow.models.train(dataset, TrainingSettings())
    return dataset, model


def judged(dataset):
    model = sound()[1]
    return workflow.audits.judge(dataset, model, workflow.models.estimate(dataset, model), AuditRules())


class Change:
    """Changes the sound utility's meters, and keeps its loss table in step with them."""

    def __init__(self):
        self.dataset = sound()[0]
        self.accounts = self.dataset.readings.accounts.copy()
        self.energy_kwh = self.dataset.readings.energy_kwh.copy()
        self.supplied_kwh = self.dataset.table.supplied_kwh.to_numpy().reshape(-1, DAYS).copy()
        # Customers who are always at home, in the district that has the most of them, by falling use.
        at_home = self.energy_kwh.min(axis=1) > 3
        self.id = self.accounts.id[at_home].mode().iloc[0]
        homes = np.flatnonzero(at_home & (self.accounts.id == self.id))
        self.homes = homes[np.argsort(-self.energy_kwh[homes].sum(axis=1))]
        self.home, self.customer = self.homes[0], self.accounts.customer[self.homes[0]]
        self.line = self.dataset.readings.ids.get_loc(self.id)

    def audit(self):
        accounts = self.accounts.sort_values(["id", "customer"])
        readings = Readings(
            accounts.reset_index(drop=True), self.dataset.readings.periods, self.energy_kwh[accounts.index]
        )
        supplied, sold = self.supplied_kwh.ravel(), readings.totals("use").ravel().astype(float)
        table = self.dataset.table.assign(
            supplied_kwh=supplied, sold_kwh=sold, recorded_pct=100 * (1 - sold / supplied)
        )
        return judged(replace(self.dataset, table=table, readings=readings))


def lasting(audit):
    return audit.cases[~audit.cases.cause.isin(PASSING)]


def test_sound_districts_have_no_suspects():
    assert judged(sound()[0]).suspects.empty


@pytest.mark.parametrize(
    ("kind", "counted"),
    [
        ("under_registering", np.full(DAYS - START, 0.4)),
        ("stopped", np.zeros(DAYS - START)),
        ("bypassed", np.resize([0.1, 1, 0.3, 1, 1, 0], DAYS - START)),
    ],
)
def test_a_meter_fault_is_named_with_its_kind_first_day_and_energy(kind, counted):
    change = Change()
    hidden_kwh = (change.energy_kwh[change.home, START:] * (1 - counted)).sum()
    change.energy_kwh[change.home, START:] *= counted
    audit = change.audit()
    (suspect,) = audit.suspects.itertuples()
    assert (suspect.customer, suspect.kind, suspect.first_period) == (change.customer, kind, FIRST_DAY)
    assert suspect.probability > 0.9
    assert suspect.unbilled_kwh == pytest.approx(hidden_kwh, rel=0.15)
    assert audit.cases.excess_kwh[suspect.rank - 1] == pytest.approx(suspect.unbilled_kwh)
    if kind == "under_registering":
        assert suspect.share == pytest.approx(0.6, abs=0.05)
    chart = customer_timeline(audit, suspect.rank, suspect.customer)
    assert chart.in_fault.tolist() == [False] * START + (counted < 1).tolist()
    np.testing.assert_array_equal(chart.customer_kwh, change.energy_kwh[change.home])
    for language, word in (("zh", "疑似"), ("en", "Suspected")):
        set_language(language)
        (sentence,) = suspect_sentences(audit)
        assert sentence.startswith(word)
        assert change.customer in sentence
        assert FIRST_DAY in sentence


def test_two_thieves_are_both_named():
    change = Change()
    change.energy_kwh[change.homes[0], 20:] *= 0.4
    change.energy_kwh[change.homes[1], START:] = 0
    assert set(lasting(change.audit()).suspects.item().split(";")) == set(change.accounts.customer[change.homes[:2]])


def test_a_hook_up_names_nobody_though_a_household_is_away():
    change = Change()
    change.supplied_kwh[change.line, START:] += np.random.default_rng(0).lognormal(3, 0.3, DAYS - START)
    change.supplied_kwh[change.line, START - 9 :] -= change.energy_kwh[change.homes[1], START - 9 :]
    change.energy_kwh[change.homes[1], START - 9 :] = 0
    audit = change.audit()
    assert audit.suspects.empty
    assert "Patrol the line" in case_reasons(audit, lasting(audit)).item()


def test_an_empty_home_is_no_case():
    change = Change()
    change.supplied_kwh[change.line, START:] -= 1.03 * change.energy_kwh[change.home, START:]
    change.energy_kwh[change.home, START:] = 0
    assert lasting(change.audit()).empty


def test_a_wrong_multiplier_is_nobodys_fault():
    change = Change()
    change.supplied_kwh[change.line, START:] *= 1.25
    audit = change.audit()
    assert lasting(audit).cause.tolist() == ["ct_ratio"]
    assert audit.suspects.empty


def test_a_meter_that_is_no_longer_read_is_a_collection_problem_and_is_not_priced():
    change = Change()
    change.energy_kwh[change.home, START:] = np.nan
    audit = change.audit()
    assert audit.suspects[["customer", "kind"]].to_numpy().tolist() == [[change.customer, "unread"]]
    assert lasting(audit).empty
    assert audit.cases.recoverable_kwh.sum() == 0


def test_a_customer_misfiled_from_the_first_day_is_named_with_the_district_that_feeds_them():
    change = Change()
    offices = change.dataset.table.groupby("id").office.first()
    other = offices.index[(offices == offices[change.id]) & (offices.index != change.id)][0]
    change.accounts.loc[change.home, "id"] = other
    audit = change.audit()
    cases = lasting(audit).set_index("id")
    assert cases.partner.to_dict() == {change.id: other, other: change.id}
    assert set(cases.cause) == {"wrong_mapping"}
    assert (
        audit.suspects[["customer", "filed_under", "fed_by"]].to_numpy().tolist()
        == [[change.customer, other, change.id]] * 2
    )
    assert audit.suspects.unbilled_kwh.sum() == 0


def test_a_metered_export_that_the_supply_lacks():
    change = Change()
    exported_kwh = np.r_[np.zeros(START), np.random.default_rng(0).uniform(5, 40, DAYS - START)]
    change.supplied_kwh[change.line] -= exported_kwh
    change.accounts = pd.concat([change.accounts, change.accounts.iloc[[change.home]].assign(flow="export")])
    change.accounts = change.accounts.reset_index(drop=True)
    change.energy_kwh = np.vstack([change.energy_kwh, exported_kwh], dtype=np.float32)
    audit = change.audit()
    assert lasting(audit).cause.tolist() == ["unregistered_generation"]
    assert audit.suspects[["customer", "kind"]].to_numpy().tolist() == [[change.customer, "exporting"]]


def test_late_readings_are_settled_without_a_collection_rate():
    change = Change()
    for start in range(5, DAYS - 5, 8):
        change.energy_kwh[change.home, start + 3] = change.energy_kwh[change.home, start : start + 4].sum()
        change.energy_kwh[change.home, start : start + 3] = np.nan
    audit = change.audit()
    rows = audit.rows[audit.rows.id == change.id]
    assert lasting(audit).empty
    assert rows.settled_pct.std() < rows.recorded_pct.std() / 5


def test_a_hook_up_is_found_where_some_meter_is_always_late():
    change = Change()
    change.supplied_kwh[change.line, START:] += np.random.default_rng(0).lognormal(3, 0.3, DAYS - START)
    for offset, home in enumerate(change.homes[-3:]):
        for day in range(1 + offset, DAYS - 2, 3):
            change.energy_kwh[home, day : day + 3] = np.nan, np.nan, change.energy_kwh[home, day : day + 3].sum()
    assert lasting(change.audit())[["id", "cause", "first_period"]].to_numpy().tolist() == [
        [change.id, "theft", FIRST_DAY]
    ]


@pytest.mark.parametrize("days", [1, 2, 9, 12])
def test_few_periods_and_readings_for_only_some_of_them(days):
    dataset = simulate_districts(12, days, seed=days, customers=10, fault_share=0.5, missed_share=0.05).dataset(True)
    partial = dataset.readings.of_assets(dataset.readings.ids[::2]).of_periods(dataset.readings.periods[1:])
    for readings in (dataset.readings, partial):
        assert set(judged(replace(dataset, readings=readings)).suspects.customer) <= set(readings.accounts.customer)


def test_a_noisy_utility():
    utility = simulate_districts(80, 90, seed=21, customers=40, fault_share=0.4)
    dataset = utility.dataset(with_readings=True)
    figures = score_cases(judged(dataset).cases, utility.cases)
    assert figures["customer_top1"] >= 0.8
    assert figures["first_suspect_right"] >= 0.85
    assert figures["f1"] >= score_cases(judged(replace(dataset, readings=None)).cases, utility.cases)["f1"] - 0.01
