"""Creating and opening a ledger. The Ledger does the rest."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.progress import Progress, silent
from lossrate_desktop.workflow.audits import targets
from lossrate_desktop.workflow.models import train

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.ledger.ledger import Ledger
    from lossrate_desktop.ledger.views import Added, Setup, Trainer, View
    from lossrate_desktop.model.bundle import Model

LEDGER_SUFFIX = ".lossledger"


def open_ledger(path: Path, train: Trainer = train) -> Ledger:
    """Refuses a file that is in use, damaged or newer, and leaves it untouched."""
    from lossrate_desktop.ledger.ledger import Ledger

    return Ledger.open(path, train)


def create_ledger(
    path: Path,
    dataset: Dataset,
    setup: Setup,
    models: Iterable[Model] = (),
    train: Trainer = train,
    progress: Progress = silent,
) -> Ledger:
    """A new ledger of these rows, whole or not at all. It never replaces a file. Given models spare it training."""
    from lossrate_desktop.ledger.ledger import Ledger

    return Ledger.create(path, dataset, setup, models, train, progress)


def issue_targets(ledger: Ledger, view: View) -> None:
    """Keep the targets for the month after the view's, so that next month shows who met them."""
    for audit in view.audits:
        ledger.issue_targets(audit.dataset.kind, targets(audit, ledger.setup.targets))


def contents(ledger: Ledger, view: View, added: Added | None = None, cells: bool = True) -> Contents:
    """What an export is made from. Its rows are those of the files `added`, or else of the view's period.

    Only a workbook needs the users' own `cells`.
    """
    audits = ledger.located(view, added.rows if added and len(added.rows) else None, cells)
    return Contents(audits, ledger.setup.targets, ledger.setup.company, view)
