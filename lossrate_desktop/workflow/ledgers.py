"""Creating and opening a ledger. The Ledger does the rest."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.support.progress import Progress, silent
from lossrate_desktop.workflow.models import train

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.ledger.ledger import Ledger, Trainer
    from lossrate_desktop.ledger.views import Setup
    from lossrate_desktop.model.bundle import Model

LEDGER_SUFFIX = ".lossledger"


def open_ledger(path: Path, train: Trainer = train) -> Ledger:
    """Refuses a file that is in use, damaged or newer, and leaves it untouched."""
    from lossrate_desktop.ledger.ledger import Ledger

    return Ledger(path, train)


def create_ledger(
    path: Path,
    dataset: Dataset,
    setup: Setup,
    models: Iterable[Model] = (),
    train: Trainer = train,
    progress: Progress = silent,
) -> Ledger:
    """A new ledger of these rows, whole or not at all. It never replaces a file. Given models spare it training."""
    raise NotImplementedError
