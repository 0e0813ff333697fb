"""Messages go to standard error, and tables to standard output."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from lossrate_desktop.support.language import Text

if TYPE_CHECKING:
    import pandas as pd


class StepPrinter:
    """Progress as one line per step, which reads as well in a log as on a terminal."""

    def __init__(self) -> None:
        self._shown: set[str] = set()

    def __call__(self, fraction: float, step: Text) -> None:
        if step.source not in self._shown:
            self._shown.add(step.source)
            say(step)


def say(*messages: object) -> None:
    for message in messages:
        print(message, file=sys.stderr, flush=True)


def print_table(table: pd.DataFrame) -> None:
    from lossrate_desktop.reporting.csv_output import write_table

    with suppress(BrokenPipeError):  # As when piped into `head`.
        write_table(table, sys.stdout.buffer)
