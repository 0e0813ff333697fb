"""Excel 2003 XML, which web systems export under the name .xls."""

import re

from lxml import etree

from lossrate_desktop.importing.formats.grid import Grid, count, text_of
from lossrate_desktop.importing.formats.marks import PERCENT, UNCALCULATED, hidden_sheet, look_of
from lossrate_desktop.importing.formats.sheet import Sheet, damaged


def read_xml_2003(file: str, text: bytes) -> list[Sheet]:
    # Exports leave prefixes undeclared, which only a forgiving parser gets past. It would drop a bare & and its word.
    text = re.sub(rb"(?s)(<!\[CDATA\[.*?\]\]>)|&(?!#?\w+;)", lambda found: found[1] or b"&amp;", text)
    parser = etree.XMLParser(encoding="utf-8", huge_tree=True, recover=True, resolve_entities=False)
    root = etree.fromstring(text.lstrip(), parser)
    # It would also get past the end of a file that was cut short, and so lose rows without a word.
    if root is None or not text.rstrip(b" \t\r\n\0").endswith(b"Workbook>"):
        raise damaged(file)
    looks = _looks_by_style(root)
    return [_sheet(file, sheet, looks) for sheet in root.iterfind("{*}Worksheet")]


def _attributes(element: etree._Element) -> dict[str, str]:
    """Without their namespace, which exports declare, misdeclare or leave out."""
    return {name.rpartition("}")[2].rpartition(":")[2]: value for name, value in element.items()}


def _looks_by_style(root: etree._Element) -> dict[str, int]:
    looks: dict[str, int] = {}
    for style in root.iterfind("{*}Styles/{*}Style"):
        own, number_format = _attributes(style), style.find("{*}NumberFormat")
        if number_format is None:
            looks[own.get("ID", "")] = looks.get(own.get("Parent", ""), 0)
        else:
            code = _attributes(number_format).get("Format", "")
            looks[own.get("ID", "")] = PERCENT if code == "Percent" else look_of(code)
    return looks


def _column_styles(sheet: etree._Element) -> list[tuple[range, str]]:
    styles, after = [], 0
    for column in map(_attributes, sheet.iterfind("{*}Table/{*}Column")):
        first = count(column.get("Index"), after + 1) - 1
        after = first + count(column.get("Span"), 0) + 1
        styles.append((range(first, after), column.get("StyleID", "")))
    return styles


def _sheet(file: str, sheet: etree._Element, looks: dict[str, int]) -> Sheet:
    name = _attributes(sheet).get("Name", "")
    if "Hidden" in sheet.findtext("{*}WorksheetOptions/{*}Visible", ""):
        return hidden_sheet(file, name)
    grid = Grid(file)
    by_column = [(columns, style) for columns, style in _column_styles(sheet) if looks.get(style)]
    for row in sheet.iterfind("{*}Table/{*}Row"):
        of_row = _attributes(row)
        grid.start_row(count(of_row.get("Index"), 1) - 1, is_hidden=of_row.get("Hidden") == "1")
        for cell in row.iterchildren("{*}Cell"):
            own, data = _attributes(cell), next(cell.iterchildren("{*}Data"), None)
            at = count(own.get("Index"), 1) - 1
            text, kinds, look = (None, [], 0) if data is None else (text_of(data), data.values(), 0)
            if "Number" in kinds:
                column = max(at, len(grid.rows[-1]))
                inherited = of_row.get("StyleID") or next((style for span, style in by_column if column in span), "")
                look = looks.get(own.get("StyleID", inherited), 0)
            elif text and "DateTime" in kinds:
                text = text.replace("T", " ").removesuffix(".000").removesuffix(" 00:00:00")
            if not text and "Formula" in own and "String" not in kinds:
                look = UNCALCULATED
            grid.add(text, at, count(own.get("MergeAcross"), 0), count(own.get("MergeDown"), 0), look)
    return grid.sheet(name)
