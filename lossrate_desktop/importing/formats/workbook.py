"""Workbooks that are zips. Each cell becomes the text that stands for its value, as in a CSV."""

import re
from dataclasses import replace
from zipfile import ZipFile

import fastexcel
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.marks import Marks, hidden_sheet, marked_sheet
from lossrate_desktop.importing.formats.ods import ods_marks
from lossrate_desktop.importing.formats.sheet import Sheet, damaged, text_column
from lossrate_desktop.importing.formats.xlsx import xlsx_marks

_PROPERTIES = "docProps/core.xml"
_OWN_AUTHOR = re.compile(rb"creator\b[^<>]*>Lossrate Desktop<")
# fastexcel rounds a number to nine decimals when it gives it as text.
_MAYBE_ROUNDED = r"^-?\d+\.\d{8,9}$"


def read_workbook(file: str, data: bytes, archive: ZipFile) -> list[Sheet]:
    try:
        # The marks come first: finding them also refuses a sheet that is too large to load.
        marks = _marks(file, archive)
        reader = fastexcel.read_excel(data)
        is_own = _PROPERTIES in archive.namelist() and bool(_OWN_AUTHOR.search(archive.read(_PROPERTIES)))
        sheets = (_sheet(file, reader, name, marks.get(name, Marks())) for name in reader.sheet_names)
        return [replace(sheet, is_own=is_own) for sheet in sheets]
    except (fastexcel.FastExcelError, SyntaxError, KeyError, ValueError) as error:
        raise damaged(file) from error


def _marks(file: str, archive: ZipFile) -> dict[str, Marks]:
    if "mimetype" in archive.namelist():
        return ods_marks(file, archive)
    return xlsx_marks(file, archive) if "xl/workbook.xml" in archive.namelist() else {}


def _sheet(file: str, reader: fastexcel.ExcelReader, name: str, marks: Marks) -> Sheet:
    sheet = reader.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
    limits.check_shape(file, sheet.height, sheet.width)
    if sheet.visible != "visible":
        return hidden_sheet(file, name)
    columns = _columns(sheet)
    if rounded := [at for at, cells in columns.items() if pc.any(_is_rounded(cells)).as_py()]:
        floats = _columns(reader.load_sheet(name, header_row=None, skip_rows=0, dtypes="float"))
        for at in rounded:
            columns[at] = pc.if_else(_is_rounded(columns[at]), floats[at].cast(pa.string()), columns[at])
    cells = pd.DataFrame({at: text_column(_without_midnight(column)) for at, column in columns.items()})
    return marked_sheet(file, name, cells, marks)


def _columns(sheet: fastexcel.ExcelSheet) -> dict[int, pa.Array]:
    if not sheet.height:
        return {}
    return dict(
        zip((column.absolute_index for column in sheet.selected_columns), sheet.to_arrow().columns, strict=True)
    )


def _is_rounded(cells: pa.Array) -> pa.Array:
    return pc.match_substring_regex(cells, _MAYBE_ROUNDED)


def _without_midnight(cells: pa.Array) -> pa.Array:
    has_midnight = pc.any(pc.ends_with(cells, " 00:00:00")).as_py()
    return pc.replace_substring(cells, " 00:00:00", "") if has_midnight else cells
