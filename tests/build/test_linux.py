"""The real installer script, around a stand-in for the product. Needs xz and binutils."""

import subprocess
import sys
from pathlib import Path

import pytest

from build import glibc, linux
from build.checking import AWKWARD_NAME

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The installer is a shell script for Linux")


def release(work, *modules):
    work.mkdir()
    (work / "program").write_text(f"#!/bin/sh\necho {work.name}\n")
    (work / "program").chmod(0o755)
    (work / "module").write_text("answer = 42\n")
    library = {f"library/{name}": work / "module" for name in modules}
    return linux.assemble({"runtime": {"lossrate": work / "program"}, "product": library}, work)


class User:
    def __init__(self, home):
        self.home, self.env = home, linux.new_user(home)
        self.folder = home / ".local/share/lossrate-desktop"

    def run(self, *command):
        return subprocess.run(command, env=self.env, cwd=self.home, capture_output=True, encoding="utf-8")

    def installed_release(self):
        return self.run(self.home / ".local/bin/lossrate").stdout.strip()

    def files(self):
        return {path for path in (self.home / ".local").rglob("*") if not path.is_dir()}


@pytest.fixture
def user(tmp_path):
    return User(tmp_path / AWKWARD_NAME)


@pytest.fixture
def first(tmp_path):
    return release(tmp_path / "first", "kept.py", "old/dropped.py")


def test_it_installs_a_command_a_menu_entry_and_bytecode(user, first):
    assert user.run(first).returncode == 0

    assert user.installed_release() == "first"
    entry = (user.home / ".local/share/applications/lossrate-desktop.desktop").read_text(encoding="utf-8")
    assert f'Exec="{user.folder}/lossrate" %F' in entry
    assert list(user.folder.glob("library/__pycache__/kept.*.pyc"))


def test_an_upgrade_finds_the_chosen_folder_and_replaces_only_its_own_files(user, first, tmp_path):
    folder = user.home / "我的 程序"
    user.run(first, folder.name)
    (folder / "模型.lossrate").write_text("mine")

    assert user.run(release(tmp_path / "second", "kept.py")).returncode == 0

    assert user.installed_release() == "second"
    assert (folder / "library/kept.py").exists()
    assert not (folder / "library/old").exists()
    assert (folder / "模型.lossrate").read_text() == "mine"


def test_the_uninstaller_leaves_only_the_users_files(user, first):
    user.run(first)
    own = user.folder / "library" / "结果.xlsx"
    own.touch()

    assert user.run(user.folder / "uninstall.sh").returncode == 0

    assert user.files() == {own}


def test_a_truncated_installer_leaves_the_earlier_release_working(user, first, tmp_path):
    user.run(first)
    second = release(tmp_path / "second", "kept.py")
    second.write_bytes(second.read_bytes()[:-10])
    user.env["LANG"] = "zh_CN.UTF-8"

    done = user.run(second)

    assert done.returncode == 1
    assert "已损坏" in done.stderr
    assert user.installed_release() == "first"


def test_another_programs_folder_is_refused(user, first):
    (user.home / "uninstall.sh").write_text("theirs")

    assert user.run(first, user.home).returncode == 1
    assert (user.home / "uninstall.sh").read_text() == "theirs"


def test_a_binary_that_needs_a_newer_glibc_or_an_absent_library_is_reported(monkeypatch):
    # Any glibc is newer than this one, and tar always links to more than glibc.
    monkeypatch.setattr(glibc, "OLDEST_GLIBC", "2.2")
    files = {"tar": Path("/bin/tar"), "notes.txt": Path(__file__)}

    found = list(glibc.obstacles(files))

    assert "tar needs glibc 2.14" in found
    assert any(reason.endswith("which is not bundled") for reason in found)
    assert not any("libc.so" in reason or "notes" in reason for reason in found)
