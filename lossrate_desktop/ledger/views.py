"""What a ledger tells its fronts, as plain data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, NamedTuple

import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.settings import AuditRules, Company, TargetRules, TrainingSettings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress

if TYPE_CHECKING:
    from lossrate_desktop.model.bundle import Model

# Gives a model that can be saved.
Trainer = Callable[[Dataset, TrainingSettings, Progress], "Model"]


@dataclass(frozen=True)
class Setup:
    """What the user has settled. Their marks are those of `rules`; the ledger adds what crews have found."""

    rules: AuditRules = field(default_factory=AuditRules)
    # Where a kind has one, it comes before the band of `rules`.
    pass_bands_pct: Mapping[AssetKind, tuple[float, float]] = field(default_factory=dict)
    training: TrainingSettings = field(default_factory=TrainingSettings)
    targets: TargetRules = field(default_factory=TargetRules)
    company: Company = field(default_factory=Company)
    choices: ImportChoices = field(default_factory=ImportChoices)
    # Where the window was left, in its own terms.
    place: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Import:
    number: int
    added_at: datetime
    files: tuple[str, ...]
    # Both are "" where the files held no loss table.
    first_period: str
    last_period: str
    new_rows: int
    corrected_rows: int
    readings: int
    findings: int


@dataclass(frozen=True)
class Added:
    """What adding files did."""

    # None where the ledger already held everything in them.
    entry: Import | None
    # Sentences for the user: rows added and corrected, findings attached.
    lines: tuple[Text, ...]
    # One line for each corrected figure: kind, id, name, period, column (a Dataset's), before, after (both text).
    corrections: pd.DataFrame
    # Returned lines that could not be attached or understood, each with its file, sheet, row and reason.
    unmatched: tuple[Note, ...]
    # The kind, id and period under which each row of the files is held, in the files' order.
    rows: pd.DataFrame


class Details(NamedTuple):
    """What an earlier import said, as in Added, with its data report."""

    corrections: pd.DataFrame
    unmatched: tuple[Note, ...]
    notes: tuple[Note, ...]


@dataclass(frozen=True)
class Change:
    """One kind at a period, against its period before. Figures are over the assets with both energies in both."""

    period: str
    # "" where there is none, and the figures are then NaN.
    period_before: str
    assets: int
    rate_pct: float
    rate_before_pct: float
    lost_kwh: float
    lost_before_kwh: float
    # The lasting cases of the assets that both periods have, by state: as listed now, and as listed then.
    cases: Mapping[str, int]
    cases_before: Mapping[str, int]


@dataclass(frozen=True)
class View:
    """A ledger at one period. Rows of later periods play no part; orders and findings are as they stand today.

    `cases` has the columns of Audit.cases, for every kind, and:

    | Column | Meaning |
    |---|---|
    | kind, reason | The AssetKind's value, and the evidence in words |
    | number | The case's own number, which it keeps as periods are added. `rank` changes |
    | order, order_state, finding | Those of its latest order; "" where it has none |

    `orders`, latest first:

    | Column | Meaning |
    |---|---|
    | order | Its number, as text |
    | number, kind, id, name, office, first_period, last_period, cause, action, probability, recoverable_kwh, partner, \
      suspects, reason | Its case, as it was when sent |
    | period | The period at which it was sent |
    | owner, issued_on, due_on | Dates are datetime64 |
    | state | A key of ORDER_STATE_LABELS |
    | finding, billed_kwh, remark, inspected_on, inspector | As in Finding; "", NaN or NaT until there is one |
    | effect | For a confirmed fault, a key of EFFECT_LABELS; else "" |
    | before_pct, after_pct | The recorded rate during the fault, and in the periods after the inspection |
    | saved_kwh | The loss avoided in those periods, where it fell |

    `stations`, one line for each office that has had an order: office, orders, open, overdue, closed, confirmed,
    hit_pct (confirmed over closed), billed_kwh, saved_kwh. An overdue order is not counted as open too.

    `targets`, those issued for the month of `period`: kind, id, name, office, period, target_pct, low_pct, high_pct,
    reason, recorded_pct (the month's so far), outcome (met, above, below, or missing).
    """

    period: str
    # Every period that the ledger holds, in order.
    periods: tuple[str, ...]
    cases: pd.DataFrame
    changes: Mapping[AssetKind, Change]
    orders: pd.DataFrame
    stations: pd.DataFrame
    # The same figures for all stations together, as one line.
    all_stations: pd.DataFrame
    targets: pd.DataFrame
    # One for each kind, over all periods up to `period`. Their cases have number, order, order_state and finding too.
    # Empty in a stored view.
    audits: tuple[Audit, ...] = ()
    # What the user must be told, such as that a model was trained again, and why.
    notices: tuple[Text, ...] = ()
