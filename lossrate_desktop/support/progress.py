"""Progress and cancellation."""

from collections.abc import Callable

from lossrate_desktop.support.language import Text

# Called with the fraction done and the current step. It cancels the work by raising CancelledError.
Progress = Callable[[float, Text], None]


class CancelledError(Exception):
    """The user stopped the work."""


def silent(fraction: float, step: Text) -> None:
    """Progress that nobody watches."""


def span(progress: Progress, start: float, end: float) -> Progress:
    """Progress for one part of a job, which runs from `start` to `end` of the whole."""
    return lambda fraction, step: progress(start + fraction * (end - start), step)
