"""What is expected of an asset before its own periods are looked at."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.tracking.panel import Panel
from lossrate_desktop.tracking.robust import (
    SD_PER_MEDIAN,
    SMALLEST_SD_PCT,
    filled,
    line_count,
    line_median,
    line_sum,
    median,
)
from lossrate_desktop.tracking.settling import Settled

# Beyond this excess, in points, the supply meter itself may be the fault.
_GROSS_PCT = 10.0
# The load curve is not followed beyond e times, or an e-th of, the asset's usual load.
_LARGEST_LOG_LOAD = 1.0
# The load is a mover already. The others change with the books, as when a customer is filed under the wrong asset.
_NOT_MOVERS = ("supplied_kwh", "customers", "customer_capacity_kva", "mean_customer_capacity_kva", "capacity_kva")
_MOST_FEATURES = 12
_MOST_STEPS = 40_000
_STEPS_PER_WEIGHT = 10
_RIDGE = 30.0
# What all assets do together in one period counts as weather or a holiday up to this share of the rate.
_LARGEST_COMMON_SHARE = 0.1
_FEWEST_FOR_COMMON = 30
# An asset's level wanders by about this share of the spread between assets, from one file to a later one.
_STALE_SHARE = 0.25
_LINES_PER_CHUNK = 2000


@dataclass(frozen=True, eq=False)
class Prior:
    # The estimate from features, moved as other assets move with their load, features and calendar.
    rate_pct: np.ndarray
    # The logarithm of the load, about the asset's usual one.
    log_load: np.ndarray
    # One value for each line: its usual estimate, and how far its sound level may lie from it.
    level_pct: np.ndarray
    level_sd_pct: np.ndarray


def recalled(
    dataset: Dataset,
    estimate_pct: np.ndarray,
    scale_pct: np.ndarray,
    guess_pct: np.ndarray | float,
    past: pd.DataFrame | None,
) -> tuple[np.ndarray, np.ndarray]:
    """The estimate and its standard error, given the residuals of sound periods that the Dataset does not hold."""
    if past is None or past.empty:
        return estimate_pct, scale_pct
    keys = dataset.table[["id", "period"]]
    held = keys[keys["period"].isin(past["period"].unique())]
    if len(held):
        past = past[~pd.MultiIndex.from_frame(past[["id", "period"]]).isin(pd.MultiIndex.from_frame(held))]
    residuals = past.groupby("id")["residual_pct"].agg(["mean", "var", "count"])
    asset, ids = pd.factorize(keys["id"])
    mean, variance, count = (residuals[name].reindex(ids).to_numpy(dtype=float)[asset] for name in residuals)
    # With one period each, noise cannot be told from level, and takes two thirds of the variance.
    usual = filled(np.full(len(keys), median(residuals["var"].to_numpy(), np.nan)), scale_pct**2 * 2 / 3)
    noise = (filled(variance) * (count - 1) + 3 * usual) / (count + 2) + SMALLEST_SD_PCT**2
    level = np.maximum(scale_pct**2 - noise, scale_pct**2 / 3)
    share = level / (level + noise / count)
    left = level * (1 - share + _STALE_SHARE**2) + noise + guess_pct**2
    return estimate_pct + filled(share * mean), filled(np.sqrt(left), scale_pct)


def prior_of(
    dataset: Dataset,
    panel: Panel,
    settled: Settled,
    estimate_pct: np.ndarray,
    scale_pct: np.ndarray,
    columns: Collection[str],
) -> Prior:
    estimate = panel.grid(estimate_pct)
    level_pct = line_median(estimate)
    estimate = filled(estimate, level_pct)
    # Rates are proportional to the level, which must therefore stay positive.
    level_pct = np.hypot(level_pct, np.float32(0.1 * max(median(np.abs(level_pct)), SMALLEST_SD_PCT)))
    log_load = _log_load(settled, estimate)
    moved = estimate + level_pct * _movement(dataset, panel, settled, estimate, level_pct, log_load, columns)
    moved += level_pct * _common_movement((settled.rate_pct - moved) / level_pct)
    return Prior(moved, log_load, level_pct, line_median(panel.grid(scale_pct)))


def _log_load(settled: Settled, estimate_pct: np.ndarray) -> np.ndarray:
    """From the supply. Where a gross fault makes the two disagree, from whichever energy is nearer its usual size."""
    by_supply = np.log(settled.supplied_kwh)
    sold_share = (100 - settled.rate_pct) / np.maximum(100 - estimate_pct, 1)
    by_sales = by_supply + np.log(np.maximum(sold_share, 1e-3))
    gross = np.abs(settled.rate_pct - estimate_pct) > _GROSS_PCT
    usual = filled(line_median(np.where(gross, np.nan, by_supply)), line_median(by_sales))
    from_sales = gross & (np.abs(by_sales - usual) < np.abs(by_supply - usual))
    return np.clip(filled(np.where(from_sales, by_sales, by_supply) - usual), -_LARGEST_LOG_LOAD, _LARGEST_LOG_LOAD)


def _movement(
    dataset: Dataset,
    panel: Panel,
    settled: Settled,
    estimate_pct: np.ndarray,
    level_pct: np.ndarray,
    log_load: np.ndarray,
    columns: Collection[str],
) -> np.ndarray:
    """How a rate moves about its level, as a share of it. Learnt from all assets' steps, which no level touches."""
    plain = (settled.block_periods == 1) & (settled.timing_sd_pct < 0.1 * level_pct)
    steps = np.diff(np.where(plain, (settled.rate_pct - estimate_pct) / level_pct, np.nan), axis=1)
    line, column = np.nonzero(~np.isnan(steps[:: 1 + steps.size // (4 * _MOST_STEPS)]))
    line *= 1 + steps.size // (4 * _MOST_STEPS)
    line, column = (each[:: 1 + len(each) // _MOST_STEPS] for each in (line, column))
    if not len(line):
        return np.zeros(panel.shape, np.float32)
    numeric = [name for name in sorted(columns) if name in dataset.table and dataset.table[name].dtype == float]
    grids = (panel.grid(dataset.numbers(name)) for name in numeric if name not in _NOT_MOVERS)
    movers = [mover for grid in (log_load, estimate_pct / level_pct, *grids) if (mover := _centred(grid)) is not None]
    movers = movers[:_MOST_FEATURES]
    first, second = np.triu_indices(len(movers))
    if not movers or len(line) < _STEPS_PER_WEIGHT * (len(movers) + len(first)):
        return np.zeros(panel.shape, np.float32)

    def regressors(at: np.ndarray) -> np.ndarray:
        values = np.column_stack([mover[line, at] for mover in movers])
        return np.hstack([values, values[:, first] * values[:, second]])

    weights = _robust_ridge(regressors(column + 1) - regressors(column), steps[line, column])
    products = np.zeros((len(movers), len(movers)), np.float32)
    products[first, second] = weights[len(movers) :]
    movement = np.empty(panel.shape, np.float32)
    for start in range(0, len(movement), _LINES_PER_CHUNK):
        values = np.stack([mover[start : start + _LINES_PER_CHUNK] for mover in movers], axis=-1)
        movement[start : start + _LINES_PER_CHUNK] = ((values @ products + weights[: len(movers)]) * values).sum(-1)
    return np.clip(movement - line_sum(movement) / panel.shape[1], -0.7, 2)


def _centred(grid: np.ndarray) -> np.ndarray | None:
    """About each line's mean, in standard deviations. None where it does not vary within assets."""
    centred = filled(grid - line_sum(filled(grid)) / np.maximum(line_count(grid), 1))
    spread = float(centred.std())
    return np.clip(centred / spread, -4, 4) if spread > 1e-4 * median(np.abs(grid)) + 1e-9 else None


def _robust_ridge(regressors: np.ndarray, outcome: np.ndarray) -> np.ndarray:
    weights = np.zeros(regressors.shape[1], np.float32)
    for _ in range(4):
        left = outcome - regressors @ weights
        weighted = regressors.T / (1 + (left / (2.5 * SD_PER_MEDIAN * median(np.abs(left)) + 1e-6)) ** 2)
        gram = weighted @ regressors + _RIDGE * np.eye(len(weights))
        weights = np.linalg.solve(gram, weighted @ outcome).astype(np.float32)
    return weights


def _common_movement(share: np.ndarray) -> np.ndarray:
    """The median asset's departure from its own level, in each period."""
    departure = np.where(line_count(share) > 2, share - line_median(share), np.nan).T
    common = np.where(line_count(departure) >= _FEWEST_FOR_COMMON, line_median(departure), 0)
    return np.clip(common, -_LARGEST_COMMON_SHARE, _LARGEST_COMMON_SHARE).T
