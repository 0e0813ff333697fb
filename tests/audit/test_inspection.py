import pytest

from lossrate_desktop.audit.inspection import inspection_list
from tests.reporting.audits import audit_of

MONTHS = ["2024-04", "2024-05", "2024-06"]


def test_assets_are_ranked_by_energy_not_by_rate():
    audit = audit_of(
        id=["small", "sound", "missing", "large", "low"],
        office="East",
        supplied_kwh=[100, 100, None, 10_000, 100],
        recorded_pct=[53, 3, None, 8, -7],
    )
    lines = inspection_list(audit)
    assert lines.id.to_list() == ["large", "small", "low", "missing"]
    assert lines.row.to_list() == [3, 0, 4, 2]
    assert lines.excess_kwh[:3].to_list() == pytest.approx([500, 50, -10])
    assert (set(lines.office), set(lines["name"])) == ({"East"}, {""})


def test_without_energies_the_rate_ranks_them():
    assert inspection_list(audit_of(id=list("ABC"), recorded_pct=[6, 3, 20])).id.to_list() == ["C", "A"]


def test_a_lasting_fault_tells_more_than_one_odd_period():
    audit = audit_of(
        id="A",
        period=[*MONTHS, "2024-07"],
        supplied_kwh=100,
        recorded_pct=[10, 9, 13, 3],
        cause=["theft", "theft", "collection_gap", ""],
    )
    (line,) = inspection_list(audit).itertuples()
    assert (line.cause, line.row, line.period) == ("theft", 0, "2024-04")
    assert (line.persistence, line.periods, line.last_abnormal) == (3, 4, "2024-06")
    assert (line.excess_kwh, line.excess_value) == pytest.approx((23, 23 * audit.rules.price_per_kwh))


def test_a_reading_that_came_back_needs_no_visit():
    audit = audit_of(id=list("AAABBB"), period=MONTHS * 2, recorded_pct=[None, 3, 3, 3, None, None])
    (line,) = inspection_list(audit).itertuples()
    assert (line.id, line.persistence, line.period) == ("B", 2, "2024-06")


def test_a_repeated_row_counts_once():
    (line,) = inspection_list(audit_of(id="A", supplied_kwh=100, recorded_pct=[13, 13])).itertuples()
    assert (line.excess_kwh, line.persistence, line.periods) == pytest.approx((10, 1, 1))


def test_a_sound_table_gives_an_empty_list():
    lines = inspection_list(audit_of(recorded_pct=[3, 3.5]))
    assert lines.empty
    assert {"id", "name", "office", "cause", "partner", "persistence", "row"} <= set(lines)
