"""The cases: how many, of what cause, the largest with their evidence, and the work that they call for."""

import pandas as pd

from lossrate_desktop.audit.cases.lists import case_lists
from lossrate_desktop.audit.cases.wording import case_evidence
from lossrate_desktop.audit.findings import PASSING_CAUSES, STATE_LABELS, cause_labels
from lossrate_desktop.fields.orders import FINDING_LABELS, ORDER_STATE_LABELS
from lossrate_desktop.fields.terms import TERMS, energy_text, money_text
from lossrate_desktop.reporting.word import phrases
from lossrate_desktop.reporting.word.paper import Paper
from lossrate_desktop.reporting.word.standing import Standing, whole_span
from lossrate_desktop.support.language import tr

_LARGEST = {"visit": 5, "records": 3}
# A spreadsheet never gives certainty.
_SUREST = 0.99


def write_case_counts(paper: Paper, standing: Standing) -> None:
    summary, cases = standing.summary, standing.audit.cases
    lasting = cases[~cases.cause.isin(PASSING_CAUSES)]
    when = whole_span(standing) if standing.month else tr("the period analysed")
    if lasting.empty:
        paper.paragraph(tr("The data for {when} shows no lasting fault.", when=when))
        return
    # With one period, every case is new.
    has_past = summary.first_period != summary.last_period
    cleared = ((lasting.mark == "sound") & (lasting.state != "recovered")).sum()
    paper.paragraph(
        tr("The data for {when} shows {cases} of a lasting fault.", when=when, cases=phrases.cases_text(len(lasting))),
        tr(
            "They stand at {new:,} new, {ongoing:,} ongoing, {recurring:,} recurring and {recovered:,} recovered.",
            **summary.states,
        )
        if has_past
        else "",
        _begun_this_month(standing, lasting),
        tr("Checks have cleared {count:,} of those not recovered.", count=cleared) if cleared else "",
        *_recoverable(standing),
    )
    by_cause, labels = lasting.groupby("cause"), cause_labels(standing.kind)
    causes = by_cause.size().sort_values(ascending=False, kind="stable").index
    states = pd.crosstab(lasting.cause, lasting.state).reindex(causes, columns=list(STATE_LABELS), fill_value=0)
    counts = {str(STATE_LABELS[state]): phrases.count_cells(states[state]) for state in states} if has_past else {}
    paper.table(
        tr("Cases on {assets} by suspected cause", assets=TERMS[standing.kind].assets),
        {
            tr("Suspected cause"): [str(labels[cause]) for cause in causes],
            tr("Cases"): phrases.count_cells(states.sum(axis="columns")),
            **counts,
            **phrases.energy_column(tr("Recoverable energy"), by_cause.recoverable_kwh.sum(min_count=1)[causes]),
        },
    )


def _begun_this_month(standing: Standing, lasting: pd.DataFrame) -> str:
    """Among daily rows a case is new only for its first days, which would understate the month."""
    summary = standing.summary
    if summary.last_period == standing.month or summary.first_period.startswith(standing.month):
        return ""
    begun = lasting.first_period.str.startswith(standing.month).sum()
    return tr("Of them all, {count:,} began in {when}.", count=begun, when=standing.current.label)


def _recoverable(standing: Standing) -> list[str]:
    summary = standing.summary
    if not summary.recoverable_kwh >= 1:
        return []
    in_all, still_open = energy_text(summary.recoverable_kwh), energy_text(summary.open_recoverable_kwh)
    return [
        tr(
            "The recoverable energy is put at {energy}, worth {money} at {price:g} a kWh.",
            energy=in_all,
            money=money_text(summary.recoverable_value),
            price=standing.audit.rules.price_per_kwh,
        ),
        "" if still_open == in_all else tr("Cases that are still open hold {energy} of it.", energy=still_open),
    ]


def write_largest_cases(paper: Paper, standing: Standing) -> None:
    lists = case_lists(standing.audit.cases)
    largest = pd.concat([lists[action].head(count) for action, count in _LARGEST.items()])
    if largest.empty:
        return
    largest["evidence"] = case_evidence(standing.kind, largest)
    labels = cause_labels(standing.kind)
    for number, case in enumerate(largest.to_dict("records"), 1):
        particulars = tr("; ").join(filter(None, [case["name"] and case["id"], case["office"]]))
        name = case["name"] or case["id"]
        name = tr("{name} ({particulars})", name=name, particulars=particulars) if particulars else name
        paper.paragraph(
            tr(
                "{cause} is suspected, and the probability of a fault is {probability:.0%}.",
                cause=labels[case["cause"]],
                probability=min(case["probability"], _SUREST),
            ),
            _extent(case),
            case["evidence"],
            _order(case),
            lead=tr("{number}. {name}.", number=number, name=name),
        )


def _extent(case: dict) -> str:
    if pd.isna(case["excess_kwh"]):
        return ""
    first, last = case["first_period"], case["last_period"]
    words = {
        "when": phrases.span_text(first, last) if first else tr("the period analysed"),
        "excess": energy_text(abs(case["excess_kwh"])),
    }
    if case["excess_kwh"] < 0:
        return tr("For {when}, the recorded loss is {excess} too low.", **words)
    if case["recoverable_kwh"] >= 1:
        recoverable = energy_text(case["recoverable_kwh"])
        return tr("For {when}, the excess is {excess}, and {energy} of it is recoverable.", energy=recoverable, **words)
    return tr("For {when}, the excess is {excess}.", **words)


def _order(case: dict) -> str:
    """Only a ledger's cases have orders."""
    if not case.get("order"):
        return ""
    status = FINDING_LABELS.get(case["finding"]) or ORDER_STATE_LABELS[case["order_state"]]
    return tr("Work order {order}: {status}.", order=case["order"], status=status)


def write_next_steps(paper: Paper, standing: Standing) -> None:
    actions, terms = standing.summary.actions, TERMS[standing.kind]
    steps = {
        "visit": tr(
            "Send crews to {cases}, the most recoverable energy first.", cases=phrases.cases_text(actions["visit"])
        ),
        "records": tr(
            "Check the multipliers and {mapping} of {cases} against the records.",
            cases=phrases.cases_text(actions["records"]),
            mapping=terms.mapping,
        ),
        "data": tr("Clear the missing or late readings behind {cases}.", cases=phrases.cases_text(actions["data"])),
    }
    paper.paragraph(*(step for action, step in steps.items() if actions[action]))
