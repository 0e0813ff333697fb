"""Messages, questions and file choosers."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from lossrate_desktop.support.language import Text, tr

MODEL_SUFFIX = ".lossrate"
_FILE_KINDS = {
    ".xlsx": Text("Excel workbook"),
    ".csv": Text("CSV file"),
    ".png": Text("Picture"),
    MODEL_SUFFIX: Text("Lossrate model"),
}
_TABLE_PATTERNS = "*.xlsx *.xlsm *.xls *.et *.ods *.csv *.tsv *.txt *.htm *.html *.gz *.xz *.bz2 *.zip"


def product_name() -> str:
    return tr("Lossrate Desktop")


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def tell(parent: QWidget, message: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> None:
    _message_box(parent, message, icon).open()


def confirm(parent: QWidget, question: str, action: str) -> bool:
    """Ask before doing `action`. Enter and Escape both decline."""
    box = _message_box(parent, question, QMessageBox.Icon.Question)
    box.setStandardButtons(QMessageBox.StandardButton.Yes | QMessageBox.StandardButton.Cancel)
    box.button(QMessageBox.StandardButton.Yes).setText(action)
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    return box.exec() == QMessageBox.StandardButton.Yes


def _message_box(parent: QWidget, message: str, icon: QMessageBox.Icon) -> QMessageBox:
    box = QMessageBox(icon, product_name(), message, parent=parent.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def choose_tables(parent: QWidget, folder: Path) -> list[Path]:
    kinds = tr("Spreadsheets ({patterns});;All files (*)", patterns=_TABLE_PATTERNS)
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, tr("Choose files"), str(folder), kinds)[0]]


def choose_model(parent: QWidget, folder: Path) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, tr("Load a model"), str(folder), _name_filter(MODEL_SUFFIX))
    return Path(name) if name else None


def choose_folder(parent: QWidget, folder: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, tr("Choose a folder"), str(folder))
    return Path(name) if name else None


def choose_output(parent: QWidget, suggested: Path) -> Path | None:
    """A file of the same kind as `suggested`. The dialog asks before one is replaced."""
    suffix = suggested.suffix
    name, _ = QFileDialog.getSaveFileName(parent, tr("Save as"), str(suggested), _name_filter(suffix))
    if not name:
        return None
    # The dialog has not asked about the name with its suffix added, so that one must be free.
    return Path(name) if name.lower().endswith(suffix) else unused_path(Path(name + suffix))


def unused_path(path: Path) -> Path:
    """`path`, or the first of "name (2)", "name (3)", ... that replaces no file."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem} ({number})")
    return candidate


def _name_filter(suffix: str) -> str:
    return f"{_FILE_KINDS[suffix]} (*{suffix})"
