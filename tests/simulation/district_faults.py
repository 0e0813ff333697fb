"""Lasting faults of districts. Each changes what flows, or what a meter counts of it."""

from dataclasses import dataclass, field

import numpy as np

from tests.simulation.homes import daily_use_kwh, own_use_kwh
from tests.simulation.utility import Truth, random_span

# How common each is, among the faults.
DETAILS = {
    "hook_up": 12,
    "under_registering": 18,
    "stopped_meter": 12,
    "intermittent_bypass": 13,
    "two_thieves": 6,
    "misfiled": 9,
    "ct_multiplier": 4,
    "lost_phase": 2,
    "supply_meter_stopped": 2,
    "unregistered_pv": 6,
}
_METER_FAULTS = ("under_registering", "stopped_meter", "intermittent_bypass")
_SHORTEST_DAYS = 12


@dataclass
class Network:
    """Arrays of customers by days, or of districts by days, which the faults change in place."""

    random: np.random.Generator
    days: object
    truth: Truth
    office: np.ndarray
    # For each customer: the district that feeds them, and their id.
    district: np.ndarray
    customers: np.ndarray
    drawn_kwh: np.ndarray
    metered_kwh: np.ndarray
    sunshine_kwh_per_kw: np.ndarray
    # For each district: what flows out, or in, with no meter on it; and what the head meter counts of a kWh.
    unmetered_kwh: np.ndarray
    head_share: np.ndarray
    # Customer, span, and the district whose books hold them during it.
    misfiled: list = field(default_factory=list)
    # District and span of each wrong head meter, whose excess is known only once the supply is.
    head_faults: list = field(default_factory=list)

    def add_faults(self, share, details):
        free = list(self.random.permutation(len(self.office)))
        weights = np.array([DETAILS[detail] for detail in details], float)
        for detail in self.random.choice(details, round(share * len(free)), p=weights / weights.sum()):
            if not free:
                return
            district, span = free.pop(), random_span(self.random, len(self.days), _SHORTEST_DAYS)
            if detail == "misfiled":
                self._misfile(district, span, free)
            elif detail == "hook_up":
                self._hook_up(district, span)
            elif detail == "unregistered_pv":
                self._unregistered_pv(district, span)
            elif detail == "two_thieves":
                self._two_thieves(district, span)
            elif detail in _METER_FAULTS:
                (customer,) = self._pick(district, span)
                hidden_kwh = self._tamper(customer, detail, span)
                self.truth.add(district, "theft", detail, span, hidden_kwh, customer=self.customers[customer])
            else:
                self._head_meter(district, detail, span)

    def _pick(self, district, span, count=1):
        """Those who use more have more to gain."""
        members = np.flatnonzero(self.district == district)
        weights = self.drawn_kwh[members, span].mean(axis=1, dtype=float) ** 1.3 + 1e-9
        return self.random.choice(members, count, replace=False, p=weights / weights.sum())

    def _tamper(self, customer, detail, span):
        days = span.stop - span.start
        if detail == "stopped_meter":
            hidden = np.ones(days)
        elif detail == "under_registering":
            # A shunt takes a little more or less with the load and the heat.
            hidden = (self.random.uniform(0.25, 0.85) + self.random.normal(0, 0.015, days)).clip(0, 1)
        else:
            bypassed = self.random.random(days) < self.random.uniform(0.3, 0.7)
            bypassed[[0, -1]] = True
            hidden = bypassed * self.random.uniform(0.4, 1.1, days).clip(0, 1)
        hidden_kwh = hidden * self.metered_kwh[customer, span]
        self.metered_kwh[customer, span] *= 1 - hidden
        return hidden_kwh.sum()

    def _two_thieves(self, district, span):
        """The second learns it from the first, and an inspection ends both."""
        later = slice(int(self.random.integers(span.start, (span.start + span.stop) // 2 + 1)), span.stop)
        thieves = self._pick(district, span, 2)
        kinds = self.random.choice(_METER_FAULTS, 2)
        hidden_kwh = np.array([self._tamper(*fault) for fault in zip(thieves, kinds, (span, later), strict=True)])
        named = ";".join(self.customers[thieves[np.argsort(-hidden_kwh)]])
        self.truth.add(district, "theft", "two_thieves", span, hidden_kwh.sum(), customer=named)

    def _hook_up(self, district, span):
        use_kwh = daily_use_kwh(self.random, self.days, np.ones(8, bool))[:, span]
        taken_kwh = use_kwh[use_kwh.sum(axis=1).argmax()] * self.random.lognormal(-0.3, 0.6)
        self.unmetered_kwh[district, span] += taken_kwh
        self.truth.add(district, "theft", "hook_up", span, taken_kwh.sum())

    def _unregistered_pv(self, district, span):
        customer = self.random.choice(np.flatnonzero(self.district == district))
        generated_kwh = self.random.uniform(2, 12) * self.sunshine_kwh_per_kw[span]
        own_kwh = own_use_kwh(self.drawn_kwh[customer, span], generated_kwh)
        self.drawn_kwh[customer, span] -= own_kwh
        self.metered_kwh[customer, span] = self.drawn_kwh[customer, span]
        self.unmetered_kwh[district, span] -= generated_kwh - own_kwh
        excess_kwh, named = (own_kwh - generated_kwh).sum(), self.customers[customer]
        self.truth.add(district, "unregistered_generation", "unregistered_pv", span, excess_kwh, customer=named)

    def _misfile(self, district, span, free):
        other = next((other for other in free if self.office[other] == self.office[district]), None)
        if other is None:
            return
        free.remove(other)
        if self.random.random() < 0.3:
            span = slice(0, len(self.days))
        (customer,) = self._pick(district, span)
        self.misfiled.append((customer, span, other))
        moved_kwh, named = self.metered_kwh[customer, span].sum(), self.customers[customer]
        self.truth.add(district, "wrong_mapping", "misfiled", span, moved_kwh, other, named)
        self.truth.add(other, "wrong_mapping", "misfiled_here", span, -moved_kwh, district, named)

    def _head_meter(self, district, detail, span):
        if detail == "ct_multiplier":
            self.head_share[district, span] = self.random.choice([0.5, 2 / 3, 0.75, 0.8, 1.2, 1.25, 4 / 3, 1.5, 2])
        elif detail == "lost_phase":
            phase_share = self.random.uniform(0.22, 0.45) + self.random.normal(0, 0.02, span.stop - span.start)
            self.head_share[district, span] = 1 - phase_share
        else:
            self.head_share[district, span] = 0
        self.head_faults.append((district, detail, span))
