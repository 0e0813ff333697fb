"""What one mixture of experts is to learn. Kept apart from TensorFlow, which not every processor can run."""

from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np
import onnx

from lossrate_desktop.training.runtime.onnx_export import graph_of_weighted_sum
from lossrate_desktop.training.sampling import split_by_asset
from lossrate_desktop.training.spread import SMALLEST_SCALE_PCT, typical_size


@dataclass(frozen=True)
class Architecture:
    units: int
    tower: tuple[int, ...]
    steps: int
    learning_rate: float
    # An anchored mixture corrects a blend, under an absolute loss. Otherwise it learns the rate, under a squared one.
    anchored: bool


@dataclass(frozen=True)
class MixtureTask:
    INPUT_LIMIT: ClassVar[float] = 8.0

    architecture: Architecture
    # Out-of-fold base estimates, then any features that the gate may see.
    rows: np.ndarray
    # The weights on the base estimates from which the mixture starts.
    blend: np.ndarray
    target_pct: np.ndarray
    asset: np.ndarray

    @property
    def row_blend(self) -> np.ndarray:
        """The blend as weights on a whole row."""
        return np.pad(self.blend, (0, self.rows.shape[1] - len(self.blend)))

    def constants(self) -> dict[str, np.ndarray]:
        bases, width = len(self.blend), self.rows.shape[1]
        blend = self.row_blend[:, None]
        left = self.target_pct - (self.rows @ blend)[:, 0]
        level = 0.0 if self.architecture.anchored else left.mean()
        unit = typical_size(left) if self.architecture.anchored else max(left.std(), SMALLEST_SCALE_PCT)
        # Base estimates enter as their distance from the blend, in units of its error.
        to_inputs = np.eye(width)
        to_inputs[:, :bases] = (to_inputs[:, :bases] - blend) / unit
        centres = (self.rows @ to_inputs).mean(axis=0)
        constants = {"to_inputs": to_inputs, "centres": centres, "blend": blend, "level": np.array([level, unit])}
        return {name: values.astype(np.float32) for name, values in constants.items()}

    def examples(self, constants: dict[str, np.ndarray], seed: int) -> tuple[np.ndarray, np.ndarray]:
        """Shuffled rows of inputs and target: those to learn from, and those of other assets to check on."""
        inputs = np.clip(self.rows @ constants["to_inputs"] - constants["centres"], -self.INPUT_LIMIT, self.INPUT_LIMIT)
        level, unit = constants["level"]
        target = (self.target_pct - (self.rows @ constants["blend"])[:, 0] - level) / unit
        order = np.random.default_rng(seed).permutation(len(target))
        examples = np.column_stack([inputs, target]).astype(np.float32)[order]
        held = split_by_asset(self.asset, 4, seed)[order] == 0
        return examples[~held], examples[held]


class Mixer(Protocol):
    """Takes rows of base estimates followed by features."""

    def predict(self, rows: np.ndarray) -> np.ndarray: ...

    def mean_weights(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far the estimate follows each base model, and the gate's weight on each expert if it is in use."""

    def to_onnx(self) -> onnx.ModelProto: ...


@dataclass(frozen=True)
class FixedBlend:
    """A mixture that has not left the blend that it started from."""

    task: MixtureTask

    def predict(self, rows: np.ndarray) -> np.ndarray:
        return rows @ self.task.row_blend

    def mean_weights(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.task.blend, np.empty(0)

    def to_onnx(self) -> onnx.ModelProto:
        return graph_of_weighted_sum(self.task.row_blend)
