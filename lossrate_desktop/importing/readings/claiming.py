"""Taking tables of readings out of the ordinary import, which could not hold tens of millions of rows as text."""

import csv
import lzma
import re
import zipfile
import zlib
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing.formats.delimited import dialect, read_delimited
from lossrate_desktop.importing.formats.opening import COMPRESSIONS, text_encoding
from lossrate_desktop.importing.formats.sheet import Sheet, damaged, text_column
from lossrate_desktop.importing.readings.roles import is_readings
from lossrate_desktop.importing.readings.table import ReadingTable, check_count, coded
from lossrate_desktop.importing.tables.finding import find_tables
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import meaning
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

# A file no longer than this is read the ordinary way.
_START_BYTES = 2**18
_BLOCK_BYTES = 2**24
_BROKEN = (OSError, EOFError, RuntimeError, ValueError, csv.Error, lzma.LZMAError, zlib.error, zipfile.BadZipFile)
# More rows of another width than this are no titles and signatures: the file is not a plain table.
_MOST_RAGGED_ROWS = 1_000


def claim_table(table: Table) -> ReadingTable | None:
    return coded(table) if is_readings(table) else None


def claim_file(path: Path, notes: list[Note]) -> ReadingTable | None:
    """A long CSV file of readings, read as a stream. None for any other file, which the ordinary import then reads."""
    start_notes: list[Note] = []
    with ExitStack() as stack:
        try:
            stream = _unpacked(path, stack)
            start = stream.read(_START_BYTES)
            if len(start) < _START_BYTES or b"\0" in start:
                return None
            start = start[: start.rindex(b"\n")]
            encoding = text_encoding(path.name, start)
            text = start.decode(encoding).removeprefix("\ufeff")
            if _starts_with_losses(text):
                return None
            sheet = read_delimited(path.name, text.encode())
            tables = list(find_tables(sheet, start_notes))
        except (*_BROKEN, UserError):
            return None
        delimiter, width = dialect(text)
        if len(tables) != 1 or not is_readings(tables[0]) or not _is_as_written(tables[0], sheet, width):
            return None
        try:
            stream.seek(0)
            table = _streamed(stream, tables[0], encoding, delimiter, start_notes)
        except _BROKEN as error:
            raise damaged(path.name) from error
    if table is not None:
        notes += start_notes
    return table


def _starts_with_losses(text: str) -> bool:
    """This spares the usual table of losses from being looked at twice."""
    keys = [meaning(cell).key for cell in re.split(r"[,;\t|]", text.partition("\n")[0].strip()) if cell]
    # A line of one cell is a title.
    return len(keys) > 1 and not {"recorded_pct", "lost_kwh"}.isdisjoint(keys)


def _is_as_written(table: Table, sheet: Sheet, width: int) -> bool:
    """Whether each row stands alone, taking neither a label nor its period from the rows above it."""
    written = sheet.cells.loc[table.origin.row - 1].count().sum()
    return len(table.headers) == width and table.origin.period.nunique() == 1 and written == table.cells.count().sum()


def _unpacked(path: Path, stack: ExitStack) -> IO[bytes]:
    file = stack.enter_context(path.open("rb"))
    magic = file.peek()
    if magic.startswith(b"PK") and len(names := (archive := zipfile.ZipFile(file)).namelist()) == 1:
        return stack.enter_context(archive.open(names[0]))
    compression = next((module for start, module in COMPRESSIONS.items() if magic.startswith(start)), None)
    return stack.enter_context(compression.open(file)) if compression else file


def _streamed(stream: IO[bytes], start: Table, encoding: str, delimiter: str, notes: list[Note]) -> ReadingTable | None:
    first_row = int(start.origin.row.iloc[0])
    ragged: list[int] = []

    def set_aside(row: arrow_csv.InvalidRow) -> str:
        ragged.append(row.number)
        return "skip" if len(ragged) <= _MOST_RAGGED_ROWS else "error"

    batches, rows = [], 0
    try:
        for batch in arrow_csv.open_csv(
            stream,
            # Arrow numbers the rows only when it reads on one thread.
            arrow_csv.ReadOptions(
                column_names=start.headers,
                skip_rows=first_row - 1,
                use_threads=False,
                block_size=_BLOCK_BYTES,
                encoding=encoding.replace("utf_8", "utf8"),
            ),
            arrow_csv.ParseOptions(
                delimiter=delimiter, newlines_in_values=True, ignore_empty_lines=False, invalid_row_handler=set_aside
            ),
            arrow_csv.ConvertOptions(column_types=dict.fromkeys(start.headers, pa.dictionary(pa.int32(), pa.string()))),
        ):
            batches.append(batch)
            rows += batch.num_rows
            check_count(start.file, rows)
    except (pa.ArrowInvalid, UnicodeError):
        return None
    if ragged:
        text = Text("Set aside: the row has more or fewer cells than the header.")
        notes.append(Note(text, start.file, rows=tuple(ragged)))
    columns = pa.Table.from_batches(batches).columns
    del batches  # So that each column is freed as soon as it is coded.
    cells = pd.DataFrame({header: _categorical(columns.pop(0)) for header in start.headers})
    pa.default_memory_pool().release_unused()
    origin = coded(start).origin.iloc[np.zeros(rows, np.int8)].reset_index(drop=True)
    numbers = np.arange(first_row, first_row + rows + len(ragged), dtype=np.int32)
    origin["row"] = np.delete(numbers, np.array(ragged, int) - first_row)
    return ReadingTable(coded(start).sample, cells, origin)


def _categorical(column: pa.ChunkedArray) -> pd.Categorical:
    whole = column.unify_dictionaries().combine_chunks()
    codes, texts = pd.factorize(text_column(whole.dictionary))
    return pd.Categorical.from_codes(codes.astype(np.int32)[whole.indices.to_numpy()], texts, validate=False)
