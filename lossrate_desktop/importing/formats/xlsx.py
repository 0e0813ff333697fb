"""Merged ranges, number formats and uncalculated formulas, scanned from an xlsx workbook's XML."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.marks import PERCENT, UNCALCULATED, Marks, look_of
from lossrate_desktop.importing.formats.sheet import Merge

_BUILT_IN_LOOKS = {"9": PERCENT, "10": PERCENT}
_CHUNK_BYTES = 2**23
_MERGE = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):([A-Z]+)(\d+)"')
_FORMULA = r"<(?:\w+:)?f[ >/]"
_LONG_NUMBER = r"v>(?P<text>\d{16,}|\d(?:\.\d+)?[eE]\+?(?:1[5-9]|2\d))<"
_FAR_RIGHT = r' r="[A-Z]{2,}\d+"(?:[^>]*[^/>])?><[^/]'


def xlsx_marks(file: str, archive: ZipFile) -> dict[str, Marks]:
    parts = _parts(archive)
    looks = _looks_by_style(archive)
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    from_1904 = any(options.get("date1904") in ("1", "true") for options in book.iterfind("{*}workbookPr"))
    return {
        sheet.attrib["name"]: replace(_scan(file, _chunks(archive, parts[value]), looks), dates_from_1904=from_1904)
        for sheet in book.iterfind(".//{*}sheet")
        for attribute, value in sheet.items()
        if attribute.endswith("}id") and parts.get(value) in archive.namelist()
    }


def _parts(archive: ZipFile) -> dict[str, str]:
    relations = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    return {part.attrib["Id"]: posixpath.join("/xl", part.attrib["Target"]).lstrip("/") for part in relations}


def _looks_by_style(archive: ZipFile) -> dict[str, int]:
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    formats = styles.iterfind("{*}numFmts/{*}numFmt")
    looks = _BUILT_IN_LOOKS | {code.get("numFmtId", ""): look_of(code.get("formatCode", "")) for code in formats}
    cell_styles = enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(index): look for index, style in cell_styles if (look := looks.get(style.get("numFmtId", "")))}


def _chunks(archive: ZipFile, part: str) -> Iterator[bytes]:
    """The sheet's XML, cut between rows."""
    with archive.open(part) as stream:
        rest = b""
        while block := stream.read(_CHUNK_BYTES):
            chunk, end, rest = (rest + block).rpartition(b"row>")
            yield chunk + end
        yield rest


def _scan(file: str, chunks: Iterator[bytes], looks: dict[str, int]) -> Marks:
    marks, formulas, width = Marks(), [], 26
    styled = f' s="(?P<style>{"|".join(looks) or "none"})"'
    for chunk in chunks:
        xml = pa.array([chunk], pa.large_binary()).view(pa.large_string())
        if b"mergeCell " in chunk:
            marks.merges += [_merge(*match) for match in _MERGE.findall(chunk)]
        # Most sheets have none of these, and one pass over the whole chunk shows it.
        if pc.match_substring_regex(xml, f"{styled}|{_FORMULA}|{_LONG_NUMBER}|{_FAR_RIGHT}")[0].as_py():
            prefix = re.search(rb"<(\w+:|)(?:c|row|worksheet)[ >]", chunk)
            cells = pc.split_pattern(xml, f"<{prefix[1].decode() if prefix else ''}c ").flatten()[1:]
            cells = cells.filter(pc.match_substring_regex(cells, r"^[^>]*[^/>]><[^/]"))
            if looks:
                found = _find(cells, r"^(?:[^>]* )?" + styled.lstrip())
                marks.looks.append(found.assign(look=found.pop("style").map(looks)))
            marks.long_numbers.append(_find(cells, _LONG_NUMBER))
            formulas.append(_find(cells, _FORMULA + r"(?s:.*?v>(?P<result>[^<]+)</)?"))
            width = _find(cells, r'^(?:[^>]* )?r="[A-Z]{2}').column.to_numpy().max(initial=width - 1) + 1
        limits.check_shape(file, _last_filled_row(chunk), width)
    if formulas:
        marks.looks.append(_uncalculated(pd.concat(formulas)))
    return marks


def _last_filled_row(chunk: bytes) -> int:
    last_value = max(chunk.rfind(b"v></"), chunk.rfind(b"t></"), 0)
    numbers = re.findall(rb' r="[A-Z]*(\d+)"', chunk[max(0, last_value - 2**16) : last_value])
    return int(numbers[-1]) if numbers else 0


def _find(cells: pa.Array, pattern: str) -> pd.DataFrame:
    """The row and column of each cell that has the pattern, with the pattern's named groups."""
    cells = cells.filter(pc.match_substring_regex(cells, pattern))
    places = pc.extract_regex(cells, r'^(?:[^>]* )?r="(?P<letters>[A-Z]+)(?P<number>\d+)"')
    cells, places = cells.filter(places.is_valid()), places.drop_null()
    letters = places.field("letters").dictionary_encode()
    columns = np.array([_column_number(name) for name in letters.dictionary.to_pylist()], int)
    found = {"row": places.field("number").cast(pa.int64()).to_numpy() - 1, "column": columns[letters.indices]}
    for name in re.compile(pattern).groupindex:
        found[name] = pd.Series(pc.extract_regex(cells, pattern).field(name), dtype="str")
    return pd.DataFrame(found)


def _uncalculated(formulas: pd.DataFrame) -> pd.DataFrame:
    """Scripts store no result, or 0 for every formula. A true 0 is one among other results."""
    unset = formulas.result.isin(["", "0"])
    return formulas.loc[unset.all() | (formulas.result == ""), ["row", "column"]].assign(look=UNCALCULATED)


def _column_number(letters: str) -> int:
    return sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters))) - 1


def _merge(left: bytes, top: bytes, right: bytes, bottom: bytes) -> Merge:
    return Merge(int(top) - 1, _column_number(left.decode()), int(bottom) - 1, _column_number(right.decode()))
