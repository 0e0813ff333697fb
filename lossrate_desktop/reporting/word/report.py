"""The monthly report's parts, in order."""

from pathlib import Path

from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.progress import Progress, silent


def write_report(contents: Contents, path: Path, progress: Progress = silent) -> None:
    raise NotImplementedError
