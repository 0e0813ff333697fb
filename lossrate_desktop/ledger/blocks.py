"""The parts of a Dataset as plain tables, and back."""

from collections.abc import Sequence
from datetime import datetime

import pandas as pd
import pyarrow as pa

from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.support.language import Text

# Our own columns, beside the user's.
DOUBT = "@doubt"
ORIGINS = {"file": "@file", "sheet": "@sheet", "row": "@row"}
# Parquet has no column of mixed cells, so such a column is a struct with one of these filled.
_CELL_TYPES = {"number": (float, pa.float64()), "date": (datetime, pa.timestamp("us")), "text": (str, pa.string())}
_NOTE_PLACE = ("file", "sheet", "column")


def wording(text: Text) -> str:
    """A message without values can be translated later. The others are kept as they were said."""
    return str(text) if text.values else text.source


def as_text(wording: str) -> Text:
    return Text(wording.replace("{", "{{").replace("}", "}}"))


def doubts_column(dataset: Dataset) -> pd.Series:
    """For each doubtful row, the first rule that makes it so, or ""."""
    doubts = pd.Series(index=dataset.table.index, dtype="str").mask(dataset.doubtful, "")
    for rule, rows in reversed(list(dataset.doubts.items())):
        doubts = doubts.mask(rows & dataset.doubtful, wording(rule))
    return doubts


def source_table(original: pd.DataFrame, origins: pd.DataFrame | None) -> pa.Table:
    cells = {header: _cells(column) for header, column in original.items()}
    places = {} if origins is None else {name: pa.array(origins[key]) for key, name in ORIGINS.items()}
    return pa.table(cells | places)


def _cells(column: pd.Series) -> pa.Array:
    if column.dtype != object:
        return pa.array(column)
    parts = [
        pa.array([cell if isinstance(cell, kind) else None for cell in column], arrow_type, from_pandas=True)
        for kind, arrow_type in _CELL_TYPES.values()
    ]
    return pa.StructArray.from_arrays(parts, list(_CELL_TYPES))


def source_frame(table: pa.Table) -> pd.DataFrame:
    def column(cells: pa.ChunkedArray) -> pd.Series:
        if not pa.types.is_struct(cells.type):
            return cells.to_pandas()
        number, date, text = (part.to_pandas().astype(object) for part in cells.flatten())
        return text.where(text.notna(), date.where(date.notna(), number))

    return pd.DataFrame(dict(zip(table.column_names, map(column, table.columns), strict=True)))


def notes_table(notes: Sequence[Note]) -> pa.Table:
    return pa.table(
        {
            "text": pa.array([wording(note.text) for note in notes], pa.string()),
            **{key: pa.array([getattr(note, key) for note in notes], pa.string()) for key in _NOTE_PLACE},
            "rows": pa.array([note.rows for note in notes], pa.list_(pa.int64())),
            "is_warning": pa.array([note.is_warning for note in notes], pa.bool_()),
        }
    )


def notes_of(table: pa.Table) -> list[Note]:
    return [
        Note(as_text(line["text"]), line["file"], line["sheet"], line["column"], (*line["rows"],), line["is_warning"])
        for line in table.to_pylist()
    ]
