"""A table of readings, in which each distinct text is held, and read, only once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

MAX_READINGS = 60_000_000
_SAMPLE_ROWS = 5_000


@dataclass(frozen=True, eq=False)
class ReadingTable:
    # The first rows as plain text, by which the columns are understood and shown.
    sample: Table
    # All the rows, as in a Table, but with every column categorical except the origin's `row`.
    cells: pd.DataFrame
    origin: pd.DataFrame

    @property
    def headers(self) -> list[str]:
        return self.sample.headers

    def distinct(self, headers: Sequence[str], by_period: bool = False) -> tuple[np.ndarray, Table]:
        """Each row's place among the distinct combinations of these columns, and a Table of their first rows."""
        codes, count = np.zeros(len(self.cells), np.int64), 1
        for column in [self.cells[header] for header in headers] + [self.origin.period] * by_period:
            if count * (len(column.cat.categories) + 1) > np.iinfo(np.int64).max:
                codes, found = pd.factorize(codes)
                count = len(found)
            codes *= len(column.cat.categories) + 1
            codes += column.cat.codes.to_numpy()
            count *= len(column.cat.categories) + 1
        codes, found = pd.factorize(codes, size_hint=_SAMPLE_ROWS)
        # Codes are numbered in order of appearance, so a row is a first one where it beats all before it.
        firsts = np.searchsorted(np.maximum.accumulate(codes), np.arange(len(found)))
        cells = self.cells[list(headers)].take(firsts).reset_index(drop=True).astype("str")
        origin = self.origin.take(firsts).reset_index(drop=True).astype({"period": int})
        return codes.astype(np.int32), replace(self.sample, cells=cells, origin=origin)

    def texts(self, header: str) -> tuple[np.ndarray, Table]:
        """As `distinct` for one column, but quicker. The Table's last row is blank, and it has no true origin."""
        column = self.cells[header].cat
        cells = pd.DataFrame({header: pd.Series(column.categories, dtype="str")})
        return column.codes.to_numpy(), replace(self.sample, cells=cells.reindex(range(len(cells) + 1)))


def coded(table: Table) -> ReadingTable:
    sample = replace(table, cells=table.cells.iloc[:_SAMPLE_ROWS], origin=table.origin.iloc[:_SAMPLE_ROWS])
    origin = table.origin[["file", "sheet", "period"]].astype("category").assign(row=table.origin.row)
    return ReadingTable(sample, table.cells.astype("category"), origin)


def stack_alike(tables: Sequence[ReadingTable]) -> list[ReadingTable]:
    """One table for each layout, so that a file for each day reads like one file."""
    layouts: dict[object, list[ReadingTable]] = {}
    for table in tables:
        layouts.setdefault((frozenset(table.headers), table.sample.stated_units), []).append(table)
    return [
        ReadingTable(alike[0].sample, _stacked([t.cells for t in alike]), _stacked([t.origin for t in alike]))
        for alike in layouts.values()
    ]


def _stacked(frames: list[pd.DataFrame]) -> pd.DataFrame:
    if len(frames) == 1:
        return frames[0]
    joins = {name: np.concatenate if name == "row" else pd.api.types.union_categoricals for name in frames[0]}
    return pd.DataFrame({name: join([frame[name] for frame in frames]) for name, join in joins.items()})


def check_count(file: str, readings: int) -> None:
    if readings > MAX_READINGS:
        raise UserError(
            Text(
                "{file} is too large: customers times periods may come to {limit} at most. Give fewer of either.",
                file=file,
                limit=f"{MAX_READINGS:,}",
            )
        )
