"""HTML tables and Excel 2003 XML, which web systems export under the name .xls."""

import re
from collections.abc import Iterable

from lxml import etree

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.sheet import Merge, Sheet, damaged, frame_of_rows


def read_markup(file: str, text: bytes) -> list[Sheet]:
    # The HTML parser forgives what exports leave unclosed, and never loads entities or other documents.
    root = etree.fromstring(text, etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True))
    if root is None:
        raise damaged(file)
    if worksheets := list(root.iter("worksheet")):
        return [_sheet(file, sheet.get("ss:name", ""), sheet.iter("row"), "") for sheet in worksheets]
    # Grids often keep the header in one table and the rows in the next, inside a table that only lays out the page.
    rows = [row for row in root.iter("tr") if row.find(".//table") is None]
    if not rows:
        raise damaged(file)
    caption = " ".join(_text(heading) for heading in root.iter("title", "h1", "h2", "h3", "h4", "caption"))
    return [_sheet(file, "", rows, caption)]


def _text(element: etree._Element) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def _count(element: etree._Element, attribute: str, default: int) -> int:
    value = element.get(attribute, "")
    return int(value) if re.fullmatch(r"[1-9]\d{0,8}", value) else default


def _sheet(file: str, name: str, elements: Iterable[etree._Element], caption: str) -> Sheet:
    rows: list[list[str | None]] = []
    merges: list[Merge] = []
    covered_to_row: dict[int, int] = {}
    width = 1
    for element in elements:
        top = max(len(rows), _count(element, "ss:index", 1) - 1)
        limits.check_shape(file, top + 1, width)
        row: list[str | None] = []
        for cell in element.iterchildren("td", "th", "cell"):
            while covered_to_row.get(len(row), -1) >= top:
                row.append(None)
            if not cell.attrib:
                row.append(_text(cell))
                continue
            left = max(len(row), _count(cell, "ss:index", 1) - 1)
            right = left + _count(cell, "colspan", 1) - 1 + _count(cell, "ss:mergeacross", 0)
            bottom = top + _count(cell, "rowspan", 1) - 1 + _count(cell, "ss:mergedown", 0)
            limits.check_shape(file, top + 1, right + 1)
            row += [*[None] * (left - len(row)), _text(cell), *[None] * (right - left)]
            if (bottom, right) != (top, left):
                merges.append(Merge(top, left, bottom, right))
                covered_to_row |= dict.fromkeys(range(left, right + 1), bottom)
        width = max(width, len(row))
        rows += [*[[]] * (top - len(rows)), row]
    limits.check_shape(file, len(rows), width)
    return Sheet(file, name, frame_of_rows(rows), merges, caption)
