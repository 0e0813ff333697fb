"""Starting and ending the window."""

import gc
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.gui.shell.log import report_unexpected, start_log
from lossrate_desktop.gui.shell.window import MainWindow
from lossrate_desktop.gui.state import ledgers, opening
from lossrate_desktop.support.locations import resource_path

_ONCE_AFTERWARDS = Qt.ConnectionType(
    Qt.ConnectionType.QueuedConnection.value | Qt.ConnectionType.SingleShotConnection.value
)
_PAINT_TIMEOUT_MS = 30_000
_COLLECT_EVERY_MS = 500
# A repaint calls into Python many times, and each call may wait this long for a busy job's thread.
_SWITCH_INTERVAL_SECONDS = 0.001


def run(paths: Sequence[Path]) -> int:
    """Show the window until the user closes it. With no `paths` to open, it opens on the last ledger."""
    # Python's own handler would turn Ctrl+C in a terminal into an error dialog.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    start_log()
    with open_window(paths, reopen=True) as window:
        sys.excepthook = partial(report_unexpected, window)
        return QApplication.exec()


def show_and_close() -> None:
    """Open the real window, check that it paints and that plots can be drawn, and close it."""
    with open_window([]) as window:
        loop = QEventLoop()
        window.painted.connect(loop.quit, _ONCE_AFTERWARDS)
        QTimer.singleShot(_PAINT_TIMEOUT_MS, loop, lambda: loop.exit(1))
        if loop.exec():
            raise RuntimeError("The window did not paint.")
        window.close()
        from lossrate_desktop.gui.plots.figure import draws_curves

        if not draws_curves():
            raise RuntimeError("Plots come out blank.")


@contextmanager
def open_window(paths: Sequence[Path], reopen: bool = False) -> Iterator[MainWindow]:
    application = QApplication.instance() or QApplication(sys.argv[:1])
    application.setApplicationName("lossrate")
    if sys.platform == "linux" and "fcitx" in os.environ.get("QT_IM_MODULE", "") + os.environ.get("XMODIFIERS", ""):
        from lossrate_desktop.gui.shell.fcitx import connect_fcitx

        connect_fcitx(application)
    QApplication.setStyle("Fusion")
    QApplication.setWindowIcon(QIcon(str(resource_path("icon.png"))))
    sys.setswitchinterval(_SWITCH_INTERVAL_SECONDS)
    trainer = TrainingProcess()
    window = MainWindow(trainer)

    def begin() -> None:
        window.state.jobs.prepare()
        if paths:
            opening.open_files(window.state, paths)
        elif reopen:
            ledgers.reopen_last(window.state)

    window.painted.connect(begin, _ONCE_AFTERWARDS)
    if window.width() >= window.screen().availableSize().width():
        window.setWindowState(Qt.WindowState.WindowMaximized)
    window.show()
    try:
        with collecting_on_this_thread():
            yield window
    finally:
        trainer.stop()


@contextmanager
def collecting_on_this_thread() -> Iterator[None]:
    """Python collects garbage on whichever thread is running, and Qt crashes if that frees a plot on a job's."""

    def collect() -> None:
        counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
        if due := [generation for generation, (count, limit) in enumerate(counts) if count > limit]:
            gc.collect(max(due))

    timer = QTimer(interval=_COLLECT_EVERY_MS)
    timer.timeout.connect(collect)
    timer.start()
    gc.disable()
    try:
        yield
    finally:
        timer.stop()
        gc.enable()
