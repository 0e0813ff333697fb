"""The monthly cycle, in the window."""

from datetime import date

import openpyxl
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.gui.state import judging, ledgers, orders, saving, targets
from lossrate_desktop.gui.state.preferences import load_preferences
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from tests.gui.export import DOUBLED, LATECOMER, THIEF, july_export, simulated_export
from tests.gui.reviewing import click_asset, click_cell
from tests.gui.user import column_texts

DUE_ON = date(2099, 7, 20)


@pytest.fixture
def july(folder):
    july_export().to_csv(folder / "七月.csv", index=False)
    return folder / "七月.csv"


@pytest.fixture
def restart(launch, trained):
    def restart(user):
        assert user.window.close()
        later = launch()
        later.state.trainer.answer = trained.model, trained.estimates
        later.do(ledgers.reopen_last)
        return later

    return restart


def cases(user):
    return user.session.view.cases.drop_duplicates("id").set_index("id", drop=False)


def send(user, *assets, answers=()):
    for asset in assets:
        user.click("Desk checks" if asset == DOUBLED else "Visits")
        click_asset(user, "Cases", asset, column=0)
    user.click("Send to crews…", *answers, {"Assigned to": "外勤一班", "Due on": DUE_ON})


def fill_in_as_a_crew(path, findings):
    """`findings` gives the cells to fill in, by order number and heading."""
    book = openpyxl.load_workbook(path)
    for sheet in book:
        lines = [[cell.value for cell in line] for line in sheet.iter_rows()]
        for headings in (line for line in lines if "Finding on site" in line):
            for number, line in enumerate(lines, 1):
                for heading, value in findings.get(line[headings.index("Order number")], {}).items():
                    sheet.cell(number, headings.index(heading) + 1, value)
    book.save(path)


def test_two_months_with_orders_out_findings_back_and_a_restart_between(reviewer, restart, july, folder, tmp_path):
    reviewer.click("Save the workbook")
    reviewer.click("Keep a ledger…", folder / "work.lossledger")
    june = cases(reviewer)
    send(reviewer, THIEF, DOUBLED)
    assert "Work orders issued: 2, due on 2099-07-20." in reviewer.reads()
    (tmp_path / "out").mkdir()
    reviewer.click("Save the stations' workbooks…", tmp_path / "out")
    assert len(reviewer.state.trainer.asked) == 1

    user = restart(reviewer)
    assert (user.session.step, user.session.view.period) == (Step.REVIEW, "2024-06")
    sent = user.session.view.orders.set_index("id")
    assert sent[["owner", "state"]].to_numpy().tolist() == [["外勤一班", "open"]] * 2
    found = {"Finding on site": "Theft confirmed", "Energy billed back (kWh)": 52_000, "Inspected on": date(2024, 7, 1)}
    for path in (tmp_path / "out").iterdir():
        fill_in_as_a_crew(path, {sent.order[THIEF]: found})
    user.drop(*(tmp_path / "out").iterdir())
    user.clicks = 0
    user.drop(july)

    assert (user.clicks, user.messages, user.state.trainer.asked) == (1, [], [])
    assert (user.session.step, user.session.view.period) == (Step.REVIEW, "2024-07")
    now = cases(user)
    assert now.state[[THIEF, DOUBLED, LATECOMER]].tolist() == ["recovered", "ongoing", "new"]
    assert now.number[[THIEF, DOUBLED]].tolist() == june.number[[THIEF, DOUBLED]].tolist()
    back = user.session.view.orders.set_index("id")
    assert back.loc[THIEF, ["state", "finding", "billed_kwh"]].tolist() == ["closed", "theft", 52_000]
    assert back.state[DOUBLED] == "open"
    user.click("Save the workbook")
    assert (folder / "Line-loss audit 2024-07.xlsx").exists()


