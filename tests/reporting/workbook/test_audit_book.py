from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import openpyxl
import pandas as pd
import pytest

from lossrate_desktop.audit.inspection import inspection_list
from lossrate_desktop.audit.rollups import by_office
from lossrate_desktop.fields.choices import IGNORED, ColumnMatch
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.support.language import Text, set_language
from lossrate_desktop.workflow.outputs import export as write_audit
from tests.reporting.audits import audit_of

ORIGINAL = pd.DataFrame(
    {
        "馈线编号": ["001", "002", "003", "=A1"] * 2,
        "供电量(万kWh)": [0.1, 0.2, "暂无数据", 0.1] * 2,
        "线损率": ["3%", "13%", None, "-5%"] * 2,
    }
)


def two_months():
    audit = audit_of(
        original=ORIGINAL,
        notes=(Note(Text("Totals"), "june.xlsx", "East", rows=(9, 3, 4, 5)),),
        id=ORIGINAL["馈线编号"],
        period=["2024-05"] * 4 + ["2024-06"] * 4,
        office=["East", "East", "West", "West"] * 2,
        supplied_kwh=[1000, 2000, None, 1000] * 2,
        sold_kwh=[970, 1740, 500, 1050] * 2,
    )
    columns = (
        ColumnMatch("馈线编号", "id"),
        ColumnMatch("供电量(万kWh)", "supplied_kwh", "万kWh"),
        ColumnMatch("线损率", IGNORED),
    )
    return replace(audit, dataset=replace(audit.dataset, columns=columns))


def exported(audit, folder):
    write_audit(audit, folder / "audit.xlsx")
    return openpyxl.load_workbook(folder / "audit.xlsx")


def columns_of(sheet):
    return {heading: values for heading, *values in sheet.iter_cols(values_only=True)}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("workbook")


@pytest.fixture(scope="module")
def workbook(folder):
    set_language("en")
    return exported(two_months(), folder)


def test_the_sheets_are_frozen_filtered_and_ready_to_print(workbook):
    tables = ["Inspection list", "All rows", "By office", "By period", "Model accuracy", "Data report"]
    assert workbook.sheetnames == ["Summary", *tables]
    for sheet in workbook.worksheets[1:]:
        assert sheet.freeze_panes.endswith("2")
        assert sheet.auto_filter.ref == sheet.dimensions
        assert sheet.print_title_rows == "$1:$1"
        assert (sheet.page_setup.orientation, sheet.sheet_properties.pageSetUpPr.fitToPage) == ("landscape", True)


def test_all_rows_has_the_users_columns_unchanged_and_then_ours(workbook):
    columns = columns_of(workbook["All rows"])
    ours = ["period", "recorded_pct", "estimate_pct", "low_pct", "high_pct", "verdict", "cluster"]
    assert list(columns)[:10] == [*ORIGINAL, *map(result_label, ours)]
    for heading, values in ORIGINAL.items():
        assert columns[heading] == [None if pd.isna(value) else value for value in values]
    assert columns["Verdict"][:4] == ["Normal", "Too high", "Missing", "Too low"]
    assert columns["Excess energy (kWh)"][:4] == [0, 200, None, -80]


@pytest.mark.parametrize(
    ("ids", "rates", "added"),
    [(["007", "008"], [3.5, "--"], []), ([7, 8], [0.035, None], ["Id", "Recorded loss rate (%)"])],
)
def test_the_id_and_rate_are_repeated_only_where_they_were_understood_differently(tmp_path, ids, rates, added):
    audit = audit_of(original=pd.DataFrame({"no": ids, "rate": rates}), id=["007", "008"], recorded_pct=[3.5, None])
    columns = (ColumnMatch("no", "id"), ColumnMatch("rate", "recorded_pct"))
    headings = list(
        columns_of(exported(replace(audit, dataset=replace(audit.dataset, columns=columns)), tmp_path)["All rows"])
    )
    assert headings[2 : headings.index("Reasonable rate (%)")] == added


def test_each_abnormal_verdict_marks_its_whole_row(workbook):
    rows = workbook["All rows"].iter_rows(min_row=2, max_row=5)
    fills = [{cell.fill.fgColor.rgb for cell in row} for row in rows]
    assert [len(fill) for fill in fills] == [1] * 4
    assert len(set.union(*fills)) == 4
    assert workbook["All rows"]["A2"].fill.fill_type is None


