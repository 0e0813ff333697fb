"""Builds the Linux installer, installs it for a user who has no Python, and checks it: python -m build.linux"""

import hashlib
import os
import shutil
import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from build import contents, environments, glibc, licences
from build.checking import AWKWARD_NAME, Workstation, check_installer, earlier_installer, virtual_screen
from build.freezing import freeze
from build.parts import folders_of, pack
from build.tools import BUILD, MIB, files_under, publish, remove, require, run, step
from lossrate_desktop import __version__

LINUX = environments.Platform(
    "linux-64",
    "x86_64-manylinux_" + glibc.OLDEST_GLIBC.replace(".", "_"),
    f"lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages",
    (
        *("dbus", "fontconfig", "libegl", "libgl", "libglib", "libstdcxx", "libxkbcommon", "wayland"),
        *("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm", "xorg-libx11", "zstd"),
    ),
)
_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
_FONT_TERMS = [Path("/usr/share/doc/fonts-wqy-microhei/copyright"), BUILD / "licences" / "Apache-2.0.txt"]
_SETUP = BUILD / "setup"
_MANIFEST = "installed-files.txt"
# All that the installer may count on, and so all that its check puts on the PATH.
_BASIC_PROGRAMS = (
    *("cat", "df", "dirname", "getconf", "grep", "ln", "mkdir", "readlink", "realpath", "rm", "rmdir", "sed", "sh"),
    *("sha256sum", "sort", "tail", "tar", "uname", "xargs", "xz"),
)


def assemble(groups: Mapping[str, Mapping[str, Path]], work: Path) -> Path:
    """A shell script followed by the groups' archives."""
    parts = pack(groups, work / "parts")
    names = [name for part in parts for name in part.bytes_by_name]
    manifest = work / _MANIFEST
    manifest.write_text("".join([*(f"{name}\n" for name in names), *(f"{name}/\n" for name in folders_of(names))]))
    # First, so that even an installation that ran out of space can be removed.
    parts[:0] = pack({"uninstaller": {_MANIFEST: manifest, "uninstall.sh": _SETUP / "uninstall.sh"}}, work / "parts")
    payload = b"".join(part.archive.read_bytes() for part in parts)
    script = (_SETUP / "install.sh").read_text(encoding="utf-8")
    facts = {
        "VERSION": __version__,
        "GLIBC": glibc.OLDEST_GLIBC,
        "ICON": f"{contents.LIBRARY}/lossrate_desktop/resources/icon.png",
        "MIB": sum(sum(part.bytes_by_name.values()) for part in parts) // MIB + 1,
        "PAYLOAD_LINE": script.count("\n") + 1,
        "SHA256": hashlib.sha256(payload).hexdigest(),
    }
    for name, fact in facts.items():
        script = script.replace(f"@{name}@", str(fact))
    installer = work / "draft.run"
    installer.write_bytes(script.encode() + payload)
    installer.chmod(0o755)
    return installer


def new_user(home: Path) -> dict[str, str]:
    """The environment of a user with an empty home and no Python."""
    remove(home)
    (home / "bin").mkdir(parents=True)
    for program in _BASIC_PROGRAMS:
        (home / "bin" / program).symlink_to(shutil.which(program))
    return {"HOME": str(home), "PATH": str(home / "bin"), "LANG": "C.UTF-8"}


def _groups() -> dict[str, dict[str, Path]]:
    python = LINUX.python / "bin" / "python"
    own_libraries = os.environ | {"LD_LIBRARY_PATH": str(LINUX.python / "lib")}
    fonts = {f"{contents.LIBRARY}/fonts/{path.name}": path for path in (_FONT, _SETUP / "fonts.conf")}
    return contents.wheel_files(LINUX.wheels) | {
        "runtime": files_under(freeze(LINUX, partial(run, python, env=own_libraries))) | fonts,
        "product": contents.product_files() | licences.write(LINUX, ("WenQuanYi Micro Hei", _FONT_TERMS)),
    }


def _check(installer: Path, earlier: Path | None) -> None:
    home = LINUX.work / "check" / AWKWARD_NAME
    folder = home / ".local" / "share" / "lossrate-desktop"
    with virtual_screen() as display:
        as_user = partial(run, env=new_user(home) | {"DISPLAY": display}, cwd=home)
        lossrate, uninstall = partial(as_user, home / ".local/bin/lossrate"), partial(as_user, folder / "uninstall.sh")
        check_installer(installer, Workstation(home, folder, partial(as_user, "sh"), lossrate, uninstall), earlier)


def main() -> None:
    earlier = earlier_installer()
    require(environments.PROGRAMS | {"objdump": "binutils", "strip": "binutils", "Xvfb": "xvfb", "xz": "xz-utils"})
    if not _FONT.is_file():
        sys.exit("Install this first: fonts-wqy-microhei")
    with step("Fetching Python and the wheels"):
        environments.fetch(LINUX)
    licences.check(contents.shipped_wheels(LINUX.wheels))
    with step("Freezing Python and Qt"):
        groups = _groups()
    with step(f"Checking that every binary loads on a bare glibc {glibc.OLDEST_GLIBC}"):
        if found := list(glibc.obstacles({name: path for files in groups.values() for name, path in files.items()})):
            sys.exit("\n".join(found))
    with step("Compressing"):
        installer = assemble(groups, LINUX.work)
    _check(installer, earlier)
    publish(installer, f"lossrate-desktop-{__version__}-linux-x86_64.run")


if __name__ == "__main__":
    main()
