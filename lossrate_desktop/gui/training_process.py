"""Has moved to gui.background.training_process."""

from lossrate_desktop.gui.background.training_process import TrainingProcess

__all__ = ["TrainingProcess"]
