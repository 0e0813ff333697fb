"""Finds, by arithmetic, the features that are computed from the rate, the sold energy or the lost energy.

Such a column follows the recorded rate even where that is faulty or noisy, which no honest feature can do.
"""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.stats import rankdata

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.training.relevance import pearson
from lossrate_desktop.training.sampling import at_most

_ROWS = 4000
_FEWEST_ROWS = 12
_MOST_DIVISORS = 12
# Rank agreement with the rate above which a column is a copy of it.
_COPY = 0.985
_RUNNING_PERIODS = (1, 3, 6, 7, 12, 30)


def copies_of_the_rate(dataset: Dataset, candidates: list[str]) -> list[str]:
    rows = at_most(np.flatnonzero(np.isfinite(dataset.numbers("recorded_pct"))), _ROWS)
    table, supplied = dataset.table.iloc[rows], dataset.energies_kwh()[0][rows]
    rate = table["recorded_pct"].to_numpy()
    numbers = table[list(dataset.feature_columns)].select_dtypes("number").drop(columns="supplied_kwh", errors="ignore")
    known = {name: numbers[name].to_numpy() for name in [name for name in numbers if name in FIELDS][:_MOST_DIVISORS]}
    summaries = [summary[rows] for summary in _summaries(dataset)] if set(numbers) - set(FIELDS) else []

    def is_computed(name: str) -> bool:
        values, is_known = numbers[name].to_numpy(), name in FIELDS
        others = {other: divisor for other, divisor in known.items() if other != name}
        return (
            any(_is_copy(form, rate, exact=is_known) for form in (values, *_shares(values, supplied, others)))
            or any(_ranks_as(values, supplied * share, supplied) for share in (rate / 100, 1 - rate / 100))
            or (not is_known and any(_is_copy(values, summary, exact=True) for summary in summaries))
        )

    return [
        name
        for name in candidates
        if (name in numbers and is_computed(name)) or (name not in FIELDS and _is_grade(table[name], rate))
    ]


def _summaries(dataset: Dataset) -> Iterator[np.ndarray]:
    """What exports tell of an asset's other rates: the last one, running means with and without it, and the mean."""
    by_asset = dataset.table.groupby("id", sort=False)["recorded_pct"]
    yield by_asset.transform("mean").to_numpy()
    for rates in (by_asset.shift(0), by_asset.shift(1)):
        totals = pd.DataFrame({"sum": rates.fillna(0), "count": rates.notna()}).groupby(dataset.table["id"]).cumsum()
        for periods in (*_RUNNING_PERIODS, len(rates)):
            window = totals - totals.groupby(dataset.table["id"]).shift(periods, fill_value=0)
            yield (window["sum"] / window["count"]).to_numpy()


def _shares(values: np.ndarray, supplied: np.ndarray, others: dict[str, np.ndarray]) -> Iterator[np.ndarray]:
    """The rate again, had the column been sold or lost energy, perhaps divided by a known field or taken from one."""
    share = values / np.where(supplied > 0, supplied, np.nan)
    yield share
    for name, other in others.items():
        yield share * other
        if name.endswith("_pct"):
            yield from (values + other, values - other, values * other)


def _is_copy(values: np.ndarray, rate: np.ndarray, exact: bool) -> bool:
    """A known field may honestly rank as the rate does, as a good theoretical rate will. It must match exactly."""
    both = np.isfinite(values) & np.isfinite(rate)
    pairs = np.column_stack([values[both], rate[both]])
    if len(pairs) < _FEWEST_ROWS:
        return False
    if not exact and abs(pearson(*rankdata(pairs, axis=0).T)) > _COPY:
        return True
    # One wild row, such as a supply near zero, would make any two columns correlate.
    low, high = np.quantile(pairs, [0.01, 0.99], axis=0)
    values, rate = pairs[((pairs >= low) & (pairs <= high)).all(axis=1)].T
    if abs(pearson(values, rate)) < 0.99:
        return False
    return not exact or bool(np.median(np.abs(rate - np.polyval(np.polyfit(values, rate, 1), values))) < 0.02)


def _ranks_as(values: np.ndarray, energy: np.ndarray, supplied: np.ndarray) -> bool:
    """Any rescaling of the sold or lost energy ranks as that energy does, far more nearly than as the supply does."""
    columns = np.column_stack([values, energy, supplied])
    ranks = rankdata(columns[~np.isnan(columns).any(axis=1)], axis=0)
    if len(ranks) < 4 * _FEWEST_ROWS or not np.ptp(ranks, axis=0).all():
        return False
    from_energy, from_supplied = 1 - np.abs(np.corrcoef(ranks.T)[0, 1:])
    return bool(from_energy < min(0.002, from_supplied / 4))


def _is_grade(values: pd.Series, rate: np.ndarray) -> bool:
    """A label such as pass or fail: sorted by the rate, its values fall into a few unbroken runs."""
    ordered = values.iloc[np.argsort(rate)].dropna().to_numpy()
    counts = pd.Series(ordered).value_counts()
    if not 2 <= len(counts) <= 12 or counts.iloc[1:].sum() < 8:
        return False
    return bool((ordered[1:] != ordered[:-1]).sum() <= 2 * len(counts) <= counts.iloc[1:].sum() / 2)
