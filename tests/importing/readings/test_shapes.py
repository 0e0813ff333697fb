"""Every shape of a file of readings gives the same Readings."""

import gzip
import lzma
import zipfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop.fields.readings import Flow, Readings, merge_readings
from lossrate_desktop.importing.readings import table as reading_table
from lossrate_desktop.importing.readings.claiming import claim_file
from lossrate_desktop.importing.readings.registers import energies_between
from lossrate_desktop.support.errors import UserError
from tests.importing.files import read, report, roles, write_xlsx
from tests.simulation.districts import simulate_districts

CUSTOMER, DISTRICT, DAY, USE = "用户编号", "台区编号", "数据日期", "用电量(kWh)"


@pytest.fixture(scope="module")
def utility():
    return simulate_districts(3, 31, seed=1, customers=8, fault_share=0, pv_share=0, missed_share=0.01)


@pytest.fixture
def long(utility):
    return next(utility.reading_tables())


@pytest.fixture
def read_with(utility, tmp_path):
    def read_with(*tables, export=utility.export, name="readings", **choices):
        paths = [tmp_path / f"{name}{'-' * number}.csv" for number in range(len(tables))]
        for table, path in zip(tables, paths, strict=True):
            table.to_csv(path, index=False)
        if export is not None:
            export.to_csv(tmp_path / "losses.csv", index=False)
        return read(*paths, *[tmp_path / "losses.csv"] * (export is not None), **choices)

    return read_with


def assert_same(readings, expected):
    assert readings.periods == expected.periods
    assert readings.accounts[["id", "customer", "flow"]].equals(expected.accounts[["id", "customer", "flow"]])
    np.testing.assert_allclose(readings.energy_kwh, expected.energy_kwh, atol=0.011)


def across(long, values=USE):
    return long.pivot(index=[DISTRICT, CUSTOMER], columns=DAY, values=values)


def registers(long, multiplier=1, dated_by_start=False):
    """A reading before the first day, and one after each."""
    energies = across(long).astype(float)
    shown = (energies.fillna(0).cumsum(axis=1) / multiplier + 100).where(energies.notna())
    shown.insert(0, "start", 100.0)
    days = pd.date_range("2025-01-01" if dated_by_start else "2024-12-31", periods=shown.shape[1])
    return shown.set_axis(days.strftime("%Y-%m-%d"), axis=1).rename_axis(columns=DAY).round(5)


def with_head_meters(utility, long, **labels):
    heads = utility.export[[DISTRICT, DAY, "供电量(kWh)"]].rename(columns={"供电量(kWh)": USE})
    table = pd.concat([long, heads.assign(**{CUSTOMER: "9" + heads[DISTRICT], **labels})])
    return table.assign(电表局编号="M" + table[CUSTOMER]).rename(columns={DAY: "日期", USE: "用电量"})


def test_a_row_for_each_customer_and_day_in_any_order(utility, long, read_with):
    dataset = read_with(long.sample(frac=1, random_state=0))
    assert_same(dataset.readings, utility.readings)
    assert len(dataset) == len(utility.export)
    assert not dataset.questions
    assert "do not add up" not in report(dataset)


@pytest.mark.parametrize("header", ["{:%Y-%m-%d}", "{0.year}年{0.month}月{0.day}日电量", "{0.day}日", "{0.day}"])
def test_days_as_columns(utility, long, read_with, header):
    table = across(long).rename(columns=lambda day: header.format(pd.Timestamp(day)))
    table = table.assign(合计电量=table.sum(axis=1)).reset_index()
    assert_same(read_with(table, name="2025年1月").readings, utility.readings)


def test_days_as_columns_under_a_column_of_months(utility, long, read_with):
    table = across(long).rename(columns=lambda day: f"{int(day[-2:])}日").reset_index()
    assert_same(read_with(table.assign(月份="2025-01")).readings, utility.readings)


@pytest.mark.parametrize("dated_by_start", [False, True])
def test_registers_with_a_multiplier_however_they_are_dated(utility, long, read_with, dated_by_start):
    table = registers(long, 40, dated_by_start).stack().rename("正向有功总示数").reset_index().assign(综合倍率=40)
    assert_same(read_with(table).readings, utility.readings)


def test_registers_under_bare_dates(utility, long, read_with):
    assert_same(read_with(registers(long).reset_index()).readings, utility.readings)


def test_registers_in_a_file_for_each_day(utility, long, read_with):
    table = registers(long).stack().rename("示数").reset_index()
    assert_same(read_with(*(day for _, day in table.groupby(DAY))).readings, utility.readings)


def test_a_file_for_each_day_that_is_dated_by_its_name(utility, long, tmp_path):
    for day, table in long.groupby(DAY):
        table.drop(columns=DAY).to_csv(tmp_path / f"{day}.csv", index=False)
    assert_same(read(*tmp_path.iterdir()).readings, utility.readings)


