"""The few calls that join the steps. The window and the command line are both thin fronts on these.

Each call imports what it needs on first use, so that a front loads only the libraries of its job.
"""

from lossrate_desktop.workflow import audits, ledgers, models, outputs, reading

__all__ = ["audits", "ledgers", "models", "outputs", "reading"]
