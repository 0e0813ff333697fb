"""Learns how far an asset's other periods can be believed, and applies them to the training rows out of fold."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.model.history import History, movement_regressors, other_periods
from lossrate_desktop.training.protocol import Features
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import typical_size

_MOST_ROWS = 120_000
_RIDGES = (1.0, 30.0, 1e3, 1e5, 1e12)
_SHRINKAGES = np.geomspace(0.03, 1000, 19)


def fit_history(
    features: Features, estimate_pct: np.ndarray, residual_pct: np.ndarray, parts: Sequence[np.ndarray]
) -> tuple[History, np.ndarray, np.ndarray]:
    """The History, then each row's term and unknown share. `residual_pct` is NaN where a row is not trusted."""
    history = History(typical_pct=typical_size(estimate_pct) / 1.4826, shrinkage=1, movement_weights=[])
    size, numbers = history.size(estimate_pct), len(features.encoding.numbers)
    trusted = ~np.isnan(residual_pct)
    repeated = np.flatnonzero(np.bincount(features.asset, trusted) > 1)
    chosen = at_most(repeated, max(_MOST_ROWS * len(repeated) // max(trusted.sum(), 1), 5))
    learnt = trusted & np.isin(features.asset, chosen)
    grams = [_within_gram(features, size, residual_pct, np.flatnonzero(learnt & part)) for part in parts]
    whole = np.sum(grams, axis=0)

    def held_out_error(ridge: float) -> float:
        tests = [np.append(_solve(whole - gram, ridge), -1) for gram in grams]
        return sum(weights @ gram @ weights for weights, gram in zip(tests, grams, strict=True))

    ridge = min(_RIDGES, key=held_out_error)
    movement_pct = np.zeros(len(size))
    for part, gram in zip(parts, grams, strict=True):
        unseen = history.model_copy(update={"movement_weights": _solve(whole - gram, ridge).tolist()})
        movement_pct[part] = unseen.movement_pct(features.matrix[part], numbers, size[part], features.day[part])

    columns = {"size": size, "residual_pct": residual_pct, "movement_pct": movement_pct}
    rows = pd.DataFrame({"id": features.asset, "period": np.nan_to_num(features.day), **columns})
    sums = other_periods(rows, rows[trusted])
    fitted = {"movement_weights": _solve(whole, ridge).tolist()}
    candidates = [history.model_copy(update=fitted | {"shrinkage": float(each)}) for each in _SHRINKAGES[::-1]]
    learnt_rows, learnt_sums = rows[learnt], sums[learnt]
    history = min(
        candidates, key=lambda each: np.abs(residual_pct[learnt] - each.term(learnt_rows, learnt_sums)[0]).sum()
    )
    return history, *history.term(rows, sums)


def _within_gram(features: Features, size: np.ndarray, residual_pct: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The Gram matrix of the regressors and the residual, once each asset's own level is taken out of both."""
    numbers = len(features.encoding.numbers)
    # An empty part still needs the matrix's shape.
    taken = rows if len(rows) else np.zeros(1, dtype=int)
    regressors = np.vstack(list(movement_regressors(features.matrix[taken], numbers, size[taken], features.day[taken])))
    columns = np.column_stack([regressors, np.nan_to_num(residual_pct[taken])])
    starts = np.flatnonzero(np.diff(features.asset[taken], prepend=-1))
    levels = (
        np.add.reduceat(columns * size[taken, None], starts)
        / np.sqrt(np.add.reduceat(size[taken] ** 2, starts))[:, None]
    )
    return (columns.T @ columns - levels.T @ levels) * bool(len(rows))


def _solve(gram: np.ndarray, ridge: float) -> np.ndarray:
    return np.linalg.solve(gram[:-1, :-1] + ridge * np.eye(len(gram) - 1), gram[:-1, -1])
