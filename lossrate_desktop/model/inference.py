"""Applies a model to a Dataset."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lossrate_desktop.features.encoding import Encoded, encode
from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.model.bundle import Model, model_for
from lossrate_desktop.model.calibration import TRUSTED_WITHIN, variance_parts
from lossrate_desktop.model.card import FINAL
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
_LEAST_SKILL = 0.03
_ALL_LOST_PCT = 100.0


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

    labels, history_pct = values["label"].to_numpy(dtype=int), values["history_pct"].to_numpy()
    # Iron loss over a stopped meter's energy would come to more than all of it.
    estimate_pct = np.minimum(values[model.step_names[-1]].to_numpy() + history_pct, _ALL_LOST_PCT)
    parts = variance_parts(estimate_pct, values["unknown"].to_numpy(), encoded.guessed @ state.effects.variances)
    scale_pct = state.calibration.scale_pct(parts, labels)
    errors = np.where(dataset.doubtful, np.nan, np.abs(dataset.numbers("recorded_pct") - estimate_pct) / scale_pct)
    rows = pd.DataFrame(
        {
            "cluster": labels + 1,
            "estimate_pct": estimate_pct,
            "history_pct": history_pct,
            "scale_pct": scale_pct,
            "trusted": errors <= TRUSTED_WITHIN,
            "outside": encoded.outside | (estimate_pct == _ALL_LOST_PCT),
            **state.effects.drivers(encoded.matrix, state.encoding),
            "similar": similar_assets(dataset.table["id"], encoded.matrix, state.encoding, model.references),
        }
    )
    outdated = _no_longer_fits(errors[new])
    warnings = tuple(map(Note, _warnings(model, encoded, outdated)))
    notes = (*warnings, *_column_notes(dataset, model, encoded))
    return Estimates(rows, values[model.step_names].assign(**{FINAL: estimate_pct}), notes, warnings, outdated)


def _column_notes(dataset: Dataset, model: Model, encoded: Encoded) -> Iterator[Note]:
    headers = dataset.headers_by_role
    for column in model.card.leaking_columns:
        if column in dataset.table:
            text = Text("Left out of the model: it is computed from the rate, the sold energy or the loss.")
            yield Note(text, column=headers.get(column, column))
    for column, count in encoded.implausible.items():
        text = Text(
            "Values that are zero, negative or likely in the wrong unit: {count}. The model guessed them, and their "
            "rows are marked as unlike the training data.",
            count=count,
        )
        yield Note(text, column=headers.get(column, column))


def _stored(dataset: Dataset, encoded: Encoded, model: Model) -> pd.DataFrame:
    """The out-of-fold figures of rows that the model was trained on, and NaN for the others."""
    rows = dataset.table[["id", "period"]].assign(fingerprint=encoded.fingerprint).sort_values("fingerprint")
    found = pd.merge_asof(
        rows,
        model.held_out.sort_values("fingerprint"),
        on="fingerprint",
        by=["id", "period"],
        tolerance=_FINGERPRINT_TOLERANCE,
        direction="nearest",
    )
    return found.drop(columns=rows.columns).set_axis(rows.index).sort_index().astype(float)


def _computed(dataset: Dataset, encoded: Encoded, model: Model, new: np.ndarray, progress: Progress) -> pd.DataFrame:
    assert model.predictor, "a model without graphs judges only its own rows"
    history, matrix = model.state.history, encoded.matrix[new]
    asset, day = pd.factorize(dataset.table["id"])[0], period_spans(dataset.table["period"])[0]
    labels, by_step = model.predictor.run(encoded.matrix, asset, day, new, progress)
    rows = dataset.table[["id", "period"]].iloc[new]
    size = history.size(by_step[model.step_names[-1]])
    rows = rows.assign(size=size, movement_pct=history.movement_pct(matrix, model.state.encoding, size, day[new]))
    history_pct, unknown = history.term(rows, model.residuals)
    return pd.DataFrame({"label": labels, "history_pct": history_pct, "unknown": unknown, **by_step})


def _no_longer_fits(new_errors: np.ndarray) -> bool:
    new_errors = new_errors[~np.isnan(new_errors)]
    return len(new_errors) >= _FEWEST_ROWS_TO_JUDGE_FIT and bool(np.median(new_errors) > _LARGEST_MEDIAN_ERROR)


def _warnings(model: Model, encoded: Encoded, outdated: bool) -> list[Text]:
    warnings = []
    if encoded.absent:
        warnings.append(
            Text(
                "The data lacks columns that the model uses: {columns}. They were guessed, and the ranges widened.",
                columns=_Labels(encoded.absent),
            )
        )
    if outdated:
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
    if model.card.skill < _LEAST_SKILL:
        warnings.append(Text("These columns say little about the rate: the estimates are no better than its median."))
    return warnings
