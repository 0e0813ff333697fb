import csv
import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lossrate_desktop.reporting import table
from lossrate_desktop.reporting.csv_output import write_table


def written(**columns):
    stream = io.BytesIO()
    write_table(pd.DataFrame(columns), stream)
    return stream.getvalue().decode()


def fields(values):
    return [line[0] for line in csv.reader(io.StringIO(written(value=values, other=1), newline=""))][1:]


def test_a_table_is_plain_utf8_with_iso_days_and_empty_gaps():
    text = written(id=["007", None], 日期=pd.to_datetime(["2024-06-30", None]), kwh=[1200.0, np.nan])
    assert text == "id,日期,kwh\n007,2024-06-30,1200\n,,\n"


def test_numbers_have_no_noise_and_no_exponent():
    values = [0.1 + 0.2, 100 * 0.035, 1282558.07 - 1255830.01, 123456789012345.0, 1234567890.125, -0.0]
    assert fields(values) == ["0.3", "3.5", "26728.06", "123456789012345", "1234567890.125", "0"]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", "＝1", "-1+2"])
def test_text_is_never_a_formula(text):
    assert fields([text]) == [f"'{text}"]
    assert written(**{text: [1]}).lstrip('"').startswith("'")


def test_an_id_that_is_a_signed_number_stays_exact():
    assert fields(["-12", "+86"]) == ["-12", "+86"]


@given(st.lists(st.text().map("x{}".format), min_size=1))
def test_any_text_comes_back(texts):
    assert fields(texts) == texts


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=1))
def test_any_number_comes_back_to_twelve_digits(numbers):
    assert [float(field) for field in fields(numbers)] == pytest.approx(numbers, rel=1e-11, abs=1e-20)


def test_a_long_table_has_one_heading_and_every_row(monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_CELLS", 6)
    assert fields(range(10)) == [str(number) for number in range(10)]
