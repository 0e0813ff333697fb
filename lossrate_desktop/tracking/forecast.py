"""Each asset's sound rate in the next month, at the load that is expected then."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.robust import SD_PER_MEDIAN, filled, line_count, line_median, line_sum, median

_RECENT_DAYS = 21
_DAYS_PER_YEAR = 365.25
_MONTH_DAYS = 30.4
# Without last year's season, the load is expected this far back from its recent size towards its usual one.
_RETURN_SHARE = 0.3
# How far the logarithm of a month's load typically moves, in a file too short to show it.
_LOAD_ERROR = 0.12
# Both the recent level and next month's have wandered.
_WANDERS = 1.4
# A swing this many times its own variation is that of alternate readings.
_ALTERNATING = 4.0
# The slope of the rate against the log load, as a share of the rate, where the asset shows none of its own.
_SLOPE_SD = 0.3


class Forecast(NamedTuple):
    """The arrays have one value for each line."""

    # "" where the table has no periods.
    period: str
    rate_pct: np.ndarray
    # What a sound asset would record, its head meter's bias and its billing included, and the standard error of that.
    recorded_pct: np.ndarray
    scale_pct: np.ndarray
    supplied_kwh: np.ndarray


def forecast(track: Track) -> Forecast:
    panel, prior = track.panel, track.prior
    rated = ~np.isnan(track.settled.rate_pct)
    # An asset that has gone silent is taken from its last known periods.
    age = np.cumsum(rated[:, ::-1], axis=1)[:, ::-1]
    recent = np.where(rated.any(axis=1, keepdims=True), rated & (age <= panel.periods_in(_RECENT_DAYS)), panel.row >= 0)
    month = _next_month(panel.periods[-1])

    def recently(grid: np.ndarray) -> np.ndarray:
        return line_sum(np.where(recent, grid, 0)) / line_sum(recent)

    load = recently(prior.log_load)
    change = filled(_seasonal_change(track, month, recent), -_RETURN_SHARE * load)
    centred = np.where(rated, prior.log_load - line_sum(prior.log_load) / np.maximum(line_sum(rated), 1), 0)
    slope_pct = line_sum(centred * (track.sound_pct - recently(track.sound_pct))) / (line_sum(centred**2) + 1e-3)
    recorded_pct = recently(track.sound_pct) + slope_pct * change
    # Where the level itself may be a fault's, the target gives way to the features by as much.
    above_features_pct = np.maximum(recently(track.sound_pct - prior.rate_pct), 0)
    rate_pct = np.maximum(recorded_pct - track.bias_pct - track.lifelong * above_features_pct, 0)

    periods = max(_MONTH_DAYS / panel.step_days, 1)
    load_error = _load_error(track, round(periods))
    by_load_pct = load_error * np.where(line_sum(rated) > 2, slope_pct, _SLOPE_SD * recorded_pct)
    # Late energy crosses only the month's two ends.
    swing_pct, timing_pct = (each / periods for each in _timing(np.where(rated, track.settled.regular_pct, np.nan)))
    variance = recently(track.sound_sd_pct) ** 2 + track.noise_pct**2 / periods + timing_pct**2 + by_load_pct**2
    # By the month, an asset's wander is already part of its noise.
    variance += (_WANDERS * track.wander_pct) ** 2 * (1 - 1 / periods)
    usual_kwh = np.exp(line_median(np.log(track.settled.supplied_kwh) - prior.log_load))
    days = month.days_in_month if month else panel.step_days
    return Forecast(
        str(month or ""),
        rate_pct[:, 0].astype(float),
        (recorded_pct + swing_pct)[:, 0].astype(float),
        np.sqrt(variance)[:, 0].astype(float),
        (usual_kwh * np.exp(load + change) * days / panel.step_days)[:, 0].astype(float),
    )


def _typical_size(grid: np.ndarray) -> np.ndarray:
    return filled(SD_PER_MEDIAN * line_median(np.abs(grid)))


def _timing(regular_pct: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What billing will add to the next period's rate, and the error of that. Alternate readings take turns."""
    turns = [regular_pct[:, first::2] for first in (regular_pct.shape[1] % 2, 1 - regular_pct.shape[1] % 2)]
    usual = [line_median(turn) for turn in turns]
    error_pct = _typical_size(np.hstack([turn - each for turn, each in zip(turns, usual, strict=True)]))
    alternates = (usual[0] * usual[1] < 0) & (np.abs(usual[0]) > _ALTERNATING * error_pct) & (line_count(turns[0]) > 1)
    return np.where(alternates, usual[0], 0), np.where(alternates, error_pct, _typical_size(regular_pct))


def _load_error(track: Track, periods: int) -> np.ndarray:
    """How far the log load moves from one month to the next: half by the asset's own past, and half by all."""
    log_load = np.where(np.isnan(track.settled.rate_pct), np.nan, track.prior.log_load)
    months = [line_median(log_load[:, end - periods : end]) for end in range(log_load.shape[1], periods - 1, -periods)]
    if len(months) < 3:
        return np.array(_LOAD_ERROR)
    own = _typical_size(np.diff(np.hstack(months)))
    return np.sqrt((own**2 + np.mean(own**2)) / 2)


def _next_month(period: str) -> pd.Period | None:
    return pd.Period(period).asfreq("M", "end") + 1 if period else None


def _seasonal_change(track: Track, month: pd.Period | None, recent: np.ndarray) -> np.ndarray:
    """How the log load moved a year ago, from this season to the next month. NaN where the file does not reach."""
    panel = track.panel
    then = np.array([bool(month) and period.startswith(str(month - 12)) for period in panel.periods])  # type: ignore[operator]
    year = round(_DAYS_PER_YEAR / panel.step_days)
    log_load = np.where(np.isnan(track.settled.rate_pct), np.nan, track.prior.log_load)
    if not then.any():
        return np.full((len(log_load), 1), np.nan)
    before = line_median(np.where(recent[:, year:], log_load[:, :-year], np.nan))
    # With just twelve months, this season is not there twice, and the load is taken not to have grown.
    own = line_median(log_load[:, then]) - filled(before, line_median(np.where(recent, log_load, np.nan)))
    common = median(own)
    # One asset's month is partly chance, and what all did is not.
    return np.where(line_count(own) > 0, (own + common) / 2, common)
