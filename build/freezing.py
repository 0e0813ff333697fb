"""The runtime: the programs, Python and Qt, as PyInstaller freezes them. It holds none of the product's code."""

from collections.abc import Callable
from pathlib import Path

from build.contents import LIBRARY, name_of, shipped_wheels
from build.environments import Platform
from build.tools import BUILD, ROOT, files_under, remade
from lossrate_desktop import __version__

ICON = ROOT / "resources" / "icon.ico"
_SOURCES = BUILD / "runtime"


def freeze(platform: Platform, run_python: Callable[..., object]) -> Path:
    """The frozen folder. `run_python` runs the platform's Python with the arguments given."""
    runtime = platform.work / "runtime"
    site_packages = platform.python / platform.site_packages
    versions = [
        (name_of(wheel), wheel.version)
        for wheel in shipped_wheels(site_packages)
        if name_of(wheel).startswith(("pyinstaller", "pyside6"))
    ]
    native = sorted(path.name for path in (platform.python / "conda-meta").iterdir())
    with remade(runtime, __version__, ICON, LIBRARY, versions, native, *files_under(_SOURCES).values()) as stale:
        if stale:
            folders = ["--distpath", platform.work, "--workpath", platform.work / "pyinstaller"]
            spec = [_SOURCES / "lossrate.spec", "--", LIBRARY, __version__, ICON]
            run_python("-I", "-m", "PyInstaller", "--noconfirm", "--clean", *folders, *spec)
    return runtime
