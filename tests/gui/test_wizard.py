import numpy as np
import openpyxl
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget

from lossrate_desktop.gui.state.session import Step
from tests.gui.export import DOUBLED, MARKUP_HEADER, ROWS, THIEF, UNREAD, simulated_export
from tests.gui.user import coloured_pixels


def test_five_clicks_and_real_training_turn_a_file_into_a_workbook(launch, real_trainer, export, folder):
    before = export.read_bytes()
    user = launch(real_trainer)
    progress = []
    user.state.jobs.progressed.connect(lambda fraction, step: progress.append((fraction, step)))
    user.click("Choose files…", export)
    assert "Feeders: 330; rows: 1,320" in user.reads()
    user.click("Next")
    progress.clear()
    user.click("Train")
    assert user.session.step == Step.REVIEW
    assert len({step for _, step in progress}) >= 4
    assert progress[-1][0] == 1
    for tab in ("Cases", "Offices", "Model"):
        user.tab(tab)
        assert coloured_pixels(user.plots()[0]) > 100, tab
    user.click("Save the workbook")

    assert (user.clicks, user.messages, user.session.step) == (5, [], Step.EXPORT)
    assert export.read_bytes() == before
    rows = pd.read_excel(
        folder / "Line-loss audit 2024-06.xlsx", "All rows", dtype={"馈线编号": str}, engine="openpyxl"
    )
    table, true_pct = simulated_export()
    assert rows["馈线编号"].tolist() == table["馈线编号"].tolist()
    np.testing.assert_array_equal(rows["统计线损率(%)"], table["统计线损率(%)"])
    assert (rows["Reasonable rate (%)"] - true_pct).abs().mean() < 0.1
    verdicts = rows.groupby("馈线编号").Verdict.agg(set)
    assert verdicts[THIEF] == verdicts[DOUBLED] == {"Too high"}
    assert verdicts[UNREAD] == {"Normal", "Missing"}
    assert (rows.Verdict == "Normal").sum() >= ROWS - 25


def test_a_returning_user_needs_three_clicks_and_replaces_nothing(reviewer, launch, trained, folder):
    reviewer.click("Save the workbook")
    first = (folder / "Line-loss audit 2024-06.xlsx").read_bytes()
    user = launch()
    user.state.trainer.answer = trained.model, trained.estimates
    user.click("六月.csv")
    assert "The columns were read as last time" in user.reads()
    user.click("Train")
    user.click("Save the workbook")
    assert user.clicks == 3
    assert "All rows" in openpyxl.load_workbook(folder / "Line-loss audit 2024-06 (2).xlsx").sheetnames
    assert (folder / "Line-loss audit 2024-06.xlsx").read_bytes() == first


def test_the_sample_opens_in_one_click_and_warms_the_training_process(user):
    user.click("Try the sample")
    assert "Transformer districts: 60; rows: 3,600" in user.reads()
    assert user.state.trainer.warmed
    assert user.state.preferences.recent_files == []


def test_the_step_list_shows_where_the_user_is(user, export):
    steps = ("1  Files", "2  Columns", "3  Model", "4  Review", "5  Export")
    assert [user.button(step).isEnabled() for step in steps] == [True, False, False, False, False]
    user.drop(export)
    assert [user.button(step).isEnabled() for step in steps] == [True, True, True, False, False]
    assert [step for step in steps if user.button(step).isChecked()] == ["2  Columns"]


def test_going_back_loses_nothing(reviewer):
    findings = reviewer.session.findings
    reviewer.tab("All rows")
    for step in (Step.MODEL, Step.COLUMNS, Step.FILES):
        reviewer.click("Back")
        assert reviewer.session.step == step
    for _ in range(3):
        reviewer.click("Next")
    assert reviewer.session.findings is findings
    assert reviewer.find("All rows").model().rowCount() == ROWS
    assert (len(reviewer.state.trainer.asked), reviewer.messages) == (1, [])


def test_the_keyboard_alone_does_the_job(user, trained, export, folder):
    user.state.trainer.answer = trained.model, trained.estimates
    user.answers.append(export)
    user.press(Qt.Key_O, Qt.ControlModifier)
    user.press(Qt.Key_Return)
    user.press(Qt.Key_Left, Qt.AltModifier)
    assert user.session.step == Step.COLUMNS
    user.press(Qt.Key_3, Qt.ControlModifier)
    user.press(Qt.Key_Return, Qt.ControlModifier)
    user.press(Qt.Key_F, Qt.ControlModifier)
    user.press(Qt.Key_7)
    assert user.find("Search").text() == "7"
    user.answers.append(folder / "typed")
    user.press(Qt.Key_S, Qt.ControlModifier)
    assert (folder / "typed.xlsx").exists()


