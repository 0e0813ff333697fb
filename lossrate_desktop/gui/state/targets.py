"""Commands that work out, adjust and issue next month's targets."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TargetOverride
from lossrate_desktop.gui.state import ledgers
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.prompts import Entry, Form, Number, Words
from lossrate_desktop.gui.state.session import News
from lossrate_desktop.support.language import Text, tr

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.ledger.ledger import Ledger
    from lossrate_desktop.support.progress import Progress

_WORKING_OUT = Text("Working out the targets")


def work_out(state: AppState) -> None:
    """Fill in `session.targets`. A view may call this whenever it finds None there."""
    session, findings, rules = state.session, state.session.findings, state.session.target_rules
    if findings is None or session.targets is not None or session.targets_asked or not state.jobs.idle:
        return

    def done(targets: pd.DataFrame) -> None:
        if session.findings is findings and session.target_rules == rules:
            session.targets = targets

    session.targets_asked = True
    state.start(_WORKING_OUT, lambda _: workflow.audits.targets(findings.audit, rules), done, quiet=True)


def set_tolerance(state: AppState, level_pct: float) -> None:
    _set_rules(state, level_pct=level_pct)
    if not state.session.ledger:
        state.prefer(state.preferences.changed(target_level_pct=level_pct))


def override(state: AppState, line: pd.Series) -> None:
    """Ask for another target for a line of `session.targets`, and for the reason."""
    earlier = next((each for each in state.session.target_rules.overrides if _is_for(each, line)), None)
    entries: dict[str, Entry] = {
        "target_pct": Number(tr("Target (%)"), round(line.target_pct, 2), (0, 100), required=True),
        "reason": Words(tr("Reason"), earlier.reason if earlier else "", required=True),
    }
    about = "  ·  ".join((line["name"] or line["id"], line.period))
    if answers := state.prompts.fill_in(Form(tr("Set the target by hand"), about, entries, tr("Save"))):
        _set_rules(state, overrides=(*_others(state, line), TargetOverride(line["id"], line.period, **answers)))


def clear_override(state: AppState, line: pd.Series) -> None:
    _set_rules(state, overrides=_others(state, line))


def _is_for(override: TargetOverride, line: pd.Series) -> bool:
    return (override.asset, override.period) == (line["id"], line.period)


def _others(state: AppState, line: pd.Series) -> tuple[TargetOverride, ...]:
    return tuple(each for each in state.session.target_rules.overrides if not _is_for(each, line))


def _set_rules(state: AppState, **changes: Any) -> None:
    session = state.session
    session.target_rules, session.unsaved = replace(session.target_rules, **changes), True
    session.drop_targets()
    ledgers.update(state, quiet=True)
    state.changed.emit()


def issue(state: AppState) -> None:
    """Keep the targets in the ledger, which will show next month who met them."""
    session = state.session
    if session.ledger is None:
        question = tr("Issued targets are kept in a ledger, so that next month shows who met them.")
        if state.prompts.confirm(question, tr("Keep a ledger…")):
            ledgers.keep(state, then=partial(issue, state))
        return

    def keep(ledger: Ledger, _: Progress) -> None:
        if session.view:
            workflow.ledgers.issue_targets(ledger, session.view)

    def issued(_: None) -> None:
        session.news = News((Text("The targets are issued. Next month will show who met them."),))

    ledgers.update(state, _WORKING_OUT, keep, issued)
