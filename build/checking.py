"""Checks an installed copy against the source, and an uninstalled one for leftovers."""

import csv
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from build.tools import run, step
from lossrate_desktop.workflow.reading import sample_path

# Where the checks install and work: both traits have broken other frozen programs.
AWKWARD_NAME = "线损 分析"
TOLERANCE_PCT = 0.01


@contextmanager
def virtual_screen() -> Iterator[str]:
    """The DISPLAY of an X server of our own."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def check_installed(lossrate: Callable[..., str], folder: Path) -> None:
    """`lossrate` runs the installed command with `folder` as its working folder."""
    with step("Running the installed copy's self-test"):
        lossrate("selftest")
    with step("Comparing its estimates with the source's"):
        shutil.copyfile(sample_path(), folder / "馈线.csv")
        # A model remembers its training rows by id. Under other ids they go through its graphs.
        header, *rows = sample_path().read_bytes().splitlines(keepends=True)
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
