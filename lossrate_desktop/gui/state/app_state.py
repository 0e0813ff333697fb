"""The one object that every page shows, and every command changes."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from lossrate_desktop.gui.background.job_queue import Job, JobQueue
from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.gui.state.preferences import Preferences, load_preferences, save_preferences
from lossrate_desktop.gui.state.prompts import Prompts
from lossrate_desktop.gui.state.session import Session, Step
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text, tr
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
        self.session = Session()
        self.preferences = load_preferences()
        jobs.changed.connect(self.changed)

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

    def select(self, row: int | None) -> None:
        if row != self.session.selected_row:
            self.session.selected_row = row
            self.changed.emit()

    def may_discard(self, comparison_too: bool = True) -> bool:
        unsaved = self.session.unsaved or (comparison_too and self.session.comparison_unsaved)
        question = tr("The results have not been saved. Discard them?")
        return not unsaved or self.prompts.confirm(question, tr("Discard"))

    def report(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            error = UserError(Text("There is not enough memory. Close other programs or use fewer rows."))
        if not isinstance(error, UserError):
            raise error
        self.prompts.tell(str(error))

    def start(self, step: Text, run: Callable[[Progress], Any], done: Callable[[Any], None], **options: Any) -> None:
        self.jobs.start(Job(step, run, done, **{"failed": self.report, **options}))

    def warm_trainer(self) -> None:
        if not self.session.use_saved_model:
            self.trainer.warm()
