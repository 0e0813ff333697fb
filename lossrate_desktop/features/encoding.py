"""The matrix that models take, and the fitted state that makes it. None of it takes the rate."""

from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np
import pandas as pd
from pydantic import Field, PositiveFloat, model_validator

from lossrate_desktop.features.head_meter import supply_at_fault
from lossrate_desktop.features.measures import Basis, is_category, measure, supply_by_sales
from lossrate_desktop.features.neighbours import fill_gaps
from lossrate_desktop.features.physics import loss_terms
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.support.record import Record

# How far past the training range, in standard deviations, a value may lie before its row is marked as outside.
_MARGIN = 1.0
# A term this far below its usual size adds nothing, and must not reach log(0).
_SMALLEST_TERM = 0.01
# What says how much an asset should carry, and what is measured by the same meter as its supply.
_SIZES = ("capacity_kva", "customers", "customer_capacity_kva", "length_km", "radius_m")
_FROM_THE_HEAD_METER = ("load_rate_pct", "peak_load_rate_pct", "peak_load_kw")


class Number(Record):
    """A numeric feature, standardised after an optional logarithm."""

    name: str
    # The logarithm is of value + log_shift; None takes no logarithm.
    log_shift: PositiveFloat | None
    centre: float
    spread: PositiveFloat
    # The training range, standardised.
    low: float
    high: float
    # In the feature's own unit. A value beyond is a placeholder or in the wrong unit, and counts as a gap.
    plausible: tuple[float, float] | None

    def standardise(self, values: np.ndarray) -> np.ndarray:
        if self.plausible:
            values = np.where((values >= self.plausible[0]) & (values <= self.plausible[1]), values, np.nan)
        if self.log_shift is not None:
            values = np.log(np.maximum(values, 0) + self.log_shift)
        return (values - self.centre) / self.spread

    def restore(self, standard: np.ndarray) -> np.ndarray:
        values = standard * self.spread + self.centre
        return values if self.log_shift is None else np.exp(values) - self.log_shift


class Category(Record):
    name: str
    # One 0/1 column each. Rare and unseen levels have none, and so take the common estimate.
    levels: list[str]
    rare_levels: list[str]


class Encoding(Record):
    """Matrix columns are the numbers, then the categories' levels, then the logarithms of the loss terms."""

    basis: Basis
    numbers: list[Number]
    categories: list[Category]
    # Each loss term's usual size.
    terms: dict[str, PositiveFloat]
    # Standardised numbers of a few training rows, from which gaps are filled.
    neighbours: Annotated[list[list[float]], Field(min_length=1)]

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if any(len(row) != len(self.numbers) for row in self.neighbours):
            raise ValueError("neighbours do not match the numbers")
        if not self.terms.keys() <= loss_terms({number.name: np.ones(1) for number in self.numbers}).keys():
            raise ValueError("a loss term lacks its numbers")
        return self

    @property
    def names(self) -> list[str]:
        return [number.name for number in self.numbers] + [category.name for category in self.categories]

    @property
    def owners(self) -> list[str]:
        """The feature behind each of the columns that come before the loss terms."""
        return [n.name for n in self.numbers] + [c.name for c in self.categories for _ in c.levels]

    @property
    def number_columns(self) -> slice:
        return slice(0, len(self.numbers))

    @property
    def level_columns(self) -> slice:
        return slice(self.number_columns.stop, len(self.owners))

    @property
    def plain_columns(self) -> slice:
        """The numbers and levels, without the loss terms that are our own addition to the published methods."""
        return slice(0, self.level_columns.stop)

    @property
    def term_columns(self) -> slice:
        return slice(self.plain_columns.stop, self.width)

    @property
    def width(self) -> int:
        return len(self.owners) + len(self.terms)

    def positions(self, columns: slice) -> list[int]:
        return list(range(self.width)[columns])

    def columns_of(self, feature: str) -> list[int]:
        return [at for at, owner in enumerate(self.owners) if owner == feature]


@dataclass(frozen=True)
class Encoded:
    matrix: np.ndarray
    # True for each number that had to be guessed from other assets.
    guessed: np.ndarray
    # A figure that differs between rows whose features differ.
    fingerprint: np.ndarray
    outside: np.ndarray
    # The model's features for which the Dataset has no values at all.
    absent: tuple[str, ...]
    # For each feature that has any, the rows whose value was not believed.
    implausible: dict[str, np.ndarray]
    # True where the supply meter is the fault, so that the sales gave the load.
    by_sales: np.ndarray


