"""Handing a file to the program that opens it, such as Excel or WPS."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices


def launch(path: Path) -> bool:
    """False where no program on this computer opens it."""
    with _system_libraries():
        return QDesktopServices.openUrl(QUrl.fromLocalFile(path))


@contextmanager
def _system_libraries() -> Iterator[None]:
    """A frozen build seeks libraries among its own first, and a program that it starts would inherit that.

    See "Launching External Programs from the Frozen Application" in PyInstaller's manual. Our own search path
    comes back afterwards, since we load libraries late, and so does the training process.
    """
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle is None:
        yield
    elif sys.platform == "win32":
        set_dll_directory = ctypes.windll.kernel32.SetDllDirectoryW
        set_dll_directory(None)
        try:
            yield
        finally:
            set_dll_directory(bundle)
    else:
        ours = os.environ.get("LD_LIBRARY_PATH", "")
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        try:
            yield
        finally:
            os.environ["LD_LIBRARY_PATH"] = ours
