"""Giving each column of a table its role."""

from collections.abc import Mapping

import numpy as np

from lossrate_desktop.fields.choices import FEATURE, IGNORED, ColumnMatch
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind, Quantity
from lossrate_desktop.importing.columns.kinds import asset_kind, kind_header
from lossrate_desktop.importing.columns.meters import meters_of
from lossrate_desktop.importing.columns.scales import Matches
from lossrate_desktop.importing.tables.table import OTHER_PERIOD, Table
from lossrate_desktop.importing.values.column import Column
from lossrate_desktop.importing.values.headers import ENERGIES, MEASURES, READINGS, loose_meaning, meaning, says
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.support.language import Text

_BY_KIND = {
    "commissioned": {AssetKind.FEEDER: "line_commissioned", AssetKind.DISTRICT: "transformer_commissioned"},
    "age": {AssetKind.FEEDER: "line_age_years", AssetKind.DISTRICT: "transformer_age_years"},
}
_MOST_CATEGORIES = 200
_VERDICT = (
    r"不?合格|[不未]?达标|[高负]损|小负损|异常|偏[高低]|不?合理"
    r"|pass(ed)?|fail(ed)?|abnormal|high[ _]loss|too (high|low)"
)


def match_roles(table: Table, chosen: Mapping[str, str]) -> dict[str, ColumnMatch]:
    """By header. Each field goes to the column that the user chose, or else to the one that names it best."""
    table = table.with_roles(chosen)
    kind = asset_kind(table) or AssetKind.FEEDER
    keys = {header: _key(table, header, kind) for header in table.headers}
    holders = {role: header for header, role in table.roles.items() if role in FIELDS}
    says_kind = kind_header(table)
    free = [header for header in table.headers if header not in table.roles and header != says_kind]
    rates = [header for header in free if keys[header] == "recorded_pct"]
    borne_out = _rates_borne_out(table, rates) if rates[1:] else []
    keys |= dict.fromkeys(_last_years_rates(table, keys), OTHER_PERIOD)
    for header in sorted(
        free, key=lambda header: (table.column(header).sample.empty, header not in borne_out, meaning(header).rank)
    ):
        key = keys[header]
        if key == "sold_kwh" and key in holders and says(header, "transfer_out"):
            key = "reverse_kwh"  # Beside sales, 输出 is what the feeder passes on to others.
        if key in FIELDS and _fits(table.column(header), FIELDS[key].quantity):
            holders.setdefault(key, header)
    free = [header for header in free if header not in holders.values()]
    for header in free:
        if keys[header] in ("year", "day") and _fits(table.column(header), Quantity.PERIOD):
            holders.setdefault("period", header)
    matches = {header: ColumnMatch(header, role) for role, header in holders.items()}
    matches |= _meter_readings(table, holders)
    for guess in (_guessed_measures, _guessed_id, _guessed_period):
        matches |= guess(table, [header for header in free if header not in matches], matches)
    for header in table.headers:
        if header in table.roles and table.roles[header] not in FIELDS:
            matches[header] = ColumnMatch(header, table.roles[header])
        elif header == says_kind:
            matches[header] = ColumnMatch(header, IGNORED, remark=Text("It tells the feeders from the districts."))
        elif header not in matches:
            remark_on_it = _why_ignored(table.column(header), header, keys[header], holders)
            matches[header] = ColumnMatch(header, IGNORED if remark_on_it else FEATURE, remark=remark_on_it)
    return {header: matches[header] for header in table.headers}


def _key(table: Table, header: str, kind: AssetKind) -> str:
    """What the header means in this table."""
    key = table.keys[header]
    if key in _BY_KIND:
        return _BY_KIND[key][kind]
    if key in ("id", "name") and kind is AssetKind.DISTRICT and says(header, "feeder"):
        return "parent"
    if key == "recorded_pct" and not says(header, "rate") and _is_lost_energy(table, header):
        return "lost_kwh"
    return key


def _energies(table: Table) -> list[np.ndarray]:
    """Supplied and sold energy as they are written, with NaN for one that the table lacks."""
    headers = (table.find(key) for key in ("supplied_kwh", "sold_kwh"))
    return [table.column(header).numbers.values if header else np.full(len(table), np.nan) for header in headers]


def _mostly_equal(table: Table, header: str, expected: np.ndarray) -> bool:
    return np.isclose(table.column(header).numbers.values, expected, rtol=0.02).mean() > 0.5


def _rates_borne_out(table: Table, headers: list[str]) -> list[str]:
    """Of several rates, such as 统计 and 同期, those that belong to the table's energies."""
    supplied, sold = _energies(table)
    share = 1 - sold / np.where(supplied > 0, supplied, np.nan)
    return [header for header in headers if any(_mostly_equal(table, header, share * scale) for scale in (1, 100))]


def _last_years_rates(table: Table, keys: Mapping[str, str]) -> list[str]:
    """同期 rates that this period's energies do not give."""
    if not any(key in ENERGIES and says(header, "this_period") for header, key in keys.items()):
        return []
    rates = [header for header, key in keys.items() if key == "recorded_pct" and says(header, "same_period")]
    has_both = table.find("supplied_kwh") and table.find("sold_kwh")
    return [header for header in rates if has_both and header not in _rates_borne_out(table, rates)]


