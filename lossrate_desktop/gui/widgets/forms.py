"""A dialog that asks for a few values."""

import math
import unicodedata
from typing import Any

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QDialog, QFormLayout, QLineEdit, QWidget

from lossrate_desktop.gui.state.prompts import Day, Entry, Form, Number, OneOf, Words
from lossrate_desktop.gui.widgets.basics import STRETCH, Choice, button, column, label, row, show_text
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text, tr

_WIDTH_PIXELS = 480
_MOST_CHARACTERS = 500


class FormDialog(QDialog):
    def __init__(self, form: Form, parent: QWidget) -> None:
        super().__init__(parent)
        self.answers: dict[str, Any] | None = None
        self._entries = form.entries
        self._editors = {key: _editor(entry) for key, entry in form.entries.items()}
        lines = QFormLayout()
        for key, editor in self._editors.items():
            editor.setAccessibleName(form.entries[key].label)
            lines.addRow(label(editor.accessibleName(), wrap=False), editor)
        self._problem = label(kind="problem")
        accept = button(form.action, self._accept_if_sound, "primary")
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), accept)
        self.setLayout(column(label(form.about), lines, self._problem, buttons, margin=16, spacing=12))
        self._problem.hide()
        accept.setDefault(True)
        self.setWindowTitle(form.title)
        self.setMinimumWidth(_WIDTH_PIXELS)

    def _accept_if_sound(self) -> None:
        try:
            self.answers = {key: _answer(self._entries[key], editor) for key, editor in self._editors.items()}
        except UserError as error:
            show_text(self._problem, str(error))
            self.adjustSize()
        else:
            self.accept()


def _editor(entry: Entry) -> QWidget:
    match entry:
        case Words():
            return QLineEdit(entry.value, placeholderText=entry.hint, maxLength=_MOST_CHARACTERS)
        case Number():
            return QLineEdit("" if entry.value is None else f"{round(entry.value, 4):.12g}")
        case Day():
            day = QDateEdit(QDate(entry.value.year, entry.value.month, entry.value.day))
            day.setDisplayFormat("yyyy-MM-dd")
            day.setCalendarPopup(True)
            return day
        case OneOf():
            choice = Choice(entry.label, entry.options, lambda _: None)
            choice.show_value(entry.value)
            return choice


def _answer(entry: Entry, editor: Any) -> object:
    if isinstance(entry, Day):
        return editor.date().toPython()
    if isinstance(entry, OneOf):
        return editor.value
    text = editor.text().strip()
    if entry.required and not text:
        raise UserError(Text("Fill in “{entry}”.", entry=entry.label))
    if isinstance(entry, Words):
        return text
    return _number(entry, text) if text else None


def _number(entry: Number, text: str) -> float:
    least, most = entry.limits
    try:
        # A Chinese input method types digits full-width, and a full stop as 。
        number = float(unicodedata.normalize("NFKC", text).replace("。", ".").removesuffix("%"))
    except ValueError:
        number = math.nan
    if not least <= number <= most:
        raise UserError(
            Text(
                "“{entry}” must be a number from {least:,.0f} to {most:,.0f}.",
                entry=entry.label,
                least=least,
                most=most,
            )
        )
    return number
