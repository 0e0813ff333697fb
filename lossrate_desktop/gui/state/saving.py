"""Commands that write the user's files: results, reports, models and templates."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import Company
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.state import ledgers, places
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.prompts import Entry, Form, Number, Words
from lossrate_desktop.gui.state.session import Session, Step
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.errors import OutputLockedError
from lossrate_desktop.support.files import check_output
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress

_SAVING = Text("Saving")


def _contents(session: Session, cells: bool = False) -> Contents:
    """Jobs call this as they start, since a change of the rules may have been on its way when the user asked.

    Only a workbook needs the user's own `cells`.
    """
    if session.ledger and session.view:
        audits = session.ledger.located(session.view, workflow.outputs.month_rows(session.view), cells)
        return replace(_outline(session), audits=audits, view=session.view)
    return _outline(session)


def _outline(session: Session) -> Contents:
    """All of a one-off audit's contents, and enough of a ledger's to name its files."""
    audits = [findings.audit for findings in session.findings_by_kind.values()]
    return Contents(audits, target_rules=session.target_rules, company=session.company)


def _suggestion(state: AppState, name: str) -> Path:
    return places.unused_path(places.output_folder(state.session) / name)


def _dated(state: AppState, title: str, suffix: str) -> Path:
    period = _outline(state.session).latest_period if state.session.findings else ""
    return _suggestion(state, f"{title} {period}".strip() + suffix)


def results_path(state: AppState, suffix: str = ".xlsx") -> Path:
    return _suggestion(state, workflow.outputs.default_name(_outline(state.session), suffix))


def save_results(state: AppState, path: Path | None, then: ledgers.Then = None) -> None:
    """The workbook, the result CSV or the report, by the path's suffix."""
    session = state.session

    def done(path: Path) -> None:
        # The report leaves the rows out.
        session.unsaved &= path.suffix.lower() == ".docx"
        _list_as_written(state, path)
        if then:
            state.jobs.after(then)

    def write(path: Path, progress: Progress) -> None:
        workflow.outputs.write_results(_contents(session, cells=path.suffix.lower() == ".xlsx"), path, progress)

    _save(state, path, write, done)


def save_results_as(state: AppState, suffix: str = ".xlsx") -> None:
    save_results(state, state.prompts.choose_output(results_path(state, suffix)))


def save_report(state: AppState) -> None:
    if state.session.company.name or ask_company(state):
        save_results_as(state, ".docx")


def ask_company(state: AppState) -> bool:
    session, company = state.session, state.session.company
    plans = {kind: company.plan_pct.get(kind) for kind in session.kinds}
    entries: dict[str, Entry] = {
        "name": Words(tr("Company's name"), company.name, required=True),
        **{
            kind: Number(tr("Planned loss rate of {assets} (%)", assets=TERMS[kind].assets), plan_pct, (0, 100))
            for kind, plan_pct in plans.items()
        },
        "prepared_by": Words(tr("Prepared by"), company.prepared_by),
        "reviewed_by": Words(tr("Reviewed by"), company.reviewed_by),
        "approved_by": Words(tr("Approved by"), company.approved_by),
    }
    about = tr("These head and sign the monthly report, and are asked for only once. Only the name is needed.")
    answers = state.prompts.fill_in(Form(tr("Company and signatories"), about, entries, tr("Save")))
    if answers:
        plans = {**company.plan_pct, **{kind: answers.pop(kind) for kind in plans}}
        session.company = Company(plan_pct={kind: pct for kind, pct in plans.items() if pct is not None}, **answers)
        state.prefer(state.preferences.changed(company=session.company))
        ledgers.update(state, quiet=True)
    return answers is not None


def save_cases(state: AppState) -> None:
    _save_list(state, tr("Cases"), workflow.outputs.write_cases)


def save_targets(state: AppState) -> None:
    _save_list(state, tr("Targets"), workflow.outputs.write_targets)


