"""Every row of data is in the result, or in the data report with its reason. This checks that it is so."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.support.language import Text

UNEXPLAINED = Text("Not read, though no rule sets these rows aside. Save them as a table of their own.")


def set_aside(
    origin: pd.DataFrame, chosen: np.ndarray | pd.Series, reason: Text, is_warning: bool = False
) -> list[Note]:
    return [replace(note, sets_aside=True) for note in notes_on_rows(origin, chosen, reason, is_warning=is_warning)]


def set_aside_all(origin: pd.DataFrame, reason: Text, is_warning: bool = False) -> list[Note]:
    return set_aside(origin, np.ones(len(origin), bool), reason, is_warning)


def unexplained(left_over: pd.DataFrame, notes: Sequence[Note]) -> list[Note]:
    """Warnings on the rows, given by their origin, that are left over without a note that sets them aside."""
    is_unexplained = np.ones(len(left_over), bool)
    for place, at in left_over.groupby(["file", "sheet"], sort=False).indices.items():
        listed = [row for note in notes if note.sets_aside and (note.file, note.sheet) == place for row in note.rows]
        is_unexplained[at] = ~np.isin(left_over.row.to_numpy()[at], listed)
    return set_aside(left_over, is_unexplained, UNEXPLAINED, is_warning=True)


def left_over(origins: Iterable[pd.DataFrame], used_lines: Iterable[np.ndarray]) -> pd.DataFrame:
    """The origins whose `line`, which counts the rows of all tables together, was not used."""
    used = np.concatenate([np.zeros(0, int), *used_lines])
    return pd.concat([origin[~np.isin(origin.line, used, kind="table")] for origin in origins])
