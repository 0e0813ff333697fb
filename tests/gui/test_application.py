"""What only a fresh process can show."""

import json
import os
import subprocess
import sys
from pathlib import Path

from lossrate_desktop.support.locations import user_folder

ROOT = Path(__file__).parents[2]


def run(script, *arguments, cwd=ROOT, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "QT_QPA_PLATFORM": "offscreen"} | environment
    command = [sys.executable, "-c", script, *arguments]
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, timeout=180, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return json.loads(done.stdout.splitlines()[-1])


def test_nothing_heavy_is_loaded_before_the_first_paint():
    script = """
import json, os, sys
from lossrate_desktop import cli
from lossrate_desktop.gui.shell.window import MainWindow
def painted(*_):
    print(json.dumps(list(sys.modules)), flush=True)
    os._exit(0)
MainWindow.paintEvent = painted
cli.main([])
"""
    modules = set(run(script))
    assert "PySide6.QtWidgets" in modules
    assert modules & {"numpy", "pandas", "pyarrow", "pyqtgraph", "onnxruntime", "sklearn", "tensorflow"} == set()


def test_the_selftest_opens_and_closes_the_window():
    script = """
import json
from PySide6.QtWidgets import QApplication
from lossrate_desktop.gui.application import show_and_close
show_and_close()
print(json.dumps([window.isVisible() for window in QApplication.topLevelWidgets()]))
"""
    assert set(run(script)) == {False}


def test_a_model_and_a_table_open_from_the_command_line_with_no_console_in_a_chinese_folder(
    saved_model, export, folder
):
    script = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from lossrate_desktop import cli
from lossrate_desktop.gui.shell.window import MainWindow

def go_on():
    window = next(each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow))
    if window.state.session.written or QApplication.activeModalWidget():
        window.close()
        QApplication.exit(0)
    elif window.state.jobs.idle and window.state.session.reading:
        window.page.forward().action()

application, timer = QApplication([]), QTimer(interval=20)
timer.timeout.connect(go_on)
timer.start()
sys.stdout = sys.stderr = None
status = cli.main()
print(json.dumps([status, list(sys.modules)]), file=sys.__stdout__)
"""
    status, modules = run(script, saved_model.name, export.name, cwd=folder, TMPDIR=str(folder), LANGUAGE="zh_CN")
    assert status == 0
    assert (next(folder.glob("* 2024-06.xlsx"))).stat().st_size > 10_000
    assert set(modules) & {"sklearn", "xgboost", "tensorflow"} == set()
    assert (user_folder() / "logs" / "lossrate.log").read_text(encoding="utf-8") == ""


def test_axes_and_data_agree_on_two_screens_of_different_scales(tmp_path):
    screens = [
        {"name": name, "x": x, "y": 0, "width": 1200, "height": 900, "logicalDpi": dpi, "logicalBaseDpi": 96, "dpr": 1}
        for name, x, dpi in (("small", 0, 96), ("large", 1200, 144))
    ]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    script = """
import json
import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from lossrate_desktop.gui.plots.figure import Figure
from tests.gui.user import pixels

application, figure, found = QApplication([]), Figure(""), []
figure.canvas.add_points(np.array([7.0]), np.array([5.0]), np.array([0]), QColor("red"), size=9)
figure.name_ticks("bottom", {7: "|"})
figure.show_range((0, 10), (0, 10))
figure.resize(500, 300)
figure.show()
for screen in application.screens():
    figure.windowHandle().setScreen(screen)
    figure.move(screen.geometry().topLeft())
    QTest.qWait(50)
    image = pixels(figure.canvas)
    point = np.nonzero(image[..., 0] - image[..., 2] > 200)[1].mean()
    half, low = image.shape[1] // 2, int(image.shape[0] - 16 * figure.devicePixelRatio())
    tick = half + np.nonzero(image[low:, half:].max(axis=2) < 200)[1].mean()
    found.append([figure.devicePixelRatio(), image.shape[1] / figure.canvas.width(), abs(point - tick) < 3])
print(json.dumps(found, default=bool))
"""
    found = run(script, cwd=tmp_path, QT_QPA_PLATFORM="offscreen:configfile=screens.json")
    assert [[scale, round(drawn, 1), agree] for scale, drawn, agree in sorted(found)] == [
        [1, 1, True],
        [1.5, 1.5, True],
    ]
