"""Commands that train, apply and compare models."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import FEATURE
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.gui.background.training_process import train_and_estimate
from lossrate_desktop.gui.state import judging, ledgers
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Result, Step, kinds_in
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.workflow.kinds import train_each

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.comparison import Comparison
    from lossrate_desktop.workflow.reading import Reading


def set_training(state: AppState, **changes: Any) -> None:
    state.session.settings = replace(state.session.settings, **changes)
    state.changed.emit()


def use_saved_model(state: AppState, use: bool) -> None:
    state.session.use_saved_model = use
    state.warm_trainer()
    state.changed.emit()


def run_model(state: AppState) -> None:
    """Train, or apply the saved model, for each kind of asset, and go on to the review."""
    session = state.session
    saved = session.saved_model if session.use_saved_model else None
    if session.ledger:
        session.news, session.saved_model, session.use_saved_model = None, None, False
        adopt = (lambda ledger, _: ledger.keep_models(saved.models.values())) if saved else None
        ledgers.update(state, change=adopt, period=ledgers.LATEST, retrain=saved is None)
        return
    reading, dataset, settings = session.reading, session.dataset, session.training
    if dataset is None or reading is None:
        return

    def run(progress: Progress) -> tuple[dict, dict]:
        workflow.reading.confirm(reading)
        kinds, estimates = kinds_in(dataset), {}

        def model_of(part: Dataset) -> Model:
            place = kinds.index(part.kind)
            share = span(progress, place / len(kinds), (place + 1) / len(kinds))
            if saved:
                model = workflow.models.model_for(part.kind, saved.models)
                estimates[part.kind] = workflow.models.estimate(part, model, share)
            else:
                model, estimates[part.kind] = state.trainer.call(train_and_estimate, part, settings, progress=share)
            return model

        parts = [(part, model_of(part)) for part in dataset.by_kind()] if saved else train_each(dataset, model_of)
        results = {
            part.kind: Result(part, model, estimates[part.kind], None if saved else settings) for part, model in parts
        }
        progress(1.0, ledgers.JUDGING)
        return results, judging.find(state, results)

    def done(outcome: tuple[dict, dict]) -> None:
        session.results, findings = outcome
        selected_row = session.selected_row
        session.show_findings(findings, new_edition=True)
        session.step, session.selected_row = Step.REVIEW, selected_row

    if saved:
        state.start(Text("Applying the model"), run, done)
    else:
        _start_training(state, run, done)


def train_again(state: AppState) -> None:
    use_saved_model(state, False)
    run_model(state)


def use_anyway(state: AppState, column: str) -> None:
    """Train again with a column that was kept out of the model."""
    session, before = state.session, state.session.reading
    question = tr(
        "With “{column}” in the model, real faults may be taken for reasonable loss and drop off the lists. "
        "Use it only if you know that it does not depend on the recorded loss.",
        column=label_of(column),
    )
    if session.findings is None or not state.prompts.confirm(question, tr("Train again with it")):
        return
    if session.ledger:
        session.ledger_choices = replace(
            session.ledger_choices, roles={**session.ledger_choices.roles, column: FEATURE}
        )
        train_again(state)
    elif before:
        choices = replace(before.choices, roles={**before.choices.roles, column: FEATURE})

        def done(reading: Reading) -> None:
            session.reading, session.choices = reading, choices
            train_again(state)

        state.start(
            Text("Matching the columns"), lambda _: workflow.reading.read_sources(before.sources, choices), done
        )


def compare(state: AppState) -> None:
    """On the kind that is shown."""
    session = state.session
    kind, settings, split = session.kind, session.training, session.split
    dataset = session.findings.audit.dataset if session.findings else session.dataset
    if dataset is None:
        return

    def run(progress: Progress) -> Comparison:
        part = next(part for part in dataset.by_kind() if part.kind == kind)
        return state.trainer.call(workflow.models.compare, part, settings, split, progress=progress)

    def done(comparison: Comparison) -> None:
        session.comparisons[kind] = comparison
        session.unsaved_comparisons.add(kind)

    _start_training(state, run, done)


def _start_training(state: AppState, run: Callable[[Progress], Any], done: Callable[[Any], None]) -> None:
    state.trainer.warm()
    state.start(Text("Starting the training engine"), run, done, interrupt=state.trainer.stop)