def standard_numbers(measures: pd.DataFrame, numbers: list[Number]) -> np.ndarray:
    standard = np.full((len(measures), len(numbers)), np.nan)
    for position, number in enumerate(numbers):
        if number.name in measures:
            standard[:, position] = number.standardise(measures[number.name].to_numpy())
    return standard


def restored_terms(standard: np.ndarray, numbers: list[Number]) -> dict[str, np.ndarray]:
    return loss_terms({number.name: number.restore(standard[:, at]) for at, number in enumerate(numbers)})


def encode(dataset: Dataset, encoding: Encoding) -> Encoded:
    measures = measure(dataset, encoding.basis)
    standard = standard_numbers(measures, encoding.numbers)
    gaps = np.isnan(standard)
    given = measures.notna().reindex(columns=[number.name for number in encoding.numbers], fill_value=False)
    absent, implausible = list(given.columns[~given.any()]), given & gaps
    fingerprint = np.where(gaps, np.pi, standard) @ _mixers(0, len(encoding.numbers))
    by_sales = _take_load_from_sales(standard, dataset, measures, encoding)
    gaps = np.isnan(standard)
    low = np.array([number.low for number in encoding.numbers]) - _MARGIN
    high = np.array([number.high for number in encoding.numbers]) + _MARGIN
    outside = ((standard < low) | (standard > high) | implausible.to_numpy(dtype=bool)).any(axis=1)
    # Physics extrapolates, but a figure typed in the wrong unit must not carry it to absurd rates.
    standard = np.clip(standard, low - _MARGIN, high + _MARGIN)
    if gaps.any():
        # An asset's own other periods are its nearest neighbours.
        own = pd.DataFrame(standard).groupby(dataset.table["id"].to_numpy()).transform("median").to_numpy()
        standard = np.where(gaps, own, standard)
        gaps = np.isnan(standard)
        standard = fill_gaps(standard, np.array(encoding.neighbours))

    blocks = [standard.astype(np.float32)]
    for category, mixer in zip(encoding.categories, _mixers(len(gaps.T), len(encoding.categories)), strict=True):
        known = pd.Index(category.levels + category.rare_levels)
        codes = np.full(len(dataset), -1)
        if is_category(dataset, category.name):
            codes = known.get_indexer(dataset.table[category.name])
            outside |= (codes < 0) & dataset.table[category.name].notna().to_numpy()
        else:
            absent.append(category.name)
        fingerprint += codes * mixer
        blocks.append(codes[:, None] == np.arange(len(category.levels)))
    terms = restored_terms(standard, encoding.numbers)
    blocks += [np.log(terms[name] / usual + _SMALLEST_TERM)[:, None] for name, usual in encoding.terms.items()]
    matrix = np.concatenate(blocks, axis=1, dtype=np.float32)
    disbelieved = {name: rows.to_numpy() for name, rows in implausible.items() if rows.any()}
    return Encoded(matrix, gaps, fingerprint, outside, tuple(absent), disbelieved, by_sales)


def _take_load_from_sales(
    standard: np.ndarray, dataset: Dataset, measures: pd.DataFrame, encoding: Encoding
) -> np.ndarray:
    """Changes `standard` in the rows whose supply meter is the fault, and returns those rows."""
    place = {number.name: at for at, number in enumerate(encoding.numbers)}
    spread = encoding.basis.balance_spread
    if spread is None or "supplied_kwh" not in place or "sold_kwh" not in dataset.table:
        return np.zeros(len(dataset), dtype=bool)
    at = place["supplied_kwh"]
    load, sizes = encoding.numbers[at], [place[name] for name in _SIZES if name in place]
    known = np.array(encoding.neighbours)
    regressors, log_load = (
        np.column_stack([known[:, sizes], np.ones(len(known))]),
        known[:, at] * load.spread + load.centre,
    )
    weights = np.linalg.lstsq(regressors, log_load)[0]
    by_size = np.nan_to_num(standard[:, sizes]) @ weights[:-1] + weights[-1]
    size_error = float(np.abs(log_load - regressors @ weights).mean())

    by_sales = supply_by_sales(dataset, encoding.basis)
    supplied = np.log(measures["supplied_kwh"].to_numpy())
    rows = supply_at_fault(supplied, np.log(by_sales), spread, dataset.table["id"], by_size, size_error)
    standard[rows, at] = load.standardise(by_sales[rows])
    for name in place.keys() & _FROM_THE_HEAD_METER:
        standard[rows, place[name]] = np.nan
    return rows


def _mixers(start: int, count: int) -> np.ndarray:
    """Weights with no simple ratio between them, so that changes in two features do not cancel."""
    return 2 + np.sin(np.arange(start, start + count) + 1)
