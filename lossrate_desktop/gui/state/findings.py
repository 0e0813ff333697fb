"""An audit with the figures that are too slow to work out on the interface thread."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.audit.summary import Summary


@dataclass(frozen=True)
class Findings:
    audit: Audit
    summary: Summary
    visits: pd.DataFrame
    offices: pd.DataFrame


def digest(audit: Audit) -> Findings:
    from lossrate_desktop.audit.inspection import inspection_list
    from lossrate_desktop.audit.rollups import by_office
    from lossrate_desktop.audit.summary import summarise

    return Findings(audit, summarise(audit), inspection_list(audit), by_office(audit))
