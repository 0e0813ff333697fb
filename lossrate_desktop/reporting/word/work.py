"""Work orders and what came of them, and the targets."""

import pandas as pd

from lossrate_desktop.audit.targets import overall_target, targets, targets_by_office
from lossrate_desktop.fields.settings import TargetRules
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.ledger.views import View
from lossrate_desktop.reporting.word import phrases
from lossrate_desktop.reporting.word.paper import Paper
from lossrate_desktop.reporting.word.phrases import count_cells, energy_column, rate_column
from lossrate_desktop.reporting.word.standing import Standing
from lossrate_desktop.support.language import tr


def write_orders(paper: Paper, view: View) -> None:
    if view.orders.empty:
        return
    (total,) = view.all_stations.to_dict("records")
    sentences = [
        tr(
            "Work orders issued so far number {orders:,}: {closed:,} completed, {open:,} in progress "
            "and {overdue:,} overdue.",
            **total,
        )
    ]
    if total["closed"]:
        sentences.append(tr("Crews confirmed a fault in {confirmed:,} of those completed, or {hit_pct:.1f}%.", **total))
    if total["billed_kwh"] > 0:
        sentences.append(tr("The energy billed back comes to {energy}.", energy=energy_text(total["billed_kwh"])))
    if total["saved_kwh"] > 0:
        sentences.append(tr("Repairs have since saved a loss of {energy}.", energy=energy_text(total["saved_kwh"])))
    paper.paragraph(*sentences)
    lines = view.stations
    paper.table(
        tr("Work orders by office"),
        {
            tr("Office"): phrases.name_cells(lines.office),
            tr("Work orders"): count_cells(lines.orders),
            tr("Completed"): count_cells(lines.closed),
            tr("Overdue"): count_cells(lines.overdue),
            tr("Faults confirmed"): count_cells(lines.confirmed),
            **energy_column(tr("Energy billed back"), lines.billed_kwh),
            **energy_column(tr("Loss saved"), lines.saved_kwh),
        },
    )


def write_targets_met(paper: Paper, standing: Standing, view: View) -> None:
    issued = view.targets[view.targets.kind == standing.kind]
    if len(issued):
        outcomes = issued.outcome.value_counts().reindex(["met", "above", "below", "missing"], fill_value=0)
        paper.paragraph(
            tr(
                "Targets for {when} were issued to {assets}: {met:,} stayed within their limits, {above:,} went above, "
                "{below:,} went below, and {missing:,} have no rate.",
                when=phrases.period_text(issued.period.max()),
                assets=phrases.assets_text(standing.kind, len(issued)),
                **outcomes,
            )
        )


def write_next_targets(paper: Paper, standing: Standing, rules: TargetRules) -> None:
    lines = targets(standing.audit, rules)
    (total,) = overall_target(lines).to_dict("records")
    if not standing.month or pd.isna(total["target_pct"]):
        return
    when = phrases.period_text(lines.period.max())
    paper.paragraph(
        tr(
            "For {when}, the targets of {assets} come to {rate:.2f}% on an expected supply of {energy}. "
            "Each rests on its sound level, with no running fault built in.",
            when=when,
            assets=phrases.assets_text(standing.kind, total["assets"]),
            rate=total["target_pct"],
            energy=energy_text(total["expected_kwh"]),
        )
    )
    offices = targets_by_office(lines)
    if len(offices) > 1:
        paper.table(
            tr("Targets for {assets} in {when}", assets=TERMS[standing.kind].assets, when=when),
            {
                tr("Office"): phrases.name_cells(offices.office),
                phrases.assets_heading(standing.kind): count_cells(offices.assets),
                **energy_column(tr("Expected supply"), offices.expected_kwh),
                **rate_column(tr("Target rate"), offices.target_pct),
            },
        )
