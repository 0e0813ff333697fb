"""Stacked bidirectional LSTM layers in TensorFlow. A linear output reads the last layer at the middle period."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import onnx

from lossrate_desktop.training.per_cluster import Lesson
from lossrate_desktop.training.runtime.onnx_export import graph_from_text
from lossrate_desktop.training.runtime.tensors import tf
from lossrate_desktop.training.sampling import at_most
from lossrate_desktop.training.spread import SMALLEST_SCALE_PCT

BATCH_ROWS = 64
_STEPS_PER_CHECK = 25
_MOST_CHECK_ROWS = 600
# The share of training sequences cut down to their own row, so that an asset with no history is familiar.
_ALONE_SHARE = 0.2
_DECAY = 0.5
_ROWS_PER_RUN = 1000
Tensor = Any


def _forward(weights: Sequence[Tensor], sequences: Tensor) -> Tensor:
    """Each layer has a matrix for each direction, whose rows are inputs, state and biases. The output's comes last."""
    values = tf.transpose(sequences, [1, 0, 2])
    for ahead, behind in zip(weights[:-1:2], weights[1:-1:2], strict=True):
        values = tf.concat([_lstm(ahead, values), tf.reverse(_lstm(behind, tf.reverse(values, [0])), [0])], axis=2)
    middle = values[tf.shape(values)[0] // 2]
    return (tf.matmul(middle, weights[-1][:-1]) + weights[-1][-1])[:, 0]


def _lstm(matrix: Tensor, values: Tensor) -> Tensor:
    """TensorFlow's fused kernel, which runs all the periods in one call. Its gates are input, cell, forget, output."""
    units = tf.shape(matrix)[1] // 4
    state, no_peephole = tf.zeros([tf.shape(values)[1], units]), tf.zeros([units])
    # Not BlockLSTMV2: TensorFlow gives it this version's gradient, which takes the gates in another order.
    return tf.raw_ops.BlockLSTM(
        seq_len_max=tf.shape(values, tf.int64)[0],
        x=values,
        cs_prev=state,
        h_prev=state,
        w=matrix[:-1],
        wci=no_peephole,
        wcf=no_peephole,
        wco=no_peephole,
        b=matrix[-1],
        forget_bias=0,
        cell_clip=-1,
    )[-1]


@cache
def compiled(layers: int) -> tuple[Callable[..., Tensor], Callable[..., list[Tensor]]]:
    """The estimates, and the slopes of their squared error. Sizes are left open, so every network shares the two."""

    def slopes(weights: list[Tensor], sequences: Tensor, target: Tensor) -> list[Tensor]:
        with tf.GradientTape() as tape:
            tape.watch(weights)
            loss = tf.reduce_mean(tf.square(_forward(weights, sequences) - target))
        return tape.gradient(loss, weights)

    given = [[tf.TensorSpec([None, None])] * (2 * layers + 1), tf.TensorSpec([None, None, None])]
    return (
        tf.function(_forward, autograph=False).get_concrete_function(*given),
        tf.function(slopes, autograph=False).get_concrete_function(*given, tf.TensorSpec([None])),
    )


@dataclass(frozen=True)
class BiLstm:
    # Periods and columns of a sequence.
    shape: tuple[int, int]
    weights: list[np.ndarray]

    def predict(self, sequences: np.ndarray) -> np.ndarray:
        forward = compiled(len(self.weights) // 2)[0]
        chunks = np.array_split(sequences, 1 + len(sequences) // _ROWS_PER_RUN)
        return np.concatenate([forward(self.weights, chunk).numpy() for chunk in chunks])

    def to_onnx(self) -> onnx.ModelProto:
        nodes = "values0 = Transpose <perm = [1, 0, 2]> (rows) joined = Constant <value_ints = [0, 0, -1]> ()"
        constants = {"output": self.weights[-1][:-1], "level": self.weights[-1][-1]}
        for at, directions in enumerate(zip(self.weights[:-1:2], self.weights[1:-1:2], strict=True)):
            inward, cell, forget, outward = np.split(np.stack(directions).transpose(0, 2, 1), 4, axis=1)
            gates, units = np.concatenate([inward, outward, forget, cell], axis=1), cell.shape[1]
            constants[f"w{at}"], constants[f"r{at}"] = gates[..., : -units - 1], gates[..., -units - 1 : -1]
            constants[f"b{at}"] = np.pad(gates[..., -1], ((0, 0), (0, 4 * units)))
            nodes += f"""
                states{at} = LSTM <hidden_size = {units}, direction = "bidirectional"> (values{at}, w{at}, r{at}, b{at})
                paired{at} = Transpose <perm = [0, 2, 1, 3]> (states{at})
                values{at + 1} = Reshape(paired{at}, joined)
            """
        nodes += f"""
            period = Constant <value_int = {self.shape[0] // 2}> ()
            middle = Gather(values{len(self.weights) // 2}, period)
            estimate = Gemm(middle, output, level)
        """
        return graph_from_text(self.shape, nodes, **constants)


def fit_bilstm(lesson: Lesson, units: Sequence[int], steps: int, learning_rate: float) -> BiLstm:
    """Adam with weight decay and a falling rate. It keeps the weights that do best on the validation assets."""
    random = np.random.default_rng(lesson.seed)
    _, periods, width = lesson.inputs.shape
    level_pct, unit_pct = lesson.target_pct.mean(), max(float(lesson.target_pct.std()), SMALLEST_SCALE_PCT)
    target, held = (lesson.target_pct - level_pct) / unit_pct, lesson.validation()
    learn, check = np.flatnonzero(~held), at_most(np.flatnonzero(held if held.any() else ~held), _MOST_CHECK_ROWS)
    forward, slopes_of = compiled(len(units))
    best = weights = _first_weights(width, units, random)
    means, squares, least_error = [0 * matrix for matrix in weights], [0 * matrix for matrix in weights], np.inf
    for done in range(1, steps + 1):
        rows = random.choice(learn, BATCH_ROWS)
        batch, alone = lesson.inputs[rows], random.random(BATCH_ROWS) < _ALONE_SHARE
        batch[alone] = batch[alone, periods // 2, None]
        slopes = [slope.numpy() for slope in slopes_of(weights, batch, target[rows])]
        rate = learning_rate * (1 - done / (steps + 1))
        stride = rate * (1 - 0.99**done) ** 0.5 / (1 - 0.9**done)
        for mean, square, slope in zip(means, squares, slopes, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
        weights = [
            (1 - rate * _DECAY) * matrix - stride * mean / np.sqrt(square + 1e-12)
            for matrix, mean, square in zip(weights, means, squares, strict=True)
        ]
        if (steps - done) % _STEPS_PER_CHECK == 0:
            lesson.check_in()
            error = np.mean((forward(weights, lesson.inputs[check]).numpy() - target[check]) ** 2)
            if error < least_error:
                best, least_error = weights, error
    output = unit_pct * best[-1]
    output[-1] += level_pct
    return BiLstm((periods, width), [*best[:-1], output])


def _first_weights(width: int, units: Sequence[int], random: np.random.Generator) -> list[np.ndarray]:
    def matrix(rows: int, columns: int) -> np.ndarray:
        return random.normal(0, 0.5 * rows**-0.5, (rows, columns)).astype(np.float32)

    weights = []
    for count in units:
        for _ in ("ahead", "behind"):
            weights.append(matrix(width + count + 1, 4 * count))
            # Forget gates start open, or the farther periods would hardly reach the slopes.
            weights[-1][-1, 2 * count : 3 * count] = 1
        width = 2 * count
    return [*weights, matrix(width + 1, 1)]
