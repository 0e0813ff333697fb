"""Dong et al.: outliers treated by mutual information, then linear regression, a forest and GBDT under a GBDT."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from sklearn.ensemble import GradientBoostingRegressor, RandomForestRegressor, VotingRegressor
from sklearn.linear_model import Ridge

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import one_cluster
from lossrate_desktop.training.learners.trees import cross_fit
from lossrate_desktop.training.per_cluster import Lesson, PerCluster, Stage, estimator_stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.relevance import mutual_information
from lossrate_desktop.training.sampling import split_by_asset

_INNER_FOLDS = 4
# Tukey's outer fences, in interquartile ranges beyond the quartiles.
_FENCE = 3.0
_MOST_DROPPED_SHARE = 0.1


def objection(features: Features) -> Text | None:
    return None


def fit(features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
    most_rows, forest_trees = (len(features.matrix), 100) if settings.published_size else (10_000, 25)
    learn = partial(_learn, len(features.encoding.numbers), forest_trees)
    partition, activity = one_cluster(features), Text("Growing trees")
    return PerCluster(features, folds, partition, most_rows, settings.seed).fit(learn, progress, activity)


def linear_regression() -> Any:
    """A category's columns sum to one, so a slight ridge is needed to keep the weights finite."""
    return Ridge(alpha=0.1)


def treat_outliers(inputs: np.ndarray, numbers: int, rate_pct: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The inputs with their outliers pulled in to the fences, and a mask of the rows worth keeping.

    A row is not, if its outlier is in a feature that tells more about the rate than the average feature does.
    """
    treated, kept = inputs.copy(), np.ones(len(inputs), dtype=bool)
    information = np.array([mutual_information(values, rate_pct) for values in inputs.T[:numbers]])
    for column in np.argsort(-information):
        values = inputs[:, column]
        low, high = np.quantile(values, [0.25, 0.75])
        fenced = np.clip(values, low - _FENCE * (high - low), high + _FENCE * (high - low))
        inside = fenced == values
        # So many rows, or any beside a constant majority, are a kind of asset (those with PV, say) and no error.
        if low == high or 1 - inside.mean() > _MOST_DROPPED_SHARE:
            continue
        treated[:, column] = fenced
        if information[column] > information.mean() and 1 - (kept & inside).mean() <= _MOST_DROPPED_SHARE:
            kept &= inside
    return treated, kept


def _learn(numbers: int, forest_trees: int, lesson: Lesson) -> list[Stage]:
    treated, kept = treat_outliers(lesson.plain, numbers, lesson.target_pct)
    inputs, rate = treated[kept], lesson.target_pct[kept]
    part = split_by_asset(lesson.asset[kept], _INNER_FOLDS, lesson.seed)
    shared = {"min_samples_leaf": 3, "max_features": 0.5, "random_state": lesson.seed}
    bases = {
        "linear_regression": linear_regression(),
        "random_forest": RandomForestRegressor(forest_trees, max_depth=14, **shared),
        "gbdt": GradientBoostingRegressor(**shared),
    }
    stages, held_out = [], []
    for name, model in bases.items():
        lesson.check_in()
        estimates, copies = cross_fit(model, inputs, rate, part)
        held_out.append(estimates)
        stages.append(estimator_stage(name, _mean_of(copies), columns=lesson.plain_columns))
    top = GradientBoostingRegressor(max_depth=2, min_samples_leaf=3, random_state=lesson.seed)
    top.fit(np.column_stack(held_out), rate)
    return [*stages, estimator_stage("top_gbdt", top, inputs=list(bases))]


def _mean_of(fitted_models: list[Any]) -> Any:
    mean = VotingRegressor([(str(at), model) for at, model in enumerate(fitted_models)])
    mean.estimators_ = fitted_models
    return mean
