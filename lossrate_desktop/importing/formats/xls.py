"""Excel 97 and WPS workbooks. xlrd reads them, since calamine garbles the text of those that name a code page."""

import io
import struct

import xlrd

from lossrate_desktop.importing.formats.marks import Marks, hidden_sheet, look_of, marked_sheet
from lossrate_desktop.importing.formats.sheet import Merge, Sheet, damaged, frame_of_rows, locked

# A modern workbook with a password is wrapped in the old container, under this name.
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")
# The serial number of 9998-12-31. A date format on a larger number is a slip.
_LAST_DAY = 2_956_000
_FAULTS = (xlrd.XLRDError, xlrd.compdoc.CompDocError, struct.error, AssertionError, LookupError, ValueError)


def read_xls(file: str, data: bytes) -> list[Sheet]:
    if _ENCRYPTED_STREAM in data:
        raise locked(file)
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, logfile=io.StringIO(), ignore_workbook_corruption=True
        )
        looks = [look_of(book.format_map[style.format_key].format_str or "") for style in book.xf_list]
        return [
            hidden_sheet(file, sheet.name) if sheet.visibility else _sheet(file, sheet, looks)
            for sheet in book.sheets()
        ]
    except _FAULTS as error:
        raise (locked if "encrypted" in str(error) else damaged)(file) from error


def _sheet(file: str, sheet: xlrd.sheet.Sheet, looks: list[int]) -> Sheet:
    marks = Marks([Merge(top, left, below - 1, after - 1) for top, below, left, after in sheet.merged_cells])
    marks.dates_from_1904 = bool(sheet.book.datemode)
    marks.hidden_rows = [row for row, layout in sheet.rowinfo_map.items() if layout.hidden]
    marks.add_looks(
        [
            (row, column, look)
            for row in range(sheet.nrows if any(looks) else 0)
            for column, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_NUMBER and (look := looks[sheet.cell_xf_index(row, column)])
        ]
    )
    rows = (
        [_text(*cell, sheet.book.datemode) for cell in zip(sheet.row_types(row), sheet.row_values(row), strict=True)]
        for row in range(sheet.nrows)
    )
    return marked_sheet(file, sheet.name, frame_of_rows(rows), marks)


def _text(kind: int, value: str | float, date_mode: int) -> str | None:
    if isinstance(value, str):
        return value
    if kind == xlrd.XL_CELL_DATE and 0 <= value <= _LAST_DAY:
        return xlrd.xldate_as_datetime(value, date_mode).isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if kind == xlrd.XL_CELL_BOOLEAN:
        return "true" if value else "false"
    return None if kind == xlrd.XL_CELL_ERROR else repr(value).removesuffix(".0")
