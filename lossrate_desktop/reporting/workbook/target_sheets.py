"""Next month's targets, and who met those that were issued."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.targets import overall_target, targets_by_office
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.reporting.columns import result_columns
from lossrate_desktop.reporting.scope import Scope
from lossrate_desktop.reporting.table import Mark, Table
from lossrate_desktop.reporting.workbook.book import Book, Form
from lossrate_desktop.reporting.workbook.case_sheets import subtitle
from lossrate_desktop.reporting.workbook.rollup_sheets import office_table
from lossrate_desktop.support.language import tr

_LIMITS = {"low_pct": "lower_limit_pct", "high_pct": "upper_limit_pct"}
_OUTCOME_MARKS = {"above": Mark.HIGH, "below": Mark.LOW, "missing": Mark.MISSING, "met": Mark.NONE}


def add_targets(book: Book, scope: Scope) -> None:
    lines = scope.targets.sort_values(["office", "id"])
    periods = _periods(lines)
    note = tr(
        "A target is the sound level at the expected load, with no running fault in it. "
        "The limits hold {level:g}% of sound {assets}. Lines in bold were set by hand.",
        level=scope.contents.target_rules.level_pct,
        assets=TERMS[scope.kind].assets,
    )
    marks = np.where(lines["reason"] != "", Mark.BOLD, Mark.NONE)
    table = Table(result_columns(lines.rename(columns=_LIMITS), scope.kind), marks)
    book.add_table(scope.sheet_name(tr("Targets")), table, Form(scope.title(tr("Targets")), subtitle(periods, note)))
    if lines["office"].nunique() > 1 and scope.office is None:
        table = office_table(targets_by_office(lines), overall_target(lines), scope.kind)
        note = tr("Targets are weighted by the expected supply.")
        form = Form(scope.title(tr("Targets by office")), subtitle(periods, note))
        book.add_table(scope.sheet_name(tr("Targets by office")), table, form)


def add_targets_met(book: Book, scope: Scope) -> None:
    """Those that missed come first."""
    if not scope.view or (lines := scope.own(scope.view.targets)).empty:
        return
    outcomes = pd.Categorical(lines["outcome"], list(_OUTCOME_MARKS))
    lines = lines.assign(outcome=outcomes).sort_values(["outcome", "office", "id"]).drop(columns="kind")
    note = tr(
        "{met:,} of the {issued:,} targets issued were met, by the month's rate so far.",
        met=(outcomes == "met").sum(),
        issued=len(lines),
    )
    marks = np.array(list(_OUTCOME_MARKS.values()))[lines["outcome"].cat.codes]
    table = Table(result_columns(lines.rename(columns=_LIMITS), scope.kind), marks)
    form = Form(scope.title(tr("Targets met")), subtitle(_periods(lines), note))
    book.add_table(scope.sheet_name(tr("Targets met")), table, form)


def _periods(lines: pd.DataFrame) -> str:
    return tr(", ").join(sorted(lines["period"].unique()))
