"""Wang, Bai et al.: K-Medoids on static features, then a two-layer bidirectional LSTM in each cluster."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from lossrate_desktop.features.sequences import Window
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.card import ClusterIndices
from lossrate_desktop.model.predictor import Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import k_medoids
from lossrate_desktop.training.per_cluster import Lesson, PerCluster, Stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.sampling import at_most

_REACH = 2
_MOST_CLUSTERS = 20
_LEAST_REPEATED_SHARE = 0.1
# A standardised feature is static if it varies less than this between the periods of an average asset.
_STATIC_VARIANCE = 0.02
_ROWS_EXAMINED = 200_000
_FEWEST_STEPS = 100
_EPOCHS = 15


@dataclass(frozen=True)
class _Size:
    units: tuple[int, int]
    learning_rate: float
    most_rows: int
    most_steps: int


_SCALED = _Size(units=(20, 15), learning_rate=0.01, most_rows=50_000, most_steps=600)
_PUBLISHED = _Size(units=(200, 150), learning_rate=0.002, most_rows=200_000, most_steps=3000)


def objection(features: Features) -> Text | None:
    repeated = np.unique(features.asset[1:][_gaps_days(features) > 0])
    if len(repeated) >= _LEAST_REPEATED_SHARE * (features.asset.max() + 1):
        return None
    return Text(
        "The bidirectional LSTM reads each asset's periods in sequence, and few or none of these assets have more "
        "than one. Add more months or days, or choose another method."
    )


def fit(features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
    activity = Text("Training the neural networks")
    progress(0, activity)
    from lossrate_desktop.training.learners.recurrent import BATCH_ROWS, BiLstmDesign, fit_bilstm

    size = _PUBLISHED if settings.published_size else _SCALED
    design = BiLstmDesign(2 * _REACH + 1, features.plain.shape[1], size.units, settings.seed)

    def learn(lesson: Lesson) -> list[Stage]:
        steps = min(max(_EPOCHS * len(lesson.asset) // BATCH_ROWS, _FEWEST_STEPS), size.most_steps)
        examples = lesson.plain, lesson.target_pct, lesson.validation()
        lstm = fit_bilstm(design, *examples, steps, size.learning_rate, lesson.seed, lesson.check_in)
        return [Stage(Step(name="lstm", graph="lstm", columns=lesson.plain_columns), lstm.predict, lstm.to_onnx)]

    partition = k_medoids(features, settings, static_columns(features), _MOST_CLUSTERS, _by_silhouette)
    gaps_days = _gaps_days(features)
    window = Window(reach=_REACH, spacing_days=np.quantile(gaps_days[gaps_days > 0], 0.25))
    return PerCluster(features, folds, partition, size.most_rows, settings.seed, window).fit(learn, progress, activity)


def static_columns(features: Features) -> list[int]:
    """The columns that describe the asset rather than its period. Ages count, since they creep so slowly."""
    columns = features.encoding.positions(features.encoding.plain_columns)
    rows = at_most(np.arange(len(features.matrix)), _ROWS_EXAMINED)
    variances = pd.DataFrame(features.matrix[rows][:, columns]).groupby(features.asset[rows]).var().mean()
    return [column for column, variance in zip(columns, variances, strict=True) if variance < _STATIC_VARIANCE]


def _gaps_days(features: Features) -> np.ndarray:
    """The time from each row to the next; zero or NaN where that is no later period of the same asset."""
    return np.diff(features.day) * (np.diff(features.asset) == 0)


def _by_silhouette(indices: Sequence[ClusterIndices]) -> int:
    return max(indices, key=lambda index: index.silhouette).k
