import numpy as np
import pytest

from lossrate_desktop.audit.targets import overall_target, targets, targets_by_office
from lossrate_desktop.fields.settings import TargetOverride, TargetRules
from tests.audit.judged import Meters, judged


def test_a_running_fault_is_not_built_into_the_target():
    meters = Meters()
    meters.sold[0, 30:] -= 60
    meters.supplied[1, 50:] *= 2
    lines = targets(meters.audit(), TargetRules())
    assert set(lines.period) == {"2024-04"}
    assert lines.target_pct.to_numpy() == pytest.approx(3, abs=0.12)
    assert lines.expected_kwh[1] == pytest.approx(30 * meters.supplied[1, :50].mean(), rel=0.1)


def test_the_target_follows_last_years_season_along_the_assets_own_curve():
    meters = Meters(40, 18, "M", noise_pct=0.03)
    load = np.where(np.arange(18) % 12 == 6, 1.6, 1) * meters.random.lognormal(0, 0.05, (40, 18))
    meters.supplied = 1000 * load
    meters.sold = meters.supplied * (1 - 0.03 * load**0.7)
    lines = targets(meters.audit(), TargetRules())
    assert set(lines.period) == {"2025-07"}
    assert lines.target_pct.mean() == pytest.approx(3 * 1.6**0.7, abs=0.2)


@pytest.mark.parametrize("level_pct", [80, 95])
def test_the_limits_hold_the_share_that_they_promise_next_month(level_pct):
    meters = Meters(600, 12, "M")
    december_pct = 100 * (1 - meters.sold / meters.supplied)[:, -1]
    meters.periods, meters.supplied, meters.sold = meters.periods[:-1], meters.supplied[:, :-1], meters.sold[:, :-1]
    lines = targets(meters.audit(), TargetRules(level_pct))
    assert 100 * ((lines.low_pct <= december_pct) & (december_pct <= lines.high_pct)).mean() == pytest.approx(
        level_pct, abs=5
    )


def test_an_override_moves_its_own_months_target_and_limits_and_offices_roll_up_on_energy():
    meters = Meters(assets=4)
    meters.columns["office"] = np.array(["east", "east", "west", "west"])[:, None]
    audit = meters.audit()
    overrides = (TargetOverride("a00", "2024-04", 9.0, "rebuilding"), TargetOverride("a01", "2024-03", 9.0, "past"))
    plain, lines = targets(audit, TargetRules()), targets(audit, TargetRules(overrides=overrides))
    assert lines.reason.tolist() == ["rebuilding", "", "", ""]
    assert (lines.target_pct[0], lines.high_pct[0] - 9) == pytest.approx((9, plain.high_pct[0] - plain.target_pct[0]))
    east = np.average(lines.target_pct[:2], weights=lines.expected_kwh[:2])
    assert targets_by_office(lines).set_index("office").target_pct["east"] == pytest.approx(east)
    assert overall_target(lines).expected_kwh.item() == pytest.approx(lines.expected_kwh.sum())


def test_alternate_readings_shift_the_limits_and_a_retired_asset_has_no_target():
    meters = Meters(30, 12, "M")
    unread_kwh = 0.3 * meters.sold[0, ::2]
    meters.sold[0, ::2] -= unread_kwh
    meters.sold[0, 1::2] += unread_kwh
    table = meters.table()
    lines = targets(judged(table[(table.id != "a01") | (table.period < "2024-08")], scale_pct=0.5), TargetRules())
    assert "a01" not in set(lines.id)
    assert 0 < lines.low_pct[0] < lines.target_pct[0] == pytest.approx(3, abs=0.2)
    assert 32 < lines.high_pct[0] < 42
