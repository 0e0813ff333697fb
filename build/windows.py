"""Builds the Windows installer, installs it and checks it, on Windows or under Wine: python -m build.windows"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath

from build import contents, environments, licences, wine
from build.checking import AWKWARD_NAME, Workstation, check_installer, earlier_installer
from build.freezing import ICON, freeze
from build.parts import Part, folders_of, pack
from build.tools import BUILD, files_under, publish, remove, require, run, step
from lossrate_desktop import __version__

WINDOWS = environments.Platform("win-64", "x86_64-pc-windows-msvc", "Lib/site-packages")
_UNDER_WINE = sys.platform != "win32"
_as_windows_sees = wine.windows_path if _UNDER_WINE else str


@contextmanager
def _windows(*search_path: Path) -> Iterator[Callable[..., str]]:
    """Yield a `run` for Windows programs, with only the system and these folders on the PATH."""
    folders = [_as_windows_sees(folder) for folder in search_path]
    if _UNDER_WINE:
        with wine.fresh_prefix(WINDOWS, WINEPATH=";".join(folders)) as run_there:
            yield run_there
    else:
        system = Path(os.environ["SYSTEMROOT"], "System32")
        yield partial(run, env=os.environ | {"PATH": ";".join([*folders, str(system)])})


def _run_python(*arguments: object) -> None:
    with _windows(WINDOWS.python, WINDOWS.python / "Library" / "bin") as run_there:
        run_there(
            WINDOWS.python / "python.exe", *(_as_windows_sees(x) if isinstance(x, Path) else x for x in arguments)
        )


def removals(names: list[str]) -> Iterator[str]:
    """The uninstaller's instructions for these files and their folders."""
    for instruction, paths in (("Delete", names), ("RMDir", folders_of(names))):
        for path in paths:
            yield f'{instruction} "$INSTDIR\\{str(PureWindowsPath(path)).replace("$", "$$")}"'


def _assemble(runtime: Path, parts: list[Part]) -> Path:
    bytes_by_name = {name: path.stat().st_size for name, path in files_under(runtime).items()}
    unpacking = []
    for part in parts:
        bytes_by_name |= part.bytes_by_name
        added_kib = max(sum(part.bytes_by_name.values()) - part.archive.stat().st_size, 0) // 1024
        unpacking.append(f'!insertmacro Part "{part.archive.parent.name}" "{part.archive}" {added_kib}')
    for name, lines in (("parts.nsh", unpacking), ("removals.nsh", removals(list(bytes_by_name)))):
        (WINDOWS.work / name).write_text("\n".join(lines), encoding="utf-8-sig")
    definitions = {
        # NSIS for Windows makes only 32-bit installers, and 64-bit Wine runs only 64-bit ones.
        "TARGET": "amd64-unicode" if _UNDER_WINE else "x86-unicode",
        "VERSION": __version__,
        "ICON": ICON,
        "RUNTIME": runtime,
        "LISTS": WINDOWS.work,
        "INSTALLED_KIB": sum(bytes_by_name.values()) // 1024,
        "OUTPUT": WINDOWS.work / "draft.exe",
    }
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in definitions.items())]
    run("makensis", *options, BUILD / "setup" / "installer.nsi")
    return WINDOWS.work / "draft.exe"


def _check(installer: Path, earlier: Path | None) -> None:
    home = WINDOWS.work / "check" / AWKWARD_NAME
    folder = home / "Lossrate Desktop"
    remove(home)
    home.mkdir(parents=True)
    with _windows() as run_there:
        # NSIS takes a folder as the rest of the command line, with no quotes around it.
        def install(program: Path) -> None:
            run_there(program, "/S", *f"/D={_as_windows_sees(folder)}".split(" "))

        def uninstall() -> None:
            # _?= makes the uninstaller wait until it is done, at the price of not deleting itself.
            run_there(folder / "lossrate-uninstall.exe", "/S", *f"_?={_as_windows_sees(folder)}".split(" "))
            (folder / "lossrate-uninstall.exe").unlink()

        lossrate = partial(run_there, folder / "lossrate.exe", cwd=home)
        check_installer(installer, Workstation(home, folder, install, lossrate, uninstall), earlier)


def main() -> None:
    earlier = earlier_installer()
    require(environments.PROGRAMS | {"makensis": "nsis"} | (wine.PROGRAMS if _UNDER_WINE else {}))
    with step("Fetching Python and the wheels"):
        environments.fetch(WINDOWS)
    licences.check(contents.shipped_wheels(WINDOWS.wheels))
    with step("Freezing Python and Qt"):
        runtime = freeze(WINDOWS, _run_python)
    with step("Compressing"):
        product = contents.product_files() | licences.write(WINDOWS)
        parts = pack(contents.wheel_files(WINDOWS.wheels) | {"product": product}, WINDOWS.work / "parts")
        installer = _assemble(runtime, parts)
    _check(installer, earlier)
    publish(installer, f"lossrate-desktop-{__version__}-windows-x64-setup.exe")


if __name__ == "__main__":
    main()
