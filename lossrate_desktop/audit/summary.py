"""The answer in a few figures."""

from collections.abc import Iterable
from dataclasses import dataclass

import pandas as pd

from lossrate_desktop.audit.findings import (
    ACTION_LABELS,
    CAUSE_LABELS,
    PASSING_CAUSES,
    STATE_LABELS,
    STATUS_LABELS,
    VERDICT_LABELS,
    Audit,
)
from lossrate_desktop.audit.rollups import overall


@dataclass(frozen=True)
class Summary:
    """Figures that share a name with a roll-up's column mean the same. One that the table cannot give is NaN."""

    rows: int
    assets: int
    # Both are "" where the table has no periods.
    first_period: str
    last_period: str
    # Counts of rows under every key of VERDICT_LABELS, STATUS_LABELS and CAUSE_LABELS.
    verdicts: dict[str, int]
    statuses: dict[str, int]
    causes: dict[str, int]
    small_negatives: int
    # Counts of cases under every key of ACTION_LABELS, and of lasting ones under every key of STATE_LABELS.
    actions: dict[str, int]
    states: dict[str, int]
    open_cases: int
    # Unbilled use in all cases and its price, then the part of it in those that are still open.
    recoverable_kwh: float
    recoverable_value: float
    open_recoverable_kwh: float
    supplied_kwh: float
    sold_kwh: float
    lost_kwh: float
    excluded_rows: int
    weighted_pct: float
    reasonable_pct: float
    settled_pct: float
    filled_pct: float
    latest_pct: float
    change_points: float
    computable_pct: float
    pass_pct: float


def summarise(audit: Audit) -> Summary:
    rows, cases = audit.rows, audit.cases
    (figures,) = overall(audit).drop(columns=["high_rows", "low_rows", "missing_rows"]).to_dict("records")
    periods = list(filter(None, rows.period.unique()))
    return Summary(
        first_period=min(periods, default=""),
        last_period=max(periods, default=""),
        verdicts=_counts(rows.verdict, VERDICT_LABELS),
        statuses=_counts(rows.status, STATUS_LABELS),
        causes=_counts(rows.cause, CAUSE_LABELS),
        small_negatives=int(rows.small_negative.sum()),
        actions=_counts(cases.action, ACTION_LABELS),
        states=_counts(cases.state[~cases.cause.isin(PASSING_CAUSES)], STATE_LABELS),
        recoverable_value=figures["recoverable_kwh"] * audit.rules.price_per_kwh,
        open_recoverable_kwh=cases.recoverable_kwh[cases.action != "none"].sum() + 0 * figures["recoverable_kwh"],
        **figures,
    )


def _counts(column: pd.Series, keys: Iterable[str]) -> dict[str, int]:
    counts = column.value_counts()
    return {key: int(counts.get(key, 0)) for key in keys}
