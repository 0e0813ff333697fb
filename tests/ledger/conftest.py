import shutil
from contextlib import closing

import pytest

from lossrate_desktop import workflow
from lossrate_desktop.ledger.views import Setup
from tests.ledger import scenario


@pytest.fixture(scope="session")
def judged_half_year(tmp_path_factory):
    path = tmp_path_factory.mktemp("ledger") / "half year.lossledger"
    with closing(workflow.ledgers.create_ledger(path, scenario.half_year(), Setup(), [scenario.model()])) as ledger:
        ledger.view()
    return path


@pytest.fixture
def path(judged_half_year, tmp_path):
    """A closed ledger of January to June."""
    return shutil.copy(judged_half_year, tmp_path / "工作台账.lossledger")


@pytest.fixture
def trainings():
    """The Dataset and settings of each training that the ledger asked for."""
    return []


@pytest.fixture
def ledger(path, trainings):
    def train(dataset, settings, progress):
        trainings.append((dataset, settings))
        return scenario.model()

    with closing(workflow.ledgers.open_ledger(path, train)) as ledger:
        yield ledger
