"""Files as other programs write them."""

import quopri
import zipfile

import openpyxl
import pytest
import xlwt

from tests.importing.files import Formatted, read, report, write_xls, write_xlsx
from tests.importing.test_formats import PLAIN, ROWS, is_plain_table, rewrite

SHEET = "xl/worksheets/sheet1.xml"
PAGE = "<table><tr><td>馈线编号<td>线损率<tr><td>007<td>3.5<tr><td>008<td>4.5</table>"
XML_2003 = """<?xml version="1.0"?>
<s:Workbook xmlns:s="urn:schemas-microsoft-com:office:spreadsheet">
<s:Styles><s:Style s:ID="p"><s:NumberFormat s:Format="Percent"/></s:Style>
<s:Style s:ID="z"><s:NumberFormat s:Format="000"/></s:Style></s:Styles>
<s:Worksheet s:Name="now"><s:Table><s:Column s:StyleID="z"/>
<s:Row><s:Cell><s:Data s:Type="String"><![CDATA[馈线编号]]></s:Data></s:Cell>
<s:Cell><s:Data s:Type="String">T&D loss</s:Data></s:Cell></s:Row>
<s:Row><s:Cell><s:Data s:Type="Number">7</s:Data><s:Comment><s:Data>2</s:Data></s:Comment></s:Cell>
<s:Cell s:StyleID="p"><s:Data s:Type="Number">0.035</s:Data></s:Cell></s:Row>
<s:Row s:Hidden="1"><s:Cell><s:Data s:Type="Number">8</s:Data></s:Cell>
<s:Cell s:StyleID="p"><s:Data s:Type="String">4.5</s:Data></s:Cell></s:Row>
</s:Table></s:Worksheet>
<s:Worksheet s:Name="old"><WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions></s:Worksheet>
</s:Workbook>"""


def test_excel_2003_xml(saved):
    path = saved(XML_2003, "export.xls")
    assert is_plain_table(path)
    assert "now: row 3: These rows are hidden" in report(read(path))
    assert "old: Set aside: the sheet is hidden" in report(read(path))


@pytest.mark.parametrize(
    "text",
    [
        '<link rel="stylesheet" href="a.css">' + PAGE,
        PAGE.replace("3.5", '<span style="display: none">0003</span>3.5<script>1</script>'),
        "<style>td .x, .key {display:none}</style>" + PAGE.replace("<td>4.5", '<td class="key">9<td>4.5'),
        'MIME-Version: 1.0\nContent-Type: multipart/related; boundary="B"\n\n--B\nContent-Type: text/html\n\n<frameset>'
        "\n--B\nContent-Transfer-Encoding: quoted-printable\nContent-Type: text/html\n\n"
        f"{quopri.encodestring(PAGE.encode('gbk')).decode()}\n--B--\n",
    ],
)
def test_web_pages(saved, text):
    assert is_plain_table(saved(text, "export.xls"))


@pytest.mark.parametrize("code_page", ["cp936", "cp1252"])
def test_an_old_workbook_that_names_a_code_page(tmp_path, code_page):
    content = write_xls(tmp_path / "a.xls", ROWS).read_bytes()
    record = b"\x42\x00\x02\x00"
    assert record + b"\xb0\x04" in content
    (tmp_path / "a.xls").write_bytes(
        content.replace(record + b"\xb0\x04", record + int(code_page[2:]).to_bytes(2, "little"))
    )
    assert is_plain_table(tmp_path / "a.xls")


def test_cells_without_references(tmp_path):
    rows = [ROWS[0], *([Formatted(int(id), "000", id), Formatted(rate / 100, "0.0%", "")] for id, rate in ROWS[1:])]
    assert is_plain_table(rewrite(write_xlsx(tmp_path / "a.xlsx", rows), SHEET, rb' r="\w+"', b""))


@pytest.mark.parametrize("write", [write_xlsx, write_xls])
def test_text_in_a_percent_cell_is_as_shown(tmp_path, write):
    rows = [ROWS[0], *([id, Formatted(str(rate), "0.00%", "")] for id, rate in ROWS[1:])]
    assert is_plain_table(write(tmp_path / "a", rows))


@pytest.mark.parametrize("write", [write_xlsx, write_xls])
@pytest.mark.parametrize(
    ("unit", "number_format", "kwh"),
    [
        ("万kWh", r"0\.0,", 12345),
        ("万kWh", "0!.0000", 12345),
        ("kWh", '0"."0,"万"', 12345),
        ("MWh", "#,##0,", 12345),
        ("万kWh", "#,##0.00", 123450000),
    ],
)
def test_a_format_that_shows_the_unit_is_not_applied_twice(tmp_path, write, unit, number_format, kwh):
    rows = [["id", f"供电量({unit})", "线损率"], ["A", Formatted(12345, number_format, ""), 3]]
    assert read(write(tmp_path / "a", rows)).table.supplied_kwh.tolist() == [kwh]


def test_hidden_rows_are_read_and_reported(tmp_path):
    book = openpyxl.load_workbook(write_xlsx(tmp_path / "a.xlsx", ROWS))
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "a.xlsx")
    sheet = (old := xlwt.Workbook()).add_sheet("Sheet1")
    for row, cells in enumerate(ROWS):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    sheet.row(2).hidden = True
    old.save(tmp_path / "a.xls")
    for path in (tmp_path / "a.xlsx", tmp_path / "a.xls"):
        assert is_plain_table(path)
        assert "row 3: These rows are hidden or filtered out" in report(read(path))


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
def test_a_zip_that_does_not_say_how_its_names_are_encoded(tmp_path, encoding):
    name = "2024年6月线损.csv".encode(encoding)
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("x" * len(name), PLAIN)
    path.write_bytes(path.read_bytes().replace(b"x" * len(name), name))
    assert read(path).table.period.tolist() == ["2024-06"] * 2


def test_valid_utf8_with_few_accents(saved):
    assert read(saved("id,office,loss rate\n" + "F,Açaí,3\n" * 30)).table.office[0] == "Açaí"


@pytest.mark.parametrize(
    ("remarks", "expected"),
    [
        (['"待查', "好", '"已换'], ['"待查', "好", '"已换']),
        (['"待查', "好", '管径5"'], ['"待查', "好", '管径5"']),
        (["好", "好", '"待查'], ["好", "好", '"待查']),
        (['"一,\n二"', '"三""\n\n四"', "好"], ["一,\n二", '三"\n\n四', "好"]),
    ],
)
def test_stray_quotes_swallow_no_rows(saved, remarks, expected):
    lines = (f"T{at},3,{remark}" for at, remark in enumerate(remarks))
    assert read(saved("\n".join(["id,线损率,备注", *lines]))).original["备注"].tolist() == expected
