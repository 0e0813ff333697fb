"""What an asset's other trusted periods add to its estimate. A row's own period never counts."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from pydantic import PositiveFloat

from lossrate_desktop.support.record import Record

_MOST_NUMBERS = 16
_ROWS_PER_CHUNK = 20_000


class History(Record):
    """An asset has a level of its own, in proportion to its rate, and moves about that level as its features move."""

    typical_pct: PositiveFloat
    # How much evidence (summed squared sizes) earns half the asset's apparent level.
    shrinkage: PositiveFloat
    # Weights on `movement_regressors`, learnt from the changes within assets.
    movement_weights: list[float]

    def size(self, estimate_pct: np.ndarray) -> np.ndarray:
        """What the asset's level is proportional to. It stays positive where an estimate does not."""
        return np.hypot(estimate_pct / self.typical_pct, 0.2)

    def movement_pct(self, matrix: np.ndarray, numbers: int, size: np.ndarray, day: np.ndarray) -> np.ndarray:
        chunks = movement_regressors(matrix, numbers, size, day)
        return np.concatenate([regressors @ self.movement_weights for regressors in chunks])

    def term(self, rows: pd.DataFrame, sums: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
        """The points to add to each row, and the share of its asset's level that stays unknown."""
        size, evidence = rows["size"].to_numpy(), sums["evidence"].to_numpy()
        level = sums["residual"].to_numpy() / (evidence + self.shrinkage)
        movement = rows["movement_pct"].to_numpy() - size * sums["movement"].to_numpy() / np.maximum(evidence, 1e-6)
        return np.where(evidence > 1e-6, size * level + movement, 0), self.shrinkage / (evidence + self.shrinkage)


def movement_regressors(matrix: np.ndarray, numbers: int, size: np.ndarray, day: np.ndarray) -> Iterator[np.ndarray]:
    """In chunks of rows: the numbers, and their products and the calendar month in proportion to the rate."""
    month = np.where(
        np.isnan(day), -1, np.nan_to_num(day).astype("datetime64[D]").astype("datetime64[M]").astype(int) % 12
    )
    for start in range(0, len(matrix), _ROWS_PER_CHUNK):
        rows = slice(start, start + _ROWS_PER_CHUNK)
        plain = np.column_stack([np.ones(len(size[rows])), matrix[rows, : min(numbers, _MOST_NUMBERS)]])
        first, second = np.triu_indices(plain.shape[1])
        relative = np.hstack([plain[:, first] * plain[:, second], month[rows, None] == np.arange(12)])
        yield np.hstack([plain, relative * size[rows, None]])


def other_periods(rows: pd.DataFrame, residuals: pd.DataFrame) -> pd.DataFrame:
    """For each row (id, period), sums over its asset's trusted residuals (size, residual_pct, movement_pct)."""
    size = residuals["size"].astype(float)
    sums = pd.DataFrame(
        {
            "evidence": size**2,
            "residual": size * residuals["residual_pct"],
            "movement": size * residuals["movement_pct"],
        }
    )
    by_period = sums.groupby([residuals["id"], residuals["period"]]).sum()
    whole = by_period.groupby(level="id").sum().reindex(rows["id"], fill_value=0)
    own = by_period.reindex(pd.MultiIndex.from_frame(rows[["id", "period"]]), fill_value=0)
    return pd.DataFrame(whole.to_numpy() - own.to_numpy(), columns=sums.columns)
