"""A sparsely gated top-k mixture of experts (Shazeer et al. 2017) over base estimates, in TensorFlow.

output = blend + unit * (sum of gate * expert's reweighting of the base estimates + tower(sum of gate * expert's units))

The reweightings and the tower's last layer start at zero, so a mixture starts as its blend, and it keeps later
weights only where they do better on rows held back. Mixtures of one shape are stacked on a leading axis and
trained together: at this size the time goes on overhead, not arithmetic.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import onnx

from lossrate_desktop.training.learners.mixture_task import Architecture, FixedBlend, MixtureTask
from lossrate_desktop.training.runtime.onnx_export import graph_from_function, with_constants
from lossrate_desktop.training.runtime.tensors import falling_adam, tf

EXPERTS = 6
TOP_K = 2
_BATCH_ROWS = 128
_MOST_CHECK_ROWS = 500
_STEPS_PER_CHECK = 10
# A mixture that by then does worse than its blend, and has never done clearly better, is given up.
_TRIAL_STEPS = 20
# The penalty on a gate that sends every row to the same experts.
_BALANCE = 0.01
# The absolute loss is rounded off near zero, so that its slope has no jump.
_ROUNDED_CORNER = 0.05
_LUCK = 2.5
_ROWS_PER_RUN = 20_000
Tensor = Any


def _shapes(architecture: Architecture, inputs: int | Tensor, bases: int | Tensor) -> list[tuple[Any, Any]]:
    """The weight matrices: gate, reweightings, expert units, tower. Each has a last row of biases."""
    tower = pairwise([architecture.units, *architecture.tower, 1])
    fronts = [(inputs, EXPERTS), (bases, EXPERTS), (inputs, EXPERTS * architecture.units)]
    return [(rows + 1, columns) for rows, columns in (*fronts, *tower)]


def _forward(architecture: Architecture, weights: Sequence[Tensor], inputs: Tensor) -> tuple[Tensor, Tensor]:
    """Corrections [mixture, row] and gate weights [mixture, row, expert]. Inputs start with the base estimates."""

    def dense(values: Tensor, matrix: Tensor) -> Tensor:
        return tf.matmul(values, matrix[:, :-1]) + matrix[:, -1:]

    gate_weights, reweightings, expert_weights, *tower = weights
    shares = tf.nn.softmax(dense(inputs, gate_weights))
    # Measured from the best expert left out, a weight falls to zero as its expert drops from the top k.
    # The output then has no jumps, which rounding would otherwise place differently in ONNX.
    lead = tf.nn.relu(shares - tf.stop_gradient(tf.math.top_k(shares, TOP_K + 1).values[:, :, -1:]))
    gate = lead / (tf.reduce_sum(lead, axis=2, keepdims=True) + 1e-6)
    units = tf.nn.relu(dense(inputs, expert_weights)) * tf.matmul(gate, _spread_over_units(architecture.units))
    hidden = tf.matmul(units, np.tile(np.eye(architecture.units, dtype=np.float32), (EXPERTS, 1)))
    for layer in tower[:-1]:
        hidden = tf.nn.relu(dense(hidden, layer))
    output = dense(hidden, tower[-1])[:, :, 0]
    if architecture.anchored:
        bases = tf.shape(reweightings)[1] - 1
        output += tf.reduce_sum(gate * dense(inputs[:, :, :bases], reweightings), axis=2)
    return output, gate


def _spread_over_units(units: int) -> np.ndarray:
    return np.repeat(np.eye(EXPERTS, dtype=np.float32), units, axis=1)


def _matrices(architecture: Architecture, flat: Tensor, inputs: Tensor, bases: Tensor) -> list[Tensor]:
    """Each mixture's weights are kept as one vector, since the optimiser's time goes by the number of variables."""
    shapes = _shapes(architecture, inputs, bases)
    pieces = tf.split(flat, [rows * columns for rows, columns in shapes], axis=1)
    return [tf.reshape(piece, [-1, *shape]) for piece, shape in zip(pieces, shapes, strict=True)]


@cache
def _compiled(architecture: Architecture) -> tuple[Callable[..., Tensor], Callable[..., Tensor]]:
    """Each example's loss, and the slopes of a batch's. Sizes are left open, so a warm-up can trace both."""

    def losses(flat: Tensor, examples: Tensor, bases: Tensor) -> tuple[Tensor, Tensor]:
        """An example is its inputs, then its target."""
        inputs, target = examples[:, :, :-1], examples[:, :, -1]
        output, gate = _forward(architecture, _matrices(architecture, flat, tf.shape(inputs)[2], bases), inputs)
        squares = tf.square(output - target)
        return tf.sqrt(squares + _ROUNDED_CORNER) if architecture.anchored else squares, gate

    def slopes(flat: Tensor, examples: Tensor, bases: Tensor) -> Tensor:
        with tf.GradientTape() as tape:
            tape.watch(flat)
            loss, gate = losses(flat, examples, bases)
            imbalance = tf.reduce_sum(tf.square(tf.reduce_mean(gate, axis=1)))
            total = tf.reduce_sum(loss) / _BATCH_ROWS + _BALANCE * imbalance
        return tape.gradient(total, flat)

    given = tf.TensorSpec([None, None]), tf.TensorSpec([None, None, None]), tf.TensorSpec([], tf.int32)
    return (
        tf.function(lambda *tensors: losses(*tensors)[0], autograph=False).get_concrete_function(*given),
        tf.function(slopes, autograph=False).get_concrete_function(*given),
    )


@dataclass(frozen=True)
class Mixture:
    task: MixtureTask
    # The fixed linear maps from a row to its standardised inputs and its blend, and the unit of corrections.
    constants: dict[str, np.ndarray]
    weights: list[np.ndarray]
    moved: bool

    def predict(self, rows: np.ndarray) -> np.ndarray:
        if not self.moved:
            return FixedBlend(self.task).predict(rows)
        chunks = np.array_split(rows.astype(np.float32), 1 + len(rows) // _ROWS_PER_RUN)
        return np.concatenate([self.run(chunk)[0].numpy() for chunk in chunks])

    def mean_weights(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        if not self.moved:
            return FixedBlend(self.task).mean_weights(rows)
        given = tf.constant(rows, tf.float32)
        with tf.GradientTape() as tape:
            tape.watch(given)
            estimate, gate = self.run(given)
        return tape.gradient(estimate, given).numpy().mean(axis=0)[: len(self.task.blend)], gate.numpy().mean(axis=0)

    def run(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Estimates and gate weights."""
        return _estimate(self.task.architecture, rows, *self._tensors().values())

    def to_onnx(self) -> onnx.ModelProto:
        return with_constants(_open_graph(self.task.architecture), self._tensors())

    def _tensors(self) -> dict[str, np.ndarray]:
        return self.constants | {f"layer_{at}": matrix[None] for at, matrix in enumerate(self.weights)}


