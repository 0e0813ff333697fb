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
from lossrate_desktop.tracking.robust import line_count, shifted
from lossrate_desktop.tracking.settling import Settled, settle
from lossrate_desktop.tracking.sizes import smallest_fault_pct

# Assets of one group may share a fault, as when a whole office is robbed.
GROUP_COLUMNS = ("office", "manager", "parent")
_ROUNDS = 2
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
    # The probabilities of a lasting fault that raises the rate, and of one that lowers it.
    up: np.ndarray
    down: np.ndarray
    # From 0 to 1: how far the period was taken to show the sound level.
    sound_weight: np.ndarray
    # One value for each line.
    noise_pct: np.ndarray
    bias_pct: np.ndarray
    # The probability that a fault covers every period.
    lifelong: np.ndarray
    # The share of all periods that are far off on their own.
    spike_share: float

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
) -> Tracks:
    """`columns` are features that a rate may follow. `past` has the id, period and residual_pct of sound rows."""
    prior_pct, prior_scale_pct = recalled(dataset, prior_pct, prior_scale_pct, past)
    estimate_pct, sound_pct, scale_pct = prior_pct.copy(), prior_pct.copy(), prior_scale_pct.copy()
    settled_pct = np.full(len(dataset), np.nan)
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
        own_scale_pct = panel.of_rows(np.hypot(each.noise_pct, each.sound_sd_pct))
        scale_pct[rows] = np.where(has_history[rows], own_scale_pct, scale_pct[rows])
        settled_pct[rows] = np.where(holds_cell, panel.of_rows(settled.rate_pct), np.nan)
        sound[rows] = holds_cell & panel.of_rows(each.sound_weight > 0.5)
    return Tracks(tracks, np.clip(estimate_pct, 0, 100), sound_pct, scale_pct, settled_pct, sound, has_history)


def _track(dataset: Dataset, panel: Panel, settled: Settled, prior: Prior) -> Track:
    residual_pct = settled.rate_pct - prior.rate_pct
    # The periods of a block repeat one figure, which is a little surer than that of one period.
    evidence = np.where(np.isnan(residual_pct), 0, settled.block_periods**-0.5).astype(np.float32)
    plain = (settled.block_periods == 1) & (settled.timing_sd_pct < smallest_fault_pct(prior.level_pct))

    noise_pct = noise.step_noise(np.where(plain, residual_pct, np.nan))
    by_load_pct = level.slope_from_steps(np.where(plain, residual_pct, np.nan), noise_pct, prior) * prior.log_load
    flat_pct = np.where(settled.timing_sd_pct < smallest_fault_pct(prior.level_pct), residual_pct - by_load_pct, np.nan)
    noise_pct = noise.step_noise(np.where(plain, flat_pct, np.nan))
    offset_pct = anchor.sound_offset(flat_pct, noise_pct, prior)
    own_level_pct = np.maximum(prior.level_pct + offset_pct, prior.level_pct / 3)
    usual_noise = noise.usual_noise(noise_pct, own_level_pct, line_count(flat_pct) > 1)
    groups = [panel.groups(dataset, column) for column in GROUP_COLUMNS if column in dataset.table]
    lifelong = anchor.lifelong_chance(offset_pct, flat_pct, noise_pct, usual_noise, prior, groups)

    # An asset that was never sound is held to what its features say, and to other assets' noise.
    never_sound = lifelong > 0.5
    own_level_pct = np.where(never_sound, prior.level_pct, own_level_pct)
    usual_pct = np.where(never_sound, np.median(usual_noise[0]), usual_noise[0])
    noise_pct = np.where(never_sound, usual_pct, noise_pct)
    by_load_pct = np.where(never_sound, 0, by_load_pct)
    sound_offset_pct = np.where(never_sound, 0, offset_pct) + by_load_pct
    may_learn = ~never_sound | (np.abs(residual_pct) < np.minimum(2 * prior.level_sd_pct, np.abs(offset_pct) / 2))
    may_learn &= ~panel.grid(dataset.doubtful)
    drift_reach = panel.periods_in(level.DRIFT_REACH_DAYS, least=0)

    def chances(excess_pct: np.ndarray, sd_pct: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        smallest_pct = np.maximum(smallest_fault_pct(own_level_pct), noise_pct)
        spikes = _spike_share(excess_pct, sd_pct, own_level_pct)
        return fault_chances(excess_pct, sd_pct, evidence, smallest_pct, own_level_pct, spikes, panel.step_days)

    for _ in range(_ROUNDS):
        sd_pct = np.hypot(noise_pct, settled.timing_sd_pct)
        up, down = chances(residual_pct - sound_offset_pct, sd_pct)
        for _ in range(2):
            sound_weight = (up + down < 0.5) * may_learn * level.trust(residual_pct - sound_offset_pct, sd_pct)
            precision = sound_weight * evidence / sd_pct**2
            curve = level.fit_curve(residual_pct - by_load_pct, precision, own_level_pct, prior, drift_reach)
            sound_offset_pct = by_load_pct + curve.offset_pct
            measured = (up + down < 0.5) * may_learn * plain * (evidence > 0) * (sound_weight > 0)
            left_pct = (residual_pct - sound_offset_pct) * noise_pct / np.hypot(sd_pct, curve.offset_sd_pct)
            noise_pct = noise.residual_noise(left_pct, measured, noise_pct, usual_pct)
            sd_pct = np.hypot(noise_pct, settled.timing_sd_pct)
    up, down = chances(residual_pct - sound_offset_pct, sd_pct)

    bias_share = np.minimum((_METER_BIAS_PCT / prior.level_sd_pct) ** 2, _BIAS_SHARE)
    bias_pct = bias_share * np.clip(curve.level_pct, -2 * prior.level_sd_pct, 2 * prior.level_sd_pct)
    sound_pct = prior.rate_pct + sound_offset_pct
    return Track(
        panel,
        settled,
        prior,
        sound_pct,
        curve.offset_sd_pct,
        up,
        down,
        sound_weight,
        noise_pct,
        bias_pct,
        lifelong,
        _spike_share(residual_pct - sound_offset_pct, sd_pct, own_level_pct),
    )


def _spike_share(excess_pct: np.ndarray, sd_pct: np.ndarray, level_pct: np.ndarray) -> float:
    """The share of periods that are far off while both of their neighbours are not."""
    limit_pct = np.maximum(4 * sd_pct, smallest_fault_pct(level_pct))
    off, on = np.abs(excess_pct) > limit_pct, np.abs(excess_pct) <= limit_pct
    between = shifted(on, 1, False) & shifted(on, -1, False)
    # A few periods of a usual utility are added, for files that are too short to show any.
    return float((np.count_nonzero(off & between) + 1) / (np.count_nonzero(between) + 100))
