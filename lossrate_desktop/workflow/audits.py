"""From estimates to verdicts and cases."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lossrate_desktop.fields.settings import AuditRules, TargetRules

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.audit.summary import Summary
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.estimates import Estimates


@dataclass(frozen=True)
class Findings:
    """An audit, with what is too slow to work out on the window's own thread."""

    audit: Audit
    summary: Summary
    offices: pd.DataFrame


def judge(dataset: Dataset, model: Model, estimates: Estimates, rules: AuditRules) -> Audit:
    """Settle, track and find the cases. Cheap enough to repeat whenever the rules change."""
    from lossrate_desktop.audit.judging import judge

    return judge(dataset, model, estimates, rules)


def digest(audit: Audit) -> Findings:
    from lossrate_desktop.audit.rollups import by_office
    from lossrate_desktop.audit.summary import summarise

    with ThreadPoolExecutor(1) as pool:
        offices = pool.submit(by_office, audit)
        return Findings(audit, summarise(audit), offices.result())


def targets(audit: Audit, rules: TargetRules) -> pd.DataFrame:
    from lossrate_desktop.audit.targets import targets

    return targets(audit, rules)
