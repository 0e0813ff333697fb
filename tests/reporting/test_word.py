"""The monthly report, read back from its file and set against sums made straight from the export."""

import io
import re
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import docx
import openpyxl
import pandas as pd
import pytest
from lxml import etree

from lossrate_desktop import workflow
from lossrate_desktop.fields.orders import Finding
from lossrate_desktop.fields.settings import Company
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.views import Setup
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.language import set_language
from tests.auditing import audit_of, trained_year
from tests.synthetic import SOLD, SUPPLIED, as_dataset, make_export

MONTH, OFFICE = "月份", "供电所"
COMPANY = Company("示例供电公司", {AssetKind.FEEDER: 3.5}, "甲", "乙", "丙")


class Report:
    def __init__(self, contents, folder):
        self.path = folder / "report.docx"
        workflow.outputs.write_results(contents, self.path)
        document = docx.Document(self.path)
        self.text = "\n".join(paragraph.text for paragraph in document.paragraphs)
        self.headings = [each.text for each in document.paragraphs if each.style.name.startswith("Heading")]
        self.tables = [[[cell.text for cell in row.cells] for row in table.rows] for table in document.tables]

    def table(self, heading):
        """The first table with this heading."""
        headings, *lines = next(table for table in self.tables if heading in table[0])
        return pd.DataFrame(lines, columns=headings)

    def charts(self):
        """For each chart, its series as drawn: {name: {category: value}}."""
        with zipfile.ZipFile(self.path) as archive:
            parts = sorted(name for name in archive.namelist() if re.fullmatch(r"word/charts/\w+\.xml", name))
            roots = [etree.fromstring(archive.read(name)) for name in parts]
        return [
            {series.findtext("{*}tx//{*}v"): points_of(series) for series in root.iterfind(".//{*}ser")}
            for root in roots
        ]


def points_of(series):
    categories = [each.text for each in series.iterfind("{*}cat//{*}v")]
    return {categories[int(each.get("idx"))]: float(each[0].text) for each in series.iterfind("{*}val//{*}pt")}


def energies_kwh(rows):
    rows = rows.dropna(subset=[SUPPLIED, SOLD])
    return sum(rows[SUPPLIED]), sum(rows[SOLD])


def rate_pct(rows):
    supplied, sold = energies_kwh(rows)
    return 100 * (supplied - sold) / supplied


@pytest.fixture(scope="module")
def model():
    return trained_year()[1]


@pytest.fixture(scope="module")
def export():
    """January 2024 to March 2025, in six offices."""
    export, _ = make_export(120, 15, seed=5)
    return export.assign(**{OFFICE: [f"{number // 30 % 6}号供电所" for number in range(len(export))]})


@pytest.fixture(scope="module")
def audit(export, model):
    return audit_of(export, model)


def test_the_conclusions_agree_with_sums_of_the_export(export, audit, tmp_path):
    report = Report(Contents([audit], company=COMPANY), tmp_path)
    stretches = [export[export[MONTH].str.startswith(each)] for each in ("2025-03", "2025-02", "2024-03", "2025")]
    now, before, last_year, so_far = map(rate_pct, stretches)
    supplied, sold = energies_kwh(stretches[0])

    assert (
        f"For March 2025, 120 feeders had a supply of {supplied:,.0f} kWh, sales of {sold:,.0f} kWh and a loss of "
        f"{supplied - sold:,.0f} kWh: a recorded rate of {now:.2f}%."
    ) in report.text
    for own, name, other in [
        (now, "the plan", 3.5),
        (now, "February 2025", before),
        (now, "March 2024", last_year),
        (so_far, "the plan", 3.5),
    ]:
        side = "above" if own > other else "below"
        assert f"{abs(own - other):.2f} points {side} {name} ({other:.2f}%)" in report.text
    table = report.table("Period")
    assert list(table["Period"]) == ["March 2025", "February 2025", "March 2024", "Year to date"]
    assert list(table["Recorded rate\n(%)"]) == [f"{rate_pct(rows):.2f}" for rows in stretches]
    assert list(table["Energy sold\n(kWh)"]) == [f"{energies_kwh(rows)[1]:,.0f}" for rows in stretches]
    assert f"leaves out {stretches[0][SUPPLIED].isna().sum()} of the period's 120 records" in report.text


def test_the_ranking_and_the_charts_agree_with_sums_of_the_export(export, audit, tmp_path):
    report = Report(Contents([audit], company=COMPANY), tmp_path)
    now, before = (
        {office: rate_pct(rows) for office, rows in export[export[MONTH] == month].groupby(OFFICE)}
        for month in ("2025-03", "2025-02")
    )
    order = sorted(now, key=now.get)

    table = report.table("Change (points)")
    assert list(table["Office"]) == order
    assert list(table["Change (points)"]) == [f"{now[office] - before[office]:+.2f}" for office in order]
    assert "highest at {}, {} and {},".format(*(f"{each} ({now[each]:.2f}%)" for each in order[:-4:-1])) in report.text
    trend, ranking = report.charts()
    assert trend["Recorded rate"] == {month: round(rate_pct(rows), 2) for month, rows in export.groupby(MONTH)}
    assert set(trend["Plan rate"].values()) == {3.5}
    assert ranking["Recorded rate"] == {office: round(rate, 2) for office, rate in now.items()}


