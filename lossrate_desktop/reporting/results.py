"""The annotated rows, for the result CSV and the workbook."""

from collections.abc import Callable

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


def results(audit: Audit) -> pd.DataFrame:
    """The rows that came from the user's files, in the files' order, under their positions in the audit.

    `place` is each one's position among the rows of every kind.
    """
    places = np.arange(len(audit.rows)) if audit.dataset.positions is None else audit.dataset.positions
    written = np.flatnonzero(places >= 0)
    written = written[np.argsort(places[written], kind="stable")]
    rows = _some(audit.rows, written)
    recorded_pct = without_noise(rows.recorded_pct.to_numpy())
    return rows.assign(
        **_some(audit.dataset.table.reindex(columns=["name", "office", "supplied_kwh", "sold_kwh"]), written),
        **{key: rows[key].round(ENERGY_DECIMALS) for key in ENERGIES},
        estimate_pct=rows.estimate_pct.round(RATE_DECIMALS),
        low_pct=-_rounded_ceiling(-rows.low_pct.to_numpy(), -rows.recorded_pct.to_numpy(), -recorded_pct),
        high_pct=_rounded_ceiling(rows.high_pct.to_numpy(), rows.recorded_pct.to_numpy(), recorded_pct),
        case=rows["case"].where(rows["case"] > 0),
        similar=audit.estimates.rows.similar.take(written),
        # Few rows have one, and wording them all at once spares doing each case's again for every chunk.
        reason=reasons(audit, written),
        place=places[written],
    )


def explanations_of(audit: Audit, rows: pd.DataFrame) -> Callable[[np.ndarray], pd.Series]:
    """Every row has one, so they are worded only as they are written."""
    return lambda some: explanations(audit, rows.index[some].to_numpy())


def rows_table(audit: Audit) -> Table:
    """The user's own columns, then ours."""
    dataset, rows = audit.dataset, results(audit)
    original = _some(dataset.original, rows.index.to_numpy())

    def ours(*keys: str) -> list[Column]:
        shown = (key for key in keys if key in _ALWAYS_SHOWN or not is_blank(rows[key]))
        return [result_column(key, rows[key], kind=dataset.kind) for key in shown]

    def own(header: str) -> Column:
        style = Style.PERCENT if header in dataset.percent_headers else Style.PLAIN
        return Column(header, original[header], style, Source.USER)

    columns = [
        *map(own, original.columns),
        *ours(*_derived_keys(dataset, original, rows), *_ALWAYS_SHOWN, *ENERGIES, "case", "mark", "cause", "partner"),
        result_column("reason", rows["reason"], Style.TEXT),
        result_column("explanation", explanations_of(audit, rows), Style.TEXT),
        *ours("similar", "outside"),
    ]
    id_headers = [match.header for match in dataset.columns if match.role == "id"]
    leading = enumerate(original.columns[:_MOST_FROZEN], 1)
    frozen_columns = next((count for count, header in leading if header in id_headers), 0)
    return Table(columns, verdict_marks(rows.verdict), frozen_columns)


def _some(frame: pd.DataFrame, positions: np.ndarray) -> pd.DataFrame:
    """Taking every row in order would only copy a large table."""
    return frame if np.array_equal(positions, np.arange(len(frame))) else frame.take(positions)


def _derived_keys(dataset: Dataset, original: pd.DataFrame, rows: pd.DataFrame) -> list[str]:
    """What the user's columns do not show as it was understood, such as a period found in the file's name."""
    headers = dataset.headers_by_role

    def is_shown(key: str) -> bool:
        if headers.get(key) not in original:
            return False
        return key == "period" or bool(((original[headers[key]] == rows[key]) | rows[key].isna()).all())

    return [key for key in ("id", "period", "recorded_pct") if not is_shown(key)]


def _rounded_ceiling(ceiling_pct: np.ndarray, recorded_pct: np.ndarray, written_pct: np.ndarray) -> np.ndarray:
    """Round the top of a range, the other way where the nearest figure would be on the recorded rate's other side."""
    nearest = ceiling_pct.astype(float).round(RATE_DECIMALS)
    steps = (written_pct > nearest).astype(int) - (recorded_pct > ceiling_pct)
    return (nearest + steps * 10.0**-RATE_DECIMALS).round(RATE_DECIMALS)
