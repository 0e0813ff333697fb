"""A table of text cells under its headers, and where each row came from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing.columns.headers import find_headers
from lossrate_desktop.importing.values.column import Column
from lossrate_desktop.importing.values.numbers import uses_decimal_comma
from lossrate_desktop.support.language import Text


@dataclass(frozen=True)
class Table:
    """Both frames have the same RangeIndex.

    `origin` has each row's `file`, `sheet` and `row` number, the `part` that counts the tables in input order, and
    the `period` that a header, title, sheet name or file name gives it, as year x 10000 + month x 100 + day, or 0.
    """

    cells: pd.DataFrame
    origin: pd.DataFrame
    # The units that a line above the table states, as in 单位：万千瓦时.
    stated_units: tuple[str, ...] = ()
    dates_from_1904: bool = False
    # The energies and rates that stand beside months as columns without being one of them.
    of_other_periods: frozenset[str] = frozenset()
    _columns: dict[str, Column] = field(default_factory=dict, init=False, repr=False)

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def headers(self) -> list[str]:
        return list(self.cells.columns)

    @property
    def file(self) -> str:
        return self.origin.file.iloc[0]

    @cached_property
    def decimal_comma(self) -> bool:
        return uses_decimal_comma(self.cells)

    def column(self, header: str) -> Column:
        """Kept, so that correcting one role does not parse every column again."""
        if header not in self._columns:
            self._columns[header] = Column(self.cells[header], self.decimal_comma, self.dates_from_1904)
        return self._columns[header]

    def find(self, *keys: str) -> str | None:
        """The best header for the first of these keys that the table has."""
        return next((header for key in keys for header in find_headers(self.headers, key)), None)

    def note(self, text: Text, column: str = "") -> Note:
        """A note on the whole table."""
        first, last = self.origin.iloc[0], self.origin.iloc[-1]
        file = first.file if first.file == last.file else ""
        return Note(text, file, first.sheet if file and first.sheet == last.sheet else "", column)


def stack_alike(tables: Sequence[Table]) -> list[Table]:
    """One table for each layout, so that its columns are understood from all its rows together."""
    layouts: dict[object, list[Table]] = {}
    for table in tables:
        layout = (frozenset(table.headers), table.stated_units, table.dates_from_1904, table.decimal_comma)
        layouts.setdefault(layout, []).append(table)
    return [
        replace(
            alike[0],
            cells=pd.concat([table.cells for table in alike], ignore_index=True),
            origin=pd.concat([table.origin for table in alike], ignore_index=True),
        )
        if alike[1:]
        else alike[0]
        for alike in layouts.values()
    ]