def _is_lost_energy(table: Table, header: str) -> bool:
    """线损 and Loss name the energy as often as the rate."""
    supplied, sold = _energies(table)
    if _mostly_equal(table, header, supplied - sold):
        return True
    size = table.column(header).typical_size
    has_rate = any(meaning(other).key == "recorded_pct" and says(other, "rate") for other in table.headers)
    return size > 100 or (has_rate and size > 0)


def _fits(column: Column, quantity: Quantity) -> bool:
    if quantity in (Quantity.PERIOD, Quantity.DATE):
        return column.date_share() >= 0.5
    return quantity is Quantity.TEXT or column.number_share >= 0.5


def _meter_readings(table: Table, holders: Mapping[str, str]) -> Matches:
    """The readings and multipliers of the meters whose energy no column gives."""
    meters = [meter for key, meter in meters_of(table).items() if key not in holders]
    return {header: ColumnMatch(header, table.keys[header]) for meter in meters for header in meter.headers}


def _guessed_measures(table: Table, free: list[str], matches: Matches) -> Matches:
    """Headers that only contain a measure's name, for the measures that the table would otherwise lack."""
    held = {match.role for match in matches.values()} | meters_of(table).keys()
    if {"supplied_kwh", "sold_kwh"} <= held:
        return {}
    loose = {header: loose_meaning(header) for header in free if not table.keys[header]}
    # Beside plain figures, a running total is never the period's own.
    loose = {header: key for header, key in loose.items() if not (held & set(MEASURES) and says(header, "cumulative"))}
    keys = [key for header, key in loose.items() if key in (*ENERGIES, "recorded_pct")]
    remark = Text("The header only resembles this field's name.")
    return {
        header: ColumnMatch(header, key, remark=remark, unsure=True)
        for header, key in loose.items()
        if keys.count(key) == 1 and key not in held and len(table.column(header).sample)
        if table.column(header).is_numeric
    }


def _guessed_id(table: Table, free: list[str], matches: Matches) -> Matches:
    if any(match.role in ("id", "name") for match in matches.values()):
        return {}
    for header in free:
        column = table.column(header)
        is_text = not column.is_numeric and not column.is_date
        is_named = says(header, "identifier") or (is_text and header in table.headers[:2] and not table.keys[header])
        if is_named and not says(header, "serial") and column.sample.nunique() > min(len(table) / 2, 20):
            remark = Text("Taken as the id, since no header names one.")
            return {header: ColumnMatch(header, "id", remark=remark, unsure=True)}
    return {}


def _guessed_period(table: Table, free: list[str], matches: Matches) -> Matches:
    """A column of dates, whatever its header, that tells apart the rows of one asset."""
    by_role = {match.role: header for header, match in matches.items()}
    asset = by_role.get("id", by_role.get("name"))
    if "period" in by_role or not asset or not by_role.keys() & set(MEASURES):
        return {}
    repeats = table.origin[["period"]].assign(asset=table.cells[asset])
    for header in free:
        column = table.column(header)
        if table.keys[header] or says(header, "free_text") or column.sample.empty:
            continue
        if not (column.is_date or is_match(column.sample, r"(19|20)\d\d[01]\d([0-3]\d)?").all()):
            continue
        is_unnamed = says(header, "unnamed") and column.sample.nunique() == 1
        if is_unnamed or repeats.assign(day=column.cells).duplicated().sum() * 10 < repeats.duplicated().sum():
            remark = Text("Taken as the period, since no header names one.")
            return {header: ColumnMatch(header, "period", remark=remark, unsure=True)}
    return {}


def _why_ignored(column: Column, header: str, key: str, holders: Mapping[str, str]) -> Text | None:
    """None where a column that is no field may be a feature."""
    if column.sample.empty:
        return Text("Not used: the column is empty.")
    if key in holders and (key in MEASURES or not FIELDS[key].is_feature):
        return Text("Not used: {other} was taken as {field}.", other=holders[key], field=FIELDS[key].label)
    if key in FIELDS and not _fits(column, FIELDS[key].quantity):
        example = column.sample.iloc[0][:40]
        return Text("Not used: values such as “{value}” cannot be {field}.", value=example, field=FIELDS[key].label)
    if key == OTHER_PERIOD:
        return Text("Not used: it is a total of the periods, or belongs to another period.")
    if key in (*READINGS, "register", "reverse_register"):
        return Text("Not used: a meter's reading is not an energy.")
    if key in ("year", "day"):
        return Text("Not used as a feature: it is part of the period.")
    if says(header, "serial") or _counts_rows(column):
        return Text("Not used: it only numbers the rows.")
    is_verdict = is_match(column.sample, _VERDICT).any()
    if is_verdict or says(header, "results") or (says(header, "from_answer") and not column.is_date):
        return Text("Not used: it may come from the loss rate or the sold energy, and would give the answer away.")
    if says(header, "identifier") or column.is_code or key in ("customer_id", "customer_name", "meter_id"):
        return Text("Not used: it identifies rows, and does not describe them.")
    is_text = not column.is_numeric and not column.is_date
    if says(header, "free_text") or (is_text and _is_varied(column)):
        return Text("Not used: free text, or too many different values to learn from.")
    return None


def _counts_rows(column: Column) -> bool:
    if not column.is_numeric or len(column.cells) < 5:
        return False
    return (np.diff(column.numbers.values) == 1).mean() > 0.9


def _is_varied(column: Column) -> bool:
    return column.labels.nunique() > min(_MOST_CATEGORIES, max(column.labels.count() / 2, 3))
