import re
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pandas as pd
import pytest
from openpyxl.utils import range_boundaries

from lossrate_desktop.fields.choices import FEATURE, IGNORED, ColumnMatch
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.settings import AuditRules, Marks
from lossrate_desktop.model.card import FINAL, ClusterProfile, KeptOut, model_label
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.support.language import Text, set_language
from tests.reporting.audits import (
    CARD,
    audit_of,
    both_kinds,
    columns_of,
    customers_audit,
    exported,
    faulty_feeders,
    feeders_audit,
    judged,
    texts_of,
)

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


@pytest.fixture(scope="module")
def workbook(tmp_path_factory):
    set_language("en")
    return exported(two_months(), tmp_path_factory.mktemp("workbook"))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("feeders")


@pytest.fixture(scope="module")
def feeders(folder):
    set_language("en")
    return exported(feeders_audit(), folder)


def figures_of(summary):
    return {label: value for label, value, *_ in summary.values}


def charts_of(folder):
    """Each chart's series, by their names, as the values that the chart keeps of them."""
    with ZipFile(folder / "audit.xlsx") as archive:
        roots = [ElementTree.fromstring(archive.read(name)) for name in archive.namelist() if "charts/chart" in name]
    return [
        {
            series.findtext("{*}tx/{*}v"): {
                int(point.get("idx")): float(point[0].text) for point in series.iterfind("{*}val//{*}pt")
            }
            for series in root.iterfind(".//{*}ser")
        }
        for root in roots
    ]


def test_the_sheets_are_in_order_and_ready_to_print(feeders):
    assert feeders.sheetnames == [
        *("Summary", "Visits", "Desk checks", "Collection problems", "Recovered", "Evidence", "Targets"),
        *("Targets by office", "By office", "By period", "All rows", "Chart data", "Model accuracy", "Data report"),
    ]
    for sheet in feeders:
        assert (sheet.page_setup.paperSize, sheet.sheet_properties.pageSetUpPr.fitToPage) == (9, True)
        if sheet.title not in ("Summary", "Evidence"):
            heading_row = sheet[sheet.auto_filter.ref][0][0].row
            assert sheet.freeze_panes.endswith(str(heading_row + 1))
            assert sheet.print_title_rows == f"$1:${heading_row}"


@pytest.mark.parametrize("name", ["Visits", "Desk checks", "Collection problems", "Recovered"])
def test_a_list_prints_legibly_with_its_reasons_and_the_crews_columns(feeders, name):
    sheet = feeders[name]
    _, _, last_column, last_row = range_boundaries(sheet.print_area.split("!")[1])
    printed = list(columns_of(sheet))[:last_column]
    assert (printed[-1], last_row) == ("Reason" if name == "Recovered" else "Inspected by", sheet.max_row)
    assert {"Id", "Reason"} <= set(printed)
    widths = [each.width for each in sheet.column_dimensions.values() for _ in range(each.min, each.max + 1)]
    # A4 holds 149 digits of 11-point text across, and 8 points can be read.
    assert 11 * 149 / sum(widths[:last_column]) >= 8


def test_each_case_is_on_the_list_of_those_who_can_act_on_it(feeders):
    lists = {name: columns_of(feeders[name]) for name in ("Visits", "Desk checks", "Collection problems", "Recovered")}
    assert [columns["Id"] for columns in lists.values()] == [["000", "004"], ["001"], ["003"], ["002"]]
    assert ["Recoverable energy (kWh)" in columns for columns in lists.values()] == [True, False, False, True]
    assert ["Finding on site" in columns for columns in lists.values()] == [True, True, True, False]
    visits = lists["Visits"]
    assert visits["Recoverable energy (kWh)"] == pytest.approx([5 * 80_000, 3 * 40_000], rel=0.15)
    assert min(visits["Probability"]) > 0.9
    assert all(visits["Reason"])


def test_the_headline_prices_only_unbilled_use(feeders):
    open_kwh = sum(columns_of(feeders["Visits"])["Recoverable energy (kWh)"])
    all_kwh = open_kwh + sum(columns_of(feeders["Recovered"])["Recoverable energy (kWh)"])
    assert feeders["Summary"]["A3"].value == (
        "Visits: 2. Desk checks: 1. Collection problems: 1. "
        f"The open cases hold about {open_kwh:,.0f} kWh of unbilled use, worth {0.55 * open_kwh:,.0f}."
    )
    figures = figures_of(feeders["Summary"])
    assert (figures["Recoverable energy (kWh)"], figures["Its value"]) == pytest.approx((all_kwh, 0.55 * all_kwh))


