"""From audits to the files that people read."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import check_output
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.ledger.views import View
    from lossrate_desktop.model.comparison import Comparison

RESULT_SUFFIXES = (".xlsx", ".csv", ".docx")
COMPARISON_SUFFIXES = (".xlsx", ".csv")
# Of the cases and the targets.
LIST_SUFFIXES = (".csv",)
# A workbook of more than this is slow to save and to open, which nobody wants every day.
_MOST_MONTH_ROWS = 250_000


def check_path(path: Path, suffixes: tuple[str, ...], inputs: Iterable[Path] = ()) -> None:
    """Refuse an output that could not be written, before any long work starts."""
    check_output(path, inputs)
    if path.suffix.lower() not in suffixes:
        raise UserError(
            Text("Cannot write {file}: its name must end in {endings}.", file=path, endings=" / ".join(suffixes))
        )


def default_name(contents: Contents, suffix: str = ".xlsx") -> str:
    """A file's name, after the latest period."""
    title = tr("Line-loss report") if suffix == ".docx" else tr("Line-loss audit")
    return f"{title} {contents.latest_period}".strip() + suffix


def month_rows(view: View) -> pd.DataFrame | None:
    """The keys of each kind's rows in its last month so far, or None where they are too many to write unasked."""
    import pandas as pd

    parts = []
    for audit in view.audits:
        keys = audit.dataset.table[["id", "period"]]
        month = keys["period"].iloc[-1][: len("2024-06")]
        parts.append(keys[keys["period"].str.startswith(month)].assign(kind=audit.dataset.kind.value))
    return pd.concat(parts, ignore_index=True) if sum(map(len, parts)) <= _MOST_MONTH_ROWS else None


def write_results(contents: Contents, path: Path, progress: Progress = silent) -> None:
    """Write the workbook, the result CSV or the Word report, by the path's suffix."""
    from lossrate_desktop.reporting import output

    check_path(path, RESULT_SUFFIXES, contents.inputs)
    writers = {".xlsx": output.write_workbook, ".csv": output.write_rows, ".docx": output.write_report}
    writers[path.suffix.lower()](contents, path, progress)


def write_cases(contents: Contents, path: Path) -> None:
    from lossrate_desktop.reporting import output

    check_path(path, LIST_SUFFIXES, contents.inputs)
    output.write_cases(contents, path)


def write_targets(contents: Contents, path: Path) -> None:
    from lossrate_desktop.reporting import output

    check_path(path, LIST_SUFFIXES, contents.inputs)
    output.write_targets(contents, path)


def write_stations(contents: Contents, folder: Path, progress: Progress = silent) -> list[Path]:
    """Write a workbook for each office, with only its own assets, customers and orders."""
    from lossrate_desktop.reporting import output

    return output.write_stations(contents, folder, progress)


def export_comparison(comparison: Comparison, path: Path, inputs: Iterable[Path] = ()) -> None:
    from lossrate_desktop.reporting import output

    check_path(path, COMPARISON_SUFFIXES)
    output.write_comparison(comparison, path, inputs)
