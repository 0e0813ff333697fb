"""Each format, the faults that users of other tools have reported, and files that must be refused."""

import bz2
import gzip
import lzma
import re
import zipfile

import numpy as np
import openpyxl
import pytest
import xlsxwriter

from lossrate_desktop.importing import limits
from lossrate_desktop.support.errors import UserError
from tests.importing.files import Formatted, read, report, write_ods, write_xls, write_xlsx

PLAIN = "馈线编号,线损率\n007,3.5\n008,4.5\n"
ROWS = [["馈线编号", "线损率"], ["007", 3.5], ["008", 4.5]]
WORKBOOKS = pytest.mark.parametrize("write", [write_xlsx, write_xls, write_ods])


def is_plain_table(path):
    return read(path).table[["id", "recorded_pct"]].to_numpy().tolist() == ROWS[1:]


def rewrite(path, part, pattern, replacement):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[part], count = re.subn(pattern, replacement, parts[part])
    assert count
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_encodings(saved, encoding):
    table = read(saved("馈线,线损率\nA,3.5", encoding=encoding)).table
    assert table.loc[0, ["id", "recorded_pct"]].tolist() == ["A", 3.5]


@pytest.mark.parametrize("compress", [gzip.compress, lzma.compress, bz2.compress])
def test_compressed_text_whatever_its_name(tmp_path, compress):
    (path := tmp_path / "export.dat").write_bytes(compress(PLAIN.encode()))
    assert is_plain_table(path)


def test_a_zip_of_monthly_files(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "all.zip", "w") as archive:
        archive.writestr("2024年1月.csv", PLAIN)
        archive.write(write_xlsx(tmp_path / "a.xlsx", ROWS), "2024年2月.xlsx")
    assert read(path).table.period.tolist() == ["2024-01", "2024-01", "2024-02", "2024-02"]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace(",", "\t"),
        PLAIN.replace("\n", "\r"),
        "sep=|\n" + PLAIN.replace(",", "|"),
        '馈线编号, "线损率"\n="007", "3.5"\n\n"=""008""", 4.5,\n,\n',
        "<table><tr><th>馈线编号<th>线损率</table><table><tr><td>007<td><b>3.5</b><tr><td>008&nbsp;<td>4.5</table>",
        '<?xml version="1.0"?><Workbook><Worksheet ss:Name="a"><Table><Row><Cell><Data>馈线编号</Data></Cell><Cell/>'
        '<Cell><Data>线损率</Data></Cell></Row><Row><Cell><Data>007</Data></Cell><Cell ss:Index="3"><Data>3.5</Data>'
        '</Cell></Row><Row><Cell ss:MergeAcross="1"><Data>008</Data></Cell><Cell><Data>4.5</Data></Cell></Row>'
        "</Table></Worksheet></Workbook>",
    ],
)
def test_text_named_xls(saved, text):
    assert is_plain_table(saved(text, "export.xls"))


