from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QTabBar

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.gui.review.cases.details import CaseDetails
from lossrate_desktop.gui.state import modelling, opening
from lossrate_desktop.support.language import Text
from tests.gui.export import DOUBLED, GAINER, LOSER, MARKUP_OFFICE, MONTHS, THIEF, simulated_export
from tests.gui.reviewing import charts_offered, click_asset, show_chart, table, text_of, tile
from tests.gui.user import coloured_pixels, column_texts


def listed(user):
    return column_texts(table(user, "Cases"), "Feeder")


def audit_with(user, saved_model, export, folder):
    export.to_csv(folder / "export.csv", index=False)
    user.drop(saved_model, folder / "export.csv")
    user.do(modelling.run_model)


def test_the_review_opens_on_the_visits_and_prices_only_unbilled_use(reviewer):
    export, true_pct = simulated_export()
    stolen = export["馈线编号"] == THIEF
    stolen_kwh = (export["供电量(kWh)"] * (export["统计线损率(%)"] - true_pct) / 100)[stolen].sum()
    headline_kwh = int(reviewer.find("Recoverable energy", QLabel).text().removesuffix(" kWh").replace(",", ""))
    assert headline_kwh == pytest.approx(stolen_kwh, rel=0.2)
    assert headline_kwh == round(reviewer.session.findings.summary.recoverable_kwh)
    assert listed(reviewer)[0] == THIEF
    assert "Theft or a failed customer meter" in text_of(reviewer, CaseDetails)
    reviewer.click("Rules and price")
    reviewer.type("Price per kWh", "2")
    assert f"Recoverable, worth {2 * reviewer.session.findings.summary.recoverable_kwh:,.0f}" in reviewer.reads()
    reviewer.click("Desk checks")
    assert listed(reviewer)[0] == DOUBLED
    assert tile(reviewer, "Desk checks") == len(listed(reviewer))
    assert "not priced" in text_of(reviewer, CaseDetails)


def test_a_wrong_mapping_shows_its_mirror_image_and_leads_to_its_partner(reviewer):
    reviewer.click("Desk checks")
    click_asset(reviewer, "Cases", LOSER)
    assert list(charts_offered(reviewer)) == ["Rate", "Excess", "Energies", "Mirror image"]
    for title in charts_offered(reviewer):
        assert coloured_pixels(show_chart(reviewer, title)) > 50, title
    here, there = (curve.yData[-1] for curve in reviewer.plots()[0].plotItem.listDataItems() if hasattr(curve, "yData"))
    assert (here, there) == pytest.approx((490_000, -490_000), rel=0.1)
    assert f"{here:,.0f} kWh here, and {there:,.0f} kWh at {GAINER}" in text_of(reviewer, CaseDetails)
    reviewer.click("Partner's case")
    assert text_of(reviewer, CaseDetails).startswith(GAINER)
    reviewer.click("Its rows")
    assert column_texts(table(reviewer, "All rows"), "Id") == [GAINER] * len(MONTHS)


def test_filters_narrow_the_tiles_too_and_outlast_a_change_of_colours(reviewer):
    reviewer.click("Desk checks")
    reviewer.choose("Office", MARKUP_OFFICE)
    reviewer.tab("Model")
    reviewer.press(Qt.Key_F, Qt.ControlModifier)
    QTest.keyClicks(reviewer.window.focusWidget(), LOSER)
    reviewer.menu("Dark")
    assert listed(reviewer) == [LOSER]
    assert (tile(reviewer, "Visits"), tile(reviewer, "Desk checks")) == (0, 1)
    reviewer.choose("State", "Recovered")
    assert "No case in this list matches the filters." in reviewer.reads()


