"""The rate as loss physics gives it. `physics_fit` finds the coefficients.

rate = offset + exp(shared effects) * sum over terms of (size * term * exp(the term's own effects))

The first term is a constant. With no effects this is the textbook formula. Effects bend it where it does not fit,
and make it an ordinary additive model where no term applies.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import onnx

from lossrate_desktop.features.encoding import Encoding
from lossrate_desktop.training.runtime.onnx_export import graph_from_text

# Where a number's effect may bend, in standard deviations from its median.
_KNOTS = (-1.5, -0.75, 0.0, 0.75, 1.5)
# Numbers beyond this many get a straight effect only, which bounds the time of a fit.
_MOST_BENT_NUMBERS = 24
# Bends along random pairs of numbers, through which features interact.
_CROSSINGS = 40
# Keeps a wild row's exponential finite while the fit is under way.
_LARGEST_EFFECT = 12.0
# An effect is believed as far as this many assets have it, and a margin more, as a logarithm.
_VOUCHING_ASSETS = 3
_EFFECT_MARGIN = 0.1
_ROWS_PER_CHUNK = 20_000
# The group of the terms' sizes, among `Design.groups`.
SIZES = 0


class Coefficients(NamedTuple):
    """All are on the scale of logarithms."""

    sizes: np.ndarray
    # [number, term]
    own: np.ndarray
    # On the matrix's plain columns, and on the bends.
    straight: np.ndarray
    bent: np.ndarray


@dataclass(frozen=True)
class Design:
    """How the matrix becomes regressors. A bend is relu(matrix @ directions + knots)."""

    plain_columns: slice
    term_columns: slice
    # The constant among them.
    terms: int
    # How many of the numbers, which lead the matrix, have an effect of their own on each term.
    own_numbers: int
    directions: np.ndarray
    knots: np.ndarray
    # Each coefficient's group, which shares one strength of shrinkage.
    groups: np.ndarray

    def shared_regressors(self, matrix: np.ndarray) -> np.ndarray:
        return np.hstack([matrix[:, self.plain_columns], np.maximum(matrix @ self.directions + self.knots, 0)])

    def named(self, coefficients: np.ndarray) -> Coefficients:
        counts = [self.terms, self.terms * self.own_numbers, self.plain_columns.stop]
        sizes, own, straight, bent = np.split(coefficients, np.cumsum(counts))
        return Coefficients(sizes, own.reshape(self.terms, self.own_numbers).T, straight, bent)

    def slopes(self, matrix: np.ndarray, shared_regressors: np.ndarray, parts_pct: np.ndarray) -> np.ndarray:
        """[row, coefficient]: how fast the estimate moves with each coefficient, in the order that `named` reads."""
        own = parts_pct[:, :, None] * matrix[:, None, : self.own_numbers]
        shared = shared_regressors * parts_pct.sum(axis=1, keepdims=True)
        return np.hstack([parts_pct, own.reshape(len(matrix), -1), shared])


def design_for(encoding: Encoding) -> Design:
    terms, bent = len(encoding.terms) + 1, min(len(encoding.numbers), _MOST_BENT_NUMBERS)
    # With the constant as the only term, its own effects would repeat the shared ones.
    own_numbers = bent if encoding.terms else 0
    axes = np.eye(encoding.width)[:, encoding.number_columns][:, :bent]
    pairs, pair_knots = _crossings(bent)
    # Outer bends face outwards, so that each is zero over the bulk of the rows.
    directions = np.hstack([axes * (-1 if knot < 0 else 1) for knot in _KNOTS] + [axes @ pairs])
    knots = np.concatenate([np.repeat(-np.abs(_KNOTS), bent), pair_knots])
    levels = [len(category.levels) for category in encoding.categories]
    group_sizes = [terms, terms * own_numbers, len(encoding.numbers), *levels, len(_KNOTS) * bent, len(pair_knots)]
    groups = np.repeat(np.arange(len(group_sizes)), group_sizes)
    return Design(encoding.plain_columns, encoding.term_columns, terms, own_numbers, directions, knots, groups)


def _crossings(numbers: int) -> tuple[np.ndarray, np.ndarray]:
    """Diagonals of about unit length between two numbers, and where each bends."""
    random, count = np.random.default_rng(0), _CROSSINGS if numbers > 1 else 0
    pairs = np.zeros((numbers, count))
    for column in pairs.T:
        column[random.choice(numbers, 2, replace=False)] = random.choice([-0.7, 0.7], 2)
    return pairs, random.uniform(-1, 0.5, count)


@dataclass(frozen=True)
class PhysicsModel:
    design: Design
    offset_pct: float
    # What a term of usual size adds while every coefficient is zero.
    unit_pct: float
    coefficients: np.ndarray
    # The limits of all the effects on a term together: one for all terms, or one for each.
    least_effect: np.ndarray | float = -_LARGEST_EFFECT
    most_effect: np.ndarray | float = _LARGEST_EFFECT

    def parts_pct(self, matrix: np.ndarray, shared_regressors: np.ndarray) -> np.ndarray:
        """[row, term]: what each term adds to the rate."""
        effects = np.clip(self._effects(matrix, shared_regressors), self.least_effect, self.most_effect)
        logs = self.design.named(self.coefficients).sizes + effects
        logs[:, 1:] += matrix[:, self.design.term_columns]
        return self.unit_pct * np.exp(logs)

    def _effects(self, matrix: np.ndarray, shared_regressors: np.ndarray) -> np.ndarray:
        _, own, straight, bent = self.design.named(self.coefficients)
        return (
            matrix[:, : self.design.own_numbers] @ own + (shared_regressors @ np.concatenate([straight, bent]))[:, None]
        )

    def held_to(self, matrix: np.ndarray, asset: np.ndarray) -> "PhysicsModel":
        """With no effect much beyond what a few of these assets share. Terms may extrapolate, but bends may not."""
        order = np.argsort(asset, kind="stable")
        effects = self._effects(matrix[order], self.design.shared_regressors(matrix[order]))
        starts = np.unique(asset[order], return_index=True)[1]
        rank = min(_VOUCHING_ASSETS, (len(starts) + 1) // 2)
        least = np.sort(np.minimum.reduceat(effects, starts), axis=0)[rank - 1]
        most = np.sort(np.maximum.reduceat(effects, starts), axis=0)[-rank]
        return replace(self, least_effect=least - _EFFECT_MARGIN, most_effect=most + _EFFECT_MARGIN)

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        chunks = np.array_split(matrix, 1 + len(matrix) // _ROWS_PER_CHUNK)
        totals = [self.parts_pct(chunk, self.design.shared_regressors(chunk)).sum(axis=1) for chunk in chunks]
        return self.offset_pct + np.concatenate(totals)

    def to_onnx(self) -> onnx.ModelProto:
        design = self.design
        sizes, own, straight, bent = design.named(self.coefficients)
        slopes = np.zeros((len(design.directions), design.terms))
        slopes[design.plain_columns] = straight[:, None]
        slopes[: design.own_numbers] += own
        to_terms = np.zeros_like(slopes)
        to_terms[design.term_columns, 1:] = np.eye(design.terms - 1)
        return graph_from_text(
            len(slopes),
            """
            along = MatMul(rows, directions)
            shifted = Add(along, knots)
            bends = Relu(shifted)
            bent = MatMul(bends, bend_effects)
            straight = MatMul(rows, slopes)
            effects = Add(straight, bent)
            raised = Max(effects, least_effect)
            limited = Min(raised, most_effect)
            terms = MatMul(rows, to_terms)
            logs = Sum(limited, terms, sizes)
            parts = Exp(logs)
            total = MatMul(parts, units)
            estimate = Add(total, offset)
            """,
            directions=design.directions,
            knots=design.knots,
            bend_effects=bent[:, None],
            slopes=slopes,
            sizes=sizes,
            least_effect=np.array(self.least_effect),
            most_effect=np.array(self.most_effect),
            to_terms=to_terms,
            units=np.full((design.terms, 1), self.unit_pct),
            offset=np.array(self.offset_pct),
        )
