import os

import pytest
from hypothesis import settings

from lossrate_desktop.support.language import set_language

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_user_folder_and_english(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("LOSSRATE_HOME", str(tmp_path_factory.mktemp("home")))
    set_language("en")
