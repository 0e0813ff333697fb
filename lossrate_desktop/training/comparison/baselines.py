"""The models that the papers compare their methods with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.card import UNCLUSTERED
from lossrate_desktop.model.predictor import Step
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.clusters.partition import Partition, one_cluster
from lossrate_desktop.training.comparison.weighting import simple_weights, swarm_weights
from lossrate_desktop.training.learners.trees import tree_models
from lossrate_desktop.training.methods import cascade_bp, stack_moe_published
from lossrate_desktop.training.methods.stack_gbdt import linear_regression
from lossrate_desktop.training.per_cluster import Lesson, PerCluster, Stage, estimator_stage
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.runtime.onnx_export import graph_of_weighted_sum
from lossrate_desktop.training.runtime.processor import tensorflow_runs

_BASE_MODELS = ("decision_tree", "random_forest", "extra_trees", "gbdt", "adaboost", "xgboost")
# Fitting an SVR takes more than the square of its rows.
_MOST_SVR_ROWS = 3000
_MOST_LINEAR_ROWS = 200_000


@dataclass(frozen=True)
class Contender:
    """One timed fit of all the folds."""

    # What its last steps are called in the scores: usually just the very last.
    names: tuple[str, ...]
    fit: Callable[[Progress], Fitted]
    # Roughly how long it takes beside the others, for the progress bar.
    effort: float = 1


def baselines(
    features: Features, folds: Sequence[Fold], settings: TrainingSettings, clusters: Partition
) -> list[Contender]:
    """`clusters` are those of stack-moe-published, so the base models here are the very ones that it stacks."""
    whole, tree_rows = one_cluster(features), stack_moe_published.most_rows(features, settings)

    def contender(names: tuple[str, ...], partition: Partition, learn: Callable[..., Any], most_rows: int) -> Contender:
        engine = PerCluster(features, folds, partition, most_rows, settings.seed)
        return Contender(names, lambda progress: engine.fit(learn, progress, Text("Training the baselines")))

    def single(name: str, partition: Partition, make: Callable[[Lesson], Any], most_rows: int) -> Contender:
        return contender((name,), partition, lambda lesson: [_fitted(name, make(lesson), lesson)], most_rows)

    def trees(partition: Partition) -> Callable[[Lesson], dict[str, Any]]:
        tables = stack_moe_published.appendix_tables(features, partition)
        return lambda lesson: tree_models(settings.seed, **tables[lesson.label].trees)

    def base(name: str, partition: Partition, suffix: str = "") -> Contender:
        models = trees(partition)
        return single(name + suffix, partition, lambda lesson: models(lesson)[name], tree_rows)

    weightings = partial(_learn_weightings, trees(clusters))
    contenders = [
        *(base(name, clusters) for name in _BASE_MODELS),
        replace(contender(("simple_weighting", "swarm_weighting"), clusters, weightings, tree_rows), effort=10),
        single("linear_regression", whole, lambda _: linear_regression(), _MOST_LINEAR_ROWS),
        single("svr", whole, lambda _: TransformedTargetRegressor(SVR(), transformer=StandardScaler()), _MOST_SVR_ROWS),
        Contender(("single_network",), partial(cascade_bp.fit, features, folds, settings, networks=1)),
    ]
    # With one cluster, the models above are already those without clustering.
    if clusters.count > 1:
        unclustered = partial(stack_moe_published.fit, features, folds, replace(settings, clusters=1))
        contenders += [base(name, whole, UNCLUSTERED) for name in _BASE_MODELS]
        if tensorflow_runs():
            contenders.append(Contender(("moe" + UNCLUSTERED,), unclustered, effort=15))
    return contenders


def _fitted(name: str, model: Any, lesson: Lesson) -> Stage:
    return estimator_stage(name, model.fit(lesson.plain, lesson.target_pct), columns=lesson.plain_columns)


def _learn_weightings(trees: Callable[[Lesson], dict[str, Any]], lesson: Lesson) -> list[Stage]:
    """The weights come from the base models' errors on the validation assets. The models then learn from all."""
    held, inputs, rate = lesson.validation(), lesson.plain, lesson.target_pct
    stages, held_out = [], []
    for name, model in trees(lesson).items():
        lesson.check_in()
        held_out.append(model.fit(inputs[~held], rate[~held]).predict(inputs[held]))
        stages.append(_fitted(name, model, lesson))
    errors = np.column_stack(held_out) - rate[held, None]
    for name, weights in (("simple", simple_weights(errors)), ("swarm", swarm_weights(errors, lesson.seed))):
        to_onnx = partial(graph_of_weighted_sum, weights)
        step = Step(name=name, graph=name, inputs=list(_BASE_MODELS))
        stages.append(Stage(step, partial(np.inner, weights), to_onnx))
    return stages