def test_unsaved_results_are_discarded_only_after_a_question(reviewer, export):
    findings = reviewer.session.findings
    reviewer.drop(export)
    reviewer.click("2  Columns")
    reviewer.choose(MARKUP_HEADER, "Not used")
    assert reviewer.find(MARKUP_HEADER).currentText() == "Another feature"
    assert reviewer.session.findings is findings
    assert reviewer.messages == ["The results have not been saved. Discard them?"] * 2
    reviewer.choose(MARKUP_HEADER, "Not used", "Discard")
    assert reviewer.session.findings is None
    assert not reviewer.button("4  Review").isEnabled()


def test_saved_results_close_without_a_question(reviewer):
    reviewer.click("Save the workbook")
    assert reviewer.window.close()
    assert reviewer.messages == []


@pytest.mark.parametrize("name", ["empty.xlsx", "damaged.lossrate"])
def test_a_bad_file_gives_one_message_and_keeps_the_work(reviewer, folder, name):
    (folder / name).write_bytes(b"")
    reviewer.click("Save the workbook")
    reviewer.drop(folder / name)
    assert len(reviewer.messages) == 1
    assert name in reviewer.messages[0]
    assert reviewer.session.findings is not None


def test_a_role_and_a_unit_can_be_corrected_and_are_remembered(user, trained, export, launch):
    user.state.trainer.answer = trained.model, trained.estimates
    user.drop(export)
    length_km = user.session.dataset.table.length_km
    user.choose(MARKUP_HEADER, "Customers")
    user.choose("Unit of 线路总长度(km)", "m")
    table = user.session.dataset.table
    assert table.customers.tolist() == simulated_export()[0][MARKUP_HEADER].tolist()
    np.testing.assert_allclose(table.length_km, length_km / 1000)
    user.click("Next")
    user.click("Train")
    later = launch()
    later.drop(export)
    pd.testing.assert_frame_equal(later.session.dataset.table, table)


def test_a_table_with_no_known_rate_is_settled_by_hand(user, folder):
    table = simulated_export()[0].drop(columns="售电量(kWh)").rename(columns={"统计线损率(%)": "指标甲"})
    table.to_csv(folder / "odd.csv", index=False)
    user.drop(folder / "odd.csv")
    assert str(user.session.reading.problem) in user.reads()
    assert not user.button("Next").isEnabled()
    user.choose("指标甲", "Recorded loss rate (%)")
    assert user.button("Next").isEnabled()
    np.testing.assert_array_equal(user.session.dataset.table.recorded_pct, table["指标甲"])


def test_the_preview_and_the_data_report_show_what_was_read_and_set_aside(user, export):
    with export.open("a", encoding="utf-8") as file:
        file.write("合计,,,,,,,999,990,0.9\n")
    user.drop(export)
    tabs = user.shown(QTabWidget)[0]
    tabs.setCurrentIndex(1)
    assert user.find("Preview").model().index(0, 0).data() == THIEF
    tabs.setCurrentIndex(2)
    assert f"row {ROWS + 2}" in user.find("Data report", QPlainTextEdit).toPlainText()


def test_import_options_are_folded_away_and_work(user, export):
    user.drop(export)
    with pytest.raises(StopIteration):
        user.button("Average each asset's periods into one row")
    user.click("Import options")
    user.click("Average each asset's periods into one row")
    assert "rows: 330" in user.reads()


def test_the_method_and_expert_settings_reach_training(reviewer):
    reviewer.click("Back")
    reviewer.choose("Method", "A random forest per cluster")
    reviewer.click("Expert settings")
    reviewer.choose("Number of clusters", "2")
    reviewer.click("Use the papers' model sizes, however slow")
    reviewer.click("Train", "Discard")
    _, settings = reviewer.state.trainer.asked[-1]
    assert (settings.method, settings.clusters, settings.published_size) == ("cluster-forest", 2, True)


def test_a_saved_model_shows_its_card_and_judges_without_training(user, trained, saved_model, export):
    user.click("Load a model…", saved_model)
    card = user.reads()
    for fact in (f"{trained.model.card.trained_at.astimezone():%Y-%m-%d}", "export.csv", "Line length (km)", "MAE"):
        assert fact in card
    user.click("Choose files…", export)
    user.click("Next")
    user.click("Apply the model")
    np.testing.assert_allclose(
        user.session.results["feeder"].estimates.rows.estimate_pct, trained.estimates.rows.estimate_pct, atol=1e-4
    )
    assert (user.state.trainer.asked, user.state.trainer.warmed) == ([], False)
    user.click("1  Files")
    assert user.button("model.lossrate").isEnabled()


def test_a_model_that_no_longer_fits_says_so_above_the_results(user, saved_model, folder):
    table = simulated_export()[0].assign(月份="2025-01").drop_duplicates("馈线编号").drop(columns="统计线损率(%)")
    table["售电量(kWh)"] *= 0.9
    table.to_csv(folder / "later.csv", index=False)
    user.drop(saved_model, folder / "later.csv")
    user.click("Next")
    user.click("Apply the model")
    warnings = user.session.findings.audit.estimates.warnings
    assert warnings
    assert all(str(warning) in user.reads() for warning in warnings)
