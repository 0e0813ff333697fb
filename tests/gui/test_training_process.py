import multiprocessing
import subprocess
import sys
from functools import partial
from pathlib import Path

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar

from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.gui.shell import log
from lossrate_desktop.gui.state import modelling
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.support.progress import silent
from tests.gui import stand_ins


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def trainer():
    trainer = TrainingProcess(stand_ins.no_warm_up)
    yield trainer
    trainer.stop()


@pytest.fixture
def train(launch, trainer, export, monkeypatch):
    """Presses Train, with `job` in the place of training. Gives the user and the process."""
    others = set(multiprocessing.active_children())
    user = launch(trainer)
    user.drop(export)
    user.click("Next")

    def train(job):
        monkeypatch.setattr(modelling, "train_and_estimate", job)
        user.click("Train", wait=False)
        process = psutil.Process(max(child.pid for child in set(multiprocessing.active_children()) - others))
        user.wait((lambda: stand_ins.STEP in user.reads()) if job is stand_ins.endless else None)
        return user, process

    return train


def test_cancel_ends_work_that_never_checks_and_the_next_training_runs(train):
    user, process = train(stand_ins.endless)
    assert user.shown(QProgressBar)[0].text() == "25%"
    assert not user.button("1  Files").isEnabled()
    user.press(Qt.Key_Escape, wait=False)
    assert user.button("Train").isEnabled()
    user.wait(partial(has_ended, process))
    assert (user.session.step, user.messages) == (Step.MODEL, [])
    train(stand_ins.refusing)
    assert user.messages == ["<b>Only 1320 rows.</b>"]


def test_closing_during_training_asks_and_leaves_no_process(train):
    user, process = train(stand_ins.endless)
    assert not user.window.close()
    assert not has_ended(process)
    user.answers.append("Quit")
    assert user.window.close()
    user.wait(partial(has_ended, process))
    assert user.messages == ["Work is still going on. Stop it and quit?"] * 2


@pytest.mark.parametrize("job", [stand_ins.killed, stand_ins.out_of_memory])
def test_a_process_that_dies_gives_a_message_and_a_working_window(train, job):
    user, _ = train(job)
    assert "lack of memory" in user.messages[0]
    train(stand_ins.refusing)
    assert user.messages[1:] == ["<b>Only 1320 rows.</b>"]


def test_an_unexpected_error_is_logged_and_told_plainly_and_keeps_the_work(train, monkeypatch):
    monkeypatch.setattr(log._log, "handlers", [])
    log.start_log()
    user, _ = train(stand_ins.refusing)
    monkeypatch.setattr(sys, "excepthook", partial(log.report_unexpected, user.window))
    train(stand_ins.broken)
    log._log.handlers[0].close()
    assert str(log.log_path()) in user.messages[1]
    assert "ZeroDivisionError" not in user.messages[1]
    assert "ZeroDivisionError: a fault of ours" in log.log_path().read_text(encoding="utf-8")
    assert len(user.session.dataset) == 1320
    assert user.button("Train").isEnabled()


def test_the_process_has_no_telemetry_and_no_qt(trainer):
    trainer.warm()
    assert trainer.call(stand_ins.surroundings, progress=silent) == ("1", False)


def test_a_busy_process_ends_when_the_window_is_killed(qtbot):
    script = """
from lossrate_desktop.gui.background.training_process import TrainingProcess
from tests.gui import stand_ins
trainer = TrainingProcess(stand_ins.no_warm_up)
trainer.warm()
trainer.call(stand_ins.endless, None, None, progress=lambda fraction, _: fraction and print(flush=True))
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
    ) as owner:
        owner.stdout.readline()
        children = psutil.Process(owner.pid).children(recursive=True)
        owner.kill()
    assert children
    qtbot.waitUntil(lambda: all(map(has_ended, children)), timeout=30_000)
