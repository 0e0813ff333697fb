"""Step 5: saving the results."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget

from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, frame, label, row
from lossrate_desktop.support.language import tr


def save_workbook(state: AppState) -> Forward:
    """One click saves it, under a name that replaces nothing."""
    return Forward(
        tr("Save the workbook"),
        lambda: saving.save_results(state, saving.results_path(state)),
        hint=tr("The workbook will be saved in {folder}", folder=saving.output_folder(state)),
    )


class ExportPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        written = [self._written()] if self.session.written else []
        self.arrange(label(tr("Save the results"), "title"), *written, self._choices(), STRETCH)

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
        files.setFixedHeight(files.sizeHintForRow(0) * min(max(len(paths), 2), 7) + 8)
        files.activated.connect(lambda index: self._open(paths[index.row()]))
        buttons = row(
            button(tr("Open"), lambda: self._open(paths[files.currentRow()])),
            button(tr("Open its folder"), lambda: self._open(paths[files.currentRow()].parent)),
            STRETCH,
        )
        return frame(column(label(tr("Saved"), "heading"), files, buttons, margin=14), "card")

    def _open(self, path: Path) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
            self.state.prompts.tell(tr("No program on this computer opens {file}.", file=path))

    def _choices(self) -> QFrame:
        state, dataset = self.state, self.session.dataset
        by_office = button(tr("Save a workbook per office…"), partial(saving.save_by_office, state))
        by_office.setEnabled(dataset is not None and "office" in dataset.table)
        choices = {
            button(tr("Save the workbook as…"), partial(saving.save_results_as, state)): tr(
                "Summary, inspection list, all rows, offices, accuracy and the data report. Opens in Excel and WPS."
            ),
            by_office: tr("Each holds only its own office's rows, ready to forward. It needs an office column."),
            button(tr("Save as CSV…"), partial(saving.save_results_as, state, ".csv")): tr(
                "One line for each row, for other programs to read."
            ),
            button(tr("Save the model…"), partial(saving.save_model, state)): tr(
                "Judges next month's files without training. It holds asset ids and their figures."
            ),
        }
        grid = QGridLayout()
        grid.setContentsMargins(14, 14, 14, 14)
        grid.setSpacing(14)
        grid.setColumnStretch(1, 1)
        for line, (command, about) in enumerate(choices.items()):
            grid.addWidget(command, line, 0)
            grid.addWidget(label(about, "muted"), line, 1)
        return frame(grid, "card")

    def forward(self) -> Forward:
        workbooks = [path for path in self.session.written if path.suffix.lower() == ".xlsx"]
        if self.session.unsaved or not workbooks:
            return save_workbook(self.state)
        return Forward(tr("Open the workbook"), partial(self._open, workbooks[0]), hint=str(workbooks[0]))
