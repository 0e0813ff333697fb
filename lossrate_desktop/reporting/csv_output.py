"""Tables as CSV text."""

from typing import BinaryIO

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.dataset import recorded_ids
from lossrate_desktop.reporting.arrays import concatenate, text_array, to_bytes
from lossrate_desktop.reporting.table import Column, Table, unmarked
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent

_SIGNIFICANT_DIGITS = 12
_LARGEST_EXACT = 2.0**53
# Spreadsheets may run these as formulas, the full-width forms too. A signed number is harmless, and stays exact.
_FORMULA = r"^\s*[=+\-@＝＋－＠]"
_SIGNED_NUMBER = r"^[+-][0-9]+(\.[0-9]+)?$"


def write_table(table: pd.DataFrame, stream: BinaryIO) -> None:
    """Write UTF-8 CSV, with dates as ISO days, missing values empty, and text that no spreadsheet will run."""
    columns = [Column(str(heading), values) for heading, values in with_recorded_ids(table).items()]
    write_csv(Table(columns, unmarked(len(table))), stream, silent)


def with_recorded_ids(table: pd.DataFrame) -> pd.DataFrame:
    """A program joins on the ids of the user's own files, without what tells two counties' equal ids apart."""
    return table.assign(**{key: recorded_ids(table[key].astype("str")) for key in ("id", "partner") if key in table})


def write_csv(table: Table, stream: BinaryIO, progress: Progress) -> None:
    headings = _text(pd.Series([column.heading for column in table.columns]))
    stream.write((",".join(headings.to_pylist()) + "\n").encode())
    for positions in table.chunks(range(len(table))):
        progress(positions[0] / len(table), Text("Writing the CSV file"))
        fields = [_fields(column.at(positions)).fill_null("") for column in table.columns]
        stream.write(to_bytes(concatenate(pc.binary_join_element_wise(*fields, ","), "\n")))
    stream.flush()


def without_noise(values: np.ndarray) -> np.ndarray:
    """Drop the last digits that binary arithmetic leaves, as in 0.30000000000000004."""
    magnitude = np.floor(np.log10(np.abs(values), out=np.zeros(len(values)), where=np.abs(values) > 0))
    scale = 10.0 ** np.clip(_SIGNIFICANT_DIGITS - 1 - magnitude, 3, 20)
    scaled = np.where(magnitude < _SIGNIFICANT_DIGITS, values, np.nan) * scale
    return np.where(np.isnan(scaled), values, np.rint(scaled) / scale)


def _fields(column: pd.Series) -> pa.Array:
    if pd.api.types.is_float_dtype(column):
        return _numbers(without_noise(column.to_numpy(dtype=float)))
    if pd.api.types.is_datetime64_dtype(column):
        return pa.array(column.to_numpy().astype("datetime64[D]"), from_pandas=True).cast(pa.string())
    if pd.api.types.is_numeric_dtype(column):
        return pa.array(column).cast(pa.string())
    return _text(column)


def _numbers(values: np.ndarray) -> pa.Array:
    # Arrow would write a large whole number with an exponent.
    whole = (values == np.rint(values)) & (np.abs(values) < _LARGEST_EXACT)
    integers = pa.array(np.where(whole, values, 0).astype(np.int64), mask=~whole)
    others = pa.array(values, mask=whole | ~np.isfinite(values))
    return pc.coalesce(integers.cast(pa.string()), others.cast(pa.string()))


def _text(column: pd.Series) -> pa.Array:
    encoded = text_array(column).dictionary_encode()
    text = encoded.dictionary
    risky = pc.and_not(pc.match_substring_regex(text, _FORMULA), pc.match_substring_regex(text, _SIGNED_NUMBER))
    text = pc.if_else(risky, concatenate("'", text), text)
    quoted = concatenate('"', pc.replace_substring(text, '"', '""'), '"')
    # Some locales split at semicolons or tabs, which would start a new cell in the middle of bare text.
    return pc.if_else(pc.match_substring_regex(text, '[",;\t\r\n]'), quoted, text).take(encoded.indices)
