"""Writing an audit or a comparison to the user's files."""

import codecs
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.reporting.csv_output import write_csv, write_table
from lossrate_desktop.reporting.keyed import keyed_cases, keyed_rows, keyed_targets
from lossrate_desktop.reporting.scope import Scope, company_scopes, office_name, station_scopes
from lossrate_desktop.reporting.workbook.audit_book import audit_book
from lossrate_desktop.reporting.workbook.comparison_book import comparison_book
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import atomic_output
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent, span

# Within any file system's limit even at four bytes a character.
_NAME_CHARACTERS = 50
_WINDOWS_DEVICES = r"(?i)con|prn|aux|nul|com\d|lpt\d"


def write_workbook(contents: Contents, path: Path, progress: Progress = silent) -> None:
    _write_workbook(company_scopes(contents), path, progress)


def write_rows(contents: Contents, path: Path, progress: Progress = silent) -> None:
    with _csv_file(path, contents.inputs) as stream:
        write_csv(keyed_rows(contents.audits), stream, progress)


def write_cases(contents: Contents, path: Path) -> None:
    with _csv_file(path, contents.inputs) as stream:
        write_table(keyed_cases(contents.audits), stream)


def write_targets(contents: Contents, path: Path) -> None:
    with _csv_file(path, contents.inputs) as stream:
        write_table(keyed_targets(contents.audits, contents.target_rules), stream)


def write_report(contents: Contents, path: Path, progress: Progress = silent) -> None:
    from lossrate_desktop.reporting.word import report

    with atomic_output(path, contents.inputs) as scratch:
        report.write_report(contents, scratch, progress)


def write_stations(contents: Contents, folder: Path, progress: Progress = silent) -> list[Path]:
    """Write a workbook for each office, or none at all.

    No file is replaced, since nobody is asked, and an earlier one may hold a crew's findings.
    """
    if not any("office" in audit.dataset.table for audit in contents.audits):
        raise UserError(Text("The table has no office column, so it cannot be split by office."))
    written: list[Path] = []
    done_rows, total_rows = 0, sum(len(audit.rows) for audit in contents.audits)
    latest_period = contents.latest_period
    try:
        for scopes in station_scopes(contents):
            path = _unused_path(folder, office_name(scopes[0].office or ""), latest_period)
            rows = sum(len(scope.audit.rows) for scope in scopes)
            _write_workbook(scopes, path, span(progress, done_rows / total_rows, (done_rows + rows) / total_rows))
            written.append(path)
            done_rows += rows
    except BaseException:
        for path in written:
            path.unlink(missing_ok=True)
        raise
    return written


def write_comparison(comparison: Comparison, path: Path, inputs: Iterable[Path] = ()) -> None:
    is_csv = path.suffix.lower() == ".csv"
    with atomic_output(path, inputs) as scratch:
        if is_csv:
            with scratch.open("wb") as stream:
                write_table(comparison.scores.round(6), stream)
        else:
            comparison_book(comparison).save(scratch, silent)


@contextmanager
def _csv_file(path: Path, inputs: Iterable[Path]) -> Iterator[BinaryIO]:
    with atomic_output(path, inputs) as scratch, scratch.open("wb") as stream:
        # Without the mark, Chinese Excel reads the file as GBK.
        stream.write(codecs.BOM_UTF8)
        yield stream


def _write_workbook(scopes: Sequence[Scope], path: Path, progress: Progress) -> None:
    with atomic_output(path, scopes[0].contents.inputs) as scratch:
        audit_book(scopes, span(progress, 0, 0.15)).save(scratch, span(progress, 0.15, 1))


def _unused_path(folder: Path, office: str, period: str) -> Path:
    """A name that Windows accepts too, and that differs from the folder's others by more than case."""
    stem = re.sub(r'[<>:"/\\|?*\x00-\x1f]', "_", office)[:_NAME_CHARACTERS].strip(" .") or "_"
    stem = f"{stem} {period}".strip()
    if re.fullmatch(_WINDOWS_DEVICES, stem.partition(".")[0].strip()):
        stem = f"_{stem}"
    taken = {path.name.casefold() for path in folder.glob("*")}
    names = itertools.chain([f"{stem}.xlsx"], (f"{stem} ({number}).xlsx" for number in itertools.count(2)))
    return folder / next(name for name in names if name.casefold() not in taken)
