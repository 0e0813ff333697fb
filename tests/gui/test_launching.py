import ctypes
import os
from pathlib import Path
from types import SimpleNamespace

from PySide6.QtGui import QDesktopServices

from lossrate_desktop.gui.widgets import launching


def test_a_frozen_windows_build_resets_the_dll_directory_only_while_it_starts_a_program(monkeypatch):
    calls = []
    monkeypatch.setattr(launching, "sys", SimpleNamespace(platform="win32", _MEIPASS="C:/bundle"))
    windll = SimpleNamespace(kernel32=SimpleNamespace(SetDllDirectoryW=calls.append))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: calls.append("start") or True)
    assert launching.launch(Path("audit.xlsx"))
    assert calls == [None, "start", "C:/bundle"]


def test_a_frozen_linux_build_gives_a_program_the_users_own_library_path(monkeypatch):
    inherited = []
    monkeypatch.setattr(launching, "sys", SimpleNamespace(platform="linux", _MEIPASS="/bundle"))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/own")
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: inherited.append(os.environ["LD_LIBRARY_PATH"]))
    launching.launch(Path("audit.xlsx"))
    assert (inherited, os.environ["LD_LIBRARY_PATH"]) == (["/own"], "/bundle:/own")
