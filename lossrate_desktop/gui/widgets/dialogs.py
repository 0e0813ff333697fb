"""Messages, questions and file choosers."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from lossrate_desktop.gui.state.places import MODEL_SUFFIX, unused_path
from lossrate_desktop.gui.state.prompts import Form
from lossrate_desktop.gui.widgets.forms import FormDialog
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.workflow.ledgers import LEDGER_SUFFIX

_FILE_KINDS = {
    ".xlsx": Text("Excel workbook"),
    ".csv": Text("CSV file"),
    ".docx": Text("Word document"),
    LEDGER_SUFFIX: Text("Line-loss ledger"),
    ".png": Text("Picture"),
    MODEL_SUFFIX: Text("Lossrate model"),
}
_TABLE_PATTERNS = "*.xlsx *.xlsm *.xls *.et *.ods *.csv *.tsv *.txt *.htm *.html *.mht *.xml *.gz *.xz *.bz2 *.zip"


def product_name() -> str:
    return tr("Lossrate Desktop")


class Dialogs:
    """The state's Prompts, as dialogs over the window that holds `parent`."""

    def __init__(self, parent: QWidget) -> None:
        self._parent = parent

    def tell(self, message: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> None:
        self._message_box(message, icon).open()

    def confirm(self, question: str, action: str) -> bool:
        """Ask before doing `action`. Enter and Escape both decline."""
        box = self._message_box(question, QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
        box.button(QMessageBox.StandardButton.Yes).setText(action)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        return box.exec() == QMessageBox.StandardButton.Yes

    def choose_action(self, question: str, actions: Sequence[str]) -> str | None:
        """Enter takes the first, and Escape none."""
        box = self._message_box(question, QMessageBox.Icon.Question)
        buttons = [box.addButton(action, QMessageBox.ButtonRole.AcceptRole) for action in actions]
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(buttons[0])
        chosen: list[str] = []
        for action, button in zip(actions, buttons, strict=True):
            button.clicked.connect(lambda _=False, action=action: chosen.append(action))
        box.exec()
        return next(iter(chosen), None)

    def fill_in(self, form: Form) -> dict[str, Any] | None:
        dialog = FormDialog(form, self._parent.window())
        dialog.exec()
        dialog.deleteLater()
        return dialog.answers

    def _message_box(self, message: str, icon: QMessageBox.Icon) -> QMessageBox:
        box = QMessageBox(icon, product_name(), message, parent=self._parent.window())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return box

    def choose_tables(self, folder: Path) -> list[Path]:
        kinds = tr("Spreadsheets ({patterns});;All files (*)", patterns=_TABLE_PATTERNS)
        names, _ = QFileDialog.getOpenFileNames(self._parent, tr("Choose files"), str(folder), kinds)
        return [Path(name) for name in names]

    def choose_file(self, title: str, folder: Path, suffix: str) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(self._parent, title, str(folder), _name_filter(suffix))
        return Path(name) if name else None

    def choose_folder(self, folder: Path) -> Path | None:
        name = QFileDialog.getExistingDirectory(self._parent, tr("Choose a folder"), str(folder))
        return Path(name) if name else None

    def choose_output(self, suggested: Path) -> Path | None:
        """A file of the same kind as `suggested`. The dialog asks before one is replaced."""
        suffix = suggested.suffix
        name, _ = QFileDialog.getSaveFileName(self._parent, tr("Save as"), str(suggested), _name_filter(suffix))
        if not name:
            return None
        # The dialog has not asked about the name with its suffix added, so that one must be free.
        return Path(name) if name.lower().endswith(suffix) else unused_path(Path(name + suffix))


def _name_filter(suffix: str) -> str:
    return f"{_FILE_KINDS[suffix]} (*{suffix})"
