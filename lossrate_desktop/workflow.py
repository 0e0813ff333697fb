"""The few calls that join the steps. The window and the command line are both thin fronts on these.

Reading and training are imported on first use, so that each front loads only what its job needs.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import AuditRules, Split, TrainingSettings
from lossrate_desktop.support.locations import resource_path
from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.comparison import Comparison
    from lossrate_desktop.model.estimates import Estimates


def sample_path() -> Path:
    """A month of simulated feeders."""
    return resource_path("samples", "simulated_feeders.csv")


def read(paths: Sequence[Path], choices: ImportChoices, progress: Progress = silent) -> Dataset:
    from lossrate_desktop.importing.reader import interpret, load

    return interpret(load(paths, progress), choices)


def warm_up() -> None:
    """Load and compile what training needs, so that a waiting process starts at full speed."""
    import lossrate_desktop.training.driver  # noqa: F401
    from lossrate_desktop.training.methods.stack_moe import warm_up

    warm_up()


def train(dataset: Dataset, settings: TrainingSettings, progress: Progress = silent, reusable: bool = True) -> Model:
    """Fit a model, which holds an out-of-fold estimate for every row of `dataset`.

    Only a reusable one, which takes a final refit and an export, can be saved or applied to other rows.
    """
    from lossrate_desktop.training.driver import train

    return train(dataset, settings, progress, reusable)


def compare(dataset: Dataset, settings: TrainingSettings, split: Split, progress: Progress = silent) -> Comparison:
    from lossrate_desktop.training.comparing import compare

    return compare(dataset, settings, split, progress)


def save_model(model: Model, path: Path, inputs: Iterable[Path] = ()) -> None:
    from lossrate_desktop.model.storage import save

    save(model, path, inputs)


def load_model(path: Path) -> Model:
    from lossrate_desktop.model.storage import load

    return load(path)


def estimate(dataset: Dataset, model: Model, progress: Progress = silent) -> Estimates:
    from lossrate_desktop.model.estimating import estimate

    return estimate(dataset, model, progress)


def judge(dataset: Dataset, model: Model, estimates: Estimates, rules: AuditRules) -> Audit:
    """Set the recorded rates against the estimates. Cheap enough to repeat whenever the rules change."""
    from lossrate_desktop.audit.judging import judge

    return judge(dataset, model, estimates, rules)


def export(audit: Audit, path: Path, progress: Progress = silent) -> None:
    """Write the workbook or the result CSV, by the path's suffix."""
    from lossrate_desktop.reporting.output import write_audit

    write_audit(audit, path, progress)


def export_by_office(audit: Audit, folder: Path, progress: Progress = silent) -> list[Path]:
    from lossrate_desktop.reporting.output import write_by_office

    return write_by_office(audit, folder, progress)


def export_comparison(comparison: Comparison, path: Path, inputs: Iterable[Path] = ()) -> None:
    from lossrate_desktop.reporting.output import write_comparison

    write_comparison(comparison, path, inputs)
