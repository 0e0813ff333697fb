"""Finding the table, and accounting for every row that is not part of it."""

import os
from datetime import datetime

import pytest

from tests.importing.files import read, report, roles, write_xlsx


def test_every_row_set_aside_is_reported_by_its_number(saved):
    dataset = read(
        saved("""
        线损月报
        单位：万千瓦时

        序号,供电所,台区编号,供电量,售电量
        1,城东所,T01,2,1.9
        2,城东所,T02,--,--
        ,城东所小计,,2,1.9
        序号,供电所,台区编号,供电量,售电量
        城西供电所
        3,城西所,T03,4,3.9
        4,城西所,T04,4,3.8
        ,,,10,9.6
        制表：,,审核：
        """)
    )
    assert dataset.table.id.tolist() == ["T01", "T02", "T03", "T04"]
    assert dataset.table.supplied_kwh[0] == 20_000
    assert {str(note.text): note.rows for note in dataset.notes if note.rows} == {
        "Set aside: above the table's header.": (1, 2),
        "Set aside: a total or subtotal.": (7, 12),
        "Set aside: the header, repeated.": (8,),
        "Set aside: a heading, remark or signature.": (9, 13),
    }


def test_assets_are_not_mistaken_for_totals_or_remarks(saved):
    text = "id,name,loss rate\nL1,,\nL2,Total Gas,3\nL3,会计学校线,4\nL4,Mean,5\nL5,,\nTotal,,4"
    assert read(saved(text)).table.id.tolist() == ["L1", "L2", "L3", "L4", "L5"]


def test_merged_headers_keep_their_upper_part(tmp_path):
    rows = [
        ["台区编号", "电量", None, "上月", None, "电流", None],
        [None, "供电", "售电", "供电量", "线损率", "最大", "最小"],
        ["T1", 100, 95, 7, 9, 30, 10],
    ]
    dataset = read(write_xlsx(tmp_path / "a.xlsx", rows, [(0, 0, 1, 0), (0, 1, 0, 2), (0, 3, 0, 4), (0, 5, 0, 6)]))
    assert dataset.table.loc[0, ["supplied_kwh", "sold_kwh", "recorded_pct"]].tolist() == [100, 95, 5]
    assert dataset.feature_columns == ("supplied_kwh", "电流 / 最大", "电流 / 最小")


def test_a_child_name_that_repeats(saved):
    table = read(saved("台区编号,售电量,,供电量,\n,正向有功,其他,正向有功,其他\nT1,95,0,100,0")).table
    assert table.recorded_pct.tolist() == [5]


def test_a_sheet_per_county_with_a_summary_and_an_excerpt(tmp_path):
    header = ["台区编号", "供电量", "售电量"]
    sheets = {
        "汇总": [["县公司", "供电量", "售电量"], ["甲县", 300, 280], ["乙县", 100, 90]],
        "甲县": [header, ["T1", 100, 95], ["T2", 200, 185]],
        "乙县": [header[::-1], [90, 100, "T3"]],
        "高损清单": [["台区编号", "线损率"], ["T3", 10]],
    }
    dataset = read(write_xlsx(tmp_path / "a.xlsx", sheets))
    assert dataset.table[["id", "office", "recorded_pct"]].to_numpy().tolist() == [
        ["T1", "甲县", 5],
        ["T2", "甲县", 7.5],
        ["T3", "乙县", 10],
    ]
    assert "汇总: row 2, 3: Set aside" in report(dataset)
    assert "高损清单: row 2: Set aside" in report(dataset)


def test_blocks_under_one_another_with_their_own_months_and_orders(saved):
    table = read(
        saved("""
        2024年1月,,
        台区编号,供电量,售电量
        T1,100,95
        2024年2月,,
        台区编号,供电量,售电量
        T1,100,94
        2024年3月,,
        台区编号,售电量,供电量
        T1,93,100
        """)
    ).table
    assert table[["period", "recorded_pct"]].to_numpy().tolist() == [["2024-01", 5], ["2024-02", 6], ["2024-03", 7]]


@pytest.mark.parametrize(
    "header",
    [
        "id,I.E._Apr'24,S.E._Apr'24,I.E._May'24,S.E._May'24",
        "id,4月供电量,4月售电量,5月供电量,5月售电量",
        "id,供电量(202404),售电量(202404),供电量(202405),售电量(202405)",
        "id,supplied_kwh_04,sold_kwh_04,supplied_kwh_05,sold_kwh_05",
        "id,2024-04,,2024-05,\n,供电量,售电量,供电量,售电量",
        "id,2024年,,,\n,四月,,五月,\n,供电量,售电量,供电量,售电量",
    ],
)
def test_months_as_columns(saved, header):
    table = read(saved(f"{header}\nA,100,95,200,192\nB,100,97,200,196", "losses 2024.csv")).table
    assert table[["id", "period", "recorded_pct"]].to_numpy().tolist() == [
        ["A", "2024-04", 5],
        ["A", "2024-05", 4],
        ["B", "2024-04", 3],
        ["B", "2024-05", 2],
    ]


