"""Everything that the user has done so far. Pages only show it, so they can be rebuilt at any time."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import Split, TrainingSettings

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.gui.state.findings import Findings
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.comparison import Comparison
    from lossrate_desktop.model.estimates import Estimates
    from lossrate_desktop.workflow.reading import Reading


class Step(IntEnum):
    FILES = 0
    COLUMNS = 1
    MODEL = 2
    REVIEW = 3
    EXPORT = 4
    COMPARE = 5


@dataclass(frozen=True)
class SavedModel:
    path: Path
    model: Model


@dataclass(frozen=True)
class Result:
    dataset: Dataset
    model: Model
    estimates: Estimates
    # None where a saved model was applied.
    settings: TrainingSettings | None


@dataclass
class Session:
    step: Step = Step.FILES
    paths: tuple[Path, ...] = ()
    # What the user has asked for. The reading catches up a moment later.
    choices: ImportChoices = field(default_factory=ImportChoices)
    reading: Reading | None = None
    settings: TrainingSettings = field(default_factory=TrainingSettings)
    saved_model: SavedModel | None = None
    use_saved_model: bool = False
    result: Result | None = None
    findings: Findings | None = None
    unsaved: bool = False
    # A position in the Dataset.
    selected_row: int | None = None
    review_tab: int = 0
    split: Split = Split.ASSETS
    comparison: Comparison | None = None
    comparison_unsaved: bool = False
    written: list[Path] = field(default_factory=list)

    @property
    def dataset(self) -> Dataset | None:
        return self.reading.dataset if self.reading and self.reading.choices == self.choices else None

    @property
    def result_is_current(self) -> bool:
        """Whether the model step, as now set, would only give the result that is already here."""
        if self.result is None:
            return False
        if self.use_saved_model and self.saved_model:
            return self.result.model is self.saved_model.model
        return self.result.settings == self.settings

    def can_show(self, step: Step) -> bool:
        has_data, has_findings = self.dataset is not None, self.findings is not None
        return {
            Step.FILES: True,
            Step.COLUMNS: self.reading is not None,
            Step.MODEL: has_data or self.saved_model is not None,
            Step.REVIEW: has_findings,
            Step.EXPORT: has_findings,
            Step.COMPARE: has_data,
        }[step]

    def drop_results(self) -> None:
        self.result = self.findings = self.comparison = self.selected_row = None
        self.unsaved, self.comparison_unsaved, self.written = False, False, []
