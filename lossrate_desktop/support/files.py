"""Writing files so that nothing is ever lost or left half-written."""

import os
import secrets
import stat
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lossrate_desktop.support.errors import OutputLockedError, UserError
from lossrate_desktop.support.language import Text


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """Refuse an output that is an input, is read-only or has no folder, before any long work starts."""
    if not path.parent.is_dir():
        raise UserError(Text("Cannot write {file}: its folder does not exist.", file=path))
    if path.is_dir():
        raise UserError(Text("Cannot write {file}: it is a folder. Give a file name.", file=path))
    if any(_is_same_file(path, source) for source in inputs):
        raise UserError(Text("{file} is one of the inputs. Choose another name for the output.", file=path))
    if not os.access(path.parent, os.W_OK):
        raise OutputLockedError(Text("Cannot write {file}: its folder is read-only. Choose another folder.", file=path))
    # The flag is looked at as well, since the superuser has access to anything.
    if path.exists() and not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
        raise OutputLockedError(
            Text("Cannot write {file}: it is read-only. Choose another name, or make it writable.", file=path)
        )


def _is_same_file(first: Path, second: Path) -> bool:
    return first.samefile(second) if first.exists() and second.exists() else first.resolve() == second.resolve()


@contextmanager
def atomic_output(path: Path, inputs: Iterable[Path] = ()) -> Iterator[Path]:
    """Yield a scratch path to open and write, which replaces `path` only once it is whole and on disk."""
    check_output(path, inputs)
    prefix = f".lossrate-{zlib.crc32(os.fsencode(path.name)):08x}"
    part = path.with_name(f"{prefix}-{secrets.token_hex(4)}.part")
    try:
        # What an earlier write of this file left behind when it was killed.
        for stale in path.parent.glob(f"{prefix}-*.part"):
            with suppress(OSError):
                stale.unlink()
        try:
            with _named_when_whole(part) as scratch:
                yield scratch
                with scratch.open("r+b") as written:
                    os.fsync(written.fileno())
            if path.exists():
                part.chmod(path.stat().st_mode | stat.S_IWUSR)
            part.replace(path)
        finally:
            part.unlink(missing_ok=True)
    except PermissionError as error:
        raise OutputLockedError(
            Text(
                "Cannot write {file}: it is open in Excel or WPS, or its folder is protected. "
                "Close it or choose another name.",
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


@contextmanager
def _named_when_whole(path: Path) -> Iterator[Path]:
    """Yield where to write `path`. A file that has no name yet vanishes with a process that is killed."""
    descriptor = _nameless_file(path.parent)
    if descriptor is None:
        path.touch(exist_ok=False)
        yield path
        return
    try:
        scratch = Path(f"/proc/self/fd/{descriptor}")
        yield scratch
        # Python follows the link in /proc only when it is given a descriptor, which an absolute path then ignores.
        os.link(scratch, path, src_dir_fd=descriptor)
    finally:
        os.close(descriptor)


def _nameless_file(folder: Path) -> int | None:
    """Its descriptor. Windows, memory sticks and network shares have no such files."""
    if sys.platform == "linux":
        with suppress(OSError):
            return os.open(folder, os.O_TMPFILE | os.O_WRONLY, 0o666)
    return None
