"""Small widgets that several of the review's panels use."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
import pandas as pd
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QGridLayout, QLabel, QLayout, QLineEdit, QScrollArea, QWidget

from lossrate_desktop.audit.cases.wording import sentence_gap
from lossrate_desktop.audit.findings import MARK_LABELS
from lossrate_desktop.audit.groups import group_sentences
from lossrate_desktop.gui.widgets.basics import Choice, frame, label, scrolling, show_text, tooltip
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.support.language import tr
from lossrate_desktop.workflow.audits import Findings

_SEARCHED = ("id", "name", "office", "period", "parent", "manager", "order", "owner", "suspects")
_BOX_CHARACTERS = 8


def text_line(kind: str = "") -> QLabel:
    """A label whose text can be copied."""
    widget = label(kind=kind)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    # A long id has nowhere to break, and must not widen the panel.
    widget.setMinimumWidth(1)
    return widget


def clear_scrolling(lines: QLayout) -> QScrollArea:
    """It keeps the colour of the page that it is on."""
    content = frame(lines)
    area = scrolling(content)
    for widget in (content, area.viewport()):
        widget.setAutoFillBackground(False)
    return area


def narrow_choice(name: str, options: Mapping, chosen: Callable[..., object]) -> Choice:
    """It takes the room that it is given, however long its options are."""
    choice = Choice(name, options, chosen)
    choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    choice.view().setMinimumWidth(choice.view().sizeHintForColumn(0) + 24)
    return choice


def office_options(offices: Iterable[str]) -> dict[str | None, str]:
    return {None: tr("All offices"), **{office: office or tr("No office given") for office in sorted(set(offices))}}


def mark_choice(chosen: Callable[[bool | None], None]) -> Choice:
    """`chosen` is told whether the rows are faulty."""
    marks = {None: tr("Not marked"), True: MARK_LABELS["faulty"], False: MARK_LABELS["sound"]}
    choice = Choice(tr("Your mark"), marks, chosen)
    choice.setToolTip(tr("What is known sound leaves the lists. What is known faulty is never learnt from."))
    return choice


def same_or_first(table: TableView, same: pd.Series) -> int | None:
    """The line to select once a table has changed: the same as before if it is shown, or else the first."""
    shown = table.rows.positions
    return int(shown[same.to_numpy()[shown].argmax()]) if len(shown) else None


class Search(QLineEdit):
    def __init__(self, changed: Callable[[], object]) -> None:
        super().__init__(placeholderText=tr("Search by name or id"), clearButtonEnabled=True)
        self.setAccessibleName(tr("Search"))
        self.textChanged.connect(lambda _: changed())

    def finds(self, table: pd.DataFrame) -> np.ndarray:
        """The lines that hold every word. A Chinese input method may type digits full-width, so both are sought."""
        kept, columns = np.ones(len(table), bool), table.columns.intersection(_SEARCHED)
        for word in self.text().split():
            found = np.zeros(len(table), bool)
            for form in {word, unicodedata.normalize("NFKC", word)}:
                for key in columns:
                    texts = table[key].astype("str")
                    found |= texts.str.contains(form, case=False, regex=False, na=False).to_numpy(bool)
            kept &= found
        return kept


class CommonExcess(QLabel):
    """The offices, managers or substations that run high as a whole. The tooltip has any that do not fit."""

    def __init__(self, most: int) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.setProperty("kind", "notice")
        self._most = most

    def show_findings(self, findings: Findings | None) -> None:
        sentences = group_sentences(findings.audit) if findings else []
        text, rest = "\n".join(sentences[: self._most]), sentences[self._most :]
        if rest:
            text += sentence_gap() + tr("More like it: {count}. Point here to see them.", count=len(rest))
        show_text(self, text)
        self.setToolTip(tooltip("\n".join(rest)) if rest else "")


class NumberBox(QDoubleSpinBox):
    def __init__(self, name: str, least: float, most: float, step: float, suffix: str = "%") -> None:
        super().__init__(decimals=4, minimum=least, maximum=most, singleStep=step, suffix=suffix)
        self.setLocale(QLocale.c())
        self.setAccessibleName(name)
        self.setKeyboardTracking(False)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * _BOX_CHARACTERS) + 20)

    def textFromValue(self, value: float) -> str:
        return f"{value:z.{self.decimals()}f}".rstrip("0").rstrip(".")


class Tally(QWidget):
    """A heading over names, each with its figure at the right."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.setAccessibleName(heading)
        self._lines: list[tuple[QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 4, 4, 0)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(0, 1)
        self._grid.addWidget(label(heading, "heading"), 0, 0, 1, 2)

    def show_lines(self, lines: Sequence[tuple[str, str]]) -> None:
        while len(self._lines) < len(lines):
            name, figure = text_line(), label(wrap=False)
            self._lines.append((name, figure))
            self._grid.addWidget(name, len(self._lines), 0)
            self._grid.addWidget(figure, len(self._lines), 1, Qt.AlignmentFlag.AlignRight)
        for place, widgets in enumerate(self._lines):
            for side, widget in enumerate(widgets):
                widget.setText(lines[place][side] if place < len(lines) else "")
                widget.setVisible(place < len(lines))
        self.setVisible(bool(lines))
