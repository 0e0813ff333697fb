"""What a model says about itself: its card, and the curves that explain its estimates."""

from datetime import datetime

import numpy as np
import pandas as pd

from lossrate_desktop import __version__
from lossrate_desktop.model.card import Card, ClusterProfile, Score
from lossrate_desktop.model.explaining import Effects, curve_regressors
from lossrate_desktop.training.preparing import Prepared
from lossrate_desktop.training.protocol import Features, Fitted
from lossrate_desktop.training.relevance import relevance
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
        weights={name: own.tolist() for name, own in zip(encoding.names, by_block, strict=True)},
        variances=variances[: len(encoding.numbers)],
    )


def make_card(method: str, prepared: Prepared, fitted: Fitted, by_model_pct: pd.DataFrame, trusted: np.ndarray) -> Card:
    """`by_model_pct` holds out-of-fold estimates, with the final one last."""
    features, rate_pct, periods = prepared.features, prepared.rate_pct[trusted], prepared.dataset.table["period"]
    errors = by_model_pct[trusted].sub(rate_pct, axis=0)
    groups = [(None, errors), *errors.groupby(fitted.labels[trusted] + 1)]
    plain_error = np.abs(rate_pct - np.median(rate_pct)).mean()
    return Card(
        method=method,
        app_version=__version__,
        trained_at=datetime.now().astimezone().replace(microsecond=0),
        files=[path.name for path in prepared.dataset.paths],
        kind=prepared.dataset.kind,
        rows=len(trusted),
        trusted_rows=trusted.sum(),
        assets=features.asset.max() + 1,
        first_period=periods.min(),
        last_period=periods.max(),
        columns=features.encoding.names,
        leaking_columns=prepared.leaking,
        skill=1 - errors.iloc[:, -1].abs().mean() / plain_error if plain_error else 0,
        scores=[
            Score(model=name, cluster=cluster, rows=len(own), mae_pct=own.abs().mean(), rmse_pct=(own**2).mean() ** 0.5)
            for cluster, group in groups
            for name, own in group.items()
        ],
        relevance=relevance(features, prepared.rate_pct, np.flatnonzero(trusted)),
        cluster_indices=fitted.cluster_indices,
        clusters=[
            _profile(features, fitted, label, by_model_pct.iloc[:, -1].to_numpy()) for label in np.unique(fitted.labels)
        ],
    )


def _profile(features: Features, fitted: Fitted, label: int, estimate_pct: np.ndarray) -> ClusterProfile:
    members = np.flatnonzero(fitted.labels == label)
    medians = np.median(features.numbers[at_most(members, _ROWS)], axis=0).astype(float)
    numbers = list(zip(features.encoding.numbers, medians, strict=True))
    return ClusterProfile(
        cluster=label + 1,
        rows=len(members),
        assets=len(np.unique(features.asset[members])),
        median_estimate_pct=np.median(estimate_pct[members]),
        medians={number.name: float(number.restore(median)) for number, median in numbers},
        standard_medians={number.name: median for number, median in numbers},
        gate_weights=fitted.gate_weights.get(label, []),
    )
