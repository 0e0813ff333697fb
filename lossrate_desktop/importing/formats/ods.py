"""Merged ranges and number formats of OpenDocument spreadsheets."""

import re
from zipfile import ZipFile

from lxml import etree

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.marks import PERCENT, PLAIN, Marks
from lossrate_desktop.importing.formats.sheet import Merge, locked
from lossrate_desktop.importing.values.numbers import MAGNITUDES

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_VALUE_TYPE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_VALUE = _VALUE_TYPE.removesuffix("-type")


def ods_marks(file: str, archive: ZipFile) -> dict[str, Marks]:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise locked(file)
    sheets: dict[str, Marks] = {}
    marks, top, width = Marks(), 0, 0
    looks: list[tuple[int, int, int]] = []
    tags = (f"{_TABLE}table", f"{_TABLE}table-row")
    for _, element in etree.iterparse(archive.open("content.xml"), tag=tags, resolve_entities=False):
        if element.tag == tags[0]:
            marks.add_looks(looks)
            sheets[element.get(f"{_TABLE}name")] = marks
            marks, top, width, looks = Marks(), 0, 0, []
            continue
        rows, left = range(top, top + _count(element, "rows-repeated")), 0
        is_filled = False
        for cell in element:
            columns = range(left, left + _count(cell, "columns-repeated"))
            if cell.get(_VALUE_TYPE):
                is_filled, width = True, max(width, columns.stop)
                limits.check_shape(file, rows.stop, width)
                if look := _look(cell):
                    looks += [(row, column, look) for row in rows for column in columns]
                bottom, right = top + _count(cell, "rows-spanned") - 1, left + _count(cell, "columns-spanned") - 1
                if (bottom, right) != (top, left):
                    marks.merges.append(Merge(top, left, bottom, right))
            left = columns.stop
        if is_filled and element.get(f"{_TABLE}visibility") in ("collapse", "filter"):
            marks.hidden_rows += rows
        top = rows.stop
        element.clear()
    return sheets


def _count(element: etree._Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _look(cell: etree._Element) -> int:
    if cell.get(_VALUE_TYPE) == "percentage":
        return PERCENT
    shown = cell.findtext("{*}p", "") if cell.get(_VALUE_TYPE) == "float" else ""
    if re.fullmatch(r"0\d+", shown):
        return len(shown)
    # Only a format that shows 12000 as 1.2 gives figures with a point that are not the value.
    if pointed := re.fullmatch(r"(-?\d*\.(\d+))[万亿]?", shown):
        for magnitude in (1, MAGNITUDES["万"], MAGNITUDES["亿"]):
            if abs(float(cell.get(_VALUE, 0)) / magnitude - float(pointed[1])) <= 0.1 ** len(pointed[2]):
                return int(magnitude) if magnitude > 1 else PLAIN
    return PLAIN
