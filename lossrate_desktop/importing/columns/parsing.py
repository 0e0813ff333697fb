"""A table's cells as values, under the keys of their fields."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ColumnMatch, ImportChoices, Question
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.units import FRACTION, PERCENT
from lossrate_desktop.fields.vocabulary import FIELDS, INGREDIENTS, AssetKind, Quantity
from lossrate_desktop.importing.columns.kinds import asset_kind, stated_kinds
from lossrate_desktop.importing.columns.meters import metered_kwh, meters_of
from lossrate_desktop.importing.columns.periods import read_periods
from lossrate_desktop.importing.columns.roles import match_roles
from lossrate_desktop.importing.columns.scales import Matches, in_field_unit, rates_over_energies, settle_units
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.dates import first_months
from lossrate_desktop.importing.values.headers import ENERGIES
from lossrate_desktop.importing.values.numbers import scaled
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.importing.values.text import ROUNDED_ID, by_distinct
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text


@dataclass(frozen=True)
class Parsed:
    """The three frames have the same RangeIndex. `values` always has `period`, and `origin` a `kind` or NaN."""

    values: pd.DataFrame
    original: pd.DataFrame
    origin: pd.DataFrame
    matches: Matches
    # What the table as a whole suggests.
    kind: AssetKind | None
    notes: tuple[Note, ...] = ()
    # What the user must settle before this table can be used. It is of no account if the table is set aside.
    problems: tuple[UserError, ...] = ()
    percent_headers: frozenset[str] = frozenset()
    questions: tuple[Question, ...] = ()
    # The lines of other tables that were joined to these rows.
    joined_lines: tuple[np.ndarray, ...] = ()

    def __len__(self) -> int:
        return len(self.values)

    @property
    def measures(self) -> set[str]:
        return {*ENERGIES, "recorded_pct"} & set(self.values)

    @property
    def names_assets(self) -> bool:
        return "id" in self.values or "name" in self.values

    @property
    def title(self) -> str:
        return " ".join(self.origin.loc[0, ["file", "sheet"]]).strip()

    def take(self, positions: np.ndarray) -> "Parsed":
        frames = (self.values, self.original, self.origin)
        values, original, origin = (frame.take(positions).reset_index(drop=True) for frame in frames)
        return replace(self, values=values, original=original, origin=origin)

    def noting(self, notes: list[Note]) -> "Parsed":
        return replace(self, notes=(*self.notes, *notes))

    @property
    def gives_rate(self) -> bool:
        return "recorded_pct" in self.measures or len(self.measures) > 1


def match_columns(table: Table, choices: ImportChoices) -> Matches:
    table = table.with_roles(choices.roles)
    return settle_units(table, match_roles(table, choices.roles), choices.units)


def column_name(match: ColumnMatch) -> str:
    """What the column is called in the Dataset. A header that is a field's key must not be taken for that field."""
    if match.role in FIELDS:
        return match.role
    return f"{match.header} (2)" if match.header in FIELDS else match.header


def parse(table: Table, choices: ImportChoices, saved_on: date) -> Parsed:
    table = table.with_roles(choices.roles)
    matches = match_columns(table, choices)
    notes = [table.note(match.remark, match.header) for match in matches.values() if match.remark]
    open_units = [match for match in matches.values() if match.unit_options and not match.unit]
    problems = tuple(unsettled(table, match) for match in open_units)
    matches = {**matches, **{match.header: replace(match, unit=match.unit_options[0]) for match in open_units}}
    period = next((match for match in matches.values() if match.role == "period"), None)
    values = {"period": read_periods(table, period, saved_on, notes)}
    original = {}
    for header, match in matches.items():
        quantity = FIELDS[match.role].quantity if match.role in FIELDS else None
        original[header] = table.column(header).as_written(is_text=quantity is Quantity.TEXT or _is_month(table, match))
        if match.role == "recorded_pct" and header not in choices.units:
            values[match.role] = _rates(table, match, matches, notes)
        elif match is not period and match.role not in INGREDIENTS:
            values[column_name(match)] = _values(table, match, quantity, notes)
    for key, meter in meters_of(table).items():
        if key not in values:
            values[key] = metered_kwh(table, key, meter, notes)
    if "reactive_kvarh" not in values and (quadrants := table.find_all("reactive_part")):
        parts = [ColumnMatch(header, "reactive_kvarh") for header in quadrants]
        settled = settle_units(table, {part.header: part for part in parts}, {})
        values["reactive_kvarh"] = pd.Series(sum(np.abs(in_field_unit(table, part)) for part in settled.values()))
    frames = pd.DataFrame(values, copy=False), pd.DataFrame(original, copy=False)
    in_percent = frozenset(header for header in matches if table.column(header).is_written_in_percent)
    origin = table.origin.assign(kind=stated_kinds(table))
    return Parsed(*frames, origin, matches, asset_kind(table), tuple(notes), problems, in_percent)


