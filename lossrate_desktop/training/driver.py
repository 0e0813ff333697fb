"""Trains any method: the folds, the screening, the range, the scores and the checked export are all done here."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import POSITIONAL_ID, Dataset
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.bundle import Model, State
from lossrate_desktop.model.calibration import TRUSTED_WITHIN, possible_pct, variance_parts
from lossrate_desktop.model.card import FINAL
from lossrate_desktop.model.explaining import asset_profiles
from lossrate_desktop.model.predictor import Predictor
from lossrate_desktop.model.validation import check_graph
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span
from lossrate_desktop.tracking.tracks import track
from lossrate_desktop.training.finish.card_writing import make_card
from lossrate_desktop.training.finish.effects_fit import fit_effects
from lossrate_desktop.training.finish.range_fit import fit_calibration
from lossrate_desktop.training.methods import method_named, objection_to
from lossrate_desktop.training.prepare.rows import prepare
from lossrate_desktop.training.protocol import Features, Fitted, Fold
from lossrate_desktop.training.sampling import at_most

_REFERENCE_ASSETS = 2000
_CHECKED_ROWS = 2000
# Graphs run in float32, and the error of a forest's sum grows with its size.
_EXPORT_TOLERANCE = 1e-3


def train(dataset: Dataset, settings: TrainingSettings, progress: Progress, reusable: bool) -> Model:
    """Without `reusable` there is no final refit and no export, and the model judges only these rows."""
    progress(0, Text("Preparing the features"))
    prepared = prepare(dataset, settings)
    features = prepared.features
    if objection := objection_to(settings.method, features):
        raise UserError(objection)

    parts = prepared.parts_by_asset(settings.folds, settings.seed)
    everything = np.ones(len(dataset), dtype=bool)
    splits = [(~part, part) for part in parts] + [(everything, everything)] * reusable
    folds = prepared.screened_folds(splits, settings.seed, span(progress, 0.05, 0.2))
    fitted = method_named(settings.method).fit(features, folds, settings, span(progress, 0.2, 0.8))

    progress(0.8, Text("Calibrating the ranges"))
    by_step_pct = out_of_fold(folds[: len(parts)], fitted)
    own_pct = possible_pct(by_step_pct.iloc[:, -1].to_numpy())
    effects = fit_effects(features, own_pct)
    variances = variance_parts(own_pct, prepared.encoded.guessed @ effects.variances)
    rated = ~np.isnan(prepared.rate_pct)
    residual_pct, labels = prepared.rate_pct - own_pct, fitted.labels
    calibration = fit_calibration(
        residual_pct[rated], own_pct[rated], variances[rated], labels[rated], labels.max() + 1
    )
    scale_pct = calibration.scale_pct(variances, labels)
    tracks = track(prepared.dataset, own_pct, scale_pct, features.encoding.names)
    # A lone period is held to a wide limit, since choosing the rows nearest their estimates would flatter the scores.
    sound = rated & np.where(tracks.has_history, tracks.sound, np.abs(residual_pct) <= TRUSTED_WITHIN * scale_pct)
    card = make_card(settings.method, prepared, fitted, by_step_pct.assign(**{FINAL: tracks.estimate_pct}), sound)

    progress(0.9, Text("Exporting to ONNX and checking the export") if reusable else Text("Calibrating the ranges"))
    keys = prepared.dataset.table[["id", "period"]]
    # The refit has seen these assets, so new rows' history must be measured against it, or count twice.
    refit_pct = possible_pct(list(fitted.estimates[-1].values())[-1]) if reusable else own_pct
    past_pct = tracks.habitual_pct - refit_pct
    recallable = sound & ~np.isnan(past_pct) & ~keys["id"].str.fullmatch(POSITIONAL_ID)
    return Model(
        State(card=card, encoding=features.encoding, calibration=calibration, effects=effects),
        _checked_export(features, fitted) if reusable else None,
        keys.assign(fingerprint=prepared.encoded.fingerprint, label=labels).join(by_step_pct),
        keys.assign(residual_pct=past_pct)[recallable].reset_index(drop=True),
        _references(keys["id"], features, sound, rated),
    )


def out_of_fold(folds: Sequence[Fold], fitted: Fitted) -> pd.DataFrame:
    """Each step's estimates of the folds' test rows, indexed by row."""
    frames = [pd.DataFrame(estimates, fold.test) for fold, estimates in zip(folds, fitted.estimates, strict=False)]
    return pd.concat(frames).sort_index().astype(float)


def _checked_export(features: Features, fitted: Fitted) -> Predictor:
    predictor = fitted.export()
    for graph in predictor.graphs.values():
        check_graph(graph)
    rows = at_most(np.arange(len(features.matrix)), _CHECKED_ROWS)
    labels, by_step_pct = predictor.run(features.matrix, features.asset, features.day, rows)
    for name, source_pct in fitted.estimates[-1].items():
        same = np.isclose(by_step_pct[name], source_pct[rows], rtol=_EXPORT_TOLERANCE, atol=_EXPORT_TOLERANCE)
        if not (same & (labels == fitted.labels[rows])).all():
            raise RuntimeError(f"The ONNX export of {name} disagrees with its source")
    return predictor


def _references(ids: pd.Series, features: Features, trusted: np.ndarray, rated: np.ndarray) -> pd.DataFrame:
    sound_share = np.bincount(features.asset, trusted) / np.maximum(np.bincount(features.asset, rated), 1)
    sound = at_most(np.flatnonzero(sound_share >= min(0.9, sound_share.max())), _REFERENCE_ASSETS)
    rows = np.isin(features.asset, sound)
    return asset_profiles(ids[rows], features.matrix[rows], features.encoding).reset_index()
