"""Fits each asset's sound level and its faults in turn, since each can be known only once the other is."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lossrate_desktop.tracking import anchor, level, noise
from lossrate_desktop.tracking.chain import fault_chances
from lossrate_desktop.tracking.panel import Panel
from lossrate_desktop.tracking.prior import Prior
from lossrate_desktop.tracking.robust import line_count, line_sum, median
from lossrate_desktop.tracking.settling import Settled
from lossrate_desktop.tracking.sizes import smallest_fault_pct

_ROUNDS = 3
# Until an asset's own curve has been fitted, only a fault of this many times the smallest is kept out of it.
_FIRST_CAUTION = 1.6
# From then on even a shift that is too small to list is, since it may be the large partner of a wrong mapping.
_LATER_CAUTION = 0.6
# With one period the estimate's own error already holds the noise, and little is added to it.
_UNSEEN_NOISE_SHARE = 0.2
# The quantiles at which wander is read: while the residuals still hold faults, and once they do not.
_BULK, _TAIL = 0.6, 0.99
# A head meter of class 1 is biased by up to about this many points. That is no part of a reasonable rate.
_METER_BIAS_PCT = 0.3
_BIAS_SHARE = 0.4


@dataclass(frozen=True, eq=False)
class Track:
    """Grids of one Panel."""

    panel: Panel
    settled: Settled
    prior: Prior
    # What the asset would have recorded without a fault, its head meter's bias included.
    sound_pct: np.ndarray
    sound_sd_pct: np.ndarray
    # The part of it that is slow drift, which neither the load nor the features explain.
    drift_pct: np.ndarray
    # The probabilities of a lasting fault that raises the rate, and of one that lowers it.
    up: np.ndarray
    down: np.ndarray
    # From 0 to 1: how far the period was taken to show the sound level.
    sound_weight: np.ndarray
    # One value for each line.
    noise_pct: np.ndarray
    wander_pct: np.ndarray
    bias_pct: np.ndarray
    # The probability that a fault covers every period.
    lifelong: np.ndarray
    spikes: noise.Spikes
    # One value for each period, which multiplies the noise and the wander.
    unrest: np.ndarray

    @cached_property
    def smallest_pct(self) -> np.ndarray:
        """The smallest shift that counts as a fault."""
        return smallest_fault_pct(self.wander_pct)

    @cached_property
    def excess_pct(self) -> np.ndarray:
        return self.settled.rate_pct - self.sound_pct


@dataclass(frozen=True, eq=False)
class _Given:
    """What stays the same from round to round."""

    panel: Panel
    settled: Settled
    prior: Prior
    # The settled rate less the Prior's, how far each cell counts, and the part that the asset's steps put on the load.
    residual_pct: np.ndarray
    evidence: np.ndarray
    by_load_pct: np.ndarray
    # Periods that the sound level may be learnt from.
    may_learn: np.ndarray
    # One value for each line. A lone one has a single period.
    lone: np.ndarray
    level_pct: np.ndarray
    usual_noise_pct: np.ndarray
    lifelong: np.ndarray
    # How much the assets' load curves differ, from 0 to 1.
    variety: float


@dataclass(frozen=True, eq=False)
class _Belief:
    """What each round refines. The offset is the sound rate less the Prior's, and the rest are as in a Track."""

    offset_pct: np.ndarray
    offset_sd_pct: np.ndarray
    noise_pct: np.ndarray
    wander_pct: np.ndarray
    unrest: np.ndarray

    def metering_sd_pct(self, settled: Settled) -> np.ndarray:
        return np.hypot(self.unrest * self.noise_pct, settled.timing_sd_pct)

    def excess_sd_pct(self, settled: Settled) -> np.ndarray:
        """A level that rests on few periods adds its own error, though never enough to hide a lifelong fault."""
        return np.hypot(self.metering_sd_pct(settled), np.minimum(self.offset_sd_pct, self.noise_pct))


def fit_track(panel: Panel, settled: Settled, prior: Prior, groups: list[np.ndarray]) -> Track:
    """`groups` number each line's office, manager and so on."""
    belief, given = _first_belief(panel, settled, prior, groups)
    up, down, spikes = _faults(given, belief, _FIRST_CAUTION)
    for _ in range(_ROUNDS):
        sound_weight = _sound_weight(given, belief, up, down)
        curve = level.fit_curve(
            given.residual_pct - given.by_load_pct,
            sound_weight * given.evidence / belief.metering_sd_pct(settled) ** 2,
            given.level_pct,
            given.variety,
            belief.wander_pct,
            prior,
            panel.periods_in(level.DRIFT_REACH_DAYS, least=0),
        )
        belief = _refined(given, belief, curve, sound_weight > 0)
        up, down, spikes = _faults(given, belief, _LATER_CAUTION)
    bias_share = np.minimum((_METER_BIAS_PCT / prior.level_sd_pct) ** 2, _BIAS_SHARE)
    return Track(
        panel,
        settled,
        prior,
        sound_pct=prior.rate_pct + belief.offset_pct,
        sound_sd_pct=belief.offset_sd_pct,
        drift_pct=curve.drift_pct,
        up=up,
        down=down,
        sound_weight=sound_weight,
        noise_pct=belief.noise_pct,
        wander_pct=belief.wander_pct,
        bias_pct=bias_share * np.clip(curve.level_pct, -2 * prior.level_sd_pct, 2 * prior.level_sd_pct),
        lifelong=given.lifelong,
        spikes=spikes,
        unrest=belief.unrest,
    )


