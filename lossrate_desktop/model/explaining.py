"""Why an estimate is what it is: the features that moved it, and sound assets like this one."""

import numpy as np
import pandas as pd
from pydantic import NonNegativeFloat

from lossrate_desktop.features.encoding import Encoding
from lossrate_desktop.features.neighbours import nearest
from lossrate_desktop.model.estimates import DRIVERS
from lossrate_desktop.support.record import Record

_KNOTS = (-1.0, 0.0, 1.0)
_SIMILAR_ASSETS = 3
_SMALLEST_EFFECT_PCT = 0.005


def curve_regressors(matrix: np.ndarray, encoding: Encoding, feature: str) -> np.ndarray:
    """A broken line in a number, which is zero at its median, or a category's levels."""
    columns = matrix[:, encoding.columns_of(feature)]
    if feature not in [number.name for number in encoding.numbers]:
        return columns
    return np.hstack([columns, np.maximum(columns, _KNOTS) - np.maximum(0, _KNOTS)], dtype=np.float32)


class Effects(Record):
    """One curve per feature, whose sum follows the model's estimates. It explains any method in the same way."""

    # The rate from which the effects count.
    typical_pct: float
    weights: dict[str, list[float]]
    # The variance of each number's effect: what is at stake where it has to be guessed.
    variances: list[NonNegativeFloat]

    def drivers(self, matrix: np.ndarray, encoding: Encoding) -> dict[str, np.ndarray | pd.Categorical]:
        curves = [
            curve_regressors(matrix, encoding, name) @ np.array(weights, dtype=np.float32)
            for name, weights in self.weights.items()
        ]
        effects, rows = np.column_stack(curves), np.arange(len(matrix))
        columns: dict[str, np.ndarray | pd.Categorical] = {}
        for rank in range(1, DRIVERS + 1):
            largest = np.abs(effects).argmax(axis=1)
            effect = effects[rows, largest].astype(float)
            shown = np.abs(effect) >= _SMALLEST_EFFECT_PCT
            columns[f"driver_{rank}"] = pd.Categorical.from_codes((largest + 1) * shown, ["", *self.weights])
            columns[f"effect_{rank}_pct"] = effect * shown
            effects[rows, largest] = 0
        return columns


def asset_profiles(ids: pd.Series, matrix: np.ndarray, encoding: Encoding) -> pd.DataFrame:
    """Each asset's mean features, indexed by id."""
    plain = matrix[:, encoding.plain_columns]
    return pd.DataFrame(plain, ids.index).add_prefix("x").groupby(ids).mean()


def similar_assets(ids: pd.Series, matrix: np.ndarray, encoding: Encoding, references: pd.DataFrame) -> pd.Series:
    """For each row, the ids of the sound reference assets nearest to its own asset."""
    profiles = asset_profiles(ids, matrix, encoding)
    found = nearest(profiles.to_numpy(), references.drop(columns="id").to_numpy(), _SIMILAR_ASSETS + 1)
    names = references["id"].to_numpy(dtype=object)[found]
    itself_last = np.argsort(names == profiles.index.to_numpy()[:, None], axis=1, kind="stable")
    others = np.take_along_axis(names, itself_last, axis=1)[:, :-1]
    joined = pd.Series(list(map("; ".join, others)), profiles.index, dtype="str")
    return joined.reindex(ids).set_axis(ids.index)
