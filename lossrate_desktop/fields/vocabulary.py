"""The fields that the product understands. A key carries its unit, and names its column in a Dataset."""

from dataclasses import dataclass
from enum import StrEnum

from lossrate_desktop.support.language import Text

# Below this, enough meters went unread to move the rate. It is the limit that utilities assess by.
FULL_COLLECTION_PCT = 98.0


class Quantity(StrEnum):
    """What a field measures, which settles how its cells are read and which units it may come in."""

    TEXT = "text"
    PERIOD = "period"
    DATE = "date"
    NUMBER = "number"
    ENERGY = "energy"
    PERCENT = "percent"
    LENGTH = "length"
    CAPACITY = "capacity"


class AssetKind(StrEnum):
    FEEDER = "feeder"
    DISTRICT = "district"


@dataclass(frozen=True)
class Field:
    key: str
    label: Text
    quantity: Quantity
    is_feature: bool = False


FIELDS = {
    field.key: field
    for field in (
        Field("id", Text("Id"), Quantity.TEXT),
        Field("name", Text("Name"), Quantity.TEXT),
        Field("period", Text("Period"), Quantity.PERIOD),
        Field("office", Text("Office"), Quantity.TEXT, True),
        Field("parent", Text("Substation or parent line"), Quantity.TEXT),
        Field("manager", Text("Manager"), Quantity.TEXT),
        Field("supplied_kwh", Text("Supplied energy (kWh)"), Quantity.ENERGY, True),
        Field("sold_kwh", Text("Sold energy (kWh)"), Quantity.ENERGY),
        Field("lost_kwh", Text("Lost energy (kWh)"), Quantity.ENERGY),
        Field("generation_kwh", Text("Generated energy (kWh)"), Quantity.ENERGY, True),
        Field("reverse_kwh", Text("Reverse energy (kWh)"), Quantity.ENERGY),
        Field("recorded_pct", Text("Recorded loss rate (%)"), Quantity.PERCENT),
        Field("theoretical_pct", Text("Theoretical loss rate (%)"), Quantity.PERCENT, True),
        Field("upper_limit_pct", Text("Upper limit (%)"), Quantity.PERCENT),
        Field("lower_limit_pct", Text("Lower limit (%)"), Quantity.PERCENT),
        Field("quality_code", Text("Quality code"), Quantity.TEXT),
        Field("collection_pct", Text("Collection rate (%)"), Quantity.PERCENT),
        Field("operating_status", Text("Operating status"), Quantity.TEXT),
        Field("length_km", Text("Line length (km)"), Quantity.LENGTH, True),
        Field("radius_m", Text("Supply radius (m)"), Quantity.LENGTH, True),
        Field("capacity_kva", Text("Transformer capacity (kVA)"), Quantity.CAPACITY, True),
        Field("line_commissioned", Text("Line commissioning date"), Quantity.DATE, True),
        Field("transformer_commissioned", Text("Transformer commissioning date"), Quantity.DATE, True),
        Field("line_age_years", Text("Line age (years)"), Quantity.NUMBER, True),
        Field("transformer_age_years", Text("Transformer age (years)"), Quantity.NUMBER, True),
        Field("customers", Text("Customers"), Quantity.NUMBER, True),
        Field("customer_capacity_kva", Text("Total customer capacity (kVA)"), Quantity.CAPACITY, True),
        Field("mean_customer_capacity_kva", Text("Mean customer capacity (kVA)"), Quantity.CAPACITY, True),
        Field("network_type", Text("Network type"), Quantity.TEXT, True),
        Field("area_type", Text("Urban or rural"), Quantity.TEXT, True),
        Field("pv_share_pct", Text("PV share (%)"), Quantity.PERCENT, True),
        Field("single_phase_share_pct", Text("Single-phase share (%)"), Quantity.PERCENT, True),
        Field("residential_share_pct", Text("Residential share (%)"), Quantity.PERCENT, True),
        Field("end_share_pct", Text("Far-end energy share (%)"), Quantity.PERCENT, True),
        Field("power_factor", Text("Power factor"), Quantity.NUMBER, True),
        Field("load_rate_pct", Text("Load rate (%)"), Quantity.PERCENT, True),
        Field("peak_load_rate_pct", Text("Peak load rate (%)"), Quantity.PERCENT, True),
        Field("shape_factor", Text("Load shape factor"), Quantity.NUMBER, True),
        Field("imbalance_pct", Text("Three-phase imbalance (%)"), Quantity.PERCENT, True),
        Field("voltage_drop_pct", Text("Voltage drop (%)"), Quantity.PERCENT, True),
        Field("temperature_c", Text("Temperature (°C)"), Quantity.NUMBER, True),
        Field("reactive_kvarh", Text("Reactive energy (kvarh)"), Quantity.ENERGY),
        Field("single_phase_kwh", Text("Single-phase energy (kWh)"), Quantity.ENERGY),
        Field("peak_load_kw", Text("Peak load (kW)"), Quantity.CAPACITY, True),
    )
}

# Columns that are no fields themselves, but that fields are worked out from.
INGREDIENTS = {
    "opening_reading": Text("Opening meter reading"),
    "closing_reading": Text("Closing meter reading"),
    "multiplier": Text("Meter multiplier"),
    "voltage_ratio": Text("Voltage transformer's ratio"),
    "customer_id": Text("Customer id"),
    "customer_name": Text("Customer's name"),
    "meter_id": Text("Meter id"),
    "meter_use": Text("Meter's use"),
    "used_kwh": Text("Customer's energy (kWh)"),
    "register": Text("Meter reading"),
    "reverse_register": Text("Reverse meter reading"),
    "customer_load": Text("Customer's capacity (kVA)"),
    "phase": Text("Phase"),
    "longitude": Text("Longitude"),
    "latitude": Text("Latitude"),
    "source_longitude": Text("Transformer's longitude"),
    "source_latitude": Text("Transformer's latitude"),
    "curve": Text("Kind of curve"),
    "power": Text("Power curve"),
    "pv_power": Text("PV power curve"),
    "current_a": Text("Phase A current curve"),
    "current_b": Text("Phase B current curve"),
    "current_c": Text("Phase C current curve"),
}


def label_of(column: str) -> str:
    """What the user calls a Dataset column: the field's label, or their own header."""
    return str(FIELDS[column].label) if column in FIELDS else str(INGREDIENTS.get(column, column))
