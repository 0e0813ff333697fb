"""Commands that open files, and settle how they are read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.gui.state import places
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import SavedModel, Step
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.workflow.reading import Reading


def choose_files(state: AppState) -> None:
    state.warm_trainer()
    recent = [paths[0] for paths in state.preferences.recent_files]
    open_files(state, state.prompts.choose_tables(_folder_of(recent)))


def choose_model(state: AppState) -> None:
    if path := state.prompts.choose_model(_folder_of(state.preferences.recent_models)):
        open_files(state, [path])


def open_files(state: AppState, paths: Iterable[Path]) -> None:
    """Open tables, a model, or both. What is open now stays until the new files have been read."""
    paths = [path.absolute() for path in paths]
    models = [path for path in paths if path.suffix.lower() == places.MODEL_SUFFIX]
    tables = [path for path in paths if path not in models]
    if len(models) > 1:
        state.prompts.tell(tr("Only one model can be used at a time."))
        return
    if tables and not state.may_discard():
        return
    for path in models:
        _load_model(state, path)
    if tables:
        if not models:
            state.warm_trainer()
        _read(state, tables)


def _load_model(state: AppState, path: Path) -> None:
    def done(saved: SavedModel) -> None:
        session = state.session
        session.saved_model, session.use_saved_model, session.step = saved, True, Step.MODEL
        state.prefer(state.preferences.with_recent_model(path))

    state.start(Text("Loading the model"), lambda _: SavedModel(path, workflow.models.load_model(path)), done)


def _read(state: AppState, paths: list[Path]) -> None:
    def done(reading: Reading) -> None:
        session = state.session
        session.drop_results()
        session.paths, session.reading, session.choices = tuple(paths), reading, reading.choices
        session.settings = _without_marks(session.settings)
        session.step = Step.MODEL if reading.remembered and reading.dataset else Step.COLUMNS
        if paths != [workflow.reading.sample_path()]:
            state.prefer(state.preferences.with_recent_files(paths))

    state.start(Text("Reading the files"), lambda progress: workflow.reading.read_files(paths, progress), done)


def choose_columns(state: AppState, choices: ImportChoices) -> None:
    """Read the same files under other choices."""
    session, before = state.session, state.session.reading
    if before is None or not state.may_discard():
        state.changed.emit()
        return

    def done(reading: Reading) -> None:
        # Marks are positions, which hold only while the rows stay the same.
        old, new = before.dataset, reading.dataset
        if old is None or new is None or not old.table[["id", "period"]].equals(new.table[["id", "period"]]):
            session.settings = _without_marks(session.settings)
        session.reading = reading

    def failed(error: Exception) -> None:
        session.choices = before.choices
        state.report(error)

    session.drop_results()
    session.choices = choices
    step = Text("Matching the columns")
    state.start(step, lambda _: workflow.reading.read_sources(before.sources, choices), done, failed=failed, quiet=True)


def _without_marks(settings: TrainingSettings) -> TrainingSettings:
    return replace(settings, known_faulty=frozenset(), known_sound=frozenset())


def _folder_of(recent: Sequence[Path]) -> Path:
    return recent[0].parent if recent else places.documents_folder()
