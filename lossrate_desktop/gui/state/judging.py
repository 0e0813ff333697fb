"""Commands that judge the same estimates again, under other rules or marks."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import Marks
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.state import ledgers
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Result
from lossrate_desktop.workflow.audits import Findings, digest


def find(state: AppState, results: dict[AssetKind, Result]) -> dict[AssetKind, Findings]:
    """Too slow for the interface thread."""
    return {
        kind: digest(workflow.audits.judge(result.dataset, result.model, result.estimates, state.rules_for(kind)))
        for kind, result in results.items()
    }


def set_rules(state: AppState, **changes: Any) -> None:
    """Change fields of AuditRules. A pass band is the shown kind's own, and the rest hold for every kind."""
    session = state.session
    shared = {name: value for name, value in changes.items() if name != "pass_band_pct"}
    session.rules = {
        kind: replace(rules, **changes if kind == session.kind else shared) for kind, rules in session.rules.items()
    }
    if not session.ledger:
        state.prefer(state.preferences.with_rules(session.kind, session.rules[session.kind]))
    _judge_again(state)


def mark(state: AppState, keys: Iterable[tuple[str, str]], faulty: bool | None) -> None:
    """Mark rows, each given by its id and period, as known faulty, as known sound, or with None as neither."""
    marks, marked = state.session.marks, frozenset(keys)
    state.session.marks = Marks(
        faulty=marks.faulty | marked if faulty else marks.faulty - marked,
        sound=marks.sound | marked if faulty is False else marks.sound - marked,
    )
    _judge_again(state)


def _judge_again(state: AppState) -> None:
    session = state.session
    if session.ledger:
        ledgers.update(state, quiet=True)
    elif session.results:
        session.unsaved = True
        done = partial(session.show_findings, new_edition=False)
        state.start(ledgers.JUDGING, lambda _: find(state, session.results), done, quiet=True)