def test_a_case_marked_sound_leaves_its_list_and_the_next_is_selected(reviewer):
    reviewer.click("Desk checks")
    first, second, third, *rest = listed(reviewer)
    click_asset(reviewer, "Cases", second)
    reviewer.choose("Your mark", "Known sound")
    assert reviewer.session.marks.sound == {(second, month) for month in MONTHS}
    assert second not in listed(reviewer)
    assert text_of(reviewer, CaseDetails).startswith(third if third in listed(reviewer) else (*rest, first)[0])


def test_ticks_follow_their_cases_across_lists_and_sorting(reviewer):
    assert not reviewer.button("Send to crews…").isEnabled()
    click_asset(reviewer, "Cases", THIEF, column=0)
    reviewer.click("Desk checks")
    table(reviewer, "Cases").sortByColumn(2, Qt.DescendingOrder)
    click_asset(reviewer, "Cases", DOUBLED)
    QTest.keyClick(table(reviewer, "Cases"), Qt.Key_Space)
    assert reviewer.button("Send to crews…").text() == "Send 2 to crews…"
    assert {key.split()[0] for key in reviewer.session.place["ticked"].split("\n")} == {THIEF, DOUBLED}
    reviewer.click("Untick all")
    reviewer.click("Tick all")
    assert reviewer.button("Send to crews…").text() == f"Send {len(listed(reviewer))} to crews…"


def test_one_period_of_rates_alone_still_gives_a_case_and_its_first_check(user, saved_model, folder):
    export = simulated_export()[0].drop(columns=["供电量(kWh)", "售电量(kWh)", "供电所"])
    export = export[export["月份"] == MONTHS[0]].drop(columns="月份")
    audit_with(user, saved_model, export, folder)
    click_asset(user, "Cases", THIEF)
    assert "against a sound level of" in text_of(user, CaseDetails)
    assert "Inspect the" in text_of(user, CaseDetails)
    assert (user.shown(QTabBar, "Chart"), user.shown(QLabel, "Recoverable energy")) == ([], [])
    assert coloured_pixels(user.plots()[0]) > 50
    user.tab("Targets")
    assert len(column_texts(table(user, "Targets"), "Feeder")) == len(export)


def test_an_office_that_runs_high_is_a_finding(user, saved_model, folder):
    export = simulated_export()[0].drop(columns="统计线损率(%)")
    export["售电量(kWh)"] -= np.where(export["供电所"] == "城东供电所", 0.04 * export["供电量(kWh)"], 0)
    audit_with(user, saved_model, export, folder)
    assert "城东供电所: 1" in user.reads()
    assert "feeders run high together" in user.reads()


def test_warnings_stand_above_the_lists_and_the_rest_are_one_click_away(reviewer):
    findings = reviewer.session.findings
    notes = tuple(Note(Text("Set aside"), f"{number}.csv", is_warning=True) for number in range(5))
    audit = replace(findings.audit, dataset=replace(findings.audit.dataset, notes=notes))
    reviewer.session.show_findings({reviewer.session.kind: replace(findings, audit=audit)}, new_edition=True)
    reviewer.state.changed.emit()
    reviewer.wait()
    assert "⚠ 0.csv: Set aside" in reviewer.reads()
    reviewer.click("More warnings: 3")
    assert "4.csv" in reviewer.find("Data report").toPlainText()


def test_the_samples_suspects_are_only_suspected_and_are_charted(launch, real_trainer):
    user = launch(real_trainer)
    user.do(opening.open_sample)
    user.do(modelling.run_model)
    audit = user.session.findings.audit
    suspect = audit.suspects.iloc[0]
    case = audit.cases.iloc[suspect["rank"] - 1]
    user.find("Search").setText(suspect.customer)
    user.wait()
    assert text_of(user, CaseDetails).startswith(f"{case['name']}\n{case.id}")
    link = next(each for each in user.shown(QAbstractButton) if each.text().startswith("Suspect: "))
    user.click(link.text())
    assert "Suspected: the meter of" in text_of(user, CaseDetails)
    assert suspect.customer in text_of(user, CaseDetails)
    assert coloured_pixels(user.plots()[0]) > 200
