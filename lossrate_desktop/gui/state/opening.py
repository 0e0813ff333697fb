"""Commands that open files, and settle how they are read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ColumnMatch, ImportChoices
from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.gui.state import ledgers, places
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.saving import may_discard
from lossrate_desktop.gui.state.session import SavedModel, Step
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.workflow.ledgers import LEDGER_SUFFIX
from lossrate_desktop.workflow.reading import Reading


def choose_files(state: AppState) -> None:
    state.warm_trainer()
    open_files(state, _chosen_tables(state))


def choose_more_files(state: AppState) -> None:
    """Such as an archive or customers' readings, to be read along with the files that are open."""
    if paths := _chosen_tables(state):
        _read(state, list(dict.fromkeys([*state.session.paths, *paths])), along=True)


def _chosen_tables(state: AppState) -> list[Path]:
    return state.prompts.choose_tables(_folder_of([paths[0] for paths in state.preferences.recent_files]))


def choose_model(state: AppState) -> None:
    folder = _folder_of([model.path for model in state.preferences.recent_models])
    if path := state.prompts.choose_file(tr("Load a model"), folder, places.MODEL_SUFFIX):
        open_files(state, [path])


def choose_ledger(state: AppState) -> None:
    if path := state.prompts.choose_file(
        tr("Open a ledger"), _folder_of(state.preferences.recent_ledgers), LEDGER_SUFFIX
    ):
        open_files(state, [path])


def open_sample(state: AppState) -> None:
    """Simulated rows must never get into a ledger."""
    if state.session.ledger:
        ledgers.close(state)
    open_files(state, workflow.reading.sample_paths())


def open_files(state: AppState, paths: Iterable[Path]) -> None:
    """Open any of a ledger, a model and tables. What is open now stays until the new files have been read."""
    session, paths = state.session, [path.absolute() for path in paths]
    ledger_paths, models = (
        [path for path in paths if path.suffix.lower() == suffix] for suffix in (LEDGER_SUFFIX, places.MODEL_SUFFIX)
    )
    tables = [path for path in paths if path not in ledger_paths + models]
    if len(ledger_paths) > 1:
        state.prompts.tell(tr("Only one ledger can be open at a time."))
    elif len(models) > 1:
        state.prompts.tell(tr("Only one model can be used at a time."))
    elif ledger_paths and not (session.ledger and session.ledger.path.resolve() == ledger_paths[0].resolve()):
        if may_discard(state):
            rest = partial(open_files, state, models + tables) if models or tables else None
            ledgers.open_ledger(state, ledger_paths[0], then=rest)
    else:
        for path in models:
            _load_model(state, path)
        if tables:
            if not models:
                state.warm_trainer()
            _read(state, tables)


def _load_model(state: AppState, path: Path) -> None:
    session = state.session

    def done(saved: SavedModel) -> None:
        session.saved_model, session.use_saved_model, session.step = saved, True, Step.MODEL
        state.prefer(state.preferences.with_recent_model(path, list(saved.models)))

    state.start(Text("Loading the model"), lambda _: SavedModel(path, workflow.models.load_models(path)), done)


def _read(state: AppState, paths: list[Path], along: bool = False) -> None:
    """`along` says that the paths include the open files, so that choices and marks still hold."""
    session = state.session
    earlier = session.choices if along else session.ledger_choices if session.ledger else None

    def done(reading: Reading) -> None:
        if session.ledger:
            _offer_to_ledger(state, paths, reading)
        elif not along and session.kinds and _only_adds_detail(reading):
            _read(state, list(dict.fromkeys([*session.paths, *paths])), along=True)
        elif may_discard(state):
            _begin_audit(state, paths, reading, along)

    state.start(
        Text("Reading the files"),
        partial(workflow.reading.read_files, paths, earlier=earlier, keep_earlier=along),
        done,
    )


def _only_adds_detail(reading: Reading) -> bool:
    """Customers' readings or crews' findings, with no loss table of their own."""
    return reading.dataset is not None and not len(reading.dataset)


def _hold(state: AppState, paths: list[Path], reading: Reading) -> None:
    session = state.session
    session.paths, session.choices = tuple(paths), reading.choices
    session.hold(reading)
    if paths != workflow.reading.sample_paths():
        state.prefer(state.preferences.with_recent_files(paths))


def _offer_to_ledger(state: AppState, paths: list[Path], reading: Reading) -> None:
    _hold(state, paths, reading)
    held = [match for each in state.session.findings_by_kind.values() for match in each.audit.dataset.columns]
    if needs_a_look(reading, held):
        state.session.step = Step.COLUMNS
    else:
        ledgers.add_files(state)


def needs_a_look(reading: Reading, held: Iterable[ColumnMatch] = ()) -> bool:
    """A column in doubt is looked at once, so not if it is remembered or `held` in the ledger, among whatever files.

    A question is about this file's own figures.
    """
    if reading.dataset is None or any(question.unsure for question in reading.dataset.questions):
        return True
    in_doubt = {(match.header, match.role) for match in reading.matches if match.unsure}
    return not reading.remembered and bool(in_doubt - {(match.header, match.role) for match in held})


def _begin_audit(state: AppState, paths: list[Path], reading: Reading, along: bool) -> None:
    session = state.session
    session.step = Step.COLUMNS
    session.drop_results()
    _hold(state, paths, reading)
    if not along:
        session.marks, session.place = Marks(), {}
        session.target_rules = replace(session.target_rules, overrides=())
    if reading.remembered and reading.dataset and not (needs_a_look(reading) or reading.dataset.warnings):
        session.step = Step.MODEL


def choose_columns(state: AppState, choices: ImportChoices) -> None:
    """Read the same files under other choices."""
    session, before = state.session, state.session.reading
    if before is None or not (session.ledger or may_discard(state)):
        state.changed.emit()
        return

    def failed(error: Exception) -> None:
        session.choices = before.choices
        state.report(error)

    if not session.ledger:
        state.jobs.cancel(quiet=True)
        session.drop_results()
    session.choices = choices
    step = Text("Matching the columns")
    state.start(
        step, lambda _: workflow.reading.read_sources(before.sources, choices), session.hold, failed=failed, quiet=True
    )


def _folder_of(recent: Sequence[Path]) -> Path:
    return recent[0].parent if recent else places.documents_folder()
