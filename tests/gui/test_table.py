import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt

from lossrate_desktop.gui.widgets.table import TableModel, cell_text, plain_table
from lossrate_desktop.reporting.table import Column, Style


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (1234567.4, Style.COUNT, "1,234,567"),
        (-0.001, Style.RATE, "0.00"),
        (0.5, Style.CHANGE, "+0.50"),
        (np.nan, Style.RATE, ""),
        (1200.0, Style.PLAIN, "1200"),
        ("007", Style.PLAIN, "007"),
        (pd.Timestamp("2019-01-28"), Style.PLAIN, "2019-01-28"),
    ],
)
def test_cells_read_as_people_write_them(value, style, text):
    assert cell_text(value, style) == text


@given(st.lists(st.tuples(st.none() | st.integers(-5, 5), st.booleans()), max_size=150), st.booleans())
def test_sorting_and_filtering_agree_with_plain_python(qapp, lines, descending):
    model, values = TableModel(), pd.Series([value for value, _ in lines], dtype=float)
    model.show_table(plain_table([Column("x", values)], len(lines)), np.array([kept for _, kept in lines], bool))
    model.sort(0, Qt.DescendingOrder if descending else Qt.AscendingOrder)
    kept = [value for value, is_kept in lines if is_kept]
    numbers = sorted((value for value in kept if value is not None), reverse=descending)
    assert [model.text(row, 0) for row in range(model.rowCount())] == [*map(str, numbers), *[""] * kept.count(None)]
