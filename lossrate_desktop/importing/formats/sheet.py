"""What every format is read into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

_PADDING = " \t\r\n\x00\x1a\u00a0\u200b\u202f\u3000\ufeff"


class Merge(NamedTuple):
    """A merged range, counted from 0, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


@dataclass(frozen=True)
class Sheet:
    """`cells` holds text, with NaN for blanks. Its labels count rows and columns from 0, as on the user's sheet."""

    file: str
    name: str
    cells: pd.DataFrame
    merges: Sequence[Merge] = ()
    # Text that stands outside the grid, such as a web page's heading.
    caption: str = ""
    dates_from_1904: bool = False
    notes: tuple[Note, ...] = ()
    # The workbook names this program as its author.
    is_own: bool = False


def text_column(cells: pa.Array | pa.ChunkedArray) -> pd.Series:
    trimmed = pc.utf8_trim(cells, _PADDING)
    if trimmed.null_count == len(trimmed) or pc.min(pc.binary_length(trimmed)).as_py() == 0:
        trimmed = pc.if_else(pc.equal(trimmed, ""), None, trimmed)
    return pd.Series(trimmed, dtype="str")


def frame_of_rows(rows: Iterable[Sequence[str | None]]) -> pd.DataFrame:
    columns = (text_column(pa.array(column, pa.large_string())) for column in zip_longest(*rows))
    return pd.DataFrame(dict(enumerate(columns)))


def damaged(file: str) -> UserError:
    return UserError(
        Text("{file} is damaged or is not a table. Open it in Excel or WPS and save it as .xlsx or CSV.", file=file)
    )


def locked(file: str) -> UserError:
    return UserError(Text("{file} has a password. Open it and save a copy without the password.", file=file))
