"""Step 5: saving the results."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget

from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import ledgers, places, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import STRETCH, Item, button, column, frame, label, row
from lossrate_desktop.gui.widgets.launching import launch
from lossrate_desktop.support.language import tr

_FILES_IN_VIEW = 4


def save_workbook(state: AppState) -> Forward:
    """One click saves it, under a name that replaces nothing."""
    return Forward(
        tr("Save the workbook"),
        lambda: saving.save_results(state, saving.results_path(state)),
        hint=tr("The workbook will be saved in {folder}", folder=places.output_folder(state.session)),
    )


class ExportPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        session = self.session
        items: list[Item] = [self._written()] if session.written else []
        if not session.ledger:
            items.append(self._offer())
        self.arrange(label(tr("Save the results"), "title"), *items, self._choices(), STRETCH)

    def subject(self) -> object:
        return self.session.written

    def _written(self) -> QFrame:
        paths = self.session.written
        files = QListWidget()
        files.setAccessibleName(tr("Saved"))
        files.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        files.addItems([str(path) for path in paths])
        files.setCurrentRow(0)
        files.setFixedHeight(files.sizeHintForRow(0) * _FILES_IN_VIEW + 2 * files.frameWidth())
        files.activated.connect(lambda index: self._open(paths[index.row()]))
        buttons = column(
            button(tr("Open"), lambda: self._open(paths[files.currentRow()])),
            button(tr("Open its folder"), lambda: self._open(paths[files.currentRow()].parent)),
            STRETCH,
        )
        return frame(column(label(tr("Saved"), "heading"), row((files, 1), buttons), margin=14), "card")

    def _open(self, path: Path) -> None:
        if not launch(path):
            self.state.prompts.tell(tr("No program on this computer opens {file}.", file=path))

    def _offer(self) -> QFrame:
        about = tr(
            "A ledger is one file that keeps these rows, the model and your marks. Drop the next export on it to see "
            "which cases are new and which have recovered, send work orders, and take the crews' findings back."
        )
        words = column(label(tr("Coming back tomorrow, or next month?"), "heading"), label(about), spacing=4)
        keep = button(tr("Keep a ledger…"), partial(ledgers.keep, self.state))
        return frame(row((words, 1), keep, margin=14, spacing=14), "notice")

    def _choices(self) -> QFrame:
        state = self.state
        stations = button(tr("Save the stations' workbooks…"), partial(saving.save_stations, state))
        stations.setEnabled(
            any("office" in each.audit.dataset.table for each in self.session.findings_by_kind.values())
        )
        report = button(tr("Save the monthly report…"), partial(saving.save_report, state))
        choices = {
            button(tr("Save the workbook as…"), partial(saving.save_results_as, state)): tr(
                "Summary, cases, targets, all rows and the data report. Opens in Excel and WPS."
            ),
            stations: tr("One for each station, with only its own cases and work orders. It needs an office column."),
            report: tr("A Word document for the manager to sign."),
            button(tr("Save the targets as CSV…"), partial(saving.save_targets, state)): tr(
                "Next month's target and limits for each asset. The workbook has them too."
            ),
            button(tr("Save the cases as CSV…"), partial(saving.save_cases, state)): tr(
                "One line for each case, in the order in which to take them."
            ),
            button(tr("Save all rows as CSV…"), partial(saving.save_results_as, state, ".csv")): tr(
                "One line for each row of the chosen month, for other programs to read."
            )
            if self.session.ledger
            else tr("One line for each row, for other programs to read."),
            button(tr("Save the model…"), partial(saving.save_model, state)): tr(
                "Judges next month's files without training. It holds asset ids and their figures."
            ),
        }
        grid = QGridLayout()
        grid.setContentsMargins(14, 14, 14, 14)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(8)
        grid.setColumnStretch(1, 1)
        company = button(tr("Company and signatories…"), partial(saving.ask_company, state), "link")
        for line, (command, about) in enumerate(choices.items()):
            grid.addWidget(command, line, 0)
            if command is report:
                grid.addLayout(row(label(about, "muted", wrap=False), company, STRETCH), line, 1)
            else:
                grid.addWidget(label(about, "muted"), line, 1)
        return frame(grid, "card")

    def forward(self) -> Forward:
        written = self.session.written
        if written and written[0].suffix.lower() == ".docx":
            return Forward(tr("Open the report"), partial(self._open, written[0]), hint=str(written[0]))
        workbooks = [path for path in written if path.suffix.lower() == ".xlsx"]
        if self.session.unsaved or not workbooks:
            return save_workbook(self.state)
        return Forward(tr("Open the workbook"), partial(self._open, workbooks[0]), hint=str(workbooks[0]))
