"""Merged ranges and number formats of Excel 97 and WPS workbooks."""

import io
import struct

import xlrd

from lossrate_desktop.importing.formats.marks import Marks, look_of
from lossrate_desktop.importing.formats.sheet import Merge, damaged, locked

# A modern workbook with a password is wrapped in the old container, under this name.
_ENCRYPTED_STREAM = "EncryptedPackage".encode("utf-16-le")


def xls_marks(file: str, data: bytes) -> dict[str, Marks]:
    if _ENCRYPTED_STREAM in data:
        raise locked(file)
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, logfile=io.StringIO(), ignore_workbook_corruption=True
        )
    except (xlrd.XLRDError, xlrd.compdoc.CompDocError, struct.error, AssertionError, IndexError, ValueError) as error:
        raise (locked if "encrypted" in str(error) else damaged)(file) from error
    looks = [look_of(book.format_map[style.format_key].format_str or "") for style in book.xf_list]
    return {sheet.name: _marks(sheet, looks) for sheet in book.sheets()}


def _marks(sheet: xlrd.sheet.Sheet, looks: list[int]) -> Marks:
    marks = Marks([Merge(top, left, below - 1, after - 1) for top, below, left, after in sheet.merged_cells])
    marks.dates_from_1904 = bool(sheet.book.datemode)
    marks.add_looks(
        [
            (row, column, look)
            for row in range(sheet.nrows)
            for column, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_NUMBER and (look := looks[sheet.cell_xf_index(row, column)])
        ]
    )
    return marks
