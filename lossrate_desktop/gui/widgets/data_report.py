"""The data report: what was set aside, assumed or found, and where."""

from collections.abc import Sequence

from PySide6.QtWidgets import QPlainTextEdit

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.support.language import tr


class DataReport(QPlainTextEdit):
    def __init__(self, notes: Sequence[Note] = ()) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setAccessibleName(tr("Data report"))
        self.document().setDocumentMargin(12)
        self.show_notes(notes)

    def show_notes(self, notes: Sequence[Note]) -> None:
        lines = "\n\n".join(f"•  {note}" for note in notes)
        self.setPlainText(lines or tr("Nothing was set aside, and nothing had to be assumed."))