def unsettled(table: Table, match: ColumnMatch) -> UserError:
    return UserError(
        Text(
            "{file}, column {column}: {doubt} Choose its unit from {units}, in the window or with --unit HEADER=UNIT.",
            file=table.file,
            column=match.header,
            doubt=match.remark,
            units=", ".join(match.unit_options),
        )
    )


def _is_month(table: Table, match: ColumnMatch) -> bool:
    """2024.10 would lose its zero as a number."""
    return match.role == "period" and is_match(table.column(match.header).sample, r"\d{4}\.\d\d").any()


def _values(table: Table, match: ColumnMatch, quantity: Quantity | None, notes: list[Note]) -> pd.Series:
    column = table.column(match.header)
    if match.role == "id":
        return _ids(table, match.header, notes)
    if quantity is Quantity.DATE or (quantity is None and column.is_date):
        days, unreadable = column.dates(match.unit)
        notes += notes_on_rows(table.origin, unreadable, Text("Read as blank: not a date."), match.header)
        return _timestamps(days)
    if quantity is Quantity.TEXT or (quantity is None and not column.is_numeric):
        return column.labels
    values = in_field_unit(table, match)
    unreadable = column.numbers.unreadable | (np.isnan(values) & ~np.isnan(column.numbers.values))
    notes += notes_on_rows(table.origin, unreadable, Text("Read as blank: not a number."), match.header)
    return pd.Series(values, copy=False)


def _timestamps(days: np.ndarray) -> pd.Series:
    """A year or a month alone is taken at its first day."""
    months = ((days // 10_000 - 1970) * 12 + first_months(days // 100 % 100).clip(1) - 1).astype("datetime64[M]")
    dates = months + ((days % 100).clip(1) - 1).astype("timedelta64[D]")
    return pd.Series(np.where(days >= 10_000, dates, np.datetime64("NaT", "D")).astype("datetime64[us]"))


def _rates(table: Table, match: ColumnMatch, matches: Matches, notes: list[Note]) -> pd.Series:
    """The rates, with those that the energies show to be in the other scale put right, as when files differ."""
    rates = _values(table, match, Quantity.PERCENT, notes)
    if match.unit not in (PERCENT, FRACTION):
        return rates
    other = replace(match, unit=FRACTION if match.unit == PERCENT else PERCENT)
    is_other = np.isclose(
        scaled(rates_over_energies(table, match, matches), 100 if other.unit == FRACTION else 1), 1, atol=0.05
    )
    if not is_other.any():
        return rates
    text = Text("The energies show that these rates are written in another scale ({unit}).", unit=other.unit)
    notes += notes_on_rows(table.origin, is_other, text, match.header)
    return rates.mask(is_other, in_field_unit(table, other))


def _ids(table: Table, header: str, notes: list[Note]) -> pd.Series:
    ids = table.column(header).ids
    if not is_match(table.column(header).sample, ROUNDED_ID).any():
        return ids
    rounded = is_match(ids, ROUNDED_ID)
    if ids[rounded].nunique() < rounded.sum() and ids[rounded].str.len().max() < len("1.2345678901E+17"):
        raise UserError(
            Text(
                "{file}, column {column}: ids such as {value} have lost their digits. "
                "Export the file again with that column as text, or ignore the column.",
                file=table.file,
                column=header,
                value=ids[rounded].iloc[0],
            )
        )
    text = Text("These ids were saved as numbers, so their last digits may be lost.")
    notes += notes_on_rows(table.origin, rounded, text, header)
    return ids.mask(rounded, by_distinct(ids[rounded], lambda texts: texts.map(lambda text: f"{Decimal(text):f}")))
