"""Writing files so that nothing is ever lost or left half-written."""

import os
import secrets
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lossrate_desktop.support.errors import OutputLockedError, UserError
from lossrate_desktop.support.language import Text


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse an output that is an input or has no folder, before any long work starts."""
    if not path.parent.is_dir():
        raise UserError(Text("Cannot write {file}: its folder does not exist.", file=path))
    if path.is_dir():
        raise UserError(Text("Cannot write {file}: it is a folder. Give a file name.", file=path))
    if any(_is_same_file(path, source) for source in inputs):
        raise UserError(Text("{file} is one of the inputs. Choose another name for the output.", file=path))


def is_csv_report(path: Path) -> bool:
    """False for a workbook. Any other name is refused."""
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise UserError(Text("Cannot write {file}: its name must end in .xlsx or .csv.", file=path))
    return path.suffix.lower() == ".csv"


def _is_same_file(first: Path, second: Path) -> bool:
    return first.samefile(second) if first.exists() and second.exists() else first.resolve() == second.resolve()


@contextmanager
def atomic_output(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a scratch path to write, which replaces `path` only once it is whole and on disk."""
    check_output(path, inputs)
    prefix = f".lossrate-{zlib.crc32(os.fsencode(path.name)):08x}"
    scratch = path.with_name(f"{prefix}-{secrets.token_hex(4)}.part")
    try:
        # What an earlier write of this file left behind when it was killed.
        for stale in path.parent.glob(f"{prefix}-*.part"):
            stale.unlink(missing_ok=True)
        scratch.touch(exist_ok=False)
        try:
            yield scratch
            with scratch.open("r+b") as written:
                os.fsync(written.fileno())
            if path.exists():
                scratch.chmod(path.stat().st_mode)
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except PermissionError as error:
        raise OutputLockedError(
            Text(
                "Cannot write {file}: it is open in Excel or WPS, or read-only. Close it or choose another name.",
                file=path,
            )
        ) from error
    except OSError as error:
        raise UserError(
            Text(
                "Cannot write {file}: {reason}. Free some space or choose another folder.",
                file=path,
                reason=error.strerror or error,
            )
        ) from error
