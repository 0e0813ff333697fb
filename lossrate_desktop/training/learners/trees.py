"""The six kinds of tree model that Wang, Zhang et al. stack, and their cross-fitting."""

from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.ensemble import AdaBoostRegressor, ExtraTreesRegressor, GradientBoostingRegressor, RandomForestRegressor
from sklearn.tree import DecisionTreeRegressor
from xgboost import XGBRegressor


def tree_models(
    seed: int,
    *,
    decision_tree: dict[str, Any],
    random_forest: dict[str, Any],
    extra_trees: dict[str, Any],
    gbdt: dict[str, Any],
    adaboost: dict[str, Any],
    adaboost_tree: dict[str, Any],
    xgboost: dict[str, Any],
) -> dict[str, Any]:
    """Unfitted models with the given settings. Each uses one thread, since folds and clusters run side by side."""
    return {
        "decision_tree": DecisionTreeRegressor(**decision_tree, random_state=seed),
        "random_forest": RandomForestRegressor(**random_forest, random_state=seed),
        "extra_trees": ExtraTreesRegressor(**extra_trees, random_state=seed),
        "gbdt": GradientBoostingRegressor(**gbdt, random_state=seed),
        "adaboost": AdaBoostRegressor(DecisionTreeRegressor(**adaboost_tree), **adaboost, random_state=seed),
        "xgboost": XGBRegressor(**xgboost, n_jobs=1, random_state=seed),
    }


def cross_fit(
    model: Any, inputs: np.ndarray, target: np.ndarray, part: np.ndarray, weight: np.ndarray | None = None
) -> tuple[np.ndarray, list[Any]]:
    """Each row's estimate by a copy of the model that did not see its part, and those copies."""
    held_out, copies = np.zeros(len(target)), []
    for held in (part == number for number in np.unique(part)):
        # A single part has nothing to learn from but itself.
        learn = ~held if not held.all() else held
        copy = clone(model).fit(inputs[learn], target[learn], sample_weight=None if weight is None else weight[learn])
        held_out[held] = copy.predict(inputs[held])
        copies.append(copy)
    return held_out, copies
