"""What an xlsx workbook says of its sheets beyond their values, which the fast reader does not report."""

import posixpath
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

from lossrate_desktop.importing.formats.marks import PERCENT, Marks, look_of
from lossrate_desktop.importing.formats.xlsx_scan import scan_sheet

_BUILT_IN_LOOKS = {"9": PERCENT, "10": PERCENT}


def xlsx_marks(file: str, archive: ZipFile) -> dict[str, Marks]:
    parts = _parts(archive)
    looks = _looks_by_style(archive)
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    from_1904 = any(options.get("date1904") in ("1", "true") for options in book.iterfind("{*}workbookPr"))
    return {
        sheet.attrib["name"]: replace(scan_sheet(file, archive, parts[value], looks), dates_from_1904=from_1904)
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
