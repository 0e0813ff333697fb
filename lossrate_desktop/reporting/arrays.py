"""Text built a column at a time by Arrow, which is many times faster than Python and frees the GIL."""

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc


def text_array(column: pd.Series) -> pa.Array:
    """The column as Arrow text, null where it is missing."""
    array = pa.array(column.astype("str"))
    return (array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array).cast(pa.string())


def concatenate(*parts: pa.Array | str) -> pa.Array:
    """The parts joined row by row, null where any of them is."""
    return pc.binary_join_element_wise(*parts, "")


def to_bytes(lines: pa.Array) -> bytes:
    """All the lines, end to end, in UTF-8."""
    whole = pa.ListArray.from_arrays([0, len(lines)], lines)
    return pc.binary_join(whole, "")[0].as_buffer().to_pybytes()


def printable(text: object) -> str:
    """Text that may quote a file's name, which on Linux can hold bytes that are not UTF-8."""
    return str(text).encode(errors="replace").decode()
