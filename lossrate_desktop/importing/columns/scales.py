"""Settling each column's unit: from the user, the header, the title, the energies or the size of the values."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from lossrate_desktop.fields.choices import FEATURE, ColumnMatch
from lossrate_desktop.fields.units import DATE_ORDERS, FACTORS, FRACTION, PERCENT, convert_factor, unit_spelled
from lossrate_desktop.fields.vocabulary import FIELDS, Quantity
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.column import Column
from lossrate_desktop.importing.values.headers import MEASURES, meaning
from lossrate_desktop.importing.values.numbers import scaled
from lossrate_desktop.importing.values.text import normalised
from lossrate_desktop.support.language import Text

Matches = Mapping[str, ColumnMatch]

# These are a few percent, so their size tells a fraction from a percentage. The others run up to 100.
_SMALL_PERCENTS = ("recorded_pct", "theoretical_pct", "upper_limit_pct", "lower_limit_pct", "voltage_drop_pct")
# The usual size of each energy beside the supplied energy.
_SHARE_OF_SUPPLY = {"supplied_kwh": 1, "sold_kwh": 0.95, "lost_kwh": 0.05}
_SIDE_SHARES = {"generation_kwh": 0.05, "reverse_kwh": 0.02}
_OTHER_SHARE = 0.3
_RATE_ROUNDING = 0.001
# No feeder is this long in km, and no district this small in m.
_FAR_KM = 150
_NEAR_M = 30


def settle_units(table: Table, roles: Matches, chosen: Mapping[str, str]) -> dict[str, ColumnMatch]:
    """The matches with their units. A match with options but no unit is one that the user must settle."""
    settled: dict[str, ColumnMatch] = {}
    for header in sorted(roles, key=lambda header: _turn(roles[header])):
        settled[header] = _settled(table, roles[header], chosen.get(header), settled)
    return {header: settled[header] for header in roles}


def _turn(match: ColumnMatch) -> tuple[bool, ...]:
    """Energies that state their unit settle the other energies, which settle the rate, which settles the rest."""
    return match.role not in _SHARE_OF_SUPPLY, match.role != "recorded_pct", not meaning(match.header).unit


def in_field_unit(table: Table, match: ColumnMatch) -> np.ndarray:
    """A numeric column's values. A unit beside a number comes before the column's."""
    numbers = table.column(match.header).numbers
    if match.role == "power_factor":
        return scaled(numbers.values, np.where(np.abs(numbers.values) > 1.5, 0.01, 1))
    if match.role not in FIELDS or FIELDS[match.role].quantity not in FACTORS:
        return numbers.values
    quantity = FIELDS[match.role].quantity
    usual = convert_factor(quantity, match.unit, match.role)
    # 1.2万 under 万kWh says its magnitude twice.
    factor = np.where(numbers.magnitudes == usual, 1, usual)
    for unit, cells in numbers.units.items():
        own = convert_factor(quantity, unit, match.role) if unit in FACTORS[quantity] else np.nan
        factor = np.where(cells, own, factor)
    return scaled(numbers.values, factor)


def _settled(table: Table, match: ColumnMatch, chosen: str | None, settled: Matches) -> ColumnMatch:
    column = table.column(match.header)
    quantity = FIELDS[match.role].quantity if match.role in FIELDS else None
    is_date = quantity in (Quantity.PERIOD, Quantity.DATE) or (match.role == FEATURE and column.is_date)
    options = (DATE_ORDERS if column.date_orders else ()) if is_date else tuple(FACTORS.get(quantity, ()))  # type: ignore[arg-type]
    if not options:
        return match
    match = replace(match, unit_options=options)
    if chosen:
        unit = chosen if chosen in options else unit_spelled(normalised(chosen))
        return replace(match, unit=unit) if unit in options else _unknown_unit(match, chosen)
    if is_date:
        return _date_order(column, match)
    if quantity is Quantity.PERCENT:
        return _percent_scale(table, match, settled)
    if quantity is Quantity.ENERGY and meaning(match.header).strange_unit:
        return _unknown_unit(match, meaning(match.header).strange_unit)
    for unit in (meaning(match.header).unit, *column.numbers.units, *table.stated_units):
        if unit in options:
            return replace(match, unit=unit)
    unit = _energy_unit(table, match, settled) if quantity is Quantity.ENERGY else _usual_unit(column, match)
    return _assumed(match, unit, Text("No unit is given, so {unit} was assumed.", unit=unit))


def _assumed(match: ColumnMatch, unit: str, remark: Text) -> ColumnMatch:
    return replace(match, unit=unit, remark=remark, unsure=True)


def _unknown_unit(match: ColumnMatch, unit: str) -> ColumnMatch:
    return _assumed(match, "", Text("“{unit}” is not a known unit for this column.", unit=unit))


def _usual_unit(column: Column, match: ColumnMatch) -> str:
    if match.role == "length_km":
        return "m" if column.typical_size > _FAR_KM else "km"
    if match.role == "radius_m":
        return "km" if column.typical_size < _NEAR_M else "m"
    return match.unit_options[0]


def _energy_unit(table: Table, match: ColumnMatch, settled: Matches) -> str:
    """The unit of the other energies, unless kWh makes this one a likelier size beside them."""
    other = next((other for other in settled.values() if other.role in _SHARE_OF_SUPPLY and other.unit), None)
    if other is None:
        return "kWh"
    factors = FACTORS[Quantity.ENERGY]
    supply_kwh = table.column(other.header).typical_size * factors[other.unit] / _SHARE_OF_SUPPLY[other.role]
    expected_kwh = supply_kwh * (_SHARE_OF_SUPPLY | _SIDE_SHARES).get(match.role, _OTHER_SHARE)
    if match.role in _SIDE_SHARES:
        expected_kwh = _unexplained_kwh(table, match, settled) or expected_kwh
    share = table.column(match.header).typical_size / expected_kwh
    return min((other.unit, "kWh"), key=lambda unit: abs(np.log(share * factors[unit])))


def _unexplained_kwh(table: Table, side: ColumnMatch, settled: Matches) -> float | None:
    """What the recorded loss leaves over in the rows that have PV or reverse energy: it is of that energy's size."""
    known = {m.role: in_field_unit(table, m) for m in settled.values() if m.role in MEASURES and m.unit}
    if not {"supplied_kwh", "sold_kwh"} <= known.keys():
        return None
    supplied = known["supplied_kwh"]
    lost = known.get("lost_kwh", supplied * known.get("recorded_pct", np.nan) / 100)
    gaps = np.abs(supplied - known["sold_kwh"] - lost)
    has_side = (np.abs(table.column(side.header).numbers.values) > 0) & np.isfinite(gaps)
    is_beyond_rounding = gaps[has_side] > supplied[has_side] * _RATE_ROUNDING
    return float(np.median(gaps[has_side])) if is_beyond_rounding.sum() * 2 > has_side.sum() else None


