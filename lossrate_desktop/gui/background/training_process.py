"""Training in a spawned process, which is kept warm, and can die or be killed without harm to the window.

The process imports this module, so it must not import Qt.
"""

from __future__ import annotations

import multiprocessing
import os
import threading
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.estimates import Estimates

Answer = TypeVar("Answer")
_STARTING = Text("Starting the training engine")
_DIED = Text(
    "Training stopped unexpectedly, most likely for lack of memory. Your data is still here. "
    "Close other programs or use fewer rows, then try again."
)


def train_and_estimate(dataset: Dataset, settings: TrainingSettings, progress: Progress) -> tuple[Model, Estimates]:
    model = workflow.models.train(dataset, settings, span(progress, 0, 0.9))
    return model, workflow.models.estimate(dataset, model, span(progress, 0.9, 1))


class TrainingProcess:
    """`call` blocks, so it is not for the interface thread."""

    def __init__(self, warm_up: Callable[[], None] = workflow.models.warm_up) -> None:
        self._warm_up = warm_up
        self._process: BaseProcess | None = None

    def warm(self) -> None:
        """Start a process, unless one is alive."""
        if self._process and self._process.is_alive():
            return
        context = multiprocessing.get_context("spawn")
        self._connection, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, self._warm_up), daemon=True)
        self._process.start()
        # With no copy of the far end left here, the process's death ends every read and write at once.
        far_end.close()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process = None

    def call(self, function: Callable[..., Answer], *arguments: object, progress: Progress) -> Answer:
        """`function(*arguments, progress)`, run in the process."""
        connection = self._connection
        progress(0.0, _STARTING)
        try:
            connection.send((function, arguments))
            while (reply := connection.recv())[0] == "progress":
                progress(*reply[1])
        except (EOFError, OSError) as error:
            raise UserError(_DIED) from error
        if reply[0] == "error":
            raise reply[1]
        return reply[1]


def train_apart(trainer: TrainingProcess, dataset: Dataset, settings: TrainingSettings, progress: Progress) -> Model:
    """For a ledger, which finds out only in the middle of a job that it must train."""
    trainer.warm()
    return trainer.call(workflow.models.train, dataset, settings, progress=progress)


def _serve(connection: Connection, warm_up: Callable[[], None]) -> None:
    threading.Thread(target=_die_with_parent, daemon=True).start()
    sending = threading.Lock()

    def send(kind: str, content: Any) -> None:
        with sending:
            connection.send((kind, content))

    # A windowed build has no standard streams, and Keras crashes on writing to them.
    with Path(os.devnull).open("w", encoding="utf-8") as sink, redirect_stdout(sink), redirect_stderr(sink):
        # Whatever fails here fails again in the first job, where it can be reported.
        with suppress(Exception):
            warm_up()
        while True:
            try:
                function, arguments = connection.recv()
                send("answer", function(*arguments, lambda *report: send("progress", report)))
            except EOFError:
                return
            except UserError as error:
                send("error", error)
            except MemoryError:
                send("error", UserError(_DIED))
            except Exception:
                # The error's own class may not pickle, or may make the window import TensorFlow.
                send("error", RuntimeError(traceback.format_exc()))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
