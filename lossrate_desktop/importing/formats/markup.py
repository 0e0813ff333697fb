"""HTML tables, which web systems export under the name .xls."""

import re

from lxml import etree

from lossrate_desktop.importing.formats.grid import Grid, count, text_of
from lossrate_desktop.importing.formats.sheet import Sheet

_HIDING = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_CLASS_RULE = re.compile(r"\.([\w-]+)\s*$")


def read_html(file: str, text: bytes) -> list[Sheet]:
    """The page's rows as one sheet, or nothing where it has none."""
    # The HTML parser forgives what exports leave unclosed, and never loads entities or other documents.
    root = etree.fromstring(text, etree.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True))
    if root is None:
        return []
    hidden_rows = _remove_unseen(root)
    grid = Grid(file)
    # Grids often keep the header in one table and the rows in the next, inside a table that only lays out the page.
    for row in (row for row in root.iter("tr") if row.find(".//table") is None):
        grid.start_row(is_hidden=row in hidden_rows)
        for cell in row.iterchildren("td", "th"):
            if cell.attrib:
                grid.add(
                    text_of(cell), across=count(cell.get("colspan"), 1) - 1, down=count(cell.get("rowspan"), 1) - 1
                )
            else:
                grid.add(text_of(cell))
    caption = " ".join(map(text_of, root.iter("title", "h1", "h2", "h3", "h4", "caption")))
    return [grid.sheet("", caption)] if grid.rows else []


def _remove_unseen(root: etree._Element) -> set[etree._Element]:
    """Remove what a browser does not show in rows, such as sort keys. Hidden rows stay, and are returned."""
    rules = (rule.partition("{") for style in root.iter("style") for rule in (style.text or "").split("}"))
    hiding_classes = {
        named[1]
        for selectors, _, body in rules
        if _HIDING.search(body)
        for selector in selectors.split(",")
        if (named := _CLASS_RULE.fullmatch(re.sub(r"^\s*\w*", "", selector)))
    }
    candidates = "@hidden or @style or @class" if hiding_classes else "@hidden or @style"
    hidden = [
        element
        for element in root.xpath(f"//*[{candidates}][ancestor-or-self::tr]")
        if "hidden" in element.attrib
        or _HIDING.search(element.get("style", ""))
        or not hiding_classes.isdisjoint(element.get("class", "").split())
    ]
    for element in hidden:
        if element.tag != "tr":
            element.tag = "script"
    etree.strip_elements(root, "script", "style", with_tail=False)
    return set(hidden)
