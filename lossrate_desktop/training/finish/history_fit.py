"""Learns how far an asset's other periods can be believed, and applies them to the training rows out of fold."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.model.history import History, movement_regressors
from lossrate_desktop.training.protocol import Features
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import SMALLEST_SCALE_PCT, fit_variance, typical_size

_MOST_ROWS = 120_000
_FEWEST_REPEATS = 10
_RIDGES = (1.0, 10.0, 100.0, 1e3, 1e4, 1e12)


def fit_history(
    features: Features, estimate_pct: np.ndarray, residual_pct: np.ndarray, parts: Sequence[np.ndarray]
) -> tuple[History, np.ndarray, np.ndarray]:
    """The History, then each row's term and unknown share. `residual_pct` is NaN where a row is not trusted."""
    typical_pct = max(float(np.median(np.abs(estimate_pct))), SMALLEST_SCALE_PCT)
    history = History(typical_pct=typical_pct, level_spread_pct=1, noise_variance=(1, 0), movement_weights=[])
    size = history.size(estimate_pct)
    *unseen_weights, weights = _movement_weights(features, size, residual_pct, parts)
    movement_pct = np.zeros(len(size))
    for part, unseen in zip(parts, unseen_weights, strict=True):
        chunks = movement_regressors(features.matrix[part], features.encoding, size[part], features.day[part])
        movement_pct[part] = np.concatenate([regressors @ unseen for regressors in chunks])

    keys = pd.DataFrame({"id": features.asset, "period": np.nan_to_num(features.day)})
    residuals = residual_table(keys, features.asset, size, residual_pct, movement_pct)
    history = history.model_copy(update={"movement_weights": weights.tolist(), **_spreads(residuals)})
    return history, *history.term(keys.assign(size=size, movement_pct=movement_pct), residuals)


def residual_table(
    keys: pd.DataFrame, asset: np.ndarray, size: np.ndarray, residual_pct: np.ndarray, movement_pct: np.ndarray
) -> pd.DataFrame:
    """The trusted rows, as History.term takes them."""
    usual_pct = (np.bincount(asset, size * movement_pct) / np.bincount(asset, size**2))[asset]
    net_pct = residual_pct - (movement_pct - size * usual_pct)
    return keys.assign(size=size, residual_pct=net_pct, usual_movement_pct=usual_pct).dropna().reset_index(drop=True)


def _spreads(residuals: pd.DataFrame) -> dict[str, object]:
    """The noise, from the steps between an asset's periods, and the spread of levels, from what noise leaves."""
    asset, size, residual = (residuals[name].to_numpy() for name in ("id", "size", "residual_pct"))
    follows = np.flatnonzero(np.diff(asset) == 0)
    if len(follows) < _FEWEST_REPEATS:
        # With nothing to learn from, a later period takes about a third of an earlier one's residual.
        variance = typical_size(residual) ** 2
        return {"noise_variance": (2 * variance / 3, 0.0), "level_spread_pct": (variance / 3) ** 0.5}
    steps = (residual[follows + 1] - residual[follows]) / np.sqrt(2)
    noise = fit_variance(steps, np.column_stack([np.ones(len(steps)), size[follows] ** 2]))
    precision = 1 / (noise[0] + noise[1] * size**2)
    code = np.unique(asset, return_inverse=True)[1]
    evidence = np.bincount(code, precision * size**2)
    levels = np.bincount(code, precision * size * residual) / evidence
    seen = fit_variance(levels, np.ones((len(levels), 1)))[0]
    level_variance = max(seen - np.median(1 / evidence), 0.01 * seen)
    return {"noise_variance": tuple(noise.tolist()), "level_spread_pct": float(level_variance**0.5)}


def _movement_weights(
    features: Features, size: np.ndarray, residual_pct: np.ndarray, parts: Sequence[np.ndarray]
) -> list[np.ndarray]:
    """A ridge regression within assets: without each part in turn, and then with them all."""
    trusted = ~np.isnan(residual_pct)
    repeated = np.flatnonzero(np.bincount(features.asset, trusted) > 1)
    chosen = at_most(repeated, max(_MOST_ROWS * len(repeated) // trusted.sum(), len(parts)))
    learnt = trusted & np.isin(features.asset, chosen)
    grams = [_within_gram(features, size, residual_pct, np.flatnonzero(learnt & part)) for part in parts]
    whole = np.sum(grams, axis=0)

    def solve(gram: np.ndarray, ridge: float) -> np.ndarray:
        return np.linalg.solve(gram[:-1, :-1] + ridge * np.eye(len(gram) - 1), gram[:-1, -1])

    def held_out_error(ridge: float) -> float:
        tests = [np.append(solve(whole - gram, ridge), -1) for gram in grams]
        return sum(weights @ gram @ weights for weights, gram in zip(tests, grams, strict=True))

    ridge = min(_RIDGES, key=held_out_error)
    return [solve(whole - gram, ridge) for gram in (*grams, 0)]


def _within_gram(features: Features, size: np.ndarray, residual_pct: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The Gram matrix of the regressors and the residual, once each asset's own level is taken out of both."""
    # A lone row has nothing left once its level is out, so one stands in for an empty part.
    rows = rows if len(rows) else np.zeros(1, dtype=int)
    chunks = movement_regressors(features.matrix[rows], features.encoding, size[rows], features.day[rows])
    columns = np.column_stack([np.vstack(list(chunks)), np.nan_to_num(residual_pct[rows])])
    starts = np.flatnonzero(np.diff(features.asset[rows], prepend=-1))
    levels = np.add.reduceat(columns * size[rows, None], starts)
    levels /= np.sqrt(np.add.reduceat(size[rows] ** 2, starts))[:, None]
    return columns.T @ columns - levels.T @ levels
