"""Which of an asset's periods are the sound ones, where a fault may cover most of them, or all."""

import numpy as np

from lossrate_desktop.tracking.prior import Prior
from lossrate_desktop.tracking.robust import (
    filled,
    line_count,
    line_quantiles,
    line_sum,
    log_lognormal,
    log_student,
    probability,
    shifted,
)
from lossrate_desktop.tracking.sizes import VARIATION, log_size_density, smallest_fault_pct

_CANDIDATES = (0.02, 0.06, 0.15, 0.3, 0.5, 0.7, 0.85, 0.97)
# Periods that agree count by their logarithm, so that a long fault cannot outvote a short sound spell.
_SUPPORT_POWER = 1.5
# A fault adds someone's ups and downs to the asset's own, so of two spells the quieter is likelier to be sound.
_QUIET_POWER = 0.8
# Calling a level sound makes a fault of every spell below it, and those are the rarer kind.
_LOG_ODDS_BELOW = -1.5
# Student's tails for a level. Between two spells of one asset the features are only a hint, so they get heavy ones.
_CHOOSING_FREEDOM = 4
_LIFELONG_FREEDOM = 20
# The share of assets that have a fault from the first period to the last, until their office shows another.
_LIFELONG_SHARE = 0.015
_OFFICE_PRIOR_ASSETS = 8
_STEADY_SHARE = 0.4
_FEWEST_FOR_NOISE = 5


def log_level_density(offset_pct: np.ndarray, prior: Prior, freedom: float) -> np.ndarray:
    """Of a sound level this far from the estimate. What the features miss multiplies the rate, so it leans upward."""
    stretch = np.sqrt(np.clip(1 + offset_pct / prior.level_pct, 0.6, 2.5))
    return log_student(offset_pct, prior.level_sd_pct * stretch, freedom)


def sound_offset(
    residual_pct: np.ndarray, plain: np.ndarray, noise_pct: np.ndarray, smallest_pct: np.ndarray, prior: Prior
) -> np.ndarray:
    """Each line's sound level, less its estimate: where quiet periods agree and the features allow it."""
    candidates = filled(line_quantiles(residual_pct, _CANDIDATES))
    width = np.maximum(noise_pct, smallest_pct / 6)
    # The periods of a block repeat one settled rate, which says nothing of how quiet they were.
    steps_pct = filled(np.abs(np.diff(residual_pct, axis=1))) * (plain[:, 1:] & plain[:, :-1])
    scores, offsets = [], []
    for candidate in np.hsplit(candidates, len(_CANDIDATES)):
        distance = filled(residual_pct - candidate, 1e3)
        near = np.exp(-np.minimum((distance / width) ** 2, 60) / 2)
        # A fault follows someone's use, so it seldom repeats itself from one period to the next.
        agreeing = near * (0.1 + shifted(near, 1, 0) + shifted(near, -1, 0))
        support = line_sum(agreeing) + 1e-6
        offset = candidate + line_sum(agreeing * distance) / support
        beside = np.where(steps_pct > 0, near[:, 1:] * near[:, :-1], 0)
        restless_pct = (line_sum(beside * steps_pct) + width) / (line_sum(beside) + 1)
        below = distance < -np.maximum(smallest_pct, 2 * width)
        spell_below = np.minimum(line_sum(below & shifted(below, 1, False)) / (1 + residual_pct.shape[1] / 20), 1)
        scores.append(
            log_level_density(offset, prior, _CHOOSING_FREEDOM)
            + _SUPPORT_POWER * np.log(support)
            + _LOG_ODDS_BELOW * spell_below
            - _QUIET_POWER * np.log(restless_pct)
        )
        offsets.append(offset)
    return np.take_along_axis(np.hstack(offsets), np.hstack(scores).argmax(axis=1, keepdims=True), axis=1)


def lifelong_chance(
    offset_pct: np.ndarray,
    residual_pct: np.ndarray,
    noise_pct: np.ndarray,
    usual_noise: tuple[np.ndarray, float],
    prior: Prior,
    groups: list[np.ndarray],
) -> np.ndarray:
    """The probability that even that level is a fault's: from its size, its noise, and the asset's neighbours."""
    log_ratio = log_size_density(offset_pct, prior.level_pct) - log_level_density(offset_pct, prior, _LIFELONG_FREEDOM)
    usual_pct, log_sd = usual_noise
    as_sound = log_student(np.log(noise_pct / usual_pct), log_sd, 6) - np.log(noise_pct)
    as_varying = log_lognormal(noise_pct, np.hypot(usual_pct / 1.5, 0.7 * VARIATION * offset_pct), 0.6)
    by_noise = np.logaddexp(np.log(_STEADY_SHARE), np.log(1 - _STEADY_SHARE) + as_varying - as_sound)
    log_ratio = (log_ratio + np.where(line_count(residual_pct) >= _FEWEST_FOR_NOISE, by_noise, 0))[:, 0]
    log_ratio[np.abs(offset_pct[:, 0]) < smallest_fault_pct(usual_pct)[:, 0]] = -30
    shares = [_share_among_others(log_ratio, group, offset_pct[:, 0] > 0) for group in groups]
    share = np.max([np.full(len(log_ratio), _LIFELONG_SHARE), *shares], axis=0)
    return probability(log_ratio + np.log(share / (1 - share)))[:, None].astype(np.float32)


def _share_among_others(log_ratio: np.ndarray, group: np.ndarray, upward: np.ndarray) -> np.ndarray:
    """The share of the group's other assets that are high throughout, by expectation-maximisation."""
    share = np.full(len(group), _LIFELONG_SHARE)
    others = np.bincount(group)[group] - 1
    for _ in range(10):
        faulty = upward * probability(log_ratio + np.log(share / (1 - share)))
        seen = np.bincount(group, faulty)[group] - faulty
        share = (seen + _LIFELONG_SHARE * _OFFICE_PRIOR_ASSETS) / (others + _OFFICE_PRIOR_ASSETS)
    return np.where(upward, share, _LIFELONG_SHARE)
