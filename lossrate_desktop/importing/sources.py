"""The slow half of importing: from files to their tables."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import pandas as pd

from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.opening import read_sheets
from lossrate_desktop.importing.joining.curves import is_curves, reduce_curves
from lossrate_desktop.importing.joining.customers import is_archive, roll_up_customers
from lossrate_desktop.importing.joining.rolled_up import asset_header
from lossrate_desktop.importing.tables.finding import find_tables
from lossrate_desktop.importing.tables.months import unpivot_periods
from lossrate_desktop.importing.tables.table import Table, stack_alike
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent

_OFFICE_NAME = re.compile(r"(县|区|市|旗|镇|乡|所|局|公司|county|division|circle|zone)$(?<!台区)", re.IGNORECASE)


@dataclass(frozen=True)
class Sources:
    paths: tuple[Path, ...]
    # One for each layout of headers.
    tables: tuple[Table, ...]
    notes: tuple[Note, ...]
    # When the newest file was saved, which dates months that have no year.
    saved_on: date

    @property
    def headers(self) -> list[str]:
        return list(dict.fromkeys(header for table in self.tables for header in table.headers))


def load(paths: Sequence[Path], progress: Progress = silent) -> Sources:
    if not paths:
        raise UserError(Text("Choose at least one file."))
    paths = list({path.resolve(): path for path in paths}.values())
    notes: list[Note] = []
    tables: list[Table] = []
    for done, path in enumerate(paths):
        progress(done / len(paths), Text("Reading {file}", file=path.name))
        found = [unpivot_periods(table) for sheet in read_sheets(path) for table in find_tables(sheet, notes)]
        if not found:
            raise UserError(
                Text(
                    "No table was found in {file}. It needs a row of headers with rows of figures under it.",
                    file=path.name,
                )
            )
        tables += _with_offices(found, notes)
        limits.check_shape(path.name, sum(map(len, tables)), 1)
    progress(0.95, Text("Looking at the columns"))
    numbered = [replace(table, origin=table.origin.assign(part=part)) for part, table in enumerate(tables)]
    tables = _rolled_up(stack_alike(numbered), notes)
    saved_on = date.fromtimestamp(max(path.stat().st_mtime for path in paths))
    return Sources(tuple(paths), tuple(tables), tuple(notes), saved_on)


def _with_offices(tables: list[Table], notes: list[Note]) -> list[Table]:
    """A workbook with a sheet for each county says the office only in the sheets' names."""
    named = [_OFFICE_NAME.search(table.origin.sheet.iloc[0]) and not table.find("office") for table in tables]
    if sum(map(bool, named)) < 2:
        return tables
    notes.append(Note(Text("The sheets' names were taken as the offices."), tables[0].file))
    return [
        replace(table, cells=table.cells.assign(**{label_of("office"): table.origin.sheet})) if is_office else table
        for table, is_office in zip(tables, named, strict=True)
    ]


def _rolled_up(tables: list[Table], notes: list[Note]) -> list[Table]:
    """The tables, with customer archives and curves reduced to ledgers. Alone, a table is taken as it is."""
    if len(tables) == 1:
        return tables
    plain: list[Table] = []
    archives: list[Table] = []
    curves: list[Table] = []
    for table in tables:
        (curves if is_curves(table) else archives if is_archive(table) else plain).append(table)
    for table in archives + curves:
        notes.append(table.note(Text("These rows were rolled up to figures for each asset.")))
        nameless = pd.isna(table.column(str(asset_header(table))).ids)
        notes += notes_on_rows(table.origin, nameless, Text("Set aside: the row names no asset."))
    ledgers = [roll_up_customers(archive, plain) for archive in archives] + ([reduce_curves(curves)] if curves else [])
    return plain + [ledger for ledger in ledgers if len(ledger)]
