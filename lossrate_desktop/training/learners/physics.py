"""A robust regression of the rate on loss physics.

rate = offset + exp(shared effects) * sum over terms of (size * term * exp(the term's own effects))

The first term is a constant. Effects start at zero, and each group of them is shrunk by as much as the evidence
asks (MacKay 1992). So the textbook formula holds where it fits, bends where it does not, and gives way to an
ordinary additive model where no term applies.
"""

from dataclasses import dataclass, replace

import numpy as np
import onnx
from scipy.linalg import cho_factor, cho_solve

from lossrate_desktop.features.encoding import Encoding
from lossrate_desktop.training.runtime.onnx_export import graph_from_text
from lossrate_desktop.training.spread import residual_scale, typical_size, within_asset_correlation

_KNOTS = (-1.5, -0.75, 0.0, 0.75, 1.5)
_MOST_EFFECTS = 24
_CROSSINGS = 40
_HUBER_ROUNDS = 4
_TUKEY_ROUNDS = 8
_TUKEY_CUT = 4.685
_LARGEST_LOG = 12.0
_PARTS = 7
_ROWS_PER_CHUNK = 20_000


@dataclass(frozen=True)
class Design:
    """How the matrix becomes regressors. A bend is relu(matrix @ directions + knots)."""

    numbers: int
    plain: int
    terms: int
    directions: np.ndarray
    knots: np.ndarray
    # Each coefficient's group, which shares one strength of shrinkage. Group 0 is the terms' sizes.
    groups: np.ndarray

    @property
    def own(self) -> int:
        return min(self.numbers, _MOST_EFFECTS) if self.terms > 1 else 0

    def shared(self, matrix: np.ndarray) -> np.ndarray:
        return np.hstack([matrix[:, : self.plain], np.maximum(matrix @ self.directions + self.knots, 0)])

    def split(self, coefficients: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        sizes, own, shared = np.split(coefficients, [self.terms, self.terms * (1 + self.own)])
        return sizes, own.reshape(self.terms, self.own).T, shared


def design_for(encoding: Encoding) -> Design:
    numbers, plain, terms = len(encoding.numbers), len(encoding.owners), len(encoding.terms) + 1
    bent = min(numbers, _MOST_EFFECTS)
    axes = np.eye(plain + terms - 1)[:, :bent]
    random = np.random.default_rng(0)
    crossings = _CROSSINGS if bent > 1 else 0
    pairs = np.zeros((bent, crossings))
    for column in pairs.T:
        column[random.choice(bent, 2, replace=False)] = random.choice([-0.7, 0.7], 2)
    # Outer bends face outwards, so that each is zero over the bulk of the rows.
    directions = np.hstack([axes * (-1 if knot < 0 else 1) for knot in _KNOTS] + [axes @ pairs])
    knots = np.concatenate([np.repeat(-np.abs(_KNOTS), bent), random.uniform(-1, 0.5, crossings)])
    sizes = [terms, terms * bent if terms > 1 else 0, numbers, *(len(c.levels) for c in encoding.categories)]
    sizes += [len(_KNOTS) * bent, crossings]
    return Design(numbers, plain, terms, directions, knots, np.repeat(np.arange(len(sizes)), sizes))


@dataclass(frozen=True)
class PhysicsModel:
    design: Design
    offset_pct: float
    unit_pct: float
    coefficients: np.ndarray
    shrinkage: np.ndarray

    def parts(self, matrix: np.ndarray, shared_regressors: np.ndarray) -> np.ndarray:
        sizes, own, shared = self.design.split(self.coefficients)
        logs = sizes + matrix[:, : self.design.own] @ own + (shared_regressors @ shared)[:, None]
        logs[:, 1:] += matrix[:, self.design.plain :]
        return self.unit_pct * np.exp(np.minimum(logs, _LARGEST_LOG))

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        chunks = np.array_split(matrix, 1 + len(matrix) // _ROWS_PER_CHUNK)
        return self.offset_pct + np.concatenate([self.parts(c, self.design.shared(c)).sum(axis=1) for c in chunks])

    def to_onnx(self) -> onnx.ModelProto:
        design = self.design
        sizes, own, shared = design.split(self.coefficients)
        slopes = np.zeros((len(design.directions), design.terms))
        slopes[: design.plain] = shared[: design.plain, None]
        slopes[: design.own] += own
        slopes[design.plain :, 1:] = np.eye(design.terms - 1)
        return graph_from_text(
            len(slopes),
            """
            along = MatMul(rows, directions)
            shifted = Add(along, knots)
            bends = Relu(shifted)
            bent = MatMul(bends, bend_effects)
            straight = MatMul(rows, slopes)
            logs = Sum(straight, bent, sizes)
            capped = Min(logs, largest_log)
            parts = Exp(capped)
            total = MatMul(parts, units)
            estimate = Add(total, offset)
            """,
            directions=design.directions,
            knots=design.knots,
            bend_effects=shared[design.plain :, None],
            slopes=slopes,
            sizes=sizes,
            largest_log=np.array(_LARGEST_LOG),
            units=np.full((design.terms, 1), self.unit_pct),
            offset=np.array(self.offset_pct),
        )


class PhysicsFit:
    """Fits by reweighted Gauss-Newton steps: Huber's weights find the bulk, then Tukey's drop the rest."""

    def __init__(self, design: Design, matrix: np.ndarray, rate_pct: np.ndarray, asset: np.ndarray) -> None:
        self._matrix, self._rate = matrix.astype(float), rate_pct
        self._shared = design.shared(self._matrix)
        self._asset = np.unique(asset, return_inverse=True)[1]
        middle = float(np.median(rate_pct))
        offset = min(0.0, middle - typical_size(rate_pct - middle) / 2)
        shrinkage = np.where(design.groups == 0, 0.25, 400.0)
        self.model = PhysicsModel(design, offset, (middle - offset) / design.terms, 0 * shrinkage, shrinkage)
        self._damping = 10.0
        for round_ in range(_HUBER_ROUNDS + _TUKEY_ROUNDS):
            self._step(redescending=round_ >= _HUBER_ROUNDS, tuning=round_ >= 2)
        self._without_part = [self._model_without(asset % _PARTS == part) for part in range(_PARTS)]

    def _step(self, redescending: bool, tuning: bool) -> None:
        model, design = self.model, self.model.design
        parts = model.parts(self._matrix, self._shared)
        total = parts.sum(axis=1)
        residual = self._rate - model.offset_pct - total
        scale = residual_scale(residual, model.offset_pct + total)
        size = np.abs(residual / scale)
        root = np.maximum(1 - (size / _TUKEY_CUT) ** 2, 0) if redescending else np.maximum(size / 0.7, 1) ** -0.5
        weight = root / scale / np.sqrt(self._repetition(residual / scale, size < 3))
        own = parts[:, :, None] * self._matrix[:, None, : design.own]
        columns = np.column_stack([parts, own.reshape(len(total), -1), self._shared * total[:, None], residual])
        self._system = columns * weight[:, None]
        self._gram = gram = self._system.T @ self._system
        shrinkage = model.shrinkage
        for _ in range(2 if tuning else 0):
            shrinkage = _retune(gram, model.coefficients, shrinkage, design.groups)
        self._linearised_at = self.model = replace(model, shrinkage=shrinkage)

        # Levenberg's damping grows until the step really lowers the cost.
        cost = gram[-1, -1] + shrinkage @ model.coefficients**2
        for _ in range(8):
            move = _move(gram, model.coefficients, shrinkage, self._damping)
            moved = replace(self.model, coefficients=model.coefficients + move)
            left = (self._rate - model.offset_pct - moved.parts(self._matrix, self._shared).sum(axis=1)) * weight
            if left @ left + shrinkage @ moved.coefficients**2 < cost:
                self.model, self._damping = moved, self._damping / 3
                return
            self._damping = max(5 * self._damping, 1.0)

    def _repetition(self, standard: np.ndarray, kept: np.ndarray) -> np.ndarray:
        """An asset's periods err alike, so a year of them must not count as twelve assets."""
        correlation = within_asset_correlation(standard[kept], self._asset[kept])
        return 1 + correlation * np.maximum(np.bincount(self._asset, kept) - 1, 0)[self._asset]

    def _model_without(self, rows: np.ndarray) -> PhysicsModel:
        """One more step, away from the evidence of the given rows."""
        gram = self._gram - self._system[rows].T @ self._system[rows]
        base = self._linearised_at
        move = _move(gram, base.coefficients, base.shrinkage, max(self._damping, 1.0))
        return replace(base, coefficients=base.coefficients + move)

    def held_out(self, matrix: np.ndarray, asset: np.ndarray) -> np.ndarray:
        """Each row's estimate by a model from which its asset's evidence has been taken out."""
        estimate = np.empty(len(matrix))
        for part, model in enumerate(self._without_part):
            rows = asset % _PARTS == part
            estimate[rows] = model.predict(matrix[rows])
        return estimate


def _move(gram: np.ndarray, coefficients: np.ndarray, shrinkage: np.ndarray, damping: float) -> np.ndarray:
    """The penalised least-squares step. The Gram matrix's last column is the residual's."""
    return cho_solve(
        cho_factor(gram[:-1, :-1] + np.diag(shrinkage + damping)), gram[:-1, -1] - shrinkage * coefficients
    )


def _retune(gram: np.ndarray, coefficients: np.ndarray, shrinkage: np.ndarray, groups: np.ndarray) -> np.ndarray:
    covariance = np.linalg.inv(gram[:-1, :-1] + np.diag(shrinkage))
    fitted = coefficients + covariance @ (gram[:-1, -1] - shrinkage * coefficients)
    determined = np.bincount(groups, 1 - shrinkage * np.diag(covariance))
    tuned = np.clip(determined / (np.bincount(groups, fitted**2) + 1e-12), 2, 1e6)
    return np.where(groups == 0, shrinkage, tuned[groups])
