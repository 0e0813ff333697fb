import math

import pytest

from lossrate_desktop.audit.summary import summarise
from lossrate_desktop.fields.settings import AuditRules
from tests.audit.judged import Meters, judged, rows_of


def test_rows_are_counted_by_verdict_and_status():
    summary = summarise(judged(rows_of(period="2024-06", supplied_kwh=1000, sold_kwh=[970, 870, 1005, 1100, None])))
    assert summary.verdicts == {"normal": 1, "high": 1, "low": 2, "missing": 1}
    assert summary.statuses == {"pass": 1, "high_loss": 1, "negative": 2, "not_computable": 1}
    assert sum(summary.causes.values()) == 4
    assert summary.small_negatives == 1
    assert math.isnan(summary.change_points)


def test_the_headline_prices_unbilled_use_and_nothing_else():
    meters = Meters()
    meters.sold[0, 50:] -= 40
    meters.sold[1, 10:30] -= 50
    meters.supplied[2, 40:] *= 2
    meters.sold[3, 60:62] += [-400, 400]
    summary = summarise(meters.audit(rules=AuditRules(price_per_kwh=0.6)))
    assert (summary.recoverable_kwh, summary.open_recoverable_kwh) == pytest.approx((2600, 1600), rel=0.06)
    assert summary.recoverable_value == pytest.approx(0.6 * summary.recoverable_kwh)
    assert summary.actions == {"visit": 1, "records": 1, "data": 0, "none": 1}


def test_periods_ignore_rows_that_have_none():
    summary = summarise(
        judged(rows_of(id="A", period=["2024-06", "", "2024-05"], supplied_kwh=100, sold_kwh=[96, 50, 97]))
    )
    assert (summary.first_period, summary.last_period, summary.assets, summary.rows) == ("2024-05", "2024-06", 1, 3)
    assert (summary.latest_pct, summary.change_points) == pytest.approx((4, 1))
