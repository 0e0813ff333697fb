"""A platform's Python and the locked wheels, fetched without running either, so that Linux can fetch Windows'."""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from build.glibc import OLDEST_GLIBC
from build.tools import DIST, remade, remove, run

PROGRAMS = {"uv": "uv", "micromamba": "micromamba"}


@dataclass(frozen=True)
class Platform:
    conda_name: str
    uv_name: str
    site_packages: str
    # Native libraries from conda-forge, which builds for old systems.
    libraries: Sequence[str] = ()

    @property
    def work(self) -> Path:
        return DIST / self.conda_name

    @property
    def python(self) -> Path:
        """The environment that PyInstaller runs in."""
        return self.work / "python"

    @property
    def wheels(self) -> Path:
        """The product's dependencies, unpacked."""
        return self.work / "wheels"


def fetch(platform: Platform) -> None:
    # Bytecode is compiled by the Python that runs the build, so the bundled one is of the same series.
    packages = [f"python={sys.version_info.major}.{sys.version_info.minor}", *platform.libraries]
    with remade(platform.python, packages, OLDEST_GLIBC) as stale:
        if stale:
            options = ["--platform", platform.conda_name, "--override-channels", "--channel", "conda-forge"]
            old_system = os.environ | {"CONDA_OVERRIDE_GLIBC": OLDEST_GLIBC}
            run("micromamba", "create", "--yes", "--prefix", platform.python, *options, *packages, env=old_system)
            if platform.conda_name == "win-64" and sys.platform != "win32":
                # Made for pip in Linux's layout; Wine would take it for Lib.
                remove(platform.python / "lib")
    _sync(platform, platform.wheels)
    _sync(platform, platform.python / platform.site_packages, "--group", "freeze")


def _sync(platform: Platform, folder: Path, *groups: str) -> None:
    requirements = platform.work / "requirements.txt"
    run("uv", "export", "--locked", "--no-default-groups", "--no-emit-project", *groups, "-o", requirements)
    options = ["--python", sys.executable, "--python-platform", platform.uv_name, "--only-binary", ":all:"]
    run("uv", "pip", "sync", *options, "--no-compile-bytecode", "--target", folder, requirements)
