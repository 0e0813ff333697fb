"""Energy from a meter's opening and closing readings."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import READINGS, meaning
from lossrate_desktop.support.language import Text

# Registers have at most four decimals, so anything finer is the noise of subtracting them.
_DECIMALS = 6


class Meter(NamedTuple):
    """Three headers."""

    opening: str
    closing: str
    multiplier: str | None


def meters_of(table: Table) -> dict[str, Meter]:
    """By the energy that each counts. Readings that do not say are the head meter's."""
    openings, closings = (
        {meaning(header).meter or "supplied_kwh": header for header in reversed(table.find_all(key))}
        for key in READINGS
    )
    multipliers = table.find_all("multiplier")

    def multiplier_after(closing: str) -> str | None:
        """Where each meter has its own, it follows the readings."""
        later = [header for header in table.headers[table.headers.index(closing) :] if header in multipliers]
        return next(iter(later + multipliers), None)

    return {
        key: Meter(opening, closings[key], multiplier_after(closings[key]))
        for key, opening in openings.items()
        if key in closings
    }


def metered_kwh(table: Table, key: str, meter: Meter, notes: list[Note]) -> pd.Series:
    opening, closing, multiplier = (table.column(header).numbers.values if header else 1 for header in meter)
    advance = np.round(closing - opening, _DECIMALS)
    sum_done = f"({meter.closing} − {meter.opening}) × {meter.multiplier or 1}"
    notes.append(table.note(Text("{field} was worked out as {sum}.", field=FIELDS[key].label, sum=sum_done)))
    text = Text("Read as blank: the meter's reading went down, as when it is replaced.")
    notes += notes_on_rows(table.origin, advance < 0, text, meter.closing)
    return pd.Series(np.where(advance < 0, np.nan, np.round(advance * multiplier, _DECIMALS)))