def _estimate(
    architecture: Architecture,
    rows: Tensor,
    to_inputs: Tensor,
    centres: Tensor,
    blend: Tensor,
    level: Tensor,
    *weights: Tensor,
) -> tuple[Tensor, Tensor]:
    inputs = tf.clip_by_value(tf.matmul(rows, to_inputs) - centres, -MixtureTask.INPUT_LIMIT, MixtureTask.INPUT_LIMIT)
    output, gate = _forward(architecture, weights, inputs[None])
    return tf.matmul(rows, blend)[:, 0] + level[0] + level[1] * output[0], gate[0]


@cache
def _open_graph(architecture: Architecture) -> onnx.ModelProto:
    """The mixture with its weights as inputs: conversion is slow, and this way all the clusters share one."""
    layers = {f"layer_{at}": (1, None, shape[1]) for at, shape in enumerate(_shapes(architecture, 0, 0))}
    return graph_from_function(
        lambda *tensors: _estimate(architecture, *tensors)[0],
        rows=(None, None),
        to_inputs=(None, None),
        centres=(None,),
        blend=(None, 1),
        level=(2,),
        **layers,
    )


def fit_mixtures(tasks: Sequence[MixtureTask], seed: int) -> list[Mixture]:
    mixtures: dict[int, Mixture] = {}
    for architecture in dict.fromkeys(task.architecture for task in tasks):
        positions = [at for at, task in enumerate(tasks) if task.architecture == architecture]
        mixtures.update(zip(positions, _fit_alike(architecture, [tasks[at] for at in positions], seed), strict=True))
    return [mixtures[at] for at in range(len(tasks))]


