"""Cells as two independent readers see them."""

import zipfile
from datetime import date, datetime, time

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from lossrate_desktop.reporting import table
from lossrate_desktop.reporting.columns import result_column
from lossrate_desktop.reporting.table import Column, Table, unmarked
from lossrate_desktop.reporting.workbook import book
from lossrate_desktop.reporting.workbook.book import Book
from lossrate_desktop.support.progress import silent


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    def save(column):
        column = column if isinstance(column, Column) else Column("value", pd.Series(column))
        rows, path = len(column.values), tmp_path_factory.mktemp("book") / "book.xlsx"
        workbook = Book()
        workbook.add_table("Rows", Table([column, Column("n", pd.Series(range(rows)))], unmarked(rows)))
        workbook.save(path, silent)
        return path

    return save


def cells(path):
    return openpyxl.load_workbook(path).active["A"][1:]


def values(path):
    return [
        row[0]
        for row in CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False).to_python()[1:]
    ]


def test_a_missing_value_is_an_empty_cell(save):
    assert [cell.value for cell in cells(save([1.5, np.nan, np.inf]))] == [1.5, None, None]
    assert [cell.value for cell in cells(save(["a", None, ""]))] == ["a", None, None]


def test_a_control_character_neither_aborts_nor_vanishes(save):
    texts = ["A\x0bB", "_x0041_", " padded ", "two\r\nlines", "<r>&amp;</r>"]
    assert values(save(texts)) == texts


def test_a_rate_is_not_shown_a_hundred_times_too_large(save):
    (cell,) = cells(save(result_column("estimate_pct", pd.Series([3.5]))))
    assert (cell.value, cell.number_format) == (3.5, "0.00_ ")


@pytest.mark.parametrize("text", ["=1+1", "{=1+1}", "+A1", "-A1", "@A1", "http://localhost/", "007", "<r>x</r>"])
def test_text_stays_text_in_cells_and_headings(save, text):
    column = openpyxl.load_workbook(save(Column(text, pd.Series([text])))).active["A"]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in column] == [(text, "s", None)] * 2


def test_a_mixed_column_keeps_each_cells_type(save):
    mixed = ["--", 3.5, datetime(2024, 6, 30, 8, 15), None, 7, True, "007", np.nan, pd.NaT, pd.Timestamp("2024-01-01")]
    expected = [*mixed[:7], None, None, datetime(2024, 1, 1)]
    assert [cell.value for cell in cells(save(mixed))] == expected


def test_values_that_excel_would_change_are_written_as_text(save):
    awkward = [123456789012345678, date(1899, 12, 31), time(8, 15), date(2024, 6, 30), 5]
    expected = ["123456789012345678", "1899-12-31", "08:15:00", date(2024, 6, 30), 5]
    assert values(save(awkward)) == expected


def test_dates_and_long_numbers_are_shown_in_full(save):
    mixed = [datetime(2024, 6, 30), datetime(2024, 6, 30, 8), 123456789012.0]
    assert [cell.number_format for cell in cells(save(mixed))] == ["yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "0"]


def test_text_is_cut_at_excels_limit(save):
    assert values(save(["线" * 40_000, "😀" * 20_000])) == ["线" * 32_767, "😀" * 16_383]


@given(st.lists(st.text(min_size=1) | st.floats(allow_nan=False, allow_infinity=False), min_size=1))
def test_any_text_and_any_number_come_back(save, cells):
    path = save(pd.Series(cells, dtype=object))
    # This reader decodes only the escapes below U+0100.
    assert values(path) == [
        cell.translate({0xFFFE: "_xFFFE_", 0xFFFF: "_xFFFF_"}) if isinstance(cell, str) else cell for cell in cells
    ]


def test_rows_past_the_limit_go_on_to_further_sheets(save, monkeypatch):
    monkeypatch.setattr(book, "SHEET_ROWS", 4)
    monkeypatch.setattr(table, "_CHUNK_CELLS", 6)
    # Read-only mode trusts each sheet's stated extent.
    sheets = openpyxl.load_workbook(save(range(9)), read_only=True)
    assert sheets.sheetnames == ["Rows", "Rows (2)", "Rows (3)"]
    assert [[row[0] for row in sheet.values] for sheet in sheets] == [
        ["value", 0, 1, 2, 3],
        ["value", 4, 5, 6, 7],
        ["value", 8],
    ]
    sheets.close()


def test_an_entry_has_zip64_in_both_its_headers_if_it_is_too_large_and_otherwise_in_neither(save, monkeypatch):
    def zip64_entries(path):
        with zipfile.ZipFile(path) as archive:
            members, content = archive.infolist(), path.read_bytes()
        local = {each.filename for each in members if content[each.header_offset + 22 :][:4] == b"\xff" * 4}
        assert local == {each.filename for each in members if each.extra or each.extract_version >= 45}
        return local

    with zipfile.ZipFile(save(range(2000))) as archive:
        size = archive.getinfo("xl/worksheets/sheet1.xml").file_size
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", size)
    assert zip64_entries(save(range(2000))) == set()
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", size - 1)
    assert zip64_entries(path := save(range(2000))) == {"xl/worksheets/sheet1.xml"}
    assert values(path) == list(range(2000))


def test_columns_fit_chinese_text_and_the_one_large_number(save):
    def width(column):
        return openpyxl.load_workbook(save(column)).active.column_dimensions["A"].width

    assert width(["城东供电所" * 3]) >= 30
    assert width(result_column("lost_kwh", pd.Series([1.0] * 5000 + [1e12]))) >= len("1,000,000,000,000")


def test_rows_are_tall_enough_for_wrapped_text(save):
    sheet = openpyxl.load_workbook(save(result_column("reason", pd.Series(["short", "线损" * 40, None])))).active
    short, long, empty = (sheet.row_dimensions[row].height for row in (2, 3, 4))
    assert short == empty < 20
    assert long >= 3 * 15


@pytest.mark.parametrize(
    ("heading", "unbroken"), [("可追回电量(kWh)", 10), ("环比变化(百分点)", 16), ("An unbreakable word", 11)]
)
def test_a_heading_has_room_for_its_longest_word(save, heading, unbroken):
    width = openpyxl.load_workbook(save(Column(heading, pd.Series([1])))).active.column_dimensions["A"].width
    assert unbroken + 2 < width < unbroken + 5
