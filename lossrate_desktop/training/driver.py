"""Trains any method: the folds, the screening, the history, the range and the checked export are all done here."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import POSITIONAL_ID, Dataset
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.bundle import Model, State
from lossrate_desktop.model.calibration import TRUSTED_WITHIN, variance_parts
from lossrate_desktop.model.card import FINAL
from lossrate_desktop.model.explaining import asset_profiles
from lossrate_desktop.model.history import History
from lossrate_desktop.model.predictor import Predictor
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.training.finish.card_writing import make_card
from lossrate_desktop.training.finish.effects_fit import fit_effects
from lossrate_desktop.training.finish.history_fit import fit_history, residual_table
from lossrate_desktop.training.finish.range_fit import fit_calibration
from lossrate_desktop.training.methods import method_named
from lossrate_desktop.training.prepare.rows import Prepared, prepare
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import residual_scale

_REFERENCE_ASSETS = 2000
_CHECKED_ROWS = 2000
# Graphs run in float32, and the error of a forest's sum grows with its size.
_EXPORT_TOLERANCE = 1e-3


def train(dataset: Dataset, settings: TrainingSettings, progress: Progress, reusable: bool) -> Model:
    """Without `reusable` there is no final refit and no export, and the model judges only these rows."""
    progress(0, Text("Preparing the features"))
    method = method_named(settings.method)
    prepared = prepare(dataset, settings)
    features = prepared.features
    if objection := method.objection(features):
        raise UserError(objection)

    parts = prepared.parts_by_asset(settings.folds, settings.seed)
    everything = np.ones(len(dataset), dtype=bool)
    splits = [(~part, part) for part in parts] + [(everything, everything)] * reusable
    folds = prepared.screened_folds(splits, settings.seed, span(progress, 0.05, 0.2))
    fitted = method.fit(features, folds, settings, span(progress, 0.2, 0.8))

    progress(0.8, Text("Calibrating the ranges"))
    by_step_pct = out_of_fold(folds[: len(parts)], fitted)
    own_pct = by_step_pct.iloc[:, -1].to_numpy()
    trusted_pct = trusted_rates(prepared, own_pct)
    history, history_pct, unknown = fit_history(features, own_pct, trusted_pct - own_pct, parts)
    estimate_pct = own_pct + history_pct
    effects = fit_effects(features, own_pct)
    guess_variance = prepared.encoded.guessed @ effects.variances
    with_history = variance_parts(estimate_pct, unknown, guess_variance)
    # Rows count once more without their history, since later files bring assets that have none.
    rated = np.flatnonzero(~np.isnan(prepared.rate_pct))
    again = at_most(rated[unknown[rated] < 1], len(rated) // 4)
    without_history = variance_parts(own_pct[again], np.ones(len(again)), guess_variance[again])
    calibration = fit_calibration(
        np.concatenate([(prepared.rate_pct - estimate_pct)[rated], (prepared.rate_pct - own_pct)[again]]),
        np.concatenate([estimate_pct[rated], own_pct[again]]),
        np.vstack([with_history[rated], without_history]),
        fitted.labels[np.concatenate([rated, again])],
        fitted.labels.max() + 1,
    )
    trusted = np.abs(prepared.rate_pct - estimate_pct) <= TRUSTED_WITHIN * calibration.scale_pct(
        with_history, fitted.labels
    )
    card = make_card(settings.method, prepared, fitted, by_step_pct.assign(**{FINAL: estimate_pct}), trusted)

    progress(0.9, Text("Exporting to ONNX and checking the export") if reusable else Text("Calibrating the ranges"))
    keys = prepared.dataset.table[["id", "period"]]
    held_out = keys.assign(fingerprint=prepared.encoded.fingerprint, label=fitted.labels)
    held_out = held_out.assign(history_pct=history_pct, unknown=unknown).join(by_step_pct)
    # The refit has seen these assets, so new rows' history must be measured against it, or count twice.
    refit_pct = list(fitted.estimates[-1].values())[-1] if reusable else own_pct
    return Model(
        State(card=card, encoding=features.encoding, history=history, calibration=calibration, effects=effects),
        _checked_export(features, fitted) if reusable else None,
        held_out,
        _residuals(keys, features, history, refit_pct, trusted_pct),
        _references(keys["id"], features, trusted, ~np.isnan(prepared.rate_pct)),
    )


def out_of_fold(folds: Sequence[Fold], fitted: Fitted) -> pd.DataFrame:
    """Each step's estimates of the folds' test rows, indexed by row."""
    frames = [pd.DataFrame(estimates, fold.test) for fold, estimates in zip(folds, fitted.estimates, strict=False)]
    return pd.concat(frames).sort_index().astype(float)


def trusted_rates(prepared: Prepared, estimate_pct: np.ndarray) -> np.ndarray:
    """The rates that lie near their out-of-fold estimates. A fault that lasts all year is thus no part of history."""
    trusted_pct = np.where(np.isnan(estimate_pct), np.nan, prepared.rate_pct)
    rated = np.flatnonzero(~np.isnan(trusted_pct))
    residual = (prepared.rate_pct - estimate_pct)[rated]
    far = np.abs(residual) > TRUSTED_WITHIN * residual_scale(residual, estimate_pct[rated])
    trusted_pct[rated[far & ~prepared.known_sound[rated]]] = np.nan
    return trusted_pct


def _checked_export(features: Features, fitted: Fitted) -> Predictor:
    predictor = fitted.export()
    rows = at_most(np.arange(len(features.matrix)), _CHECKED_ROWS)
    labels, by_step_pct = predictor.run(features.matrix, features.asset, features.day, rows)
    for name, source_pct in fitted.estimates[-1].items():
        same = np.isclose(by_step_pct[name], source_pct[rows], rtol=_EXPORT_TOLERANCE, atol=_EXPORT_TOLERANCE)
        if not (same & (labels == fitted.labels[rows])).all():
            raise RuntimeError(f"The ONNX export of {name} disagrees with its source")
    return predictor


def _residuals(
    keys: pd.DataFrame, features: Features, history: History, estimate_pct: np.ndarray, trusted_pct: np.ndarray
) -> pd.DataFrame:
    size = history.size(estimate_pct)
    movement_pct = history.movement_pct(features.matrix, features.encoding, size, features.day)
    residual_pct = np.where(keys["id"].str.fullmatch(POSITIONAL_ID), np.nan, trusted_pct - estimate_pct)
    return residual_table(keys, features.asset, size, residual_pct, movement_pct)


def _references(ids: pd.Series, features: Features, trusted: np.ndarray, rated: np.ndarray) -> pd.DataFrame:
    sound_share = np.bincount(features.asset, trusted) / np.maximum(np.bincount(features.asset, rated), 1)
    sound = at_most(np.flatnonzero(sound_share >= min(0.9, sound_share.max())), _REFERENCE_ASSETS)
    rows = np.isin(features.asset, sound)
    return asset_profiles(ids[rows], features.matrix[rows], features.encoding).reset_index()
