"""What surrounds every page: the step list, and the footer with its progress and buttons."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.pages.page import Page
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import WIZARD_STEPS, Step
from lossrate_desktop.gui.widgets.basics import STRETCH, Item, button, column, frame, label, row, without_mnemonics
from lossrate_desktop.support.language import Text, tr

_WIZARD_LABELS = {
    Step.FILES: Text("1  Files"),
    Step.COLUMNS: Text("2  Columns"),
    Step.MODEL: Text("3  Model"),
    Step.REVIEW: Text("4  Review"),
    Step.EXPORT: Text("5  Export"),
    Step.COMPARE: Text("Compare methods"),
}
# A ledger has no steps to go through, and its daily work comes first.
_LEDGER_LABELS = {
    Step.REVIEW: Text("Cases and orders"),
    Step.FILES: Text("Add files"),
    Step.COLUMNS: Text("Check the columns"),
    Step.EXPORT: Text("Export"),
    Step.HISTORY: Text("Import history"),
    Step.MODEL: Text("Training"),
    Step.COMPARE: Text("Compare methods"),
}
_KIND_LABELS = {AssetKind.FEEDER: Text("Feeders"), AssetKind.DISTRICT: Text("Districts")}
_STEPS_OF_ONE_KIND = (Step.MODEL, Step.REVIEW, Step.COMPARE)
_PROGRESS_STEPS = 1000


class StepList(QFrame):
    """The pages, and the switch between feeders and districts where there are both."""

    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.setProperty("kind", "steps")
        self.for_ledger = state.session.ledger is not None
        labels = _LEDGER_LABELS if self.for_ledger else _WIZARD_LABELS
        self._buttons = {step: button(str(text), partial(state.go, step), "step") for step, text in labels.items()}
        self._kinds = {
            kind: button(str(text), partial(state.show_kind, kind), "switch") for kind, text in _KIND_LABELS.items()
        }
        for number, widget in enumerate(self._buttons.values(), 1):
            widget.setShortcut(QKeySequence(f"Ctrl+{number}"))
            widget.setToolTip(widget.shortcut().toString())
        for widget in (*self._buttons.values(), *self._kinds.values()):
            widget.setCheckable(True)
        self._switch = frame(row(*self._kinds.values(), spacing=0))
        entries: list[Item] = list(self._buttons.values())
        entries.insert(-2 if self.for_ledger else -1, STRETCH)
        self.setLayout(column(self._switch, *entries, margin=8, spacing=2))
        # As wide as the longest entry in bold, so that pages do not shift as the step changes.
        longest = max(self.fontMetrics().horizontalAdvance(str(text)) for text in labels.values())
        self.setFixedWidth(max(int(longest * 1.2) + 40, 140))

    def refresh(self) -> None:
        session, busy = self._state.session, self._state.jobs.blocking
        for step, widget in self._buttons.items():
            widget.setEnabled(step == session.step or (session.can_show(step) and not busy))
            widget.setChecked(step == session.step)
        self._buttons[Step.COLUMNS].setHidden(self.for_ledger and session.reading is None)
        self._switch.setVisible(len(session.kinds) > 1)
        self._switch.setEnabled(not busy and session.step in _STEPS_OF_ONE_KIND)
        for kind, widget in self._kinds.items():
            widget.setChecked(kind == session.kind)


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
        self._cancel = button(tr("Cancel"), state.cancel)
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
        session, busy, forward = self._state.session, self._state.jobs.blocking, page.forward()
        if busy or page is not self._page:
            self._announcement = ""
        self._page = page
        self._bar.setVisible(busy)
        self._cancel.setVisible(busy)
        self._back.setVisible(not busy and not session.ledger and session.step != Step.FILES)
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
        earlier = WIZARD_STEPS[: WIZARD_STEPS.index(session.step if session.step in WIZARD_STEPS else Step.EXPORT)]
        self._state.go(next(filter(session.can_show, reversed(earlier))))

    def _announce(self, text: str) -> None:
        self._announcement = text

    def _progress(self, fraction: float, step: str) -> None:
        self._step = step
        self._bar.setValue(round(fraction * _PROGRESS_STEPS))
        if self._clock.isActive():
            self._show_step()

    def _show_step(self) -> None:
        self._status.setText(tr("{step}… {seconds} s", step=self._step, seconds=self._elapsed.elapsed() // 1000))
