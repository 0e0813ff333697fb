"""What an export is made from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.settings import Company, TargetRules

if TYPE_CHECKING:
    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.ledger.views import View


@dataclass(frozen=True)
class Contents:
    # One for each kind of asset. Rows are written in the order of their Datasets' `positions`. A row whose position
    # is negative is history: cases, targets and roll-ups draw on it, but it is not written itself.
    audits: Sequence[Audit]
    target_rules: TargetRules = field(default_factory=TargetRules)
    company: Company = field(default_factory=Company)
    # Where the audits come from a ledger.
    view: View | None = None

    @property
    def inputs(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(path for audit in self.audits for path in audit.dataset.paths))

    @cached_property
    def latest_period(self) -> str:
        """Empty where the table has no periods."""
        return max(audit.rows.period.max() for audit in self.audits)
