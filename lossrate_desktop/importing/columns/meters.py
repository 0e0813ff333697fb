"""Energy from a meter's opening and closing readings."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import READINGS, meaning, says
from lossrate_desktop.support.language import Text

# Registers have at most four decimals, so anything finer is the noise of subtracting them.
_DECIMALS = 6


class Meter(NamedTuple):
    opening: str
    closing: str
    # The overall multiplier, or the ratios of the current and voltage transformers.
    multipliers: list[str]

    @property
    def headers(self) -> list[str]:
        return [self.opening, self.closing, *self.multipliers]


def meters_of(table: Table) -> dict[str, Meter]:
    """By the energy that each counts. Readings that do not say are the head meter's."""
    openings, closings = (
        {meaning(header).meter or "supplied_kwh": header for header in reversed(table.find_all(key))}
        for key in READINGS
    )
    multipliers = table.find_all("multiplier")

    def multipliers_of(closing: str) -> list[str]:
        """Where each meter has its own, it follows the readings."""
        if voltage_ratio := table.find("voltage_ratio"):
            return (
                multipliers[:1]
                if any(says(header, "overall") for header in multipliers)
                else [*multipliers[:1], voltage_ratio]
            )
        later = [header for header in table.headers[table.headers.index(closing) :] if header in multipliers]
        return (later + multipliers)[:1]

    return {
        key: Meter(opening, closings[key], multipliers_of(closings[key]))
        for key, opening in openings.items()
        if key in closings
    }


def metered_kwh(table: Table, key: str, meter: Meter, notes: list[Note]) -> pd.Series:
    opening, closing = (table.column(header).numbers.values for header in (meter.opening, meter.closing))
    advance = np.round(closing - opening, _DECIMALS)
    multiplier = np.prod([_ratios(table, header) for header in meter.multipliers], axis=0)
    sum_done = f"({meter.closing} − {meter.opening}) × {' × '.join(meter.multipliers) or 1}"
    notes.append(table.note(Text("{field} was worked out as {sum}.", field=FIELDS[key].label, sum=sum_done)))
    text = Text("Read as blank: the meter's reading went down, as when it is replaced.")
    notes += notes_on_rows(table.origin, advance < 0, text, meter.closing)
    return pd.Series(np.where(advance < 0, np.nan, np.round(advance * multiplier, _DECIMALS)))


def _ratios(table: Table, header: str) -> np.ndarray:
    """A transformer's ratio is written as 120, or as 600/5."""
    column = table.column(header)
    ratings = column.cells.str.extract(r"^(\d+)A?/([1-9]\d*)A?$").astype(float)
    return (ratings[0] / ratings[1]).fillna(pd.Series(column.numbers.values)).to_numpy()
