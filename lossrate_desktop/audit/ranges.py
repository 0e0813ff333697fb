"""The range in which a sound row's recorded rate lies, given its asset's own noise and timing that is known."""

from statistics import NormalDist

import numpy as np

from lossrate_desktop.fields.vocabulary import FULL_COLLECTION_PCT
from lossrate_desktop.model.calibration import Calibration
from lossrate_desktop.tracking.robust import sampled, shifted
from lossrate_desktop.tracking.tracks import Tracks

# The tails that are tried, as Student's degrees of freedom, and the one for a file too small to show its own.
_FREEDOMS = np.array([3, 3.5, 4, 5, 6, 8, 11, 16, 30])
_USUAL_FREEDOM = 6.0
_FEWEST_ROWS = 400
# The scale is read from the bulk of the errors, and the tail from this share of them.
_BULK, _TAIL = 0.8, 0.995
# Beyond this many standard errors a row is no part of the sound rows' tail.
_LARGEST_ERROR = 8.0


def student_width(share: float, freedom: np.ndarray | float) -> np.ndarray:
    """The half-width that holds this share of Student's t, by Wallace's approximation."""
    score = NormalDist().inv_cdf(0.5 + share / 2)
    return np.sqrt(freedom * np.expm1(score**2 * (freedom - 1.5) / (freedom - 1) ** 2))


def fitted_width(errors: np.ndarray, share: float) -> float:
    """How many standard errors hold this share of sound rows, from errors that are mostly theirs."""
    sizes = np.abs(sampled(errors))
    sizes = sizes[sizes < _LARGEST_ERROR]
    if len(sizes) < _FEWEST_ROWS:
        return float(student_width(share, _USUAL_FREEDOM))
    bulk, tail = np.maximum(np.quantile(sizes, [_BULK, _TAIL]), 1e-6)
    freedom = _FREEDOMS[
        np.abs(student_width(_TAIL, _FREEDOMS) / student_width(_BULK, _FREEDOMS) - tail / bulk).argmin()
    ]
    return float(max(bulk, 0.5) * student_width(share, freedom) / student_width(_BULK, freedom))


def ranges_pct(tracks: Tracks, calibration: Calibration, level_pct: float) -> tuple[np.ndarray, np.ndarray]:
    """Rows of which only the features are known take the model's range."""
    low_pct, high_pct = calibration.range_pct(tracks.estimate_pct, tracks.scale_pct, level_pct)
    for track in tracks.tracks:
        panel, settled = track.panel, track.settled
        rows, timing_sd_pct = panel.rows, panel.of_rows(settled.timing_sd_pct * (settled.shortfall_pct == 0))
        scale_pct = np.hypot(tracks.scale_pct[rows], timing_sd_pct)
        # Shifts too small to list belong to the sound rows' tail, even where the level was not learnt from them.
        sound = (track.up + track.down < 0.5) | (np.abs(track.excess_pct) < track.smallest_pct)
        plain = tracks.has_history[rows] & panel.of_rows(sound & (settled.block_periods == 1))
        errors = np.where(plain, (tracks.settled_pct[rows] - tracks.sound_pct[rows]) / scale_pct, np.nan)
        half_pct = fitted_width(errors, level_pct / 100) * scale_pct
        # A few unread meters raise one period and lower the next. More than the trade accepts is a finding.
        unread_pct = np.minimum(2 * settled.shortfall_pct, 100 - FULL_COLLECTION_PCT)
        regular_pct = panel.of_rows(settled.regular_pct)
        below_pct = half_pct + panel.of_rows(shifted(unread_pct, 1, 0)) - np.minimum(regular_pct, 0)
        above_pct = half_pct + panel.of_rows(unread_pct) + np.maximum(regular_pct, 0)
        own = tracks.has_history[rows]
        low_pct[rows] = np.where(own, tracks.sound_pct[rows] - below_pct, low_pct[rows])
        high_pct[rows] = np.where(own, tracks.sound_pct[rows] + above_pct, high_pct[rows])
    return np.minimum(low_pct, tracks.estimate_pct), np.maximum(high_pct, tracks.estimate_pct)
