"""Numbers, dates and periods as people write them."""

from datetime import date

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lossrate_desktop.importing.values.dates import read_date, split_date
from lossrate_desktop.importing.values.numbers import read_numbers, scaled
from lossrate_desktop.support.errors import UserError
from tests.importing.files import read, report


def numbers(*cells):
    return read_numbers(pd.Series(cells, dtype="str"))


def test_spellings_of_numbers():
    spellings = {"1,234.5": 1234.5, "12,34,567": 1234567, "1,234": 1234, "１２．５": 12.5, "−3": -3, "(3.5)": -3.5}
    spellings |= {"3.5-": -3.5, "+2": 2, "1e3": 1000, ".5": 0.5, "1.2万": 12000, "3.2 %": 3.2, "1'234": 1234}
    assert numbers(*spellings).values.tolist() == list(spellings.values())


def test_a_columns_other_cells_settle_its_decimal_mark():
    assert numbers("1,234", "2,5", "1.234").values.tolist() == [1.234, 2.5, 1234]
    assert numbers("1,234", "2.5", "1.234").values.tolist() == [1234, 2.5, 1.234]


def test_placeholders_are_blank_and_other_text_is_unreadable():
    result = numbers("--", "#N/A", ".", "暂无数据", None, "NaN", "about 3", "1-2", "1.2.3", "12 apples", "(3", "1e999")
    assert np.isnan(result.values).all()
    assert result.unreadable.tolist() == [False] * 6 + [True] * 6


@given(st.lists(st.text("0123456789.,-+()%eE万 k", max_size=8), min_size=1, max_size=12))
def test_any_text_gives_a_finite_number_or_a_blank(cells):
    assert not np.isinf(numbers(*cells).values).any()


@given(st.decimals(-(10**6), 10**6, places=6), st.sampled_from([100, 1000, 10_000]))
def test_scaling_adds_no_noise(number, factor):
    assert scaled(np.array([float(number)]), factor)[0] == float(number * factor)


@given(
    st.dates(date(1960, 1, 1), date(2059, 12, 31)),
    st.sampled_from(
        ["%Y-%m-%d", "%Y/%m/%d %H:%M", "%Y%m%d", "%Y.%m.%d", "%d %b %Y", "%d-%b-%y", "%B %d, %Y", "%d.%m.%Y"]
    ),
)
def test_spellings_of_days(day, form):
    assert str(read_date(day.strftime(form))) == day.isoformat()


@pytest.mark.parametrize(
    "text",
    [
        "2024-06",
        "202406",
        "202406.0",
        "2024.6",
        "２０２４年６月份",
        "Jun-24",
        "06/2024",
        "2024M06",
        "2024/5/26~2024/6/25",
    ],
)
def test_spellings_of_months(text):
    assert str(read_date(text)) == "2024-06"


@pytest.mark.parametrize("text", ["2024-13", "2023-02-29", "31/31/2024", "10kV", "market", "0"])
def test_what_is_no_date(text):
    assert read_date(text) is None


@pytest.mark.parametrize("header", ["market share", "10kV线路长度", "p96", "decrease"])
def test_headers_with_no_date_inside(header):
    assert split_date(header)[0] is None


@pytest.mark.parametrize(
    ("header", "cells", "periods"),
    [
        ("日期", ["2024-01-01", "2024-02-01"], ["2024-01", "2024-02"]),
        ("日期", ["2024-01-31", "2024-02-29"], ["2024-01", "2024-02"]),
        ("日期", ["2024-01-01", "2024-01-02"], ["2024-01-01", "2024-01-02"]),
        ("日期", ["01/01/2024", "01/02/2024"], ["2024-01", "2024-02"]),
        ("日期", ["06/12/2024", "06/13/2024"], ["2024-06-12", "2024-06-13"]),
        ("月份", ["2024.09", "2024.1"], ["2024-09", "2024-10"]),
        ("年份", ["2023", "2024"], ["2023", "2024"]),
        ("年,月", ["2023,12", "2024,1"], ["2023-12", "2024-01"]),
        ("年,月,日", ["2024,6,1", "2024,6,2"], ["2024-06-01", "2024-06-02"]),
    ],
)
def test_periods(saved, header, cells, periods):
    path = saved("\n".join([f"id,{header},线损率", *(f"A,{cell},3" for cell in cells)]))
    assert read(path).table.period.tolist() == periods


def test_a_period_that_reads_either_way_is_asked_about(saved):
    path = saved("id,date,loss rate\nA,05/06/2024,3")
    with pytest.raises(UserError) as refusal:
        read(path)
    assert "05/06/2024" in str(refusal.value)
    assert read(path, units={"date": "M/D/Y"}).table.period.tolist() == ["2024-05-06"]


def test_unreadable_cells_are_reported_and_left_in_the_original(saved):
    dataset = read(saved("id,线损率,线路长度(km)\nA,3,约12\nB,4,5\nC,4,6\nD,4,800 m\nE,4,7"))
    np.testing.assert_array_equal(dataset.table.length_km, [np.nan, 5, 6, 0.8, 7])
    assert dataset.original["线路长度(km)"].tolist() == ["约12", 5, 6, "800 m", 7]
    assert "线路长度(km): row 2: Read as blank" in report(dataset)
