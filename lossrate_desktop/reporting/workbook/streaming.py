"""Tables' rows as worksheet XML (ECMA-376 part 1, 18.3.1.73), streamed into the sheets that XlsxWriter lays out.

Every library that can lay these sheets out costs more than a fifth of a run. Auditing 112,240 rows with a saved
model takes 4.0 s of processor time, 1.4 s of it here. Writing the same formatted rows takes 15 s with XlsxWriter 3.3,
2.5 s or more with rvgsrust-xlsxwriter 0.3, and 2.5 s with rustpy-xlsxwriter 0.8. jetxl 0.3 takes 0.9 s without
formats, but has no page set-up, and so cannot make a sheet that prints.
"""

import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from numbers import Real
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from xlsxwriter.format import Format
from xlsxwriter.utility import xl_col_to_name, xl_range
from xlsxwriter.worksheet import Worksheet

from lossrate_desktop.reporting.arrays import concatenate, text_array, to_bytes
from lossrate_desktop.reporting.table import Mark, Style, Table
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


class Body(NamedTuple):
    """The part of a table that one sheet holds. Rows of the sheet count from 0."""

    table: Table
    rows: range
    widths: list[int]
    first_row: int
    # Of the whole sheet, which may go on below the table.
    last_row: int


class _NeedsZip64Error(Exception):
    """Carries the name of a sheet that has outgrown a plain zip entry."""


def reserve(sheet: Worksheet, body: Body, cell_format: Callable[[Style, Mark], Format]) -> None:
    """Hold the rows' place with one cell of each format, which also shows the number that XlsxWriter gives it."""
    for column, (style, mark) in enumerate(np.ndindex(len(Style), len(Mark))):
        sheet.write_blank(body.first_row, column, None, cell_format(Style(style), Mark(mark)))


def save(frame: BinaryIO, bodies: Mapping[int, Body], path: Path, report: Callable[[float], None]) -> None:
    """Copy the workbook in `frame`, with each body in the sheet of that index. `report` is told the share done."""
    parts = {f"xl/worksheets/sheet{index + 1}.xml": body for index, body in bodies.items()}
    # ZIP64 must be chosen before an entry is written, and Excel offers to repair one that has it without need.
    # So an entry gets it only once it has proved too large, at the price of starting again.
    large: set[str] = set()
    while True:
        try:
            return _copy(frame, parts, large, path, report)
        except _NeedsZip64Error as error:
            large.update(error.args)


def _copy(
    frame: BinaryIO, parts: dict[str, Body], large: set[str], path: Path, report: Callable[[float], None]
) -> None:
    total_rows, written_rows = sum(len(body.rows) for body in parts.values()), 0
    # The fastest level of compression takes a third of the usual time, for a file a third larger.
    with zipfile.ZipFile(frame) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as output:
        for name in source.namelist():
            pieces = _sheet_xml(source.read(name), parts[name]) if name in parts else [(0, source.read(name))]
            with output.open(name, "w", force_zip64=name in large) as entry:
                size = 0
                for rows, xml in pieces:
                    size, written_rows = size + len(xml), written_rows + rows
                    if size > zipfile.ZIP64_LIMIT and name not in large:
                        raise _NeedsZip64Error(name)
                    entry.write(xml)
                    report(written_rows / max(total_rows, 1))


def _sheet_xml(frame: bytes, body: Body) -> Iterator[tuple[int, bytes]]:
    """The sheet in pieces, each with the number of rows that it holds."""
    head, _, rest = frame.partition(b'<row r="%d"' % (body.first_row + 1))
    reserved, _, tail = rest.partition(b"</row>")
    format_ids = np.array([int(number) for number in re.findall(rb' s="(\d+)"', reserved)])
    extent = xl_range(0, 0, body.last_row, len(body.widths) - 1)
    yield 0, re.sub(rb'(?<=<dimension ref=")[^"]*', extent.encode(), head, count=1)
    for positions in body.table.chunks(body.rows):
        yield len(positions), _rows_xml(body, positions, format_ids)
    yield 0, tail


def _rows_xml(body: Body, positions: np.ndarray, format_ids: np.ndarray) -> bytes:
    numbers = pa.array(positions - body.rows.start + body.first_row + 1).cast(pa.string())
    attributes = pa.array([f'" s="{number}"' for number in format_ids])
    marks = body.table.marks[positions]
    cells, heights = [], []
    for index, column in enumerate(body.table.columns):
        values = column.at(positions)
        contents, styles = _cells(values)
        formats = np.ravel_multi_index((column.style or styles, marks), (len(Style), len(Mark)))
        cells += [f'<c r="{xl_col_to_name(index)}', numbers, attributes.take(formats), contents.fill_null("/>")]
        if column.style == Style.PROSE:
            heights.append(height_points(values.astype("str"), body.widths[index]))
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
