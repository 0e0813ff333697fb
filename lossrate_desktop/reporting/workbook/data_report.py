"""The sheet that says what was set aside or assumed, and how each column was read."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.choices import FEATURE, IGNORED, ColumnMatch
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.reporting.arrays import printable
from lossrate_desktop.reporting.table import Column, Mark, Style, Table
from lossrate_desktop.support.language import Text, tr

# As many runs of seven-digit row numbers as one cell can hold.
_RUNS_PER_LINE = 1900


def data_report(audit: Audit) -> Table:
    """Warnings first, then the other notes, then a line for each column."""
    warnings = audit.estimates.warnings
    notes = [*warnings, *(note for note in audit.notes if note not in warnings)]
    notes += [Note(_reading(match), column=match.header) for match in audit.dataset.columns]
    lines = pd.DataFrame(
        [
            (printable(note.file), note.sheet, note.column, count, numbers, printable(note.text), note in warnings)
            for note in notes
            for count, numbers in _row_numbers(note)
        ],
        columns=["file", "sheet", "column", "rows", "numbers", "text", "warning"],
    )
    columns = [
        Column(tr("File"), lines.file),
        Column(tr("Sheet"), lines.sheet),
        Column(tr("Column"), lines.column),
        Column(tr("Rows"), lines.rows, Style.COUNT),
        Column(tr("Row numbers"), lines.numbers),
        Column(tr("Note"), lines.text, Style.PROSE),
    ]
    return Table(columns, np.where(lines.warning, Mark.HIGH, Mark.NONE), frozen_columns=0)


def _reading(match: ColumnMatch) -> Text:
    if match.role == IGNORED:
        return match.remark or Text("Kept in the workbook, but not used.")
    if match.role == FEATURE:
        return Text("Offered to the model as a further feature.")
    if match.unit:
        return Text("Read as “{field}”, from values in {unit}.", field=label_of(match.role), unit=match.unit)
    return Text("Read as “{field}”.", field=label_of(match.role))


def _row_numbers(note: Note) -> Iterator[tuple[float, str]]:
    """Every row of the note, as runs such as "4, 7–9", with their count. A long list takes several lines."""
    rows = np.unique(note.rows)
    if not len(rows):
        yield np.nan, ""
    firsts, lasts = rows[~np.isin(rows - 1, rows)], rows[~np.isin(rows + 1, rows)]
    for start in range(0, len(firsts), _RUNS_PER_LINE):
        first, last = firsts[start : start + _RUNS_PER_LINE], lasts[start : start + _RUNS_PER_LINE]
        runs = (f"{low}–{high}" if high > low else str(low) for low, high in zip(first, last, strict=True))
        yield (last - first + 1).sum(), ", ".join(runs)
