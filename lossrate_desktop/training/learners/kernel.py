"""A median-seeking kernel regression. Where noise rules and physics says little, it pools similar assets best."""

import numpy as np
import onnx
from scipy.linalg import inv, solve

from lossrate_desktop.training.runtime.onnx_export import graph_from_text
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import typical_size

_LIMIT = 3.0
_RIDGE = 0.4
_REWEIGHTINGS = 2
_ROWS_PER_CHUNK = 4000


class KernelModel:
    """Rests on one row from each of up to `most_assets` assets, so that leaving a row out leaves its asset out."""

    def __init__(
        self, matrix: np.ndarray, rate_pct: np.ndarray, asset: np.ndarray, numbers: int, most_assets: int
    ) -> None:
        shuffled = np.random.default_rng(0).permutation(len(asset))
        rows = at_most(shuffled[np.unique(asset[shuffled], return_index=True)[1]], most_assets)
        self._assets, self._sharpness = asset[rows], 0.9 / (numbers + 2)
        self._centres = np.clip(matrix[rows], -_LIMIT, _LIMIT)
        self._level_pct = float(np.median(rate_pct[rows]))
        kernel, target = self._likeness(matrix[rows]).astype(float), rate_pct[rows] - self._level_pct
        ridge = np.full(len(rows), _RIDGE)
        for _ in range(_REWEIGHTINGS):
            left = ridge * solve(kernel + np.diag(ridge), target, assume_a="pos")
            ridge = _RIDGE * np.maximum(np.abs(left) / (0.5 * typical_size(left)), 1)
        inverse = inv(kernel + np.diag(ridge), assume_a="pos")
        self._weights = (inverse @ target).astype(np.float32)
        # Row j is what the weights lose when centre j is left out.
        self._losses = (inverse * (self._weights / np.diag(inverse))[:, None]).astype(np.float32)

    def _likeness(self, matrix: np.ndarray) -> np.ndarray:
        points = np.clip(matrix, -_LIMIT, _LIMIT)
        squares = (points**2).sum(axis=1, keepdims=True) + (self._centres**2).sum(axis=1)
        return np.exp(self._sharpness * (2 * points @ self._centres.T - squares))

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        chunks = np.array_split(matrix, 1 + len(matrix) // _ROWS_PER_CHUNK)
        return self._level_pct + np.concatenate([self._likeness(chunk) @ self._weights for chunk in chunks])

    def held_out(self, matrix: np.ndarray, asset: np.ndarray) -> np.ndarray:
        """Each row's estimate with its own asset left out."""
        centre = np.minimum(np.searchsorted(self._assets, asset), len(self._assets) - 1)
        weights = self._weights - self._losses[centre] * (self._assets[centre] == asset)[:, None]
        return self._level_pct + (self._likeness(matrix) * weights).sum(axis=1)

    def to_onnx(self) -> onnx.ModelProto:
        width = self._centres.shape[1]
        return graph_from_text(
            width,
            """
            points = Clip(rows, lowest, highest)
            squares = Mul(points, points)
            own = MatMul(squares, own_factors)
            cross = MatMul(points, centres)
            logs = Sum(cross, own, centre_norms)
            likeness = Exp(logs)
            total = MatMul(likeness, weights)
            estimate = Add(total, level)
            """,
            lowest=np.array(-_LIMIT),
            highest=np.array(_LIMIT),
            own_factors=np.full((width, 1), -self._sharpness),
            centres=2 * self._sharpness * self._centres.T,
            centre_norms=-self._sharpness * (self._centres**2).sum(axis=1),
            weights=self._weights[:, None],
            level=np.array(self._level_pct),
        )
