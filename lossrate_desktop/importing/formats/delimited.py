"""CSV and tab-separated text."""

import csv
import io
import re
from collections import Counter
from itertools import islice, zip_longest

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv as arrow_csv

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.sheet import Sheet, damaged, frame_of_rows, text_column
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

# The comma comes last because it also stands inside numbers.
_DELIMITERS = "\t;|,"
_DELIMITER_HINT = re.compile(rb'"?sep=.[",;\t]*(\r\n|\r|\n)', re.IGNORECASE)
_SAMPLE_BYTES = 2**16
_SAMPLE_ROWS = 300
_BLOCK_BYTES = 2**23


def read_delimited(file: str, text: bytes) -> Sheet:
    # Excel's hint of the delimiter is no row of the sheet, and "sep" would pass for September.
    text = text[hint.end() :] if (hint := _DELIMITER_HINT.match(text)) else text
    try:
        delimiter, width = dialect(text[:_SAMPLE_BYTES].decode(errors="ignore"))
        limits.check_shape(file, _line_count(text), width)
        text, strays = _with_stray_quotes_as_text(text, delimiter, width)
        cells, ragged = _parse(text, delimiter, width)
    except (pa.ArrowInvalid, csv.Error) as error:
        raise damaged(file) from error
    if ragged:
        cells = _with_ragged_rows(file, cells, ragged, delimiter)
    remark = Text("Lines with a quotation mark that is never closed, which was read as text: {count}.", count=strays)
    return Sheet(file, "", cells, notes=(Note(remark, file),) if strays else ())


def _with_stray_quotes_as_text(text: bytes, delimiter: str, width: int) -> tuple[bytes, int]:
    """A quote is text where nothing closes it, or where it would swallow whole rows."""
    if b'"' not in text:
        return text, 0
    octets, separator = np.frombuffer(text, np.uint8), delimiter.encode()
    ends = np.append(np.flatnonzero(octets == (ord("\n") if b"\n" in text else ord("\r"))), len(text))
    starts = np.append(0, ends[:-1] + 1)
    odd_lines = np.flatnonzero(np.bitwise_xor.reduceat(np.append(octets == ord('"'), False), starts)).tolist()
    rest_of_cell = rb'(?:[^"]|"")*+" *(?=[%s]|\r?$)' % separator
    closing = re.compile(rest_of_cell)
    quoted = re.compile(rb'(?<![^%s])(?:("%s)|"([^%s\r]*))' % (separator, rest_of_cell, separator))

    def is_whole(line: int) -> bool:
        return text.count(separator, starts[line], ends[line]) >= width - 1

    pieces, done, closed_on = [], 0, None
    for line, later in zip_longest(odd_lines, odd_lines[1:]):
        own = text[starts[line] : ends[line]]
        mended = quoted.sub(lambda cell: cell[1] or b'"""%s"' % cell[2].replace(b'"', b'""'), own)
        if line == closed_on or mended == own:
            continue
        if later and closing.match(text[starts[later] : ends[later]]) and not (is_whole(line) and is_whole(later)):
            closed_on = later
        else:
            pieces += [text[done : starts[line]], mended]
            done = ends[line]
    return b"".join([*pieces, text[done:]]), len(pieces) // 2


def _line_count(text: bytes) -> int:
    octets = np.frombuffer(text, np.uint8)
    blocks = np.array_split(octets, len(octets) // _BLOCK_BYTES + 1)
    return max(sum(int(np.count_nonzero(block == end)) for block in blocks) for end in b"\n\r")


def dialect(sample: str) -> tuple[str, int]:
    """The delimiter that splits the most lines alike, and the number of cells that it gives."""

    def evidence(text: str, delimiter: str) -> tuple[int, int]:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        widths = Counter(len(row) for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1)
        return max(((lines, width) for width, lines in widths.items()), default=(0, 1))

    # A list in quotes, as in "A; B; C", splits its lines alike too. The sample's last line may be cut.
    unquoted = re.sub(r'"[^"\r\n]*"', "", sample.rpartition("\n")[0] or sample)
    present = [delimiter for delimiter in _DELIMITERS if delimiter in unquoted] or [","]
    best = max(present, key=lambda delimiter: evidence(unquoted, delimiter)[0])
    return best, evidence(sample, best)[1]


def _parse(text: bytes, delimiter: str, width: int) -> tuple[pd.DataFrame, dict[int, str]]:
    """The rows of the usual width, and the text of the others by their position."""
    ragged: dict[int, str] = {}

    def keep(row: arrow_csv.InvalidRow) -> str:
        ragged[row.number - 1] = row.text
        return "skip"

    names = list(map(str, range(width)))
    table = arrow_csv.read_csv(
        pa.BufferReader(text),
        # Arrow numbers the rows only when it reads on one thread.
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=_BLOCK_BYTES),
        arrow_csv.ParseOptions(
            delimiter=delimiter, newlines_in_values=True, ignore_empty_lines=False, invalid_row_handler=keep
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string()), check_utf8=False),
    )
    columns = table.columns
    del table  # So that each column is freed as soon as it is trimmed.
    return pd.DataFrame({position: text_column(columns.pop(0)) for position in range(width)}), ragged


def _with_ragged_rows(file: str, cells: pd.DataFrame, ragged: dict[int, str], delimiter: str) -> pd.DataFrame:
    """Put back the titles, footers and rows whose last blanks were left off."""
    height = len(cells) + len(ragged)
    cells.index = pd.Index(np.delete(np.arange(height), list(ragged)))
    lines = (io.StringIO(line, newline="") for line in ragged.values())
    rows = [next(csv.reader(line, delimiter=delimiter, skipinitialspace=True)) for line in lines]
    limits.check_shape(file, height, max(map(len, rows)))
    others = frame_of_rows(rows).set_axis(list(ragged))
    if (spilled := _first_spilled_row(cells, others, dict(zip(ragged, map(len, rows), strict=True)))) is not None:
        raise UserError(
            Text(
                "{file}, row {row}, has more cells than the header, so its values cannot be placed. "
                "Put quotes around any value that holds the separator.",
                file=file,
                row=spilled + 1,
            )
        )
    return pd.concat([cells, others]).sort_index().astype("str")


def _first_spilled_row(usual: pd.DataFrame, others: pd.DataFrame, widths: dict[int, int]) -> int | None:
    """The first row that is longer than its header, as unquoted thousands commas make it."""
    width = usual.shape[1]
    first_full = usual[width - 1].first_valid_index()
    longer = others.iloc[:, width:].dropna(how="all").index
    if first_full is None or (len(longer) and longer[0] < first_full):
        return None  # The header itself is longer than the usual row.
    if len(longer):
        return longer[0]
    first = usual.loc[first_full]
    is_under_header = max(2, width / 2) < widths.get(first_full - 1, 0) < width
    return first_full if is_under_header and is_match(first.iloc[-1:], r"[\d.]+").all() else None
