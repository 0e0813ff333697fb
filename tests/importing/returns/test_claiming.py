from datetime import date, datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.orders import FINDING_LABELS, ORDER_HEADINGS, Finding
from lossrate_desktop.importing.returns.wording import finding_of
from lossrate_desktop.support.language import set_language
from tests.synthetic import make_export

RELEASED = Path(__file__).with_name("released")


def read(*paths):
    return workflow.reading.read(paths, ImportChoices())


def write_orders(path, lines, columns=tuple(ORDER_HEADINGS), merges=()):
    """Under a title, and over a signature line. A column that is not a key is the crew's own."""
    book = openpyxl.Workbook()
    headings = [str(ORDER_HEADINGS.get(key, key)) for key in columns]
    for row in (["工单"], [], headings, *([line.get(key) for key in columns] for line in lines), [], ["签字："]):
        book.active.append(row)
    for cells in merges:
        book.active.merge_cells(cells)
    book.save(path)
    return path


@pytest.mark.parametrize("language", ["zh", "en"])
@settings(max_examples=8)
@given(columns=st.permutations([*ORDER_HEADINGS, "电话", "供电量"]))
def test_columns_are_found_in_any_order_and_either_language(tmp_path_factory, language, columns):
    set_language(language)
    filled = {"finding": str(FINDING_LABELS["theft"]), "billed_kwh": 1200, "inspected_on": datetime(2024, 7, 3)}
    lines = [
        {"order": "GD202406-0001", "id": "007", "period": "2024-06", "电话": "139"},
        {"order": "GD202406-0002", "id": "008", "period": "2024-06", "inspector": "甲", **filled},
    ]
    path = write_orders(tmp_path_factory.mktemp("returned") / "back.xlsx", lines, columns)
    set_language("en" if language == "zh" else "zh")

    dataset = read(path)

    (line,) = dataset.returns
    assert (len(dataset), line.order, line.id, line.period, line.row) == (0, "GD202406-0002", "008", "2024-06", 5)
    assert line.finding == Finding("theft", 1200, "", date(2024, 7, 3), "甲")


@pytest.mark.parametrize(
    ("billed", "day", "expected"),
    [
        ("1,200", "2024.7.3", Finding("theft", 1200, "", date(2024, 7, 3))),
        ("1.2万", "7月3日", Finding("theft", 12000, "", date(2024, 7, 3))),
        ("３００度", "1月5日", Finding("theft", 300, "", date(2025, 1, 5))),
        ("/", "—", Finding("theft")),
        ("约三百", "上周", Finding("theft", None, "约三百; 上周")),
    ],
)
def test_energies_and_dates_as_crews_write_them(tmp_path, billed, day, expected):
    line = {"order": "GD1", "period": "2024-06", "finding": "查实窃电", "billed_kwh": billed, "inspected_on": day}
    dataset = read(write_orders(tmp_path / "back.xlsx", [line]))
    assert dataset.returns[0].finding == expected
    assert bool(dataset.warnings) == bool(expected.remark)


def test_a_merged_finding_speaks_for_each_line_and_its_energy_counts_once(tmp_path):
    lines = [{"order": "GD1", "finding": "查实窃电", "billed_kwh": 50}, {"order": "GD2"}]
    path = write_orders(tmp_path / "back.xlsx", lines, ["order", "finding", "billed_kwh"], ["B4:B5", "C4:C5"])
    assert [line.finding for line in read(path).returns] == [Finding("theft", 50), Finding("theft")]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_list_of_the_first_release_is_read_and_never_becomes_features(tmp_path, language):
    book = openpyxl.load_workbook(RELEASED / f"simulated_audit_{language}.xlsx")
    sheet = book.worksheets[1]
    for offset, cell in enumerate(["用户绕越计量窃电", "已追补", "甲", datetime(2025, 1, 8)], sheet.max_column - 3):
        sheet.cell(2, offset, cell)
    book.save(tmp_path / "back.xlsx")
    export = make_export(20)[0]
    export.loc[0, "馈线编号"] = sheet["B2"].value
    export.to_csv(tmp_path / "export.csv", index=False)

    alone, together = read(tmp_path / "export.csv"), read(tmp_path / "export.csv", tmp_path / "back.xlsx")

    assert together.table.equals(alone.table)
    (line,) = together.returns
    assert (line.order, line.id, line.period[:5]) == ("", sheet["B2"].value, "2024-")
    assert line.finding == Finding("theft", None, "用户绕越计量窃电; 已追补", date(2025, 1, 8), "甲")


def test_an_export_with_a_column_of_findings_is_still_a_loss_table(tmp_path):
    export = make_export(20)[0].rename(columns={"馈线编号": "编号"}).assign(现场核查结果="正常")
    export.to_csv(tmp_path / "export.csv", index=False)
    dataset = read(tmp_path / "export.csv")
    assert (len(dataset), dataset.returns) == (20, ())


@pytest.mark.parametrize(
    ("finding", "wordings"),
    [
        ("theft", ["查到窃电1户", "表计正常，发现私接", "Meter bypassed"]),
        ("customer_meter", ["未发现窃电，电能表停走", "表计烧毁，已更换", "No theft, but a stopped meter"]),
        ("head_meter", ["互感器倍率错误", "总表失压", "CT ratio was wrong"]),
        ("wrong_mapping", ["户变关系不一致", "档案有误"]),
        ("sound", ["无", "正常", "未发现窃电", "现场无异常", "检查表计，未见异常", "No theft found", "OK"]),
        (
            "undecided",
            [
                "",
                "疑似窃电",
                "用户不在家",
                "已处理，恢复正常",
                "未发现窃电、漏电",
                "不正常",
                "未发现窃电，继续排查",
                "not ok",
            ],
        ),
    ],
)
def test_free_text_is_given_a_finding_only_where_it_is_plain(finding, wordings):
    assert {words: finding_of(words) for words in wordings} == dict.fromkeys(wordings, finding)
