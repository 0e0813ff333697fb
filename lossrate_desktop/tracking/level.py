"""Each asset's own sound level and load curve, from the periods that are believed to be sound."""

from dataclasses import dataclass

import numpy as np

from lossrate_desktop.tracking.prior import Prior
from lossrate_desktop.tracking.robust import filled, line_median, line_sum, log_student, window_sum
from lossrate_desktop.tracking.sizes import smallest_fault_pct

# How far an asset's own curve may differ from the common one, as shares of its level: the slope against the logarithm
# of the load (1 for pure copper loss, -1 for pure iron), its bend, and the weight of the estimate's own movement.
_SLOPE_SD = 0.4
# Once its steps have given a first slope, the sound periods may correct it by this much.
_CORRECTION_SD = 0.2
_BEND_SD = 0.15
_FOLLOWING_SD = 0.8
_VARIETIES = np.geomspace(0.1, 1, 8)
_FEWEST_FOR_VARIETY = 30
# The level also drifts with the seasons, over a window of this reach.
DRIFT_REACH_DAYS = 12
# A period this many standard deviations from the curve counts for nothing.
_OUTLIER = 5.0
_CELLS_PER_CHUNK = 100_000


@dataclass(frozen=True, eq=False)
class Curve:
    """Grids, in points above the Prior's rate. No period's own rate is part of its figures."""

    offset_pct: np.ndarray
    # The part of the offset that only the neighbouring periods show.
    drift_pct: np.ndarray
    # What the regression leaves, the drift included.
    left_pct: np.ndarray
    offset_sd_pct: np.ndarray
    # One value for each line: the constant part of the offset.
    level_pct: np.ndarray


def slope_from_steps(residual_pct: np.ndarray, noise_pct: np.ndarray, prior: Prior) -> tuple[np.ndarray, float]:
    """A first slope against the load, from successive differences, before anything is known to be sound.

    Also how much these assets' curves differ, as a share of what wires and iron allow. Where the features already
    follow the load, or most of the loss is not technical, they differ little, and are held closer to the common one.
    """
    rise, run = np.diff(residual_pct, axis=1), np.diff(prior.log_load, axis=1)
    level_pct = np.clip(prior.level_pct + filled(line_median(residual_pct)), prior.level_pct / 2, 2 * prior.level_pct)
    slope, variety = np.zeros_like(noise_pct), 1.0
    for _ in range(3):
        # Successive differences share a period, which costs about half of the evidence.
        weight = filled(1 / (2 * noise_pct**2 + (rise - slope * run) ** 2 / 4)) / 2
        pull, evidence = line_sum(weight * run * filled(rise)), line_sum(weight * run**2)
        variety = _variety(pull, evidence, _SLOPE_SD * level_pct)
        slope = pull / (evidence + (variety * _SLOPE_SD * level_pct) ** -2)
    return slope, variety


def _variety(pull: np.ndarray, evidence: np.ndarray, widest_sd: np.ndarray) -> float:
    """The share of `widest_sd` under which the lines' own slopes are likeliest."""
    thin = np.flatnonzero(evidence > 0)[:: 1 + len(evidence) // 2000]
    if len(thin) < _FEWEST_FOR_VARIETY:
        return 1.0
    scale = np.sqrt((_VARIETIES * widest_sd[thin]) ** 2 + 0.5 / evidence[thin])
    return float(_VARIETIES[log_student(pull[thin] / evidence[thin], scale, 6).sum(axis=0).argmax()])


def trust(excess_pct: np.ndarray, sd_pct: np.ndarray) -> np.ndarray:
    """Tukey's weight, flattened so that ordinary periods all count alike."""
    return filled(np.maximum(1 - np.minimum(np.abs(excess_pct) / (_OUTLIER * sd_pct), 1) ** 4, 0) ** 2)


def fit_curve(
    residual_pct: np.ndarray,
    precision: np.ndarray,
    own_level_pct: np.ndarray,
    variety: float,
    wander_pct: np.ndarray,
    prior: Prior,
    drift_reach: int,
) -> Curve:
    """A Bayesian regression for each line. `precision` is zero for periods that are not to be learnt from."""
    outcome = filled(residual_pct)
    movement = prior.rate_pct / prior.level_pct
    movement = movement - line_sum(movement) / outcome.shape[1]
    # Each regressor is scaled by its prior's standard deviation.
    level_sd = prior.level_sd_pct * np.sqrt(np.maximum(own_level_pct / prior.level_pct, 1))
    fitted, variance, level_pct = np.empty_like(outcome), np.empty_like(outcome), np.empty_like(level_sd)
    for start in range(0, len(outcome), step := 1 + _CELLS_PER_CHUNK // outcome.shape[1]):
        at = slice(start, start + step)
        by_level = variety * own_level_pct[at] * prior.log_load[at]
        regressors = [
            level_sd[at] * (1 + movement[at]),
            _CORRECTION_SD * by_level,
            _BEND_SD * by_level * prior.log_load[at],
            _FOLLOWING_SD * own_level_pct[at] * movement[at],
        ]
        fitted[at], variance[at], first = _regress(np.stack(regressors, axis=-1), outcome[at], precision[at])
        level_pct[at] = first * level_sd[at]
    others = np.maximum(1 - variance * precision, 1e-4)
    offset_pct = (fitted - (1 - others) * outcome) / others
    drift_pct = _drift(outcome - fitted, precision, wander_pct, drift_reach)
    return Curve(
        offset_pct + drift_pct,
        drift_pct,
        outcome - fitted,
        np.sqrt(variance / others),
        level_pct,
    )


def _regress(
    regressors: np.ndarray, outcome: np.ndarray, precision: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each line's fitted values, their variances and its first coefficient, under standard normal priors."""
    weighted = (regressors * precision[..., None]).transpose(0, 2, 1)
    covariance = np.linalg.inv((weighted @ regressors).astype(float) + np.eye(regressors.shape[-1]))
    coefficients = (covariance @ (weighted @ outcome[..., None])).astype(np.float32)
    variance = np.einsum("atk,atk->at", regressors @ covariance.astype(np.float32), regressors)
    return (regressors @ coefficients)[..., 0], np.maximum(variance, 0), coefficients[:, 0]


def _drift(left_pct: np.ndarray, precision: np.ndarray, wander_pct: np.ndarray, reach: int) -> np.ndarray:
    """The shrunk mean of the neighbouring sound periods. It is capped, so that it cannot follow a fault."""
    total = window_sum(precision * left_pct, reach) - precision * left_pct
    evidence = np.maximum(window_sum(precision, reach) - precision, 0)
    cap_pct = smallest_fault_pct(wander_pct) / 2
    return np.clip(total / (evidence + wander_pct**-2), -cap_pct, cap_pct)
