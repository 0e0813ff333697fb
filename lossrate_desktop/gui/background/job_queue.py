"""Long work, off the interface thread, one job at a time."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import CancelledError, Progress

_TIDY_UP_SECONDS = 3


@dataclass(eq=False)
class Job:
    """`work` runs on its own thread. The other callbacks run on the interface thread."""

    step: Text
    work: Callable[[Progress], Any]
    done: Callable[[Any], None]
    failed: Callable[[Exception], None]
    # Stops work that cannot notice a cancellation by itself.
    interrupt: Callable[[], None] | None = None
    # A quiet job leaves the window usable, and gives way to a newer one for the same step.
    quiet: bool = False
    cancelled: threading.Event = field(default_factory=threading.Event)


class JobQueue(QObject):
    """A cancelled job is forgotten at once, so nothing stale ever arrives, however long its thread takes to notice."""

    changed = Signal()
    progressed = Signal(float, str)
    _reported = Signal(object, float, object)
    _ended = Signal(object, object)

    def __init__(self, prepare: Callable[[], None]) -> None:
        """`prepare` runs once, before any job, so that no two threads import the same library at once."""
        super().__init__()
        self._queue: list[Job] = []
        self._preparing = threading.Thread(target=prepare, daemon=True)
        self._threads: list[threading.Thread] = []
        self._reported.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)

    @property
    def idle(self) -> bool:
        return not self._queue

    @property
    def blocking(self) -> bool:
        return any(not job.quiet for job in self._queue)

    def prepare(self) -> None:
        if self._preparing.ident is None:
            self._preparing.start()
            self._threads.append(self._preparing)

    def start(self, job: Job) -> None:
        """Run `job` after those that wait."""
        running = self._queue[:1]
        if job.quiet and not self.blocking:
            self._drop([each for each in self._queue if each.step == job.step])
        self._queue.append(job)
        self._go_on_from(running)

    def after(self, action: Callable[[], object]) -> None:
        """For a job's `done` to call: act once the window shows what the job delivered."""
        QTimer.singleShot(0, self, action)

    def cancel(self, quiet: bool = False) -> None:
        """Stop what the user is waiting for, or else what goes on behind the window."""
        running = self._queue[:1]
        self._drop([job for job in self._queue if job.quiet == quiet])
        self._go_on_from(running)

    def _go_on_from(self, running: list[Job]) -> None:
        if self._queue and self._queue[:1] != running:
            self._launch()
        self.changed.emit()

    def close(self) -> None:
        """Stop everything, and give a half-written export the time to remove its scratch file."""
        self._drop(self._queue)
        for thread in self._threads:
            thread.join(_TIDY_UP_SECONDS)

    def _drop(self, jobs: list[Job]) -> None:
        self._queue = [job for job in self._queue if job not in jobs]
        for job in jobs:
            job.cancelled.set()
            if job.interrupt:
                job.interrupt()

    def _launch(self) -> None:
        self.prepare()
        job = self._queue[0]
        self._report(job, 0.0, job.step)
        thread = threading.Thread(target=self._run, args=(job,), daemon=True)
        self._threads = [*filter(threading.Thread.is_alive, self._threads), thread]
        thread.start()

    def _run(self, job: Job) -> None:
        def progress(fraction: float, step: Text) -> None:
            if job.cancelled.is_set():
                raise CancelledError
            self._reported.emit(job, float(fraction), step)

        self._preparing.join()
        try:
            progress(0.0, job.step)
            callback, outcome = job.done, job.work(progress)
        except Exception as error:
            callback, outcome = job.failed, error
        if not job.cancelled.is_set():
            # In a closure, since a signal would turn a tuple into a list.
            self._ended.emit(job, lambda: callback(outcome))

    def _report(self, job: Job, fraction: float, step: Text) -> None:
        if job in self._queue:
            self.progressed.emit(fraction, str(step))

    def _end(self, job: Job, deliver: Callable[[], None]) -> None:
        if job not in self._queue:
            return
        self._queue.remove(job)
        waiting = self._queue[:1]
        try:
            deliver()
        finally:
            # Only now, so that the next job sees what this one delivered.
            if waiting and waiting == self._queue[:1]:
                self._launch()
            self.changed.emit()
