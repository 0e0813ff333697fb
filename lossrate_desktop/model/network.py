"""The ONNX graphs of a model, how they are wired, and how onnxruntime runs them."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from lossrate_desktop.features.neighbours import nearest
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent
from lossrate_desktop.support.record import Record

# The name under which steps take the encoded matrix.
FEATURES = "features"
_ROWS_PER_RUN = 20_000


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

    def route(self, matrix: np.ndarray) -> np.ndarray:
        """Each row's cluster, from 0."""
        return nearest(matrix[:, self.columns], np.array(self.medoids), 1)[:, 0]


class Wiring(Record):
    routing: Routing
    # Every cluster has steps of the same names. The last step gives the method's estimate.
    clusters: Annotated[list[Annotated[list[Step], Field(min_length=1)]], Field(min_length=1)]

    @property
    def graph_names(self) -> set[str]:
        return {step.graph for steps in self.clusters for step in steps}


@dataclass(frozen=True)
class Network:
    wiring: Wiring
    graphs: dict[str, bytes]

    def run(self, matrix: np.ndarray, progress: Progress = silent) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Each row's cluster, from 0, and every step's estimates."""
        labels = self.wiring.routing.route(matrix)
        estimates = {step.name: np.empty(len(matrix)) for step in self.wiring.clusters[0]}
        done = 0
        for label in np.unique(labels):
            steps, members = self.wiring.clusters[label], np.flatnonzero(labels == label)
            graphs = [Graph(self.graphs[step.graph]) for step in steps]
            for start in range(0, len(members), _ROWS_PER_RUN):
                progress(done / len(matrix), Text("Estimating"))
                rows = members[start : start + _ROWS_PER_RUN]
                values = {FEATURES: matrix[rows]}
                for step, graph in zip(steps, graphs, strict=True):
                    given = np.column_stack([values[name] for name in step.inputs])
                    output = graph(given if step.columns is None else given[:, step.columns])
                    values[step.name] = output + values[step.adds_to] if step.adds_to else output
                    estimates[step.name][rows] = values[step.name]
                done += len(rows)
        return labels, estimates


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
        self._session = onnxruntime.InferenceSession(
            serialised, options, providers=["CPUExecutionProvider"], enable_fallback=False
        )

    def __call__(self, rows: np.ndarray) -> np.ndarray:
        feed = {self._session.get_inputs()[0].name: rows.astype(np.float32, copy=False)}
        return self._session.run(None, feed)[0].reshape(len(rows))
