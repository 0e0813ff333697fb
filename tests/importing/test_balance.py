"""Rates from energies, and the rows that are not to be learnt from."""

import numpy as np
import pytest

from lossrate_desktop.support.errors import UserError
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


def test_low_collection_alone_is_no_reason_not_to_learn(saved):
    dataset = read(saved("id,线损率,采集成功率,台区状态\nA,3,95,投运\nB,3,97.9,停运"))
    assert {str(rule): rows.tolist() for rule, rows in dataset.doubts.items()} == {
        "the asset is not in service": [False, True]
    }


@pytest.mark.parametrize("marks", [str, lambda text: text.replace(".", ",")])
def test_the_balance_shows_a_thousands_mark(saved, marks):
    table = read(saved(marks("id;supplied;sold\nA;1.234;1.190\nB;1.020;987"))).table
    assert table[["supplied_kwh", "sold_kwh"]].to_numpy().tolist() == [[1234, 1190], [1020, 987]]


@pytest.mark.parametrize(("cell", "reverse_kwh"), [(0.03, 300), (2000, 2000)])
def test_the_balance_shows_the_unit_of_reverse_energy(saved, cell, reverse_kwh):
    rate = 100 * (12000 - 9000 - reverse_kwh) / 12000
    table = read(saved(f"id,供电量(万kWh),售电量(万kWh),反向电量,线损率\nA,1.2,0.9,{cell},{rate:.2f}")).table
    assert table.reverse_kwh.tolist() == [reverse_kwh]


def test_absurd_rates_are_asked_about(saved):
    path = saved("id,供电量(万kWh),售电量(kWh)\nA,1200,1150\nB,800,770\nC,500,480")
    with pytest.raises(UserError) as refusal:
        read(path)
    assert "most loss rates come out absurd, such as 100% in row 2" in str(refusal.value)
    assert read(path, units={"供电量(万kWh)": "kWh"}).table.recorded_pct[2] == 4


def districts_with_little_pv(saved, count, is_included):
    random = np.random.default_rng(0)
    pv, rates = random.uniform(0, 35, count), random.normal(5, 0.8, count)
    rows = (f"T{at},{1000 - kwh * (not is_included)},{1000 - 10 * rates[at]},{kwh}" for at, kwh in enumerate(pv))
    return saved("\n".join(["台区编号,供电量,售电量,上网电量", *rows])), rates


@pytest.mark.parametrize("is_included", [True, False])
def test_whether_the_loss_falls_as_pv_rises_shows_if_the_supply_holds_it(saved, is_included):
    path, rates = districts_with_little_pv(saved, 200, is_included)
    dataset = read(path)
    np.testing.assert_allclose(dataset.table.recorded_pct, rates)
    assert not dataset.warnings


def test_too_few_districts_to_show_it_are_asked_about(saved):
    path, rates = districts_with_little_pv(saved, 5, is_included=False)
    assert "--answer pv=included|separate" in str(read(path).warnings[0])
    np.testing.assert_allclose(read(path, answers={"pv": "separate"}).table.recorded_pct, rates)
    with pytest.raises(UserError):
        read(path, answers={"pv": "perhaps"})
