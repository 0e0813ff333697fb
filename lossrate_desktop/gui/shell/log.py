"""The local log, and the last resort for errors that nobody expected."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from lossrate_desktop import __version__
from lossrate_desktop.gui.widgets.dialogs import Dialogs
from lossrate_desktop.support.language import tr
from lossrate_desktop.support.locations import user_folder

_FILE_BYTES = 1_000_000
_OLDER_FILES = 3
_log = logging.getLogger("lossrate_desktop")


def log_path() -> Path:
    return user_folder() / "logs" / "lossrate.log"


def start_log() -> None:
    # The window works without a log where the user's folder is read-only.
    with suppress(OSError):
        log_path().parent.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(
            log_path(), maxBytes=_FILE_BYTES, backupCount=_OLDER_FILES, encoding="utf-8", errors="backslashreplace"
        )
        handler.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))
        _log.addHandler(handler)


def report_unexpected(parent: QWidget, _: type, error: BaseException, trace: TracebackType | None) -> None:
    """With `parent` bound, this is a sys.excepthook."""
    _log.error("Unexpected error", exc_info=(type(error), error, trace))
    # An error in painting comes again at every repaint; one dialog is enough.
    if not isinstance(QApplication.activeModalWidget(), QMessageBox):
        message = tr(
            "Something went wrong that should not have. Your work is still here, and you can go on.\n\n"
            "The details are in {file}.",
            file=log_path(),
        )
        Dialogs(parent).tell(message, QMessageBox.Icon.Critical)
