"""Finds the rows in which the supply meter is itself the fault, so that their sales must stand in for the load.

Only rows whose energies disagree grossly are in question. Which of the two is wrong is weighed as log odds.
"""

import numpy as np
import pandas as pd

# The energies disagree beyond this many of their usual spreads, and at least by a sixth, which few thefts reach.
_USUAL_SPREADS = 5
_LEAST_LOG_RATIO = 0.17
# Sales fall short for many reasons, but a network cannot deliver more than it is given.
_LOG_ODDS_IF_SALES_EXCEED = 1.0
_LOG_ODDS_IF_SALES_FALL_SHORT = -1.5
# What a wrong CT multiplier or a lost phase leaves, either way up. Where rates vary widely, they prove nothing.
_SIMPLE_LOG_RATIOS = np.log([5 / 4, 4 / 3, 3 / 2, 2, 5 / 2, 3, 4])
_SIMPLE_WITHIN = 0.025
_LOG_ODDS_IF_SIMPLE = 2.0
# How far the logarithm of a load lies from that of its asset's usual one, on average. No guess is surer.
_OWN_LOAD_ERROR = 0.15


def supply_at_fault(
    supplied: np.ndarray, by_sales: np.ndarray, spread: float, ids: pd.Series, by_size: np.ndarray, size_error: float
) -> np.ndarray:
    """All are logarithms: the supply, the supply that the sales imply, and the one that the asset's size implies."""
    gap = supplied - by_sales
    disagree = np.abs(gap) > max(_USUAL_SPREADS * spread, _LEAST_LOG_RATIO)
    at_fault = np.zeros(len(gap), dtype=bool)
    if not disagree.any():
        return at_fault
    periods = pd.DataFrame({"agreed": np.where(disagree | np.isnan(gap), np.nan, supplied), "direction": np.sign(gap)})
    by_asset = periods.groupby(pd.factorize(ids)[0])
    usual = by_asset["agreed"].transform("median").to_numpy()[disagree]
    # Sales that swing both ways and never agree are read in alternate periods.
    swings = np.isnan(usual) & (np.abs(by_asset["direction"].transform("mean").to_numpy()[disagree]) < 0.5)

    expected = np.where(np.isnan(usual), by_size[disagree], usual)
    error = np.where(np.isnan(usual), max(size_error, _OWN_LOAD_ERROR), _OWN_LOAD_ERROR)
    nearer = np.abs(supplied[disagree] - expected) - np.abs(by_sales[disagree] - expected)
    at_fault[disagree] = (nearer / error + _log_odds_of_gap(gap[disagree], spread) > 0) & ~swings
    return at_fault


def _log_odds_of_gap(gap: np.ndarray, spread: float) -> np.ndarray:
    is_simple = np.abs(np.abs(gap)[:, None] - _SIMPLE_LOG_RATIOS).min(axis=1) < _SIMPLE_WITHIN
    by_direction = np.where(gap < 0, _LOG_ODDS_IF_SALES_EXCEED, _LOG_ODDS_IF_SALES_FALL_SHORT)
    return by_direction + _LOG_ODDS_IF_SIMPLE * (is_simple & (spread <= _SIMPLE_WITHIN))
