"""Times the real window, and prints one JSON object.

    python -m tests.benchmarks.window FILE      a one-off audit of the file
    python -m tests.benchmarks.window FOLDER    the ledger that `python -m tests.benchmarks.ledger year FOLDER` left

A stall is the longest gap between the ticks of a timer on the interface thread. A latency runs from the action to
the end of the repaint. Without a display, set QT_QPA_PLATFORM=offscreen or use xvfb-run.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import partial
from itertools import pairwise
from pathlib import Path

import psutil

_TICK_MS = 5
_STARTS = 3
_PATIENCE_SECONDS = 120
_START_AND_PAINT = """
import os
from lossrate_desktop import cli
from lossrate_desktop.gui.shell.window import MainWindow
from PySide6.QtCore import QTimer
MainWindow.paintEvent = lambda *_: QTimer.singleShot(0, lambda: os._exit(0))
cli.main([])
"""
_START_AND_LIST = """
import os
from lossrate_desktop import cli
from lossrate_desktop.gui.shell.window import MainWindow
from PySide6.QtCore import QTimer
refresh = MainWindow._refresh
def refresh_until_listed(window):
    refresh(window)
    if window.state.session.view and not window.state.jobs.blocking:
        QTimer.singleShot(0, lambda: (window.repaint(), os._exit(0)))
MainWindow._refresh = refresh_until_listed
cli.main([])
"""


def start_up(script):
    """From starting Python until the script ends it; the best of a few starts."""

    def start():
        began, cpu = time.perf_counter(), sum(os.times()[2:4])
        subprocess.run([sys.executable, "-c", script], check=True, timeout=_PATIENCE_SECONDS)
        return time.perf_counter() - began, sum(os.times()[2:4]) - cpu

    seconds, cpu_seconds = min(start() for _ in range(_STARTS))
    return {"seconds": round(seconds, 2), "cpu_seconds": round(cpu_seconds, 2)}


def answer_when_warm(progress):
    """Runs in the training process, once it has warmed up."""


class Stopwatch:
    def __init__(self, window):
        self.window, self.peak_bytes = window, 0

    def job(self, action):
        """Seconds until the window is idle and repainted, and the longest stall meanwhile in milliseconds."""
        from PySide6.QtCore import QEventLoop, QTimer

        loop, timer, ticks = QEventLoop(), QTimer(interval=_TICK_MS), [time.perf_counter()]
        processes = [psutil.Process(), *psutil.Process().children()]

        def tick():
            ticks.append(time.perf_counter())
            with suppress(psutil.NoSuchProcess):
                self.peak_bytes = max(self.peak_bytes, sum(process.memory_info().rss for process in processes))
            if self.window.state.jobs.idle:
                loop.quit()

        cpu = time.process_time()
        timer.timeout.connect(tick)
        action()
        timer.start()
        loop.exec()
        timer.stop()
        self.window.repaint()
        ticks.append(time.perf_counter())
        stall = max(later - earlier for earlier, later in pairwise(ticks))
        return {
            "seconds": round(ticks[-1] - ticks[0], 3),
            "cpu_seconds": round(time.process_time() - cpu, 3),
            "stall_ms": round(1000 * stall),
        }

    def slowest_ms(self, actions):
        return max(round(1000 * self.job(action)["seconds"]) for action in actions)


def review_latencies_ms(window, watch):
    from PySide6.QtCore import Qt

    from lossrate_desktop.gui.review.rows import Rows
    from lossrate_desktop.gui.state import judging
    from lossrate_desktop.gui.widgets.basics import LazyTabs
    from lossrate_desktop.gui.widgets.table import TableView
    from lossrate_desktop.support.language import tr

    state, tabs = window.state, window.page.findChild(LazyTabs)
    latencies = {"tab_ms": watch.slowest_ms(partial(tabs.setCurrentIndex, index) for index in range(tabs.count()))}
    tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(tr("All rows")))
    rows = tabs.findChild(Rows)
    table, ids = rows.findChild(TableView), state.session.dataset.table.id
    sorts = (partial(table.sortByColumn, index, Qt.DescendingOrder) for index in range(table.rows.columnCount()))
    filters = [partial(rows.show_only, verdict=verdict) for verdict in ("high", "normal", "missing")]
    filters += [rows.show_only, *(partial(rows.search.setText, ids.iloc[-1][:length]) for length in (1, 4, 0))]
    selections = (partial(state.select, row) for row in (0, len(ids) // 2, len(ids) - 1))
    return latencies | {
        "sort_ms": watch.slowest_ms(sorts),
        "filter_ms": watch.slowest_ms(filters),
        "select_ms": watch.slowest_ms(selections),
        "change_level": watch.job(partial(judging.set_rules, state, level_pct=99.0)),
    }


def measure(path, folder):
    from PySide6.QtTest import QTest

    from lossrate_desktop.gui.application import open_window
    from lossrate_desktop.gui.state import opening, saving
    from lossrate_desktop.gui.state.session import Step
    from lossrate_desktop.support.language import Text

    figures = {"first_window": start_up(_START_AND_PAINT)}
    with open_window([]) as window:
        QTest.qWaitForWindowExposed(window)
        state, watch = window.state, Stopwatch(window)
        figures["read"] = watch.job(partial(opening.open_files, state, [path]))
        if state.session.dataset is None:
            raise SystemExit(f"The window could not read {path}.")
        figures["rows"] = len(state.session.dataset)
        state.go(Step.MODEL)
        wait = partial(state.trainer.call, answer_when_warm)
        watch.job(lambda: state.start(Text(""), lambda progress: wait(progress=progress), lambda _: None))
        figures["train"] = watch.job(window.page.forward().action)
        if state.session.findings is None:
            raise SystemExit(f"The window could not train on {path}.")
        figures |= review_latencies_ms(window, watch)
        figures["export"] = watch.job(partial(saving.save_results, state, folder / "audit.xlsx"))
        if state.session.unsaved:
            raise SystemExit("The window could not write the workbook.")
        window.close()
    return figures | {"peak_memory_mb": round(watch.peak_bytes / 1e6)}


def measure_ledger(built, folder):
    from PySide6.QtTest import QTest

    from lossrate_desktop import workflow
    from lossrate_desktop.gui.application import open_window
    from lossrate_desktop.gui.state import ledgers, opening

    path = Path(shutil.copy(built / "built.lossledger", folder))
    with open_window([]) as window:
        QTest.qWaitForWindowExposed(window)
        state, watch = window.state, Stopwatch(window)
        figures = {"open_to_charts": watch.job(partial(opening.open_files, state, [path]))}
        before = state.session.view.period
        # As for a returning user, who has confirmed these columns before.
        workflow.reading.confirm(workflow.reading.read_files([built / "next day.csv"]))
        figures["add_a_day"] = watch.job(partial(opening.open_files, state, [built / "next day.csv"]))
        if state.session.view.period == before:
            raise SystemExit("The window did not add the day.")
        figures["day_before"] = watch.job(partial(ledgers.show_period, state, before))
        watch.job(partial(ledgers.show_period, state, ledgers.LATEST))
        window.close()
    return figures | {
        "reopen_to_first_list": start_up(_START_AND_LIST),
        "first_window": start_up(_START_AND_PAINT),
        "peak_memory_mb": round(watch.peak_bytes / 1e6),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["LOSSRATE_HOME"] = scratch
        source = Path(sys.argv[1])
        print(json.dumps((measure_ledger if source.is_dir() else measure)(source, Path(scratch))))
