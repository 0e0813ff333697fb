"""Tables as CSV text."""

from collections.abc import Iterable
from typing import BinaryIO

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.reporting.arrays import concatenate, text_array, to_bytes

_CHUNK_ROWS = 20_000
_SIGNIFICANT_DIGITS = 12
_LARGEST_EXACT = 2.0**53
# Spreadsheets may run these as formulas, the full-width forms too. A signed number is harmless, and stays exact.
_FORMULA = r"^\s*[=+\-@＝＋－＠]"
_SIGNED_NUMBER = r"^[+-][0-9]+(\.[0-9]+)?$"


def write_table(table: pd.DataFrame, stream: BinaryIO) -> None:
    """Write UTF-8 CSV, with dates as ISO days, missing values empty, and text that no spreadsheet will run."""
    starts = range(0, max(len(table), 1), _CHUNK_ROWS)
    write_chunks((table.iloc[start : start + _CHUNK_ROWS] for start in starts), stream)


def write_chunks(chunks: Iterable[pd.DataFrame], stream: BinaryIO) -> None:
    """Write one table that arrives in parts."""
    for number, chunk in enumerate(chunks):
        if number == 0:
            stream.write((",".join(_text(chunk.columns.to_series()).to_pylist()) + "\n").encode())
        fields = [_fields(column).fill_null("") for _, column in chunk.items()]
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
