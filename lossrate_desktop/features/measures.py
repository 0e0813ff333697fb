"""A Dataset's numeric features in comparable form: dates as ages, energy per period of the usual length."""

import numpy as np
import pandas as pd

from lossrate_desktop.features.periods import DAYS_PER_YEAR, day_numbers, period_spans
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.support.record import Record

_AGE_OF = {"line_commissioned": "line_age_years", "transformer_commissioned": "transformer_age_years"}
_PER_PERIOD = ("supplied_kwh", "generation_kwh")
_SD_PER_MEDIAN = 1.4826


class Basis(Record):
    """What measures are taken against. It is fixed in training, so that later files are measured alike."""

    period_days: float
    # Ages are taken at this day (since 1970) in rows that have no period.
    reference_day: float
    supplied_per_sold: float
    # The standard deviation of that ratio's logarithm. None where the supply is always believed.
    balance_spread: float | None = None


def measure_name(column: str) -> str:
    return _AGE_OF.get(column, column)


def usable_columns(dataset: Dataset) -> list[str]:
    """The feature columns, with the load among them where only sold energy can give it."""
    stand_in = ["supplied_kwh"] if "sold_kwh" in dataset.table else []
    return list(dict.fromkeys([*dataset.feature_columns, *stand_in]))


def is_category(dataset: Dataset, column: str) -> bool:
    return column in dataset.table and pd.api.types.is_string_dtype(dataset.table[column])


def fit_basis(dataset: Dataset) -> Basis:
    middle_day, length_days = period_spans(dataset.table["period"])
    dates = dataset.table.select_dtypes("datetime")
    days = pd.Series(np.concatenate([middle_day, *(day_numbers(dates[column].to_numpy()) for column in dates)]))
    ratio = pd.Series(dataset.numbers("supplied_kwh")) / dataset.numbers("sold_kwh")
    ratio = ratio[ratio.between(0.5, 10)]
    spread = _SD_PER_MEDIAN * np.log(ratio / ratio.median()).abs().median()
    return Basis(
        period_days=np.nan_to_num(pd.Series(length_days).median(), nan=30),
        reference_day=np.nan_to_num(days.max()),
        # Rounded, so that no one row's sales can move them.
        supplied_per_sold=round(np.nan_to_num(ratio.median(), nan=1), 2),
        balance_spread=round(spread, 2) if len(ratio) else None,
    )


def supply_by_sales(dataset: Dataset, basis: Basis) -> np.ndarray:
    """The supply that the sales imply at the usual rate, per period of the usual length. NaN where nothing was sold."""
    sold_kwh = dataset.numbers("sold_kwh") * _per_usual_period(period_spans(dataset.table["period"])[1], basis)
    return np.where(sold_kwh > 0, sold_kwh * basis.supplied_per_sold, np.nan)


def _per_usual_period(length_days: np.ndarray, basis: Basis) -> np.ndarray:
    return basis.period_days / np.nan_to_num(length_days, nan=basis.period_days)


def measure(dataset: Dataset, basis: Basis) -> pd.DataFrame:
    """One column for each numeric or date feature that the Dataset has, with NaN for gaps."""
    middle_day, length_days = period_spans(dataset.table["period"])
    measures: dict[str, np.ndarray] = {}
    for column in usable_columns(dataset):
        if is_category(dataset, column):
            continue
        if column in dataset.table and pd.api.types.is_datetime64_any_dtype(dataset.table[column]):
            since_day = day_numbers(dataset.table[column].to_numpy())
            values = (np.nan_to_num(middle_day, nan=basis.reference_day) - since_day) / DAYS_PER_YEAR
        else:
            values = dataset.numbers(column)
        if column in _PER_PERIOD:
            values = values * _per_usual_period(length_days, basis)
        if column == "supplied_kwh" and not (values > 0).all():
            values = np.where(values > 0, values, supply_by_sales(dataset, basis))
        earlier = measures.get(measure_name(column), values)
        measures[measure_name(column)] = np.where(np.isnan(earlier), values, earlier)
    return pd.DataFrame(measures, index=dataset.table.index)


def has_rate(dataset: Dataset, rates_pct: list[float]) -> np.ndarray:
    """The rows whose recorded rate is one of these, to the two decimals that exports keep."""
    return np.isin(dataset.numbers("recorded_pct").round(2), rates_pct)
