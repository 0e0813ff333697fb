"""From estimates to verdicts and cases."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lossrate_desktop.fields.settings import AuditRules

if TYPE_CHECKING:
    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.estimates import Estimates


def judge(dataset: Dataset, model: Model, estimates: Estimates, rules: AuditRules) -> Audit:
    """Set the recorded rates against the estimates. Cheap enough to repeat whenever the rules change."""
    from lossrate_desktop.audit.judging import judge

    return judge(dataset, model, estimates, rules)
