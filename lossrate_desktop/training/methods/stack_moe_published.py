"""Wang, Zhang, Zhao, Guo and Zhang: K-Medoids, then six tree models under a mixture of experts in each cluster."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.predictor import Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import Partition, k_medoids, rows_to_learn
from lossrate_desktop.training.learners.mixture_task import Architecture, MixtureTask
from lossrate_desktop.training.learners.trees import tree_models
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.runtime.threads import SharedProgress
from lossrate_desktop.training.sampling import split_by_asset
from lossrate_desktop.training.stacking import Stack, fit_base, graph_name, mix_stacks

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
    shared, seed = SharedProgress(progress, Text("Growing trees")), settings.seed

    def fit_stack(fold: Fold, label: int, test: np.ndarray) -> Stack:
        rows = rows_to_learn(fold, partition.labels, label, most_rows(features, settings), seed)
        inputs, test_inputs = features.plain[rows], features.plain[test]
        rate, asset = fold.target_pct[rows], features.asset[rows]
        part = split_by_asset(asset, _INNER_FOLDS, seed)
        bases = []
        for name, model in tree_models(seed, **tables[label].trees).items():
            shared.repeat()
            step = Step(name=name, graph=graph_name(label, name), columns=list(range(inputs.shape[1])))
            base = fit_base(step, model, inputs, rate, part, test_inputs)
            if name == "adaboost" and len(test):
                base = replace(base, test_pct=_with_exact_votes(model).predict(test_inputs))
            bases.append(base)
        held_out = np.column_stack([base.held_out_pct for base in bases])
        return Stack(bases, MixtureTask(tables[label].mixture, held_out, np.zeros(len(bases)), rate, asset))

    def fit_stacks(fold: Fold, tests: list[np.ndarray]) -> list[Stack]:
        return [fit_stack(fold, label, test) for label, test in enumerate(tests)]

    return mix_stacks(features, folds, partition, fit_stacks, seed, shared.report)


def _with_exact_votes(adaboost: Any) -> Any:
    """AdaBoost takes a weighted median. Weights that add exactly in float32 make ONNX settle a close vote alike."""
    adaboost.estimator_weights_ = np.round(adaboost.estimator_weights_ * 1024) / 1024
    return adaboost