def test_a_sheet_for_each_energy_with_bare_months(tmp_path):
    header = ["线路名称", "2024年1月", "2024年2月"]
    sheets = {"供电量": [header, ["东线", 100, 200]], "售电量": [header, ["东线", 95, 192]]}
    assert read(write_xlsx(tmp_path / "a.xlsx", sheets)).table.recorded_pct.tolist() == [5, 4]


def test_a_years_total_beside_its_months_is_not_a_month(saved):
    dataset = read(saved("id,1月线损率,2月线损率,线损率\nA,3,5,4", "2024.csv"))
    assert dataset.table.recorded_pct.tolist() == [3, 5]
    assert dataset.feature_columns == ()


@pytest.mark.parametrize(
    ("name", "sheet", "title", "period"),
    [
        ("线损202406.xlsx", "Sheet1", "线损表", "2024-06"),
        ("10kV线损2024.xlsx", "6月", "线损表", "2024-06"),
        ("export_20240705.xlsx", "Sheet1", "2024年6月10kV分线线损", "2024-06"),
        ("a.xlsx", "Sheet1", "统计期间：2024-06-01 至 2024-06-30", "2024-06"),
        ("losses June 2024.xlsx", "Sheet1", "导出时间：2024-07-05", "2024-06"),
        ("台区日线损2024-06-05.xlsx", "Sheet1", "线损表", "2024-06-05"),
        ("feeders.xlsx", "Sheet1", "Figures may change", ""),
    ],
)
def test_the_period_outside_the_table(tmp_path, name, sheet, title, period):
    path = write_xlsx(tmp_path / name, {sheet: [[title], ["id", "线损率"], ["A", 3]]})
    assert read(path).table.period.tolist() == [period]


def test_months_with_no_year_take_the_last_one_before_the_file_was_saved(saved):
    path = saved("id,月份,线损率\nA,11,3\nA,12,4")
    os.utime(path, (0, datetime(2025, 1, 10).timestamp()))
    dataset = read(path)
    assert dataset.table.period.tolist() == ["2024-11", "2024-12"]
    assert "2024 was assumed" in report(dataset)


def test_headers_that_we_do_not_know_can_be_settled_by_hand(saved):
    path = saved("Bericht\n\nAbgang,Verlustquote,Masten\nA,3,17\nB,4,12")
    dataset = read(path, roles={"Verlustquote": "recorded_pct"})
    assert roles(dataset) == {"Abgang": "id", "Verlustquote": "recorded_pct", "Masten": "feature"}


def test_a_row_for_each_energy_under_months(saved):
    text = """
        线路名称,项目,2024-01,2024-02
        东线,供电量(MWh),1,2
        ,售电量(kWh),950,1920
        西线,售电量(kWh),970,1960
        西线,供电量(MWh),1,2
        """
    assert read(saved(text)).table.recorded_pct.tolist() == [5, 4, 3, 2]


def test_figures_under_bare_months_can_be_named_by_hand(saved):
    table = read(saved("id,2024-01,2024-02\nA,3,4"), roles={"?": "recorded_pct"}).table
    assert table[["period", "recorded_pct"]].to_numpy().tolist() == [["2024-01", 3], ["2024-02", 4]]


@pytest.mark.parametrize(
    "header", ["2024年6月供电量,2024年6月售电量,2024年5月线损率,x", "供电量,售电量,2023年线损率,2024年线损率"]
)
def test_an_earlier_rate_for_comparison_is_not_a_row(saved, header):
    assert read(saved(f"id,{header}\nA,100,95,7,5")).table.recorded_pct.tolist() == [5]


def test_an_official_form(saved):
    text = """
        供电所,线路名称,供电量,售电量,损失电量
        栏次,(1),(2),(3),4=2-3
        城东,东线,100,95,5
        ,西线,,,
        城北,北线,100,94,6
        ,最大值,100,95,6
        """
    table = read(saved(text)).table
    assert table[["id", "office"]].to_numpy().tolist() == [["东线", "城东"], ["西线", "城东"], ["北线", "城北"]]


def test_a_summary_sheet_is_neither_stacked_nor_asked_about(tmp_path):
    sheets = {
        "总览": [["重点", "线损率"], ["L1 城东", 0.5], ["L2 城西", 0.6]],
        "明细": [["线路编号", "线损率"], ["L1", 3], ["L2", 4], ["L3", 5]],
    }
    assert read(write_xlsx(tmp_path / "a.xlsx", sheets)).table.id.tolist() == ["L1", "L2", "L3"]
