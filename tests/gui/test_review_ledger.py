import numpy as np

from lossrate_desktop.gui.review.cases.details import CaseDetails
from tests.gui.export import DOUBLED, MONTHS, THIEF, simulated_export
from tests.gui.reviewing import click_asset, table, text_of
from tests.gui.user import column_texts


def cell(user, name, heading, key, key_heading="Feeder"):
    view = table(user, name)
    return column_texts(view, heading)[column_texts(view, key_heading).index(key)]


def test_ticked_cases_become_orders_whose_findings_are_counted(keeper):
    keeper.tab("Work orders")
    assert "No work order has been issued" in keeper.reads()
    keeper.tab("Cases")
    click_asset(keeper, "Cases", THIEF, column=0)
    keeper.click("Desk checks")
    click_asset(keeper, "Cases", DOUBLED, column=0)
    keeper.click("Send to crews…", {})
    assert cell(keeper, "Cases", "Order's state", DOUBLED) == "In progress"
    click_asset(keeper, "Cases", DOUBLED, column=0)
    assert not keeper.button("Send to crews…").isEnabled()

    keeper.tab("Work orders")
    click_asset(keeper, "Work orders", THIEF)
    keeper.click("Enter the finding…", {"Finding on site": "Theft confirmed", "Energy billed back (kWh)": "1200"})
    assert cell(keeper, "Work orders", "Finding on site", THIEF) == "Theft confirmed"
    headings = ("Work orders", "In progress", "Completed", "Hit rate (%)", "Energy billed back (kWh)")
    totals = [cell(keeper, "Orders by office", heading, "All offices", "Office") for heading in headings]
    assert totals == ["2", "1", "1", "100.00", "1,200"]
    keeper.choose("State", "In progress")
    keeper.click("Withdraw…", "Withdraw the order")
    keeper.choose("State", "All states")
    assert column_texts(table(keeper, "Work orders"), "Feeder") == [THIEF]
    keeper.click("Show its case")
    assert "Completed  ·  Theft confirmed" in text_of(keeper, CaseDetails)


def test_an_earlier_period_shows_the_same_case_and_the_change_from_the_one_before(keeper):
    number = cell(keeper, "Cases", "Case number", THIEF)
    keeper.choose("Period", MONTHS[2])
    assert cell(keeper, "Cases", "Case number", THIEF) == number
    sums = simulated_export()[0].groupby("月份")[["供电量(kWh)", "售电量(kWh)"]].sum()
    before, now = (100 * (1 - sums["售电量(kWh)"] / sums["供电量(kWh)"]))[[MONTHS[1], MONTHS[2]]]
    assert f"{now:.2f}%, {now - before:+z.2f} points on {MONTHS[1]}, over the same 330 feeders" in keeper.reads()
    keeper.click("Back to the latest")
    assert keeper.find("Period").currentText() == MONTHS[-1]


def test_the_stored_lists_show_before_the_audit_arrives(keeper):
    session = keeper.session
    session.view = session.ledger.stored_view()
    session.show_findings({}, new_edition=True)
    keeper.state.changed.emit()
    keeper.wait()
    assert column_texts(table(keeper, "Cases"), "Feeder")[0] == THIEF
    assert "above its sound level" in text_of(keeper, CaseDetails)
    keeper.tab("Work orders")


def test_targets_are_adjusted_issued_and_met_or_missed_next_month(keeper, folder):
    keeper.tab("Targets")
    assert "Targets for 2024-07" in keeper.reads()
    upper_pct = float(cell(keeper, "Targets", "Upper limit (%)", THIEF))
    keeper.type("Tolerance", "99.9")
    assert float(cell(keeper, "Targets", "Upper limit (%)", THIEF)) > upper_pct
    click_asset(keeper, "Targets", DOUBLED)
    assert not keeper.button("Restore").isEnabled()
    worked_out = cell(keeper, "Targets", "Target rate (%)", DOUBLED)
    keeper.click("Set by hand…", {"Target (%)": "7", "Reason": "=Rewiring"})
    assert [cell(keeper, "Targets", heading, DOUBLED) for heading in ("Target rate (%)", "Reason")] == [
        "7.00",
        "=Rewiring",
    ]
    keeper.click("Restore")
    assert cell(keeper, "Targets", "Target rate (%)", DOUBLED) == worked_out
    lines = keeper.session.targets
    overall_pct = np.average(lines.target_pct, weights=lines.expected_kwh)
    assert cell(keeper, "Targets by office", "Target rate (%)", "All offices", "Office") == f"{overall_pct:.2f}"

    keeper.click("Issue the targets")
    export = simulated_export()[0]
    export[export["月份"] == MONTHS[0]].assign(月份="2024-07").to_csv(folder / "七月.csv", index=False)
    keeper.drop(folder / "七月.csv")
    assert column_texts(table(keeper, "Cases"), "Feeder")[0] == THIEF
    keeper.tab("Targets")
    keeper.tab("Who met those of 2024-07")
    assert float(cell(keeper, "Targets met by office", "Targets met (%)", "All offices", "Office")) > 90
    keeper.choose("Outcome", "Above its limit")
    missed = column_texts(table(keeper, "Issued targets"), "Feeder")
    assert missed[0] == DOUBLED
    assert THIEF in missed
