"""A row among its asset's neighbouring periods, for models that take sequences."""

from typing import Annotated

import numpy as np
from pydantic import Field, PositiveFloat

from lossrate_desktop.support.record import Record


class Window(Record):
    """A sequence is the row itself, between `reach` earlier and `reach` later periods."""

    reach: Annotated[int, Field(ge=1, le=31)]
    spacing_days: PositiveFloat

    def positions(self, matrix: np.ndarray, asset: np.ndarray, day: np.ndarray) -> np.ndarray:
        """The rows of each row's sequence. The row stands in for any period that its asset lacks."""
        positions = np.repeat(np.arange(len(day))[:, None], 2 * self.reach + 1, axis=1)
        dated = np.flatnonzero(~np.isnan(day))
        if not len(dated):
            return positions
        # All assets go on one time line, too far apart for a window to span two of them.
        times = day[dated] + asset[dated] * (np.ptp(day[dated]) + (self.reach + 1) * self.spacing_days)
        # Content, not the order of the file, settles which of a repeated period's rows comes first.
        order = np.lexsort((matrix.sum(axis=1)[dated], times))
        rows, times = dated[order], times[order]
        for offset in (*range(-self.reach, 0), *range(1, self.reach + 1)):
            wanted = times + offset * self.spacing_days
            found = np.minimum(np.searchsorted(times, wanted - self.spacing_days / 2, side="right"), len(rows) - 1)
            near = np.abs(times[found] - wanted) < self.spacing_days / 2
            positions[rows[near], self.reach + offset] = rows[found[near]]
        return positions
