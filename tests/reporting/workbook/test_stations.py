"""A station's workbook: only its own, and read back once a crew has filled it in."""

import shutil
import subprocess
from contextlib import closing
from datetime import date

import openpyxl
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.orders import CREW_COLUMNS, FINDING_LABELS, ORDER_HEADINGS, Finding
from lossrate_desktop.ledger.views import Setup
from lossrate_desktop.support.language import set_language
from lossrate_desktop.workflow.outputs import Contents, write_results, write_stations
from tests.ledger import scenario
from tests.reporting.audits import both_kinds, columns_of, customers_audit, feeders_audit, texts_of

THEFT = Finding("theft", 1200.5, "Sealed", date(2024, 7, 30), "乙")


@pytest.fixture
def ledger(tmp_path):
    """January to June, with July's targets issued and two cases sent, the second long ago."""
    path = tmp_path / "work.lossledger"
    with closing(workflow.ledgers.create_ledger(path, scenario.half_year(), Setup(), [scenario.model()])) as ledger:
        workflow.ledgers.issue_targets(ledger, ledger.view())
        scenario.send(ledger, scenario.ROBBED)
        scenario.send(ledger, scenario.REBUILT, due_on=date(2024, 7, 1))
        yield ledger


def contents_of(ledger):
    return workflow.ledgers.contents(ledger, ledger.view())


def orders_file(ledger, folder):
    """The workbook of the robbed feeder's station, and that feeder's order."""
    orders = ledger.view().orders
    (order,) = orders[orders.id == scenario.ROBBED].itertuples()
    return next(path for path in write_stations(contents_of(ledger), folder) if order.office in path.name), order.order


def fill_in(path, asset, sheet_index=0):
    workbook = openpyxl.load_workbook(path)
    sheet = workbook.worksheets[sheet_index]
    headings, *rows = sheet[sheet.auto_filter.ref]
    (row,) = (row for row in rows if row[1].value == asset)
    cells = {heading.value: cell for heading, cell in zip(headings, row, strict=True)}
    for key in CREW_COLUMNS:
        cells[str(ORDER_HEADINGS[key])].value = (
            str(FINDING_LABELS["theft"]) if key == "finding" else getattr(THEFT, key)
        )
    workbook.save(path)


def read(path):
    return workflow.reading.read([path], ImportChoices())


def test_a_station_sees_only_its_own_assets_and_customers(tmp_path):
    audit = customers_audit()
    offices = audit.dataset.table.groupby("id").office.last()
    accounts = audit.dataset.readings.accounts
    assert (audit.cases.partner.map(offices).fillna(audit.cases.id.map(offices)) != audit.cases.id.map(offices)).any()
    for path in write_stations(Contents([audit]), tmp_path):
        own = offices.index[offices == path.name.split()[0]]
        workbook = openpyxl.load_workbook(path)
        text = " ".join(texts_of(workbook))
        foreign = {*offices.index, *accounts.customer} - {*own, *accounts.customer[accounts.id.isin(own)]}
        assert [name for name in foreign if name in text] == []
        assert all(name in text for name in own)
        suspects = audit.suspects[audit.suspects["rank"].isin(audit.cases["rank"][audit.cases.id.isin(own)])]
        assert all(customer in text for customer in suspects.customer[suspects.filed_under.isin(own)])


def test_a_station_has_both_kinds_in_one_file_with_its_own_ranks_and_evidence(tmp_path):
    _, west = map(openpyxl.load_workbook, write_stations(Contents(both_kinds()), tmp_path))
    for kind, asset in (("Feeders", "004"), ("Districts", "D004")):
        visits = columns_of(west[f"Visits ({kind})"])
        assert (visits["Rank"], visits["Id"]) == ([1], [asset])
        assert west[f"Evidence ({kind})"]["A1"].value == "Line 4"
        assert columns_of(west[f"Chart data ({kind})"])["Recorded loss rate (%)"][-1] == pytest.approx(7, abs=0.4)


def test_a_list_is_read_back_without_a_ledger(tmp_path):
    east, _ = write_stations(Contents([feeders_audit()]), tmp_path)
    fill_in(east, "000", sheet_index=1)
    assert [(line.id, line.period, line.finding) for line in read(east).returns] == [("000", "2024-08", THEFT)]


def test_the_order_form_has_drop_downs_and_prints_legibly_with_a_signature_line(ledger, tmp_path):
    path, order = orders_file(ledger, tmp_path)
    workbook = openpyxl.load_workbook(path)
    sheet, columns = workbook.active, columns_of(workbook.active)
    assert (sheet["A1"].value.endswith("Work orders"), "2024-06" in sheet["A2"].value) == (True, True)
    assert "Station head: ___" in sheet.cell(sheet.max_row, 1).value
    assert order in columns["Order number"]
    assert order in " ".join(texts_of([workbook["Evidence"]]))
    (drop_down,) = (rule for rule in sheet.data_validations.dataValidation if rule.type == "list")
    assert drop_down.formula1.strip('"').split(",") == list(map(str, FINDING_LABELS.values()))
    assert sheet.cell(sheet.max_row - 2, list(columns).index("Finding on site") + 1).coordinate in drop_down
    # A4 holds 149 digits of 11-point text across, and 8 points can be read.
    digits = sum(each.width * (each.max - each.min + 1) for each in sheet.column_dimensions.values())
    assert 11 * 149 / digits >= 8
    assert [each.title for each in workbook if each.auto_filter.ref and "Finding on site" in columns_of(each)] == [
        "Work orders"
    ]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed")
def test_findings_come_back_through_libreoffice(ledger, tmp_path):
    set_language("zh")
    path, order = orders_file(ledger, tmp_path)
    fill_in(path, scenario.ROBBED)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "back", path]
    subprocess.run(command, check=True, capture_output=True, timeout=120)
    returned = read(tmp_path / "back" / path.name)
    assert [(line.order, line.id, line.finding) for line in returned.returns] == [(order, scenario.ROBBED, THEFT)]
    assert len(returned) == 0
    assert ledger.add(returned).unmatched == ()


def test_the_main_workbook_follows_the_work_into_the_next_month(ledger, tmp_path):
    path, order = orders_file(ledger, tmp_path)
    fill_in(path, scenario.ROBBED)
    ledger.add(read(path))
    ledger.add(scenario.read(scenario.months(7)))
    write_results(contents_of(ledger), tmp_path / "july.xlsx")
    workbook, view = openpyxl.load_workbook(tmp_path / "july.xlsx"), ledger.view()

    visits = columns_of(workbook["Visits"])
    assert dict(zip(visits["Id"], visits["Case number"], strict=True))[scenario.REBUILT] == (
        scenario.case_of(view, scenario.REBUILT).number
    )
    assert any("in 2024-07 and" in text and "in 2024-06" in text for text in texts_of([workbook["Summary"]]))
    orders = columns_of(workbook["Record of orders"])
    assert (orders["State"], orders["What was found"]) == (["Overdue", "Completed"], [None, "Theft confirmed"])
    assert orders["Order number"][1] == order
    total = {heading: values[-1] for heading, values in columns_of(workbook["Orders by office"]).items()}
    assert (total["Overdue"], total["Hit rate (%)"], total["Energy billed back (kWh)"]) == (1, 100, 1200.5)
    met = columns_of(workbook["Targets met"])
    assert {scenario.ROBBED, scenario.REBUILT} <= set(met["Id"][: met["Outcome"].count("Above its limit")])
    assert set(columns_of(workbook["All rows"])[scenario.MONTH]) == {"2024-07"}
