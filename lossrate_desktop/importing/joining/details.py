"""Tables with many rows for each asset, customer archives and curves, reduced to figures for each asset."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from lossrate_desktop.fields.choices import ColumnMatch
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing.accounting import set_aside
from lossrate_desktop.importing.joining.curves import is_curves, match_curves, reduce_curves
from lossrate_desktop.importing.joining.customers import is_archive, match_archive, roll_up_customers
from lossrate_desktop.importing.joining.rolled_up import asset_header
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.support.language import Text


@dataclass(frozen=True)
class RolledUp:
    # The other tables as they were, then the figures.
    tables: Sequence[Table]
    # The tables that were reduced, and how their columns were understood.
    details: Sequence[Table] = ()
    matches: Sequence[ColumnMatch] = ()
    notes: Sequence[Note] = ()


def roll_up(tables: Sequence[Table]) -> RolledUp:
    """Alone, a table is taken as it is."""
    if len(tables) < 2:
        return RolledUp(tables)
    plain: list[Table] = []
    archives: list[Table] = []
    curves: list[Table] = []
    for table in tables:
        (curves if is_curves(table) else archives if is_archive(table) else plain).append(table)
    notes, matches = [], []
    for group, match_columns in ((archives, match_archive), (curves, match_curves)):
        for table in group:
            notes.append(table.note(Text("These rows were rolled up to figures for each asset.")))
            nameless = pd.isna(table.column(str(asset_header(table))).ids)
            notes += set_aside(table.origin, nameless, Text("Set aside: the row names no asset."))
            matches += [replace(match, table=table.title) for match in match_columns(table)]
    figures = [roll_up_customers(archive, plain) for archive in archives]
    figures += [reduce_curves(curves, notes)] if curves else []
    return RolledUp(plain + [table for table in figures if len(table)], archives + curves, matches, notes)
