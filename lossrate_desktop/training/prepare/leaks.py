"""Finds, by arithmetic, the features that are computed from the rate, the sold energy or the lost energy.

Such a column follows the recorded rate even where that is faulty or noisy, which no honest feature can do.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lossrate_desktop.features.measures import is_category
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.training.relevance import pearson
from lossrate_desktop.training.sampling import at_most

_ROWS = 4000
_FEWEST_ROWS = 12
_MOST_DIVISORS = 12
# Rank agreement with the rate above which a column is a copy of it.
_COPY = 0.985


def leaking_features(dataset: Dataset) -> list[str]:
    rated = np.flatnonzero(np.isfinite(dataset.numbers("recorded_pct")))
    rows = at_most(rated, _ROWS)
    table = dataset.table.iloc[rows]
    rate = table["recorded_pct"]
    supplied = pd.Series(dataset.numbers("supplied_kwh")[rows], table.index)
    supplied = supplied.fillna(pd.Series(dataset.numbers("sold_kwh")[rows], table.index) / (1 - rate / 100))
    numbers = table[list(dataset.feature_columns)].select_dtypes("number").drop(columns="supplied_kwh", errors="ignore")
    divisors = [numbers[name] for name in numbers if name in FIELDS][:_MOST_DIVISORS]
    previous = dataset.table.groupby("id", sort=False)["recorded_pct"].shift().iloc[rows]

    leaking = [
        name
        for name in numbers
        if _is_copy(numbers[name], rate, exact=name in FIELDS)
        or (name not in FIELDS and _is_copy(numbers[name], previous, exact=True))
        or any(_is_copy(share, rate, name in FIELDS) for share in _shares(numbers[name], supplied, divisors))
        or (name not in FIELDS and _is_grade(numbers[name], rate))
        or any(_ranks_as(numbers[name], supplied * share, supplied) for share in (rate / 100, 1 - rate / 100))
    ]
    categories = [name for name in dataset.feature_columns if is_category(dataset, name) and name not in FIELDS]
    return leaking + [name for name in categories if _is_grade(table[name], rate)]


def _shares(values: pd.Series, supplied: pd.Series, divisors: list[pd.Series]) -> Iterator[pd.Series]:
    """The rate again, had the column been sold or lost energy, perhaps divided by a known field or taken from one."""
    yield values / supplied
    for other in divisors:
        if other.name != values.name:
            yield values * other / supplied
            if str(other.name).endswith("_pct"):
                yield values + other
                yield values - other
                yield values * other


def _is_copy(values: pd.Series, rate: pd.Series, exact: bool) -> bool:
    """A known field may honestly rank as the rate does, as a good theoretical rate will. It must match exactly."""
    both = np.isfinite(values.to_numpy()) & np.isfinite(rate.to_numpy())
    values, rate = values[both], rate[both]
    if len(values) < _FEWEST_ROWS or values.min() == values.max() or rate.min() == rate.max():
        return False
    if not exact and abs(np.corrcoef(values.rank(), rate.rank())[0, 1]) > _COPY:
        return True
    # One wild row, such as a supply near zero, would make any two columns correlate.
    tame = values.between(*values.quantile([0.01, 0.99])) & rate.between(*rate.quantile([0.01, 0.99]))
    values, rate = values[tame], rate[tame]
    if abs(pearson(values.to_numpy(), rate.to_numpy())) < 0.99:
        return False
    left = rate - np.polyval(np.polyfit(values, rate, 1), values)
    return not exact or bool(left.abs().median() < 0.02)


def _ranks_as(values: pd.Series, energy: pd.Series, supplied: pd.Series) -> bool:
    """Any rescaling of the sold or lost energy ranks as that energy does, far more nearly than as the supply does."""
    ranks = pd.concat([values, energy, supplied], axis=1).dropna().rank().to_numpy()
    if len(ranks) < 4 * _FEWEST_ROWS or not np.ptp(ranks, axis=0).all():
        return False
    from_energy, from_supplied = 1 - np.abs(np.corrcoef(ranks.T)[0, 1:])
    return bool(from_energy < min(0.002, from_supplied / 4))


def _is_grade(values: pd.Series, rate: pd.Series) -> bool:
    """A label such as pass or fail: sorted by the rate, its values fall into a few unbroken runs."""
    ordered = values[rate.sort_values().index].dropna().to_numpy()
    counts = pd.Series(ordered).value_counts()
    if not 2 <= len(counts) <= 12 or counts.iloc[1:].sum() < 8:
        return False
    return bool((ordered[1:] != ordered[:-1]).sum() <= 2 * len(counts) <= counts.iloc[1:].sum() / 2)
