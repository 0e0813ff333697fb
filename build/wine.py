"""Running Windows programs on Linux, as a Chinese user of Windows 10."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from build.checking import virtual_screen
from build.environments import Platform
from build.tools import remove, run

_COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAMS = {"wine": "wine wine64", "Xvfb": "xvfb", _COMPILER: "gcc-mingw-w64-x86-64-win32", "locale-gen": "locales"}
# Wine 8 lacks this call, which the wheels written in Rust make. It goes in the prefix, never in the installer.
_PROCESS_PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
"""


@contextmanager
def fresh_prefix(platform: Platform, **variables: str) -> Iterator[Callable[..., str]]:
    """Yield a `run` for Windows programs, in a new Wine prefix with code page 936 (GBK)."""
    prefix = platform.work / "wine"
    remove(prefix)
    prefix.mkdir()
    run("localedef", "-i", "zh_CN", "-f", "UTF-8", prefix / "zh_CN.UTF-8")
    with virtual_screen() as display:
        env = variables | {
            "PATH": os.environ["PATH"],
            "HOME": str(prefix),
            "DISPLAY": display,
            "LOCPATH": str(prefix),
            "LC_ALL": "zh_CN.UTF-8",
            "WINEPREFIX": str(prefix),
            "WINEARCH": "win64",
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b",
        }
        wine = partial(run, "wine", env=env)
        try:
            wine("wineboot", "--init")
            wine("winecfg", "-v", "win10")
            run("wineserver", "--wait", env=env)
            _fill_gaps(prefix, platform)
            yield wine
        finally:
            run("sh", "-c", "wineserver --kill; wineserver --wait", env=env)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def _fill_gaps(prefix: Path, platform: Platform) -> None:
    system = prefix / "drive_c" / "windows" / "system32"
    # Wine 8's own lacks functions that numpy calls.
    (system / "ucrtbase.dll").unlink()
    shutil.copyfile(platform.python / "ucrtbase.dll", system / "ucrtbase.dll")
    source = prefix / "process_prng.c"
    source.write_text(_PROCESS_PRNG)
    run(_COMPILER, "-shared", "-o", system / "bcryptprimitives.dll", source, "-ladvapi32")
