"""TensorFlow, loaded quietly and set to repeat its answers. Import it from here."""

import logging
import os

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
# oneDNN's kernels vary with the processor, and are slower on tensors as small as ours.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"

import tensorflow as tf

tf.get_logger().setLevel(logging.ERROR)
logging.getLogger("tf2onnx").setLevel(logging.ERROR)
tf.config.experimental.enable_op_determinism()

__all__ = ["tf"]
