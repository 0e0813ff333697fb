"""Ordinary data that resembles a trap, and traps that resemble ordinary data."""

import os

import numpy as np
import pandas as pd
import pytest

from lossrate_desktop.audit.rollups import overall
from tests.audit.judged import judged
from tests.importing.files import Formatted, read, report, write_ods, write_text, write_xlsx

ENERGIES = ["supplied_kwh", "sold_kwh"]


def months(first, last, growth=1.0, prefix="T", seed=0):
    """Thirty districts, each with its own size, and a little noise in its load and its rate."""
    random = np.random.default_rng(seed)
    ids = [f"{prefix}{number:02}" for number in range(30)]
    sizes, tables = random.lognormal(10, 0.6, len(ids)), []
    for month in range(first, last + 1):
        supplied = (sizes * growth ** (month - first) * random.lognormal(0, 0.03, len(ids))).round()
        sold = (supplied * random.uniform(0.94, 0.98, len(ids))).round()
        labels = {"id": ids, "name": [f"{id}村" for id in ids], "office": "城东", "period": f"2024-{month:02}"}
        tables.append(pd.DataFrame({**labels, "supplied_kwh": supplied, "sold_kwh": sold}))
    return pd.concat(tables, ignore_index=True)


def totalled(table):
    return table.assign(**table.groupby("id")[ENERGIES].cumsum())


def rows(table):
    return [list(table), *table.to_numpy().tolist()]


def assert_read_as(dataset, expected):
    found, expected = (
        table.sort_values(["id", "period"])[["id", "period", *ENERGIES]].to_numpy().tolist()
        for table in (dataset.table, expected)
    )
    assert found == expected


@pytest.mark.parametrize(("first", "last", "growth"), [(5, 8, 1.25), (3, 8, 1.15), (10, 12, 1.4)])
def test_a_load_that_grows_with_the_season_is_no_running_total(tmp_path, first, last, growth):
    table = months(first, last, growth)
    assert_read_as(read(write_text(tmp_path / "a.csv", rows(table))), table)


def test_running_totals_from_late_in_the_year(tmp_path):
    table = months(1, 9)
    found = read(write_text(tmp_path / "a.csv", rows(totalled(table).query("period > '2024-05'")))).table
    assert found.dropna().supplied_kwh.tolist() == table.query("period > '2024-06'").supplied_kwh.tolist()


def test_one_county_keeps_totals_in_monthly_files_and_another_does_not(tmp_path):
    first, second = months(1, 4), months(1, 4, prefix="U", seed=1)
    paths = [
        write_text(tmp_path / f"2024年1-{period[-1]}月.csv", rows(own.drop(columns="period")))
        for period, own in totalled(first).groupby("period")
    ]
    assert_read_as(read(*paths, write_text(tmp_path / "b.csv", rows(second))), pd.concat([first, second]))


@pytest.mark.parametrize(
    ("written", "periods"), [(["1-2月", "1-3月"], ["2024-02", "2024-03"]), (["1-3月", "4至6月"], ["2024Q1", "2024Q2"])]
)
def test_ranges_of_months(tmp_path, written, periods):
    lines = [["id", "period", "线损率"], *(["A", f"2024年{text}", 3] for text in written)]
    assert read(write_text(tmp_path / "a.csv", lines)).table.period.tolist() == periods


@pytest.mark.parametrize("name", ["累计", "1-6月"])
def test_the_year_so_far_beside_the_month(tmp_path, name):
    month = months(6, 6)
    sheets = {"当月": month, name: month.assign(**month[ENERGIES] * 6)}
    sheets = {name: rows(table.drop(columns="period")) for name, table in sheets.items()}
    assert_read_as(read(write_xlsx(tmp_path / "2024年6月.xlsx", sheets)), month)
    lines = [["id", "1-6月供电量", "1-6月售电量", "6月供电量", "6月售电量"], ["A", 600, 580, 100, 95]]
    assert read(write_text(tmp_path / "2024.csv", lines)).table.supplied_kwh.tolist() == [100]


def test_an_asset_that_moves_and_is_renamed_stays_one(tmp_path):
    table = months(1, 4)
    table.loc[(table.id < "T03") & (table.period > "2024-02"), ["office", "name"]] = ["新城", "新村"]
    assert_read_as(read(write_text(tmp_path / "a.csv", rows(table))), table)


