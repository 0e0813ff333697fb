"""A network with one layer of tanh units and a linear output. Its weights are one flat vector."""

import numpy as np
import onnx
from scipy.optimize import minimize

from lossrate_desktop.training.runtime.onnx_export import graph_from_text

UNITS = 13
_MOST_ITERATIONS = 200
_PATIENCE = 30


def weight_spreads(width: int) -> np.ndarray:
    """The usual size of each weight, before training, of a network with `width` inputs."""
    return np.concatenate([np.full((width + 1) * UNITS, width**-0.5), np.full(UNITS + 1, UNITS**-0.5)])


def _layers(weights: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The hidden layer's matrix and biases, then the output's. Leading axes are kept."""
    hidden = weights[..., : -UNITS - 1].reshape(*weights.shape[:-1], -1, UNITS)
    return hidden[..., :-1, :], hidden[..., -1:, :], weights[..., -UNITS - 1 : -1, None], weights[..., -1:, None]


def outputs(weights: np.ndarray, inputs: np.ndarray) -> np.ndarray:
    """One value for each row of `inputs`, from every network along the leading axes of `weights`."""
    matrix, biases, output, level = _layers(weights)
    return (np.tanh(inputs @ matrix + biases) @ output + level)[..., 0]


def rescaled(weights: np.ndarray, unit: float, level: float) -> np.ndarray:
    """The network whose output is level + unit * this one's."""
    return np.concatenate([weights[: -UNITS - 1], unit * weights[-UNITS - 1 : -1], unit * weights[-1:] + level])


def loss_and_slopes(
    weights: np.ndarray, inputs: np.ndarray, target: np.ndarray, decay: float
) -> tuple[float, np.ndarray]:
    """Half the mean squared error with weight decay, and its gradient by back-propagation."""
    matrix, biases, output, level = _layers(weights)
    units = np.tanh(inputs @ matrix + biases)
    errors = (units @ output + level)[:, 0] - target
    back = errors[:, None] * output.T * (1 - units**2)
    slopes = np.concatenate([(inputs.T @ back).ravel(), back.sum(axis=0), errors @ units, [errors.sum()]])
    return (errors @ errors / len(target) + decay * weights @ weights) / 2, slopes / len(target) + decay * weights


def trained(first: np.ndarray, inputs: np.ndarray, target: np.ndarray, held: np.ndarray, decay: float) -> np.ndarray:
    """The weights, on the way down from `first`, that do best on the `held` rows; silent ones if none helps there."""
    checked = held if held.any() else ~held
    check_inputs, check_target = inputs[checked], target[checked]
    best, least_error, waited = np.zeros_like(first), np.mean(check_target**2), 0

    def check(weights: np.ndarray) -> None:
        nonlocal best, least_error, waited
        error, waited = np.mean((outputs(weights, check_inputs) - check_target) ** 2), waited + 1
        if error < least_error:
            best, least_error, waited = weights.copy(), error, 0
        if waited > _PATIENCE and best.any():
            raise StopIteration

    arguments = (inputs[~held].astype(float), target[~held], decay)
    options = {"maxiter": _MOST_ITERATIONS}
    minimize(loss_and_slopes, first, arguments, "L-BFGS-B", jac=True, callback=check, options=options)
    return best


def to_onnx(weights: np.ndarray) -> onnx.ModelProto:
    matrix, biases, output, level = _layers(weights)
    nodes = """
        sums = Gemm(rows, matrix, biases)
        units = Tanh(sums)
        estimate = Gemm(units, output, level)
    """
    return graph_from_text(len(matrix), nodes, matrix=matrix, biases=biases, output=output, level=level)
