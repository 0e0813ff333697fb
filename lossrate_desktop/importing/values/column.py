"""One column of text cells, read as whichever kind of value is asked for."""

from functools import cached_property

import numpy as np
import pandas as pd

from lossrate_desktop.fields.units import DAY_FIRST, MONTH_FIRST
from lossrate_desktop.importing.values.dates import TIME_OF_DAY, When, possible_orders, read_date, with_first_quarter
from lossrate_desktop.importing.values.numbers import PLAIN_NUMBER, Numbers, read_numbers, scaled
from lossrate_desktop.importing.values.patterns import has_match, is_match, replaced
from lossrate_desktop.importing.values.text import by_distinct, ids, is_placeholder, labels

# A column is of a kind when this share of its values is.
_MOST = 0.8
_SAMPLE_SIZE = 400
_ISO_DATE = r"\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?"
# Excel keeps 15 digits, and would drop a leading zero.
_CODE = r"0\d+|\d{16,}"


class Column:
    def __init__(self, cells: pd.Series, decimal_comma: bool, dates_from_1904: bool) -> None:
        self.cells = cells
        self._decimal_comma = decimal_comma
        self._dates_from_1904 = dates_from_1904

    @cached_property
    def sample(self) -> pd.Series:
        """Filled cells from all along the column, without placeholders."""
        filled = np.flatnonzero(self.cells.notna())
        spread = self.cells.take(filled[:: len(filled) // _SAMPLE_SIZE + 1])
        values = spread[~is_placeholder(spread)]
        return values if len(values) else self.cells[~is_placeholder(self.cells)].dropna().iloc[:_SAMPLE_SIZE]

    @cached_property
    def numbers(self) -> Numbers:
        return read_numbers(self.cells, self._decimal_comma)

    @cached_property
    def ids(self) -> pd.Series:
        return ids(self.cells)

    @cached_property
    def labels(self) -> pd.Series:
        return labels(self.cells)

    @cached_property
    def typical_size(self) -> float:
        """The median size of the numbers that have no unit beside them and are not zero, or NaN."""
        sizes = np.abs(self.bare_numbers())
        return float(np.median(sizes[sizes > 0])) if (sizes > 0).any() else np.nan

    def bare_numbers(self) -> np.ndarray:
        """NaN in place of the numbers that have their own unit, as 3.5% has."""
        has_unit = np.any(list(self.numbers.units.values()), axis=0)
        return np.where(has_unit, np.nan, self.numbers.values)

    @cached_property
    def number_share(self) -> float:
        if is_match(self.sample, PLAIN_NUMBER).all():
            return 1
        if (has_match(self.sample, r"^[^\pL]*\pN") & ~has_match(self.sample, r"\d[-/:年]\d")).mean() < 0.5:
            return 0
        return 1 - read_numbers(self.sample, self._decimal_comma).unreadable.mean()

    @cached_property
    def is_code(self) -> bool:
        return bool(is_match(self.sample, _CODE).any())

    @property
    def is_numeric(self) -> bool:
        return self.number_share >= _MOST and not self.is_code

    def date_share(self) -> float:
        texts = self.sample.iloc[:: len(self.sample) // 40 + 1].tolist()
        dates = [read_date(text) or read_date(text, MONTH_FIRST) for text in texts]
        return 1 - dates.count(None) / len(dates) if dates else 1

    @cached_property
    def is_date(self) -> bool:
        return not self.is_numeric and not self.is_code and self.date_share() >= _MOST

    @cached_property
    def _days(self) -> tuple[np.ndarray, pd.Series]:
        """Each cell's position among the distinct values, and those values without their time of day."""
        codes, distinct = pd.factorize(self.cells, use_na_sentinel=False)
        texts = replaced(pd.Series(distinct), r"^([^~至]*?)" + TIME_OF_DAY.replace(".*", "[^~至]*"), r"\1")
        # A spreadsheet shows October, typed as 2024.10, as 2024.1. The other months then have two digits.
        if is_match(texts, r"\d{4}\.0\d").any():
            texts = replaced(texts, r"^(\d{4}\.1)$", r"\10")
        texts = with_first_quarter(texts)
        day_codes, days = pd.factorize(texts.mask(is_placeholder(texts)).fillna(""))
        return day_codes[codes], pd.Series(days)

    @cached_property
    def date_orders(self) -> tuple[str, ...]:
        texts = self._days[1]
        return possible_orders(texts[~has_match(texts, r"^\d{4}")])

    def dates(self, order: str = DAY_FIRST) -> tuple[np.ndarray, np.ndarray]:
        """Each cell as year x 10000 + month x 100 + day, or 0; and where a filled cell is no date."""
        codes, texts = self._days
        is_iso = is_match(texts, _ISO_DATE).to_numpy(dtype=bool)
        days = pd.to_datetime(texts.where(is_iso), format="%Y-%m-%d", errors="coerce").dt
        numbers = np.nan_to_num(days.year * 10_000 + days.month * 100 + days.day).astype(int)
        others = [read_date(text, order, self._dates_from_1904) for text in texts[~is_iso]]
        numbers[~is_iso] = [(when or When()).number for when in others]
        return numbers[codes], ((numbers == 0) & (texts != "").to_numpy())[codes]

    def as_written(self, is_text: bool) -> pd.Series:
        """The cells as a spreadsheet would hold them: numbers as numbers, 3.5% as 0.035, and the rest as text."""
        if is_text or self.is_code:
            return self.cells
        if not self.is_numeric:
            is_dates = len(self.sample) and is_match(self.sample, _ISO_DATE).all()
            return self._with_text(by_distinct(self.cells, _timestamps)) if is_dates else self.cells
        values = self.numbers.values
        for unit, cells in self.numbers.units.items():
            values = np.where(cells, scaled(values, 0.01) if unit == "%" else np.nan, values)
        return self._with_text(pd.Series(values, index=self.cells.index))

    @property
    def is_written_in_percent(self) -> bool:
        return self.is_numeric and "%" in self.numbers.units and not np.nan_to_num(self.bare_numbers()).any()

    def _with_text(self, values: pd.Series) -> pd.Series:
        is_text = values.isna() & self.cells.notna()
        if not is_text.any():
            return values
        mixed = values.to_numpy(dtype=object)
        mixed[is_text] = self.cells[is_text]
        return pd.Series(mixed, index=values.index)


def _timestamps(texts: pd.Series) -> pd.Series:
    return pd.to_datetime(texts.where(is_match(texts, _ISO_DATE)), format="ISO8601", errors="coerce")
