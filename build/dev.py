"""Sets up a checkout with nothing but Python 3.11, 3.12 or 3.13, then runs something in it.

python build/dev.py app [ARGUMENT...]    the window, or any `lossrate` command
python build/dev.py test [ARGUMENT...]   the tests
python build/dev.py run COMMAND...       any other command, in the project's environment
"""

import ctypes
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Debian's packages for what Qt loads. Only a real window needs the second group.
QT_PACKAGES = {
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libdbus-1-3": "libdbus-1.so.3",
    "libfontconfig1": "libfontconfig.so.1",
    "libxkbcommon0": "libxkbcommon.so.0",
}
WINDOW_PACKAGES = {
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libx11-xcb1": "libX11-xcb.so.1",
    **{
        f"libxcb-{name}": f"libxcb-{name[:-1]}.so.{name[-1]}"
        for name in ("cursor0", "icccm4", "image0", "keysyms1", "randr0", "render-util0", "shape0", "util1", "xkb1")
    },
}
CHINESE_FONT = "fonts-wqy-microhei"


def uv() -> Path:
    """A private copy, so that its version is the one that reads the lock file."""
    folder = ROOT / "dist" / "uv"
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    if not shutil.which("uv", path=scripts):
        venv.create(folder, with_pip=True)
        subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", "uv~=0.14.0"], check=True)
    return scripts / "uv"


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def require_libraries(packages: dict[str, str]) -> None:
    missing = [package for package, library in packages.items() if not loads(library)]
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing, CHINESE_FONT]
    if os.geteuid() or not shutil.which("apt-get"):
        sys.exit(f"Qt lacks system libraries. On Debian, Ubuntu, Kylin or UOS, run:\n  sudo {' '.join(install)}")
    subprocess.run(["apt-get", "update"], check=True)
    subprocess.run(install, check=True)


def main(action: str = "", *arguments: str) -> int:
    commands = {"app": ["lossrate"], "test": ["pytest", "-n", "2", "--dist", "loadfile"], "run": []}
    if action not in commands:
        sys.exit(__doc__)
    if sys.platform == "linux":
        require_libraries(QT_PACKAGES | (WINDOW_PACKAGES if action == "app" else {}))
    program = uv()
    # The installers' builds call it too.
    os.environ["PATH"] += os.pathsep + str(program.parent)
    run = [program, "run", "--locked", "--project", ROOT, "--python", sys.executable]
    return subprocess.run([*run, *commands[action], *arguments], cwd=None if action == "app" else ROOT).returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
