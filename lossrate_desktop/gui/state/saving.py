"""Writing the user's files: results, models and templates."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.state import places
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.support.errors import OutputLockedError
from lossrate_desktop.support.files import check_output
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress

_SAVING = Text("Saving")
# Leaves room for our part of the name within any file system's limit.
_STEM_CHARACTERS = 60


def output_folder(state: AppState) -> Path:
    """Beside the input, unless that is the sample, which lives inside the program."""
    paths = state.session.paths
    return paths[0].parent if paths and paths[0] != workflow.reading.sample_path() else places.documents_folder()


def _suggestion(state: AppState, name: Callable[[str], str], suffix: str) -> Path:
    stem = state.session.paths[0].stem.removesuffix(".csv")[:_STEM_CHARACTERS]
    return places.unused_path(output_folder(state) / (name(stem) + suffix))


def results_path(state: AppState, suffix: str = ".xlsx") -> Path:
    return _suggestion(state, lambda stem: tr("{name} audit", name=stem), suffix)


def save_results(state: AppState, path: Path | None) -> None:
    session = state.session

    def write(path: Path, progress: Progress) -> None:
        # Read only now, since a change of the rules may have been on its way when the user asked.
        if session.findings:
            workflow.outputs.export(session.findings.audit, path, progress)

    _save(state, path, write, lambda path: _results_saved(state, [path]))


def save_results_as(state: AppState, suffix: str = ".xlsx") -> None:
    save_results(state, state.prompts.choose_output(results_path(state, suffix)))


def save_by_office(state: AppState) -> None:
    session, folder = state.session, state.prompts.choose_folder(output_folder(state))
    if folder:
        state.start(
            _SAVING,
            lambda progress: (
                session.findings and workflow.outputs.export_by_office(session.findings.audit, folder, progress)
            ),
            lambda paths: _results_saved(state, paths),
        )


def _results_saved(state: AppState, paths: list[Path]) -> None:
    state.session.unsaved, state.session.step = False, Step.EXPORT
    _list_as_written(state, paths)


def _list_as_written(state: AppState, paths: list[Path]) -> None:
    state.session.written = list(dict.fromkeys(paths + state.session.written))


def save_model(state: AppState) -> None:
    def done(path: Path) -> None:
        _list_as_written(state, [path])
        state.session.step = Step.EXPORT
        state.prefer(state.preferences.with_recent_model(path))

    if result := state.session.result:
        suggested = _suggestion(state, lambda stem: tr("{name} model", name=stem), places.MODEL_SUFFIX)
        path = state.prompts.choose_output(suggested)
        _save(state, path, lambda path, _: workflow.models.save_model(result.model, path, result.dataset.paths), done)


def save_comparison(state: AppState) -> None:
    session = state.session

    def done(path: Path) -> None:
        session.comparison_unsaved = False
        _announce(state, path)

    if comparison := session.comparison:
        suggested = _suggestion(state, lambda stem: tr("{name} comparison", name=stem), ".xlsx")
        path = state.prompts.choose_output(suggested)
        _save(state, path, lambda path, _: workflow.outputs.export_comparison(comparison, path, session.paths), done)


def save_template(state: AppState, kind: AssetKind) -> None:
    def write(path: Path, _: Progress) -> None:
        check_output(path, state.session.paths)
        workflow.reading.write_template(path, kind)

    name = tr("Feeder template") if kind == AssetKind.FEEDER else tr("District template")
    suggested = places.unused_path(output_folder(state) / f"{name}.xlsx")
    _save(state, state.prompts.choose_output(suggested), write, partial(_announce, state))


def _announce(state: AppState, path: Path) -> None:
    state.announced.emit(tr("Saved {file}", file=path))


def _save(
    state: AppState,
    path: Path | None,
    write: Callable[[Path, Progress], None],
    done: Callable[[Path], None],
) -> None:
    """Write `path`, unless the user chose none. If it is locked, offer another name."""
    if path is None:
        return

    def failed(error: Exception) -> None:
        if not isinstance(error, OutputLockedError):
            state.report(error)
        elif state.prompts.confirm(str(error), tr("Choose another name…")):
            _save(state, state.prompts.choose_output(places.unused_path(path)), write, done)

    state.start(_SAVING, lambda progress: write(path, progress), lambda _: done(path), failed=failed)
