"""The marks of one xlsx sheet.

XML in the form that Excel, WPS and LibreOffice write is searched in bulk. On 800,000 cells that takes 0.1 to 0.5 s,
where visiting them with lxml takes 1.5 s, twice as long as the rest of the import. Any other form is parsed.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import IO
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from lxml import etree

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.marks import UNCALCULATED, Marks
from lossrate_desktop.importing.formats.sheet import Merge

_CHUNK_BYTES = 2**23
_CHUNK_ROWS = 10_000
_MERGE = re.compile(rb'<mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"')
_HIDDEN_ROW = re.compile(rb'<row r="(\d+)"[^>]* hidden="(?:1|true)"')
_UNUSUAL = r"<(?:c|row)(?:>|[^\w/> ]| [^r]| r[^=]| r=[^\"])|<\w+:sheetData"
_FORMULA = "<f[ >/]"
_LONG_NUMBER = r"<v>(?P<text>\d{16,}|\d(?:\.\d+)?[eE]\+?(?:1[5-9]|2\d))<"
_FAR_RIGHT = r'<c r="[A-Z]{2,}\d+"(?:[^>]*[^/>])?><[^/]'
_TEXT_CELL = r'^[^>]* t="[^n]'


def scan_sheet(file: str, archive: ZipFile, part: str, looks: dict[str, int]) -> Marks:
    """`looks` is by the number of the cell's style."""
    with archive.open(part) as stream:
        marks = _scan(file, _chunks(stream), looks)
    with archive.open(part) as stream:
        return marks or _scan(file, _in_usual_form(stream), looks) or Marks()


def _chunks(stream: IO[bytes]) -> Iterator[bytes]:
    """The XML, cut between rows."""
    rest = b""
    while block := stream.read(_CHUNK_BYTES):
        chunk, end, rest = (rest + block).rpartition(b"row>")
        yield chunk + end
    yield rest


def _in_usual_form(stream: IO[bytes]) -> Iterator[bytes]:
    """The XML again, with no prefixes, and with every row and cell stating its place first."""
    from xlsxwriter.utility import xl_rowcol_to_cell  # Slow to import, and seldom needed.

    def pieces() -> Iterator[str]:
        row = -1
        for _, element in etree.iterparse(stream, tag=("{*}row", "{*}mergeCell"), resolve_entities=False):
            if "ref" in element.attrib:
                yield f'<mergeCell ref="{element.get("ref")}"/>'
                continue
            row, column, cells = int(element.get("r", row + 2)) - 1, -1, []
            for cell in element.iterchildren("{*}c"):
                column = _place(cell.get("r"))[1] if "r" in cell.attrib else column + 1
                formula = "" if cell.find("{*}f") is None else "<f/>"
                content = f"{formula}<v>{cell.findtext('{*}v', '')}</v>" if len(cell) else ""
                place = xl_rowcol_to_cell(row, column)
                cells.append(f'<c r="{place}" s="{cell.get("s", "")}" t="{cell.get("t", "n")}">{content}</c>')
            yield f'<row r="{row + 1}" hidden="{element.get("hidden", "")}">{"".join(cells)}</row>'
            element.clear()

    rows = pieces()
    while chunk := "".join(islice(rows, _CHUNK_ROWS)):
        yield chunk.encode()


def _scan(file: str, chunks: Iterator[bytes], looks: dict[str, int]) -> Marks | None:
    """None where the XML is not in the usual form."""
    marks, formulas, width = Marks(), [], 26
    styled = f' s="(?P<style>{"|".join(looks) or "none"})"'
    for chunk in chunks:
        xml = pa.array([chunk], pa.large_binary()).view(pa.large_string())
        if b"<mergeCell " in chunk:
            marks.merges += [Merge(*_place(a.decode()), *_place(b.decode())) for a, b in _MERGE.findall(chunk)]
        if b' hidden="' in chunk:
            marks.hidden_rows += [int(number) - 1 for number in _HIDDEN_ROW.findall(chunk)]
        # Most sheets have none of these, and one pass over the whole chunk shows it.
        if pc.match_substring_regex(xml, f"{styled}|{_FORMULA}|{_LONG_NUMBER}|{_FAR_RIGHT}|{_UNUSUAL}")[0].as_py():
            if pc.match_substring_regex(xml, _UNUSUAL)[0].as_py():
                return None
            cells = pc.split_pattern(xml, '<c r="').flatten()[1:]
            width = _find(cells, r"^[A-Z]{2}[^>]*[^/>]><[^/]").column.to_numpy().max(initial=width - 1) + 1
            if looks:
                found = _find(cells, f"^[^>]*{styled}", numbers_only=True)
                marks.looks.append(found.assign(look=found.pop("style").map(looks)))
            if re.search(_FORMULA.encode(), chunk):
                formulas.append(_find(cells, _FORMULA + r"(?s:.*?<v>(?P<result>[^<]+)</)?"))
            marks.long_numbers.append(_find(cells, _LONG_NUMBER))
        limits.check_shape(file, _last_filled_row(chunk), width)
    if formulas:
        marks.looks.append(_uncalculated(pd.concat(formulas)))
    return marks


def _last_filled_row(chunk: bytes) -> int:
    last_value = max(chunk.rfind(b"v></"), chunk.rfind(b"t></"), 0)
    numbers = re.findall(rb' r="[A-Z]*(\d+)"', chunk[max(0, last_value - 2**16) : last_value])
    return int(numbers[-1]) if numbers else 0


def _find(cells: pa.Array, pattern: str, numbers_only: bool = False) -> pd.DataFrame:
    """The row and column of each cell that has the pattern, with the pattern's named groups."""
    cells = cells.filter(pc.match_substring_regex(cells, pattern))
    if numbers_only:
        cells = cells.filter(pc.invert(pc.match_substring_regex(cells, _TEXT_CELL)))
    places = pc.extract_regex(cells, r'^(?P<letters>[A-Z]{1,3})(?P<number>\d+)"')
    cells, places = cells.filter(places.is_valid()), places.drop_null()
    letters = places.field("letters").dictionary_encode()
    columns = np.array([_place(f"{name}1")[1] for name in letters.dictionary.to_pylist()], int)
    found = {"row": places.field("number").cast(pa.int64()).to_numpy() - 1, "column": columns[letters.indices]}
    for name in re.compile(pattern).groupindex:
        found[name] = pd.Series(pc.extract_regex(cells, pattern).field(name), dtype="str")
    return pd.DataFrame(found)


def _uncalculated(formulas: pd.DataFrame) -> pd.DataFrame:
    """Scripts store no result, or 0 for every formula. A true 0 is one among other results."""
    unset = formulas.result.isin(["", "0"])
    return formulas.loc[unset.all() | (formulas.result == ""), ["row", "column"]].assign(look=UNCALCULATED)


def _place(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as B7, counted from 0."""
    letters = reference.rstrip("0123456789")
    column = sum(26**place * (ord(letter) - ord("A") + 1) for place, letter in enumerate(reversed(letters.upper())))
    return int(reference[len(letters) :]) - 1, column - 1
