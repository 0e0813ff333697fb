"""Dates and periods as people write them."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.fields.units import DAY_FIRST, MONTH_FIRST
from lossrate_desktop.importing.values.patterns import has_match, replaced
from lossrate_desktop.importing.values.text import normalised

_MONTH_NAMES = "january february march april may june july august september october november december".split()  # noqa: SIM905
_MONTHS = {name[:length]: number for number, name in enumerate(_MONTH_NAMES, 1) for length in (3, 4, 9)}
_CHINESE_MONTHS = dict(zip([*"一二三四五六七八九十", "十一", "十二"], range(1, 13), strict=True))
_NAME = rf"(?P<name>{'|'.join(sorted(_MONTHS, key=len, reverse=True))})\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_SHORT_YEAR = r"(?P<year>(?:19|20)?\d\d)"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])"
_QUARTER = r"(?:q ?(?P<quarter>[1-4])|第?(?P<season>[1-4])(?:季度?|q))"
# A quarter is kept as a month past any real one, so that a period stays one integer.
QUARTERS_FROM = 20
_GAP = r"[-/._ ]"
# Forms that are a date wherever they stand, even inside a title or a file's name. Longer forms come first.
_CLEAR_FORMS = (
    rf"{_YEAR} ?[-/._年]? ?{_QUARTER}",
    rf"{_QUARTER},?[-/._ '’]?{_SHORT_YEAR}",
    rf"{_YEAR} ?[-/._年] ?{_MONTH} ?[-/._月] ?{_DAY}(?: ?[日号])?",
    rf"{_YEAR}(?P<month>1[0-2]|0[1-9])(?P<day>3[01]|[12]\d|0[1-9])",
    rf"{_DAY}{_GAP}?{_NAME},?{_GAP}?{_SHORT_YEAR}",
    rf"{_NAME} {_DAY},? {_YEAR}",
    rf"{_YEAR} ?[-/._年m] ?{_MONTH}(?: ?月份?)?",
    rf"{_YEAR}(?P<month>1[0-2]|0[1-9])(?:月份?)?",
    rf"(?P<year>\d\d)年{_MONTH}月份?",
    rf"{_NAME},?[-/._ '’]?{_SHORT_YEAR}",
    rf"{_YEAR}{_GAP}{_NAME}",
    rf"{_MONTH}[-/.]{_YEAR}",
    rf"{_MONTH}月{_DAY}[日号]",
    rf"{_MONTH}月份?",
    r"第?(?P<season>[1-4])季度",
    rf"{_YEAR}(?:年度?)?",
    rf"(?!may (?:be|not|have|change|differ|vary)){_NAME}(?!=)",
)
_EMBEDDED = [re.compile(rf"(?<!\d)(?:(?<![a-z])|(?=\d)){form}(?!\d|kv|(?<=[a-z])[a-z])") for form in _CLEAR_FORMS]
_WHOLE = [re.compile(form) for form in (*_CLEAR_FORMS, _MONTH, _QUARTER, rf"(?P<year>\d\d)-{_NAME}")]
_YEAR_LAST = re.compile(rf"(\d\d?)[-/.](\d\d?)[-/.]{_SHORT_YEAR}")
_SERIAL = re.compile(r"[1-7]\d{4}(\.\d+)?")
_RANGE = re.compile(r"(.{8,}?) ?(?:~|至|到|—|–| - | to |(?<=\d{8})-|(?<=日)-|(?<=[./]\d\d)-) ?(.{8,})")
_MONTH_RANGE = re.compile(r"(?<![\d./-])(1[0-2]|0?[1-9])月?[-~至到—–](1[0-2]|0?[1-9])月份?")
TIME_OF_DAY = r"[ T]+\d\d?:\d\d.*$"


class When(NamedTuple):
    """A year, a quarter, a month or a day. The parts that were not written are 0."""

    year: int = 0
    month: int = 0
    day: int = 0

    @classmethod
    def of(cls, number: int) -> "When":
        return cls(number // 10_000, number // 100 % 100, number % 100)

    @property
    def number(self) -> int:
        """As one integer, such as 20240600, so that a column of them is an array."""
        return self.year * 10_000 + self.month * 100 + self.day

    def __str__(self) -> str:
        if self.month > QUARTERS_FROM:
            return f"{self.year}Q{self.month - QUARTERS_FROM}"
        return "-".join(f"{part:02}" for part in self if part)

    def is_valid(self) -> bool:
        return not self.day or (1 <= self.month <= 12 and self.day <= calendar.monthrange(self.year, self.month)[1])

    def is_month_end(self) -> bool:
        return self.day == calendar.monthrange(self.year, self.month)[1]


def read_date(text: str, order: str = DAY_FIRST, from_1904: bool = False) -> When | None:
    """The date that is the whole of a cell. `order` settles forms such as 01/02/2024."""
    text = re.sub(r"^(\d{4}|\d{6}|\d{8})\.0+$|^(\d{8})\d{6}$", r"\1\2", _prepared(text))
    if span := _RANGE.fullmatch(text):
        first, last = (read_date(end, order) for end in span.groups())
        return _covering(first, last) if first and last else None
    text = re.sub(TIME_OF_DAY, "", text, flags=re.IGNORECASE)
    if _SERIAL.fullmatch(text):
        day = (date(1904, 1, 1) if from_1904 else date(1899, 12, 30)) + timedelta(int(float(text)))
        return When(day.year, day.month, day.day)
    if match := _YEAR_LAST.fullmatch(text):
        day_number, month = (match[2], match[1]) if order == MONTH_FIRST else (match[1], match[2])
        return _when({"year": match["year"], "month": month, "day": day_number})
    return next((_when(match.groupdict()) for form in _WHOLE if (match := form.fullmatch(text))), None)


def possible_orders(texts: Iterable[str]) -> tuple[str, ...]:
    """The orders of day and month that fit every date with its year last. Empty where the order makes no difference."""
    pairs = [(int(match[1]), int(match[2])) for text in texts if (match := _YEAR_LAST.match(_prepared(text)))]
    if all(first == second for first, second in pairs):
        return ()
    misfits = {DAY_FIRST: sum(pair[1] > 12 for pair in pairs), MONTH_FIRST: sum(pair[0] > 12 for pair in pairs)}
    return tuple(order for order, count in misfits.items() if count == min(misfits.values()))


def split_date(text: str) -> tuple[When | None, str]:
    """The date inside a header, title or file name, and the text around it."""
    text = _prepared(text)
    for form in _EMBEDDED:
        if (match := form.search(text)) and (when := _when(match.groupdict())):
            rest = text[: match.start()] + " " + text[match.end() :]
            last = form.search(rest) if when.day else None
            return _covering(when, _when(last.groupdict()) or when) if last else when, rest.strip()
    return None, text


def _prepared(text: str) -> str:
    def digits(month: re.Match[str]) -> str:
        return str(_CHINESE_MONTHS[month[1]])

    text = re.sub("(十[一二]?|[一二三四五六七八九])(?=月|季度)", digits, normalised(text).lstrip("'=\"").rstrip("'\""))
    return _MONTH_RANGE.sub(_end_of_months, text)


def _end_of_months(span: re.Match[str]) -> str:
    """4-6月 is a quarter. 1-6月 is the year so far, which is reported for June."""
    first, last = map(int, span.groups())
    # A year before 11-2月 is November's.
    return f"{last // 3}季度" if first in (4, 7, 10) and last == first + 2 else f"{max(first, last)}月"


def with_first_quarter(texts: pd.Series) -> pd.Series:
    """Beside 4-6月, 1-3月 is a quarter too."""
    return replaced(texts, "0?1月?[-~至—]0?3月份?", "1季度") if has_match(texts, "4月?[-~至—]0?6月").any() else texts


def _covering(first: When, last: When) -> When:
    """The day, month, quarter or year that a range of dates stands for."""
    days = (last.year - first.year) * 365 + (last.month - first.month) * 30 + last.day - first.day
    if days > 300:
        return When(first.year)
    if 80 < days < 100:
        return When(first.year, QUARTERS_FROM + (first.month + 2) // 3)
    # A billing month that runs from the 26th is named after the month in which it ends.
    return When(*(last if first.day > 15 else first)[:2]) if days > 20 else first


def _when(parts: dict[str, str]) -> When | None:
    year = int(parts.get("year", 0))
    if "year" in parts and year < 100:
        year += 1900 if year >= 60 else 2000
    if quarter := parts.get("quarter") or parts.get("season"):
        return When(year, QUARTERS_FROM + int(quarter))
    when = When(year, _MONTHS.get(parts.get("name", ""), int(parts.get("month", 0))), int(parts.get("day", 0)))
    return when if when.is_valid() and ("day" not in parts or when.day) else None


def first_months(months: np.ndarray) -> np.ndarray:
    """The months as they are, with each quarter as its first month."""
    return np.where(months > QUARTERS_FROM, 3 * (months - QUARTERS_FROM) - 2, months)