def test_a_wrong_declared_size(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", ROWS)
    assert is_plain_table(rewrite(path, "xl/worksheets/sheet1.xml", rb'dimension ref="[^"]*"', b'dimension ref="A1"'))


def test_an_empty_fill(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", ROWS)
    assert is_plain_table(rewrite(path, "xl/styles.xml", rb"</fills>", b"<fill/></fills>"))


@WORKBOOKS
def test_percent_as_format_number_and_text_in_one_column(tmp_path, write):
    rows = [["id", "线损率"], ["A", Formatted(0.035, "0.0%", "3.5%")], ["B", 3.5], ["C", "3.5%"]]
    dataset = read(write(tmp_path / "a", rows))
    assert dataset.table.recorded_pct.tolist() == [3.5, 3.5, 3.5]
    assert dataset.original["线损率"].tolist() == [0.035, 3.5, 0.035]


def test_a_percent_sign_that_is_only_printed(tmp_path):
    rows = [["id", "线损率"], ["A", Formatted(3.5, '0.0"%"', "3.5%")]]
    assert read(write_xlsx(tmp_path / "a.xlsx", rows)).table.recorded_pct.tolist() == [3.5]


@WORKBOOKS
def test_ids_stored_as_numbers(tmp_path, write):
    rows = [[], [None, "id", "线损率"], [None, Formatted(123, "0000000", "0000123"), 3], [None, 1001, 4]]
    assert read(write(tmp_path / "a", rows)).table.id.tolist() == ["0000123", "1001"]


def test_long_ids_keep_every_digit(saved, tmp_path):
    assert read(saved("id,线损率\n123456789012345678,3")).table.id.tolist() == ["123456789012345678"]
    path = write_xlsx(tmp_path / "a.xlsx", [["id", "线损率"], [777, 3]])
    rewrite(path, "xl/worksheets/sheet1.xml", b"777", b"123456789012345678")
    assert read(path).table.id.tolist() == ["123456789012345678"]


def test_ids_that_a_spreadsheet_has_ruined_are_refused(saved):
    with pytest.raises(UserError) as refusal:
        read(saved("id,线损率\n3.31004E+17,3\n3.31004E+17,4"))
    assert "lost their digits" in str(refusal.value)


def test_numbers_keep_their_precision(tmp_path):
    rows = [["id", "线损率"], ["A", 3.123456789012345]]
    assert read(write_xlsx(tmp_path / "a.xlsx", rows)).table.recorded_pct.tolist() == [3.123456789012345]


def write_with_openpyxl(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("write", [write_xlsx, write_with_openpyxl])
def test_formulas_never_calculated(tmp_path, write):
    dataset = read(write(tmp_path / "a.xlsx", [["供电量", "售电量", "线损率"], [100, 95, "=(A2-B2)/A2"]]))
    assert dataset.table.recorded_pct.tolist() == [5]
    assert "row 2: Formulas with no stored result" in report(dataset)


def test_stored_results_and_error_cells(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["id", "线损率"])
        sheet.write_column(1, 0, "ABCD")
        for row, result in enumerate([1.2, "#DIV/0!", 0, 3.4], 1):
            sheet.write_formula(row, 1, "=X1/Y1", None, result)
    np.testing.assert_array_equal(read(path).table.recorded_pct, [1.2, np.nan, 0, 3.4])


def test_dates_counted_from_1904(tmp_path):
    path = write_xlsx(tmp_path / "a.xlsx", [["id", "数据日期", "线损率"], ["A", 43830, 3]], date_1904=True)
    assert read(path).table.period.tolist() == ["2024-01-01"]


def test_unknown_columns_keep_their_headings_and_their_numbers(saved):
    dataset = read(saved("id;线损率;abc #1;x\nA;3;1,5;28,7\nB;4;;1\nC;5;2,5;2\nD;6;;3"))
    np.testing.assert_array_equal(dataset.table[["abc #1", "x"]].T, [[1.5, np.nan, 2.5, np.nan], [28.7, 1, 2, 3]])
    assert dataset.feature_columns == ("abc #1", "x")


def test_a_hidden_sheet_is_set_aside(tmp_path):
    book = openpyxl.load_workbook(path := write_xlsx(tmp_path / "a.xlsx", {"now": ROWS, "old": ROWS}))
    book["old"].sheet_state = "hidden"
    book.save(path)
    assert is_plain_table(path)
    assert "old: Set aside: the sheet is hidden" in report(read(path))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"id,loss rate\n", "No table was found"),
        (b"%PDF-1.7", "is damaged"),
        (b"PK\x03\x04 cut short", "is damaged"),
        (gzip.compress(PLAIN.encode(), mtime=0)[:-9], "is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + "EncryptedPackage".encode("utf-16-le"), "has a password"),
        (b"id,supplied,sold\nA,900,800\nB,1,000,950\nC,900,800\n", "row 3, has more cells"),
        (b"id,supplied,sold\nA,1,900,800\nB,1,000,950\n", "row 2, has more cells"),
        ("台区编号,线损率\n城东,3\n".encode() + "城西".encode()[:-1] + b",4\n\x81", "a character is cut in half"),
        (b"id,length\nA,3\n", "has no loss rate"),
    ],
)
def test_bad_files_get_a_message_that_names_the_cause(tmp_path, content, message):
    (path := tmp_path / "bad.xlsx").write_bytes(content)
    with pytest.raises(UserError) as refusal:
        read(path)
    assert message in str(refusal.value)
    assert "bad.xlsx" in str(refusal.value)


@WORKBOOKS
def test_a_workbook_cut_or_scrambled_anywhere_reads_or_is_refused(tmp_path, write):
    whole = write(tmp_path / "a", ROWS).read_bytes()
    refused = 0
    for cut in range(8, len(whole), len(whole) // 12):
        for content in (whole[:cut], whole[:cut] + b"\xff" * 40 + whole[cut + 40 :]):
            (path := tmp_path / "b").write_bytes(content)
            try:
                read(path)
            except UserError:
                refused += 1
    assert refused >= 12


def test_a_stray_cell_far_from_the_table_is_refused_before_loading(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "a.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ROWS[0])
        sheet.write("XFD1048576", 1)
    with pytest.raises(UserError) as refusal:
        read(path)
    assert "1,048,576 rows by 16,384 columns" in str(refusal.value)


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS", "MAX_UNPACKED_BYTES"])
def test_limits(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 999 if "BYTES" in limit else 1)
    (path := tmp_path / "a.gz").write_bytes(gzip.compress(PLAIN.encode() * 99))
    with pytest.raises(UserError) as refusal:
        read(path)
    assert "too large" in str(refusal.value)
