"""K-Medoids by eager swaps (Kaufman and Rousseeuw's PAM, costed as by Schubert and Rousseeuw 2021)."""

from collections.abc import Iterator

import numpy as np

# A swap is made as soon as a block of this many candidates offers one, which takes fewer passes than seeking the best.
_CANDIDATES_PER_BLOCK = 100
# A smaller fall in the total distance may be rounding, and could go round in circles.
_LEAST_GAIN_SHARE = 1e-5


def growing_medoids(distances: np.ndarray, most: int) -> Iterator[np.ndarray]:
    """The medoids for k = 2, 3, ... `most`. Each set starts from the last, plus the point that helps most."""
    medoids = distances.sum(axis=1).argmin(keepdims=True)
    for _ in range(2, most + 1):
        totals = np.minimum(distances, distances[medoids].min(axis=0)).sum(axis=1)
        medoids = _swapped(distances, np.append(medoids, totals.argmin()))
        yield medoids


def _swapped(distances: np.ndarray, medoids: np.ndarray) -> np.ndarray:
    """Swaps medoids for other points until no swap lowers the total distance to the nearest medoid."""
    starts = range(0, len(distances), _CANDIDATES_PER_BLOCK)
    settled = False
    while not settled:
        settled = True
        for start in starts:
            totals = _totals_after_swaps(distances[start : start + _CANDIDATES_PER_BLOCK], distances[medoids])
            candidate, leaving = np.unravel_index(totals.argmin(), totals.shape)
            if totals[candidate, leaving] < (1 - _LEAST_GAIN_SHARE) * distances[medoids].min(axis=0).sum():
                medoids[leaving], settled = start + candidate, False
    return medoids


def _totals_after_swaps(from_candidates: np.ndarray, from_medoids: np.ndarray) -> np.ndarray:
    """[candidate, medoid]: the total distance, were the candidate to take that medoid's place."""
    nearest, second = np.sort(from_medoids, axis=0)[:2]
    members = np.eye(len(from_medoids), dtype=from_medoids.dtype)[from_medoids.argmin(axis=0)]
    if_kept, if_lost = np.minimum(from_candidates, nearest), np.minimum(from_candidates, second)
    return if_kept.sum(axis=1, keepdims=True) + (if_lost - if_kept) @ members
