"""Writing the user's files: results, models and templates."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui import dialogs
from lossrate_desktop.gui.session import Step
from lossrate_desktop.gui.wizard import Wizard
from lossrate_desktop.support.errors import OutputLockedError
from lossrate_desktop.support.files import check_output
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress

_SAVING = Text("Saving")
# Leaves room for our part of the name within any file system's limit.
_STEM_CHARACTERS = 60


def output_folder(wizard: Wizard) -> Path:
    """Beside the input, unless that is the sample, which lives inside the program."""
    paths = wizard.session.paths
    return paths[0].parent if paths and paths[0] != workflow.reading.sample_path() else dialogs.documents_folder()


def _suggestion(wizard: Wizard, name: Callable[[str], str], suffix: str) -> Path:
    stem = wizard.session.paths[0].stem.removesuffix(".csv")[:_STEM_CHARACTERS]
    return dialogs.unused_path(output_folder(wizard) / (name(stem) + suffix))


def results_path(wizard: Wizard, suffix: str = ".xlsx") -> Path:
    return _suggestion(wizard, lambda stem: tr("{name} audit", name=stem), suffix)


def save_results(wizard: Wizard, path: Path | None) -> None:
    session = wizard.session

    def write(path: Path, progress: Progress) -> None:
        # Read only now, since a change of the rules may have been on its way when the user asked.
        if session.findings:
            workflow.outputs.export(session.findings.audit, path, progress)

    _save(wizard, path, write, lambda path: _results_saved(wizard, [path]))


def save_results_as(wizard: Wizard, suffix: str = ".xlsx") -> None:
    save_results(wizard, dialogs.choose_output(wizard.window, results_path(wizard, suffix)))


def save_by_office(wizard: Wizard) -> None:
    session, folder = wizard.session, dialogs.choose_folder(wizard.window, output_folder(wizard))
    if folder:
        wizard.start(
            _SAVING,
            lambda progress: (
                session.findings and workflow.outputs.export_by_office(session.findings.audit, folder, progress)
            ),
            lambda paths: _results_saved(wizard, paths),
        )


def _results_saved(wizard: Wizard, paths: list[Path]) -> None:
    wizard.session.unsaved, wizard.session.step = False, Step.EXPORT
    _list_as_written(wizard, paths)


def _list_as_written(wizard: Wizard, paths: list[Path]) -> None:
    wizard.session.written = list(dict.fromkeys(paths + wizard.session.written))


def save_model(wizard: Wizard) -> None:
    def done(path: Path) -> None:
        _list_as_written(wizard, [path])
        wizard.session.step = Step.EXPORT
        wizard.prefer(wizard.preferences.with_recent_model(path))

    if result := wizard.session.result:
        suggested = _suggestion(wizard, lambda stem: tr("{name} model", name=stem), dialogs.MODEL_SUFFIX)
        path = dialogs.choose_output(wizard.window, suggested)
        _save(wizard, path, lambda path, _: workflow.models.save_model(result.model, path, result.dataset.paths), done)


def save_comparison(wizard: Wizard) -> None:
    session = wizard.session

    def done(path: Path) -> None:
        session.comparison_unsaved = False
        _announce(wizard, path)

    if comparison := session.comparison:
        suggested = _suggestion(wizard, lambda stem: tr("{name} comparison", name=stem), ".xlsx")
        path = dialogs.choose_output(wizard.window, suggested)
        _save(wizard, path, lambda path, _: workflow.outputs.export_comparison(comparison, path, session.paths), done)


def save_template(wizard: Wizard, kind: AssetKind) -> None:
    def write(path: Path, _: Progress) -> None:
        from lossrate_desktop.importing.template import write_template

        check_output(path, wizard.session.paths)
        write_template(path, kind)

    name = tr("Feeder template") if kind == AssetKind.FEEDER else tr("District template")
    suggested = dialogs.unused_path(output_folder(wizard) / f"{name}.xlsx")
    _save(wizard, dialogs.choose_output(wizard.window, suggested), write, partial(_announce, wizard))


def _announce(wizard: Wizard, path: Path) -> None:
    wizard.announced.emit(tr("Saved {file}", file=path))


def _save(
    wizard: Wizard,
    path: Path | None,
    write: Callable[[Path, Progress], None],
    done: Callable[[Path], None],
) -> None:
    """Write `path`, unless the user chose none. If it is locked, offer another name."""
    if path is None:
        return

    def failed(error: Exception) -> None:
        if not isinstance(error, OutputLockedError):
            wizard.report(error)
        elif dialogs.confirm(wizard.window, str(error), tr("Choose another name…")):
            _save(wizard, dialogs.choose_output(wizard.window, dialogs.unused_path(path)), write, done)

    wizard.start(_SAVING, lambda progress: write(path, progress), lambda _: done(path), failed=failed)
