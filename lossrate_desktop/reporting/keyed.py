"""The CSV files' tables. Headings and values are keys, so that a program reads them alike in any language.

Where there are two kinds of asset, the second's ranks go on from the first's, so that a rank names one case.
"""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.wording import case_reasons
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.targets import targets
from lossrate_desktop.fields.settings import TargetRules
from lossrate_desktop.reporting.csv_output import with_recorded_ids
from lossrate_desktop.reporting.results import ENERGIES, ENERGY_DECIMALS, RATE_DECIMALS, explanations_of, results
from lossrate_desktop.reporting.table import Column, Table, interleaved, unmarked

_ROW_KEYS = (
    *("id", "name", "office", "period", "cluster", "supplied_kwh", "sold_kwh", "recorded_pct", "estimate_pct"),
    *("low_pct", "high_pct", "verdict", "status", "small_negative", *ENERGIES, "cause", "partner", "outside"),
    *("similar", "reason", "explanation", "case"),
)
_CASE_KEYS = (
    *("rank", "id", "name", "office", "first_period", "last_period", "state", "cause", "probability", "action"),
    *("excess_kwh", "recoverable_kwh", "partner", "suspects", "reason", "kind", "mark"),
)
# What a ledger adds to its cases.
_LEDGER_KEYS = ("number", "order", "order_state", "finding")
_TARGET_KEYS = ("id", "period", "target_pct", "low_pct", "high_pct", "name", "office", "kind", "expected_kwh", "reason")


def keyed_rows(audits: Sequence[Audit]) -> Table:
    tables, places = [], []
    for audit, ranks_before in _ranked(audits):
        rows = with_recorded_ids(results(audit))
        values = {**rows, "case": rows["case"] + ranks_before, "explanation": explanations_of(audit, rows)}
        tables.append(Table([Column(key, values[key]) for key in _ROW_KEYS], unmarked(len(rows))))
        places.append(rows["place"])
    return interleaved(tables, np.concatenate(places))


def keyed_cases(audits: Sequence[Audit]) -> pd.DataFrame:
    cases = pd.concat(
        audit.cases.assign(rank=audit.cases["rank"] + before, kind=audit.dataset.kind.value, reason=case_reasons(audit))
        for audit, before in _ranked(audits)
    )
    return _rounded(cases[[*_CASE_KEYS, *(key for key in _LEDGER_KEYS if key in cases)]])


def keyed_targets(audits: Sequence[Audit], rules: TargetRules) -> pd.DataFrame:
    lines = pd.concat(targets(audit, rules).assign(kind=audit.dataset.kind.value) for audit in audits)
    return _rounded(lines[list(_TARGET_KEYS)])


def _ranked(audits: Sequence[Audit]) -> Iterator[tuple[Audit, int]]:
    """Each audit, and the number of cases before its own."""
    for index, audit in enumerate(audits):
        yield audit, sum(len(earlier.cases) for earlier in audits[:index])


def _rounded(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.round({key: ENERGY_DECIMALS if key.endswith("_kwh") else RATE_DECIMALS for key in frame})
