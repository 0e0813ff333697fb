"""Fits the Encoding to a table's features."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from lossrate_desktop.features.encoding import Category, Encoding, Number, restored_terms, standard_numbers
from lossrate_desktop.features.measures import fit_basis, is_category, measure
from lossrate_desktop.features.neighbours import fill_gaps
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.tracking.tracks import GROUP_COLUMNS
from lossrate_desktop.training.sampling import at_most

_NEIGHBOURS = 500
_MOST_LEVELS = 60
# Fewer assets that share a level or a mark would only vouch for one another.
_FEWEST_ASSETS = 3
# Losses go as powers of these, so they are always taken as logarithms.
_MAGNITUDES = ("supplied_kwh", "theoretical_pct", "length_km", "radius_m", "capacity_kva", "customers")
# Physics multiplies by these, so a zero for "unknown" or a wrong unit would give an absurd rate.
_BOUNDED = (*_MAGNITUDES, "voltage_drop_pct")
# A wrong unit is off by 100 times or more.
_PLAUSIBLE_FACTOR = 25


def fit_encoding(dataset: Dataset, excluded: Collection[str]) -> Encoding:
    """Features that never vary, or are excluded, are left out. So is the office: no group sets its own norm."""
    basis = fit_basis(dataset)
    measures = measure(dataset, basis)
    names = [name for name in sorted(measures) if name not in excluded and not _is_rare_mark(dataset, measures[name])]
    fitted = (_fit_number(name, measures[name].dropna()) for name in names)
    numbers = [number for number in fitted if number]
    categories = [
        _fit_category(name, dataset.table.drop_duplicates(["id", name])[name])
        for name in sorted(dataset.feature_columns)
        if name not in (*excluded, *GROUP_COLUMNS) and is_category(dataset, name) and dataset.table[name].nunique() > 1
    ]
    sample = standard_numbers(measures.iloc[at_most(np.arange(len(dataset)), 10 * _NEIGHBOURS)], numbers)
    fullest = np.lexsort((np.random.default_rng(0).random(len(sample)), np.isnan(sample).sum(axis=1)))
    neighbours = np.nan_to_num(sample[fullest[:_NEIGHBOURS]]).round(3)
    terms = restored_terms(fill_gaps(sample[fullest[: 2 * _NEIGHBOURS]], neighbours), numbers)
    return Encoding(
        basis=basis,
        numbers=numbers,
        categories=[category for category in categories if category.levels],
        terms={name: np.median(values) for name, values in terms.items() if np.median(values) > 0},
        neighbours=neighbours.tolist(),
    )


def _is_rare_mark(dataset: Dataset, values: pd.Series) -> bool:
    marked = values.fillna(0).to_numpy() != 0
    return values.name not in FIELDS and dataset.table["id"][marked].nunique() < _FEWEST_ASSETS


def _fit_number(name: str, values: pd.Series) -> Number | None:
    log_shift = plausible = None
    if name in _BOUNDED:
        plausible = _plausible_range(name, values)
        values = values[values.between(*plausible)]
    if not values.max() > values.min():
        return None
    if values.min() >= 0 and (name in _MAGNITUDES or values.skew() > 1.5):
        positive = values[values > 0]
        log_shift = positive.quantile(0.1) * (1 if len(positive) < 0.95 * len(values) else 0.01)
        values = np.log(values + log_shift)
    # A mistyped figure must set neither the spread nor the range that the model claims to know.
    bulk = values.clip(*values.quantile([0.005, 0.995]))
    bulk = bulk if bulk.max() > bulk.min() else values
    centre, spread = bulk.median(), bulk.std(ddof=0)
    low, high = (bulk.min() - centre) / spread, (bulk.max() - centre) / spread
    low, high = max((values.min() - centre) / spread, low - 1), min((values.max() - centre) / spread, high + 1)
    return Number(name=name, log_shift=log_shift, centre=centre, spread=spread, low=low, high=high, plausible=plausible)


def _plausible_range(name: str, values: pd.Series) -> tuple[float, float]:
    """A fixed factor beyond the quartiles, or Tukey's outer fences on the logarithms where sizes vary more."""
    lower, upper = values[values > 0].quantile([0.25, 0.75])
    factor = max(_PLAUSIBLE_FACTOR, (upper / lower) ** 3)
    # An idle transformer's energy really is tiny.
    return 0 if name == "supplied_kwh" else lower / factor, upper * factor


def _fit_category(name: str, values: pd.Series) -> Category:
    """`values` has each asset's distinct ones."""
    counts = values.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    levels = list(counts[counts >= _FEWEST_ASSETS].index[:_MOST_LEVELS])
    return Category(name=name, levels=levels, rare_levels=list(counts.index[len(levels) :]))
