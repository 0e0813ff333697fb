"""The slow half of importing: from files to their tables."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby
from pathlib import Path, PurePosixPath

import numpy as np

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.orders import Returned
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.opening import read_sheets
from lossrate_desktop.importing.formats.sheet import Sheet
from lossrate_desktop.importing.joining.customers import describes_customers
from lossrate_desktop.importing.joining.details import RolledUp, roll_up
from lossrate_desktop.importing.joining.identities import place_name
from lossrate_desktop.importing.own_results import is_own_result
from lossrate_desktop.importing.readings import table as readings
from lossrate_desktop.importing.readings.claiming import claim_file, claim_table
from lossrate_desktop.importing.readings.table import ReadingTable
from lossrate_desktop.importing.returns.claiming import claim_returns
from lossrate_desktop.importing.tables.finding import find_tables
from lossrate_desktop.importing.tables.months import split_header, unpivot_periods, with_sheets_across_years
from lossrate_desktop.importing.tables.table import Table, stack_alike
from lossrate_desktop.importing.values.headers import says
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent

# Files saved this close together were copied or unpacked together, and their times say nothing of their age.
_SAVED_TOGETHER_S = 2
# What gets chosen with a whole folder: the lock files of open workbooks, monthly reports and Windows' own files.
_NEVER_TABLES = re.compile(r"^~\$|\.docx$|^(desktop\.ini|thumbs\.db)$", re.IGNORECASE)


@dataclass(frozen=True)
class Sources:
    paths: tuple[Path, ...]
    # One for each layout of headers.
    tables: tuple[Table, ...]
    notes: tuple[Note, ...]
    # When the newest file was saved, which dates months that have no year.
    saved_on: date
    reading_tables: tuple[ReadingTable, ...] = ()
    returns: tuple[Returned, ...] = ()
    is_own_result: bool = False
    _rolled_up: dict[frozenset[tuple[str, str]], RolledUp] = field(default_factory=dict, init=False, repr=False)

    def rolled_up(self, roles: Mapping[str, str]) -> RolledUp:
        """Kept, since a large archive is slow to roll up, and the window asks twice for each correction."""
        key = frozenset(roles.items())
        if key not in self._rolled_up:
            self._rolled_up[key] = roll_up([table.with_roles(roles) for table in self.tables])
        return self._rolled_up[key]

    @property
    def layout(self) -> tuple[str, ...]:
        """What a recipe is kept under. The order of the columns does not matter, and months have left the headers."""
        headers = {header for table in self.rolled_up({}).tables for header in table.headers}
        undated = (header for table in self.reading_tables for header in table.headers if not split_header(header)[0])
        return tuple(sorted(headers.union(undated)))

    def with_table(self, table: Table) -> "Sources":
        """With a table that was worked out from the others."""
        part, line = (1 + max((own.origin[key].max() for own in self.tables), default=-1) for key in ("part", "line"))
        origin = table.origin.assign(part=part, line=line + np.arange(len(table)), newness=0)
        return replace(self, tables=(*self.tables, replace(table, origin=origin)))

    def headers(self, roles: Mapping[str, str]) -> list[str]:
        tables = [*self.tables, *self.rolled_up(roles).tables, *(table.sample for table in self.reading_tables)]
        return list(dict.fromkeys(header for table in tables for header in table.headers))


@dataclass
class _Found:
    tables: list[Table] = field(default_factory=list)
    reading_tables: list[ReadingTable] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    returns: list[Returned] = field(default_factory=list)
    # This program's own results, by file.
    own: dict[str, list[Sheet]] = field(default_factory=dict)
    # When each file was saved, in seconds.
    saved_s: dict[str, float] = field(default_factory=dict)


def load(paths: Sequence[Path], progress: Progress = silent) -> Sources:
    if not paths:
        raise UserError(Text("Choose at least one file."))
    paths = [path for path in paths if not _NEVER_TABLES.search(path.name)] or paths
    paths = list({path.resolve(): path for path in paths}.values())
    found = _Found()
    for done, (path, name) in enumerate(zip(paths, _names(paths), strict=True)):
        progress(done / len(paths), Text("Reading {file}", file=name))
        _read(path, name, found)
        limits.check_shape(name, sum(map(len, found.tables)), 1)
    progress(0.95, Text("Looking at the columns"))
    is_own_alone = bool(found.own) and not (found.tables or found.reading_tables or found.returns)
    for file, sheets in found.own.items():
        _read_own(file, sheets, found, is_own_alone)
    tables = stack_alike(_numbered(_with_offices(found.tables, found.notes), found.saved_s))
    saved_on = date.fromtimestamp(max(path.stat().st_mtime for path in paths))
    related = tuple(readings.stack_alike(found.reading_tables)), tuple(found.returns)
    return Sources(tuple(paths), tuple(tables), tuple(found.notes), saved_on, *related, is_own_alone)


def _names(paths: Sequence[Path]) -> list[str]:
    """Each file's name, with as many of its folders as tell it from the others."""
    parts = [path.resolve().parts for path in paths]
    names = [path.name for path in paths]
    for depth in range(2, max(map(len, parts))):
        counts = Counter(names)
        names = [
            "/".join(own[1:][-depth:]) if counts[name] > 1 else name for name, own in zip(names, parts, strict=True)
        ]
    return names


