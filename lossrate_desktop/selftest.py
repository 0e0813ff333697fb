"""`lossrate selftest`: takes a small sample through everything that an installation must be able to do."""

import os
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import METHOD_LABELS, AuditRules, TrainingSettings
from lossrate_desktop.gui.application import show_and_close
from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.model.bundle import Model
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.language import tr
from lossrate_desktop.support.locations import resource_path
from lossrate_desktop.support.progress import silent

# Enough to take every step; the estimates need not be good.
_QUICK = TrainingSettings(folds=2, clusters=2)


def run(say: Callable[[object], None]) -> None:
    """Raises at the first fault."""
    dataset = workflow.reading.read([resource_path("samples", "simulated_feeder_months.csv")], ImportChoices())
    trainer = TrainingProcess()
    trainer.warm()
    try:
        with TemporaryDirectory(prefix="lossrate-") as folder:
            for method, label in METHOD_LABELS.items():
                say(tr("Checking: {part}", part=label))
                model = trainer.call(workflow.models.train, dataset, replace(_QUICK, method=method), progress=silent)
                _save_reload_and_export(dataset, model, Path(folder))
    finally:
        trainer.stop()
    say(tr("Checking the window"))
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}:
        say(tr("There is no screen, so the window is drawn in memory."))
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    show_and_close()
    say(tr("The self-test passed."))


def _save_reload_and_export(dataset: Dataset, model: Model, folder: Path) -> None:
    workflow.models.save_models([model], folder / "model.lossrate")
    reloaded = workflow.models.load_models(folder / "model.lossrate")[dataset.kind]
    # A model remembers its training rows by id. Under other ids they go through its graphs.
    unseen = replace(dataset, table=dataset.table.assign(id="new " + dataset.table["id"]))
    before, after = (workflow.models.estimate(unseen, each) for each in (model, reloaded))
    if not np.allclose(before.rows["estimate_pct"], after.rows["estimate_pct"], atol=1e-4):
        raise RuntimeError("The saved model does not give the estimates that the trained one gave.")
    audit = workflow.audits.judge(unseen, reloaded, after, AuditRules())
    for name in ("result.xlsx", "result.csv"):
        workflow.outputs.write_results(Contents([audit]), folder / name)