def test_opening_and_closing_readings(utility, long, read_with):
    table = long.assign(起码=50, 止码=50 + long[USE].astype(float) / 20, 倍率=20).drop(columns=USE)
    assert_same(read_with(table).readings, utility.readings)


def test_other_units_and_english_headers(utility, long, read_with):
    table = long.assign(**{USE: long[USE].astype(float) * 1000})
    table = table.set_axis(["Customer ID", "DT code", "Date", "Consumption (Wh)"], axis=1)
    assert_same(read_with(table).readings, utility.readings)


def test_a_workbook_with_a_title_and_a_total(utility, long, tmp_path):
    rows = [
        ["低压用户日电量明细"],
        list(long),
        *long.astype(object).fillna("--").to_numpy().tolist(),
        ["合计", "", "", 1],
    ]
    assert_same(read(write_xlsx(tmp_path / "readings.xlsx", rows)).readings, utility.readings)


def test_pv_export(read_with):
    utility = simulate_districts(3, 10, seed=2, customers=10, fault_share=0, pv_share=1)
    assert (utility.readings.accounts.flow == Flow.EXPORT).any()
    assert_same(read_with(next(utility.reading_tables()), export=utility.export).readings, utility.readings)


@pytest.mark.parametrize("names_meters", [False, True])
def test_a_customers_meters_are_summed(utility, long, read_with, names_meters):
    table = pd.concat([long.assign(**{USE: long[USE] * share, "表号": f"M{share}"}) for share in (0.25, 0.75)])
    assert_same(read_with(table if names_meters else table.drop(columns="表号")).readings, utility.readings)


def test_overlapping_files_count_once_and_a_correction_replaces(utility, long, read_with):
    wrong = long.assign(**{USE: long[USE].mask(long.index == 3, 999)})
    dataset = read_with(wrong, long)
    assert_same(dataset.readings, utility.readings)
    assert "readings.csv: row 5: Set aside: a later row gives this reading again." in report(dataset)


def test_districts_given_by_name_or_by_an_archive(utility, long, read_with):
    export = utility.export.assign(台区名称="村" + utility.export[DISTRICT])
    named = long.assign(台区名称="村" + long[DISTRICT]).drop(columns=DISTRICT)
    assert_same(read_with(named, export=export).readings, utility.readings)
    assert_same(read_with(long.assign(**{DISTRICT: long[DISTRICT].str.lstrip("0")})).readings, utility.readings)
    archive = long[[CUSTOMER, DISTRICT]].drop_duplicates().assign(合同容量=8)
    assert_same(read_with(long.drop(columns=DISTRICT), archive).readings, utility.readings)
    with pytest.raises(UserError, match="does not say which feeder or district"):
        read_with(long.drop(columns=DISTRICT))


def test_a_feeder_and_its_transformers_by_month(read_with):
    months = ["2025-01", "2025-02", "2025-03"]
    transformers = pd.DataFrame(
        [(month, "F1", f"T{number}", 100 * number) for month in months for number in (1, 2, 3)],
        columns=["月份", "线路编号", "配变编号", "用电量"],
    )
    export = pd.DataFrame({"线路编号": "F1", "月份": months, "供电量": 620, "售电量": 600})
    readings = read_with(transformers, export=export).readings
    assert readings.accounts.customer.tolist() == ["T1", "T2", "T3"]
    assert readings.totals(Flow.USE).tolist() == [[600, 600, 600]]


def test_the_balance_is_worked_out_where_the_head_meter_is_an_ordinary_row(utility, long, read_with):
    dataset = read_with(with_head_meters(utility, long), export=None)
    assert dataset.kind == "district"
    for field, header in (("supplied_kwh", "供电量(kWh)"), ("sold_kwh", "售电量(kWh)"), ("recorded_pct", "线损率(%)")):
        np.testing.assert_allclose(dataset.table[field], utility.export[header], atol=0.02)
    assert [question.answer for question in dataset.questions] == ["9" + id for id in utility.readings.ids]


def test_the_head_meter_of_a_lone_district_is_found_despite_a_large_theft(utility, long, read_with):
    table = with_head_meters(utility, long)
    table = table[table[DISTRICT] == utility.readings.ids[0]].copy()
    table.loc[table[CUSTOMER].str.startswith("9") & (table["日期"] > "2025-01-15"), "用电量"] *= 1.4
    assert len(read_with(table, export=None)) == 31


def test_the_user_corrects_the_head_meter(utility, long, read_with):
    first, second, _ = utility.readings.ids
    meter = utility.readings.accounts.customer.iloc[0]
    dataset = read_with(with_head_meters(utility, long), export=None, answers={f"head_meter:{first}": meter})
    assert dataset.readings.accounts.query("flow == 'head'").customer.iloc[0] == meter
    dataset = read_with(with_head_meters(utility, long), export=None, answers={f"head_meter:{second}": "none"})
    assert second not in dataset.table.id.array
    assert "1 assets have no head meter" in report(dataset)
    with pytest.raises(UserError, match="has no meter 7"):
        read_with(with_head_meters(utility, long), export=None, answers={f"head_meter:{first}": "7"})


