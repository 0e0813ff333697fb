"""Runs every method and baseline on the same folds, and scores them on the same rows."""

from collections.abc import Sequence
from functools import partial
from time import perf_counter

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import METHOD_LABELS, Split, TrainingSettings
from lossrate_desktop.model.calibration import TRUSTED_WITHIN, possible_pct
from lossrate_desktop.model.card import FEWEST_ASSETS
from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.tracking.tracks import track
from lossrate_desktop.training.clusters.partition import k_medoids
from lossrate_desktop.training.comparison.baselines import Contender, baselines
from lossrate_desktop.training.comparison.metrics import error_measures
from lossrate_desktop.training.driver import out_of_fold
from lossrate_desktop.training.methods import method_named, objection_to
from lossrate_desktop.training.prepare.rows import FEWEST_ROWS, Prepared, prepare
from lossrate_desktop.training.protocol import Fold
from lossrate_desktop.training.runtime.processor import tensorflow_runs
from lossrate_desktop.training.spread import residual_scale

_PUBLISHED_FOLDS = 10
_LATEST_SHARE = 0.2
_METHOD_EFFORT = 10


def compare(dataset: Dataset, settings: TrainingSettings, split: Split, progress: Progress) -> Comparison:
    progress(0, Text("Preparing the features"))
    prepared = prepare(dataset, settings)
    features = prepared.features
    parts = held_out_parts(prepared, settings, split)
    # Tracking needs estimates of the earlier periods too, though they are not scored.
    splits = [(~part, part | (split is Split.LATEST)) for part in parts]
    folds = prepared.screened_folds(splits, settings.seed, span(progress, 0.01, 0.05))
    clusters = k_medoids(features, settings)

    if tensorflow_runs():
        # Loaded before any clock starts, so that no method's time includes TensorFlow's start.
        import lossrate_desktop.training.runtime.tensors  # noqa: F401
    skipped = {name: reason for name in METHOD_LABELS if (reason := objection_to(name, features))}
    names = [name for name in METHOD_LABELS if name not in skipped]
    methods = [
        Contender((name,), partial(method_named(name).fit, features, folds, settings), _METHOD_EFFORT) for name in names
    ]
    contenders = methods + baselines(features, folds, settings, clusters)
    estimates_pct, seconds = _run(contenders, folds, span(progress, 0.05, 0.98))

    # No one method chooses the rows, since each would choose those that it estimates well.
    consensus_pct = estimates_pct[names].median(axis=1).to_numpy()
    scored = np.flatnonzero(np.any(parts, axis=0) & _looks_sound(prepared, consensus_pct))
    plain_pct = np.zeros(len(dataset))
    for fold in folds:
        plain_pct[fold.test] = fold.target_pct[fold.trusted].mean()
    keys = pd.DataFrame({"cluster": clusters.labels[scored] + 1, "recorded_pct": prepared.rate_pct[scored]}, scored)
    rows = keys.join(estimates_pct)
    final_pct = estimates_pct.apply(lambda column: _tracked(prepared, column.to_numpy()))
    return Comparison(_scores(rows, final_pct, plain_pct, seconds), rows.reset_index(drop=True), skipped)


def _scale_pct(prepared: Prepared, estimate_pct: np.ndarray) -> np.ndarray:
    return residual_scale(prepared.rate_pct - estimate_pct, estimate_pct)


def _looks_sound(prepared: Prepared, estimate_pct: np.ndarray) -> np.ndarray:
    near = np.abs(prepared.rate_pct - estimate_pct) <= TRUSTED_WITHIN * _scale_pct(prepared, estimate_pct)
    return near | (prepared.known_sound & ~np.isnan(prepared.rate_pct))


def _tracked(prepared: Prepared, estimate_pct: np.ndarray) -> np.ndarray:
    """The final estimate that an audit would make of these, with each asset's other periods."""
    prior_pct = possible_pct(estimate_pct)
    return track(
        prepared.dataset, prior_pct, _scale_pct(prepared, prior_pct), prepared.features.encoding.names
    ).estimate_pct


def held_out_parts(prepared: Prepared, settings: TrainingSettings, split: Split) -> list[np.ndarray]:
    """Masks of the rows that each fold is tested on."""
    if split is not Split.LATEST:
        return prepared.parts_by_asset(_PUBLISHED_FOLDS if split is Split.PUBLISHED else settings.folds, settings.seed)
    day, rated = prepared.features.day, ~np.isnan(prepared.rate_pct)
    days = np.unique(day[rated & ~np.isnan(day)])
    latest = np.isin(day, days[-max(round(_LATEST_SHARE * len(days)), 1) :])
    earlier = prepared.features.asset[rated & ~latest]
    if len(days) < 2 or len(earlier) < FEWEST_ROWS or len(np.unique(earlier)) < FEWEST_ASSETS:
        raise UserError(
            Text(
                "Testing on the latest periods needs earlier periods to learn from, and these data have too few. "
                "Add more periods, or test on folds split by asset."
            )
        )
    return [latest]


def _run(
    contenders: Sequence[Contender], folds: Sequence[Fold], progress: Progress
) -> tuple[pd.DataFrame, dict[str, float]]:
    """Everyone's estimates of the test rows, indexed by row, and the seconds that each took."""
    efforts = np.cumsum([0, *(contender.effort for contender in contenders)])
    estimates_pct: list[pd.DataFrame] = []
    seconds: dict[str, float] = {}
    for contender, start, end in zip(contenders, efforts[:-1], efforts[1:], strict=True):
        started = perf_counter()
        fitted = contender.fit(span(progress, start / efforts[-1], end / efforts[-1]))
        seconds |= dict.fromkeys(contender.names, perf_counter() - started)
        last_steps = out_of_fold(folds, fitted).iloc[:, -len(contender.names) :]
        estimates_pct.append(last_steps.set_axis(contender.names, axis=1))
    return pd.concat(estimates_pct, axis=1), seconds


def _scores(
    rows: pd.DataFrame, final_pct: pd.DataFrame, plain_pct: np.ndarray, seconds: dict[str, float]
) -> pd.DataFrame:
    groups = [("all", rows), *rows.groupby("cluster")]
    return pd.DataFrame(
        {
            "method": name,
            "cluster": str(cluster),
            **error_measures(group["recorded_pct"].to_numpy(), group[name].to_numpy(), plain_pct[group.index]),
            "seconds": taken,
            "final_mae": (final_pct[name][group.index] - group["recorded_pct"]).abs().mean(),
        }
        for name, taken in seconds.items()
        for cluster, group in groups
    )
