"""Everything that the user has done so far. Pages only show it, so they can be rebuilt at any time."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import AuditRules, Company, Marks, Split, TargetRules, TrainingSettings
from lossrate_desktop.fields.vocabulary import AssetKind

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.fields.dataset import Dataset, Note
    from lossrate_desktop.ledger.ledger import Ledger
    from lossrate_desktop.ledger.views import Details, Import, View
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.comparison import Comparison
    from lossrate_desktop.model.estimates import Estimates
    from lossrate_desktop.support.language import Text
    from lossrate_desktop.workflow.audits import Findings
    from lossrate_desktop.workflow.reading import Reading


class Step(Enum):
    FILES = "files"
    COLUMNS = "columns"
    MODEL = "model"
    REVIEW = "review"
    EXPORT = "export"
    HISTORY = "history"
    COMPARE = "compare"


WIZARD_STEPS = (Step.FILES, Step.COLUMNS, Step.MODEL, Step.REVIEW, Step.EXPORT)


@dataclass(frozen=True)
class SavedModel:
    path: Path
    models: dict[AssetKind, Model]


@dataclass(frozen=True)
class Result:
    """One kind's rows and their estimates."""

    dataset: Dataset
    model: Model
    estimates: Estimates
    # None where a saved model was applied.
    settings: TrainingSettings | None


@dataclass(frozen=True)
class News:
    """What the last command on a ledger did."""

    lines: tuple[Text | Note, ...]
    of_import: bool = False
    # None where the import changed nothing, so that there is nothing to undo.
    import_number: int | None = None
    orders_issued: bool = False


@dataclass
class Session:
    """A one-off audit has `results`, and an open ledger a `view`. Either gives `findings`."""

    rules: dict[AssetKind, AuditRules]
    target_rules: TargetRules
    company: Company
    step: Step = Step.FILES
    # The kind that is shown, where there are feeders and districts together.
    kind: AssetKind = AssetKind.FEEDER
    marks: Marks = field(default_factory=Marks)
    settings: TrainingSettings = field(default_factory=TrainingSettings)

    # The files. With a ledger open, they are those that wait to be added.
    paths: tuple[Path, ...] = ()
    # What the user has asked for. The reading catches up a moment later.
    choices: ImportChoices = field(default_factory=ImportChoices)
    reading: Reading | None = None
    kinds_read: list[AssetKind] = field(default_factory=list)

    saved_model: SavedModel | None = None
    use_saved_model: bool = False
    results: dict[AssetKind, Result] = field(default_factory=dict)
    findings_by_kind: dict[AssetKind, Findings] = field(default_factory=dict)
    # Replaced whenever the findings are of other rows or estimates, and not merely under other rules.
    edition: object = field(default_factory=object)
    # The shown kind's, once they have been asked for.
    targets: pd.DataFrame | None = None
    targets_asked: bool = False
    unsaved: bool = False
    written: list[Path] = field(default_factory=list)
    # A position in the shown kind's Dataset.
    selected_row: int | None = None
    # Where the user is within a page, such as its tab. A ledger keeps it.
    place: dict[str, str] = field(default_factory=dict)

    ledger: Ledger | None = None
    # How the files that it holds were read, which goes for the next ones too.
    ledger_choices: ImportChoices = field(default_factory=ImportChoices)
    view: View | None = None
    # True from the start of a change to the ledger until its lists arrive, which a failure or Cancel prevents.
    view_is_behind: bool = False
    imports: list[Import] = field(default_factory=list)
    # What one import corrected and could not match. Its number is None for files that brought nothing new.
    details: Details | None = None
    details_of: int | None = None
    news: News | None = None

    split: Split = Split.ASSETS
    comparisons: dict[AssetKind, Comparison] = field(default_factory=dict)
    unsaved_comparisons: set[AssetKind] = field(default_factory=set)

    @property
    def dataset(self) -> Dataset | None:
        """The files' rows, of every kind."""
        return self.reading.dataset if self.reading and self.reading.choices == self.choices else None

    @property
    def kinds(self) -> list[AssetKind]:
        if self.ledger:
            return list(self.view.changes) if self.view else []
        # A kind with too few rows to train on has no results.
        return (list(self.results) or self.kinds_read) if self.dataset is not None else []

    @property
    def findings(self) -> Findings | None:
        return self.findings_by_kind.get(self.kind)

    @property
    def comparison(self) -> Comparison | None:
        return self.comparisons.get(self.kind)

    @property
    def training(self) -> TrainingSettings:
        return replace(self.settings, marks=self.marks)

    @property
    def result_is_current(self) -> bool:
        """Whether the model step, as now set, would only give the results that are already here."""
        result = self.results.get(self.kind)
        if result is None:
            return False
        if self.use_saved_model and self.saved_model:
            return result.model is self.saved_model.models.get(self.kind)
        return result.settings == self.training

    @property
    def would_lose_results(self) -> bool:
        return self.unsaved and self.ledger is None

    def can_show(self, step: Step) -> bool:
        has_findings = self.findings is not None
        has_rows = has_findings if self.ledger else bool(self.kinds)
        return {
            Step.FILES: True,
            Step.COLUMNS: self.reading is not None,
            Step.MODEL: has_rows or self.saved_model is not None or self.ledger is not None,
            Step.REVIEW: has_findings or self.view is not None,
            Step.EXPORT: has_findings,
            Step.HISTORY: self.ledger is not None,
            Step.COMPARE: has_rows,
        }[step]

    def hold(self, reading: Reading) -> None:
        self.reading, self.kinds_read = reading, [] if reading.dataset is None else kinds_in(reading.dataset)
        if not self.ledger:
            self.show_kind(self.kind)

    def show_findings(self, findings_by_kind: dict[AssetKind, Findings], new_edition: bool) -> None:
        self.findings_by_kind, self.unsaved = findings_by_kind, True
        self.drop_targets()
        if new_edition:
            self.show_kind(self.kind)
            self.written = []

    def show_kind(self, kind: AssetKind) -> None:
        """That kind, or the first that there is."""
        self.kind = kind if kind in self.kinds else next(iter(self.kinds), kind)
        self.edition, self.selected_row = object(), None
        self.drop_targets()

    def drop_targets(self) -> None:
        self.targets, self.targets_asked = None, False

    def drop_results(self) -> None:
        self.results, self.comparisons, self.unsaved_comparisons = {}, {}, set()
        self.show_findings({}, new_edition=True)
        self.unsaved = False


def kinds_in(dataset: Dataset) -> list[AssetKind]:
    if dataset.kinds is None:
        return [dataset.kind] if len(dataset) else []
    return [kind for kind in AssetKind if (dataset.kinds == kind).any()]
