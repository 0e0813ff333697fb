"""One model of each asset over time. It starts from the estimate that features give, whichever method made it."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.tracking import anchor, level, noise
from lossrate_desktop.tracking.chain import fault_chances
from lossrate_desktop.tracking.panel import Panel, panels_of
from lossrate_desktop.tracking.prior import Prior, prior_of, recalled
from lossrate_desktop.tracking.robust import line_count, line_sum, median
from lossrate_desktop.tracking.settling import Settled, settle
from lossrate_desktop.tracking.sizes import smallest_fault_pct

# Assets of one group may share a fault, as when a whole office is robbed.
GROUP_COLUMNS = ("office", "manager", "parent")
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
class Tracks:
    """The arrays have one value for each row of the Dataset."""

    tracks: list[Track]
    # The reasonable rate. The row's own recorded rate is no part of it.
    estimate_pct: np.ndarray
    # The rate about which a sound row would lie, and its standard error.
    sound_pct: np.ndarray
    scale_pct: np.ndarray
    settled_pct: np.ndarray
    settled_kwh: np.ndarray
    # The row's settled rate showed its asset's sound level.
    sound: np.ndarray
    # Other periods of this Dataset, rather than features alone, set the row's estimate and its error.
    has_history: np.ndarray


def track(
    dataset: Dataset,
    prior_pct: np.ndarray,
    prior_scale_pct: np.ndarray,
    columns: Collection[str] = (),
    past: pd.DataFrame | None = None,
    guess_pct: np.ndarray | float = 0.0,
) -> Tracks:
    """`columns` are features that a rate may follow. `past` has the id, period and residual_pct of sound rows.

    `guess_pct` is the part of the scale that comes from features which had to be guessed. No past makes it smaller.
    """
    prior_pct, scale_pct = recalled(dataset, prior_pct, prior_scale_pct, past)
    prior_scale_pct = np.minimum(np.hypot(scale_pct, guess_pct), prior_scale_pct)
    estimate_pct, sound_pct, scale_pct = prior_pct.copy(), prior_pct.copy(), prior_scale_pct.copy()
    settled_pct = np.full(len(dataset), np.nan)
    settled_kwh = np.full(len(dataset), np.nan, np.float32)
    sound, has_history = np.zeros((2, len(dataset)), dtype=bool)
    tracks = []
    for panel in panels_of(dataset):
        settled = settle(dataset, panel)
        each = _track(dataset, panel, settled, prior_of(dataset, panel, settled, prior_pct, prior_scale_pct, columns))
        tracks.append(each)
        rows, holds_cell = panel.rows, panel.of_rows(panel.row) == panel.rows
        has_history[rows] = panel.of_rows(line_count(settled.rate_pct) - ~np.isnan(settled.rate_pct) > 0)
        history_pct = panel.of_rows(each.sound_pct - panel.grid(prior_pct)) * has_history[rows]
        sound_pct[rows] += history_pct
        estimate_pct[rows] += history_pct - panel.of_rows(each.bias_pct) * has_history[rows]
        own_scale_pct = panel.of_rows(np.hypot(each.unrest * each.noise_pct, each.sound_sd_pct))
        scale_pct[rows] = np.where(has_history[rows], own_scale_pct, scale_pct[rows])
        settled_pct[rows] = np.where(holds_cell, panel.of_rows(settled.rate_pct), np.nan)
        settled_kwh[rows] = panel.of_rows(settled.supplied_kwh)
        sound[rows] = holds_cell & panel.of_rows(each.sound_weight > 0.5)
    estimate_pct = np.clip(estimate_pct, 0, 100)
    return Tracks(tracks, estimate_pct, sound_pct, scale_pct, settled_pct, settled_kwh, sound, has_history)


@dataclass(frozen=True, eq=False)
class _Belief:
    """What is held of each asset while its level and its faults are fitted in turn."""

    # The sound rate less the Prior's, and the part of that which follows the load.
    offset_pct: np.ndarray
    by_load_pct: np.ndarray
    # Periods that the sound level may be learnt from.
    may_learn: np.ndarray
    # One value for each line.
    level_pct: np.ndarray
    noise_pct: np.ndarray
    usual_noise_pct: np.ndarray
    wander_pct: np.ndarray
    lifelong: np.ndarray
    # How much the assets' load curves differ, from 0 to 1.
    variety: float


def _track(dataset: Dataset, panel: Panel, settled: Settled, prior: Prior) -> Track:
    residual_pct = settled.rate_pct - prior.rate_pct
    # The periods of a block repeat one figure, which is a little surer than that of one period.
    evidence = np.where(np.isnan(residual_pct), 0, settled.block_periods**-0.75).astype(np.float32)
    groups = [panel.groups(dataset, column) for column in GROUP_COLUMNS if column in dataset.table]
    belief = _first_belief(panel, settled, prior, groups)
    offset_pct, noise_pct, wander_pct = belief.offset_pct, belief.noise_pct, belief.wander_pct
    lone = line_count(residual_pct) == 1
    drift_reach = panel.periods_in(level.DRIFT_REACH_DAYS, least=0)

    unrest, unsure_pct = np.ones((1, panel.shape[1]), np.float32), np.zeros_like(noise_pct)

    def sd_pct() -> np.ndarray:
        # A level that rests on few periods adds its own error, though never enough to hide a lifelong fault.
        return np.sqrt((unrest * noise_pct) ** 2 + settled.timing_sd_pct**2 + np.minimum(unsure_pct, noise_pct) ** 2)

    def faults(caution: float) -> tuple[np.ndarray, np.ndarray, noise.Spikes]:
        excess_pct, sd, smallest_pct = residual_pct - offset_pct, sd_pct(), smallest_fault_pct(wander_pct)
        spikes = noise.spikes_of(excess_pct, np.maximum(4 * sd, smallest_pct))
        least_pct = caution * np.maximum(smallest_pct, 0.8 * noise_pct)
        up, down = fault_chances(excess_pct, sd, evidence, least_pct, belief.level_pct, spikes.share, panel.step_days)
        # One period has only its features to go by.
        return (
            np.where(lone, belief.lifelong * (residual_pct > 0), up),
            np.where(lone, belief.lifelong * (residual_pct < 0), down),
            spikes,
        )

    up, down, spikes = faults(_FIRST_CAUTION)
    for _ in range(_ROUNDS):
        sd = sd_pct()
        near = level.trust(residual_pct - offset_pct, np.where(lone, prior.level_sd_pct, sd))
        sound_weight = (up + down < 0.5) * belief.may_learn * near
        # Where that would leave nothing, the first guess fell between two spells. The lower one is then tried.
        lost = (line_sum(sound_weight) == 0) & (belief.lifelong <= 0.5)
        sound_weight = np.where(lost & ~lone, (down > 0.5) * (evidence > 0), sound_weight).astype(np.float32)
        precision = sound_weight * evidence / ((unrest * noise_pct) ** 2 + settled.timing_sd_pct**2)
        curve = level.fit_curve(
            residual_pct - belief.by_load_pct,
            precision,
            belief.level_pct,
            belief.variety,
            wander_pct,
            prior,
            drift_reach,
        )
        offset_pct, unsure_pct = belief.by_load_pct + curve.offset_pct, curve.offset_sd_pct
        left_pct = (
            (residual_pct - offset_pct)
            * noise_pct
            / np.hypot(np.hypot(unrest * noise_pct, settled.timing_sd_pct), unsure_pct)
        )
        measured = (sound_weight > 0) & (settled.block_periods == 1) & ~lone
        noise_pct = noise.residual_noise(left_pct, measured, noise_pct, belief.usual_noise_pct)
        unrest = noise.unrest(np.where(measured, curve.left_pct / noise_pct, np.nan))
        sound_left_pct = np.where(sound_weight > 0, curve.left_pct, np.nan)
        wander_pct = noise.wander(sound_left_pct, noise_pct, belief.usual_noise_pct, panel, _TAIL)
        up, down, spikes = faults(_LATER_CAUTION)

    bias_share = np.minimum((_METER_BIAS_PCT / prior.level_sd_pct) ** 2, _BIAS_SHARE)
    return Track(
        panel,
        settled,
        prior,
        sound_pct=prior.rate_pct + offset_pct,
        sound_sd_pct=curve.offset_sd_pct,
        drift_pct=curve.drift_pct,
        up=up,
        down=down,
        sound_weight=sound_weight,
        noise_pct=noise_pct,
        wander_pct=wander_pct,
        bias_pct=bias_share * np.clip(curve.level_pct, -2 * prior.level_sd_pct, 2 * prior.level_sd_pct),
        lifelong=belief.lifelong,
        spikes=spikes,
        unrest=unrest,
    )


def _first_belief(panel: Panel, settled: Settled, prior: Prior, groups: list[np.ndarray]) -> _Belief:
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
        flat_pct, noise_pct, smallest_fault_pct(noise.wander(flat_pct, noise_pct, noise_pct, panel, _BULK)), prior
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
        by_load_pct=~never * by_load_pct,
        may_learn=~never | near_estimate,
        level_pct=np.where(never, prior.level_pct, level_pct),
        noise_pct=noise_pct,
        usual_noise_pct=usual_pct,
        wander_pct=noise.wander(flat_pct, noise_pct, usual_pct, panel, _BULK),
        lifelong=lifelong,
        variety=variety,
    )
