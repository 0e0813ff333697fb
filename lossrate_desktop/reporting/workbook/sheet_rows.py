"""A table's rows as worksheet XML (ECMA-376 part 1, 18.3.1.73), built a column at a time."""

import re
from datetime import date
from numbers import Real

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from xlsxwriter.utility import xl_col_to_name

from lossrate_desktop.reporting.arrays import concatenate, text_array, to_bytes
from lossrate_desktop.reporting.table import Style, Table
from lossrate_desktop.reporting.workbook.appearance import height_points

_EPOCH = np.datetime64("1899-12-30")
# Excel counts a 29 February 1900 that never was, so programs disagree on the dates before it.
_FIRST_SERIAL = 61
# Excel shows larger numbers with an exponent unless told otherwise, and keeps only 15 digits.
_LARGEST_PLAIN = 1e11
_LARGEST_EXACT = 10**15
_CELL_CHARACTERS = 32_767
# XML cannot hold these characters, so the format spells them _xHHHH_; a literal _xHHHH_ has its underscore spelt so.
_UNWRITABLE = "[\x00-\x08\x0b-\x1f\ufffe\uffff]"
_SPELLING = "x[0-9A-Fa-f]{4}_"


def rows_xml(table: Table, positions: np.ndarray, first_row: int, widths: list[int], format_ids: np.ndarray) -> bytes:
    """`first_row` counts from 1, and `format_ids[style, mark]` is the workbook's number for a cell format."""
    numbers = pa.array(np.arange(len(positions)) + first_row).cast(pa.string())
    attributes = pa.array([f'" s="{number}"' for number in format_ids.ravel()])
    marks = table.marks[positions]
    cells, heights = [], []
    for index, column in enumerate(table.columns):
        values = column.at(positions)
        contents, styles = _cells(values)
        formats = np.ravel_multi_index((column.style or styles, marks), format_ids.shape)
        cells += [f'<c r="{xl_col_to_name(index)}', numbers, attributes.take(formats), contents.fill_null("/>")]
        if column.style == Style.PROSE:
            heights.append(height_points(values.astype("str"), widths[index]))
    height = ['" ht="', pa.array(np.max(heights, axis=0)).cast(pa.string())] if heights else []
    return to_bytes(concatenate('<row r="', numbers, *height, '">', *cells, "</row>"))


def _cells(values: pd.Series) -> tuple[pa.Array, np.ndarray | Style]:
    """What follows each cell's common attributes, null for an empty cell, and the style that suits each."""
    if pd.api.types.is_object_dtype(values):
        return _mixed(values)
    if pd.api.types.is_bool_dtype(values):
        return pc.if_else(pa.array(values), ' t="b"><v>1</v></c>', ' t="b"><v>0</v></c>'), Style.PLAIN
    if pd.api.types.is_datetime64_any_dtype(values):
        return _dates(values)
    if pd.api.types.is_numeric_dtype(values):
        return _numbers(values)
    return _texts(values), Style.TEXT


def _mixed(values: pd.Series) -> tuple[pa.Array, np.ndarray]:
    """A spreadsheet's column may hold numbers, dates and text together. Each keeps its type."""
    codes, types = pd.factorize(values.map(type))
    contents, styles = [], np.empty(len(values), int)
    for code, kind in enumerate(types):
        alike = values[codes == code]
        alike = pd.to_datetime(alike) if issubclass(kind, date) else alike.infer_objects()
        if not issubclass(kind, date | Real | np.bool_) or pd.api.types.is_object_dtype(alike):
            alike = alike.astype("str")
        content, styles[codes == code] = _cells(alike)
        contents.append(content)
    return pa.concat_arrays(contents).take(np.argsort(np.argsort(codes, kind="stable"))), styles


def _numbers(values: pd.Series) -> tuple[pa.Array, np.ndarray]:
    numbers = values.to_numpy(dtype=float, na_value=np.nan)
    contents = _number_contents(numbers)
    if pd.api.types.is_integer_dtype(values):
        contents = _text_where(np.abs(numbers) >= _LARGEST_EXACT, values, contents)
    return contents, np.where(np.abs(numbers) >= _LARGEST_PLAIN, Style.DIGITS, Style.PLAIN)


def _dates(values: pd.Series) -> tuple[pa.Array, np.ndarray]:
    serials = (values.dt.tz_localize(None).to_numpy() - _EPOCH) / np.timedelta64(1, "D")
    contents = _text_where(serials < _FIRST_SERIAL, values, _number_contents(serials))
    return contents, np.where(serials % 1 > 0, Style.MOMENT, Style.DATE)


def _number_contents(numbers: np.ndarray) -> pa.Array:
    return concatenate("><v>", pa.array(numbers, mask=~np.isfinite(numbers)).cast(pa.string()), "</v></c>")


def _text_where(mask: np.ndarray, values: pd.Series, contents: pa.Array) -> pa.Array:
    return pc.replace_with_mask(contents, mask, _texts(values[mask])) if mask.any() else contents


def _texts(values: pd.Series) -> pa.Array:
    """Inline strings, which are never formulas, whatever they start with."""
    encoded = text_array(values).dictionary_encode()
    text = encoded.dictionary
    unusual = pc.or_(
        pc.match_substring_regex(text, f"{_UNWRITABLE}|_{_SPELLING}"),
        pc.greater(pc.binary_length(text), _CELL_CHARACTERS),
    )
    text = pc.replace_with_mask(text, unusual, pa.array(map(_writable, text.filter(unusual).to_pylist()), pa.string()))
    for character, entity in (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;")):
        text = pc.replace_substring(text, character, entity)
    opening = pc.if_else(pc.equal(text, pc.ascii_trim_whitespace(text)), "<t>", '<t xml:space="preserve">')
    contents = concatenate(' t="inlineStr"><is>', opening, text, "</t></is></c>")
    return pc.if_else(pc.equal(text, ""), None, contents).take(encoded.indices)


def _writable(text: str) -> str:
    fitting = text.encode("utf-16-le")[: 2 * _CELL_CHARACTERS].decode("utf-16-le", "ignore")
    return re.sub(f"{_UNWRITABLE}|_(?={_SPELLING})", lambda match: f"_x{ord(match[0]):04X}_", fitting)
