"""The month that is reported on, and the stretches of time that it is set against."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.rollups import overall
from lossrate_desktop.audit.summary import Summary, summarise
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.reporting.word.phrases import period_text, span_text
from lossrate_desktop.support.language import tr

_MONTH_CHARACTERS = len("2024-06")


@dataclass(frozen=True)
class Stretch:
    label: str
    among: np.ndarray
    # The line of a roll-up.
    figures: dict[str, Any]
    # The first and last day, where the rows are daily and do not fill their months.
    days: tuple[str, str] | None

    @property
    def has_rate(self) -> bool:
        return pd.notna(self.figures["weighted_pct"])


@dataclass(frozen=True)
class Standing:
    """One kind of asset. Where its periods are quarters or years, they take the place of months."""

    audit: Audit
    summary: Summary
    # "" where the table has no periods, and then all its rows are current.
    month: str
    current: Stretch
    # Each is None unless the table gives its rate.
    previous: Stretch | None
    year_before: Stretch | None
    year_to_date: Stretch | None

    @property
    def kind(self) -> AssetKind:
        return self.audit.dataset.kind

    @property
    def stretches(self) -> list[Stretch]:
        return [each for each in (self.current, self.previous, self.year_before, self.year_to_date) if each]


def standing_of(audit: Audit) -> Standing:
    summary = summarise(audit)
    month, months = summary.last_period[:_MONTH_CHARACTERS], audit.rows.period.str.slice(0, _MONTH_CHARACTERS)
    if not month:
        return Standing(audit, summary, "", _stretch(audit, np.ones(len(months), bool), ""), None, None, None)
    held = set(months.unique())

    def compared(wanted: Sequence[pd.Period], label: str = "") -> Stretch | None:
        names = [str(each) for each in wanted]
        if not held.issuperset(names):
            return None
        stretch = _stretch(audit, months.isin(names).to_numpy(), label or period_text(names[0]))
        return stretch if stretch.has_rate else None

    now = pd.Period(month)
    in_a_year = {"M": 12, "Q": 4, "Y": 1}[now.freqstr[0]]
    this_year = list(pd.period_range(pd.Timestamp(now.year, 1, 1), now.start_time, freq=now.freq))
    to_date = compared(this_year, tr("Year to date")) if len(this_year) > 1 else None
    if to_date and to_date.days and not pd.Timestamp(to_date.days[0]).is_year_start:
        to_date = None
    return Standing(
        audit,
        summary,
        month,
        _stretch(audit, (months == month).to_numpy(), period_text(month)),
        previous=compared([now - 1]),
        year_before=compared([now - in_a_year]) if in_a_year > 1 else None,
        year_to_date=to_date,
    )


def _stretch(audit: Audit, among: np.ndarray, label: str) -> Stretch:
    periods = audit.rows.period[among]
    first, last = periods.min(), periods.max()
    daily = min(len(first), len(last)) > _MONTH_CHARACTERS
    partial = daily and not (pd.Timestamp(first).is_month_start and pd.Timestamp(last).is_month_end)
    (figures,) = overall(audit, among).to_dict("records")
    return Stretch(label, among, figures, (first, last) if partial else None)


def whole_span(standing: Standing) -> str:
    """All the periods that the table holds, in words."""
    return span_text(standing.summary.first_period, standing.summary.last_period)
