"""Checks an installed copy against the source, and an uninstalled one for leftovers."""

import argparse
import csv
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from build.tools import files_under, run, sha256, step
from lossrate_desktop.support.locations import resource_path

# Where the checks install and work: both traits have broken other frozen programs.
AWKWARD_NAME = "线损 分析"
TOLERANCE_PCT = 0.01
_SAMPLE = resource_path("samples", "simulated_feeders.csv")


@dataclass(frozen=True)
class Workstation:
    """A user's home, and how things are done there."""

    home: Path
    # Where the product goes.
    folder: Path
    install: Callable[[Path], object]
    # Runs the installed command in `home`.
    lossrate: Callable[..., str]
    uninstall: Callable[[], object]


def earlier_installer() -> Path | None:
    """From the build's command line."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--over", type=Path, metavar="INSTALLER", help="also install over this earlier release")
    over = parser.parse_args().over
    return over and over.resolve(strict=True)


@contextmanager
def virtual_screen() -> Iterator[str]:
    """The DISPLAY of an X server of our own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def check_installer(installer: Path, workstation: Workstation, earlier: Path | None) -> None:
    with step("Installing for a new user"):
        workstation.install(installer)
    with step("Running the installed copy's self-test"):
        workstation.lossrate("selftest")
    _check_estimates(workstation.lossrate, workstation.home)
    clean = _checksums(workstation.folder)
    _check_uninstalling(workstation)
    if earlier:
        _check_upgrade(installer, workstation, earlier, clean)
        _check_uninstalling(workstation)


def _check_upgrade(installer: Path, workstation: Workstation, earlier: Path, clean: set[tuple[str, str]]) -> None:
    audit = ("audit", "馈线.csv", "-o", "结果.csv")
    with step(f"Installing {earlier.name}, and saving a model with it"):
        workstation.install(earlier)
        workstation.lossrate(*audit, "--save-model", "旧模型.lossrate")
        rows = len(estimates_pct(workstation.home / "结果.csv"))
    with step("Installing over it"):
        workstation.install(installer)
        if differing := sorted(clean ^ _checksums(workstation.folder)):
            sys.exit(f"An upgrade's files differ from a clean installation's: {differing[:10]}")
        workstation.lossrate(*audit, "--model", "旧模型.lossrate")
        if len(estimates_pct(workstation.home / "结果.csv")) != rows:
            sys.exit("The earlier release's model no longer estimates every row.")


def _checksums(folder: Path) -> set[tuple[str, str]]:
    return {(name, sha256(path)) for name, path in files_under(folder).items()}


def _check_uninstalling(workstation: Workstation) -> None:
    with step("Uninstalling"):
        users_file = (workstation.home / "结果.csv").rename(workstation.folder / "结果.csv")
        workstation.uninstall()
        check_only_left(workstation.folder, users_file)
        users_file.unlink()


def _check_estimates(lossrate: Callable[..., str], folder: Path) -> None:
    with step("Comparing its estimates with the source's"):
        shutil.copyfile(_SAMPLE, folder / "馈线.csv")
        # A model remembers its training rows by id. Under other ids they go through its graphs.
        header, *rows = _SAMPLE.read_bytes().splitlines(keepends=True)
        (folder / "新馈线.csv").write_bytes(b"".join([header, *(b"N" + row for row in rows)]))
        model = folder / "模型.lossrate"
        _from_source(folder, "馈线.csv", "--save-model", model)
        expected = {"馈线.csv": estimates_pct(folder / "source.csv")}
        _from_source(folder, "新馈线.csv", "--model", model)
        expected["新馈线.csv"] = estimates_pct(folder / "source.csv")
        for table, source_pct in expected.items():
            lossrate("audit", table, "--model", model.name, "-o", "结果.csv")
            gap_pct = check_agreement(source_pct, estimates_pct(folder / "结果.csv"))
            print(f"  {len(source_pct)} estimates differ by at most {gap_pct:.4f} points")


def _from_source(folder: Path, table: str, *options: object) -> None:
    audit = ["audit", folder / table, "-o", folder / "source.csv", *options]
    run(sys.executable, "-m", "lossrate_desktop", *audit, env=os.environ | {"LOSSRATE_HOME": str(folder)})


def estimates_pct(result: Path) -> list[float]:
    with result.open(encoding="utf-8-sig", newline="") as file:
        return [float(row["estimate_pct"]) for row in csv.DictReader(file)]


def check_agreement(source_pct: list[float], installed_pct: list[float]) -> float:
    """The largest difference, if every one is within the tolerance."""
    gaps_pct = [abs(source - installed) for source, installed in zip(source_pct, installed_pct, strict=True)]
    if not all(gap <= TOLERANCE_PCT for gap in gaps_pct):
        sys.exit(f"The installed copy's estimates differ from the source's by more than {TOLERANCE_PCT} points.")
    return max(gaps_pct)


def check_only_left(folder: Path, users_file: Path) -> None:
    left = [path for path in folder.rglob("*") if path not in users_file.parents]
    if left != [users_file]:
        sys.exit(f"The uninstaller should have left only {users_file}, and left {left[:10]}")