def _fit_alike(architecture: Architecture, tasks: Sequence[MixtureTask], seed: int) -> list[Mixture]:
    random = np.random.default_rng(seed)
    inputs, bases = tasks[0].rows.shape[1], len(tasks[0].blend)
    first = np.tile(_first_weights(architecture, inputs, bases, random), (len(tasks), 1))
    constants = [task.constants() for task in tasks]
    learn, check = zip(*(task.examples(fixed, seed) for task, fixed in zip(tasks, constants, strict=True)), strict=True)
    # Some step always gains by luck, so a gain counts only beyond _LUCK standard errors.
    assets = np.minimum([len(np.unique(task.asset)) / 4 for task in tasks], _MOST_CHECK_ROWS)
    margin = _LUCK / np.sqrt(assets) * architecture.anchored
    best = _descend(architecture, first, bases, learn, check, margin, random)
    moved = (best != first).any(axis=1) | (not architecture.anchored)
    stacks = [matrix.numpy() for matrix in _matrices(architecture, best, inputs, bases)]
    return [
        Mixture(task, constants[at], [stack[at] for stack in stacks], bool(moved[at])) for at, task in enumerate(tasks)
    ]


def _first_weights(architecture: Architecture, inputs: int, bases: int, random: np.random.Generator) -> np.ndarray:
    matrices = [random.normal(0, np.sqrt(1 / shape[0]), shape) for shape in _shapes(architecture, inputs, bases)]
    _, reweightings, _, *tower = matrices
    reweightings[:] = tower[-1][:] = 0
    if not architecture.anchored:
        # With no blend to fall back on, a narrow tower whose units all start switched off would answer a constant.
        for matrix in tower[:-1]:
            matrix[-1] = 1
    return np.concatenate([matrix.ravel() for matrix in matrices], dtype=np.float32)


def _descend(
    architecture: Architecture,
    first: np.ndarray,
    bases: int,
    learn: Sequence[np.ndarray],
    check: Sequence[np.ndarray],
    margin: np.ndarray,
    random: np.random.Generator,
) -> np.ndarray:
    """Each mixture's weights on the way down that gain most on its `check` examples, less `margin` deviations."""
    losses_of, slopes_of = _compiled(architecture)
    weights, base_count = tf.Variable(first), tf.constant(bases)
    apply = falling_adam(weights, architecture.learning_rate, architecture.steps)
    checked = np.stack([np.resize(rows, (_MOST_CHECK_ROWS, rows.shape[1])) for rows in check])
    first_losses = losses_of(weights, checked, base_count).numpy()
    best, best_gain, going = first.copy(), np.zeros(len(first)), np.arange(len(first))
    for done in range(1, architecture.steps + 1):
        # The same draws for all, so that no mixture's batches depend on another's size.
        draws = random.integers(0, 2**31, _BATCH_ROWS)
        batches = np.stack([learn[at][draws % len(learn[at])] for at in going.tolist()])
        slopes = np.zeros_like(first)
        slopes[going] = slopes_of(weights.numpy()[going], batches, base_count)
        apply(slopes)
        if done % _STEPS_PER_CHECK:
            continue
        now = weights.numpy()[going]
        gains = first_losses[going] - losses_of(now, checked[going], base_count).numpy()
        gain = gains.mean(axis=1) - margin[going] * gains.std(axis=1)
        better = gain > best_gain[going]
        best[going[better]], best_gain[going[better]] = now[better], gain[better]
        if architecture.anchored and done >= _TRIAL_STEPS:
            going = going[(gains.mean(axis=1) > 0) | (best_gain[going] > 0)]
            if not len(going):
                break
    return best
