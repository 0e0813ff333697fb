"""A sparsely gated top-k mixture of experts (Shazeer et al. 2017) over base estimates, in TensorFlow.

output = blend + unit * (sum of gate * expert's reweighting of the base estimates + tower(sum of gate * expert's units))

The reweightings and the tower's last layer start at zero, so a mixture starts as its blend, and it keeps later
weights only where they do better on rows held back. Mixtures of one shape are stacked on a leading axis and
trained together in one compiled graph: at this size the time goes on overhead, not arithmetic.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import onnx

from lossrate_desktop.training.learners.mixture_task import Architecture, MixtureTask
from lossrate_desktop.training.runtime.onnx_export import graph_from_function, with_constants
from lossrate_desktop.training.runtime.tensors import tf

EXPERTS = 6
TOP_K = 2
_BATCH_ROWS = 128
_MOST_CHECK_ROWS = 500
_STEPS_PER_CHECK = 10
_BALANCE = 0.01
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


@cache
def trainer(architecture: Architecture) -> Callable[..., list[Tensor]]:
    """The compiled training loop. Its sizes are left open, so it can be traced before the data is known."""
    layers = len(_shapes(architecture, 0, 0))

    def losses(weights: list[Tensor], rows: Tensor) -> tuple[Tensor, Tensor]:
        """A row is its inputs, then its target."""
        output, gate = _forward(architecture, weights, rows[:, :, :-1])
        squares = tf.square(output - rows[:, :, -1])
        return tf.sqrt(squares + 0.05) if architecture.anchored else squares, gate

    def train(first: list[Tensor], learn: Tensor, check: Tensor, margin: Tensor, batches: Tensor) -> list[Tensor]:
        def step(count: Tensor, weights: list[Tensor], means: list[Tensor], squares: list[Tensor]) -> tuple[Any, ...]:
            with tf.GradientTape() as tape:
                tape.watch(weights)
                loss, gate = losses(weights, tf.gather(learn, batches[count], axis=1))
                total = tf.reduce_sum(loss) / _BATCH_ROWS + _BALANCE * tf.reduce_sum(
                    tf.square(tf.reduce_mean(gate, axis=1))
                )
            slopes = tape.gradient(total, weights, unconnected_gradients="zero")
            # Adam, with a rate that falls to zero.
            done = tf.cast(count + 1, tf.float32)
            rate = (
                architecture.learning_rate * (1 - done / architecture.steps) * tf.sqrt(1 - 0.99**done) / (1 - 0.9**done)
            )
            means = [0.9 * mean + 0.1 * slope for mean, slope in zip(means, slopes, strict=True)]
            squares = [0.99 * square + 0.01 * slope * slope for square, slope in zip(squares, slopes, strict=True)]
            weights = [w - rate * m * tf.math.rsqrt(s + 1e-12) for w, m, s in zip(weights, means, squares, strict=True)]
            return count + 1, weights, means, squares

        def stretch(state: tuple[Any, ...], best: list[Tensor], best_gain: Tensor) -> tuple[Any, ...]:
            state = tf.while_loop(lambda *_: True, step, state, maximum_iterations=_STEPS_PER_CHECK)
            gains = first_losses - losses(state[1], check)[0]
            gain = tf.reduce_mean(gains, axis=1) - margin * tf.math.reduce_std(gains, axis=1)
            better = (gain > best_gain)[:, None, None]
            best = [tf.where(better, new, old) for new, old in zip(state[1], best, strict=True)]
            return tuple(state), best, tf.maximum(gain, best_gain)

        zeros = [tf.zeros_like(matrix) for matrix in first]
        first_losses = losses(first, check)[0]
        start = ((0, first, zeros, zeros), first, tf.zeros_like(margin))
        return tf.while_loop(lambda state, *_: state[0] < architecture.steps, stretch, start)[1]

    stacked = tf.TensorSpec([None, None, None])
    signature = [[stacked] * layers, stacked, stacked, tf.TensorSpec([None]), tf.TensorSpec([None, None], tf.int32)]
    return tf.function(train, input_signature=signature, autograph=False).get_concrete_function()


@dataclass(frozen=True)
class Mixture:
    """Takes rows of base estimates followed by features."""

    architecture: Architecture
    # The fixed linear maps from a row to its standardised inputs and its blend, and the unit of corrections.
    constants: dict[str, np.ndarray]
    weights: list[np.ndarray]

    def predict(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Estimates and gate weights."""
        chunks = np.array_split(rows.astype(np.float32), 1 + len(rows) // _ROWS_PER_RUN)
        runs = [_estimate(self.architecture, chunk, *self._tensors().values()) for chunk in chunks]
        return np.concatenate([run[0].numpy() for run in runs]), np.concatenate([run[1].numpy() for run in runs])

    def to_onnx(self) -> onnx.ModelProto:
        return with_constants(open_graph(self.architecture), self._tensors())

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
def open_graph(architecture: Architecture) -> onnx.ModelProto:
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
    shapes = _shapes(architecture, tasks[0].rows.shape[1], len(tasks[0].blend))
    first = [random.normal(0, np.sqrt(1 / shape[0]), shape).astype(np.float32) for shape in shapes]
    first[1][:] = first[-1][:] = 0
    if not architecture.anchored:
        # With no blend to fall back on, a narrow tower whose units all start switched off would answer a constant.
        for matrix in first[3:-1]:
            matrix[-1] = 1
    constants = [task.constants() for task in tasks]
    learn, check = zip(*(task.examples(fixed, seed) for task, fixed in zip(tasks, constants, strict=True)), strict=True)
    # Some step always gains by luck, so a gain counts only beyond _LUCK standard errors.
    assets = np.minimum([len(np.unique(task.asset)) / 4 for task in tasks], _MOST_CHECK_ROWS)
    margin = (_LUCK / np.sqrt(assets) * architecture.anchored).astype(np.float32)
    # Short tables are repeated up to a fixed length, so that no mixture's batches depend on another's size.
    batches = random.integers(0, MixtureTask.MOST_ROWS, (architecture.steps, _BATCH_ROWS), dtype=np.int32)
    trained = trainer(architecture)(
        [tf.constant(np.repeat(matrix[None], len(tasks), axis=0)) for matrix in first],
        tf.constant(np.stack([np.resize(rows, (MixtureTask.MOST_ROWS, rows.shape[1])) for rows in learn])),
        tf.constant(np.stack([np.resize(rows, (_MOST_CHECK_ROWS, rows.shape[1])) for rows in check])),
        tf.constant(margin),
        tf.constant(batches),
    )
    stacks = [matrix.numpy() for matrix in trained]
    return [Mixture(architecture, fixed, [stack[at] for stack in stacks]) for at, fixed in enumerate(constants)]
