"""Indicators that follow from other fields, for the rows that do not state them."""

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.support.language import Text

# Each is its first field as a percentage of its second. Supplied energy includes PV by now.
_SHARES = {
    "pv_share_pct": ("generation_kwh", "supplied_kwh"),
    "single_phase_share_pct": ("single_phase_kwh", "sold_kwh"),
    "peak_load_rate_pct": ("peak_load_kw", "capacity_kva"),
}


def add_indicators(values: pd.DataFrame, notes: list[Note]) -> pd.DataFrame:
    indicators = {
        key: 100 * values[part] / values[whole].where(values[whole] > 0)
        for key, (part, whole) in _SHARES.items()
        if part in values and whole in values
    }
    if "reactive_kvarh" in values and "supplied_kwh" in values:
        active = values.supplied_kwh.where(values.supplied_kwh > 0)
        indicators["power_factor"] = active / np.hypot(active, values.reactive_kvarh)
    notes += [
        Note(Text("{field} was worked out from other columns.", field=FIELDS[key].label))
        for key in indicators
        if key not in values
    ]
    return values.assign(**{key: values.get(key, column).fillna(column) for key, column in indicators.items()})
