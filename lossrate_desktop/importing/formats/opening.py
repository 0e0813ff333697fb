"""Telling a file's format by its content, since exports are often misnamed."""

import bz2
import codecs
import email
import gzip
import io
import lzma
import math
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import IO, cast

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
_TAG = re.compile(rb"\s*<[?!a-z]", re.IGNORECASE)
_XML_2003 = re.compile(rb"<(\w+:)?Workbook[\s>](?s:.*?)<(\w+:)?Worksheet\s")
_HTML_ROW = re.compile(rb"<tr[\s>]", re.IGNORECASE)
_MIME = re.compile(rb"(?:[\w-]+:.*\n(?:[ \t].*\n)*){0,20}?content-type:\s*(multipart/|text/html)", re.IGNORECASE)
_TABLE_SUFFIXES = (
    ".csv",
    ".tsv",
    ".txt",
    ".xlsx",
    ".xlsm",
    ".xlsb",
    ".xls",
    ".et",
    ".ods",
    ".htm",
    ".html",
    ".xml",
    ".mht",
)
_UTF8_NAME = 0x800
_CHUNK_BYTES = 2**24


def read_sheets(path: Path, name: str = "") -> list[Sheet]:
    """`name` is what to call the file, where its own name does not tell it from the others."""
    try:
        limits.check_size(path.name, path.stat().st_size)
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise UserError(Text("{file} does not exist.", file=path)) from error
    except OSError as error:
        raise UserError(Text("Cannot read {file}: {reason}.", file=path, reason=error.strerror or error)) from error
    try:
        return [sheet for file, content in _unpacked(name or path.name, data) for sheet in _sheets(file, content)]
    except (OSError, EOFError, NotImplementedError, lzma.LZMAError, zlib.error, zipfile.BadZipFile) as error:
        raise damaged(path.name) from error


def _unpacked(file: str, data: bytes) -> Iterator[tuple[str, bytes]]:
    """The file itself, or the files that it is a compressed copy of."""
    compression = next((module for magic, module in COMPRESSIONS.items() if data.startswith(magic)), None)
    if compression:
        yield file, _read_within_limit(file, compression.open(io.BytesIO(data)))
    elif data.startswith(_ZIP) and not _is_workbook(archive := _checked_zip(file, data)):
        # A name that is not flagged as UTF-8 is in GBK from Windows, and in UTF-8 all the same from other systems.
        unflagged = [member for member in archive.infolist() if not member.flag_bits & _UTF8_NAME]
        decoded = as_utf8(file, "\n".join(member.filename for member in unflagged).encode("cp437")).decode()
        names = dict(zip(unflagged, decoded.split("\n"), strict=False))
        members = {names.get(member, member.filename): member for member in archive.infolist()}
        tables = [name for name in sorted(members) if name.lower().endswith(_TABLE_SUFFIXES)]
        if not tables:
            raise damaged(file)
        for name in tables:
            if not PurePosixPath(name).name.startswith((".", "~$")):
                yield f"{file}/{name}", archive.read(members[name])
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
        archive = zipfile.ZipFile(io.BytesIO(data))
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
    # Each reader is imported only when it is needed, so that a CSV waits for none of their libraries.
    if data.startswith(_ZIP):
        from lossrate_desktop.importing.formats.workbook import read_workbook

        return read_workbook(file, data, _checked_zip(file, data))
    if data.startswith(_COMPOUND_DOCUMENT):
        from lossrate_desktop.importing.formats.xls import read_xls

        return read_xls(file, data)
    if _MIME.match(web_archive := data.removeprefix(codecs.BOM_UTF8).lstrip()):
        pages = [part for part in email.message_from_bytes(web_archive).walk() if part.get_content_subtype() == "html"]
        return _pages(file, [as_utf8(file, cast(bytes, page.get_payload(decode=True))) for page in pages])
    text = as_utf8(file, data)
    if not _TAG.match(text):
        return [read_delimited(file, text)]
    if _XML_2003.search(text) and not _HTML_ROW.search(text):
        from lossrate_desktop.importing.formats.xml_2003 import read_xml_2003

        return read_xml_2003(file, text)
    return _pages(file, [text])


def _pages(file: str, pages: list[bytes]) -> list[Sheet]:
    from lossrate_desktop.importing.formats.markup import read_html

    sheets = [sheet for page in pages for sheet in read_html(file, page)]
    if not sheets:
        raise damaged(file)
    return [replace(sheet, name=str(number)) for number, sheet in enumerate(sheets, 1)] if sheets[1:] else sheets


def as_utf8(file: str, data: bytes) -> bytes:
    encoding = text_encoding(file, data)
    return (data if encoding == "utf_8" else data.decode(encoding).encode()).removeprefix(codecs.BOM_UTF8)


def text_encoding(file: str, data: bytes) -> str:
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    # Valid UTF-8 is hardly ever chance, however much it looks like GBK.
    match = min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)
    if match is None:
        raise UserError(
            Text(
                "{file} is not valid text in UTF-8, UTF-16, GBK or Windows-1252: a character is cut in half, "
                "or encodings are mixed. Open it in Excel or WPS and save it as .xlsx.",
                file=file,
            )
        )
    return "utf_8" if "utf_8" in match.could_be_from_charset else match.encoding
