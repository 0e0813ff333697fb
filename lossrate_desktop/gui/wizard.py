"""What the user's commands do to the session. The window redraws itself whenever `changed` is emitted."""

import gc
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.gui import dialogs, work
from lossrate_desktop.gui.jobs import Job, Jobs
from lossrate_desktop.gui.preferences import Preferences, load_preferences, save_preferences
from lossrate_desktop.gui.session import SavedModel, Session, Step
from lossrate_desktop.gui.training_process import TrainingProcess, train_and_estimate
from lossrate_desktop.gui.work import Findings, Reading, Result
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress

_JUDGING = Text("Judging the rows")


def _load_libraries() -> None:
    """pandas and pyqtgraph take longer to load than the first window may, so they follow it."""
    import lossrate_desktop.gui.pages.catalogue  # noqa: F401

    # They live for ever, and sweeping them again would hold up the interface thread.
    gc.freeze()


class Wizard(QObject):
    changed = Signal()
    announced = Signal(str)

    def __init__(self, window: QWidget, trainer: TrainingProcess) -> None:
        super().__init__(window)
        self.window = window
        self.session = Session()
        self.preferences = load_preferences()
        self.jobs = Jobs(_load_libraries)
        self.jobs.changed.connect(self.changed)
        self.trainer = trainer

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

    def may_discard(self, comparison_too: bool = True) -> bool:
        unsaved = self.session.unsaved or (comparison_too and self.session.comparison_unsaved)
        question = tr("The results have not been saved. Discard them?")
        return not unsaved or dialogs.confirm(self.window, question, tr("Discard"))

    def report(self, error: Exception) -> None:
        if isinstance(error, MemoryError):
            error = UserError(Text("There is not enough memory. Close other programs or use fewer rows."))
        if not isinstance(error, UserError):
            raise error
        dialogs.tell(self.window, str(error))

    def start(self, step: Text, run: Callable[[Progress], Any], done: Callable[[Any], None], **options: Any) -> None:
        self.jobs.start(Job(step, run, done, **{"failed": self.report, **options}))

    # Files and columns.

    def choose_files(self) -> None:
        self._warm()
        recent = [paths[0] for paths in self.preferences.recent_files]
        self.open(dialogs.choose_tables(self.window, _folder_of(recent)))

    def choose_model(self) -> None:
        if path := dialogs.choose_model(self.window, _folder_of(self.preferences.recent_models)):
            self.open([path])

    def open(self, paths: Iterable[Path]) -> None:
        """Open tables, a model, or both. What is open now stays until the new files have been read."""
        paths = [path.absolute() for path in paths]
        models = [path for path in paths if path.suffix.lower() == dialogs.MODEL_SUFFIX]
        tables = [path for path in paths if path not in models]
        if len(models) > 1:
            dialogs.tell(self.window, tr("Only one model can be used at a time."))
            return
        if tables and not self.may_discard():
            return
        for path in models:
            self._load_model(path)
        if tables:
            if not models:
                self._warm()
            self._read(tables)

    def _warm(self) -> None:
        if not self.session.use_saved_model:
            self.trainer.warm()

    def _load_model(self, path: Path) -> None:
        def done(saved: SavedModel) -> None:
            session = self.session
            session.saved_model, session.use_saved_model, session.step = saved, True, Step.MODEL
            self.prefer(self.preferences.with_recent_model(path))

        self.start(Text("Loading the model"), lambda _: SavedModel(path, workflow.models.load_model(path)), done)

    def _read(self, paths: list[Path]) -> None:
        def done(reading: Reading) -> None:
            session = self.session
            session.drop_results()
            session.paths, session.reading, session.choices = tuple(paths), reading, reading.choices
            session.settings = _without_marks(session.settings)
            session.step = Step.MODEL if reading.remembered and reading.dataset else Step.COLUMNS
            if paths != [workflow.reading.sample_path()]:
                self.prefer(self.preferences.with_recent_files(paths))

        self.start(Text("Reading the files"), lambda progress: work.read_files(paths, progress), done)

    def choose(self, choices: ImportChoices) -> None:
        """Read the same files under other choices."""
        session, before = self.session, self.session.reading
        if before is None or not self.may_discard():
            self.changed.emit()
            return

        def done(reading: Reading) -> None:
            # Marks are positions, which hold only while the rows stay the same.
            old, new = before.dataset, reading.dataset
            if old is None or new is None or not old.table[["id", "period"]].equals(new.table[["id", "period"]]):
                session.settings = _without_marks(session.settings)
            session.reading = reading

        def failed(error: Exception) -> None:
            session.choices = before.choices
            self.report(error)

        session.drop_results()
        session.choices = choices
        step = Text("Matching the columns")
        self.start(step, lambda _: work.read_sources(before.sources, choices), done, failed=failed, quiet=True)

    # Models and findings.

    def set_training(self, **changes: Any) -> None:
        self.session.settings = replace(self.session.settings, **changes)
        self.changed.emit()

    def use_saved_model(self, use: bool) -> None:
        self.session.use_saved_model = use
        self._warm()
        self.changed.emit()

    def run_model(self) -> None:
        """Train, or apply the saved model, and go on to the review."""
        session = self.session
        dataset, settings, preferences = session.dataset, session.settings, self.preferences
        saved = session.saved_model if session.use_saved_model else None
        if dataset is None or session.reading is None:
            return
        reading = session.reading

        def run(progress: Progress) -> tuple[Result, Findings]:
            work.confirm(reading)
            if saved:
                result = Result(dataset, saved.model, workflow.models.estimate(dataset, saved.model, progress), None)
            else:
                trained = self.trainer.call(train_and_estimate, dataset, settings, progress=progress)
                result = Result(dataset, *trained, settings)
            progress(1.0, _JUDGING)
            return result, work.find(result, preferences.rules(dataset.kind))

        def done(outcome: tuple[Result, Findings]) -> None:
            session.result, session.findings = outcome
            session.step, session.unsaved, session.written = Step.REVIEW, True, []

        if saved:
            self.start(Text("Applying the model"), run, done)
        else:
            self._start_training(run, done)

    def train_again(self) -> None:
        self.use_saved_model(False)
        self.run_model()

    def compare(self) -> None:
        session = self.session
        arguments = session.dataset, session.settings, session.split

        def done(comparison: Any) -> None:
            session.comparison, session.comparison_unsaved = comparison, True

        self._start_training(
            lambda progress: self.trainer.call(workflow.models.compare, *arguments, progress=progress), done
        )

    def _start_training(self, run: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
        self.trainer.warm()
        self.start(Text("Starting the training engine"), run, done, interrupt=self.trainer.stop)

    def cancel(self) -> None:
        self.jobs.cancel()
        if self.session.dataset is not None:
            self._warm()

    def set_rules(self, preferences: Preferences) -> None:
        """Judge the same estimates under other rules."""
        session, result = self.session, self.session.result
        self.prefer(preferences)

        def done(findings: Findings) -> None:
            session.findings, session.unsaved = findings, True

        if result:
            rules = preferences.rules(result.dataset.kind)
            self.start(_JUDGING, lambda _: work.find(result, rules), done, quiet=True)

    def select(self, row: int | None) -> None:
        if row != self.session.selected_row:
            self.session.selected_row = row
            self.changed.emit()

    def mark(self, rows: Iterable[int], faulty: bool | None) -> None:
        """Mark rows as known faulty, as known sound, or with None as neither."""
        settings, marked = self.session.settings, frozenset(rows)
        self.set_training(
            known_faulty=settings.known_faulty | marked if faulty else settings.known_faulty - marked,
            known_sound=settings.known_sound | marked if faulty is False else settings.known_sound - marked,
        )


def _without_marks(settings: TrainingSettings) -> TrainingSettings:
    return replace(settings, known_faulty=frozenset(), known_sound=frozenset())


def _folder_of(recent: Sequence[Path]) -> Path:
    return recent[0].parent if recent else dialogs.documents_folder()
