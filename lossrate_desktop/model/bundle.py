"""A trained model, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from lossrate_desktop.features.encoding import Encoding
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model.calibration import Calibration
from lossrate_desktop.model.card import Card
from lossrate_desktop.model.explaining import Effects
from lossrate_desktop.model.predictor import Predictor
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.record import Record


class State(Record):
    """Everything fitted that is neither a graph nor a table."""

    card: Card
    encoding: Encoding
    calibration: Calibration
    effects: Effects


@dataclass(frozen=True)
class Model:
    state: State
    # None where the model was trained only to judge its own rows, which need no graphs.
    predictor: Predictor | None
    # The training rows: id, period, fingerprint, label, then each step's out-of-fold estimate.
    held_out: pd.DataFrame
    # The sound rows' habitual rates against the final refit, which tracking recalls: id, period, residual_pct.
    residuals: pd.DataFrame
    # Sound assets: id, then their mean features.
    references: pd.DataFrame

    @property
    def card(self) -> Card:
        return self.state.card

    @property
    def step_names(self) -> list[str]:
        return list(self.held_out.columns[len(HELD_OUT_COLUMNS) :])


def model_for(kind: AssetKind, models: Mapping[AssetKind, Model]) -> Model:
    if kind not in models:
        raise UserError(
            Text(
                "This model was trained on {trained}, and the data holds {given}. Choose another, or train one.",
                trained=TERMS[next(iter(models))].assets,
                given=TERMS[kind].assets,
            )
        )
    return models[kind]


HELD_OUT_COLUMNS = ("id", "period", "fingerprint", "label")
RESIDUAL_COLUMNS = ("id", "period", "residual_pct")
