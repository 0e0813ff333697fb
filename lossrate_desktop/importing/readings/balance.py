"""The assets' energy balance by their meters, and how it agrees with the loss table."""

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.readings import Flow, Readings, adds_up, line_sums
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.importing.readings.roles import layout_of
from lossrate_desktop.importing.readings.table import ReadingTable
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.numbers import float_text
from lossrate_desktop.support.language import Text

_ASSETS_NAMED = 5


def energy_grid(rows: pd.DataFrame, column: str, readings: Readings) -> np.ndarray:
    """A column of the loss table, for the readings' assets by their periods."""
    grid = np.full((len(readings.ids), len(readings.periods)), np.nan)
    if column in rows:
        lines, columns = readings.ids.get_indexer(rows.id), pd.Index(readings.periods).get_indexer(rows.period)
        known = (lines >= 0) & (columns >= 0)
        grid[lines[known], columns[known]] = rows[column].to_numpy()[known]
    return grid


def check_against(rows: pd.DataFrame, readings: Readings, file: str, notes: list[Note]) -> None:
    def named(ids: pd.Index) -> str:
        return ", ".join(ids[:_ASSETS_NAMED]) + ("…" if len(ids) > _ASSETS_NAMED else "")

    if len(unknown := readings.ids[~readings.ids.isin(rows.id)]):
        text = Text("The loss table has no rows for these assets of the readings: {assets}.", assets=named(unknown))
        notes.append(Note(text, file, is_warning=len(unknown) == len(readings.ids)))
    readings = readings.by_periods(rows.period.unique())
    if not readings.periods:
        text = Text("The readings cover none of the loss table's periods, so they name no customer there.")
        notes.append(Note(text, file, is_warning=True))
        return
    sold_kwh, used_kwh = energy_grid(rows, "sold_kwh", readings), readings.totals(Flow.USE)
    if len(apart := readings.ids[~np.isnan(sold_kwh + used_kwh).all(axis=1) & ~adds_up(used_kwh, sold_kwh)]):
        text = Text(
            "The customers' readings do not add up to the sales of {count} assets: {assets}. "
            "Some customers or multipliers may be missing.",
            count=len(apart),
            assets=named(apart),
        )
        notes.append(Note(text, file))


def loss_table(readings: Readings, meters: pd.DataFrame, source: ReadingTable, notes: list[Note]) -> Table | None:
    """A row for each period of each asset that has a head meter. `meters` gives the assets' names and offices."""
    head_kwh, used_kwh = readings.totals(Flow.HEAD), readings.totals(Flow.USE)
    has_head = ~np.isnan(head_kwh).all(axis=1)
    if not has_head.any():
        return None
    is_read = ~np.isnan(readings.energy_kwh)
    # A customer is on the books from their first reading on, but no longer once another asset has them.
    is_customer = (readings.accounts.flow == Flow.USE).to_numpy()[:, None]
    on_books = is_customer & np.logical_or.accumulate(is_read, axis=1) & ~readings.read_elsewhere()
    assets = readings.ids.get_indexer(readings.accounts.id)
    customers, collected = (
        line_sums(cells.astype(np.float32), assets, len(readings.ids)) for cells in (on_books, on_books & is_read)
    )
    figures = {
        "supplied_kwh": head_kwh + np.nan_to_num(readings.totals(Flow.EXPORT)),
        "sold_kwh": used_kwh + np.nan_to_num(readings.totals(Flow.HEAD_REVERSE)),
        "customers": customers,
        "collection_pct": 100 * collected / np.where(customers > 0, customers, np.nan),
    }
    lines, columns = np.nonzero(has_head[:, None] & ~(np.isnan(head_kwh) & np.isnan(used_kwh)))
    headers = layout_of(source.sample, {}).headers
    labels = meters.groupby("id")[["name", "office"]].last().reindex(readings.ids[lines]).reset_index(names="id")
    cells = {headers.get(role, label_of(role)): labels[role] for role in labels if labels[role].count()}
    cells[label_of("period")] = pd.Series(pd.array(readings.periods, dtype="str").take(columns))
    cells |= {label_of(key): float_text(grid[lines, columns].astype(float).round(2)) for key, grid in figures.items()}
    notes.append(source.sample.note(Text("The supplied and sold energy were worked out from the meters' readings.")))
    if not has_head.all():
        text = Text("{count} assets have no head meter among the readings, and are left out.", count=(~has_head).sum())
        notes.append(Note(text, source.sample.file, is_warning=True))
    origin = source.sample.origin.iloc[np.zeros(len(lines), int)].reset_index(drop=True)
    return Table(pd.DataFrame(cells), origin.assign(period=0, part=0))