def test_the_window_opens_as_it_was_left(keeper, restart):
    keeper.do(judging.mark, [(DOUBLED, "2024-05")], True)
    keeper.do(lambda state: judging.set_rules(state, pass_band_pct=(0, 4)))
    keeper.choose("Period", "2024-05")
    keeper.tab("Offices")
    user = restart(keeper)
    audit = user.session.findings.audit
    assert (user.session.view.period, audit.rules.pass_band_pct) == ("2024-05", (0, 4))
    assert user.shown(TableView, "Offices")
    assert user.session.marks.faulty == {(DOUBLED, "2024-05")}
    assert load_preferences().pass_bands_pct == {}
    assert (keeper.messages, user.messages) == ([], [])


def test_a_corrected_export_says_what_changed_and_can_be_undone(keeper, export, restart):
    table = simulated_export()[0]
    line = (table["馈线编号"] == DOUBLED) & (table["月份"] == "2024-06")
    table.loc[line, "供电量(kWh)"] /= 2
    table.loc[line, "统计线损率(%)"] = (100 * (1 - table["售电量(kWh)"] / table["供电量(kWh)"])).round(2)
    table.to_csv(export.with_name("更正.csv"), index=False)
    keeper.drop(export.with_name("更正.csv"))
    assert cases(keeper).state[DOUBLED] == "recovered"
    keeper.click("Details")
    assert set(column_texts(keeper.find("Corrected figures"), "Id")) == {DOUBLED}
    keeper = restart(keeper)
    keeper.click("Import history")
    imports = keeper.find("Import history", TableView)
    assert column_texts(imports, "Corrected rows") == ["1", "0"]
    click_cell(keeper, imports, 1, 0)
    assert not keeper.shown(TableView, "Corrected figures")
    click_cell(keeper, imports, 0, 0)
    assert set(column_texts(keeper.find("Corrected figures"), "Id")) == {DOUBLED}
    keeper.click("Undo the selected import…", "Undo the import")
    assert cases(keeper).state[DOUBLED] == "ongoing"
    assert "The import of 更正.csv was undone." in keeper.reads()


def test_with_every_import_undone_the_ledger_asks_for_files(keeper, export):
    keeper.click("Import history")
    keeper.click("Undo the selected import…", "Undo the import")
    assert (keeper.session.step, len(keeper.messages)) == (Step.FILES, 1)
    keeper.drop(export)
    assert THIEF in cases(keeper).index


def test_findings_that_match_no_order_are_listed(keeper, folder):
    book = openpyxl.Workbook()
    book.active.append(["Order number", "Id", "Period", "Finding on site", "Energy billed back (kWh)"])
    book.active.append(["no such order", "no such feeder", "2024-06", "Theft confirmed", 100])
    book.save(folder / "returned.xlsx")
    keeper.drop(folder / "returned.xlsx")
    assert "Returned lines that need a look: 1." in keeper.reads()
    keeper.click("Details")
    assert "returned.xlsx: Sheet: row 2" in keeper.find("Data report").toPlainText()


def test_sending_a_case_offers_a_ledger_and_its_order_can_be_looked_after(reviewer, folder):
    send(reviewer, THIEF, answers=["Keep a ledger…", folder / "work.lossledger"])
    reviewer.wait(lambda: reviewer.session.view and len(reviewer.session.view.orders) and reviewer.state.jobs.idle)
    order = reviewer.session.view.orders.order[0]
    reviewer.do(orders.amend, order, answers=[{"Assigned to": "计量班", "Due on": date(2024, 7, 1)}])
    assert reviewer.session.view.orders.loc[0, ["id", "owner", "state"]].tolist() == [THIEF, "计量班", "overdue"]
    reviewer.do(orders.record_finding, order, answers=[{"Finding on site": "No fault found"}])
    assert reviewer.session.view.orders.loc[0, ["state", "inspector"]].tolist() == ["closed", "计量班"]
    reviewer.do(orders.record_finding, order, answers=[{"Finding on site": "Not back yet"}])
    reviewer.do(orders.withdraw, order, answers=["Withdraw the order"])
    assert reviewer.session.view.orders.empty


def test_issued_targets_are_set_against_the_next_month(keeper, july):
    keeper.do(targets.issue)
    assert "The targets are issued." in keeper.reads()
    keeper.drop(july)
    outcomes = keeper.session.view.targets.set_index("id").outcome
    assert (outcomes[THIEF], outcomes[LATECOMER]) == ("met", "above")


