"""Writing small tables in every format, and reading them back."""

import csv
import html
import io
from dataclasses import dataclass
from datetime import date

import xlsxwriter
import xlwt
from odf import opendocument
from odf import table as odf_table
from odf.text import P

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.importing.accounting import UNEXPLAINED
from lossrate_desktop.importing.reader import interpret, load


@dataclass(frozen=True)
class Formatted:
    """A stored number, its cell format, and the text that a spreadsheet shows for it."""

    value: float
    format: str
    shown: str

    def __str__(self):
        return self.shown


def read(*paths, **choices):
    dataset = interpret(load(paths), ImportChoices(**choices))
    assert UNEXPLAINED not in [note.text for note in dataset.notes]
    return dataset


def report(dataset):
    return "\n".join(map(str, dataset.notes))


def roles(dataset):
    return {match.header: match.role for match in dataset.columns}


def write_text(path, rows, merges=(), delimiter=",", encoding="utf-8"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding))
    return path


def write_xlsx(path, rows, merges=(), **options):
    """`rows` is one sheet, or a dict of them. A merge is (top, left, bottom, right)."""
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd", **options}) as book:
        for name, sheet_rows in (rows if isinstance(rows, dict) else {"Sheet1": rows}).items():
            sheet = book.add_worksheet(name)
            for merge in merges:
                sheet.merge_range(*merge, None)
            for row, column, cell in _cells(sheet_rows):
                if isinstance(cell, Formatted):
                    sheet.write(row, column, cell.value, book.add_format({"num_format": cell.format}))
                else:
                    sheet.write(row, column, cell)
    return path


def write_xls(path, rows, merges=()):
    book = xlwt.Workbook(style_compression=2)
    sheet = book.add_sheet("Sheet1", cell_overwrite_ok=True)
    for top, left, bottom, right in merges:
        sheet.merge(top, bottom, left, right)
    for row, column, cell in _cells(rows):
        cell = Formatted(cell, "yyyy-mm-dd", "") if isinstance(cell, date) else cell
        if isinstance(cell, Formatted):
            sheet.write(row, column, cell.value, xlwt.easyxf(num_format_str=cell.format))
        else:
            sheet.write(row, column, cell)
    book.save(path)
    return path


def write_ods(path, rows, merges=()):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), odf_table.Table(name="Sheet1")
    for cells in _spanned(rows, merges):
        line = odf_table.TableRow()
        for cell, span in cells:
            element = odf_table.TableCell(**_ods_type(cell)) if span else odf_table.CoveredTableCell()
            if span and cell is not None:
                element.setAttribute("numberrowsspanned", span[0])
                element.setAttribute("numbercolumnsspanned", span[1])
                element.addElement(P(text=str(cell)))
            line.addElement(element)
        sheet.addElement(line)
    book.spreadsheet.addElement(sheet)
    book.save(str(path))
    return path


def write_html(path, rows, merges=()):
    def element(cell, span):
        return f'<td rowspan="{span[0]}" colspan="{span[1]}">{html.escape("" if cell is None else str(cell))}</td>'

    lines = ("".join(element(*cell) for cell in cells if cell[1]) for cells in _spanned(rows, merges))
    path.write_text("<html><table><tr>" + "</tr><tr>".join(lines) + "</tr></table></html>", encoding="gbk")
    return path


def _ods_type(cell):
    if isinstance(cell, Formatted):
        return {"valuetype": "percentage" if "%" in cell.format else "float", "value": cell.value}
    if isinstance(cell, date):
        return {"valuetype": "date", "datevalue": cell.isoformat()}
    if isinstance(cell, int | float):
        return {"valuetype": "float", "value": cell}
    return {} if cell is None else {"valuetype": "string"}


def _cells(rows):
    return [(row, at, cell) for row, cells in enumerate(rows) for at, cell in enumerate(cells) if cell is not None]


def _spanned(rows, merges):
    """Each cell with its height and width, or with None where a merge covers it."""
    spans = {}
    for top, left, bottom, right in merges:
        spans |= {(row, column): None for row in range(top, bottom + 1) for column in range(left, right + 1)}
        spans[top, left] = (bottom - top + 1, right - left + 1)
    return [[(cell, spans.get((row, at), (1, 1))) for at, cell in enumerate(cells)] for row, cells in enumerate(rows)]