def _date_order(column: Column, match: ColumnMatch) -> ColumnMatch:
    orders = column.date_orders
    if len(orders) > 1 and match.role == "period":
        # The first of several months, or the first twelve days of January: the former is what offices keep.
        orders = tuple(order for order in orders if _are_month_starts(column.dates(order)[0])) or orders
    if len(orders) == 1:
        return replace(match, unit=orders[0])
    remark = Text("In dates such as {value}, the day cannot be told from the month.", value=column.sample.iloc[0])
    return _assumed(match, "" if match.role == "period" else orders[0], remark)


def _are_month_starts(days: np.ndarray) -> bool:
    return len(distinct := np.unique(days[days > 0])) > 1 and bool((distinct % 100 == 1).all())


def _percent_scale(table: Table, match: ColumnMatch, settled: Matches) -> ColumnMatch:
    column, stated = table.column(match.header), meaning(match.header).unit
    if stated in (FRACTION, "‰") or np.isnan(column.typical_size):
        return replace(match, unit=stated if stated in match.unit_options else PERCENT)
    is_stated = PERCENT in (stated, *table.stated_units)
    unit = _scale_by_energies(table, match, settled) if match.role == "recorded_pct" else ""
    if unit:
        remark = Text("Read as fractions (0.035 is 3.5%), which is what the energies give.")
        return replace(match, unit=unit, remark=remark if unit == FRACTION else None)
    unit = _scale_beside_rate(table, match, settled) or _scale_by_size(column, match.role, is_stated)
    if unit == FRACTION:
        return _assumed(match, unit, Text("Read as fractions (0.035 is 3.5%), since the values are so small."))
    if unit:
        return replace(match, unit=unit)
    remark = Text("Values such as {value} could be percentages or fractions.", value=column.sample.iloc[0])
    return _assumed(match, "" if match.role == "recorded_pct" else PERCENT, remark)


def _scale_beside_rate(table: Table, match: ColumnMatch, settled: Matches) -> str:
    """The theoretical rate and the upper limit are of the recorded rate's size, not a hundredth of it."""
    rate = next((other for other in settled.values() if other.role == "recorded_pct" and other.unit), None)
    if rate is None or match.role not in ("theoretical_pct", "upper_limit_pct"):
        return ""
    rate_pct = table.column(rate.header).typical_size * FACTORS[Quantity.PERCENT][rate.unit]
    if np.isnan(rate_pct):
        return ""
    return FRACTION if table.column(match.header).typical_size < min(rate_pct / 30, 1) else PERCENT


def _scale_by_size(column: Column, role: str, is_stated: bool) -> str:
    sizes = np.abs(column.bare_numbers())
    if role in _SMALL_PERCENTS:
        if column.typical_size < (0.1 if is_stated else 0.25):
            return FRACTION
        return PERCENT if is_stated or np.nanquantile(sizes, 0.9) >= 1 else ""
    may_be_tiny = role == "pv_share_pct" and is_stated
    return FRACTION if np.nanquantile(sizes, 0.95) <= 1.2 and not may_be_tiny else PERCENT


def rates_over_energies(table: Table, rate: ColumnMatch, matches: Matches) -> np.ndarray:
    """Each bare rate over the percentage that its energies give: near 1 for percentages, and 0.01 for fractions."""
    energies = {m.role: in_field_unit(table, m) for m in matches.values() if m.role in _SHARE_OF_SUPPLY and m.unit}
    if len(energies) < 2:
        return np.full(len(table), np.nan)
    supplied = energies["supplied_kwh"] if "supplied_kwh" in energies else energies["sold_kwh"] + energies["lost_kwh"]
    lost = energies["lost_kwh"] if "lost_kwh" in energies else supplied - energies["sold_kwh"]
    with np.errstate(all="ignore"):
        ratios = table.column(rate.header).bare_numbers() / (100 * lost / supplied)
    return np.where(np.isfinite(ratios) & (ratios != 0), ratios, np.nan)


def _scale_by_energies(table: Table, match: ColumnMatch, settled: Matches) -> str:
    ratios = rates_over_energies(table, match, settled)
    agreeing = {
        unit: np.isclose(ratios * FACTORS[Quantity.PERCENT][unit], 1, atol=0.3).sum() for unit in (PERCENT, FRACTION)
    }
    best = max(agreeing, key=agreeing.__getitem__)
    return best if agreeing[best] * 3 > np.isfinite(ratios).sum() else ""
