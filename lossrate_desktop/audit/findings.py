"""The words and the table in which an audit is given."""

from dataclasses import dataclass

import pandas as pd

from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.settings import AuditRules
from lossrate_desktop.model.card import Card
from lossrate_desktop.model.estimates import Estimates
from lossrate_desktop.support.language import Text

VERDICT_LABELS = {
    "normal": Text("Normal"),
    "high": Text("Too high"),
    "low": Text("Too low"),
    "missing": Text("Missing"),
}
STATUS_LABELS = {
    "pass": Text("Pass"),
    "high_loss": Text("High loss"),
    "negative": Text("Negative loss"),
    "not_computable": Text("Not computable"),
}
CAUSE_LABELS = {
    "theft": Text("Theft or a failed customer meter"),
    "ct_ratio": Text("Wrong CT ratio"),
    "wrong_mapping": Text("Wrong customer mapping"),
    "reading_date": Text("Reading dates differ"),
    "collection_gap": Text("Collection gap"),
    "unregistered_generation": Text("Unregistered generation"),
    "technical": Text("Technical loss"),
    "missing": Text("Missing data"),
    "unclear": Text("Unclear"),
}


@dataclass(frozen=True)
class Audit:
    """`rows` has the Dataset's index.

    | Column | Meaning |
    |---|---|
    | id, period, cluster, recorded_pct, estimate_pct | As read and as estimated |
    | low_pct, high_pct | The range of a sound row's recorded rate |
    | verdict, status, cause | Categoricals over the keys above; `cause` is "" where nothing is suspected |
    | small_negative | The rate is below zero but not below the rules' small-negative limit |
    | excess_kwh | (recorded - estimate) x supplied |
    | technical_kwh, management_kwh | The excess, split by the theoretical rate where one is given |
    | partner | For `wrong_mapping`, the id of the asset with the opposite error; else "" |
    | signature, evidence | The sign that suggested the cause, and its figure; `reasons.reasons` words them |
    | outside | The row is unlike anything in training |
    """

    dataset: Dataset
    card: Card
    estimates: Estimates
    rules: AuditRules
    rows: pd.DataFrame

    @property
    def notes(self) -> tuple[Note, ...]:
        """The whole data report."""
        return self.estimates.notes + self.dataset.notes
