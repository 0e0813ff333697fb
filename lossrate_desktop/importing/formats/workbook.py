"""Workbooks of every kind. Each cell becomes the text that stands for its value, as in a CSV."""

from zipfile import ZipFile

import fastexcel
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.marks import PERCENT, UNCALCULATED, Marks
from lossrate_desktop.importing.formats.sheet import Sheet, damaged, text_column
from lossrate_desktop.importing.values.numbers import PLAIN_NUMBER, float_text, plain_floats
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.support.language import Text

# fastexcel rounds a number to nine decimals when it gives it as text.
_MAYBE_ROUNDED = r"^-?\d+\.\d{8,9}$"


def read_workbook(file: str, data: bytes, archive: ZipFile | None) -> list[Sheet]:
    try:
        # The marks come first: finding them also refuses a sheet that is too large to load.
        marks = _marks(file, data, archive)
        reader = fastexcel.read_excel(data)
        return [_sheet(file, reader, name, marks.get(name, Marks())) for name in reader.sheet_names]
    except (fastexcel.FastExcelError, SyntaxError, KeyError, ValueError) as error:
        raise damaged(file) from error


def _marks(file: str, data: bytes, archive: ZipFile | None) -> dict[str, Marks]:
    if archive is None:
        from lossrate_desktop.importing.formats.xls import xls_marks

        return xls_marks(file, data)
    if "mimetype" in archive.namelist():
        from lossrate_desktop.importing.formats.ods import ods_marks

        return ods_marks(file, archive)
    from lossrate_desktop.importing.formats.xlsx import xlsx_marks

    return xlsx_marks(file, archive) if "xl/workbook.xml" in archive.namelist() else {}


def _sheet(file: str, reader: fastexcel.ExcelReader, name: str, marks: Marks) -> Sheet:
    sheet = reader.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
    limits.check_shape(file, sheet.height, sheet.width)
    if sheet.visible != "visible":
        return Sheet(file, name, pd.DataFrame(), notes=(Note(Text("Set aside: the sheet is hidden."), file, name),))
    columns = _columns(sheet)
    if rounded := [at for at, cells in columns.items() if pc.any(_is_rounded(cells)).as_py()]:
        floats = _columns(reader.load_sheet(name, header_row=None, skip_rows=0, dtypes="float"))
        for at in rounded:
            columns[at] = pc.if_else(_is_rounded(columns[at]), floats[at].cast(pa.string()), columns[at])
    cells = pd.DataFrame({at: text_column(_without_midnight(column)) for at, column in columns.items()})
    notes = _apply(marks, cells, file, name)
    return Sheet(file, name, cells, marks.merges, "", marks.dates_from_1904, notes)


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


def _apply(marks: Marks, cells: pd.DataFrame, file: str, sheet: str) -> tuple[Note, ...]:
    """Rewrite the marked cells as the user sees them."""
    for found in marks.long_numbers:
        for column, numbers in found.groupby("column"):
            cells.loc[numbers.row, column] = numbers.text.to_numpy()
    uncalculated: set[int] = set()
    for (look, column), marked in pd.concat(marks.looks).groupby(["look", "column"]) if marks.looks else ():
        if look == UNCALCULATED:
            uncalculated.update(marked.row + 1)
        if column not in cells:
            continue
        chosen = cells.index.isin(marked.row) & is_match(cells[column], r"\d+" if look > 0 else PLAIN_NUMBER)
        cells[column] = cells[column].mask(chosen, _shown(cells[column].where(chosen), look))
    reason = Text("Formulas with no stored result were read as blank. Saving the file in Excel or WPS calculates them.")
    return (Note(reason, file, sheet, rows=tuple(sorted(uncalculated))),) if uncalculated else ()


def _shown(numbers: pd.Series, look: int) -> pd.Series | None:
    if look == PERCENT:
        return float_text(plain_floats(numbers), times=100) + "%"
    return None if look == UNCALCULATED else numbers.str.pad(look, fillchar="0")
