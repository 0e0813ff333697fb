"""The signs that a spreadsheet can show, in the order in which they are believed."""

from typing import NamedTuple

from lossrate_desktop.support.language import Text


class Signature(NamedTuple):
    cause: str
    # {figure} is the row's evidence, to this many decimals.
    reason: Text
    decimals: int = 1


SIGNATURES = {
    "no_supply": Signature("missing", Text("No supplied energy was recorded. Check the head meter's readings.")),
    "no_sales": Signature("missing", Text("No sold energy was recorded. Check the customers' readings.")),
    "no_rate": Signature("missing", Text("No rate was recorded, and none can be worked out.")),
    "nothing_read": Signature("collection_gap", Text("Sold energy is zero, so no customer's meter was read.")),
    "low_collection": Signature("collection_gap", Text("Only {figure}% of the readings were collected.")),
    "ct_ratio": Signature(
        "ct_ratio",
        Text("Supply reads {figure} times what the sales imply. Check the head meter's CT ratio and phases."),
        2,
    ),
    "opposite_partner": Signature(
        "wrong_mapping",
        Text("{partner} is off by about the same {figure} kWh the other way. Check which customers each one feeds."),
        0,
    ),
    "swing": Signature(
        "reading_date", Text("Off by {figure} points, which the adjacent period cancels. Check the reading dates.")
    ),
    "overload": Signature("technical", Text("Overloaded: the mean load is {figure}% of capacity."), 0),
    "imbalance": Signature("technical", Text("The three phases are {figure}% out of balance."), 0),
    "low_power_factor": Signature("technical", Text("The power factor is only {figure}."), 2),
    "light_load": Signature(
        "technical", Text("Lightly loaded at {figure}% of capacity, so fixed losses weigh more."), 0
    ),
    "lasting_excess": Signature(
        "theft",
        Text("A steady excess in {figure} periods that nothing else explains. Inspect the customers' meters."),
        0,
    ),
    "spike": Signature(
        "collection_gap", Text("A jump of {figure} points in this period alone. Check for readings that were missed.")
    ),
    "lasting_deficit": Signature(
        "unregistered_generation",
        Text("Steadily negative, {figure} points below the estimate. Look for unregistered PV or another source."),
    ),
    "unexplained": Signature("unclear", Text("Off by {figure} points. One period cannot tell why; watch the next.")),
}
