"""Checks that a loaded model's parts fit together, before any of it meets the user's data."""

from collections.abc import Iterator

import numpy as np
import onnx
import pandas as pd
from google.protobuf.message import DecodeError, Message

from lossrate_desktop.model.bundle import HELD_OUT_COLUMNS, RESIDUAL_COLUMNS, Model

_STANDARD_DOMAINS = ("", "ai.onnx", "ai.onnx.ml")
# What this release and earlier ones export. None of them loops or branches, so every graph comes to an end.
_OPERATORS = {
    *("Add", "Sub", "Mul", "Div", "Sum", "Min", "Max", "Clip", "Exp", "MatMul", "Gemm", "ReduceSum", "CumSum"),
    *("Relu", "Tanh", "Sigmoid", "Softmax", "LSTM", "And", "Equal", "Less", "Where", "ArgMin", "TopK"),
    *("Constant", "Identity", "Cast", "Shape", "Reshape", "Flatten", "Squeeze", "Unsqueeze", "Transpose", "Expand"),
    *("Concat", "Split", "Slice", "Gather", "GatherElements", "ReverseSequence"),
    *("TreeEnsembleRegressor", "LinearRegressor", "ArrayFeatureExtractor"),
}


def check_model(model: Model) -> None:
    """Raises ValueError or LookupError."""
    state, predictor = model.state, model.predictor
    assert predictor
    for graph in predictor.graphs.values():
        check_graph(graph)
    encoding, clusters = state.encoding, predictor.wiring.clusters
    row = np.zeros((1, encoding.width), dtype=np.float32)
    predictor.wiring.routing.route(row)
    state.effects.drivers(row, encoding)
    agreements = [
        all([step.name for step in steps] == model.step_names for steps in clusters),
        len(clusters) == predictor.wiring.routing.count == len(state.calibration.cluster_factors),
        len(state.effects.variances) == len(encoding.numbers),
        tuple(model.held_out.columns[: len(HELD_OUT_COLUMNS)]) == HELD_OUT_COLUMNS,
        model.held_out["label"].isin(range(len(clusters))).all(),
        tuple(model.residuals.columns) == RESIDUAL_COLUMNS,
        len(model.references) and model.references.shape[1] == 1 + len(encoding.owners),
        all(map(_is_plain, (model.held_out, model.residuals, model.references))),
    ]
    if not all(agreements):
        raise ValueError("the model's parts disagree")


def _is_plain(table: pd.DataFrame) -> bool:
    keys = table.columns.intersection(["id", "period"])
    return "id" in keys and all(table.dtypes[keys] == "str") and np.isfinite(table.drop(columns=keys)).all(axis=None)


def check_graph(serialised: bytes) -> None:
    """A graph may use only the operators that we export, and only the tensors that it holds."""
    try:
        graph = onnx.load_model_from_string(serialised)
    except DecodeError as error:
        raise ValueError("not a graph") from error
    for part in _parts(graph):
        if isinstance(part, onnx.TensorProto) and (part.external_data or part.data_location):
            raise ValueError("a graph points at an outside file")
        if isinstance(part, onnx.NodeProto) and (
            part.domain not in _STANDARD_DOMAINS or part.op_type not in _OPERATORS
        ):
            raise ValueError(f"a graph uses the operator {part.op_type}")


def _parts(message: Message) -> Iterator[Message]:
    """Every message at any depth, since tensors also sit in attributes, subgraphs and functions."""
    yield message
    for field, value in message.ListFields():
        if field.message_type:
            for child in [value] if isinstance(value, Message) else value:
                yield from _parts(child)
