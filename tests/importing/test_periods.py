"""Periods that the cells alone do not give, and energies that run on from one period to the next."""

import numpy as np
import pytest

from tests.importing.files import read, report, write_text, write_xlsx

SEASON = [1.0, 0.9, 1.0, 0.95, 1.1, 1.3, 1.6, 1.5, 1.2, 1.0, 1.0, 1.2]


@pytest.mark.parametrize(
    ("title", "months"),
    [("2023年11月-2024年2月线损", [1, 2, 11, 12]), ("2023年线损", [11, 12, 1, 2]), ("截至2024年2月", [2, 1, 12, 11])],
)
def test_january_after_december_is_in_the_new_year(saved, title, months):
    in_rows = saved("\n".join([title, "id,月份,线损率", *(f"A,{month}月,3" for month in months)]))
    across = saved(f"{title}\nid{''.join(f',{month}月线损率' for month in months)}\nA,3,3,3,3", "across.csv")
    for path in (in_rows, across):
        assert sorted(read(path).table.period) == ["2023-11", "2023-12", "2024-01", "2024-02"]


@pytest.mark.parametrize(
    "text",
    [
        "id,统计期,线损率\nA,2024Q2,3",
        "id,period,线损率\nA,Q2 2024,3",
        "id,统计期,线损率\nA,2024年第二季度,3",
        "id,年份,季度,线损率\nA,2024,2,3",
        "id,统计期,线损率\nA,2024-04-01~2024-06-30,3",
        "2024年二季度线损报表\nid,线损率\nA,3",
        "2024年\nid,2季度线损率\nA,3",
    ],
)
def test_quarters(saved, text):
    assert read(saved(text)).table.period.tolist() == ["2024Q2"]


def test_monthly_sales_are_added_up_for_a_quarters_supply(saved):
    sold = saved("id,月份,售电量\nA,2024-04,90\nA,2024-05,100\nA,2024-06,95", "sold.csv")
    supplied = saved("id,季度,供电量\nA,2024Q2,300")
    assert read(supplied, sold).table[["period", "recorded_pct"]].to_numpy().tolist() == [["2024Q2", 5]]


def test_excels_delimiter_line_is_not_september(saved):
    assert read(saved("sep=,\nid,线损率\nA,3", "线损2024-06.csv")).table.period.tolist() == ["2024-06"]


def test_dates_under_their_measures(tmp_path):
    dates = ["2023-06-01", "2024-06-01", "同比"]
    rows = [["线路名称", "供电量", None, None, "售电量"], [None, *dates, *dates], ["A", 200, 100, -50, 190, 96, -49]]
    table = read(write_xlsx(tmp_path / "a.xlsx", rows, [(0, 1, 0, 3), (0, 4, 0, 6)])).table
    assert table[["period", "recorded_pct"]].to_numpy().tolist() == [["2023-06", 5], ["2024-06", 4]]


def test_a_column_of_dates_with_no_header_is_the_period(saved):
    dataset = read(saved(",id,线损率,装表时间\n2024-06-01,A,3,2001-01-01\n2024-06-02,A,4,2001-01-01"))
    assert dataset.table.period.tolist() == ["2024-06-01", "2024-06-02"]


def year_of(tmp_path, months, running, first_month=1):
    """Six feeders that lose 5% of their energy, but 20% in March."""
    rows = [["线路编号", "月份", "供电量", "售电量", "线损率"]]
    for size in range(1, 7):
        supplied = sold = 0
        for step in range(12):
            year, month = divmod(first_month - 1 + step, 12)
            own = 1000 * size * SEASON[month]
            supplied, sold = supplied * running + own, sold * running + own * (0.8 if month == 2 else 0.95)
            if month + 1 in months:
                rows.append(
                    [size, f"{2024 + year}-{month + 1:02}", supplied, sold, round(100 - 100 * sold / supplied, 2)]
                )
    return write_text(tmp_path / "a.csv", rows)


@pytest.mark.parametrize("first_month", [1, 4])
@pytest.mark.parametrize("running", [True, False])
def test_running_totals_are_differenced(tmp_path, running, first_month):
    dataset = read(year_of(tmp_path, range(13), running, first_month))
    table = dataset.table.query("id == '1'")
    np.testing.assert_allclose(table.supplied_kwh, 1000 * np.roll(SEASON, 1 - first_month))
    np.testing.assert_allclose(table.recorded_pct, np.where(table.period.str.endswith("03"), 20, 5))
    assert (len(dataset.warnings), dataset.doubtful.any()) == (running, False)


def test_a_running_total_with_no_period_before_it_is_blank(tmp_path):
    dataset = read(year_of(tmp_path, [2, 3, 4, 5], running=True))
    np.testing.assert_allclose(dataset.table.recorded_pct[:4], [np.nan, 20, 5, 5])
    assert "row 2, 6, 10, 14, 18, 22: Read as blank: the running total" in report(dataset)


def test_a_rise_into_summer_is_asked_about_and_left_alone(tmp_path):
    path = year_of(tmp_path, [5, 6, 7], running=False)
    dataset = read(path)
    assert (dataset.table.supplied_kwh[1], dataset.questions[0].unsure) == (1300, True)
    assert read(path, answers={"running_totals": "running"}).table.supplied_kwh[1] == 200


def test_sheets_that_run_past_december(tmp_path):
    sheets = {month: [["id", "线损率"], ["A", 3]] for month in ("11月", "12月", "1月")}
    assert read(write_xlsx(tmp_path / "2023.xlsx", sheets)).table.period.tolist() == ["2023-11", "2023-12", "2024-01"]


@pytest.mark.parametrize(
    ("periods", "counts"),
    [
        (["2024Q1", "2024Q2", "2024Q3"], [1, 2, 3]),
        (["2024-06-01", "2024-06-02", "2024-06-03", "2024-07-01"], [1, 2, 3, 1]),
    ],
)
def test_running_totals_of_quarters_and_days(tmp_path, periods, counts):
    rows = [[id, period, 100 * n, 95 * n] for id in "ABC" for period, n in zip(periods, counts, strict=True)]
    table = read(write_text(tmp_path / "a.csv", [["id", "period", "供电量", "售电量"], *rows])).table
    assert set(zip(table.supplied_kwh, table.sold_kwh, strict=True)) == {(100, 95)}
