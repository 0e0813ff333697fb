"""How far a sound row's recorded rate may lie from the estimate that its features give."""

from statistics import NormalDist
from typing import Annotated

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat

from lossrate_desktop.support.record import Record

# A row within this many standard errors of its estimate is trusted.
TRUSTED_WITHIN = 4.0
# The tail is stored at these normal scores, and interpolated between them.
TAIL_SCORES = np.linspace(0, 6, 25)
_LARGEST_RELATIVE_ERROR = 0.25


def possible_pct(estimate_pct: np.ndarray) -> np.ndarray:
    """No network gains energy, nor loses more than all of it, as an idle transformer's iron loss would imply."""
    return np.clip(estimate_pct, 0, 100)


def variance_parts(estimate_pct: np.ndarray, guess_variance: np.ndarray) -> np.ndarray:
    """What a row's variance is a sum of: a constant, a part that grows with the rate, and its guessed features."""
    return np.column_stack([np.ones(len(estimate_pct)), estimate_pct**2, guess_variance])


def relative_error(estimate_pct: np.ndarray, scale_pct: np.ndarray) -> np.ndarray:
    """The standard error as a share of the rate. It is capped, since a rate may be near zero."""
    return scale_pct / np.maximum(estimate_pct, scale_pct / _LARGEST_RELATIVE_ERROR)


class Calibration(Record):
    variance_weights: Annotated[list[NonNegativeFloat], Field(min_length=3, max_length=3)]
    cluster_factors: list[PositiveFloat]
    # The range's half-width in standard errors, before any lean, at each of TAIL_SCORES.
    tail: Annotated[list[NonNegativeFloat], Field(min_length=len(TAIL_SCORES), max_length=len(TAIL_SCORES))]
    # 0 where errors are symmetric. Up to 1 where what is unknown multiplies the rate, so that they lean upward.
    lean: NonNegativeFloat

    def scale_pct(self, parts: np.ndarray, labels: np.ndarray) -> np.ndarray:
        return np.sqrt(parts @ self.variance_weights) * np.array(self.cluster_factors)[labels]

    def range_pct(
        self, estimate_pct: np.ndarray, scale_pct: np.ndarray, level_pct: float
    ) -> tuple[np.ndarray, np.ndarray]:
        """The limits between which this share of sound rows lies."""
        width = np.interp(NormalDist().inv_cdf(0.5 + level_pct / 200), TAIL_SCORES, self.tail)
        stretch = 1 + self.lean * relative_error(estimate_pct, scale_pct) * width / 2
        return estimate_pct - scale_pct * width / stretch, estimate_pct + scale_pct * width * stretch
