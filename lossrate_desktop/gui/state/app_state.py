"""The one object that every page shows, and every command changes."""

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from lossrate_desktop.fields.settings import AuditRules, TargetRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.background.job_queue import Job, JobQueue
from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.gui.state.preferences import Preferences, load_preferences, save_preferences
from lossrate_desktop.gui.state.prompts import Prompts
from lossrate_desktop.gui.state.session import Session, Step
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress


class AppState(QObject):
    """The commands are the functions of this package's other modules, which take it as their first argument."""

    # The session, the preferences or the jobs have changed, and whatever shows them should catch up.
    changed = Signal()
    # A line for the footer, about something that has just been done.
    announced = Signal(str)

    def __init__(self, prompts: Prompts, jobs: JobQueue, trainer: TrainingProcess, parent: QObject) -> None:
        super().__init__(parent)
        self.prompts, self.jobs, self.trainer = prompts, jobs, trainer
        self.preferences = load_preferences()
        self.session = self._blank_session()
        # A cancelled job's thread may run on for a while, and must not write to the ledger after its successor.
        self.ledger_turn = threading.Lock()
        jobs.changed.connect(self.changed)

    def _blank_session(self) -> Session:
        preferences = self.preferences
        rules = {kind: preferences.rules(kind) for kind in AssetKind}
        return Session(rules, TargetRules(preferences.target_level_pct), preferences.company)

    def start_afresh(self) -> None:
        # In place, since pages and waiting jobs hold the session.
        vars(self.session).update(vars(self._blank_session()))

    def rules_for(self, kind: AssetKind) -> AuditRules:
        return replace(self.session.rules[kind], marks=self.session.marks)

    def prefer(self, preferences: Preferences) -> None:
        self.preferences = preferences
        save_preferences(preferences)
        self.changed.emit()

    def go(self, step: Step) -> None:
        session = self.session
        if self.jobs.blocking or not session.can_show(step):
            return
        session.step = step
        self.changed.emit()

    def show_kind(self, kind: AssetKind) -> None:
        if kind != self.session.kind:
            self.session.show_kind(kind)
        self.changed.emit()

    def select(self, row: int | None) -> None:
        if row != self.session.selected_row:
            self.session.selected_row = row
            self.changed.emit()

    def report(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            error = UserError(Text("There is not enough memory. Close other programs or use fewer rows."))
        if not isinstance(error, UserError):
            raise error
        self.prompts.tell(str(error))

    def start(self, step: Text, run: Callable[[Progress], Any], done: Callable[[Any], None], **options: Any) -> None:
        self.jobs.start(Job(step, run, done, **{"failed": self.report, **options}))

    def warm_trainer(self) -> None:
        """Where training is likely to come next. A ledger seldom trains."""
        if not self.session.use_saved_model and not self.session.ledger:
            self.trainer.warm()

    def cancel(self) -> None:
        self.jobs.cancel()
        if self.session.dataset is not None:
            self.warm_trainer()
