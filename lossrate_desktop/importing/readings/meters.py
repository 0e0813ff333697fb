"""From the rows of one table to a line of figures for each meter."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ColumnMatch, ImportChoices
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.importing.columns.parsing import unsettled
from lossrate_desktop.importing.columns.periods import read_periods
from lossrate_desktop.importing.columns.scales import in_field_unit
from lossrate_desktop.importing.readings.registers import advance
from lossrate_desktop.importing.readings.roles import ENERGIES, REGISTERS, Layout, layout_of, match_readings
from lossrate_desktop.importing.readings.table import ReadingTable, check_count
from lossrate_desktop.importing.tables.body import is_total
from lossrate_desktop.importing.tables.months import completed
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.importing.values.text import ROUNDED_ID
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

_IDS = ("id", "customer_id", "meter_id")
_LABELS = ("name", "customer_name", "meter_use", "office")
_MOST_ROWS_NOTED = 10_000


@dataclass(frozen=True, eq=False)
class Meters:
    """One measure of some meters."""

    # A line for each: the text columns of _IDS and _LABELS, NaN where not given, and `multiplier`.
    labels: pd.DataFrame
    # `used_kwh`, `reverse_kwh`, `register`, `reverse_register`, or `advance`: energy before its multiplier.
    measure: str
    periods: list[str]
    values: np.ndarray


def read_meters(table: ReadingTable, choices: ImportChoices, saved_on: date, notes: list[Note]) -> list[Meters]:
    layout, matches = layout_of(table.sample, choices.roles), match_readings(table, choices)
    if not layout.customer or not layout.gives_use:
        notes.append(table.sample.note(Text("Set aside: no column is given as the customer, or as their energy.")))
        return []
    for match in matches.values():
        if match.unit_options and not match.unit:
            raise unsettled(table.sample, match)
    lines, labels = _labels(table, layout, notes)
    found: list[Meters] = []
    for measure in _measures(layout):
        if measure in layout.dated:
            periods, columns = _periods_across(table, layout, matches, measure, saved_on, notes)
            match = matches[layout.headers[measure]]
            values = np.concatenate([_numbers(table, header, match, notes) for header in layout.dated[measure]])
        else:
            periods, columns = _periods_down(table, layout, matches, saved_on, notes if not found else [])
            values = _values_down(table, layout, matches, measure, notes)
        found.append(_gridded(table, Meters(labels, measure, periods, values), lines, columns, notes))
    return found


def _measures(layout: Layout) -> list[str]:
    """Energy where it is given, and registers only where it is not."""
    given = set(layout.headers)
    if {"opening_reading", "closing_reading"} <= given:
        given.add("advance")
    ways = (("used_kwh", "advance", "register", "closing_reading"), ("reverse_kwh", "reverse_register"))
    return [next(iter(found)) for way in ways if (found := [measure for measure in way if measure in given])]


def _labels(table: ReadingTable, layout: Layout, notes: list[Note]) -> tuple[np.ndarray, pd.DataFrame]:
    """Each row's line, or -1 where it is no meter's; and the lines' labels."""
    headers = {role: layout.headers[role] for role in (*_IDS, *_LABELS, "multiplier") if role in layout.headers}
    codes, distinct = table.distinct(list(dict.fromkeys(headers.values())))
    labels = pd.DataFrame(index=distinct.cells.index, columns=[*_IDS, *_LABELS], dtype="str").assign(multiplier=np.nan)
    for role, header in headers.items():
        column = distinct.column(header)
        labels[role] = column.numbers.values if role == "multiplier" else column.ids if role in _IDS else column.labels
    if is_match(labels.customer_id, ROUNDED_ID).any():
        text = Text(
            "In {file}, a spreadsheet has cut the customers' ids to their first digits. Export them as text.",
            file=table.sample.file,
        )
        raise UserError(text)
    labels["customer_id"] = labels.customer_id.fillna(labels.meter_id).fillna(labels.customer_name)
    is_meter = labels.customer_id.notna() & ~is_total(labels.customer_id) & (labels.customer_id != layout.customer)
    lines = np.where(is_meter, is_meter.cumsum() - 1, -1).astype(np.int32)[codes]
    notes += _on_rows(table, lines < 0, Text("Set aside: the row names no customer."))
    return lines, labels[is_meter].reset_index(drop=True)


def _periods_down(
    table: ReadingTable, layout: Layout, matches: Mapping[str, ColumnMatch], saved_on: date, notes: list[Note]
) -> tuple[list[str], np.ndarray]:
    """The periods, and each row's place among them or -1."""
    header = layout.first("period")
    headers = list(filter(None, (header, table.sample.find("year"), table.sample.find("day"))))
    codes, distinct = table.distinct(headers, by_period=True)
    periods, places = _sorted(read_periods(distinct, matches[header] if header else None, saved_on, notes))
    return periods, places[codes]


