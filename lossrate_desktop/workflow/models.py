"""Training, keeping and applying models."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.settings import METHOD_LABELS, Split, TrainingSettings
from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.fields.vocabulary import AssetKind
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.comparison import Comparison
    from lossrate_desktop.model.estimates import Estimates


def warm_up() -> None:
    """Load and compile what training needs, so that a waiting process starts at full speed."""
    import lossrate_desktop.training.driver  # noqa: F401
    from lossrate_desktop.training.methods.stack_moe import warm_up

    warm_up()


def runnable_methods() -> list[str]:
    """Those that this computer can train. Without AVX it cannot run TensorFlow, which two of them need."""
    from lossrate_desktop.training.methods import runs_here

    return list(filter(runs_here, METHOD_LABELS))


def train(dataset: Dataset, settings: TrainingSettings, progress: Progress = silent, reusable: bool = True) -> Model:
    """Fit a model, which holds an out-of-fold estimate for every row of `dataset`.

    Only a reusable one, which takes a final refit and an export, can be saved or applied to other rows.
    """
    from lossrate_desktop.training.driver import train

    return train(dataset, settings, progress, reusable)


def compare(dataset: Dataset, settings: TrainingSettings, split: Split, progress: Progress = silent) -> Comparison:
    from lossrate_desktop.training.comparison.contest import compare

    return compare(dataset, settings, split, progress)


def save_models(models: Iterable[Model], path: Path, inputs: Iterable[Path] = ()) -> None:
    """One file holds a model for each kind of asset."""
    from lossrate_desktop.model.storage import save

    save(models, path, inputs)


def load_models(path: Path) -> dict[AssetKind, Model]:
    from lossrate_desktop.model.storage import load

    return load(path)


def model_for(kind: AssetKind, models: Mapping[AssetKind, Model]) -> Model:
    """Refuses, naming both kinds, where none of the models is of this one."""
    from lossrate_desktop.model.bundle import model_for

    return model_for(kind, models)


def estimate(dataset: Dataset, model: Model, progress: Progress = silent) -> Estimates:
    from lossrate_desktop.model.inference import estimate

    return estimate(dataset, model, progress)
