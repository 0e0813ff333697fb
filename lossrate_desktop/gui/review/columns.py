"""Lines of cases, orders and targets as tables for the screen, which has less room than a sheet."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import STATE_LABELS, cause_labels
from lossrate_desktop.fields.orders import EFFECT_LABELS, FINDING_LABELS, ORDER_HEADINGS, ORDER_STATE_LABELS
from lossrate_desktop.fields.terms import TERMS, large_unit
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.reporting.columns import is_blank, result_column
from lossrate_desktop.reporting.table import Column, Mark, Style, Table
from lossrate_desktop.support.language import Text, tr

_HEADINGS = ORDER_HEADINGS | {
    "number": Text("Case number"),
    "state": Text("State"),
    "order_state": Text("Work order"),
    "probability": Text("Probability (%)"),
    "first_period": Text("First period"),
    "last_period": Text("Last period"),
    "size_pct": Text("Off by (points)"),
    "recoverable_kwh": Text("Recoverable energy (kWh)"),
    "open_cases": Text("Open cases"),
    "effect": Text("Effect"),
    "saved_kwh": Text("Loss avoided (kWh)"),
    "orders": Text("Work orders"),
    "open": ORDER_STATE_LABELS["open"],
    "overdue": ORDER_STATE_LABELS["overdue"],
    "closed": ORDER_STATE_LABELS["closed"],
    "confirmed": Text("Faults confirmed"),
    "hit_pct": Text("Hit rate (%)"),
    "target_pct": Text("Target (%)"),
    "expected_kwh": Text("Expected supply (kWh)"),
    "outcome": Text("Outcome"),
    "met_pct": Text("Met (%)"),
}
OUTCOME_LABELS = {
    "met": Text("Met"),
    "above": Text("Above its limit"),
    "below": Text("Below its limit"),
    "missing": Text("Missing"),
}


def names_of(lines: pd.DataFrame) -> pd.Series:
    """An asset goes by its name, and by its id only where it has none."""
    return lines["name"].where(lines["name"] != "", lines["id"])


def screen_columns(lines: pd.DataFrame, keys: Iterable[str], kind: AssetKind) -> list[Column]:
    """Those of the keys that the lines have anything under. The key "asset" is the name or else the id."""
    words = {
        "state": STATE_LABELS | ORDER_STATE_LABELS,
        "order_state": ORDER_STATE_LABELS,
        "cause": cause_labels(kind),
        "finding": FINDING_LABELS,
        "effect": EFFECT_LABELS,
        "outcome": OUTCOME_LABELS,
    }
    columns = []
    for key in keys:
        if key == "asset":
            columns.append(Column(str(TERMS[kind].asset).capitalize(), names_of(lines)))
        elif key in lines and (lines.empty or not is_blank(lines[key])):
            values = lines[key]
            if key in words:
                values = values.map({each: str(text) for each, text in words[key].items()}).astype("category")
            plain = result_column("" if key in words else key, values)
            heading, style = str(_HEADINGS.get(key) or result_column(key, lines[key]).heading), plain.style
            values = plain.values
            if key == "probability":
                values, style = 100 * lines[key], Style.DIGITS
            elif key == "size_pct":
                style = Style.CHANGE
            elif key.endswith("_kwh") and large_unit() > 1 and lines[key].abs().max() >= 10 * large_unit():
                heading, values, style = heading.replace("kWh", "万kWh"), lines[key] / large_unit(), Style.RATE
            columns.append(Column(heading, values, style))
    return columns


def under_total(total: pd.DataFrame, offices: pd.DataFrame, keys: Iterable[str], kind: AssetKind) -> Table:
    """The line for all offices, and then each one's, where there are any."""
    named = offices.assign(office=offices.office.replace("", tr("No office given")))[
        : None if offices.office.any() else 0
    ]
    lines = pd.concat([total.assign(office=tr("All offices")), named], ignore_index=True)
    return Table(screen_columns(lines, keys, kind), np.where(lines.index == 0, Mark.BOLD, Mark.NONE))
