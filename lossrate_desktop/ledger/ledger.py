"""An open ledger, and all that can be done with one."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date
from pathlib import Path

import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.orders import Finding
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.views import Added, Import, Setup, View
from lossrate_desktop.model.bundle import Model
from lossrate_desktop.support.progress import Progress, silent

# Gives a model that can be saved.
Trainer = Callable[[Dataset, TrainingSettings, Progress], Model]


class Ledger:
    """Holds its file until closed. Any thread may call it. Each change is on disk, whole, when its call returns."""

    def __init__(self, path: Path, train: Trainer) -> None:
        self.path = path

    def close(self) -> None:
        raise NotImplementedError

    @property
    def setup(self) -> Setup:
        raise NotImplementedError

    def keep_setup(self, setup: Setup) -> None:
        raise NotImplementedError

    def models(self) -> Mapping[AssetKind, Model]:
        raise NotImplementedError

    def keep_models(self, models: Iterable[Model]) -> None:
        """Judge with these from now on."""
        raise NotImplementedError

    def add(self, dataset: Dataset, progress: Progress = silent) -> Added:
        """Keep the rows, of either kind or both, with their customers' readings and crews' findings."""
        raise NotImplementedError

    def imports(self) -> list[Import]:
        """Latest first."""
        raise NotImplementedError

    def undo(self, number: int) -> None:
        """Leave the rows and findings as if that import had never been made."""
        raise NotImplementedError

    def stored_view(self) -> View | None:
        """The lists as last judged, at once and without `audits`. None where they are out of date."""
        raise NotImplementedError

    def view(self, period: str | None = None, progress: Progress = silent, retrain: bool = False) -> View:
        """The ledger at a period, by default its latest. It judges, and trains, only where something has changed."""
        raise NotImplementedError

    def issue_orders(self, view: View, numbers: Collection[int], owner: str, due_on: date) -> list[str]:
        """Send these cases, and give their orders' numbers. With no owner, each goes to its asset's manager."""
        raise NotImplementedError

    def amend_order(self, order: str, owner: str, due_on: date) -> None:
        raise NotImplementedError

    def cancel_order(self, order: str) -> None:
        raise NotImplementedError

    def record_finding(self, order: str, finding: Finding | None) -> None:
        """A finding typed in by hand. None opens the order again."""
        raise NotImplementedError

    def issue_targets(self, kind: AssetKind, targets: pd.DataFrame) -> None:
        """Keep the table of audit.targets, in place of any issued for the same month."""
        raise NotImplementedError

    def copy_to(self, path: Path) -> None:
        """Back it up while it is open."""
        raise NotImplementedError
