"""Applies a model to a Dataset."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lossrate_desktop.features.encoding import Encoded, encode
from lossrate_desktop.features.measures import has_rate
from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.model.bundle import Model, model_for
from lossrate_desktop.model.calibration import possible_pct, variance_parts
from lossrate_desktop.model.card import FEWEST_ASSETS, FINAL, KEPT_OUT_REASONS, UNTRAINED_MIXTURE
from lossrate_desktop.model.estimates import Estimates
from lossrate_desktop.model.explaining import similar_assets
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span

_FINGERPRINT_TOLERANCE = 1e-6
_FEWEST_ROWS_TO_JUDGE_FIT = 10
# Half of sound rows lie within 0.67 standard errors, and a third of the rows being faulty takes that only to 1.2.
_LARGEST_MEDIAN_ERROR = 1.6
_LARGEST_OUTSIDE_SHARE = 0.25
_OUTDATING_SHARE = 0.5
_LEAST_SKILL = 0.03


class _Labels:
    """Feature names, worded when shown."""

    def __init__(self, columns: tuple[str, ...]) -> None:
        self.columns = columns

    def __str__(self) -> str:
        return ", ".join(map(label_of, self.columns))


def estimate(dataset: Dataset, model: Model, progress: Progress) -> Estimates:
    progress(0, Text("Estimating"))
    state = model_for(dataset.kind, {model.card.kind: model}).state
    encoded = encode(dataset, state.encoding)
    if len(encoded.absent) == len(state.encoding.names):
        raise UserError(
            Text(
                "The data has none of the model's columns: {columns}. Choose another model, or train a new one.",
                columns=_Labels(encoded.absent),
            )
        )
    values = _stored(dataset, encoded, model)
    new = np.flatnonzero(values["label"].isna())
    if len(new):
        values.iloc[new] = _computed(dataset, encoded, model, new, span(progress, 0.2, 0.8))[values.columns].to_numpy()
    progress(0.8, Text("Estimating"))

    labels = values["label"].to_numpy(dtype=int)
    estimate_pct = possible_pct(values[model.step_names[-1]].to_numpy())
    guess_variance = encoded.guessed @ state.effects.variances
    scale_pct = state.calibration.scale_pct(variance_parts(estimate_pct, guess_variance), labels)
    rows = pd.DataFrame(
        {
            "cluster": labels + 1,
            "estimate_pct": estimate_pct,
            "typical_pct": state.effects.typical_pct,
            "scale_pct": scale_pct,
            "guess_pct": np.sqrt(guess_variance * state.calibration.variance_weights[-1]),
            "outside": encoded.outside | (estimate_pct != values[model.step_names[-1]]),
            **state.effects.drivers(encoded.matrix, state.encoding),
            "similar": similar_assets(dataset.table["id"], encoded.matrix, state.encoding, model.references),
        }
    )
    misfits = _no_longer_fits(dataset, model, new, estimate_pct, scale_pct)
    warnings = tuple(map(Note, _warnings(model, encoded, misfits)))
    notes = (*warnings, *_data_notes(dataset, model, encoded))
    outdated = misfits or (len(new) >= _FEWEST_ROWS_TO_JUDGE_FIT and encoded.outside[new].mean() > _OUTDATING_SHARE)
    by_model_pct = values[model.step_names].assign(**{FINAL: estimate_pct})
    return Estimates(rows, by_model_pct, notes, warnings, bool(outdated))


def _data_notes(dataset: Dataset, model: Model, encoded: Encoded) -> Iterator[Note]:
    headers = dataset.headers_by_role
    for column, why in model.card.kept_out.items():
        if column in dataset.table:
            text = Text(
                "Left out of the model. {reason} To use it anyway, set its role to feature by hand.",
                reason=KEPT_OUT_REASONS[why],
            )
            yield Note(text, column=headers.get(column, column))
    for column, rows in encoded.implausible.items():
        text = Text(
            "Values that are zero, negative or likely in the wrong unit: {count}. The model guessed them, and their "
            "rows are marked as unlike the training data.",
            count=int(rows.sum()),
        )
        yield from dataset.notes_on(rows, text, headers.get(column, column))
    for rate_pct in model.card.set_rates_pct:
        text = Text(
            "So many rates are exactly {rate:.2f}% that they look set rather than measured. They were not learnt from.",
            rate=rate_pct,
        )
        yield from dataset.notes_on(has_rate(dataset, [rate_pct]), text, headers.get("recorded_pct", ""))
    text = Text("The supply looks wrong beside the sales, so the reasonable rate takes the load from the sales.")
    yield from dataset.notes_on(encoded.by_sales, text, headers.get("supplied_kwh", ""))
    if not model.card.mixture_trained:
        yield Note(UNTRAINED_MIXTURE)


def _stored(dataset: Dataset, encoded: Encoded, model: Model) -> pd.DataFrame:
    """The out-of-fold figures of rows that the model was trained on, and NaN for the others."""
    held_out = model.held_out[model.held_out["period"].isin(dataset.table["period"].unique())]
    rows = dataset.table[["id", "period"]].assign(fingerprint=encoded.fingerprint).sort_values("fingerprint")
    found = pd.merge_asof(
        rows,
        held_out.sort_values("fingerprint"),
        on="fingerprint",
        by=["id", "period"],
        tolerance=_FINGERPRINT_TOLERANCE,
        direction="nearest",
    )
    return found.drop(columns=rows.columns).set_axis(rows.index).sort_index().astype(float)


def _computed(dataset: Dataset, encoded: Encoded, model: Model, new: np.ndarray, progress: Progress) -> pd.DataFrame:
    assert model.predictor, "a model without graphs judges only its own rows"
    asset, day = pd.factorize(dataset.table["id"])[0], period_spans(dataset.table["period"])[0]
    labels, by_step = model.predictor.run(encoded.matrix, asset, day, new, progress)
    return pd.DataFrame({"label": labels, **by_step})


def _no_longer_fits(
    dataset: Dataset, model: Model, new: np.ndarray, estimate_pct: np.ndarray, scale_pct: np.ndarray
) -> bool:
    errors_pct = np.abs(dataset.numbers("recorded_pct") - estimate_pct)
    rows = new[~np.isnan(errors_pct[new]) & ~dataset.doubtful[new]]
    if len(rows) < _FEWEST_ROWS_TO_JUDGE_FIT or np.median(errors_pct[rows] / scale_pct[rows]) <= _LARGEST_MEDIAN_ERROR:
        return False
    # An asset that is billed on a lagging cycle has always swung far more than its settled rates do.
    past_variance = (model.residuals["residual_pct"] ** 2).groupby(model.residuals["id"]).mean()
    swing_pct = np.sqrt(past_variance.reindex(dataset.table["id"].iloc[rows]).to_numpy())
    return bool(np.median(errors_pct[rows] / np.fmax(scale_pct[rows], swing_pct)) > _LARGEST_MEDIAN_ERROR)


def _warnings(model: Model, encoded: Encoded, misfits: bool) -> list[Text]:
    warnings = []
    if encoded.absent:
        warnings.append(
            Text(
                "The data lacks columns that the model uses: {columns}. They were guessed, and the ranges widened.",
                columns=_Labels(encoded.absent),
            )
        )
    if misfits:
        warnings.append(
            Text("The model no longer fits this data: most rates lie far from their estimates. Train again.")
        )
    if encoded.outside.mean() > _LARGEST_OUTSIDE_SHARE:
        warnings.append(
            Text(
                "{share:.0%} of the rows are unlike those that the model learnt from. Check the units, or train again.",
                share=float(encoded.outside.mean()),
            )
        )
    if model.card.assets < FEWEST_ASSETS:
        warnings.append(
            Text(
                "There are too few assets to compare, so each is measured against its own periods. A fault that covers "
                "most of them may be missed."
            )
        )
    elif model.card.skill < _LEAST_SKILL:
        warnings.append(Text("These columns say little about the rate: the estimates are no better than its median."))
    return warnings
