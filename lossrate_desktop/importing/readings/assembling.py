"""From tables of readings to the Readings of a Dataset."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices, Question
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.readings import ACCOUNT_KEY, Flow, Readings, line_sums, merge_readings
from lossrate_desktop.importing.readings.balance import check_against, energy_grid, loss_table
from lossrate_desktop.importing.readings.heads import HEAD_LABEL, with_head_meters
from lossrate_desktop.importing.readings.meters import Meters, read_meters
from lossrate_desktop.importing.readings.registers import energies_between
from lossrate_desktop.importing.readings.roles import ENERGIES, REGISTERS
from lossrate_desktop.importing.readings.table import ReadingTable
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.patterns import has_match, is_match
from lossrate_desktop.importing.values.text import by_distinct, spelling_free
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

_EXPORT_METER = r"(光伏)?上网(关口|电?表|计量点)?|export( meter)?"
_GENERATION_METER = r"(光伏)?发电(关口|电?表|计量点)?|generation( meter)?"


class Imported(NamedTuple):
    readings: Readings | None
    # The assets' balance by their meters, where no table gave one and there are head meters.
    losses: Table | None


def read_readings(
    tables: Sequence[ReadingTable],
    choices: ImportChoices,
    saved_on: date,
    rows: pd.DataFrame | None,
    archives: Sequence[Table],
    notes: list[Note],
    questions: list[Question],
) -> Imported:
    """`rows` is the Dataset's table, if the files give one. `archives` may say whose each customer is."""
    parts, labels = [], []
    for table in tables:
        found = read_meters(table, choices, saved_on, notes)
        found = [_placed(meters, table.sample, rows, archives, notes) for meters in found]
        if found and found[0].values.size:
            parts.append(_readings(found, rows))
            labels.append(found[0].labels)
    if not parts:
        return Imported(None, None)
    meters = pd.concat(labels)
    readings = with_head_meters(merge_readings(parts), _labelled_heads(meters), rows, choices, notes, questions)
    text = Text(
        "{readings} readings of {customers} customers were read, from {first} to {last}.",
        readings=f"{len(readings):,}",
        customers=f"{readings.accounts.customer.nunique():,}",
        first=readings.periods[0],
        last=readings.periods[-1],
    )
    notes.append(tables[0].sample.note(text))
    if rows is None:
        return Imported(readings, loss_table(readings, meters, tables[0], notes))
    check_against(rows, readings, tables[0].sample.file, notes)
    return Imported(readings, None)


def _placed(
    meters: Meters, sample: Table, rows: pd.DataFrame | None, archives: Sequence[Table], notes: list[Note]
) -> Meters:
    """The meters that belong to an asset's balance, each with that asset's id and its own multiplier."""
    labels = meters.labels.copy()
    for archive in archives:
        if header := archive.find("customer_id"):
            customers = archive.column(header).ids
            if asset := archive.find("id", "name"):
                labels["id"] = labels.id.fillna(_looked_up(labels.customer_id, customers, archive.column(asset).ids))
            if multiplier := archive.find("multiplier"):
                given = pd.Series(archive.column(multiplier).numbers.values)
                labels["multiplier"] = labels.multiplier.fillna(_looked_up(labels.customer_id, customers, given))
    labels["id"] = labels.id.fillna(labels["name"])
    if rows is not None:
        assets = rows.drop_duplicates([key for key in ("id", "name") if key in rows])
        # A copy that went through a spreadsheet has lost its zeros.
        found = _looked_up(by_distinct(labels.id, spelling_free), spelling_free(assets.id), assets.id)
        if "name" in assets:
            found = found.fillna(_looked_up(labels["name"].fillna(labels.id), assets["name"], assets.id))
        labels["id"] = labels.id.where(labels.id.isin(assets.id) | found.isna(), found)
        if rows.id.nunique() == 1 and not labels.id.count():
            labels["id"] = rows.id.iloc[0]
    if len(labels) and not labels.id.count():
        text = Text(
            "{file} does not say which feeder or district each customer is in. Add that column, or a customer archive.",
            file=sample.file,
        )
        raise UserError(text)
    if labels.id.hasnans:
        notes.append(sample.note(Text("Set aside: {count} meters name no asset.", count=labels.id.isna().sum())))
    if (generates := is_match(labels.meter_use, _GENERATION_METER)).any():
        notes.append(sample.note(Text("Set aside: meters of generation, which are no part of the balance.")))
    kept = (labels.id.notna() & ~generates).to_numpy()
    return replace(meters, labels=labels[kept], values=meters.values if kept.all() else meters.values[kept])


