"""The tree models that correct the loss physics, sized by how much it leaves for them to find."""

from typing import Any

import numpy as np
import xgboost

from lossrate_desktop.training.learners.physics import PhysicsModel
from lossrate_desktop.training.learners.trees import tree_models
from lossrate_desktop.training.sampling import at_most, split_by_asset
from lossrate_desktop.training.spread import residual_scale

# Residuals are cut at this many standard errors, so that faults that passed the screening pull little.
RESIDUAL_LIMIT = 2.5
_PILOT_ROWS = 4000
_MOST_ROUNDS = 100
_BOOSTING = {"max_depth": 4, "learning_rate": 0.2, "colsample_bynode": 0.7, "max_bin": 64}


def left_by_physics(physics: PhysicsModel, matrix: np.ndarray, rate_pct: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The trees' target for these trusted rows, and each row's weight."""
    estimate = physics.predict(matrix)
    left = rate_pct - estimate
    scale = residual_scale(left, estimate)
    return np.clip(left, -RESIDUAL_LIMIT * scale, RESIDUAL_LIMIT * scale), scale.mean() / scale


def useful_rounds(physics: PhysicsModel, matrix: np.ndarray, rate_pct: np.ndarray, asset: np.ndarray, seed: int) -> int:
    """For how many rounds a pilot's boosting keeps lowering the error on other assets."""
    rows = at_most(np.arange(len(asset)), _PILOT_ROWS, seed)
    inputs, asset = matrix[rows], asset[rows]
    left, weight = left_by_physics(physics, inputs, rate_pct[rows])
    held = split_by_asset(asset, 3, seed) == 0
    if held.all():
        return 0
    learn, check = (xgboost.DMatrix(inputs[part], left[part], weight=weight[part], nthread=1) for part in (~held, held))
    settings = _BOOSTING | {"min_child_weight": _leaf_rows(asset), "nthread": 1, "seed": seed}
    stop = xgboost.callback.EarlyStopping(rounds=6, min_delta=0.002 * float(left.std()))
    pilot = xgboost.train(settings, learn, _MOST_ROUNDS, evals=[(check, "check")], verbose_eval=False, callbacks=[stop])
    return pilot.best_iteration


def correctors(asset: np.ndarray, rounds: int, seed: int) -> dict[str, Any]:
    """Unfitted models for rows of these assets."""
    leaf = _leaf_rows(asset)
    forest = {"n_estimators": 4 + rounds // 5, "max_depth": 8, "min_samples_leaf": leaf}
    return tree_models(
        seed,
        decision_tree={"max_depth": 3 + rounds // 20, "min_samples_leaf": 2 * leaf},
        random_forest=forest | {"max_features": 0.4},
        extra_trees=forest | {"max_features": 0.6},
        gbdt={"n_estimators": 5 + rounds // 2, "learning_rate": 0.2, "max_features": 0.4, "min_samples_leaf": leaf},
        adaboost={"n_estimators": 2 + rounds // 15, "learning_rate": 0.3},
        adaboost_tree={"max_depth": 4, "min_samples_leaf": 2 * leaf, "max_features": 0.5},
        xgboost=_BOOSTING | {"n_estimators": 5 + 3 * rounds // 2, "min_child_weight": leaf},
    )


def _leaf_rows(asset: np.ndarray) -> int:
    """A leaf spans several assets, lest the trees learn them by heart."""
    return max(2, min(5 * len(asset) // len(np.unique(asset)), len(asset) // 10))
