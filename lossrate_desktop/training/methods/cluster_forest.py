"""Wang, Zhou and Su: complete-linkage clusters, a tree that routes rows to them, and a tuned forest in each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.base import clone
from sklearn.ensemble import RandomForestRegressor

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.linkage import complete_linkage
from lossrate_desktop.training.learners.trees import cross_fit
from lossrate_desktop.training.per_cluster import Lesson, PerCluster, Stage, estimator_stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.sampling import at_most, split_by_asset

_FEATURE_SHARES = (0.3, 0.6, 1.0)
_MOST_TUNING_ROWS = 2000


@dataclass(frozen=True)
class _Search:
    folds: int
    # The forests' size while the share of features tried at each split is chosen.
    trial_trees: int
    trees: tuple[int, ...]


_SCALED = _Search(folds=3, trial_trees=10, trees=(80,))
_PUBLISHED = _Search(folds=10, trial_trees=50, trees=(50, 100, 200))


def objection(features: Features) -> Text | None:
    return None


def fit(features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
    most_rows, search = (len(features.matrix), _PUBLISHED) if settings.published_size else (20_000, _SCALED)
    partition, activity = complete_linkage(features, settings), Text("Growing trees")
    learn = partial(_learn, search)
    return PerCluster(features, folds, partition, most_rows, settings.seed).fit(learn, progress, activity)


def _learn(search: _Search, lesson: Lesson) -> list[Stage]:
    """As in the paper, the features at each split are chosen first, and then the number of trees."""
    rows = at_most(np.arange(len(lesson.asset)), _MOST_TUNING_ROWS, lesson.seed)
    inputs, rate = lesson.plain[rows], lesson.target_pct[rows]
    part = split_by_asset(lesson.asset[rows], search.folds, lesson.seed)
    # The cap on leaves bounds the saved model, however many rows there are.
    forest = RandomForestRegressor(
        search.trial_trees, min_samples_leaf=3, max_leaf_nodes=2000, random_state=lesson.seed
    )

    def squared_error(setting: str, value: float) -> float:
        lesson.check_in()
        held_out, _ = cross_fit(clone(forest).set_params(**{setting: value}), inputs, rate, part)
        return float(np.mean((held_out - rate) ** 2))

    for setting, options in (("max_features", _FEATURE_SHARES), ("n_estimators", search.trees)):
        best = min(options, key=partial(squared_error, setting)) if len(options) > 1 else options[0]
        forest.set_params(**{setting: best})
    return [estimator_stage("random_forest", forest.fit(lesson.plain, lesson.target_pct), columns=lesson.plain_columns)]
