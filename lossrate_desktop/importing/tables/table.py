"""A table of text cells under its headers, and where each row came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing.values.column import Column
from lossrate_desktop.importing.values.headers import MEASURES, meaning, says
from lossrate_desktop.importing.values.numbers import read_numbers, uses_decimal_comma
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.support.language import Text

OTHER_PERIOD = "other period"
_BALANCE_SAMPLE = 20_000


@dataclass(frozen=True)
class Table:
    """Both frames have the same RangeIndex.

    `origin` has each row's `file`, `sheet` and `row` number, and the `period` that a header, title, sheet name or
    file name gives it, as year x 10000 + month x 100 + day, or 0. Once all files are loaded, it also has the `part`
    that counts the tables in input order, the `line` that counts their rows, and the `newness` that ranks the files.
    """

    cells: pd.DataFrame
    origin: pd.DataFrame
    # The units that a line above the table states, as in 单位：万千瓦时.
    stated_units: tuple[str, ...] = ()
    dates_from_1904: bool = False
    # The energies and rates that stand beside months as columns without being one of them.
    of_other_periods: frozenset[str] = frozenset()
    # The sheet's name, the titles above the table and the file's name.
    heading: str = ""
    # What the user says that its columns are, by header.
    roles: Mapping[str, str] = field(default_factory=dict)
    _columns: dict[tuple[str, bool], Column] = field(default_factory=dict, init=False, repr=False)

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

    @cached_property
    def keys(self) -> dict[str, str]:
        """What each header names in this table: a field, an ingredient, OTHER_PERIOD, a role by hand, or ""."""
        keys = {header: meaning(header).key for header in self.headers}
        current = {header for header, key in keys.items() if key in MEASURES and says(header, "this_period")}
        twinned = {keys[header] for header in current}
        others = {header for header, key in keys.items() if key in twinned and says(header, "same_period")} - current
        chosen = {header: role for header, role in self.roles.items() if header in keys}
        return keys | dict.fromkeys(others | self.of_other_periods, OTHER_PERIOD) | chosen

    @cached_property
    def _energies_have_decimal_comma(self) -> bool:
        """1.020 beside 987 reads either way, and the energy balance shows which is meant."""
        pair = [self.find("supplied_kwh"), self.find("sold_kwh")]
        if not pair[0] or not pair[1] or meaning(pair[0]).unit != meaning(pair[1]).unit:
            return self.decimal_comma
        sample = self.cells[pair].iloc[:: len(self) // _BALANCE_SAMPLE + 1]
        if not all(is_match(cells.dropna(), r"-?\d{1,3}([.,]\d{3})*|\D*").all() for _, cells in sample.items()):
            return self.decimal_comma

        def absurd_rows(decimal_comma: bool) -> int:
            supplied, sold = (read_numbers(cells, decimal_comma).values for _, cells in sample.items())
            return int((((supplied > 100 * sold) | (sold > 100 * supplied)) & (supplied * sold > 0)).sum())

        return min((self.decimal_comma, not self.decimal_comma), key=absurd_rows)

    def with_roles(self, roles: Mapping[str, str]) -> "Table":
        table = replace(self, roles={header: role for header, role in roles.items() if header in self.cells})
        if table.roles == self.roles:
            return self
        object.__setattr__(table, "_columns", self._columns)
        return table

    def column(self, header: str) -> Column:
        """Kept, so that correcting one role does not parse every column again."""
        is_energy = self.keys[header].endswith("_kwh")
        decimal_comma = self._energies_have_decimal_comma if is_energy else self.decimal_comma
        if (header, decimal_comma) not in self._columns:
            self._columns[header, decimal_comma] = Column(self.cells[header], decimal_comma, self.dates_from_1904)
        return self._columns[header, decimal_comma]

    def find_all(self, key: str) -> list[str]:
        """The headers that name a field or an ingredient, best first."""
        found = (header for header, own in self.keys.items() if own == key)
        return sorted(found, key=lambda header: (header not in self.roles, meaning(header).rank))

    def find(self, *keys: str) -> str | None:
        """The best header for the first of these keys that the table has."""
        return next((header for key in keys for header in self.find_all(key)), None)

    @property
    def title(self) -> str:
        """Its file and sheet, or the first of them."""
        return " ".join(self.origin.loc[0, ["file", "sheet"]]).strip()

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
