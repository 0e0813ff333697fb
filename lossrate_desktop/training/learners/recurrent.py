"""Stacked bidirectional LSTM layers in Keras. A linear output reads the last layer at the middle period."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import onnx

from lossrate_desktop.training.runtime.onnx_export import graph_from_function, with_constants
from lossrate_desktop.training.runtime.tensors import falling_adam, keras, tf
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


class BiLstmDesign:
    """The layers, traced once with their weights as an input, so that every fold and cluster shares the tracing."""

    def __init__(self, periods: int, width: int, units: Sequence[int], seed: int) -> None:
        first = keras.initializers.VarianceScaling(0.25, seed=keras.random.SeedGenerator(seed))
        values = sequences = keras.Input((periods, width))
        for count in units:
            lstm = partial(
                keras.layers.LSTM, count, kernel_initializer=first, recurrent_initializer=first, return_sequences=True
            )
            # Unrolled, so few periods train twice as fast, and export without a loop.
            ahead, behind = lstm(unroll=True), lstm(unroll=True, go_backwards=True)
            values = keras.layers.Bidirectional(ahead, backward_layer=behind)(values)
        self._layers = keras.Model(sequences, keras.layers.Dense(1, kernel_initializer=first)(values[:, periods // 2]))
        self._shape = (None, periods, width)
        # One vector, since the optimiser's time goes by the number of variables. The output layer's weights end it.
        self.first_weights = np.concatenate([each.numpy().ravel() for each in self._layers.trainable_variables])
        self.output_weights = slice(-2 * units[-1] - 1, None)
        given = tf.TensorSpec(self.first_weights.shape), tf.TensorSpec(self._shape)
        self.forward = tf.function(self._forward, autograph=False).get_concrete_function(*given)
        self.slopes = tf.function(self._slopes, autograph=False).get_concrete_function(*given, tf.TensorSpec([None]))

    def _forward(self, weights: Tensor, sequences: Tensor) -> Tensor:
        shapes = [variable.shape for variable in self._layers.trainable_variables]
        pieces = tf.split(weights, [np.prod(shape) for shape in shapes])
        matrices = [tf.reshape(piece, shape) for piece, shape in zip(pieces, shapes, strict=True)]
        dropout_seeds = [tf.zeros(each.shape, each.dtype) for each in self._layers.non_trainable_variables]
        return self._layers.stateless_call(matrices, dropout_seeds, sequences)[0][:, 0]

    def _slopes(self, weights: Tensor, sequences: Tensor, target: Tensor) -> Tensor:
        with tf.GradientTape() as tape:
            tape.watch(weights)
            loss = tf.reduce_mean(tf.square(self._forward(weights, sequences) - target))
        return tape.gradient(loss, weights)

    @cached_property
    def open_graph(self) -> onnx.ModelProto:
        return graph_from_function(self._forward, weights=self.first_weights.shape, rows=self._shape)


@dataclass(frozen=True)
class BiLstm:
    design: BiLstmDesign
    weights: np.ndarray

    def predict(self, sequences: np.ndarray) -> np.ndarray:
        chunks = np.array_split(sequences, 1 + len(sequences) // _ROWS_PER_RUN)
        return np.concatenate([self.design.forward(self.weights, chunk).numpy() for chunk in chunks])

    def to_onnx(self) -> onnx.ModelProto:
        return with_constants(self.design.open_graph, {"weights": self.weights})


def fit_bilstm(
    design: BiLstmDesign,
    sequences: np.ndarray,
    rate_pct: np.ndarray,
    held: np.ndarray,
    steps: int,
    learning_rate: float,
    seed: int,
    check_in: Callable[[], None],
) -> BiLstm:
    """Keeps the weights that do best on the `held` rows."""
    random = np.random.default_rng(seed)
    level_pct, unit_pct = rate_pct.mean(), max(float(rate_pct.std()), SMALLEST_SCALE_PCT)
    target = (rate_pct - level_pct) / unit_pct
    learn, check = np.flatnonzero(~held), at_most(np.flatnonzero(held if held.any() else ~held), _MOST_CHECK_ROWS)
    weights = tf.Variable(design.first_weights)
    apply = falling_adam(weights, learning_rate, steps, _DECAY)
    best, least_error = design.first_weights.copy(), np.inf
    for steps_left in reversed(range(steps)):
        rows = random.choice(learn, BATCH_ROWS)
        batch, alone = sequences[rows], random.random(BATCH_ROWS) < _ALONE_SHARE
        batch[alone] = batch[alone, sequences.shape[1] // 2, None]
        apply(design.slopes(weights, batch, target[rows]))
        if steps_left % _STEPS_PER_CHECK == 0:
            check_in()
            error = np.mean((design.forward(weights, sequences[check]).numpy() - target[check]) ** 2)
            if error < least_error:
                best, least_error = weights.numpy(), error
    best[design.output_weights] *= unit_pct
    best[-1] += level_pct
    return BiLstm(design, best)
