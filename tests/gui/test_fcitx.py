"""Chinese is typed through a real Fcitx 4, on a screen and a D-Bus of the test's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from build.dev import WINDOW_PACKAGES, loads

PROGRAMS = ("xvfb-run", "dbus-run-session", "dbus-send", "xdotool", "fcitx")
FIELD = """
from PySide6.QtWidgets import QApplication, QLineEdit
from lossrate_desktop.gui.shell.fcitx import connect_fcitx
application = QApplication([])
connect_fcitx(application)
field = QLineEdit(windowTitle="field")
field.returnPressed.connect(application.quit)
field.show()
application.exec()
print(field.text())
"""
DESKTOP = """
fcitx -D >/dev/null 2>&1 &
trap "kill -9 $!" EXIT
until dbus-send --print-reply --dest=org.fcitx.Fcitx-${DISPLAY#:} /inputmethod org.fcitx.Fcitx.InputMethod.GetCurrentIM
do sleep 0.1; done >/dev/null 2>&1
"$@" &
xdotool search --sync --onlyvisible --name field windowfocus --sync
xdotool key a ctrl+space z h o n g g u o space Return
wait $!
"""


@pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason=f"Needs {', '.join(PROGRAMS)}")
@pytest.mark.skipif(not all(map(loads, WINDOW_PACKAGES.values())), reason="Needs the libraries of a real window")
def test_pinyin_becomes_chinese_and_other_keys_pass(tmp_path):
    desktop = ["xvfb-run", "-a", "dbus-run-session", "timeout", "60", "sh", "-c", DESKTOP, "sh"]
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "zh_CN.UTF-8", "PYTHONUTF8": "1"}
    done = subprocess.run(
        [*desktop, sys.executable, "-c", FIELD], env=env, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE
    )

    assert done.stdout.decode().strip() == "a中国"
