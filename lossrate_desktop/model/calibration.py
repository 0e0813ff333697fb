"""How far a sound row's recorded rate may lie from its estimate."""

from statistics import NormalDist
from typing import Annotated

import numpy as np
from pydantic import Field, NonNegativeFloat, PositiveFloat

from lossrate_desktop.support.record import Record

# A row within this many standard errors of its estimate is trusted.
TRUSTED_WITHIN = 4.0
# The tail is stored at these normal scores, and interpolated between them.
TAIL_SCORES = np.linspace(0, 6, 25)


def variance_parts(estimate_pct: np.ndarray, unknown: np.ndarray, guess_variance: np.ndarray) -> np.ndarray:
    """What a row's variance is a sum of. `unknown` is the share of its asset's own level that history leaves open."""
    sizes = np.column_stack([np.ones(len(estimate_pct)), estimate_pct**2])
    return np.column_stack([sizes, sizes * unknown[:, None], guess_variance])


class Calibration(Record):
    variance_weights: Annotated[list[NonNegativeFloat], Field(min_length=5, max_length=5)]
    cluster_factors: list[PositiveFloat]
    # The range's half-width in standard errors, at each of TAIL_SCORES.
    tail: Annotated[list[NonNegativeFloat], Field(min_length=len(TAIL_SCORES), max_length=len(TAIL_SCORES))]

    def scale_pct(self, parts: np.ndarray, labels: np.ndarray) -> np.ndarray:
        return np.sqrt(parts @ self.variance_weights) * np.array(self.cluster_factors)[labels]

    def half_width(self, level_pct: float) -> float:
        """The number of standard errors within which this share of sound rows lies."""
        return float(np.interp(NormalDist().inv_cdf(0.5 + level_pct / 200), TAIL_SCORES, self.tail))
