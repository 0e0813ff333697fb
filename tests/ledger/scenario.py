"""Ten months of quiet simulated feeders, three of which go wrong."""

from dataclasses import replace
from datetime import date
from functools import cache
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.orders import Finding, Returned
from lossrate_desktop.fields.settings import TrainingSettings
from tests.simulation.feeders import simulate_feeders
from tests.synthetic import RATE, SOLD, SUPPLIED, as_dataset

ID, MONTH = "馈线编号", "月份"
FEEDERS = 80
DUE = date(2999, 1, 1)
EXPORT = simulate_feeders(FEEDERS, 10, 3, fault_share=0, lagging_share=0, bimonthly_share=0, missed_share=0).export
EXPORT[ID] = "0" + EXPORT[ID].str[-7:]
# The first is robbed from April to July. The second's loss is up for good from April, and the third's from August.
ROBBED, REBUILT, LATER = EXPORT[ID].unique()[:3]
STOLEN_SHARE = 0.06
for feeder, first, last in ((ROBBED, 4, 7), (REBUILT, 4, 10), (LATER, 8, 10)):
    faulty = (EXPORT[ID] == feeder) & EXPORT[MONTH].between(f"2024-{first:02}", f"2024-{last:02}")
    EXPORT.loc[faulty, SOLD] -= (STOLEN_SHARE * EXPORT[SUPPLIED]).round()
EXPORT[RATE] = (100 * (1 - EXPORT[SOLD] / EXPORT[SUPPLIED])).round(2)


def months(first, last=None):
    return EXPORT[EXPORT[MONTH].between(f"2024-{first:02}", f"2024-{last or first:02}")].reset_index(drop=True)


def read(export, name="export.csv"):
    dataset = as_dataset(export)
    return replace(dataset, paths=(Path(name),), origins=dataset.origins.assign(file=name))


@cache
def half_year():
    return read(months(1, 6), "first half.csv")


@cache
def model():
    return workflow.models.train(half_year(), TrainingSettings())


def returned(*lines, file="back.xlsx"):
    """Each line is an order's number, an id, a period and a finding."""
    returns = tuple(
        Returned(order, asset, period, finding if isinstance(finding, Finding) else Finding(finding), file, "", row)
        for row, (order, asset, period, finding) in enumerate(lines, 5)
    )
    return replace(half_year().take([]), returns=returns, paths=(Path(file),))


def case_of(view, feeder):
    (line,) = view.cases[view.cases.id == feeder].itertuples()
    return line


def send(ledger, *feeders, due_on=DUE):
    view = ledger.view()
    return [ledger.issue_orders(view, [case_of(view, feeder).number], "甲班", due_on)[0] for feeder in feeders]


def said(lines):
    return " ".join(map(str, lines))
