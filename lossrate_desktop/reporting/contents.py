"""What an export is made from."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.settings import Company, TargetRules

if TYPE_CHECKING:
    import numpy as np

    from lossrate_desktop.audit.findings import Audit


@dataclass(frozen=True)
class Contents:
    # One for each kind of asset.
    audits: Sequence[Audit]
    # The rows to write, in order, by position in the Dataset that holds every kind. None is all of them.
    # Cases, targets and roll-ups draw on every row regardless.
    rows: np.ndarray | None = None
    target_rules: TargetRules = TargetRules()
    company: Company = Company()

    @property
    def inputs(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(path for audit in self.audits for path in audit.dataset.paths))

    @property
    def latest_period(self) -> str:
        """Empty where the table has no periods."""
        return max(audit.rows.period.max() for audit in self.audits)
