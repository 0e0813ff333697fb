"""The build's checks must be able to fail, and its cache must notice a change."""

import math

import pytest

from build.checking import check_agreement, check_only_left
from build.tools import remade


def test_close_estimates_agree():
    assert check_agreement([2.0, 3.0], [2.0, 3.005]) == pytest.approx(0.005)


@pytest.mark.parametrize("installed_pct", [[2.0, 3.02], [2.0, math.nan], [2.0]])
def test_other_estimates_fail_the_build(installed_pct):
    with pytest.raises((SystemExit, ValueError)):
        check_agreement([2.0, 3.0], installed_pct)


def test_a_leftover_or_a_lost_file_fails_the_build(tmp_path):
    own = tmp_path / "own.csv"
    with pytest.raises(SystemExit):
        check_only_left(tmp_path, own)
    own.touch()
    check_only_left(tmp_path, own)
    (tmp_path / "library").mkdir()
    with pytest.raises(SystemExit):
        check_only_left(tmp_path, own)


def test_work_is_redone_after_a_change_or_a_failure(tmp_path):
    source, folder = tmp_path / "source", tmp_path / "made"

    def make(content, fails=False):
        source.write_text(content)
        with remade(folder, source) as stale:
            folder.mkdir(exist_ok=True)
            if fails:
                raise OSError
        return stale

    assert [make("one"), make("one"), make("two")] == [True, False, True]
    with pytest.raises(OSError):
        make("three", fails=True)
    assert make("two")
