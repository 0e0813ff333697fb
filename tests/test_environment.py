"""The product works from a Chinese path with spaces, under a GBK locale, and with no console.

Needs localedef and its sources (Debian's `locales`).
"""

import csv
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from lossrate_desktop.support.locations import resource_path

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="localedef is glibc's")

ROOT = Path(__file__).parents[1]
ROWS = 120
# With its three streams closed, Python starts as a windowed program does on Windows: with None for each.
NO_CONSOLE = ["sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]


def gbk(name):
    """The name as a GBK system stores it."""
    return os.fsdecode(name.encode("gbk"))


class Workstation:
    """A copy of the product, with its user's home, temporary folder and data, all under one awkward path."""

    def __init__(self, root):
        self.home = root / gbk("张三 的文档")
        package = self.home / "lossrate_desktop"
        shutil.copytree(ROOT / "lossrate_desktop", package)
        shutil.copytree(resource_path(), package / "resources")
        lines = resource_path("samples", "simulated_feeders.csv").read_text(encoding="utf-8-sig").splitlines()
        self.path("六月 线损.csv").write_text("\n".join(lines[: ROWS + 1]), encoding="gbk")
        subprocess.run(["localedef", "-i", "zh_CN", "-f", "GBK", root / "zh_CN.GBK"], check=True)
        self.env = {"LOCPATH": str(root), "LC_ALL": "zh_CN.GBK", "QT_QPA_PLATFORM": "offscreen"}
        self.env |= {"PATH": os.defpath, "HOME": str(self.home), "TMPDIR": str(self.home)}

    def path(self, name):
        return self.home / gbk(name)

    def python(self, *arguments, console=True):
        command = [*([] if console else NO_CONSOLE), sys.executable, *map(gbk, arguments)]
        return subprocess.run(command, env=self.env, cwd=self.home, capture_output=True)

    def lossrate(self, *arguments, console=True):
        return self.python("-m", "lossrate_desktop", *arguments, console=console)

    def rows(self, name):
        with self.path(name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def workstation(tmp_path_factory):
    return Workstation(tmp_path_factory.mktemp("workstation"))


def test_the_workstation_is_as_awkward_as_claimed(workstation):
    claims = (
        "import locale, sys, lossrate_desktop as product;"
        "assert locale.getencoding() == 'GBK' and sys.stdout is sys.stderr is None and '张三 的' in product.__file__"
    )
    assert workstation.python("-c", claims, console=False).returncode == 0


def test_a_model_is_trained_with_no_console_and_used_again(workstation):
    audit = ["audit", "六月 线损.csv", "-o"]
    assert (
        workstation.lossrate(*audit, "初次 结果.csv", "--save-model", "模型 一.lossrate", console=False).returncode == 0
    )
    assert workstation.lossrate(*audit, "再次 结果.csv", "--model", "模型 一.lossrate", console=False).returncode == 0
    done = workstation.lossrate(*audit, "审核 结果.xlsx", "--model", "模型 一.lossrate")

    first, again = (
        [float(row["estimate_pct"]) for row in workstation.rows(name)] for name in ("初次 结果.csv", "再次 结果.csv")
    )
    assert len(first) == ROWS
    assert again == pytest.approx(first, abs=1e-3)
    assert "审核 结果.xlsx" in done.stderr.decode("gbk")
    with zipfile.ZipFile(workstation.path("审核 结果.xlsx")) as workbook:
        text = b"".join(map(workbook.read, workbook.namelist())).decode(errors="ignore")
    assert "新港供电所" in text
    assert "估算" in text or "合理" in text


def test_a_table_is_printed_as_utf_8_whatever_the_locale(workstation):
    done = workstation.lossrate("read", "六月 线损.csv")

    assert "新港供电所" in done.stdout.decode("utf-8")


def test_a_message_is_in_the_terminals_encoding(workstation):
    done = workstation.lossrate("read", "没有 此文件.csv")

    assert done.returncode == 2
    assert "没有 此文件.csv" in done.stderr.decode("gbk")


def test_the_window_opens_with_no_console(workstation):
    program = "from lossrate_desktop.gui.application import show_and_close; show_and_close()"

    assert workstation.python("-c", program, console=False).returncode == 0
