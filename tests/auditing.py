"""Runs the real workflow on generated exports."""

from functools import cache

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from tests.synthetic import as_dataset, make_export


def audit_of(export, model=None, rules=None, **settings):
    dataset = as_dataset(export)
    model = model or workflow.models.train(dataset, TrainingSettings(**settings), reusable=False)
    return workflow.audits.judge(dataset, model, workflow.models.estimate(dataset, model), rules or AuditRules())


@cache
def trained_year():
    """Eleven months of 240 feeders and their model, then the twelfth month and its truth. Do not change them."""
    export, truth = make_export(240, 12, seed=1)
    last = export["月份"] == "2024-12"
    model = workflow.models.train(as_dataset(export[~last]), TrainingSettings())
    return export[~last], model, export[last].reset_index(drop=True), truth[last].reset_index(drop=True)