def _read(path: Path, name: str, found: _Found) -> None:
    if long_readings := claim_file(path, found.notes):
        found.reading_tables.append(long_readings)
        return
    tables, is_known = [], False
    for file, grouped in groupby(read_sheets(path, name), lambda sheet: sheet.file):
        sheets = list(grouped)
        found.saved_s[file] = path.stat().st_mtime
        returns, rest = claim_returns(sheets, found.notes)
        found.returns += returns
        is_known |= len(rest) < len(sheets)
        if is_own_result(sheets):
            found.own[file], is_known = rest, True
        else:
            tables += [table for sheet in rest for table in find_tables(sheet, found.notes)]
    if not tables and not is_known:
        text = Text("No table was found in {file}. It needs a row of headers with rows of figures under it.", file=name)
        raise UserError(text)
    for table in with_sheets_across_years(tables):
        if claimed := claim_table(table):
            found.reading_tables.append(claimed)
        if not claimed or describes_customers(table):
            found.tables.append(table if claimed else unpivot_periods(table))


def _read_own(file: str, sheets: list[Sheet], found: _Found, is_alone: bool) -> None:
    """Where nothing else was chosen, a result's own rows are audited again."""
    tables = [table for sheet in sheets if is_alone for table in find_tables(sheet, [])]
    tables = [table for table in tables if table.find("id", "name") and table.find("recorded_pct", "supplied_kwh")]
    if tables:
        longest = max(tables, key=len)
        found.tables += [table for table in tables if table.headers == longest.headers]
        found.notes.append(Note(Text("This is a result of this program. Only its rows were read."), file))
    else:
        found.notes.append(Note(Text("This is a result of this program, so its figures were not read."), file))


def _with_offices(tables: list[Table], notes: list[Note]) -> list[Table]:
    """With a sheet or a file for each county, only their names say the office."""
    offices = [None if table.find("office") else _office_named(table) for table in tables]
    if len(set(offices) - {None}) < 2:
        return tables
    notes.append(Note(Text("The names of the sheets or files were taken as the offices.")))
    return [
        replace(table, cells=table.cells.assign(**{label_of("office"): office})) if office else table
        for table, office in zip(tables, offices, strict=True)
    ]


def _office_named(table: Table) -> str | None:
    *folders, file = PurePosixPath(table.file).parts
    places = (table.origin.sheet.iloc[0], place_name(file), *folders[::-1])
    return next((place for place in places if says(place, "office_name")), None)


def _numbered(tables: list[Table], saved_s: Mapping[str, float]) -> list[Table]:
    newness = _newness(saved_s)
    starts = np.cumsum([0, *map(len, tables)])
    return [
        replace(
            table, origin=table.origin.assign(part=part, line=start + table.origin.index, newness=newness[table.file])
        )
        for part, (table, start) in enumerate(zip(tables, starts, strict=False))
    ]


def _newness(saved_s: Mapping[str, float]) -> dict[str, int]:
    """Each file's rank from the oldest. Among those saved together, a name such as 更正 marks the newer."""
    times = sorted(saved_s.values())
    batches = dict(zip(times, np.cumsum(np.diff(times, prepend=times[:1]) > _SAVED_TOGETHER_S), strict=True))
    files = sorted(saved_s, key=lambda file: (batches[saved_s[file]], says(file, "corrected"), saved_s[file], file))
    return {file: rank for rank, file in enumerate(files)}
