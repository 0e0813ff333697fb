"""TensorFlow and Keras, loaded quietly and set to repeat their answers. Import them from here."""

import logging
import os
from collections.abc import Callable
from typing import Any

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
# oneDNN's kernels vary with the processor, and are slower on tensors as small as ours.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"
# Otherwise a keras.json left by another program could choose the backend.
os.environ["KERAS_BACKEND"] = "tensorflow"

import keras
import tensorflow as tf

tf.get_logger().setLevel(logging.ERROR)
logging.getLogger("tf2onnx").setLevel(logging.ERROR)
tf.config.experimental.enable_op_determinism()

__all__ = ["falling_adam", "keras", "tf"]


def falling_adam(
    weights: Any, learning_rate: float, steps: int, weight_decay: float | None = None
) -> Callable[[Any], None]:
    """Moves the variable `weights` against the slopes that it is given, at a rate that falls to zero over the steps."""
    rate = keras.optimizers.schedules.PolynomialDecay(learning_rate, steps, end_learning_rate=0)
    # The steps are too few for Adam's usual long memory of squared slopes.
    adam = keras.optimizers.Adam(rate, beta_2=0.99, weight_decay=weight_decay)
    adam.build([weights])
    apply = tf.function(lambda slopes: adam.apply([slopes]), autograph=False)
    return apply.get_concrete_function(tf.TensorSpec(weights.shape))
