"""Running many small fits side by side."""

import os
import warnings
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock
from typing import TypeVar

import sklearn
from threadpoolctl import threadpool_limits

from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress

Job = TypeVar("Job")
Outcome = TypeVar("Outcome")
# More threads only queue for the interpreter, and each holds its own copy of the rows.
_MOST_THREADS = 6


def in_threads(work: Callable[[Job], Outcome], jobs: Sequence[Job], progress: Progress, step: Text) -> list[Outcome]:
    """Threads, not processes: the libraries release the interpreter, and frozen apps fork badly."""

    def unchecked(job: Job) -> Outcome:
        with sklearn.config_context(assume_finite=True, skip_parameter_validation=True):
            return work(job)

    outcomes: list[Outcome] = []
    progress(0, step)
    with (
        _without_the_forests_warning(),
        threadpool_limits(1),
        ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool,
    ):
        try:
            for outcome in pool.map(unchecked, jobs):
                outcomes.append(outcome)
                progress(len(outcomes) / len(jobs), step)
        finally:
            pool.shutdown(cancel_futures=True)
    return outcomes


@contextmanager
def _without_the_forests_warning() -> Iterator[None]:
    """Forests on two threads reset each other's warning filters, and then warn about it. So no filter can hide it."""
    with warnings.catch_warnings(record=True) as caught:
        yield
    for warning in caught:
        if not str(warning.message).startswith("`sklearn.utils.parallel.delayed` should be used"):
            warnings.showwarning(warning.message, warning.category, warning.filename, warning.lineno)


class SharedProgress:
    """Lets the threads repeat the latest report, one at a time, so that a cancellation reaches them mid-fit."""

    def __init__(self, progress: Progress, activity: Text) -> None:
        self._progress, self._latest, self._lock = progress, (0.0, activity), Lock()

    def report(self, fraction: float, step: Text) -> None:
        self._latest = (fraction, step)
        self.repeat()

    def repeat(self) -> None:
        with self._lock:
            self._progress(*self._latest)
