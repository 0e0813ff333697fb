import shutil
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.gui.application import collecting_on_this_thread
from lossrate_desktop.gui.background.training_process import TrainingProcess, train_and_estimate
from lossrate_desktop.gui.shell.window import MainWindow
from lossrate_desktop.gui.state import ledgers, places
from lossrate_desktop.gui.state.preferences import load_preferences, save_preferences
from lossrate_desktop.support.progress import silent
from tests.gui.export import simulated_export
from tests.gui.user import User


@pytest.fixture(scope="session")
def real_trainer():
    trainer = TrainingProcess()
    yield trainer
    trainer.stop()


@pytest.fixture(scope="session")
def trained(real_trainer, tmp_path_factory):
    """One real training, shared by the tests that are about something else."""
    folder = tmp_path_factory.mktemp("trained")
    path, model_path = folder / "export.csv", folder / "model.lossrate"
    simulated_export()[0].to_csv(path, index=False)
    dataset = workflow.reading.read([path], ImportChoices())
    real_trainer.warm()
    model, estimates = real_trainer.call(train_and_estimate, dataset, TrainingSettings(), progress=silent)
    workflow.models.save_models([model], model_path)
    return SimpleNamespace(path=path, model_path=model_path, model=model, estimates=estimates)


class ReplayingTrainer:
    """Answers at once with what it was given, and keeps what it was asked."""

    def __init__(self):
        self.answer, self.asked, self.warmed = None, [], False

    def warm(self):
        self.warmed = True

    def stop(self):
        self.warmed = False

    def call(self, function, *arguments, progress):
        self.asked.append(arguments)
        return self.answer[0] if function is workflow.models.train else self.answer


@pytest.fixture
def folder(tmp_path, monkeypatch):
    folder = tmp_path / "线损 2024"
    folder.mkdir()
    monkeypatch.setattr(places, "documents_folder", lambda: folder)
    return folder


@pytest.fixture
def export(folder):
    simulated_export()[0].to_csv(folder / "六月.csv", index=False)
    return folder / "六月.csv"


@pytest.fixture
def saved_model(trained, folder):
    return folder / shutil.copy(trained.model_path, folder)


@pytest.fixture
def launch(qtbot, folder):
    """Opens a window of 1366 x 768 less a title bar and a task bar, and gives its user."""
    users = []

    def launch(trainer=None):
        if load_preferences().language == "system":
            save_preferences(load_preferences().changed(language="en"))
        window = MainWindow(trainer or ReplayingTrainer())
        window.resize(1366, 696)
        with qtbot.waitExposed(window):
            window.show()
        users.append(User(qtbot, window))
        return users[-1]

    QApplication.setStyle("Fusion")
    with collecting_on_this_thread():
        yield launch
        for user in users:
            user.state.jobs.close()
            ledgers.release(user.state)
            user.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    assert [user.answers for user in users if user.answers] == [], "An expected dialog never came."


@pytest.fixture
def user(launch):
    return launch()


@pytest.fixture
def reviewer(user, trained, export):
    """A user who has reached the review."""
    user.state.trainer.answer = trained.model, trained.estimates
    user.drop(export)
    user.click("Next")
    user.click("Train")
    return user


@pytest.fixture
def keeper(reviewer, folder):
    """A user who has kept a ledger of that review."""
    reviewer.menu("Keep a ledger…", folder / "work.lossledger")
    return reviewer