def _periods_across(
    table: ReadingTable,
    layout: Layout,
    matches: Mapping[str, ColumnMatch],
    measure: str,
    saved_on: date,
    notes: list[Note],
) -> tuple[list[str], np.ndarray]:
    """As `_periods_down`, for each column's rows in turn. A row's month completes the days in the headers."""
    header = layout.first("period")
    codes, distinct = table.distinct([header] if header else [], by_period=True)
    context = distinct.origin.period.to_numpy()
    if header:
        context = completed(distinct.column(header).dates(matches[header].unit)[0], context)
    whens = np.array([when.number for when in layout.dated[measure].values()])
    origin = distinct.origin.iloc[np.tile(np.arange(len(context)), len(whens))]
    origin = origin.assign(period=completed(whens[:, None], context).ravel()).reset_index(drop=True)
    dated = replace(distinct, cells=pd.DataFrame(index=origin.index), origin=origin)
    periods, places = _sorted(read_periods(dated, None, saved_on, notes))
    return periods, places.reshape(len(whens), -1)[:, codes].ravel()


def _sorted(periods: pd.Series) -> tuple[list[str], np.ndarray]:
    places, distinct = pd.factorize(periods.mask(periods == ""), sort=True)
    return distinct.tolist(), places.astype(np.int32)


def _values_down(
    table: ReadingTable, layout: Layout, matches: Mapping[str, ColumnMatch], measure: str, notes: list[Note]
) -> np.ndarray:
    def numbers(role: str) -> np.ndarray:
        return _numbers(table, layout.headers[role], matches[layout.headers[role]], notes)

    return advance(numbers("opening_reading"), numbers("closing_reading")) if measure == "advance" else numbers(measure)


def _numbers(table: ReadingTable, header: str, match: ColumnMatch, notes: list[Note]) -> np.ndarray:
    codes, texts = table.texts(header)
    if (unreadable := texts.column(header).numbers.unreadable).any():
        notes += _on_rows(table, unreadable[codes], Text("Read as blank: not a number."), header)
    if match.role in ENERGIES:
        return in_field_unit(texts, replace(match, header=header, role="sold_kwh")).astype(np.float32)[codes]
    return texts.column(header).numbers.values[codes]


def _gridded(table: ReadingTable, flat: Meters, lines: np.ndarray, columns: np.ndarray, notes: list[Note]) -> Meters:
    """`flat` has a value for each row, or for each row of each column in turn."""
    rows, width = len(lines), len(flat.periods)
    check_count(table.sample.file, len(flat.labels) * width)
    lines = np.tile(lines, len(columns) // rows)
    is_read = ~np.isnan(flat.values) & (lines >= 0)
    undated = (is_read & (columns < 0)).reshape(-1, rows).any(axis=0)
    notes += _on_rows(table, undated, Text("Set aside: the reading has no date."))
    read = np.flatnonzero(is_read & (columns >= 0)).astype(np.int32)
    labels, cells, values = flat.labels, lines[read] * width + columns[read], flat.values[read]
    grid = np.full(len(labels) * width, np.nan, values.dtype)
    grid[cells] = values
    if (differs := grid[cells] != values).any():
        labels, cells = _with_further_meters(table, labels, read % rows, cells, differs, width)
        grid = np.full(len(labels) * width, np.nan, values.dtype)
        grid[cells] = values
        replaced = np.bincount(read[grid[cells] != values] % rows, minlength=rows) > 0
        notes += _on_rows(table, replaced, Text("Set aside: a later row gives this reading again."))
    grid = grid.reshape(len(labels), width)
    kept = ~np.isnan(grid).all(axis=1) | (flat.measure not in (ENERGIES[1], REGISTERS[1]))
    measure = "register" if flat.measure == "closing_reading" else flat.measure
    return Meters(labels[kept].reset_index(drop=True), measure, flat.periods, grid if kept.all() else grid[kept])


def _with_further_meters(
    table: ReadingTable, labels: pd.DataFrame, rows: np.ndarray, cells: np.ndarray, differs: np.ndarray, width: int
) -> tuple[pd.DataFrame, np.ndarray]:
    """A customer who has two rows for most periods of one sheet has two meters, not corrections."""
    chosen = np.flatnonzero((np.bincount(cells[differs] // width, minlength=len(labels)) > 0)[cells // width])
    repeats = table.origin[["file", "sheet"]].take(rows[chosen]).assign(cell=cells[chosen])
    turn = repeats.groupby(["file", "sheet", "cell"]).cumcount().to_numpy()
    line = cells[chosen] // width
    firsts, seconds = (np.bincount(line, turn == number, len(labels)) for number in (0, 1))
    further = (turn > 0) & (2 * seconds > firsts)[line]
    codes, meters = pd.MultiIndex.from_arrays([line[further], turn[further]]).factorize()
    added = labels.take(meters.get_level_values(0))
    added = added.assign(meter_id=added.meter_id.fillna("") + "/" + meters.get_level_values(1).astype("str"))
    cells = cells.copy()
    cells[chosen[further]] = (len(labels) + codes) * width + cells[chosen[further]] % width
    return pd.concat([labels, added], ignore_index=True), cells


def _on_rows(table: ReadingTable, chosen: np.ndarray, text: Text, column: str = "") -> list[Note]:
    origin = table.origin.take(np.flatnonzero(chosen)[:_MOST_ROWS_NOTED])
    return notes_on_rows(origin, np.ones(len(origin), bool), text, column)
