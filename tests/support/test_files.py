"""Nothing is lost when a write goes wrong."""

import subprocess
import sys

import pytest

from lossrate_desktop import workflow
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.errors import OutputLockedError, UserError
from lossrate_desktop.support.files import atomic_output
from tests.auditing import audit_of, trained_year

WRITE_AND_WAIT = """
import pathlib, sys
from lossrate_desktop.support.files import atomic_output
with atomic_output(pathlib.Path(sys.argv[1])) as scratch:
    scratch.write_text("half")
    print(flush=True)
    sys.stdin.read()
"""


def kill_while_writing(path, prelude=""):
    command = [sys.executable, "-c", prelude + WRITE_AND_WAIT, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        assert run.stdout.readline()
        run.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has files with no name")
def test_a_kill_leaves_the_earlier_file_and_nothing_else(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("earlier")
    kill_while_writing(path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_where_every_file_has_a_name_the_next_write_tidies_up_after_a_kill(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("earlier")
    kill_while_writing(path, "import os; os.O_TMPFILE = 0")
    assert sorted(each.read_text() for each in tmp_path.iterdir()) == ["earlier", "half"]
    with atomic_output(path) as scratch:
        scratch.write_text("later")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["later"]


def test_a_read_only_file_is_refused_until_it_is_made_writable(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("earlier")
    path.chmod(0o440)
    with pytest.raises(OutputLockedError, match="it is read-only"), atomic_output(path):
        pass
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]
    path.chmod(0o640)
    mode = path.stat().st_mode
    with atomic_output(path) as scratch:
        scratch.write_text("later")
    assert (path.read_text(), path.stat().st_mode) == ("later", mode)


@pytest.mark.parametrize("name", ["m.lossrate", "out.xlsx", "out.csv", "out.docx"])
def test_a_full_disk_leaves_the_earlier_file_whole(tmp_path, name):
    resource = pytest.importorskip("resource")
    _, model, month, _ = trained_year()
    contents, path = Contents([audit_of(month, model)]), tmp_path / name
    path.write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(UserError, match="Cannot write"):
            if name == "m.lossrate":
                workflow.models.save_models([model], path)
            else:
                workflow.outputs.write_results(contents, path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["earlier"]


def test_an_input_is_never_replaced_under_another_name(tmp_path):
    (tmp_path / "in.csv").write_text("input")
    (tmp_path / "link.csv").hardlink_to(tmp_path / "in.csv")
    with (
        pytest.raises(UserError, match="one of the inputs"),
        atomic_output(tmp_path / "link.csv", [tmp_path / "in.csv"]),
    ):
        pass
