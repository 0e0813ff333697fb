"""The annotated rows, for the result CSV and the workbook."""

from collections.abc import Sequence
from functools import partial

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.reasons import explanations, reasons
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.reporting.columns import is_blank, result_column, verdict_marks
from lossrate_desktop.reporting.csv_output import without_noise
from lossrate_desktop.reporting.table import Column, Source, Style, Table

RATE_DECIMALS = 4
ENERGY_DECIMALS = 2
ENERGIES = ("excess_kwh", "technical_kwh", "management_kwh")
_ALWAYS_SHOWN = ("estimate_pct", "low_pct", "high_pct", "verdict", "cluster", "status")
# Past this, the frozen columns would fill a small screen.
_MOST_FROZEN = 3


def written_rows(audits: Sequence[Audit]) -> np.ndarray:
    """Of the audits' rows laid end to end, those that came from the user's files, in the files' order."""
    datasets = [audit.dataset for audit in audits]
    places = np.concatenate([np.arange(len(each)) if each.positions is None else each.positions for each in datasets])
    order = np.argsort(places, kind="stable")
    return order[places[order] >= 0]


def rows_table(audit: Audit) -> Table:
    """The user's own columns, then ours, for the rows that came from their files."""
    dataset, results = audit.dataset, rounded_rows(audit)

    def optional(*keys: str) -> list[Column]:
        return [result_column(key, results[key], kind=dataset.kind) for key in keys if not is_blank(results[key])]

    def own(header: str) -> Column:
        style = Style.PERCENT if header in dataset.percent_headers else Style.PLAIN
        return Column(header, dataset.original[header], style, Source.USER)

    columns = [
        *map(own, dataset.original.columns),
        *optional(*_derived_keys(dataset)),
        *(result_column(key, results[key], kind=dataset.kind) for key in _ALWAYS_SHOWN),
        *optional(*ENERGIES, "case", "mark", "cause", "partner"),
        result_column("reason", partial(reasons, audit), Style.TEXT),
        result_column("explanation", partial(explanations, audit), Style.TEXT),
        *optional("similar", "outside"),
    ]
    id_headers = [match.header for match in dataset.columns if match.role == "id"]
    leading = enumerate(dataset.original.columns[:_MOST_FROZEN], 1)
    frozen_columns = next((count for count, header in leading if header in id_headers), 0)
    return Table(columns, verdict_marks(results.verdict), frozen_columns).take(written_rows([audit]))


def _derived_keys(dataset: Dataset) -> list[str]:
    """What the user's columns do not show as it was understood, such as a period found in the file's name."""
    headers = dataset.headers_by_role

    def is_shown(key: str) -> bool:
        if headers.get(key) not in dataset.original:
            return False
        own, understood = dataset.original[headers[key]], dataset.table[key]
        return key == "period" or bool(((own == understood) | understood.isna()).all())

    return [key for key in ("id", "period", "recorded_pct") if not is_shown(key)]


def rounded_rows(audit: Audit) -> pd.DataFrame:
    rows = audit.rows
    recorded_pct = without_noise(rows.recorded_pct.to_numpy())
    return rows.assign(
        **audit.dataset.table.reindex(columns=["name", "office", "supplied_kwh", "sold_kwh"]),
        **{key: rows[key].round(ENERGY_DECIMALS) for key in ENERGIES},
        estimate_pct=rows.estimate_pct.round(RATE_DECIMALS),
        low_pct=-_rounded_ceiling(-rows.low_pct.to_numpy(), -rows.recorded_pct.to_numpy(), -recorded_pct),
        high_pct=_rounded_ceiling(rows.high_pct.to_numpy(), rows.recorded_pct.to_numpy(), recorded_pct),
        case=rows["case"].where(rows["case"] > 0),
        similar=audit.estimates.rows.similar,
    )


def _rounded_ceiling(ceiling_pct: np.ndarray, recorded_pct: np.ndarray, written_pct: np.ndarray) -> np.ndarray:
    """Round the top of a range, the other way where the nearest figure would be on the recorded rate's other side."""
    nearest = ceiling_pct.astype(float).round(RATE_DECIMALS)
    steps = (written_pct > nearest).astype(int) - (recorded_pct > ceiling_pct)
    return (nearest + steps * 10.0**-RATE_DECIMALS).round(RATE_DECIMALS)
