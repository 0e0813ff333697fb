"""A head meter that misreads: a wrong multiplier, a lost phase, or one that has nearly stopped."""

import numpy as np

from lossrate_desktop.audit.cases.causes.weight import NEVER, Sign, Weight
from lossrate_desktop.audit.cases.episodes import Episodes
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.robust import filled, line_count, line_median, log_lognormal, log_student

# Recorded over true supply, where one standard CT has been entered for another.
_UPWARD_RATIOS = np.array([1.2, 1.25, 4 / 3, 1.5, 1.6, 5 / 3, 2, 2.5, 3, 4, 5, 6, 8, 10])
_RATIOS = np.concatenate([1 / _UPWARD_RATIOS, _UPWARD_RATIOS])
_RATIO_SHARE = 0.08
# A lost phase or a failing meter reads low by no particular ratio, and typically gives a rate near this.
_FAILING_SHARE = 0.02
_FAILING_PCT = 90.0
# PV is added to the supply beside the head meter, which blurs a wrong ratio.
_DILUTED_SHARE = 0.005
_DILUTED_PCT = 25.0
# Even then the excess keeps to this share of itself, where one customer's use would vary more.
_PROPORTIONAL_WITHIN = 0.2
# The estimate of a misread period may itself be off by this share.
_LEVEL_ERROR = 0.15
# A wrong ratio leaves the rate as steady as it was. Few other faults do.
_STEADY_WITHIN = 3.0
_STEADY_AMONG_OTHERS = 0.25
# An asset's sales stray from other assets' by at least this share from season to season.
_LEAST_SALES_SD = 0.04
# The share of other faults that leave the sales as they were, as a new hook-up does.
_SALES_KEPT = 0.15
_NEARLY_STOPPED = 0.1
SIGNS = {
    "ct_ratio": Sign(
        Text("The supply reads {figure} times what the sales imply."),
        Text("Check the head meter's multiplier against its CT, then its three phases."),
        2,
    ),
    "stopped_head_meter": Sign(
        Text("The head meter records only {figure}% of what the sales imply."),
        Text("Check the head meter's multiplier, then whether it has stopped or lost its voltage."),
    ),
}


def weigh(episodes: Episodes) -> Weight:
    level_pct = episodes["level_pct"]
    sold_pct = np.maximum(100 - level_pct - episodes["middle_pct"], 0.01)
    factor = (100 - level_pct).clip(1) / sold_pct
    error = np.hypot(episodes["error_pct"], _LEVEL_ERROR * level_pct) / (100 - level_pct).clip(1)
    at_ratio = np.exp(log_student(np.log(factor[:, None] / _RATIOS), error[:, None], 8)).mean(axis=1) / sold_pct
    steady = episodes["spread_pct"] * factor < _STEADY_WITHIN * np.hypot(episodes["noise_pct"], 0.05 * level_pct)
    by_steadiness = np.where(episodes["periods"] < 3, 1, np.where(steady, 1 / _STEADY_AMONG_OTHERS, 0.05))
    wrong_ratio = np.log(_RATIO_SHARE * at_ratio * by_steadiness + 1e-300)
    size_pct = np.abs(episodes["middle_pct"])
    failing = np.log(_FAILING_SHARE) + log_lognormal(size_pct, _FAILING_PCT, 0.8)
    diluted = np.log(_DILUTED_SHARE) + log_lognormal(size_pct, _DILUTED_PCT, 0.6)
    proportional = np.where(episodes["spread_pct"] < _PROPORTIONAL_WITHIN * size_pct, 3, 0.3)
    no_ratio = np.logaddexp(np.where(factor < 1, failing, NEVER), diluted)
    no_ratio += np.log(np.where(episodes["periods"] < 3, 1, proportional))
    log_weight = np.logaddexp(wrong_ratio, no_ratio) + _by_sales(episodes, factor)
    # No misfiling or generation triples the sales.
    log_weight = np.where(factor < 1 / 3, np.maximum(log_weight, 0), log_weight)
    stopped = factor < _NEARLY_STOPPED
    return Weight(log_weight, np.where(stopped, "stopped_head_meter", "ct_ratio"), factor * np.where(stopped, 100, 1))


def _by_sales(episodes: Episodes, factor: np.ndarray) -> np.ndarray:
    """The log likelihood ratio of the step in sales: none if the head meter is at fault, else the whole factor."""
    if not episodes.track.settled.has_energy:
        return np.zeros(len(episodes))
    settled = episodes.track.settled
    log_sales = np.log(settled.supplied_kwh * np.maximum(1 - settled.rate_pct / 100, 1e-3))
    log_sales -= line_median(log_sales)
    by_period = log_sales[:: 1 + len(log_sales) // 2000].T
    log_sales -= np.where(line_count(by_period) >= 10, line_median(by_period), 0).T
    usual = episodes.outside(log_sales)
    sd = np.sqrt(np.maximum(episodes.outside(log_sales**2) - usual**2, _LEAST_SALES_SD**2))
    step = episodes.inside(log_sales) - usual
    moved = filled(log_student(step + np.log(factor), sd) - log_student(step, sd))
    return -np.logaddexp(np.log(_SALES_KEPT), np.log(1 - _SALES_KEPT) + moved)
