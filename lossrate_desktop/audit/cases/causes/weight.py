"""What each cause reports, and the densities that several of them share."""

from typing import NamedTuple

import numpy as np

from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.robust import log_lognormal
from lossrate_desktop.tracking.sizes import FAULTY_AT_FIRST, log_ordinary_density, switching_chances

NEVER = -1e3
# How widely the sizes of missed and late readings vary, in their logarithm.
_PASSING_LOG_SD = 0.9
# A reading that is out today is often out tomorrow, but seldom next month too.
_STILL_OUT_NEXT_DAY = 0.3
_STILL_OUT_NEXT_MONTH = 0.03
_LONGEST_DAY_STEP = 7


class Weight(NamedTuple):
    """One value for each episode."""

    # The log of the cause's share among lasting faults, times the density of the episode's size under it, times
    # the likelihood ratio of whatever else the cause looks at.
    log_weight: np.ndarray
    # A key of the cause's SIGNS, and the figure that goes into its sentence.
    sign: np.ndarray | str
    figure: np.ndarray


class Sign(NamedTuple):
    # May use {figure}, {energy} (the figure, as kWh), {size}, {periods}, {partner}, and the fields of Terms.
    evidence: Text
    check: Text
    decimals: int = 1


def one_side(episodes: Episodes, side: int, share: float) -> np.ndarray:
    """The log weight of a cause that is as large as some customer's use."""
    density = log_ordinary_density(episodes["size_pct"], episodes["level_pct"])
    return np.where(episodes["side"] == side, np.log(share) + density, NEVER)


def passing(episodes: Episodes, share_of_periods: np.ndarray | float, typical_pct: float) -> np.ndarray:
    """The log weight of an error that strikes this share of periods and then passes, on the lasting faults' scale."""
    step_days = episodes.track.panel.step_days
    onset, end = switching_chances(step_days)
    lasting = np.where(episodes["first"] == 0, FAULTY_AT_FIRST, onset) * np.where(episodes["is_open"], 1, end)
    again = _STILL_OUT_NEXT_DAY if step_days <= _LONGEST_DAY_STEP else _STILL_OUT_NEXT_MONTH
    density = log_lognormal(np.abs(episodes["size_pct"]), typical_pct, _PASSING_LOG_SD)
    return np.log(share_of_periods / lasting) + (episodes["off_readings"] - 1) * np.log(again) + density
