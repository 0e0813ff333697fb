"""Where the user's files go, and under which names."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

from lossrate_desktop import workflow
from lossrate_desktop.gui.state.session import Session

MODEL_SUFFIX = ".lossrate"


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def output_folder(session: Session) -> Path:
    """Beside the ledger or the input, unless that is the sample, which lives inside the program."""
    paths = [session.ledger.path] if session.ledger else session.paths
    return paths[0].parent if paths and paths[0] not in workflow.reading.sample_paths() else documents_folder()


def unused_path(path: Path) -> Path:
    """`path`, or the first of "name (2)", "name (3)", ... that replaces no file."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem} ({number})")
    return candidate
