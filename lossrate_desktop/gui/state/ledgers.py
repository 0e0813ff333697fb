"""Commands that keep, open and add to a ledger."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import Company
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.background.training_process import train_apart
from lossrate_desktop.gui.state import places
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import News, Step
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import CancelledError, Progress, span
from lossrate_desktop.workflow.audits import digest
from lossrate_desktop.workflow.ledgers import LEDGER_SUFFIX

if TYPE_CHECKING:
    from lossrate_desktop.ledger.ledger import Ledger
    from lossrate_desktop.ledger.views import Added, Details, Import, Setup, View

JUDGING = Text("Judging the rows")
UPDATING = Text("Updating the ledger")
_READING = Text("Import history")
# As a period, whichever is the latest.
LATEST = ""
# Judging takes about half a GB for a million rows, so a larger ledger's old audits go before the new are made.
_MOST_ROWS_HELD_TWICE = 2_000_000
# What to do once the lists are up to date.
Then = Callable[[], object] | None


def update(
    state: AppState,
    step: Text = UPDATING,
    change: Callable[[Ledger, Progress], Any] | None = None,
    changed: Callable[[Any], None] | None = None,
    *,
    period: str | None = None,
    retrain: bool = False,
    quiet: bool = False,
    then: Then = None,
) -> None:
    """Store the session's settings, make the change, and bring the lists up to date.

    `changed` gets the change's answer as soon as that is on disk, since judging may yet fail or be cancelled.
    A period, or retraining, builds the review afresh.
    """
    session, ledger = state.session, state.session.ledger
    if ledger is None:
        return

    def store(progress: Progress) -> tuple[Any, list[Import]]:
        ledger.keep_setup(_setup(state))
        return change and change(ledger, progress), ledger.imports()

    def stored(outcome: tuple[Any, list[Import]]) -> None:
        answer, session.imports = outcome
        session.view_is_behind = True
        if changed:
            changed(answer)
        if session.view and sum(len(audit.rows) for audit in session.view.audits) > _MOST_ROWS_HELD_TWICE:
            # As on opening: the lists stay, and the rest follows.
            session.view = replace(session.view, audits=())
            session.show_findings({}, new_edition=True)

    def failed(error: Exception) -> None:
        session.view_is_behind = was_behind
        state.jobs.cancel(quiet)
        state.report(error)

    # From now, since a change that is cancelled may reach the disk all the same.
    was_behind, session.view_is_behind = session.view_is_behind, True
    state.start(step, partial(_in_turn, state, store), stored, failed=failed, quiet=quiet)
    _judge(state, ledger, period, retrain, quiet, then)


def _judge(state: AppState, ledger: Ledger, period: str | None, retrain: bool, quiet: bool, then: Then) -> None:
    session = state.session
    wanted = _shown_period(state) if period is None else period

    def judge(progress: Progress) -> tuple[View | None, dict]:
        if not ledger.periods:
            return None, {}
        view = ledger.view(wanted or None, span(progress, 0, 0.9), retrain)
        return view, {audit.dataset.kind: digest(audit) for audit in view.audits}

    def judged(outcome: tuple[View | None, dict]) -> None:
        view, findings = outcome
        # A view that did not have to be judged again repeats the notices of the one before.
        notices = view.notices if view and not (session.view and session.view.notices is view.notices) else ()
        afresh = period is not None or retrain or bool(notices) or not session.findings_by_kind
        session.view, session.view_is_behind = view, False
        session.show_findings(findings, new_edition=afresh)
        if notices:
            news = session.news or News(())
            session.news = replace(news, lines=tuple(dict.fromkeys(news.lines + notices)))
        if period is not None or retrain:
            session.step = Step.REVIEW if findings else Step.FILES
        if then:
            state.jobs.after(then)

    state.start(JUDGING, partial(_in_turn, state, judge), judged, quiet=quiet, interrupt=state.trainer.stop)


def _in_turn(state: AppState, work: Callable[[Progress], Any], progress: Progress) -> Any:
    with state.ledger_turn:
        # A job that was cancelled while it waited ends here.
        progress(0.0, UPDATING)
        return work(progress)


def _shown_period(state: AppState) -> str:
    view = state.session.view
    return view.period if view and view.period not in view.periods[-1:] else LATEST


def _setup(state: AppState) -> Setup:
    from lossrate_desktop.ledger.views import Setup

    session = state.session
    bands_pct = {kind: rules.pass_band_pct for kind, rules in session.rules.items() if rules.pass_band_pct}
    return Setup(
        rules=replace(state.rules_for(session.kind), pass_band_pct=None),
        pass_bands_pct=bands_pct,
        training=session.settings,
        targets=session.target_rules,
        company=session.company,
        choices=session.ledger_choices,
        place=session.place | {"kind": session.kind.value},
    )


def _adopt(state: AppState, ledger: Ledger, setup: Setup) -> None:
    session = state.session
    session.ledger, session.ledger_choices, session.place = ledger, setup.choices, dict(setup.place)
    session.rules = {
        kind: replace(setup.rules, pass_band_pct=setup.pass_bands_pct.get(kind, setup.rules.pass_band_pct))
        for kind in AssetKind
    }
    session.marks, session.settings, session.target_rules = setup.rules.marks, setup.training, setup.targets
    if setup.company != Company():
        session.company = setup.company
    state.prefer(state.preferences.with_ledger(ledger.path))


def keep(state: AppState, then: Then = None) -> None:
    """Make a ledger of the audit that is open, with its model and marks, and go on in it."""
    session, dataset = state.session, state.session.dataset
    if dataset is None or not session.results:
        return
    suggested = places.output_folder(session) / (tr("Line-loss ledger") + LEDGER_SUFFIX)
    path = state.prompts.choose_output(places.unused_path(suggested))
    if path is None:
        return
    session.ledger_choices = session.choices
    models, train = [result.model for result in session.results.values()], partial(train_apart, state.trainer)

    def create(progress: Progress) -> Ledger:
        ledger = workflow.ledgers.create_ledger(path, dataset, _setup(state), models, train, progress)
        return _unless_cancelled(ledger, progress)

    def created(ledger: Ledger) -> None:
        _adopt(state, ledger, _setup(state))
        _forget_files(state)
        session.results, session.saved_model, session.use_saved_model = {}, None, False
        kept = Text("{file} is kept, and the window will open on it. Drop each new export here.", file=path.name)
        session.news = News((kept,))
        update(state, period=LATEST, then=then)

    state.start(Text("Creating the ledger"), create, created)


def _unless_cancelled(ledger: Ledger, progress: Progress) -> Ledger:
    """Nobody will receive a cancelled job's ledger, which would then hold its file for good."""
    try:
        progress(1.0, Text("Opening the ledger"))
    except CancelledError:
        ledger.close()
        raise
    return ledger


