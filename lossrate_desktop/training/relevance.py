"""How strongly each feature goes with the rate: MIC, mutual information and Pearson's r."""

import numpy as np
from scipy.special import xlogy

from lossrate_desktop.model.card import Relevance
from lossrate_desktop.training.protocol import Features
from lossrate_desktop.training.sampling import at_most

_ROWS = 1000
# Reshef et al. allow 15 candidate cuts per column. Five gives the same figure to about 0.01, several times faster.
_CUTS_PER_COLUMN = 5


def relevance(features: Features, rate_pct: np.ndarray, trusted: np.ndarray) -> list[Relevance]:
    rows = at_most(trusted, _ROWS)
    rate = rate_pct[rows]
    return [
        Relevance(
            feature=number.name,
            mic=mic(values, rate),
            mutual_information=mutual_information(values, rate),
            pearson=pearson(values, rate),
        )
        for number, values in zip(features.encoding.numbers, features.numbers[rows].T, strict=True)
    ]


def pearson(x: np.ndarray, y: np.ndarray) -> float:
    return float(np.corrcoef(x, y)[0, 1]) if np.ptp(x) and np.ptp(y) else 0.0


def mutual_information(x: np.ndarray, y: np.ndarray) -> float:
    """In nats, on a grid of equally filled bins."""
    bins = max(2, round(len(x) ** (1 / 3)))
    counts = _table(_equal_bins(x, bins), _equal_bins(y, bins))
    return max(0.0, float(_entropy(counts.sum(axis=0)) + _entropy(counts.sum(axis=1)) - _entropy(counts.ravel())))


def mic(x: np.ndarray, y: np.ndarray, cuts_per_column: int = _CUTS_PER_COLUMN) -> float:
    """The maximal information coefficient (Reshef et al. 2011), over grids of at most n ** 0.6 cells.

    As in their algorithm, one axis is cut into equally filled rows, and the other is cut optimally.
    """
    most_cells, best = max(int(len(x) ** 0.6), 4), 0.0
    for across, down in ((x, y), (y, x)):
        ranks = [_rank_shares(across), _rank_shares(down)]
        for rows in range(2, most_cells // 2 + 1):
            columns = most_cells // rows
            counts = _table(_cut(ranks[0], cuts_per_column * columns), _cut(ranks[1], rows))
            information = _best_information(counts, columns)
            best = max(best, float((information / np.log(np.minimum(np.arange(2, columns + 1), rows))).max()))
    return min(best, 1.0)


def _best_information(counts: np.ndarray, most_columns: int) -> np.ndarray:
    """The most information that merging neighbouring lines of `counts` into 2, 3, ... columns can keep."""
    running = np.vstack([np.zeros(counts.shape[1]), counts.cumsum(axis=0)])
    spans = np.maximum(running[None, :] - running[:, None], 0)
    sizes = spans.sum(axis=2)
    # cost[start, end] is that column's row count times the entropy left within it.
    cost = np.where(
        np.tri(len(running), k=-1, dtype=bool), np.inf, xlogy(sizes, sizes) - xlogy(spans, spans).sum(axis=2)
    )
    cheapest, left = cost[0], []
    for _ in range(2, most_columns + 1):
        cheapest = (cheapest[:, None] + cost).min(axis=0)
        left.append(cheapest[-1])
    return _entropy(running[-1]) - np.array(left) / counts.sum()


def _rank_shares(values: np.ndarray) -> np.ndarray:
    """Each value's middle rank, from 0 to 1. Equal values share one, so no cut parts them."""
    _, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    return ((counts.cumsum() - counts / 2) / len(values))[codes]


def _cut(rank_shares: np.ndarray, bins: int) -> np.ndarray:
    return (rank_shares * bins).astype(int)


def _equal_bins(values: np.ndarray, bins: int) -> np.ndarray:
    return _cut(_rank_shares(values), bins)


def _table(lines: np.ndarray, columns: np.ndarray) -> np.ndarray:
    width = columns.max() + 1
    return np.bincount(lines * width + columns, minlength=(lines.max() + 1) * width).reshape(-1, width)


def _entropy(counts: np.ndarray) -> float:
    shares = counts / counts.sum()
    return float(-xlogy(shares, shares).sum())