def _looked_up(wanted: pd.Series, keys: pd.Series, values: pd.Series) -> pd.Series:
    """NaN where a key has no value, or several."""
    pairs = pd.DataFrame({"key": keys, "value": values}).dropna().drop_duplicates()
    known = pairs.drop_duplicates("key", keep=False).set_index("key").value
    return known.reindex(wanted).set_axis(wanted.index)


def _readings(measures: list[Meters], rows: pd.DataFrame | None) -> Readings:
    """An account holds the sum of its customer's meters."""
    periods = sorted({period for meters in measures for period in meters.periods})
    accounts, grids = [], []
    for meters in measures:
        labels = meters.labels
        exports = is_match(labels.meter_use, _EXPORT_METER) | (meters.measure in (ENERGIES[1], REGISTERS[1]))
        flow = np.where(exports, str(Flow.EXPORT), str(Flow.USE))
        account = {"id": labels.id, "customer": labels.customer_id, "flow": flow, "name": labels.customer_name}
        accounts.append(pd.DataFrame(account))
        grid = np.full((len(labels), len(periods)), np.nan, np.float32)
        grid[:, np.searchsorted(periods, meters.periods)] = _energy_kwh(meters)
        grids.append(grid)
    by_account = pd.concat(accounts, ignore_index=True).groupby(ACCOUNT_KEY)
    energy_kwh = line_sums(np.concatenate(grids), by_account.ngroup().to_numpy(), by_account.ngroups)
    readings = Readings(by_account["name"].last().fillna("").reset_index(), tuple(periods), energy_kwh)
    if measures[0].measure != "register":
        return readings
    if len(periods) < 2:
        raise UserError(Text("Meter readings of one day give no energy. Give those of the day before as well."))
    return _dated_as_sales(readings, rows)


def _energy_kwh(meters: Meters) -> np.ndarray:
    if meters.measure in ENERGIES:
        return np.abs(meters.values) if meters.measure == ENERGIES[1] else meters.values
    steps = energies_between(meters.values) if meters.measure in REGISTERS else meters.values
    return steps * meters.labels.multiplier.where(lambda given: given > 0, 1).to_numpy(np.float32)[:, None]


def _dated_as_sales(readings: Readings, rows: pd.DataFrame | None) -> Readings:
    """Some systems date a register's reading by the day that it ends, and others by the day that it begins."""
    ways = [
        replace(readings, periods=periods, energy_kwh=readings.energy_kwh[:, 1:])
        for periods in (readings.periods[1:], readings.periods[:-1])
    ]
    if rows is None:
        return ways[0]

    def misfit(way: Readings) -> float:
        gaps = np.abs(way.totals(Flow.USE) - energy_grid(rows, "sold_kwh", way))
        return float(np.median(gaps[~np.isnan(gaps)])) if not np.isnan(gaps).all() else np.inf

    return min(ways, key=misfit)


def _labelled_heads(meters: pd.DataFrame) -> pd.MultiIndex:
    """The asset and customer of each meter that the file itself calls a head meter."""
    is_head = meters.customer_id == meters.id
    for column in ("meter_use", "customer_name", "customer_id"):
        is_head |= has_match(meters[column], HEAD_LABEL)
    return pd.MultiIndex.from_frame(meters.loc[is_head.to_numpy(), ["id", "customer_id"]])
