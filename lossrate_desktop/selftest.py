"""`lossrate selftest`: takes a small sample through everything that an installation must be able to do."""

import os
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
import numpy as np

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import DEFAULT_METHOD, METHOD_LABELS, TrainingSettings
from lossrate_desktop.gui.application import show_and_close
from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.ledger.views import Setup
from lossrate_desktop.model.bundle import Model
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.language import tr
from lossrate_desktop.support.locations import resource_path
from lossrate_desktop.support.progress import silent

# Enough to take every step; the estimates need not be good.
_QUICK = TrainingSettings(folds=2, clusters=2)
_DAYS_TO_TRAIN_ON = 10
_SAMPLES = ("simulated_district_days.csv", "simulated_customer_days.csv")


def run(say: Callable[[object], None]) -> None:
    """Raises at the first fault."""
    dataset = workflow.reading.read([resource_path("samples", name) for name in _SAMPLES], ImportChoices())
    with TemporaryDirectory(prefix="lossrate-") as name:
        folder = Path(name)
        models = _train_every_method(dataset, folder, say)
        say(tr("Checking a ledger, with customers' readings"))
        contents = _through_a_ledger(dataset, models[DEFAULT_METHOD], folder / "county.lossledger")
        say(tr("Checking the workbook and the monthly report"))
        _export(contents, folder)
    say(tr("Checking the window"))
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}:
        say(tr("There is no screen, so the window is drawn in memory."))
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    show_and_close()
    say(tr("The self-test passed."))


def _train_every_method(dataset: Dataset, folder: Path, say: Callable[[object], None]) -> dict[str, Model]:
    """In a process of its own, as the window does."""
    periods = dataset.table["period"]
    early = replace(dataset.take(np.flatnonzero(periods.rank(method="dense") <= _DAYS_TO_TRAIN_ON)), readings=None)
    models, trainer = {}, TrainingProcess()
    trainer.warm()
    try:
        runnable = workflow.models.runnable_methods()
        for method, label in METHOD_LABELS.items():
            if method not in runnable:
                say(tr("Skipped, since this processor lacks AVX: {part}", part=label))
                continue
            say(tr("Checking: {part}", part=label))
            model = trainer.call(workflow.models.train, early, replace(_QUICK, method=method), progress=silent)
            models[method] = _saved_and_reloaded(early, model, folder / "model.lossrate")
    finally:
        trainer.stop()
    return models


def _saved_and_reloaded(dataset: Dataset, model: Model, path: Path) -> Model:
    workflow.models.save_models([model], path)
    reloaded = workflow.models.load_models(path)[dataset.kind]
    # A model remembers its training rows by id. Under other ids they go through its graphs.
    unseen = replace(dataset, table=dataset.table.assign(id="new " + dataset.table["id"]))
    before, after = (workflow.models.estimate(unseen, each) for each in (model, reloaded))
    if not np.allclose(before.rows["estimate_pct"], after.rows["estimate_pct"], atol=1e-4):
        raise RuntimeError("The saved model does not give the estimates that the trained one gave.")
    return reloaded


def _through_a_ledger(dataset: Dataset, model: Model, path: Path) -> Contents:
    with closing(workflow.ledgers.create_ledger(path, dataset, Setup(training=_QUICK), [model])) as ledger:
        view = ledger.view()
        traced = view.cases[(view.cases["suspects"] != "") & (view.cases["action"] == "visit")]
        if traced.empty:
            raise RuntimeError("None of the sample's thefts was traced to a customer.")
        issued = ledger.issue_orders(view, traced["number"], "", date.today())
    with closing(workflow.ledgers.open_ledger(path)) as ledger:
        view = ledger.view()
        if set(view.orders["order"]) != set(issued):
            raise RuntimeError("The ledger did not keep its orders.")
        return workflow.ledgers.contents(ledger, view)


def _export(contents: Contents, folder: Path) -> None:
    for suffix in workflow.outputs.RESULT_SUFFIXES:
        workflow.outputs.write_results(contents, folder / f"result{suffix}")
    report = docx.Document(str(folder / "result.docx"))
    if not (report.tables and report.inline_shapes):
        raise RuntimeError("The monthly report lacks its tables or charts.")