def test_beside_a_loss_table_the_head_meter_is_no_customer_but_a_factory_is(utility, long, read_with):
    readings = read_with(with_head_meters(utility, long)).readings
    np.testing.assert_allclose(readings.totals(Flow.USE), utility.readings.totals(Flow.USE), atol=0.01)
    doubled = utility.export.assign(**{header: 2 * utility.export[header] for header in ("供电量(kWh)", "售电量(kWh)")})
    assert set(read_with(with_head_meters(utility, long), export=doubled).readings.accounts.flow) == {"use"}


def test_a_labelled_head_meter_needs_no_arithmetic(utility, long, read_with):
    table = with_head_meters(utility, long, 用户类型="台区考核表")
    table.loc[table["用户类型"].notna(), "用电量"] *= 5
    assert len(read_with(table, export=None)) == len(utility.export)


def test_customers_alone_give_no_rows(long, read_with):
    dataset = read_with(long, export=None)
    assert not len(dataset)
    assert {question.answer for question in dataset.questions} == {"none"}


def test_what_does_not_fit_the_loss_table_is_reported(utility, long, read_with):
    largest = long.groupby(CUSTOMER)[USE].sum().idxmax()
    assert "do not add up to the sales of 1 assets" in report(read_with(long[long[CUSTOMER] != largest]))
    assert "has no rows for these assets" in report(read_with(long.assign(**{DISTRICT: "X"})))
    assert "cover none of" in report(read_with(long.assign(**{DAY: long[DAY].str.replace("2025", "2023")})))
    with pytest.raises(UserError, match="cut the customers' ids"):
        read_with(long.assign(**{CUSTOMER: "3.30101E+12"}))


def test_a_column_can_be_corrected_by_hand(utility, long, read_with):
    table = long.rename(columns={USE: "校核值"}).assign(用电量=1)
    dataset = read_with(table, roles={"校核值": "used_kwh"})
    assert_same(dataset.readings, utility.readings)
    assert roles(dataset)["供电量(kWh)"] == "supplied_kwh"


@pytest.mark.parametrize("form", ["plain", "gbk", "gz", "xz", "zip", "across"])
def test_a_long_file_is_streamed_to_the_same_result(tmp_path, form):
    utility = simulate_districts(40 if form == "across" else 6, 40, seed=3, fault_share=0, pv_share=0)
    long = next(utility.reading_tables())
    table = across(long).reset_index() if form == "across" else long
    text = "用户日电量\n" + table.to_csv(index=False) + "制表：营销部\n"
    data, path = text.encode("gbk" if form == "gbk" else "utf-8-sig"), tmp_path / "readings.csv"
    path.write_bytes({"gz": gzip.compress, "xz": lzma.compress}.get(form, bytes)(data))
    if form == "zip":
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("readings.csv", data)
    assert claim_file(path, []) is not None
    dataset = read(path)
    assert_same(dataset.readings, utility.readings)
    assert f"row {len(table) + 3}: Set aside" in report(dataset)


def test_too_many_readings_are_refused(long, read_with, monkeypatch):
    monkeypatch.setattr(reading_table, "MAX_READINGS", 100)
    with pytest.raises(UserError, match="too large"):
        read_with(long)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 40), st.booleans()), min_size=1, max_size=12), st.integers(1, 9_999))
def test_a_register_loses_no_energy_to_gaps_or_to_rolling_over(days, start):
    totals = start + np.cumsum([0, *(energy for energy, _ in days)])
    is_read = np.array([True, *(read for _, read in days)]) & (totals % 10_000 > 0)
    steps = energies_between(np.where(is_read, totals % 10_000, np.nan)[None])[0]
    assert np.nansum(steps) == totals[is_read][-1] - start


def test_a_replaced_meter_and_a_zero_for_a_failed_reading():
    np.testing.assert_equal(
        energies_between(np.array([[500, 510, 0, 530, 3, 9.0]]))[0], [np.nan, 10, np.nan, 20, np.nan, 6]
    )


def test_periods_can_be_stored_apart_and_replaced(utility):
    readings = utility.readings
    assert_same(merge_readings([readings.of_periods([period]) for period in readings.periods]), readings)
    corrected = Readings(readings.accounts.iloc[:1], readings.periods[:1], np.array([[7]], np.float32))
    totals = merge_readings([readings, corrected]).totals(Flow.USE)
    assert totals[0, 0] == 7
    np.testing.assert_equal(totals.ravel()[1:], readings.totals(Flow.USE).ravel()[1:])


def test_only_a_whole_month_of_days_stands_for_the_month(utility):
    months = utility.readings.by_periods(["2025-01", "2025-02"])
    assert months.periods == ("2025-01",)
    np.testing.assert_allclose(months.energy_kwh[:, 0], np.nansum(utility.readings.energy_kwh, axis=1), rtol=1e-5)
