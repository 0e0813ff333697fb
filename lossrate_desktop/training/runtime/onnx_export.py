"""Fitted models as ONNX graphs. Each graph takes one float32 tensor and gives one value per row."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
import onnx.parser

_OPSET = 17
_ML_OPSET = 3
_XGBOOST_OPSET = 15  # The newest that onnxmltools converts to.


def graph_from_text(width: int, nodes: str, **constants: np.ndarray) -> onnx.ModelProto:
    """A graph from `rows` to `estimate`, in ONNX's text syntax."""
    model = onnx.parser.parse_model(
        f'<ir_version: 8, opset_import: ["" : {_OPSET}]>'
        f"graph (float[N, {width}] rows) => (float[N, 1] estimate) {{{nodes}}}"
    )
    return with_constants(model, constants)


def graph_of_weighted_sum(weights: np.ndarray) -> onnx.ModelProto:
    return graph_from_text(len(weights), "estimate = MatMul(rows, weights)", weights=weights[:, None])


def with_constants(model: onnx.ModelProto, constants: dict[str, np.ndarray]) -> onnx.ModelProto:
    """A copy in which the named tensors are fixed, and no longer inputs."""
    fixed = onnx.ModelProto()
    fixed.CopyFrom(model)
    del fixed.graph.input[:]
    fixed.graph.input.extend(tensor for tensor in model.graph.input if tensor.name not in constants)
    for name, values in constants.items():
        fixed.graph.initializer.append(onnx.numpy_helper.from_array(values.astype(np.float32), name))
    return fixed


def graph_from_estimator(estimator: Any) -> onnx.ModelProto:
    """A scikit-learn or XGBoost model. Its input must hold no NaN: the exported trees would route it wrongly."""
    shape = [None, estimator.n_features_in_]
    if hasattr(estimator, "get_booster"):
        from onnxmltools import convert_xgboost
        from onnxmltools.convert.common.data_types import FloatTensorType

        return convert_xgboost(estimator, "xgboost", [("rows", FloatTensorType(shape))], target_opset=_XGBOOST_OPSET)
    from skl2onnx import convert_sklearn
    from skl2onnx.common import data_types

    return convert_sklearn(
        estimator,
        type(estimator).__name__,
        [("rows", data_types.FloatTensorType(shape))],
        target_opset={"": _OPSET, "ai.onnx.ml": _ML_OPSET},
    )


def graph_from_function(function: Callable[..., Any], **shapes: Sequence[int | None]) -> onnx.ModelProto:
    """A TensorFlow function of float32 tensors, whose inputs take the names and shapes given."""
    import tf2onnx.convert

    from lossrate_desktop.training.runtime.tensors import tf

    signature = [tf.TensorSpec(shape, tf.float32, name) for name, shape in shapes.items()]
    return tf2onnx.convert.from_function(tf.function(function, autograph=False), signature, opset=_OPSET)[0]