def test_the_cases_are_those_of_the_cases_file(audit, tmp_path):
    report = Report(Contents([audit]), tmp_path)
    workflow.outputs.write_cases(Contents([audit]), tmp_path / "cases.csv")
    cases = pd.read_csv(tmp_path / "cases.csv", dtype={"id": str})
    lasting = cases[~cases.cause.isin(["collection_gap", "reading_date", "missing"])]

    table = report.table("Suspected cause")
    for state in ("new", "ongoing", "recurring", "recovered"):
        assert table[state.capitalize()].astype(int).sum() == (lasting.state == state).sum()
    stated_kwh = re.search(r"put at ([\d,]+) kWh", report.text)[1].replace(",", "")
    assert int(stated_kwh) == pytest.approx(cases.recoverable_kwh.sum(), abs=len(cases))
    assert f"1. {cases.id[0]} ({cases.office[0]})." in report.text


def test_a_chinese_report_has_the_form_of_an_office_document(export, audit, tmp_path):
    set_language("zh")
    report = Report(Contents([audit], company=COMPANY), tmp_path)

    assert report.text.startswith("示例供电公司\n2025年3月线路线损分析报告\n一、总体情况\n")
    assert f"供电量{energies_kwh(export[export[MONTH] == '2025-03'])[0] / 1e4:,.2f}万kWh" in report.text
    assert re.search("编制：甲.*\n审核：乙.*\n批准：丙.*\n示例供电公司\n", report.text)
    assert "台区" not in report.text
    assert not re.search("[a-z]{3}", report.text)


def test_what_one_month_without_offices_cannot_support_is_left_out(export, model, tmp_path):
    month = export[export[MONTH] == "2025-03"].drop(columns=OFFICE)
    report = Report(Contents([audit_of(month, model)]), tmp_path)

    assert f"a recorded rate of {rate_pct(month):.2f}%" in report.text
    assert not re.search("plan|February|year to date|offices|orders|nan", report.text)
    assert report.charts() == []
    assert [heading[0] for heading in report.headings] == [str(n + 1) for n in range(len(report.headings))]


def test_a_gap_in_the_year_is_not_passed_off_as_last_month_or_the_year_to_date(export, model, tmp_path):
    report = Report(Contents([audit_of(export[export[MONTH] != "2025-02"], model)]), tmp_path)

    assert list(report.table("Period")["Period"]) == ["March 2025", "March 2024"]


def test_days_are_summed_into_their_month_which_says_where_it_stops(model, tmp_path):
    days, _ = make_export(40, 41, seed=6, daily=True)
    report = Report(Contents([audit_of(days, model)]), tmp_path)

    assert "For 1 February to 10 February 2024, 40 feeders" in report.text
    assert f"a recorded rate of {rate_pct(days[days['数据日期'] >= '2024-02']):.2f}%" in report.text
    assert f"January 2024 ({rate_pct(days[days['数据日期'] < '2024-02']):.2f}%)" in report.text
    assert f"year to date is {rate_pct(days):.2f}%" in report.text
    late_start = Report(Contents([audit_of(days[days["数据日期"] >= "2024-01-20"], model)]), tmp_path)
    assert "year to date" not in late_start.text


def test_feeders_and_districts_are_never_summed(export, audit, tmp_path):
    districts = replace(audit, dataset=replace(audit.dataset, kind=AssetKind.DISTRICT))
    report = Report(Contents([audit, districts], company=COMPANY), tmp_path)
    supplied, _ = energies_kwh(export[export[MONTH] == "2025-03"])

    assert report.headings[:3] == ["1. The rate overall", "1.1 Feeders", "1.2 Districts"]
    assert report.text.count(f"had a supply of {supplied:,.0f} kWh") == 2
    assert "the plan" not in report.text.partition("1.2 Districts")[2]


def test_a_ledger_adds_its_orders_and_the_energy_billed_back(export, model, tmp_path):
    ledger = workflow.ledgers.create_ledger(tmp_path / "l.lossledger", as_dataset(export), Setup(), [model])
    with closing(ledger):
        view = ledger.view()
        first, second, _ = ledger.issue_orders(view, view.cases.number[:3], "", date.today() + timedelta(3))
        ledger.record_finding(first, Finding("theft", billed_kwh=1234))
        ledger.record_finding(second, Finding("sound"))
        report = Report(workflow.ledgers.contents(ledger, ledger.view(), cells=False), tmp_path)

    assert "number 3: 2 completed, 1 in progress and 0 overdue" in report.text
    assert "confirmed a fault in 1 of those completed, or 50.0%" in report.text
    assert "billed back comes to 1,234 kWh" in report.text


def test_a_users_text_stays_text(audit, tmp_path):
    name = '=1+1 <a href="x">&{0}\x0b所'
    table = audit.dataset.table.replace({"office": {"0号供电所": name}})
    odd = replace(audit, dataset=replace(audit.dataset, table=table))
    report = Report(Contents([odd], company=Company(name)), tmp_path)

    shown = name.replace("\x0b", " ")
    assert report.text.startswith(shown)
    assert shown in list(report.table("Change (points)")["Office"])
    assert shown in report.charts()[1]["Recorded rate"]
    with zipfile.ZipFile(report.path) as archive:
        sheet = openpyxl.load_workbook(io.BytesIO(archive.read("word/embeddings/data2.xlsx"))).active
    assert [cell.data_type for cell in sheet["A"] if cell.value == shown] == ["s"]
