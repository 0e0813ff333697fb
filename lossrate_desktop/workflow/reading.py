"""From files to a Dataset."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.support.locations import resource_path
from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset


def sample_path() -> Path:
    """A month of simulated feeders."""
    return resource_path("samples", "simulated_feeders.csv")


def read(paths: Sequence[Path], choices: ImportChoices, progress: Progress = silent) -> Dataset:
    from lossrate_desktop.importing.reader import interpret, load

    return interpret(load(paths, progress), choices)