@pytest.mark.parametrize("label", ["office", "name"])
def test_a_later_export_that_relabels_a_few_assets_counts_them_once(tmp_path, label):
    new = months(6, 6)
    old = write_text(tmp_path / "old.csv", rows(new.assign(**new[ENERGIES] // 2)))
    os.utime(old, (1e9, 1e9))
    new.loc[:2, label] = "新城"
    assert_read_as(read(old, write_text(tmp_path / "new.csv", rows(new))), new)


def test_a_month_pasted_in_twice_keeps_its_rows_and_counts_once(tmp_path):
    table = months(5, 6)
    dataset = read(write_text(tmp_path / "a.csv", rows(pd.concat([table, table[30:]]))))
    assert len(dataset) == 90
    assert overall(judged(dataset.table)).supplied_kwh.item() == table[ENERGIES[0]].sum()


def test_a_month_pasted_in_again_with_other_figures_counts_once(tmp_path):
    table = months(5, 6)
    first_paste = table[30:].assign(**table[30:][ENERGIES] * 0.5)
    dataset = read(write_text(tmp_path / "a.csv", rows(pd.concat([table[:30], first_paste, table[30:]]))))
    assert_read_as(dataset, table)
    assert [len(note.rows) for note in dataset.warnings if note.sets_aside] == [30]


def test_districts_that_have_only_the_same_name_are_both_kept(tmp_path):
    table = months(6, 6).drop(columns="id")
    table.loc[:1, "name"] = "1号变"
    dataset = read(write_text(tmp_path / "a.csv", rows(table)))
    assert len(dataset) == 30
    assert "row 2, 3: These rows share an id and a period" in report(dataset)


@pytest.mark.parametrize(("id", "kinds"), [("设备编号", 2), ("台区编号", 1)])
def test_two_voltage_levels_tell_feeders_from_districts(saved, id, kinds):
    assert len(read(saved(f"{id},电压等级,线损率\nA,10kV,2\nB,0.4kV,4")).by_kind()) == kinds


def test_segments_with_ids_of_their_own_are_added_up(saved):
    segments = saved("所属线路编号,线段编号,线段长度(m)\nL1,a,500\nL1,b,700\nL2,c,300", "segments.csv")
    assert read(saved("线路编号,线损率\nL1,2\nL2,3"), segments).table.length_km.tolist() == [1.2, 0.3]


def test_an_ods_format_that_shows_ten_thousands(tmp_path):
    lines = [["id", "供电量(万kWh)", "售电量(万kWh)"], ["A", Formatted(12_345, "", "1.2"), Formatted(1.16, "", "1.2")]]
    assert read(write_ods(tmp_path / "a.ods", lines)).table[ENERGIES].to_numpy().tolist() == [[12_345, 11_600]]


def test_excels_leavings_are_neither_a_table_nor_september(tmp_path):
    (tmp_path / "~$2024-06.xlsx").write_bytes(b"\x05admin")
    write_xlsx(tmp_path / "2024-06.xlsx", [["sep="], ["id", "线损率"], ["A", 3]])
    assert read(*tmp_path.iterdir()).table.period.tolist() == ["2024-06"]


def test_a_quoted_list_in_every_row_does_not_choose_the_delimiter(saved):
    lines = [f'T{number},"A; B; C",3' for number in range(20)]
    assert len(read(saved("\n".join(["id,similar,线损率", *lines, "made; checked; approved", "a; b; c"])))) == 20


def test_a_result_of_both_kinds_that_has_lost_its_author_is_passed_over(saved, tmp_path):
    sheets = {"总览(台区)": [["线损分析"]], "全部明细(台区)": [["id", "线损率"], ["B", 9]]}
    assert read(saved("id,线损率\nA,3"), write_xlsx(tmp_path / "audit.xlsx", sheets)).table.id.tolist() == ["A"]


def test_an_assets_two_meters_are_both_kept(tmp_path):
    table = months(6, 6).assign(计量点编号="M1")
    table = pd.concat([table, table[:2].assign(计量点编号="M2", supplied_kwh=500, sold_kwh=480)])
    assert len(read(write_text(tmp_path / "a.csv", rows(table)))) == 32


def test_a_newer_export_of_all_the_months_so_far_wins(tmp_path):
    table = months(1, 6)
    old = write_text(tmp_path / "6月.csv", rows(table[-30:].assign(sold_kwh=table.sold_kwh - 100)))
    os.utime(old, (1e9, 1e9))
    assert_read_as(read(old, write_text(tmp_path / "1-6月.csv", rows(table))), table)


def test_quarters_as_columns_of_ranges(saved):
    dataset = read(saved("id,1-3月线损率,4-6月线损率\nA,3,4", "2024.csv"))
    assert dataset.table[["period", "recorded_pct"]].to_numpy().tolist() == [["2024Q1", 3], ["2024Q2", 4]]
