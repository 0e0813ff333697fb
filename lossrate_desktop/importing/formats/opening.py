"""Telling a file's format by its content, since exports are often misnamed."""

import bz2
import gzip
import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO

from charset_normalizer import from_bytes

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.delimited import read_delimited
from lossrate_desktop.importing.formats.sheet import Sheet, damaged, locked
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
COMPRESSIONS = {b"\x1f\x8b": gzip, b"\xfd7zXZ": lzma, b"BZh": bz2}
_ZIP = b"PK\x03\x04"
_COMPOUND_DOCUMENT = b"\xd0\xcf\x11\xe0"
_OTHER_DOCUMENTS = (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"Rar!", b"7z\xbc\xaf", b"PAR1", b"SQLite")
_MARKUP = re.compile(rb"\s*<(\?xml|!doctype|!--|html|head|meta|body|table|div|style|workbook|h\d|p\b)", re.IGNORECASE)
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".et", ".ods", ".htm", ".html")
_CHUNK_BYTES = 2**24


def read_sheets(path: Path) -> list[Sheet]:
    try:
        limits.check_size(path.name, path.stat().st_size)
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise UserError(Text("{file} does not exist.", file=path)) from error
    except OSError as error:
        raise UserError(Text("Cannot read {file}: {reason}.", file=path, reason=error.strerror or error)) from error
    try:
        return [sheet for file, content in _unpacked(path.name, data) for sheet in _sheets(file, content)]
    except (OSError, EOFError, NotImplementedError, lzma.LZMAError, zlib.error, zipfile.BadZipFile) as error:
        raise damaged(path.name) from error


def _unpacked(file: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The file itself, or the files that it is a compressed copy of."""
    compression = next((module for magic, module in COMPRESSIONS.items() if data.startswith(magic)), None)
    if compression:
        yield file, _read_within_limit(file, compression.open(io.BytesIO(data)))
    elif data.startswith(_ZIP) and not _is_workbook(archive := _checked_zip(file, data)):
        members = [name for name in sorted(archive.namelist()) if name.lower().endswith(_TABLE_SUFFIXES)]
        if not members:
            raise damaged(file)
        for member in members:
            if not PurePosixPath(member).name.startswith((".", "~$")):
                yield f"{file}/{member}", archive.read(member)
    else:
        yield file, data


def _read_within_limit(file: str, stream: IO[bytes]) -> bytes:
    unpacked = io.BytesIO()
    while chunk := stream.read(_CHUNK_BYTES):
        limits.check_size(file, unpacked.tell() + len(chunk))
        unpacked.write(chunk)
    return unpacked.getvalue()


def _checked_zip(file: str, data: bytes) -> zipfile.ZipFile:
    try:
        # Chinese Windows names the members in GBK.
        archive = zipfile.ZipFile(io.BytesIO(data), metadata_encoding="gb18030")
    except UnicodeDecodeError as error:
        raise damaged(file) from error
    limits.check_size(file, sum(member.file_size for member in archive.infolist()))
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise locked(file)
    return archive


def _is_workbook(archive: zipfile.ZipFile) -> bool:
    return any(name in ("[Content_Types].xml", "mimetype") for name in archive.namelist())


def _sheets(file: str, data: bytes) -> list[Sheet]:
    if not data or data.isspace():
        raise UserError(Text("{file} is empty. Export it again.", file=file))
    if data.startswith(_OTHER_DOCUMENTS):
        raise damaged(file)
    if data.startswith((_ZIP, _COMPOUND_DOCUMENT)):
        from lossrate_desktop.importing.formats.workbook import read_workbook

        return read_workbook(file, data, _checked_zip(file, data) if data.startswith(_ZIP) else None)
    text = _as_utf8(file, data)
    if _MARKUP.match(text):
        from lossrate_desktop.importing.formats.markup import read_markup

        return read_markup(file, text)
    return [read_delimited(file, text)]


def _as_utf8(file: str, data: bytes) -> bytes:
    match = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if match is None:
        raise damaged(file)
    return (data if match.encoding == "utf_8" else str(match).encode()).removeprefix(b"\xef\xbb\xbf")