def open_ledger(state: AppState, path: Path, then: Then = None) -> None:
    """What is open now stays until this one has opened. Its stored lists come first, and the rest follows."""
    session = state.session

    def read(progress: Progress) -> tuple[Ledger, Setup, View | None]:
        ledger = workflow.ledgers.open_ledger(path, partial(train_apart, state.trainer))
        setup, view = ledger.setup, ledger.stored_view()
        return _unless_cancelled(ledger, progress), setup, view

    def opened(outcome: tuple[Ledger, Setup, View | None]) -> None:
        ledger, setup, view = outcome
        release(state)
        state.start_afresh()
        session.view, session.step = view, Step.REVIEW if view else Step.HISTORY
        _adopt(state, ledger, setup)
        session.show_kind(next((kind for kind in AssetKind if kind == setup.place.get("kind")), session.kind))
        update(state, period=None if view else LATEST, quiet=view is not None and not then, then=then)

    state.start(Text("Opening the ledger"), read, opened)


def reopen_last(state: AppState) -> None:
    path = state.preferences.ledger
    if path and path.exists():
        open_ledger(state, path)
    elif path:
        state.prefer(state.preferences.changed(ledger=None))
        state.prompts.tell(tr("The ledger {file} is no longer there. If it was moved, open it again.", file=path))


def release(state: AppState) -> None:
    """Store where the window was left, and let go of the file."""
    session, ledger = state.session, state.session.ledger
    if ledger is None:
        return
    state.jobs.cancel(quiet=True)
    with state.ledger_turn:
        try:
            ledger.keep_setup(_setup(state))
        except UserError as error:
            state.report(error)
        finally:
            session.ledger = None
            ledger.close()


def close(state: AppState) -> None:
    """Back to one-off audits."""
    release(state)
    state.start_afresh()
    state.prefer(state.preferences.changed(ledger=None))


def add_files(state: AppState) -> None:
    """Add the files that have been read, and show the new lists."""
    from lossrate_desktop.ledger.views import Details

    session, reading, dataset = state.session, state.session.reading, state.session.dataset
    if reading is None or dataset is None:
        return

    def add(ledger: Ledger, progress: Progress) -> Added:
        workflow.reading.confirm(reading)
        return ledger.add(dataset, progress)

    def added(outcome: Added) -> None:
        session.details = Details(outcome.corrections, outcome.unmatched, dataset.notes)
        session.details_of = outcome.entry.number if outcome.entry else None
        session.comparisons, session.unsaved_comparisons = {}, set()
        unmatched = Text("Returned lines that need a look: {count:,}.", count=len(outcome.unmatched))
        lines = outcome.lines + ((unmatched,) if outcome.unmatched else ()) + dataset.warnings
        session.news = News(lines, True, session.details_of)
        _forget_files(state)

    kept, new = session.ledger_choices, reading.choices
    if len(dataset):
        session.ledger_choices = replace(new, roles={**kept.roles, **new.roles}, units={**kept.units, **new.units})
    update(state, Text("Adding to the ledger"), add, added, period=LATEST)


def _forget_files(state: AppState) -> None:
    session = state.session
    session.paths, session.reading = (), None
    if not session.can_show(session.step):
        session.step = Step.FILES


def show_details(state: AppState, number: int) -> None:
    session, ledger = state.session, state.session.ledger

    def done(details: Details) -> None:
        session.details, session.details_of = details, number

    if ledger:
        state.start(_READING, partial(_in_turn, state, lambda _: ledger.details(number)), done, quiet=True)


def undo(state: AppState, number: int) -> None:
    session = state.session
    files = next(", ".join(entry.files) for entry in session.imports if entry.number == number)
    question = tr("Undo the import of {files}? The ledger will be as if it had never been made.", files=files)

    def undone(_: None) -> None:
        session.details, session.news = None, News((Text("The import of {files} was undone.", files=files),))

    if state.prompts.confirm(question, tr("Undo the import")):
        update(state, Text("Undoing the import"), lambda ledger, _: ledger.undo(number), undone, period=LATEST)


def show_period(state: AppState, period: str) -> None:
    update(state, period=period)


def dismiss_news(state: AppState) -> None:
    state.session.news = None
    state.changed.emit()
