"""Nothing is lost when a write goes wrong."""

import subprocess
import sys

import pytest

from lossrate_desktop import workflow
from lossrate_desktop.support.errors import UserError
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


def test_a_kill_leaves_the_earlier_file_whole_and_the_next_write_tidies_up(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("earlier")
    with subprocess.Popen(
        [sys.executable, "-c", WRITE_AND_WAIT, path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as run:
        run.stdout.readline()
        run.kill()
    assert path.read_text() == "earlier"
    with atomic_output(path) as scratch:
        scratch.write_text("later")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["later"]


@pytest.mark.parametrize("name", ["m.lossrate", "out.xlsx", "out.csv"])
def test_a_full_disk_leaves_the_earlier_file_whole(tmp_path, name):
    resource = pytest.importorskip("resource")
    _, model, month, _ = trained_year()
    audit, path = audit_of(month, model), tmp_path / name
    path.write_text("earlier")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(UserError, match="Cannot write"):
            workflow.models.save_model(model, path) if name == "m.lossrate" else workflow.outputs.export(audit, path)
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