def test_each_top_case_has_a_page_with_its_periods_shaded(feeders, folder):
    sheet = feeders["Evidence"]
    tops = [0, *(page_break.id for page_break in sheet.row_breaks.brk)]
    assert [sheet.cell(top + 1, 1).value for top in tops] == ["Line 0", "Line 4", "Line 1"]
    rates = [chart for chart in charts_of(folder) if "Sound level (%)" in chart]
    assert [list(chart["The case's periods"]) for chart in rates] == [[3, 4, 5, 6, 7], [5, 6, 7], [4, 5, 6, 7]]
    assert list(rates[0]["Recorded loss rate (%)"].values()) == pytest.approx([3] * 3 + [11] * 5, abs=0.4)


def test_a_suspect_is_listed_as_suspected_and_charted_over_the_excess(tmp_path):
    audit = customers_audit()
    workbook = exported(audit, tmp_path)
    suspects = columns_of(workbook["Suspects"])
    assert sorted(suspects["Suspected customers"]) == sorted(audit.suspects.customer)
    assert all(reason.startswith("Suspected") for reason in suspects["Reason"])
    first = audit.suspects.sort_values("rank", kind="stable").iloc[0]
    assert columns_of(workbook["Visits"])["Suspected customers"][first["rank"] - 1].startswith(first.customer)
    assert suspects["Reason"][0] in texts_of([workbook["Evidence"]])
    chart = next(chart for chart in charts_of(tmp_path) if f"Reading of {first.customer}" in chart)
    assert sum(chart[f"Reading of {first.customer}"].values()) == pytest.approx(np.nansum(first.used_kwh), rel=1e-4)
    assert "Excess energy (kWh)" in chart


def test_a_mark_reaches_the_list(tmp_path):
    marks = Marks(faulty=frozenset({("010", "2024-08")}), sound=frozenset({("000", "2024-08")}))
    workbook = exported(judged(faulty_feeders(), rules=AuditRules(marks=marks)), tmp_path)
    lists = [columns_of(workbook[name]) for name in ("Visits", "Desk checks", "Recovered")]
    marked = {pair for each in lists for pair in zip(each["Id"], each.get("Marked as", ()), strict=False) if pair[1]}
    assert marked == {("010", "Known faulty"), ("000", "Known sound")}
    assert "000" not in lists[0]["Id"]


def test_an_offices_common_excess_is_a_finding_on_the_summary(tmp_path):
    offices = ["East"] * 20 + ["West"] * 60
    audit = audit_of(office=offices, period="2024-06", supplied_kwh=1000, sold_kwh=[900] * 16 + [970] * 64)
    assert "East: 16 of its 20 feeders run high together" in exported(audit, tmp_path)["Summary"]["A4"].value


def test_two_kinds_have_their_own_sheets_and_are_never_summed(tmp_path):
    workbook = exported(both_kinds(), tmp_path)
    assert workbook.sheetnames[:2] == ["Summary (Feeders)", "Summary (Districts)"]
    feeders_kwh, districts_kwh = (figures_of(sheet)["Supplied energy (kWh)"] for sheet in workbook.worksheets[:2])
    assert [feeders_kwh, 1000 * districts_kwh] == pytest.approx([faulty_feeders().table.supplied_kwh.sum()] * 2)
    assert columns_of(workbook["Visits (Districts)"])["District's name"] == ["Line 0", "Line 4"]
    assert columns_of(workbook["Collection problems (Districts)"])["Id"] == ["D003"]


def test_targets_roll_up_by_office_on_energy(feeders):
    targets, offices = (pd.DataFrame(columns_of(feeders[name])) for name in ("Targets", "Targets by office"))
    parts = [targets[targets.Office == "East"], targets[targets.Office == "West"], targets]
    expected_pct = [np.average(part["Target rate (%)"], weights=part["Expected supply (kWh)"]) for part in parts]
    assert offices.Office.to_list() == ["East", "West", "Total"]
    assert offices["Target rate (%)"].to_list() == pytest.approx(expected_pct)


def test_all_rows_has_the_users_columns_unchanged_and_then_ours(workbook):
    columns = columns_of(workbook["All rows"])
    ours = ["period", "recorded_pct", "estimate_pct", "low_pct", "high_pct", "verdict", "cluster"]
    assert list(columns)[:10] == [*ORIGINAL, *map(result_label, ours)]
    for heading, values in ORIGINAL.items():
        assert columns[heading] == [None if pd.isna(value) else value for value in values]
    assert columns["Verdict"][:4] == ["Normal", "Too high", "Missing", "Too low"]
    assert columns["Excess energy (kWh)"][:4] == pytest.approx([0, 200, None, -80], abs=2)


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


def test_offices_end_with_their_total(workbook):
    columns = columns_of(workbook["By office"])
    assert columns["Office"] == ["East", "West", "Total"]
    assert columns["Overall loss rate (%)"] == pytest.approx([29 / 3, -5, 6])


def test_no_cell_is_a_formula(workbook):
    assert {cell.data_type for sheet in workbook for row in sheet for cell in row} == {"s", "n"}


