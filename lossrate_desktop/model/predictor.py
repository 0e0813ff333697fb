"""The ONNX graphs of a model, how they are wired, and how onnxruntime runs them."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field, NonNegativeInt

from lossrate_desktop.features.neighbours import nearest
from lossrate_desktop.features.sequences import Window
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent
from lossrate_desktop.support.record import Record

# The name under which steps take the encoded matrix.
FEATURES = "features"
ROWS_PER_RUN = 20_000


class Step(Record):
    """One graph. Its input is the named values side by side: the features, or what earlier steps gave."""

    name: str
    graph: str
    inputs: Annotated[list[str], Field(min_length=1)] = [FEATURES]
    # The columns of that input which the graph takes; None is all of them.
    columns: list[int] | None = None
    # The earlier step that this one corrects: its value is that step's plus the graph's output.
    adds_to: str | None = None


class Routing(Record):
    """A row belongs to the cluster whose medoid is nearest in the given matrix columns."""

    columns: list[int]
    medoids: Annotated[list[list[float]], Field(min_length=1)]

    @property
    def count(self) -> int:
        return len(self.medoids)

    def route(self, matrix: np.ndarray) -> np.ndarray:
        """Each row's cluster, from 0."""
        return nearest(matrix[:, self.columns], np.array(self.medoids), 1)[:, 0]


class RoutingTree(Record):
    """A decision tree on the matrix's columns, whose leaves are clusters."""

    column: NonNegativeInt
    threshold: float
    at_most: "RoutingTree | NonNegativeInt"
    above: "RoutingTree | NonNegativeInt"

    @property
    def count(self) -> int:
        return max(side + 1 if isinstance(side, int) else side.count for side in (self.at_most, self.above))

    def route(self, matrix: np.ndarray) -> np.ndarray:
        at_most, above = (side if isinstance(side, int) else side.route(matrix) for side in (self.at_most, self.above))
        return np.where(matrix[:, self.column] <= self.threshold, at_most, above)


class Wiring(Record):
    routing: Routing | RoutingTree
    # With a window the graphs take sequences, [row, period, column]. Without one they take rows.
    window: Window | None = None
    # Every cluster has steps of the same names. The last step gives the method's estimate.
    clusters: Annotated[list[Annotated[list[Step], Field(min_length=1)]], Field(min_length=1)]

    @property
    def graph_names(self) -> set[str]:
        return {step.graph for steps in self.clusters for step in steps}


@dataclass(frozen=True)
class Predictor:
    wiring: Wiring
    graphs: dict[str, bytes]

    def run(
        self, matrix: np.ndarray, asset: np.ndarray, day: np.ndarray, rows: np.ndarray, progress: Progress = silent
    ) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """The cluster, from 0, and every step's estimate of each of `rows`. Sequences draw on the other rows too."""
        labels = self.wiring.routing.route(matrix)[rows]
        window = self.wiring.window
        sources = window.positions(matrix, asset, day)[rows] if window else rows
        estimates = {step.name: np.empty(len(rows)) for step in self.wiring.clusters[0]}
        done = 0
        for label in np.unique(labels):
            steps, members = self.wiring.clusters[label], np.flatnonzero(labels == label)
            graphs = [Graph(self.graphs[step.graph]) for step in steps]
            for start in range(0, len(members), ROWS_PER_RUN):
                progress(done / len(rows), Text("Estimating"))
                chunk = members[start : start + ROWS_PER_RUN]
                for name, values in run_steps(steps, graphs, matrix[sources[chunk]]).items():
                    estimates[name][chunk] = values
                done += len(chunk)
        return labels, estimates


def run_steps(
    steps: Sequence[Step], models: Sequence[Callable[[np.ndarray], np.ndarray]], features: np.ndarray
) -> dict[str, np.ndarray]:
    """Every step's estimates, from its graph or from the model that the graph is exported from."""
    values = {FEATURES: features}
    for step, model in zip(steps, models, strict=True):
        given = np.column_stack([values[name] for name in step.inputs])
        output = model(given if step.columns is None else given[..., step.columns])
        values[step.name] = output + values[step.adds_to] if step.adds_to else output
    return {step.name: values[step.name] for step in steps}


class Graph:
    """An onnxruntime session with one input and one value per row."""

    def __init__(self, serialised: bytes) -> None:
        import onnxruntime

        # The package's __init__ sets the variable that stops the uploader; Windows' own logging needs this too.
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        # Idle threads otherwise spin, and starve the next graph in line.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.add_session_config_entry("session.load_model_format", "ONNX")
        with _as_damage():
            self._session = onnxruntime.InferenceSession(
                serialised, options, providers=["CPUExecutionProvider"], enable_fallback=False
            )

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        with _as_damage():
            feed = {self._session.get_inputs()[0].name: rows.astype(np.float32, copy=False)}
            values = self._session.run(None, feed)[0].reshape(len(rows))
            if not np.isfinite(values).all():
                raise ValueError("an estimate is not a number")
            return values


@contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise
    except Exception as error:  # onnxruntime's errors share no narrower base.
        raise UserError(
            Text("The model is damaged: one of its graphs cannot run. Use another copy, or train again.")
        ) from error
