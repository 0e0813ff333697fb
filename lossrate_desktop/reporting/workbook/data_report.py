"""The sheet that says what was set aside or assumed, and how each column was read."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.choices import FEATURE, IGNORED, ROLE_LABELS, ColumnMatch
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.model.card import KEPT_OUT_REASONS
from lossrate_desktop.reporting.arrays import printable
from lossrate_desktop.reporting.table import Column, Mark, Style, Table
from lossrate_desktop.support.language import Text, tr

# As many runs of seven-digit row numbers as one cell can hold.
_RUNS_PER_LINE = 1900


def data_report(audits: Sequence[Audit]) -> Table:
    """Warnings first, then the other notes, then a line for each column."""
    warnings = [note for audit in audits for note in (*audit.estimates.warnings, *audit.dataset.warnings)]
    readings = [
        Note(_reading(match, audit), match.table, column=match.header)
        for audit in audits
        for match in audit.dataset.columns
    ]
    # The kinds of asset share what was noted of the files.
    notes = dict.fromkeys([*warnings, *(note for audit in audits for note in audit.notes), *readings])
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


def _reading(match: ColumnMatch, audit: Audit) -> Text:
    if kept_out := audit.card.kept_out.get(match.header if match.role == FEATURE else match.role):
        return Text("Kept out of the model. {why}", why=KEPT_OUT_REASONS[kept_out])
    if match.role == IGNORED:
        return match.remark or Text("Kept in the workbook, but not used.")
    if match.role == FEATURE:
        return Text("Offered to the model as a further feature.")
    if match.unit:
        return Text(
            "Read as “{field}”, from values in {unit}.", field=ROLE_LABELS.get(match.role, match.role), unit=match.unit
        )
    return Text("Read as “{field}”.", field=ROLE_LABELS.get(match.role, match.role))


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
