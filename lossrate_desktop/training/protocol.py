"""What the driver gives a method, and what it wants back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from lossrate_desktop.features.encoding import Encoding
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.card import ClusterIndices
from lossrate_desktop.model.predictor import Predictor
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.learners.physics_fit import PhysicsFit


@dataclass(frozen=True)
class Features:
    """Every row, sorted by asset and period. There is no rate here."""

    encoding: Encoding
    matrix: np.ndarray
    # Assets are numbered from 0, and a period is its middle day (NaN where unknown).
    asset: np.ndarray
    day: np.ndarray

    @property
    def numbers(self) -> np.ndarray:
        return self.matrix[:, self.encoding.number_columns]

    @property
    def plain(self) -> np.ndarray:
        return self.matrix[:, self.encoding.plain_columns]


@dataclass(frozen=True)
class Fold:
    """One fit: learn from the trusted rows, and estimate the `test` rows."""

    # One per row of Features. NaN wherever the row is held out or not trusted, so that no method can see it.
    target_pct: np.ndarray
    test: np.ndarray
    # The robust regression that screened this fold.
    physics: PhysicsFit

    @property
    def trusted(self) -> np.ndarray:
        return np.flatnonzero(~np.isnan(self.target_pct))


@dataclass(frozen=True)
class Mixing:
    """What one cluster's mixtures did, over all the folds. The fields are those of `ClusterProfile`."""

    mixture_moved: bool | None
    base_weights: dict[str, float]
    gate_weights: list[float]


@dataclass(frozen=True)
class Fitted:
    # Each row's cluster, from 0.
    labels: np.ndarray
    # For each fold, the estimates of its test rows by each step of the predictor, the method's own last.
    estimates: list[dict[str, np.ndarray]]
    # Makes the last fold's predictor.
    export: Callable[[], Predictor]
    cluster_indices: list[ClusterIndices] = field(default_factory=list)
    # By cluster, for methods with a mixture of experts.
    mixing: dict[int, Mixing] = field(default_factory=dict)


class Method(Protocol):
    """A module of methods/ with these two functions."""

    def objection(self, features: Features) -> Text | None:
        """Why the data cannot support the method, if it cannot."""

    def fit(self, features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
        """Fit all the folds at once, so that they can share threads and compiled graphs."""
