"""Gives each case a number that it keeps while its first and last periods move."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.store import Store
from lossrate_desktop.ledger.work.registers import read_register, write_register

_SPAN = ["kind", "id", "first_period", "last_period", "cause"]


def overlaps(cases: pd.DataFrame, others: pd.DataFrame) -> pd.DataFrame:
    """Pairs of the same asset that share a period, by position (`case`, `other`), and whether they are `alike`."""
    first, second = (frame[_SPAN].astype("str").reset_index(drop=True) for frame in (cases, others))
    pairs = first.reset_index(names="case").merge(second.reset_index(names="other"), on=["kind", "id"])
    pairs = pairs[(pairs.first_period_x <= pairs.last_period_y) & (pairs.first_period_y <= pairs.last_period_x)]
    return pairs.assign(alike=pairs.cause_x.isin(PASSING_CAUSES) == pairs.cause_y.isin(PASSING_CAUSES))


def numbered(store: Store, kind: AssetKind, cases: pd.DataFrame, period: str) -> pd.DataFrame:
    """With their numbers. A fault that began a while ago is still new to the user when it is first listed."""
    index, known = store.index, read_register(store, "numbers")
    spans = cases[_SPAN[1:]].assign(kind=kind.value)
    numbers = matched_numbers(spans, known, read_register(store, "orders").number)
    is_unknown = numbers == 0
    numbers[is_unknown] = index.last_case + 1 + np.arange(is_unknown.sum())

    before = known.set_index("number").reindex(numbers).set_axis(cases.index)
    lasts = ~cases.cause.isin(PASSING_CAUSES)
    listed_at = before.listed_at.fillna("").mask(lasts & before.cause.isin(PASSING_CAUSES), "")
    # Looking back at an earlier period must not move the periods that a number is known by.
    is_latest = period == max(index.layers(kind))
    if is_latest:
        listed_at = listed_at.replace("", period)
        store.update(first_listed={kind: period} | index.first_listed)
    noted = spans.assign(number=numbers, listed_at=listed_at)[is_unknown | is_latest]
    write_register(store, "numbers", pd.concat([known[~known.number.isin(noted.number)], noted]).sort_values("number"))
    store.update(last_case=index.last_case + int(is_unknown.sum()))

    is_news = lasts & (listed_at == period) & (period > store.index.first_listed.get(kind, period))
    return cases.assign(number=numbers, state=cases.state.mask(is_news & (cases.state == "ongoing"), "new"))


def matched_numbers(cases: pd.DataFrame, known: pd.DataFrame, sent: Collection[int]) -> np.ndarray:
    """0 for a case that is new.

    Where cases have merged, the number that a crew holds lives on, or else the oldest. Where one has split, the later
    part keeps it.
    """
    pairs = overlaps(cases, known)
    pairs = pairs.assign(
        number=known.number.to_numpy()[pairs.other],
        same=(pairs.first_period_x == pairs.first_period_y) & (pairs.last_period_x == pairs.last_period_y),
    )
    pairs = pairs.assign(sent=pairs.number.isin(sent)).sort_values(
        ["alike", "sent", "same", "number", "last_period_x"], ascending=[False, False, False, True, False]
    )
    numbers = np.zeros(len(cases), int)
    while len(pairs):
        best = pairs[~pairs.case.duplicated() & ~pairs.number.duplicated()]
        numbers[best.case] = best.number
        pairs = pairs[~pairs.case.isin(best.case) & ~pairs.number.isin(best.number)]
    return numbers
