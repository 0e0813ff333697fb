"""Commands that train or apply a model, and judge the rows by it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import AuditRules
from lossrate_desktop.gui.background.training_process import train_and_estimate
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings, digest
from lossrate_desktop.gui.state.preferences import Preferences
from lossrate_desktop.gui.state.session import Result, Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress

_JUDGING = Text("Judging the rows")


def set_training(state: AppState, **changes: Any) -> None:
    state.session.settings = replace(state.session.settings, **changes)
    state.changed.emit()


def use_saved_model(state: AppState, use: bool) -> None:
    state.session.use_saved_model = use
    state.warm_trainer()
    state.changed.emit()


def run_model(state: AppState) -> None:
    """Train, or apply the saved model, and go on to the review."""
    session = state.session
    dataset, settings, preferences = session.dataset, session.settings, state.preferences
    saved = session.saved_model if session.use_saved_model else None
    if dataset is None or session.reading is None:
        return
    reading = session.reading

    def run(progress: Progress) -> tuple[Result, Findings]:
        workflow.reading.confirm(reading)
        if saved:
            result = Result(dataset, saved.model, workflow.models.estimate(dataset, saved.model, progress), None)
        else:
            trained = state.trainer.call(train_and_estimate, dataset, settings, progress=progress)
            result = Result(dataset, *trained, settings)
        progress(1.0, _JUDGING)
        return result, _find(result, preferences.rules(dataset.kind))

    def done(outcome: tuple[Result, Findings]) -> None:
        session.result, session.findings = outcome
        session.step, session.unsaved, session.written = Step.REVIEW, True, []

    if saved:
        state.start(Text("Applying the model"), run, done)
    else:
        _start_training(state, run, done)


def _find(result: Result, rules: AuditRules) -> Findings:
    return digest(workflow.audits.judge(result.dataset, result.model, result.estimates, rules))


def train_again(state: AppState) -> None:
    use_saved_model(state, False)
    run_model(state)


def compare(state: AppState) -> None:
    session = state.session
    arguments = session.dataset, session.settings, session.split

    def done(comparison: Any) -> None:
        session.comparison, session.comparison_unsaved = comparison, True

    _start_training(
        state, lambda progress: state.trainer.call(workflow.models.compare, *arguments, progress=progress), done
    )


def _start_training(state: AppState, run: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
    state.trainer.warm()
    state.start(Text("Starting the training engine"), run, done, interrupt=state.trainer.stop)


def cancel(state: AppState) -> None:
    state.jobs.cancel()
    if state.session.dataset is not None:
        state.warm_trainer()


def set_rules(state: AppState, preferences: Preferences) -> None:
    """Judge the same estimates under other rules."""
    session, result = state.session, state.session.result
    state.prefer(preferences)

    def done(findings: Findings) -> None:
        session.findings, session.unsaved = findings, True

    if result:
        rules = preferences.rules(result.dataset.kind)
        state.start(_JUDGING, lambda _: _find(result, rules), done, quiet=True)


def mark(state: AppState, rows: Iterable[int], faulty: bool | None) -> None:
    """Mark rows as known faulty, as known sound, or with None as neither."""
    settings, marked = state.session.settings, frozenset(rows)
    set_training(
        state,
        known_faulty=settings.known_faulty | marked if faulty else settings.known_faulty - marked,
        known_sound=settings.known_sound | marked if faulty is False else settings.known_sound - marked,
    )
