"""Figures worked out from an archive or from curves, as a ledger like any other."""

import numpy as np
import pandas as pd

from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import unique_headers
from lossrate_desktop.importing.values.numbers import float_text


def asset_header(table: Table) -> str | None:
    return table.find("id", "name", "parent")


def rolled_up(source: Table, figures: pd.DataFrame, keys: list[pd.Series]) -> Table:
    """`figures` is indexed by `keys`, which are the source rows' asset and, if given, their day as a number."""
    first_rows = pd.Series(np.arange(len(source))).groupby(keys, sort=False).first()
    columns = [pd.Series(first_rows.index.get_level_values(0), dtype="str")]
    for _, values in figures.reindex(first_rows.index).items():
        if pd.api.types.is_string_dtype(values):
            columns.append(values.reset_index(drop=True))
        else:
            columns.append(float_text(values.replace([np.inf, -np.inf], np.nan).to_numpy(dtype=float).round(9)))
    headers = unique_headers([str(asset_header(source)), *map(label_of, figures)])
    origin = source.origin.iloc[first_rows].reset_index(drop=True)
    origin["period"] = first_rows.index.get_level_values(1) if keys[1:] else 0
    return Table(pd.DataFrame(dict(zip(headers, columns, strict=True))), origin)
