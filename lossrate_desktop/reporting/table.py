"""What a sheet or a CSV file holds, apart from how it is written."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial

import numpy as np
import pandas as pd

# Enough to keep Arrow busy, and few enough to bound memory and to notice a cancellation at once.
_CHUNK_CELLS = 250_000


class Style(IntEnum):
    """How a cell is shown. In a PLAIN column, each value is shown as suits its own type."""

    PLAIN = 0
    TEXT = 1
    PROSE = 2
    DIGITS = 3
    COUNT = 4
    RATE = 5
    CHANGE = 6
    SCORE = 7
    DATE = 8
    MOMENT = 9
    PERCENT = 10
    PROBABILITY = 11
    # Energy or money in 万.
    LARGE = 12


class Mark(IntEnum):
    """How a whole row stands out."""

    NONE = 0
    HIGH = 1
    LOW = 2
    MISSING = 3
    BOLD = 4


class Source(IntEnum):
    """Who fills a column in, which its heading's colour shows."""

    PRODUCT = 0
    USER = 1
    CREW = 2


@dataclass(frozen=True)
class Column:
    heading: str
    # Long text is worded only as it is written, by a function of row positions.
    values: pd.Series | Callable[[np.ndarray], pd.Series]
    style: Style = Style.PLAIN
    source: Source = Source.PRODUCT
    # In digits: the most that wrapped text may take, or the room that a crew gets to write in.
    width: int | None = None
    # The drop-down of a column that a crew fills in.
    choices: Sequence[str] = ()

    def at(self, positions: np.ndarray) -> pd.Series:
        return self.values.iloc[positions] if isinstance(self.values, pd.Series) else self.values(positions)


@dataclass(frozen=True)
class Table:
    columns: Sequence[Column]
    # One Mark for each row.
    marks: np.ndarray
    # How many leading columns stay in view, and are repeated on every printed page.
    frozen_columns: int = 1

    def __len__(self) -> int:
        return len(self.marks)

    def chunks(self, rows: range) -> Iterator[np.ndarray]:
        """The positions of `rows`, a few at a time."""
        size = max(_CHUNK_CELLS // len(self.columns), 1)
        for start in rows[::size]:
            yield np.arange(start, min(start + size, rows.stop))


def interleaved(tables: Sequence[Table], places: np.ndarray) -> Table:
    """Tables of the same columns as one, in order of `places`, which rise within each table."""
    if len(tables) == 1:
        return tables[0]
    order, starts = np.argsort(places, kind="stable"), np.cumsum([0, *map(len, tables)])

    def values(columns: Sequence[Column], positions: np.ndarray) -> pd.Series:
        rows = order[positions]
        owners = np.searchsorted(starts, rows, side="right") - 1
        parts = [columns[owner].at(rows[owners == owner] - starts[owner]) for owner in np.unique(owners)]
        return pd.concat(parts).iloc[np.argsort(np.argsort(owners, kind="stable"))]

    alike = zip(*(table.columns for table in tables), strict=True)
    columns = [replace(columns[0], values=partial(values, columns)) for columns in alike]
    return Table(columns, np.concatenate([table.marks for table in tables])[order])


def unmarked(rows: int) -> np.ndarray:
    return np.full(rows, Mark.NONE)