def _first_belief(panel: Panel, settled: Settled, prior: Prior, groups: list[np.ndarray]) -> tuple[_Belief, _Given]:
    """From steps and quiet spells alone, before any period is known to be sound."""
    residual_pct = settled.rate_pct - prior.rate_pct
    timely = settled.timing_sd_pct < smallest_fault_pct(noise.step_noise(residual_pct))
    plain = timely & (settled.block_periods == 1)
    plain_pct = np.where(plain, residual_pct, np.nan)
    slope_pct, variety = level.slope_from_steps(plain_pct, noise.step_noise(plain_pct), prior)
    by_load_pct = slope_pct * prior.log_load
    flat_pct, plain_pct = np.where(timely, residual_pct - by_load_pct, np.nan), plain_pct - by_load_pct
    noise_pct = noise.quiet_noise(plain_pct, _UNSEEN_NOISE_SHARE * median(prior.level_sd_pct))

    offset_pct = anchor.sound_offset(
        flat_pct,
        plain,
        noise_pct,
        smallest_fault_pct(noise.wander(flat_pct, noise_pct, noise_pct, panel, _BULK)),
        prior,
    )
    level_pct = np.maximum(prior.level_pct + offset_pct, prior.level_pct / 3)
    usual_pct, log_sd = noise.usual_noise(noise_pct, level_pct, line_count(flat_pct) > 1)
    lifelong = anchor.lifelong_chance(offset_pct, flat_pct, noise_pct, (usual_pct, log_sd), prior, groups)

    # An asset that was never sound is held to what its features say, and to other assets' noise.
    never = lifelong > 0.5
    usual_pct = np.where(never, np.median(usual_pct), usual_pct)
    noise_pct = np.where(never, usual_pct, noise_pct)
    near_estimate = np.abs(residual_pct) < np.minimum(2 * prior.level_sd_pct, np.abs(offset_pct) / 2)
    return _Belief(
        offset_pct=~never * (offset_pct + by_load_pct),
        offset_sd_pct=np.zeros_like(noise_pct),
        noise_pct=noise_pct,
        wander_pct=noise.wander(flat_pct, noise_pct, usual_pct, panel, _BULK),
        unrest=np.ones((1, panel.shape[1]), np.float32),
    ), _Given(
        panel,
        settled,
        prior,
        residual_pct,
        # The periods of a block repeat one figure, which is a little surer than that of one period.
        evidence=np.where(np.isnan(residual_pct), 0, settled.block_periods**-0.75).astype(np.float32),
        by_load_pct=~never * by_load_pct,
        may_learn=~never | near_estimate,
        lone=line_count(residual_pct) == 1,
        level_pct=np.where(never, prior.level_pct, level_pct),
        usual_noise_pct=usual_pct,
        lifelong=lifelong,
        variety=variety,
    )


def _faults(given: _Given, belief: _Belief, caution: float) -> tuple[np.ndarray, np.ndarray, noise.Spikes]:
    excess_pct, sd_pct = given.residual_pct - belief.offset_pct, belief.excess_sd_pct(given.settled)
    smallest_pct = smallest_fault_pct(belief.wander_pct)
    spikes = noise.spikes_of(excess_pct, np.maximum(4 * sd_pct, smallest_pct))
    least_pct = caution * np.maximum(smallest_pct, 0.8 * belief.noise_pct)
    up, down = fault_chances(
        excess_pct,
        sd_pct,
        given.evidence * ~given.lone,
        least_pct,
        given.level_pct,
        spikes.share,
        given.panel.step_days,
    )
    # One period has only its features to go by.
    up = np.where(given.lone, given.lifelong * (given.residual_pct > 0), up)
    return up, np.where(given.lone, given.lifelong * (given.residual_pct < 0), down), spikes


def _sound_weight(given: _Given, belief: _Belief, up: np.ndarray, down: np.ndarray) -> np.ndarray:
    sd_pct = np.where(given.lone, given.prior.level_sd_pct, belief.excess_sd_pct(given.settled))
    weight = (up + down < 0.5) * given.may_learn * level.trust(given.residual_pct - belief.offset_pct, sd_pct)
    # Where that leaves nothing, the first guess fell between two spells. The lower one is then tried.
    lost = (line_sum(weight) == 0) & (given.lifelong <= 0.5) & ~given.lone
    return np.where(lost, (down > 0.5) & (given.evidence > 0), weight).astype(np.float32)


def _refined(given: _Given, belief: _Belief, curve: level.Curve, sound: np.ndarray) -> _Belief:
    offset_pct = given.by_load_pct + curve.offset_pct
    errors = (given.residual_pct - offset_pct) / np.hypot(belief.metering_sd_pct(given.settled), curve.offset_sd_pct)
    measured = sound & (given.settled.block_periods == 1) & ~given.lone
    noise_pct = noise.residual_noise(errors * belief.noise_pct, measured, belief.noise_pct, given.usual_noise_pct)
    sound_left_pct = np.where(sound, curve.left_pct, np.nan)
    return _Belief(
        offset_pct,
        curve.offset_sd_pct,
        noise_pct,
        noise.wander(sound_left_pct, noise_pct, given.usual_noise_pct, given.panel, _TAIL),
        noise.unrest(np.where(measured, curve.left_pct / noise_pct, np.nan)),
    )
