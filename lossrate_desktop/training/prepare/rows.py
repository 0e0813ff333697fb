"""From a Dataset to what every method starts from: sorted rows, features, and screened folds."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from lossrate_desktop.features.encoding import Encoded, encode
from lossrate_desktop.features.measures import has_rate
from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.model.card import FEWEST_ASSETS, KeptOut
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.tracking.settling import settled_rates
from lossrate_desktop.training.prepare.encoding_fit import fit_encoding
from lossrate_desktop.training.prepare.leaks import columns_to_keep_out
from lossrate_desktop.training.prepare.screening import screen
from lossrate_desktop.training.protocol import Features, Fold
from lossrate_desktop.training.runtime.threads import in_threads
from lossrate_desktop.training.sampling import split_by_asset

FEWEST_ROWS = 20
_STRETCHES = 5
_SPIKE_FACTOR = 10


@dataclass(frozen=True)
class Prepared:
    """Everything here is sorted by asset and period, so that the order of the input changes nothing."""

    dataset: Dataset
    encoded: Encoded
    features: Features
    # The settled rate. NaN where there is none to learn from.
    rate_pct: np.ndarray
    known_sound: np.ndarray
    kept_out: dict[str, KeptOut]
    set_rates_pct: list[float]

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
    dataset = replace(dataset, original=dataset.table[[]], origins=None).take(_sorted_order(dataset.table))
    known_sound = dataset.rows_among(settings.marks.sound)
    set_rates_pct = _set_rates(dataset)
    doubts = {**dataset.doubts, Text("the rate is set to one figure"): has_rate(dataset, set_rates_pct)}
    doubtful = np.any([dataset.doubtful, *doubts.values()], axis=0) & ~known_sound
    marked_faulty = dataset.rows_among(settings.marks.faulty)
    dataset = replace(dataset, doubtful=doubtful | marked_faulty)

    recorded_pct, settled_pct = dataset.numbers("recorded_pct"), settled_rates(dataset)
    # No network loses or gains all its energy, so such a rate is a meter's fault, by arithmetic alone.
    impossible = np.abs(settled_pct) >= 100
    rate_pct = np.where(dataset.doubtful | impossible, np.nan, settled_pct)
    asset = _units(dataset)
    rules = {
        Text("there is no rate"): np.isnan(recorded_pct),
        Text("the row is marked as faulty"): marked_faulty,
        **doubts,
        Text("the rate is 100% or more, up or down"): impossible,
        Text("readings were missed or late, and are not yet made up"): np.isnan(settled_pct),
    }
    _check_enough(dataset, asset, ~np.isnan(rate_pct), rules)
    kept_out = columns_to_keep_out(dataset, rate_pct, asset)
    encoding = fit_encoding(dataset, kept_out)
    if not encoding.names:
        raise UserError(
            Text(
                "{files}: no column can be used to estimate the rate. Add supplied energy, line length, capacity "
                "or another feature that varies between assets.",
                files=_file_names(dataset),
            )
        )
    encoded = encode(dataset, encoding)
    features = Features(encoding, encoded.matrix, asset, period_spans(dataset.table["period"])[0])
    return Prepared(dataset, encoded, features, rate_pct, known_sound, kept_out, set_rates_pct)


def _units(dataset: Dataset) -> np.ndarray:
    """What folds keep whole: each row's asset.

    Customers' readings often come for just the one or two districts in question. With no others to learn from,
    stretches of their own periods stand in.
    """
    asset = pd.factorize(dataset.table["id"])[0]
    periods = np.bincount(asset)
    if dataset.readings is None or len(periods) >= FEWEST_ASSETS:
        return asset
    position = np.arange(len(asset)) - np.searchsorted(asset, asset)
    return pd.factorize(asset * _STRETCHES + position * _STRETCHES // periods[asset])[0]


def _set_rates(dataset: Dataset) -> list[float]:
    """Rates that were set, not measured, such as sales booked at 95% of supply. Their value stands out as a spike."""
    rate_pct = dataset.numbers("recorded_pct")
    values, counts = np.unique(rate_pct[~dataset.doubtful & (np.abs(rate_pct) < 100)].round(2), return_counts=True)
    beside = np.maximum(np.append(counts[1:], 1), np.append(1, counts[:-1]))
    share = counts / max(counts.sum(), 1)
    return values[(counts > _SPIKE_FACTOR * beside) & (share > 0.02) & (share < 0.5)].tolist()


def _sorted_order(table: pd.DataFrame) -> np.ndarray:
    keys = table[["id", "period"]]
    if keys.duplicated().any():
        keys = keys.assign(content=pd.util.hash_pandas_object(table.select_dtypes("number"), index=False))
    return keys.sort_values(list(keys), kind="stable").index.to_numpy()


def _check_enough(dataset: Dataset, asset: np.ndarray, usable: np.ndarray, rules: dict[Text, np.ndarray]) -> None:
    """`rules` are the reasons for which a row may be unusable. Each row is put down to the first that it meets."""
    assets = len(np.unique(asset[usable]))
    if usable.sum() >= FEWEST_ROWS and assets >= FEWEST_ASSETS:
        return
    shortage = Text(
        "{files}: too few rows to train on. Training needs {needed_rows} rows with a usable rate, from "
        "{needed_assets} assets; there are {rows}, from {assets}.",
        files=_file_names(dataset),
        needed_rows=FEWEST_ROWS,
        needed_assets=FEWEST_ASSETS,
        rows=int(usable.sum()),
        assets=assets,
    )
    removed = np.bincount(np.argmax(list(rules.values()), axis=0)[~usable], minlength=len(rules))
    for rule, count in zip(rules, removed.tolist(), strict=True):
        if count:
            shortage = Text(
                "{shortage} Rows set aside because {rule}: {count}.", shortage=shortage, rule=rule, count=count
            )
    if len(asset) >= FEWEST_ROWS and asset.max() + 1 >= FEWEST_ASSETS:
        raise UserError(Text("{shortage} Put those rows right, or use a saved model.", shortage=shortage))
    raise UserError(Text("{shortage} Add more data, or use a saved model.", shortage=shortage))


def _file_names(dataset: Dataset) -> str:
    return ", ".join(path.name for path in dataset.paths)
