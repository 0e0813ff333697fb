"""The words and the table in which an audit is given."""

from dataclasses import dataclass

import pandas as pd

from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.settings import AuditRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model.card import Card
from lossrate_desktop.model.estimates import Estimates
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.fitting import Track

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
_FEEDER_CAUSE_LABELS = CAUSE_LABELS | {"wrong_mapping": Text("Wrong transformer mapping")}
# These pass by themselves. The others last until someone acts.
PASSING_CAUSES = ("collection_gap", "reading_date", "missing")
STATE_LABELS = {
    "new": Text("New"),
    "ongoing": Text("Ongoing"),
    "recurring": Text("Recurring"),
    "recovered": Text("Recovered"),
}
ACTION_LABELS = {
    "visit": Text("Visit"),
    "records": Text("Desk check"),
    "data": Text("Fix collection"),
    "none": Text("Nothing to do"),
}
MARK_LABELS = {"faulty": Text("Known faulty"), "sound": Text("Known sound")}


def cause_labels(kind: AssetKind) -> dict[str, Text]:
    return _FEEDER_CAUSE_LABELS if kind is AssetKind.FEEDER else CAUSE_LABELS


@dataclass(frozen=True)
class Audit:
    """`rows` has the Dataset's index.

    | Column | Meaning |
    |---|---|
    | id, period, cluster, recorded_pct, estimate_pct | As read and as estimated |
    | low_pct, high_pct | The range of a sound row's recorded rate, given its asset's noise and known timing |
    | settled_pct, settled_kwh | The recorded rate and the supply once late energy is back in its period |
    | case | The rank of the case that the row belongs to, or 0 |
    | recoverable_kwh | The row's part of its case's |
    | mark | "", or a key of MARK_LABELS |
    | repeated | The row is a later copy of another, and its energy must not count twice |
    | verdict, status, cause | Categoricals over the keys above; `cause` is "" where nothing is suspected |
    | small_negative | The rate is below zero but not below the rules' small-negative limit |
    | excess_kwh | (recorded - estimate) x supplied |
    | technical_kwh, management_kwh | The excess, split by the theoretical rate where one is given |
    | partner | For `wrong_mapping`, the id of the asset with the opposite error; else "" |
    | sign, figure | What an abnormal row outside any case shows; `reasons.reasons` words it |
    | outside | The row is unlike anything in training |

    `cases` is in the order in which to take them, and `cases.iloc[rank - 1]` is the case of that rank.

    | Column | Meaning |
    |---|---|
    | rank, id, name, office, manager | Text is "" where the table has none |
    | first_period, last_period, periods | When the fault ran, and in how many periods it was measured |
    | state, action | Keys of STATE_LABELS and ACTION_LABELS |
    | cause, other_causes | A key of CAUSE_LABELS, and those that are likely too, joined by ";" |
    | probability | That the asset has a lasting fault |
    | size_pct, excess_kwh | The mean excess and its energy. For a passing cause, those of its worst period |
    | recoverable_kwh | The part of the excess that is expected to be unbilled use |
    | partner, partner_name | For `wrong_mapping`, the other asset where it is known; else "" |
    | suspects | Up to three customer ids, likeliest first, joined by ";" |
    | mark | "", or a key of MARK_LABELS |
    | sign, figure | `cases.wording.case_reasons` words them |
    | row | The Dataset's position of its last row |
    | track, line, first, last, partner_line | Its place in `tracks` |

    `suspects` has the columns of `customers.suspects.COLUMNS` and their case's `rank`, likeliest first.
    `group_findings` has the groups with a common excess, as `groups.group_findings` describes them.
    """

    dataset: Dataset
    card: Card
    estimates: Estimates
    rules: AuditRules
    rows: pd.DataFrame
    cases: pd.DataFrame
    suspects: pd.DataFrame
    group_findings: pd.DataFrame
    tracks: tuple[Track, ...]

    @property
    def notes(self) -> tuple[Note, ...]:
        """The whole data report."""
        return self.estimates.notes + self.dataset.notes
