"""The lists of cases that different people work through, and the customers that are suspected."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.lists import LIST_LABELS, case_lists
from lossrate_desktop.audit.customers.wording import KIND_LABELS
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.orders import CREW_COLUMNS, FINDING_LABELS
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.reporting.columns import labelled, result_column, result_columns, result_label, style_of
from lossrate_desktop.reporting.scope import Scope
from lossrate_desktop.reporting.table import Column, Source, Style, Table, unmarked
from lossrate_desktop.reporting.workbook.book import Book, Form
from lossrate_desktop.support.language import Text, tr

# Only unbilled use is priced, so the lists of desk checks and collection problems show the excess alone.
# The first figure is the one that a list is ranked by.
_FIGURES = {
    "visit": ("recoverable_kwh", "probability", "size_pct"),
    "records": ("excess_kwh", "probability", "size_pct", "partner"),
    "data": ("excess_kwh", "size_pct"),
    "none": ("recoverable_kwh", "probability", "size_pct", "excess_kwh"),
}
_PURPOSES = {
    "visit": Text("For a crew, ranked by the energy that is likely to be recovered."),
    "records": Text("Multipliers and mappings to check at the desk, largest first. This energy is not priced."),
    "data": Text("Readings to restore, largest first. This energy is not priced."),
    "none": Text("Cases that have ended or were found sound. Use that went unbilled may still be billed back."),
}
# In digits. Narrow enough for a list to be read on A4, and wide enough to write in by hand.
_WRAPPED_WIDTHS = {"name": 12, "office": 10, "cause": 10, "suspects": 12, "reason": 34}
_CREW_WIDTHS = {"finding": 12, "billed_kwh": 7, "remark": 10, "inspected_on": 9, "inspector": 6}
SIGNATURES = Text("Inspected by: ______________      Station head: ______________      Date: ______________")


def add_case_lists(book: Book, scope: Scope) -> None:
    """An empty list is left out, except the visits, whose emptiness is news."""
    # Findings are written in one place only: on the orders where there are any.
    for_crew = scope.open_orders.empty
    for action, cases in case_lists(scope.audit.cases).items():
        if cases.empty and action != "visit":
            continue
        has_crew = for_crew and action != "none" and not cases.empty
        printed, others = _case_columns(scope, cases, action, has_crew)
        purpose = tr("No case calls for a visit.") if cases.empty else str(_PURPOSES[action])
        signature = str(SIGNATURES) * has_crew
        form = Form(scope.title(LIST_LABELS[action]), subtitle(scope.periods, purpose), signature, len(printed))
        name = tr("Recovered") if action == "none" else LIST_LABELS[action]
        book.add_table(scope.sheet_name(name), Table(printed + others, unmarked(len(cases)), frozen_columns=2), form)


def _case_columns(scope: Scope, cases: pd.DataFrame, action: str, has_crew: bool) -> tuple[list[Column], list[Column]]:
    """Those that are printed, and the rest. A crew needs room to write, and the reason repeats the other figures."""
    lines = cases.assign(period=cases["last_period"], suspects=suspects_text(scope.audit, cases["rank"], "\n"))
    lines = lines.assign(reason=cases["rank"].map(scope.reasons))
    who = ["rank", "id", "name", *(["office"] if scope.office is None else [])]
    when = ["state", "first_period", "last_period"] if scope.has_history else ["period"]
    figures = _FIGURES[action]
    what = ["cause", figures[0]] if has_crew else [*when[:2], "cause", *figures[:2]]
    printed = [*who, *what, "suspects", "reason"]
    others = [*when, *figures, "manager", "number", "mark", "order", "order_state"]
    others = [key for key in others if key in lines and key not in printed]
    crew = crew_columns(len(cases)) if has_crew else []
    return list_columns(scope, lines[printed]) + crew, list_columns(scope, lines[others])


def list_columns(scope: Scope, lines: pd.DataFrame) -> list[Column]:
    """Columns for a printed list, with the wordy ones wrapped."""
    return [
        _wrapped(column, _WRAPPED_WIDTHS.get(key))
        for key in lines
        for column in result_columns(lines[[key]], scope.kind)
    ]


def _wrapped(column: Column, width: int | None) -> Column:
    return replace(column, style=Style.PROSE, width=width) if width else column


def crew_columns(rows: int) -> list[Column]:
    """Blank, for a crew to fill in and send back."""
    blank = pd.Series(np.full(rows, np.nan))
    styles = {"finding": Style.PROSE, "inspector": Style.TEXT}
    choices = {"finding": [str(label) for label in FINDING_LABELS.values()]}
    return [
        Column(
            result_label(key),
            blank,
            styles.get(key, style_of(key)),
            Source.CREW,
            _CREW_WIDTHS[key],
            choices.get(key, ()),
        )
        for key in CREW_COLUMNS
    ]


def subtitle(periods: str, *sentences: str) -> str:
    return " · ".join(filter(None, (labelled("period", periods), *sentences)))


def suspects_text(audit: Audit, ranks: pd.Series, between: str) -> pd.Series:
    """For each of these cases, its suspects and their probabilities."""
    suspects = audit.suspects[audit.suspects["rank"].isin(ranks)]
    lines = pd.Series(
        [f"{each.customer} {each.name}".strip() + f" ({each.probability:.0%})" for each in suspects.itertuples()],
        suspects["rank"].to_numpy(),
        dtype="str",
    )
    return ranks.map(lines.groupby(level=0).agg(between.join)).astype("str").fillna("")


def add_suspects(book: Book, scope: Scope) -> None:
    audit, suspects = scope.audit, scope.suspects
    if suspects.empty:
        return
    cases = audit.cases.iloc[suspects["rank"] - 1].reset_index(drop=True).rename(columns={"rank": "case"})
    figures = suspects[["probability", "first_period", "last_period", "unbilled_kwh"]]
    title = result_label("suspects", scope.kind)
    columns = [
        *list_columns(scope, cases[[key for key in ("case", "id", "name", "number", "state") if key in cases]]),
        Column(title, (suspects["customer"] + " " + suspects["name"]).str.strip()),
        Column(tr("Suspected fault"), suspects["kind"].map(lambda kind: str(KIND_LABELS[kind]))),
        *result_columns(figures),
        result_column("reason", suspects["reason"]),
    ]
    caution = tr(
        "Readings can only raise a suspicion. No {member} is at fault until an inspection shows it.",
        member=TERMS[scope.kind].member,
    )
    form = Form(scope.title(title), subtitle(scope.periods, caution))
    book.add_table(scope.sheet_name(tr("Suspects")), Table(columns, unmarked(len(suspects)), frozen_columns=2), form)
