"""What an asset's other trusted periods add to its estimate. A row's own period never counts."""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd
from pydantic import NonNegativeFloat, PositiveFloat

from lossrate_desktop.features.encoding import Encoding
from lossrate_desktop.support.record import Record

_MOST_NUMBERS = 16
_ROWS_PER_CHUNK = 20_000
# The levels tried for an asset, in standard deviations of all assets' levels.
_LEVELS = np.linspace(-4, 4, 25)
# Periods within this many standard errors of the chosen level are averaged.
_WINDOW = 3.5


class History(Record):
    """An asset has a level of its own, in proportion to its rate, and moves about that level as its features move."""

    typical_pct: PositiveFloat
    level_spread_pct: PositiveFloat
    # The variance of a period about its asset's level: a constant, and a part that goes with size squared.
    noise_variance: tuple[PositiveFloat, NonNegativeFloat]
    # Weights on `movement_regressors`, learnt from the changes within assets.
    movement_weights: list[float]

    def size(self, estimate_pct: np.ndarray) -> np.ndarray:
        """What the asset's level is proportional to. It stays positive where an estimate does not."""
        return np.hypot(estimate_pct / self.typical_pct, 0.2)

    def movement_pct(self, matrix: np.ndarray, encoding: Encoding, size: np.ndarray, day: np.ndarray) -> np.ndarray:
        chunks = movement_regressors(matrix, encoding, size, day)
        return np.concatenate([regressors @ self.movement_weights for regressors in chunks])

    def term(self, rows: pd.DataFrame, residuals: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """The points to add to each row, and the share of its asset's level that stays unknown.

        Both tables have id, period and size. `rows` has movement_pct. `residuals` has residual_pct, which is net of
        movement, and usual_movement_pct, which is its asset's movement on average, for each unit of size.
        """
        over_others = _summing_other_periods(rows, residuals)
        periods = over_others(np.ones(len(residuals)))
        if not periods.any():
            return np.zeros(len(rows)), np.ones(len(rows))
        size = residuals["size"].to_numpy()
        noise = np.sqrt(self.noise_variance[0] + self.noise_variance[1] * size**2)
        residual, reach = residuals["residual_pct"].to_numpy() / noise, self.level_spread_pct * size / noise

        # A small fault can last for most of the periods. So the level is not their mean: it is where some periods
        # agree and the features allow it, with their number counting only by its logarithm.
        best, total, evidence = np.full(len(rows), -np.inf), np.zeros(len(rows)), np.zeros(len(rows))
        for level in _LEVELS:
            # The levels tried are spaced apart, which must not count against a quiet asset.
            distance = np.maximum(np.abs(residual - level * reach) - reach * (_LEVELS[1] - _LEVELS[0]) / 2, 0)
            belief = 2 * np.log(over_others(np.exp(-(distance**2) / 2)) + 1e-3) - level**2 / 2
            near, better = reach * (distance < _WINDOW), belief > best
            best = np.where(better, belief, best)
            total = np.where(better, over_others(near * residual), total)
            evidence = np.where(better, over_others(near * reach), evidence)

        usual_pct = over_others(residuals["usual_movement_pct"].to_numpy()) / np.maximum(periods, 1)
        own_pct = rows["size"] * (self.level_spread_pct * total / (1 + evidence) - usual_pct) + rows["movement_pct"]
        return np.where(periods > 0, own_pct, 0), 1 / (1 + evidence)


def movement_regressors(
    matrix: np.ndarray, encoding: Encoding, size: np.ndarray, day: np.ndarray
) -> Iterator[np.ndarray]:
    """In chunks of rows: the numbers and loss terms, then their products and the month in proportion to the rate."""
    month = np.nan_to_num(day).astype("datetime64[D]").astype("datetime64[M]").astype(int) % 12
    numbers = min(len(encoding.numbers), _MOST_NUMBERS)
    first, second = np.triu_indices(numbers + 1)
    for start in range(0, len(matrix), _ROWS_PER_CHUNK):
        rows = slice(start, start + _ROWS_PER_CHUNK)
        plain = np.column_stack([np.ones(len(size[rows])), matrix[rows, :numbers]])
        terms = np.exp(np.minimum(matrix[rows, len(encoding.owners) :], 2.5))
        relative = np.hstack([plain[:, first] * plain[:, second], month[rows, None] == np.arange(12)])
        yield np.hstack([plain, terms, relative * size[rows, None]])


def _summing_other_periods(rows: pd.DataFrame, residuals: pd.DataFrame) -> Callable[[np.ndarray], np.ndarray]:
    """A function from one value per residual to, for each row, their sum over its asset's other periods."""
    asset, assets = pd.factorize(pd.concat([rows["id"], residuals["id"]]))
    period, periods = pd.factorize(pd.concat([rows["period"], residuals["period"]]))
    cell, cells = pd.factorize(asset * len(periods) + period)
    asked, known = slice(len(rows)), slice(len(rows), None)

    def over_others(values: np.ndarray) -> np.ndarray:
        whole = np.bincount(asset[known], values, len(assets))[asset[asked]]
        return whole - np.bincount(cell[known], values, len(cells))[cell[asked]]

    return over_others
