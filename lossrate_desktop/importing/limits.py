"""The largest input that is read. Anything larger is refused before it can exhaust the memory."""

from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

MAX_ROWS = 5_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 120_000_000
MAX_UNPACKED_BYTES = 2**30


def check_shape(file: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise UserError(
            Text(
                "{file} is too large: {rows} rows by {columns} columns. The limits are {max_rows} rows, "
                "{max_columns} columns and {max_cells} cells. Split it, or delete stray cells far from the table.",
                file=file,
                rows=f"{rows:,}",
                columns=f"{columns:,}",
                max_rows=f"{MAX_ROWS:,}",
                max_columns=f"{MAX_COLUMNS:,}",
                max_cells=f"{MAX_CELLS:,}",
            )
        )


def check_size(file: str, unpacked_bytes: int) -> None:
    if unpacked_bytes > MAX_UNPACKED_BYTES:
        raise UserError(
            Text(
                "{file} is too large: more than {limit} MiB when unpacked. Split it into smaller files.",
                file=file,
                limit=MAX_UNPACKED_BYTES // 2**20,
            )
        )