def test_the_inspection_list_is_ranked_and_leaves_room_for_the_crew(workbook):
    columns = columns_of(workbook["Inspection list"])
    assert columns["Id"] == ["002", "=A1", "003"]
    assert columns["Excess energy (kWh)"] == [400, -160, None]
    assert columns["Abnormal periods"] == [2, 2, 2]
    assert columns["Suspected cause"] == ["Unclear", "Unclear", "Missing data"]
    assert all(columns["Reason"])
    assert columns["Finding on site"] == [None] * 3


def test_offices_end_with_their_total(workbook):
    columns = columns_of(workbook["By office"])
    assert columns["Office"] == ["East", "West", "Total"]
    assert columns["Overall loss rate (%)"] == pytest.approx([29 / 3, -5, 6])


def test_the_summary_gives_the_answer_with_native_charts(workbook, folder):
    figures = {label: value for label, value, *_ in workbook["Summary"].values}
    assert (figures["Too high"], figures["Energy at stake (kWh)"], figures["002 East"]) == (2, 400, 400)
    assert figures["Value at stake"] == pytest.approx(220)
    with ZipFile(folder / "audit.xlsx") as archive:
        assert sum(name.startswith("xl/charts/chart") for name in archive.namelist()) == 4


def test_no_cell_is_a_formula(workbook):
    assert {cell.data_type for sheet in workbook for row in sheet for cell in row} == {"s", "n"}


def test_accuracy_starts_with_all_clusters(workbook):
    assert list(workbook["Model accuracy"].values)[2:4] == [
        ("All clusters", "Final estimate", 90, 0.125, 0.25),
        ("1", "GBDT", 90, 0.25, 0.5),
    ]


def test_the_data_report_places_each_note_and_each_unit(workbook):
    lines = list(workbook["Data report"].values)
    assert lines[1] == ("june.xlsx", "East", None, 4, "3–5, 9", "Totals")
    assert lines[3][2::3] == ("供电量(万kWh)", "Read as “Supplied energy (kWh)”, from values in 万kWh.")


def test_the_data_report_drops_no_row_number(tmp_path):
    rows = tuple(range(1_000_000, 1_010_000, 2))
    audit = audit_of(recorded_pct=[3], notes=(Note(Text("Totals"), "\udcc1.csv", rows=rows),))
    columns = columns_of(exported(audit, tmp_path)["Data report"])
    assert ", ".join(columns["Row numbers"]) == ", ".join(map(str, rows))
    assert sum(columns["Rows"]) == len(rows)


def test_a_warning_heads_the_summary(tmp_path):
    audit, warnings = two_months(), (Note(Text("The model no longer fits.")),)
    audit = replace(audit, estimates=replace(audit.estimates, notes=warnings, warnings=warnings))
    assert exported(audit, tmp_path)["Summary"]["A3"].value == "The model no longer fits."


@pytest.mark.parametrize("recorded_pct", [[3], [3, 9], [None, None]])
def test_a_table_of_rates_alone_still_gives_a_workbook(tmp_path, recorded_pct):
    workbook = exported(audit_of(recorded_pct=recorded_pct, office="East"), tmp_path)
    assert workbook["All rows"].max_row == len(recorded_pct) + 1


def test_odd_names_leave_every_part_well_formed_and_reach_the_charts(tmp_path):
    names = ["A\x0bB", "<East & West>", "{=1}"]
    exported(audit_of(id=names, office=names, supplied_kwh=100, sold_kwh=[80, 70, None]), tmp_path)
    with ZipFile(tmp_path / "audit.xlsx") as archive:
        parts = {name: ElementTree.fromstring(archive.read(name)) for name in archive.namelist()}
    assert {"<East & West>", "30.0"} <= set(parts["xl/charts/chart1.xml"].itertext()) | set(
        parts["xl/charts/chart2.xml"].itertext()
    )


def test_the_workbook_speaks_chinese(tmp_path):
    set_language("zh")
    workbook = exported(two_months(), tmp_path)
    assert workbook.sheetnames[:3] == ["总览", "核查清单", "全部明细"]
    assert "合理线损率(%)" in columns_of(workbook["全部明细"])


def test_every_result_column_has_a_heading():
    audit = two_months()
    keys = {*audit.rows, *inspection_list(audit), *by_office(audit)}
    assert [key for key in keys if result_label(key) == key] == []
