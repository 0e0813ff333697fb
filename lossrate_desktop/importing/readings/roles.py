"""What the columns of a table of readings hold."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from lossrate_desktop.fields.choices import IGNORED, ColumnMatch, ImportChoices
from lossrate_desktop.importing.columns.scales import settle_units
from lossrate_desktop.importing.readings.table import ReadingTable
from lossrate_desktop.importing.tables.months import split_header
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.dates import When
from lossrate_desktop.importing.values.headers import find_headers, meaning, says

ENERGIES = ("used_kwh", "reverse_kwh")
REGISTERS = ("register", "reverse_register")
# Each role, and the meanings of a header that give it, best first.
_MEANINGS = {
    "used_kwh": ("sold_kwh", "used_kwh", "supplied_kwh"),
    "reverse_kwh": ("reverse_kwh", "generation_kwh"),
    **{key: (key,) for key in (*REGISTERS, "opening_reading", "closing_reading", "multiplier", "meter_use")},
    **{key: (key,) for key in ("id", "name", "customer_id", "customer_name", "meter_id", "period", "office")},
}
_ROLES = {key: role for role, keys in _MEANINGS.items() for key in keys}
_FEWEST_METERS_EACH = 3
_SHORTEST_MONTH_DAYS = 28
# Daily energy rises on about half of the days, and a register on all but those when its meter is replaced.
_RISING_SHARE = 0.97


@dataclass(frozen=True)
class Layout:
    # The header that holds each role. Where periods are columns, the first of them stands for all.
    headers: Mapping[str, str]
    # For each role whose periods are columns: their headers, and the periods that these give.
    dated: Mapping[str, Mapping[str, When]]

    @property
    def customer(self) -> str | None:
        return self.first("customer_id", "meter_id", "customer_name")

    @property
    def gives_use(self) -> bool:
        return bool(self.first("used_kwh", "register", "closing_reading"))

    def first(self, *roles: str) -> str | None:
        return next((self.headers[role] for role in roles if role in self.headers), None)


def is_readings(table: Table) -> bool:
    """Rows are customers or meters, with their energy in known periods, and no balance of their own."""
    layout = layout_of(table, {})
    keys = {meaning(header).key for header in table.headers}
    if not layout.customer or not layout.gives_use or keys & {"recorded_pct", "lost_kwh", "customers"}:
        return False
    if {"supplied_kwh", "sold_kwh"} <= keys or not (layout.dated or "period" in keys or table.origin.period.any()):
        return False
    if "customer_id" in keys:
        return True
    # A list of head meters has a meter or two to an asset, and a district's own table may name its feeder.
    asset, energy = layout.first("id", "name"), layout.first("used_kwh") or ""
    if says(layout.customer, "district") and (meaning(energy).key == "supplied_kwh" or "售" in energy):
        return False
    return not asset or table.cells[layout.customer].nunique() >= _FEWEST_METERS_EACH * table.cells[asset].nunique()


def layout_of(table: Table, chosen: Mapping[str, str]) -> Layout:
    groups = _dated_groups(table)
    dated_headers = {header for group in groups.values() for header in group}
    free = [header for header in table.headers if header not in chosen and header not in dated_headers]
    # What a roof generates is not what it exports.
    free = [header for header in free if meaning(header).key != "generation_kwh" or "发电" not in header]
    found = {role: [header for key in keys for header in find_headers(free, key)] for role, keys in _MEANINGS.items()}
    if not found["customer_id"]:
        _transformers_as_customers(found)
    headers = {role: candidates[0] for role, candidates in found.items() if candidates}
    headers |= {_ROLES[key]: header for header, key in chosen.items() if key in _ROLES and header in table.headers}
    dated = {}
    for name, group in groups.items():
        first = next(iter(group))
        role = _ROLES.get(chosen.get(first) or meaning(name).key or ("" if name else _role_by_values(table, group)))
        if role in (*ENERGIES, *REGISTERS) and role not in dated:
            dated[role] = group
    if dated:
        # Beside the days, an undated energy is their total.
        headers = {role: header for role, header in headers.items() if role not in (*ENERGIES, "closing_reading")}
    return Layout(headers | {role: next(iter(group)) for role, group in dated.items()}, dated)


def _transformers_as_customers(found: dict[str, list[str]]) -> None:
    """In a table that names both feeders and transformers, the transformers are the feeders' customers."""
    named = found["id"] + found["name"]
    members = [header for header in named if says(header, "district") or says(header, "transformer")]
    if members and any(says(header, "feeder") for header in named) and not found["customer_name"]:
        for role, customer_role in (("id", "customer_id"), ("name", "customer_name")):
            found[customer_role] = [header for header in found[role] if header in members]
            found[role] = [header for header in found[role] if header not in members]


def _dated_groups(table: Table) -> dict[str, dict[str, When]]:
    """The headers that name a period, by what else they say."""
    days = [str(day) for day in range(1, 32) if str(day) in table.headers]
    if len(days) >= _SHORTEST_MONTH_DAYS:
        return {"": {day: When(day=int(day)) for day in days}}
    groups: dict[str, dict[str, When]] = {}
    for header in table.headers:
        when, name = split_header(header)
        if when and (when.month or when.day):
            groups.setdefault(name, {})[header] = when
    return {name: group for name, group in groups.items() if len(group) > 1}


def _role_by_values(table: Table, group: Mapping[str, When]) -> str:
    """Under bare dates, figures that never fall are a register's."""
    steps = np.diff([table.column(header).numbers.values for header in sorted(group, key=group.__getitem__)], axis=0)
    rises, falls = np.count_nonzero(steps > 0), np.count_nonzero(steps < 0)
    return "register" if rises > _RISING_SHARE * (rises + falls + 1) else "used_kwh"


def match_readings(table: ReadingTable, choices: ImportChoices) -> dict[str, ColumnMatch]:
    """Each column's role and unit, without the second and later of the periods that are columns."""
    layout = layout_of(table.sample, choices.roles)
    roles = {header: role for role, header in layout.headers.items()}
    # Units are settled for fields, so a customer's energy passes for sales.
    as_fields = {header: ColumnMatch(header, role.replace("used_kwh", "sold_kwh")) for header, role in roles.items()}
    settled = settle_units(table.sample, as_fields, choices.units)
    if period := layout.first("period"):
        # The first rows may all be of 1 January, which shows no order of day and month.
        settled |= settle_units(table.texts(period)[1], {period: as_fields[period]}, choices.units)
    later = {header for group in layout.dated.values() for header in list(group)[1:]}
    return {
        header: replace(settled[header], role=roles[header]) if header in roles else ColumnMatch(header, IGNORED)
        for header in table.headers
        if header not in later
    }
