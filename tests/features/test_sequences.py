import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st

from lossrate_desktop.features.periods import period_spans
from lossrate_desktop.features.sequences import Window

MONTHS = Window(reach=2, spacing_days=30)


def positions(assets, periods, content=None):
    matrix = np.array(content or [0] * len(assets), dtype=np.float32)[:, None]
    return MONTHS.positions(matrix, np.array(assets), period_spans(pd.Series(periods))[0]).tolist()


def test_the_row_stands_in_for_gaps_and_ends():
    found = positions([0, 0, 0], ["2024-01", "2024-02", "2024-04"])
    assert found == [[0, 0, 0, 1, 0], [1, 0, 1, 1, 2], [1, 2, 2, 2, 2]]


def test_rows_without_a_period_stand_alone():
    assert positions([0, 0], ["", ""]) == [[0] * 5, [1] * 5]
    assert positions([0, 0], ["", "2024-01"]) == [[0] * 5, [1] * 5]


def test_content_settles_which_of_a_repeated_periods_rows_is_the_neighbour():
    periods = ["2024-01", "2024-02", "2024-02"]
    assert positions([0, 0, 0], periods, [0, 1, 2])[0][3] == 1
    assert positions([0, 0, 0], periods, [0, 2, 1])[0][3] == 2


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 15)), min_size=1, max_size=30, unique=True))
def test_neighbours_are_the_same_assets_calendar_months(rows):
    periods = [str(np.datetime64("2023-11") + month) for _, month in rows]
    where = {row: at for at, row in enumerate(rows)}
    expected = [
        [where.get((asset, month + offset), at) for offset in range(-2, 3)] for at, (asset, month) in enumerate(rows)
    ]
    assert positions([asset for asset, _ in rows], periods) == expected
