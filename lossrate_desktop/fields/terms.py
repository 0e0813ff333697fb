"""The trade's words and figures, which differ between feeders and districts and between languages."""

from typing import NamedTuple

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text, current_language

_WAN = 10_000


class Terms(NamedTuple):
    """In lower case, to go inside sentences."""

    asset: Text
    assets: Text
    # What an asset feeds, and the record of which asset feeds each.
    member: Text
    members: Text
    mapping: Text


TERMS = {
    AssetKind.FEEDER: Terms(
        Text("feeder"), Text("feeders"), Text("transformer"), Text("transformers"), Text("transformer mapping")
    ),
    AssetKind.DISTRICT: Terms(
        Text("district"), Text("districts"), Text("customer"), Text("customers"), Text("customer mapping")
    ),
}


def large_unit() -> int:
    """What large energies and sums of money are counted in: Chinese offices use 万."""
    return _WAN if current_language() == "zh" else 1


def energy_text(kwh: float) -> str:
    if large_unit() > 1 and abs(kwh) >= _WAN:
        return f"{kwh / _WAN:,.2f}万kWh"
    return f"{kwh:,.0f} kWh"


def money_text(amount: float) -> str:
    """English names no currency, since the price is in the user's own."""
    if large_unit() > 1 and abs(amount) >= _WAN:
        return f"{amount / _WAN:,.2f}万元"
    return f"{amount:,.0f}元" if large_unit() > 1 else f"{amount:,.0f}"