def _save_list(state: AppState, title: str, write: Callable[[Contents, Path], None]) -> None:
    path = state.prompts.choose_output(_dated(state, title, ".csv"))
    _save(state, path, lambda path, _: write(_contents(state.session), path), partial(_list_as_written, state))


def save_stations(state: AppState) -> None:
    session, folder = state.session, state.prompts.choose_folder(places.output_folder(state.session))

    def done(paths: list[Path]) -> None:
        session.unsaved = False
        _list_as_written(state, *paths)

    if folder:
        state.start(
            _SAVING,
            lambda progress: workflow.outputs.write_stations(_contents(session, cells=True), folder, progress),
            done,
        )


def _list_as_written(state: AppState, *paths: Path) -> None:
    session = state.session
    session.written, session.step = list(dict.fromkeys([*paths, *session.written])), Step.EXPORT


def save_model(state: AppState) -> None:
    session = state.session

    def write(path: Path, _: Progress) -> None:
        models = session.ledger.models().values() if session.ledger else [r.model for r in session.results.values()]
        workflow.models.save_models(models, path, session.paths)

    def done(path: Path) -> None:
        _list_as_written(state, path)
        state.prefer(state.preferences.with_recent_model(path, list(session.findings_by_kind)))

    _save(state, state.prompts.choose_output(_dated(state, tr("Line-loss model"), places.MODEL_SUFFIX)), write, done)


def back_up_ledger(state: AppState) -> None:
    if ledger := state.session.ledger:
        name = tr("{name} backup {day}", name=ledger.path.stem, day=date.today()) + ledger.path.suffix
        path = state.prompts.choose_output(_suggestion(state, name))
        _save(state, path, lambda path, _: ledger.copy_to(path), partial(_announce, state))


def save_comparison(state: AppState) -> None:
    session = state.session

    def done(path: Path) -> None:
        session.unsaved_comparisons.discard(session.kind)
        _announce(state, path)

    if comparison := session.comparison:
        path = state.prompts.choose_output(_dated(state, tr("Comparison of methods"), ".xlsx"))
        _save(state, path, lambda path, _: workflow.outputs.export_comparison(comparison, path, session.paths), done)


def save_template(state: AppState, kind: AssetKind) -> None:
    def write(path: Path, _: Progress) -> None:
        check_output(path, state.session.paths)
        workflow.reading.write_template(path, kind)

    name = tr("Feeder template") if kind == AssetKind.FEEDER else tr("District template")
    _save(state, state.prompts.choose_output(_suggestion(state, f"{name}.xlsx")), write, partial(_announce, state))


def _announce(state: AppState, path: Path) -> None:
    state.announced.emit(tr("Saved {file}", file=path))


def _save(
    state: AppState, path: Path | None, write: Callable[[Path, Progress], None], done: Callable[[Path], None]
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


def may_discard(state: AppState, comparison_too: bool = True) -> bool:
    unsaved = state.session.would_lose_results or (comparison_too and bool(state.session.unsaved_comparisons))
    return not unsaved or state.prompts.confirm(tr("The results have not been saved. Discard them?"), tr("Discard"))


def may_quit(state: AppState, try_again: Callable[[], object]) -> bool:
    """Offers to save what would be lost. If the user takes the offer, `try_again` is called once it is saved."""
    session = state.session
    if not session.would_lose_results:
        if state.jobs.blocking:
            return state.prompts.confirm(tr("Work is still going on. Stop it and quit?"), tr("Quit"))
        return may_discard(state)
    question = tr("The results have not been saved. A ledger would keep them, with your marks, for next time.")
    save, keep, discard = tr("Save the workbook"), tr("Keep a ledger…"), tr("Discard")
    chosen = state.prompts.choose_action(question, [save, keep, discard])
    if chosen in (save, keep):
        state.jobs.cancel()
    if chosen == save:
        save_results(state, state.prompts.choose_output(results_path(state)), then=try_again)
    elif chosen == keep:
        ledgers.keep(state, then=try_again)
    return chosen == discard
