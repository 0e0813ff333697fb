import math
from dataclasses import replace

import pytest

from lossrate_desktop.audit.findings import CAUSE_LABELS
from lossrate_desktop.audit.summary import summarise
from lossrate_desktop.fields.settings import AuditRules
from tests.reporting.audits import audit_of


def test_counts_and_the_energy_at_stake():
    audit = audit_of(period="2024-06", supplied_kwh=1000, sold_kwh=[970, 870, 1005, 1100, None])
    summary = summarise(replace(audit, rules=AuditRules(price_per_kwh=0.6)))
    assert summary.verdicts == {"normal": 1, "high": 1, "low": 2, "missing": 1}
    assert summary.statuses == {"pass": 1, "high_loss": 1, "negative": 2, "not_computable": 1}
    assert summary.causes == dict.fromkeys(CAUSE_LABELS, 0) | {"unclear": 3, "missing": 1}
    assert summary.small_negatives == 1
    assert (summary.stake_kwh, summary.stake_value) == pytest.approx((100, 60))
    assert math.isnan(summary.change_points)


def test_periods_ignore_rows_that_have_none():
    summary = summarise(audit_of(id="A", period=["2024-06", "", "2024-05"], supplied_kwh=100, sold_kwh=[96, 50, 97]))
    assert (summary.first_period, summary.last_period, summary.assets, summary.rows) == ("2024-05", "2024-06", 1, 3)
    assert (summary.latest_pct, summary.change_points) == pytest.approx((4, 1))
