import threading
from pathlib import Path

import docx
import openpyxl
import pandas as pd
import pytest
from PySide6.QtGui import QDesktopServices

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import Company
from lossrate_desktop.gui.state import judging, targets
from lossrate_desktop.gui.state.places import unused_path
from lossrate_desktop.gui.state.preferences import load_preferences
from tests.gui.export import DOUBLED, MONTHS, ROWS, THIEF, UNREAD


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_every_kind_of_output_is_written_and_listed(reviewer, trained, folder, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(Path(url.toLocalFile())) or True)
    (tmp_path / "offices").mkdir()
    reviewer.click("5  Export")
    reviewer.click("Save all rows as CSV…", folder / "rows.csv")
    reviewer.click("Save the model…", folder / "kept")
    reviewer.click("Save the stations' workbooks…", tmp_path / "offices")
    reviewer.click("Save the workbook as…", folder / "whole.xlsx")
    assert len(pd.read_csv(folder / "rows.csv")) == ROWS
    assert workflow.models.load_models(folder / "kept.lossrate")["feeder"].card == trained.model.card
    assert [model.path for model in reviewer.state.preferences.recent_models] == [folder / "kept.lossrate"]
    assert len(names(tmp_path / "offices")) == 3
    assert reviewer.find("Saved").count() == 6
    reviewer.click("Open the workbook")
    reviewer.click("Open its folder")
    assert opened == [folder / "whole.xlsx", folder]


def test_a_file_that_is_open_in_excel_gets_another_name(reviewer, folder, monkeypatch):
    replace = Path.replace

    def refuse_as_windows_does(scratch, target):
        if target.name == "Line-loss audit 2024-06.xlsx":
            raise PermissionError
        return replace(scratch, target)

    monkeypatch.setattr(Path, "replace", refuse_as_windows_does)
    reviewer.click("Save the workbook", "Choose another name…", folder / "other.xlsx")
    assert "open in Excel" in reviewer.messages[0]
    assert names(folder) == ["other.xlsx", "六月.csv"]
    assert not reviewer.session.unsaved


def test_the_input_is_never_overwritten(reviewer, export, monkeypatch):
    before = export.read_bytes()
    monkeypatch.setattr("lossrate_desktop.gui.widgets.dialogs.Dialogs.choose_output", lambda *_: export)
    reviewer.click("5  Export")
    reviewer.click("Save all rows as CSV…")
    assert "one of the inputs" in reviewer.messages[0]
    assert export.read_bytes() == before
    assert reviewer.session.unsaved


def test_a_cancelled_export_leaves_nothing(reviewer, folder, monkeypatch):
    export, writing, cancelled, ended = (
        workflow.outputs.write_results,
        threading.Event(),
        threading.Event(),
        threading.Event(),
    )

    def export_slowly(contents, path, progress):
        def pause(fraction, step):
            writing.set()
            cancelled.wait()
            progress(fraction, step)

        try:
            export(contents, path, pause)
        finally:
            ended.set()

    monkeypatch.setattr(workflow.outputs, "write_results", export_slowly)
    reviewer.click("Save the workbook", wait=False)
    reviewer.wait(writing.is_set)
    reviewer.click("Cancel")
    cancelled.set()
    reviewer.wait(ended.is_set)
    assert (names(folder), reviewer.session.unsaved, reviewer.messages) == (["六月.csv"], True, [])


def test_saving_straight_after_a_change_of_the_rules_uses_the_new_rules(reviewer, folder):
    reviewer.click("Rules and price")
    reviewer.find("Top of the pass band").setValue(1)
    reviewer.click("Save the workbook")
    rows = pd.read_excel(folder / "Line-loss audit 2024-06.xlsx", "All rows", engine="openpyxl")
    assert ((rows["Band status"] == "High loss") == (rows["统计线损率(%)"] > 1)).all()
    assert not reviewer.session.unsaved


@pytest.mark.parametrize("kind", ["feeder", "district"])
def test_a_blank_template_can_be_saved(user, folder, kind):
    user.click(f"Save a {kind} template…", folder / "blank.xlsx")
    headers = " ".join(str(cell.value) for cell in openpyxl.load_workbook(folder / "blank.xlsx").worksheets[0][1])
    assert "kWh" in headers
    assert "blank.xlsx" in user.reads()


def test_an_unused_name_counts_up(tmp_path):
    for name in ("a.b.xlsx", "a.b (2).xlsx"):
        (tmp_path / name).touch()
    assert unused_path(tmp_path / "a.b.xlsx").name == "a.b (3).xlsx"
    assert unused_path(tmp_path / "c.xlsx").name == "c.xlsx"


def test_the_company_is_asked_for_once_and_heads_the_report(reviewer, folder):
    plan = "Planned loss rate of feeders (%)"
    reviewer.click("5  Export")
    wrong, right = {"Company's name": "<b>河湾</b>供电公司", plan: "three"}, {plan: "３。５%"}
    reviewer.click("Save the monthly report…", wrong, right, folder / "first.docx")
    assert reviewer.messages == [f"“{plan}” must be a number from 0 to 100."]
    assert load_preferences().company == Company("<b>河湾</b>供电公司", {"feeder": 3.5})
    reviewer.click("Save the monthly report…", folder / "second.docx")
    text = " ".join(paragraph.text for paragraph in docx.Document(folder / "second.docx").paragraphs)
    assert "<b>河湾</b>供电公司" in text
    assert "3.50" in text
    assert reviewer.button("Open the report").isEnabled()


def test_marks_and_targets_set_by_hand_reach_the_exported_lists(reviewer, folder):
    reviewer.do(judging.mark, [(THIEF, month) for month in MONTHS], False)
    reviewer.do(targets.work_out)
    line = reviewer.session.targets.set_index("id", drop=False).loc[UNREAD]
    reviewer.do(targets.override, line, answers=[{"Target (%)": "4.25"}, {"Reason": "Rewiring"}])
    assert reviewer.messages == ["Fill in “Reason”."]
    reviewer.click("5  Export")
    reviewer.click("Save the targets as CSV…", folder / "targets.csv")
    reviewer.click("Save the cases as CSV…", folder / "cases.csv")
    cases, written = (pd.read_csv(folder / f"{name}.csv", dtype={"id": str}) for name in ("cases", "targets"))
    assert written.set_index("id").target_pct[UNREAD] == 4.25
    assert DOUBLED in set(cases.id[cases.action != "none"])
    assert THIEF not in set(cases.id[cases.action != "none"])


def test_closing_offers_to_save_and_then_closes(reviewer, folder):
    assert not reviewer.window.close()
    assert reviewer.window.isVisible()
    reviewer.answers += ["Save the workbook", folder / "last.xlsx"]
    reviewer.window.close()
    reviewer.wait(reviewer.window.isHidden)
    assert (folder / "last.xlsx").exists()
    assert len(reviewer.messages) == 2
