import threading

import pytest

from lossrate_desktop.gui.background.job_queue import Job, JobQueue
from lossrate_desktop.support.language import Text


@pytest.fixture
def jobs(qapp):
    jobs = JobQueue(lambda: None)
    yield jobs
    jobs.close()


def job(work, outcomes, **options):
    return Job(Text("Working"), work, outcomes.append, outcomes.append, **options)


def test_work_runs_off_the_interface_thread_and_in_order(jobs, qtbot):
    outcomes = []
    jobs.start(job(lambda _: threading.current_thread() is threading.main_thread(), outcomes))
    jobs.start(job(lambda _: tuple(outcomes), outcomes))
    qtbot.waitUntil(lambda: jobs.idle)
    assert outcomes == [False, (False,)]


@pytest.mark.parametrize("quiet", [False, True])
def test_a_cancelled_or_superseded_job_delivers_nothing(jobs, qtbot, quiet):
    outcomes, started, released = [], threading.Event(), threading.Event()
    jobs.start(job(lambda _: started.set() or released.wait(), outcomes, quiet=quiet))
    started.wait()
    jobs.cancel()
    jobs.start(job(lambda _: "newer", outcomes, quiet=quiet))
    qtbot.waitUntil(lambda: jobs.idle)
    released.set()
    jobs.close()
    qtbot.wait(1)
    assert outcomes == ["newer"]


def test_a_quiet_job_that_waits_behind_a_cancelled_one_still_runs(jobs, qtbot):
    outcomes, released = [], threading.Event()
    jobs.start(job(lambda _: released.wait(), outcomes))
    jobs.start(job(lambda _: "quiet", outcomes, quiet=True))
    jobs.cancel()
    qtbot.waitUntil(lambda: jobs.idle)
    released.set()
    assert outcomes == ["quiet"]


def test_a_quiet_job_gives_way_only_to_one_for_the_same_step(jobs, qtbot):
    outcomes = []
    for step, outcome in (("Storing", "old"), ("Judging", "judged"), ("Storing", "new")):
        jobs.start(Job(Text(step), lambda _, outcome=outcome: outcome, outcomes.append, outcomes.append, quiet=True))
    qtbot.waitUntil(lambda: jobs.idle)
    assert outcomes == ["judged", "new"]
