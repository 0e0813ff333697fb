"""Jobs for a real training process that show how it ends, without the cost of loading TensorFlow."""

import os
import sys
import time

from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

STEP = "Working without a pause"


def no_warm_up():
    pass


def endless(dataset, settings, progress):
    progress(0.25, Text(STEP))
    time.sleep(600)


def killed(dataset, settings, progress):
    os._exit(137)


def out_of_memory(dataset, settings, progress):
    raise MemoryError


def refusing(dataset, settings, progress):
    raise UserError(Text("<b>Only {rows} rows.</b>", rows=len(dataset)))


def broken(dataset, settings, progress):
    raise ZeroDivisionError("a fault of ours")


def surroundings(progress):
    print("线损", file=sys.stderr)
    return os.environ["ORT_DISABLE_TELEMETRY"], "PySide6" in sys.modules
