"""What surrounds every page: the step list, and the footer with its progress and buttons."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from lossrate_desktop.gui.pages.page import Page
from lossrate_desktop.gui.state import modelling
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, label, row, without_mnemonics
from lossrate_desktop.support.language import Text, tr

_STEP_LABELS = {
    Step.FILES: Text("1  Files"),
    Step.COLUMNS: Text("2  Columns"),
    Step.MODEL: Text("3  Model"),
    Step.REVIEW: Text("4  Review"),
    Step.EXPORT: Text("5  Export"),
    Step.COMPARE: Text("Compare methods"),
}
_PROGRESS_STEPS = 1000


class StepList(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.setProperty("kind", "steps")
        self._buttons = {
            step: button(str(text), partial(state.go, step), "step") for step, text in _STEP_LABELS.items()
        }
        for step, widget in self._buttons.items():
            widget.setCheckable(True)
            widget.setShortcut(QKeySequence(f"Ctrl+{step + 1}"))
            widget.setToolTip(widget.shortcut().toString())
        *numbered, compare = self._buttons.values()
        self.setLayout(column(*numbered, STRETCH, compare, margin=8, spacing=2))
        # As wide as the longest entry in bold, so that pages do not shift as the step changes.
        self.setFixedWidth(max(int(self.fontMetrics().horizontalAdvance(compare.text()) * 1.2) + 40, 140))

    def refresh(self) -> None:
        session = self._state.session
        for step, widget in self._buttons.items():
            widget.setEnabled(step == session.step or (session.can_show(step) and not self._state.jobs.blocking))
            widget.setChecked(step == session.step)


class Footer(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self._page: Page | None = None
        self._announcement = self._step = ""
        self.setProperty("kind", "footer")
        self._status = label(kind="muted")
        self._status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = QProgressBar()
        self._bar.setRange(0, _PROGRESS_STEPS)
        self._bar.setFixedWidth(320)
        self._cancel = button(tr("Cancel"), partial(modelling.cancel, state))
        self._cancel.setShortcut(QKeySequence(Qt.Key.Key_Escape))
        self._back = button(tr("Back"), self._go_back)
        self._back.setShortcut(QKeySequence("Alt+Left"))
        self.primary = button("", self._go_on, "primary")
        self.setLayout(row((self._status, 1), self._bar, self._cancel, self._back, self.primary, margin=8))
        self._elapsed = QElapsedTimer()
        self._clock = QTimer(self, interval=1000)
        self._clock.timeout.connect(self._show_step)
        state.jobs.progressed.connect(self._progress)
        state.announced.connect(self._announce)

    def refresh(self, page: Page) -> None:
        busy, forward = self._state.jobs.blocking, page.forward()
        if busy or page is not self._page:
            self._announcement = ""
        self._page = page
        self._bar.setVisible(busy)
        self._cancel.setVisible(busy)
        self._back.setVisible(not busy and self._state.session.step != Step.FILES)
        self.primary.setVisible(not busy)
        self.primary.setText(without_mnemonics(forward.text))
        self.primary.setEnabled(forward.enabled)
        # Setting a button's text clears its shortcut.
        self.primary.setShortcut(QKeySequence("Ctrl+Return"))
        if not busy:
            self._clock.stop()
            self._status.setText(self._announcement or forward.hint)
        elif not self._clock.isActive():
            self._elapsed.start()
            self._clock.start()
            self._show_step()

    def _go_on(self) -> None:
        # Taking the focus commits a number that is still being typed.
        self.primary.setFocus()
        if self._page:
            self._page.forward().action()

    def _go_back(self) -> None:
        session = self._state.session
        last = Step.REVIEW if session.step == Step.COMPARE else session.step - 1
        self._state.go(max(step for step in Step if step <= last and session.can_show(step)))

    def _announce(self, text: str) -> None:
        self._announcement = text

    def _progress(self, fraction: float, step: str) -> None:
        self._step = step
        self._bar.setValue(round(fraction * _PROGRESS_STEPS))
        if self._clock.isActive():
            self._show_step()

    def _show_step(self) -> None:
        self._status.setText(tr("{step}… {seconds} s", step=self._step, seconds=self._elapsed.elapsed() // 1000))
