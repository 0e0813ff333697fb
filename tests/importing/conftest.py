from textwrap import dedent

import pytest


@pytest.fixture
def saved(tmp_path):
    """Save indented text as a file."""

    def save(text, name="table.csv", encoding="utf-8"):
        path = tmp_path / name
        path.write_bytes(dedent(text).lstrip("\n").encode(encoding))
        return path

    return save
