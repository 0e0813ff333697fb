"""Where the user's files go, and under which names."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

MODEL_SUFFIX = ".lossrate"


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()


def unused_path(path: Path) -> Path:
    """`path`, or the first of "name (2)", "name (3)", ... that replaces no file."""
    candidate, number = path, 1
    while candidate.exists():
        number += 1
        candidate = path.with_stem(f"{path.stem} ({number})")
    return candidate
