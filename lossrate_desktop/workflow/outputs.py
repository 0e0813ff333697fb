"""From an audit to the files that people read."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.model.comparison import Comparison


def export(audit: Audit, path: Path, progress: Progress = silent) -> None:
    """Write the workbook or the result CSV, by the path's suffix."""
    from lossrate_desktop.reporting.output import write_audit

    write_audit(audit, path, progress)


def export_by_office(audit: Audit, folder: Path, progress: Progress = silent) -> list[Path]:
    from lossrate_desktop.reporting.output import write_by_office

    return write_by_office(audit, folder, progress)


def export_comparison(comparison: Comparison, path: Path, inputs: Iterable[Path] = ()) -> None:
    from lossrate_desktop.reporting.output import write_comparison

    write_comparison(comparison, path, inputs)