def test_accuracy_starts_with_all_clusters(workbook):
    assert list(zip(*columns_of(workbook["Model accuracy"]).values(), strict=True))[1:3] == [
        ("All clusters", model_label(FINAL), 90, 0.125, 0.25),
        ("1", "GBDT", 90, 0.25, 0.5),
    ]


def test_the_gate_is_shown_only_where_it_is_in_use(tmp_path):
    def cluster(number, **mixture):
        return ClusterProfile(**CARD.clusters[0].model_dump() | {"cluster": number, **mixture})

    clusters = [
        cluster(1, mixture_moved=False, base_weights={"gbdt": 0.25}),
        cluster(2, mixture_moved=True, base_weights={"gbdt": 0.75}, gate_weights=[0.4, 0.6]),
    ]
    audit = replace(two_months(), card=CARD.model_copy(update={"clusters": clusters}))
    sheet = exported(audit, tmp_path)["Model weights"]
    assert "in 1 of 2 clusters" in sheet["A2"].value
    assert list(columns_of(sheet).values())[2:] == [
        ["Fixed blend", "Gate in use"],
        [0.25, 0.75],
        [None, 0.4],
        [None, 0.6],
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


def test_the_data_report_does_not_call_a_kept_out_column_a_feature(tmp_path):
    audit = two_months()
    audit = replace(
        audit,
        dataset=replace(audit.dataset, columns=(ColumnMatch("近三月均值", FEATURE),)),
        card=CARD.model_copy(update={"kept_out": {"近三月均值": KeptOut.FOLLOWS_FAULTS}}),
    )
    assert columns_of(exported(audit, tmp_path)["Data report"])["Note"][-1].startswith("Kept out of the model.")


def test_warnings_of_the_model_and_of_the_import_head_the_summary(tmp_path):
    stale = (Note(Text("The model no longer fits.")),)
    set_aside = tuple(Note(Text("Set aside."), f"{number}.csv", is_warning=True) for number in range(9))
    audit = audit_of(recorded_pct=[3], notes=(Note(Text("Totals")), *set_aside))
    workbook = exported(replace(audit, estimates=replace(audit.estimates, notes=stale, warnings=stale)), tmp_path)
    shown = [cell.value for cell in workbook["Summary"]["A"][2:8]]
    assert shown[:2] == ["The model no longer fits.", "0.csv: Set aside."]
    assert shown[-1] == "5 more warnings are in the data report."
    assert columns_of(workbook["Data report"])["Note"][1:] == ["Set aside."] * 9 + ["Totals"]


@pytest.mark.parametrize("recorded_pct", [[3], [3, 9], [None, None]])
def test_a_table_of_rates_alone_still_gives_a_workbook(tmp_path, recorded_pct):
    workbook = exported(audit_of(recorded_pct=recorded_pct, office="East"), tmp_path)
    assert workbook["All rows"].max_row == len(recorded_pct) + 1


def test_odd_names_leave_every_part_well_formed_and_never_become_references(tmp_path):
    dataset = faulty_feeders({0: "=Summary!A1", 4: "<East & West>", 1: "A\x0bB"})
    workbook = exported(judged(replace(dataset, table=dataset.table.drop(columns="name"))), tmp_path)
    with ZipFile(tmp_path / "audit.xlsx") as archive:
        parts = [ElementTree.fromstring(archive.read(name)) for name in archive.namelist()]
    assert [each for part in parts for each in part.iterfind(".//{*}ser/{*}tx/{*}strRef")] == []
    assert any("<East & West>" in chart for chart in charts_of(tmp_path))
    assert {cell.data_type for sheet in workbook for row in sheet for cell in row} == {"s", "n"}


def test_chinese_counts_large_figures_in_wan_and_names_each_kind(tmp_path, feeders):
    set_language("zh")
    workbook = exported(both_kinds(), tmp_path)
    recoverable_kwh = np.array(columns_of(feeders["Visits"])["Recoverable energy (kWh)"])
    assert columns_of(workbook["现场核查(线路)"])["可追回电量(万kWh)"] == pytest.approx(recoverable_kwh / 10_000)
    assert columns_of(workbook["现场核查(台区)"])["可追回电量(kWh)"] == pytest.approx(recoverable_kwh / 1000, rel=0.05)
    assert "折合电费(万元)" in figures_of(workbook["总览(线路)"])
    for kind, other in (("线路", "台区"), ("台区", "线路")):
        assert other not in "".join(texts_of(sheet for sheet in workbook if kind in sheet.title))


def test_no_heading_is_left_as_a_key(feeders):
    sheets = [sheet for sheet in feeders if sheet.auto_filter.ref and sheet.title != "All rows"]
    assert [heading for sheet in sheets for heading in columns_of(sheet) if re.fullmatch("[a-z_]+", heading)] == []
