"""From a Dataset to what every method starts from: sorted rows, features, and screened folds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from lossrate_desktop.features.encoding import Encoded, encode
from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.training.prepare.encoding_fit import fit_encoding
from lossrate_desktop.training.prepare.leaks import leaking_features
from lossrate_desktop.training.prepare.screening import screen
from lossrate_desktop.training.protocol import Features, Fold
from lossrate_desktop.training.runtime.threads import in_threads
from lossrate_desktop.training.sampling import split_by_asset

FEWEST_ROWS = 20
FEWEST_ASSETS = 4
_SPIKE_FACTOR = 10


@dataclass(frozen=True)
class Prepared:
    """Everything here is sorted by asset and period, so that the order of the input changes nothing."""

    dataset: Dataset
    encoded: Encoded
    features: Features
    # NaN where there is no rate to learn from.
    rate_pct: np.ndarray
    known_sound: np.ndarray
    leaking: list[str]

    def parts_by_asset(self, count: int, seed: int) -> list[np.ndarray]:
        """Masks of the rows that each fold holds out. Assets with a rate are dealt evenly, and so are the rest."""
        asset = self.features.asset
        rated = np.isin(asset, asset[~np.isnan(self.rate_pct)])
        part = np.empty(len(asset), dtype=int)
        for group in (rated, ~rated):
            part[group] = split_by_asset(asset[group], count, seed)
        return [part == number for number in np.unique(part)]

    def screened_folds(
        self, splits: Sequence[tuple[np.ndarray, np.ndarray]], seed: int, progress: Progress
    ) -> list[Fold]:
        """One Fold for each pair of masks: the rows whose rates it may see, and the rows that it estimates."""

        def fold(split: tuple[np.ndarray, np.ndarray]) -> Fold:
            seen_pct = np.where(split[0], self.rate_pct, np.nan)
            return screen(self.features, seen_pct, self.known_sound, np.flatnonzero(split[1]), seed)

        return in_threads(fold, splits, progress, Text("Setting suspect rows aside"))


def prepare(dataset: Dataset, settings: TrainingSettings) -> Prepared:
    position = np.arange(len(dataset))
    known_sound = np.isin(position, list(settings.known_sound)) | dataset.rows_among(settings.marks.sound)
    doubtful = (dataset.doubtful & ~known_sound) | np.isin(position, list(settings.known_faulty))
    doubtful |= dataset.rows_among(settings.marks.faulty)
    order = _sorted_order(dataset.table)
    table = dataset.table.iloc[order].reset_index(drop=True)
    dataset = replace(dataset, table=table, original=table[[]], doubtful=doubtful[order])

    recorded_pct = dataset.numbers("recorded_pct")
    # No network loses or gains all its energy, so such a rate is a meter's fault, by arithmetic alone.
    rate_pct = np.where(~dataset.doubtful & (np.abs(recorded_pct) < 100), recorded_pct, np.nan)
    rate_pct[_is_set_figure(rate_pct) & ~known_sound[order]] = np.nan
    asset = pd.factorize(table["id"])[0]
    _check_enough(dataset, asset[~np.isnan(rate_pct)])
    leaking = leaking_features(dataset)
    encoding = fit_encoding(dataset, leaking)
    if not encoding.names:
        raise UserError(
            Text(
                "{files}: no column can be used to estimate the rate. Add supplied energy, line length, capacity "
                "or another feature that varies between assets.",
                files=_file_names(dataset),
            )
        )
    encoded = encode(dataset, encoding)
    features = Features(encoding, encoded.matrix, asset, period_spans(table["period"])[0])
    return Prepared(dataset, encoded, features, rate_pct, known_sound[order], leaking)


def _is_set_figure(rate_pct: np.ndarray) -> np.ndarray:
    """Rates that were set, not measured, such as sales booked at 95% of supply. Their value stands out as a spike."""
    values, counts = np.unique(rate_pct[~np.isnan(rate_pct)].round(2), return_counts=True)
    beside = np.maximum(np.append(counts[1:], 1), np.append(1, counts[:-1]))
    share = counts / max(counts.sum(), 1)
    return np.isin(rate_pct.round(2), values[(counts > _SPIKE_FACTOR * beside) & (share > 0.02) & (share < 0.5)])


def _sorted_order(table: pd.DataFrame) -> np.ndarray:
    keys = table[["id", "period"]]
    if keys.duplicated().any():
        keys = keys.assign(content=pd.util.hash_pandas_object(table.select_dtypes("number"), index=False))
    return keys.sort_values(list(keys), kind="stable").index.to_numpy()


def _check_enough(dataset: Dataset, rated_assets: np.ndarray) -> None:
    assets = len(np.unique(rated_assets))
    if len(rated_assets) < FEWEST_ROWS or assets < FEWEST_ASSETS:
        raise UserError(
            Text(
                "{files}: too few rows to train on. Training needs {needed_rows} rows with a usable rate, from "
                "{needed_assets} assets; there are {rows}, from {assets}. Add more data, or use a saved model.",
                files=_file_names(dataset),
                needed_rows=FEWEST_ROWS,
                needed_assets=FEWEST_ASSETS,
                rows=len(rated_assets),
                assets=assets,
            )
        )


def _file_names(dataset: Dataset) -> str:
    return ", ".join(path.name for path in dataset.paths)
