"""Writes a model's card: where it came from, its scores and its clusters."""

from dataclasses import asdict
from datetime import datetime

import numpy as np
import pandas as pd

from lossrate_desktop import __version__
from lossrate_desktop.model.card import Card, ClusterProfile, Score
from lossrate_desktop.training.prepare.rows import Prepared
from lossrate_desktop.training.protocol import Features, Fitted
from lossrate_desktop.training.relevance import relevance
from lossrate_desktop.training.runtime.processor import tensorflow_runs
from lossrate_desktop.training.sampling import at_most

_ROWS = 20_000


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
        assets=prepared.dataset.table["id"].nunique(),
        first_period=periods.min(),
        last_period=periods.max(),
        columns=features.encoding.names,
        kept_out=prepared.kept_out,
        set_rates_pct=prepared.set_rates_pct,
        mixture_trained=not fitted.mixing or tensorflow_runs(),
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
        **(asdict(fitted.mixing[label]) if fitted.mixing else {}),
    )
