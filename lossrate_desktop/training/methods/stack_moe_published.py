"""Wang, Zhang, Zhao, Guo and Zhang: K-Medoids, then six tree models under a mixture of experts in each cluster."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import Partition, k_medoids
from lossrate_desktop.training.learners.mixture_task import Architecture, MixtureTask
from lossrate_desktop.training.learners.trees import cross_fit, tree_models
from lossrate_desktop.training.per_cluster import Learnt, Lesson, PerCluster, Stage, estimator_stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.sampling import split_by_asset
from lossrate_desktop.training.stacking import fit_stacks

_INNER_FOLDS = 4


@dataclass(frozen=True)
class AppendixTable:
    """The paper's settings for a cluster of so many feeders."""

    assets: int
    trees: dict[str, dict[str, int]]
    mixture: Architecture


def _shape(depth: int, leaf: int, split: int) -> dict[str, int]:
    return {"max_depth": depth, "min_samples_leaf": leaf, "min_samples_split": split}


_mixture = partial(Architecture, steps=300, learning_rate=0.01, anchored=False)
_APPENDIX = (
    AppendixTable(
        588,
        {
            "xgboost": {"n_estimators": 30, "max_depth": 25},
            "gbdt": {"n_estimators": 25, **_shape(15, 15, 10)},
            "adaboost": {"n_estimators": 50},
            "adaboost_tree": _shape(10, 15, 10),
            "random_forest": {"n_estimators": 50, **_shape(15, 10, 10)},
            "extra_trees": {"n_estimators": 50, **_shape(5, 5, 10)},
            "decision_tree": _shape(8, 10, 10),
        },
        _mixture(units=100, tower=(64, 32, 16)),
    ),
    AppendixTable(
        355,
        {
            "xgboost": {"n_estimators": 10, "max_depth": 10},
            "gbdt": {"n_estimators": 50, **_shape(15, 15, 10)},
            "adaboost": {"n_estimators": 50},
            "adaboost_tree": _shape(10, 15, 10),
            "random_forest": {"n_estimators": 60, **_shape(15, 15, 10)},
            "extra_trees": {"n_estimators": 15, **_shape(20, 15, 10)},
            "decision_tree": _shape(10, 5, 10),
        },
        _mixture(units=30, tower=(16, 8)),
    ),
    AppendixTable(
        174,
        {
            "xgboost": {"n_estimators": 50, "max_depth": 5},
            "gbdt": {"n_estimators": 50, **_shape(5, 5, 5)},
            "adaboost": {"n_estimators": 50},
            "adaboost_tree": _shape(10, 1, 2),
            "random_forest": {"n_estimators": 10, **_shape(5, 5, 5)},
            "extra_trees": {"n_estimators": 15, **_shape(5, 5, 5)},
            "decision_tree": _shape(15, 1, 2),
        },
        _mixture(units=10, tower=(6, 3)),
    ),
)


def appendix_tables(features: Features, partition: Partition) -> list[AppendixTable]:
    """For each cluster, the table nearest to it in number of assets."""
    sizes = [len(np.unique(features.asset[partition.labels == label])) for label in range(partition.count)]
    return [min(_APPENDIX, key=lambda table: abs(table.assets - size)) for size in sizes]


def most_rows(features: Features, settings: TrainingSettings) -> int:
    return len(features.matrix) if settings.published_size else 6000


def objection(features: Features) -> Text | None:
    return None


def fit(features: Features, folds: Sequence[Fold], settings: TrainingSettings, progress: Progress) -> Fitted:
    partition = k_medoids(features, settings)
    tables = appendix_tables(features, partition)

    def task(bases: Learnt) -> MixtureTask:
        held_out = np.column_stack(list(bases.held_out_pct.values()))
        rate, asset = folds[bases.fold].target_pct[bases.rows], features.asset[bases.rows]
        return MixtureTask(tables[bases.label].mixture, held_out, np.zeros(held_out.shape[1]), rate, asset)

    engine = PerCluster(features, folds, partition, most_rows(features, settings), settings.seed)
    return fit_stacks(engine, partial(_learn_bases, tables), lambda clusters: list(map(task, clusters)), progress)


def _learn_bases(tables: list[AppendixTable], lesson: Lesson) -> list[Stage]:
    inputs, part = lesson.plain, split_by_asset(lesson.asset, _INNER_FOLDS, lesson.seed)
    stages = []
    for name, model in tree_models(lesson.seed, **tables[lesson.label].trees).items():
        lesson.check_in()
        held_out, _ = cross_fit(model, inputs, lesson.target_pct, part)
        model.fit(inputs, lesson.target_pct)
        fitted = _with_exact_votes(model) if name == "adaboost" else model
        stages.append(estimator_stage(name, fitted, held_out, columns=lesson.plain_columns))
    return stages


def _with_exact_votes(adaboost: Any) -> Any:
    """AdaBoost takes a weighted median. Weights that add exactly in float32 make ONNX settle a close vote alike."""
    adaboost.estimator_weights_ = np.round(adaboost.estimator_weights_ * 1024) / 1024
    return adaboost
