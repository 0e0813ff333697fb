"""Rates from energies, and the rows that are not to be learnt from."""

import numpy as np
import pytest

from tests.importing.files import read, report


@pytest.mark.parametrize(
    ("header", "cells", "supplied", "sold"),
    [
        ("供电量,售电量", "1000,950", 1000, 950),
        ("供电量,损失电量", "1000,50", 1000, 950),
        ("售电量,损失电量", "950,50", 1000, 950),
        ("供电量,售电量,损失电量", "1000,600,50", 1000, 950),
        ("供电量,上网电量,售电量", "1000,20,950", 1000, 950),
        ("供电量,上网电量,售电量", "800,200,950", 1000, 950),
        ("供电量,上网电量,售电量,线损率", "980,20,950,5", 1000, 950),
        ("供电量,上网电量,售电量,损失电量", "980,20,950,50", 1000, 950),
        ("正向有功电量,上网电量,售电量", "980,20,950", 1000, 950),
        ("正向有功电量,上网电量,售电量,线损率", "1000,20,950,5", 1000, 950),
        ("正向有功电量,上网电量,反向有功电量,售电量", "700,300,100,850", 1000, 950),
        ("正向有功电量,上网电量,反向有功电量,售电量,线损率", "800,300,100,950,5", 1000, 950),
        ("供电量,反向电量,售电量", "1000,100,950", 1000, 950),
        ("输入电量,输出电量,售电量", "1000,150,800", 1000, 950),
    ],
)
def test_net_energies_give_the_rate(saved, header, cells, supplied, sold):
    table = read(saved(f"id,{header}\nA,{cells}")).table
    assert table.loc[0, ["supplied_kwh", "sold_kwh", "recorded_pct"]].tolist() == [supplied, sold, 5]


def test_reverse_energy_may_be_deducted_instead(saved):
    table = read(saved("id,供电量,反向电量,售电量\nA,1000,200,760"), deduct_reverse_from_supply=True).table
    assert table.loc[0, ["supplied_kwh", "sold_kwh", "recorded_pct"]].tolist() == [800, 760, 5]


def test_a_blank_rate_is_derived_and_a_wrong_one_is_kept_and_reported(saved):
    dataset = read(
        saved("id,供电量,售电量,线损率\nA,1000,950,\nB,1000,950,8.5\nC,1000,951,4.9\nD,0,0,\nE,999,949,5.01")
    )
    np.testing.assert_array_equal(dataset.table.recorded_pct, [5, 8.5, 4.9, np.nan, 5.01])
    assert dataset.doubtful.tolist() == [False, True, False, False, False]
    assert "row 3: The recorded rate is not the one that the energies give." in report(dataset)


def test_rounded_energies_do_not_make_a_rate_wrong(saved):
    rows = [
        f"L{n},{(1049 + 100 * n) / 1000:.1f},{(951 + 100 * n) / 1000:.1f},{9800 / (1049 + 100 * n):.2f}"
        for n in range(15)
    ]
    assert "is not the one" not in report(read(saved("\n".join(["id,供电量(MWh),售电量(MWh),线损率", *rows]))))


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("数据情况", ["数据正常", "数据正常", "供电量缺失"]),
        ("质量码", ["0", "0", "4"]),
        ("质量码", ["", "", "E1"]),
        ("台区状态", ["投运", "", "停运"]),
    ],
)
def test_quality_columns(saved, header, cells):
    rows = [f"T{number},3,{cell}" for number, cell in enumerate(cells)]
    dataset = read(saved("\n".join([f"id,线损率,{header}", *rows])))
    assert dataset.doubtful.tolist() == [False, False, True]
    assert "row 4: Not learnt from" in report(dataset)


def test_repeats_are_kept_but_not_learnt_from(saved):
    dataset = read(saved("id,线损率\nA,3\nA,3\nB,4\nB,5\nC,6"))
    assert dataset.doubtful.tolist() == [False, True, True, True, False]


def test_rows_with_no_id_are_known_by_their_number(saved):
    dataset = read(saved("线损率,线路长度\n3,10\n4,12"))
    assert dataset.table[["id", "period"]].to_numpy().tolist() == [["#2", ""], ["#3", ""]]
    assert "There is no id" in report(dataset)


def test_rates_that_are_all_zero_are_formulas_never_calculated(saved):
    text = "id,供电量,售电量,线损率\nA,100,95,0\nB,100,96,0\nC,100,97,0"
    assert read(saved(text)).table.recorded_pct.tolist() == [5, 4, 3]


def test_a_filler_rate_where_nothing_was_supplied_is_not_computable(saved):
    dataset = read(saved("id,供电量,售电量,线损率\nA,0,0,0\nB,0,50,-100\nC,0,950,4.5\nD,1000,1000,0\nE,1000,0,100"))
    assert dataset.table.recorded_pct.tolist() == pytest.approx([np.nan, np.nan, 4.5, 0, 100], nan_ok=True)
    assert "row 2, 3: Nothing was supplied" in report(dataset)
