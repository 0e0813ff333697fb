"""10 kV feeders by month, whose sales are billed on cycles of their own."""

import numpy as np
import pandas as pd

from tests.simulation.districts import office_names
from tests.simulation.utility import Truth, Utility, long_table, random_ids, random_span, wander

# How common each is, among the faults outside the robbed office.
DETAILS = {"varying": 62, "load_transfer": 20, "ct_multiplier": 9, "lost_phase": 4, "supply_meter_stopped": 5}
_SHORTEST_MONTHS = 3


def simulate_feeders(
    feeders=400,
    months=12,
    seed=0,
    *,
    start="2024-01",
    fault_share=0.13,
    robbed_offices=1,
    lagging_share=0.35,
    bimonthly_share=0.06,
    missed_share=0.01,
    normal_rate_pct=3.0,
):
    """A Utility without readings. With a `fault_share` of 0, no office is robbed either.

    `lagging_share` of the offices read their customers before the month ends. On `bimonthly_share` of the feeders,
    homes are read every second month. In `missed_share` of the rows, some bills slip into the next month.
    """
    random = np.random.default_rng(seed)
    # The first month's bills hold energy of the month before, which is simulated and then left out.
    when = pd.period_range(pd.Period(start, "M") - 1, periods=months + 1)
    truth = Truth(random_ids(random, feeders), when[1:].astype(str).to_numpy(dtype=str))
    offices = max(feeders // 70, 3)
    office = random.integers(0, offices, feeders)
    features, load_kwh, rate = _lines(random, feeders, when, normal_rate_pct)

    billable_kwh, head_share = load_kwh.copy(), np.ones(truth.fault.shape)
    supplied_kwh = load_kwh / (1 - rate * random.lognormal(0, 0.025, rate.shape))
    robbed = np.isin(office, random.permutation(offices)[: robbed_offices if fault_share else 0])
    _add_faults(random, truth, office, robbed, fault_share, supplied_kwh[:, 1:], billable_kwh[:, 1:], head_share)

    lag = np.where(random.permutation(offices) < lagging_share * offices, random.uniform(0.1, 0.5, offices), 0)
    # The readers' round takes a day more or less.
    carried = lag[office, None] + (lag[office, None] > 0) * random.normal(0, 0.002, rate.shape)
    unread_month = (np.arange(months + 1) + random.integers(0, 2, (feeders, 1))) % 2 == 0
    homes_share = (random.random((feeders, 1)) < bimonthly_share) * random.uniform(0.05, 0.35, (feeders, 1))
    slipped = (random.random(rate.shape) < missed_share) * random.uniform(0.02, 0.2, rate.shape)
    carried_kwh = billable_kwh * (carried + unread_month * homes_share + slipped)
    sold = (billable_kwh[:, 1:] - np.diff(carried_kwh)).round()
    supplied = (supplied_kwh[:, 1:] * head_share * random.normal(1, 0.0012, (feeders, 1))).round(-1)
    supplied[random.random(supplied.shape) < missed_share / 3] = np.nan

    truth.fault[np.isnan(supplied)] = "missing"
    truth.label(np.abs(np.diff(carried_kwh)) > 0.003 * supplied_kwh[:, 1:], "reading_date")
    export = {"馈线编号": truth.ids[:, None], "供电所": office_names(office)[:, None], "月份": truth.periods}
    energies = {
        "供电量(kWh)": supplied,
        "售电量(kWh)": sold,
        "统计线损率(%)": (100 * (1 - sold / np.where(supplied > 0, supplied, np.nan))).round(2),
    }
    table = long_table(supplied.shape, export | features | energies)
    return Utility(table, truth.rows(100 * rate[:, 1:]), truth.cases(supplied_kwh[:, 1:]))


def _lines(random, feeders, when, normal_rate_pct):
    """The columns that describe each feeder, its load, and its sound rate as a fraction."""
    column, shape = (feeders, 1), (feeders, len(when))
    length_km = random.lognormal(2.2, 0.55, column).round(2)
    capacity_kva = (random.lognormal(8.3, 0.4, column) * length_km**0.2).round(-1)
    age_years = random.integers(1, 30, column)
    angle = 2 * np.pi * (when.month.to_numpy() - 1.3) / 12
    season = random.uniform(0.03, 0.2, column) * np.cos(2 * angle) + random.normal(0, 0.1, column) * np.cos(angle)
    season += 0.04 * wander(random, (1, len(when)), 0.2) + 0.06 * wander(random, shape, 0.6)
    loading = random.uniform(0.1, 0.4, column) * np.exp(season)
    iron = 0.0014 * (1 + age_years / 40) / loading
    copper = 0.012 * loading + 1.2e-5 * length_km**0.7 * capacity_kva**0.8 * loading
    rate = (iron + copper) * random.lognormal(0, 0.05, column)
    odds = rate / np.median(rate) * normal_rate_pct / (100 - normal_rate_pct)
    rate = odds / (1 + odds)
    # The theoretical rate is worked out once a year, from a model that is somewhat out of date.
    theoretical_pct = 85 * rate.mean(axis=1, keepdims=True) * random.lognormal(0, 0.15, column)
    features = {
        "线路总长度(km)": length_km,
        "配变额定容量(kVA)": capacity_kva,
        "运行年限": age_years,
        "理论线损率(%)": theoretical_pct.round(2),
    }
    return features, capacity_kva * loading * 24 * when.days_in_month.to_numpy(), rate


def _add_faults(random, truth, office, robbed, share, supplied_kwh, billable_kwh, head_share):
    months = supplied_kwh.shape[1]

    def steal(feeder, detail, span):
        taken = min(random.lognormal(-3.3, 0.7), 0.3) * random.lognormal(0, 0.3, span.stop - span.start)
        taken_kwh = np.minimum(taken, 0.8) * billable_kwh[feeder, span]
        billable_kwh[feeder, span] -= taken_kwh
        truth.add(feeder, "theft", detail, span, taken_kwh.sum())

    for feeder in np.flatnonzero(robbed & (random.random(len(office)) < 0.65)):
        steal(feeder, "whole_office", slice(0, months))
    free = list(random.permutation(np.flatnonzero(~robbed)))
    weights = np.array(list(DETAILS.values())) / sum(DETAILS.values())
    for detail in random.choice(list(DETAILS), round(share * len(free)), p=weights):
        if not free:
            return
        feeder, span = free.pop(), random_span(random, months, _SHORTEST_MONTHS)
        if detail == "varying":
            steal(feeder, detail, span)
        elif detail == "load_transfer":
            other = next((other for other in free if office[other] == office[feeder]), None)
            if other is not None:
                free.remove(other)
                branch = random.uniform(0.03, 0.25) * random.lognormal(0, 0.08, span.stop - span.start)
                moved_kwh = branch * billable_kwh[other, span]
                supplied_kwh[feeder, span] += moved_kwh
                supplied_kwh[other, span] -= moved_kwh
                truth.add(feeder, "wrong_mapping", detail, span, moved_kwh.sum(), other)
                truth.add(other, "wrong_mapping", detail, span, -moved_kwh.sum(), feeder)
        else:
            counted = {"ct_multiplier": random.choice([0.5, 2 / 3, 0.75, 0.8, 1.25, 1.5, 2]), "lost_phase": 0.52}
            head_share[feeder, span] = counted.get(detail, 0)
            truth.add(feeder, "ct_ratio", detail, span, (supplied_kwh * (head_share - 1))[feeder, span].sum())
