"""Checks that Linux binaries will load on an old system that has nothing but its C library."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from build.tools import run

# That of Kylin V10 and UOS 20.
OLDEST_GLIBC = "2.28"
_PART_OF_GLIBC = re.compile(r"(ld-linux-x86-64|lib(c|m|dl|pthread|rt|util|resolv))\.so")
# Loaded only on a GTK desktop, for that desktop's own file dialogs.
_USES_THE_DESKTOP = "libqgtk3.so"


def obstacles(files: Mapping[str, Path]) -> Iterator[str]:
    """Why a bundle of these files would not load, one reason at a time."""
    bundled = {PurePosixPath(name).name for name in files}
    for name, path in files.items():
        if not _is_binary(path):
            continue
        headers = run("objdump", "--private-headers", path)
        for version in re.findall(r" GLIBC_(\S+)", headers.partition("Version References")[2]):
            if not version[0].isdigit() or _numbers(version) > _numbers(OLDEST_GLIBC):
                yield f"{name} needs glibc {version}"
        for library in re.findall(r"NEEDED +(\S+)", headers):
            if not (library in bundled or _PART_OF_GLIBC.match(library) or name.endswith(_USES_THE_DESKTOP)):
                yield f"{name} needs {library}, which is not bundled"


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _numbers(version: str) -> list[int]:
    return [int(number) for number in version.split(".")]
