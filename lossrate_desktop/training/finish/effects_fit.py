"""Fits the curves that explain a model's estimates."""

import numpy as np

from lossrate_desktop.model.explaining import Effects, curve_regressors
from lossrate_desktop.training.protocol import Features
from lossrate_desktop.training.sampling import at_most

_ROWS = 20_000


def fit_effects(features: Features, estimate_pct: np.ndarray) -> Effects:
    rows = at_most(np.arange(len(estimate_pct)), _ROWS)
    encoding = features.encoding
    blocks = [curve_regressors(features.matrix[rows], encoding, name).astype(float) for name in encoding.names]
    regressors = np.hstack(blocks)
    regressors -= regressors.mean(axis=0)
    # The ridge keeps features that move together from being given large effects that cancel.
    gram = regressors.T @ regressors + 0.003 * len(rows) * np.eye(regressors.shape[1])
    weights = np.linalg.solve(gram, regressors.T @ (estimate_pct[rows] - estimate_pct[rows].mean()))
    by_block = np.split(weights, np.cumsum([block.shape[1] for block in blocks])[:-1])
    variances = [np.var(block @ own) for block, own in zip(blocks, by_block, strict=True)]
    return Effects(
        typical_pct=estimate_pct[rows].mean() - np.hstack(blocks).mean(axis=0) @ weights,
        weights={name: own.tolist() for name, own in zip(encoding.names, by_block, strict=True)},
        variances=variances[: len(encoding.numbers)],
    )