def test_training_again_is_said_aloud(keeper):
    keeper.click("Dismiss")
    keeper.click("Training")
    keeper.click("Train again")
    assert len(keeper.state.trainer.asked) == 2
    assert [str(notice) in keeper.reads() for notice in keeper.session.view.notices] == [True]


def test_a_second_window_is_told_that_the_ledger_is_in_use(keeper, launch):
    second = launch()
    second.do(ledgers.reopen_last)
    assert ["work.lossledger is in use by another window" in message for message in second.messages] == [True]
    assert (second.session.ledger, second.session.step) == (None, Step.FILES)
    assert load_preferences().ledger == keeper.session.ledger.path


def test_a_ledger_that_has_gone_is_reported_once(keeper, launch, folder):
    assert keeper.window.close()
    (folder / "work.lossledger").unlink()
    user = launch()
    for _ in range(2):
        user.do(ledgers.reopen_last)
    assert ["no longer there" in message for message in user.messages] == [True]


def test_lists_that_could_not_follow_an_import_say_so(keeper, july, monkeypatch):
    def fail(*_):
        raise UserError(Text("The disk is full."))

    with monkeypatch.context() as patch:
        patch.setattr(keeper.session.ledger, "view", fail)
        keeper.drop(july)
    assert keeper.messages == ["The disk is full."]
    keeper.click("Bring up to date")
    assert keeper.session.view.period == "2024-07"
    assert "These lists may be" not in keeper.reads()


def test_closing_can_keep_a_ledger_with_the_marks(reviewer, folder):
    reviewer.do(judging.mark, [(THIEF, "2024-06")], True)
    reviewer.answers += ["Keep a ledger…", folder / "work.lossledger"]
    reviewer.window.close()
    reviewer.wait(reviewer.window.isHidden)
    ledger = workflow.ledgers.open_ledger(folder / "work.lossledger")
    assert ledger.setup.rules.marks.faulty == {(THIEF, "2024-06")}
    ledger.close()


def test_the_sample_never_gets_into_a_ledger(keeper, folder):
    keeper.menu("Back up the ledger…", folder / "copy.lossledger")
    keeper.menu("Try the sample")
    assert (keeper.session.ledger, keeper.session.step, load_preferences().ledger) == (None, Step.COLUMNS, None)
    for name in ("work", "copy"):
        keeper.drop(folder / f"{name}.lossledger")
        assert [entry.files for entry in keeper.session.imports] == [("六月.csv",)]


def test_a_column_that_the_ledger_holds_is_not_asked_about_again_among_other_columns(user, trained, folder):
    no_unit = {"配变额定容量(kVA)": "配变额定容量"}
    simulated_export()[0].rename(columns=no_unit).assign(备注="").to_csv(folder / "六月.csv", index=False)
    july_export().rename(columns=no_unit).to_csv(folder / "七月.csv", index=False)
    user.state.trainer.answer = trained.model, trained.estimates
    user.drop(folder / "六月.csv")
    assert any(match.unsure for match in user.session.reading.matches)
    user.click("Next")
    user.click("Train")
    user.menu("Keep a ledger…", folder / "work.lossledger")
    user.drop(folder / "七月.csv")
    assert (user.session.step, user.session.view.period) == (Step.REVIEW, "2024-07")


def test_a_large_ledger_lets_go_of_its_audits_before_it_judges_again(keeper, july, monkeypatch):
    monkeypatch.setattr(ledgers, "_MOST_ROWS_HELD_TWICE", 0)
    session, held, view = keeper.session, [], keeper.session.ledger.view

    def watched(*arguments):
        held.append((session.view.audits, session.findings))
        return view(*arguments)

    monkeypatch.setattr(session.ledger, "view", watched)
    keeper.tab("All rows")
    keeper.drop(july)
    keeper.do(judging.mark, [(DOUBLED, "2024-05")], True)
    keeper.do(saving.save_results, july.with_name("rows.csv"))
    assert (held, keeper.messages, session.view.period) == ([((), None)] * 2, [], "2024-07")
    assert july.with_name("rows.csv").exists()
