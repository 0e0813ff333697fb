"""Lossrate Desktop: estimates what each line-loss rate should be, and finds the recorded rates that are wrong."""

import os

__version__ = "0.2.0"

# onnxruntime reads this as it loads, and uploads telemetry otherwise. Set here, it holds in every process.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
