"""What the importer inferred about the files as a whole, each with the other answers that the user may give."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QScrollArea

from lossrate_desktop.fields.choices import Question
from lossrate_desktop.gui.widgets.basics import Choice, column, frame, label, row

_IN_VIEW = 3


class Questions(QScrollArea):
    def __init__(self, answer: Callable[[str, str], None]) -> None:
        super().__init__(widgetResizable=True)
        self._answer = answer
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self._shown: Sequence[Question] | None = None
        self._choices: list[tuple[Choice, Question]] = []

    def show_questions(self, questions: Sequence[Question]) -> None:
        if questions is not self._shown:
            self._shown = questions
            self._build(sorted(questions, key=lambda question: not question.unsure))
        for choice, question in self._choices:
            choice.show_value(question.answer)
        self.setVisible(bool(questions))

    def _build(self, questions: list[Question]) -> None:
        self._choices, lines = [], []
        for question in questions:
            choice = Choice(str(question.text), question.options, partial(self._answer, question.key))
            self._choices.append((choice, question))
            line = row((label(str(question.text)), 1), (choice, 1), margin=4)
            lines.append(frame(line, "notice" if question.unsure else "card"))
        # The list that asked for this may still be open, so it is not deleted at once.
        if old := self.takeWidget():
            old.deleteLater()
        self.setWidget(frame(column(*lines, spacing=4)))
        line_pixels = 2 * self.fontMetrics().lineSpacing() + 14
        self.setFixedHeight(min(len(lines), _IN_VIEW) * line_pixels)
