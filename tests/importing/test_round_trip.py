"""A table written in a random combination of forms reads back equal."""

import random
from datetime import date
from decimal import Decimal
from functools import partial

import numpy as np
import pandas as pd
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.importing.files import Formatted, read, write_html, write_ods, write_text, write_xls, write_xlsx

WRITERS = {
    "a.csv": write_text,
    "gbk.csv": partial(write_text, encoding="gb18030"),
    "semicolons.csv": partial(write_text, delimiter=";", encoding="utf-8-sig"),
    "tabs.xls": partial(write_text, delimiter="\t", encoding="utf-16"),
    "a.xlsx": write_xlsx,
    "a.et": write_xls,
    "a.ods": write_ods,
    "web.xls": write_html,
}
ID_FORMS = [str, lambda text: Formatted(int(text), "0000000", text), lambda text: f"'{text}", lambda text: f" {text}\t"]
PERIOD_FORMS = [
    lambda month: f"2024-{month:02}",
    lambda month: f"2024年{month}月",
    lambda month: 202400 + month,
    lambda month: date(2024, month, 1),
    lambda month: f"{date(2024, month, 1):%b-%y}",
    lambda month: f"2024/{month}",
]
DATE_FORMS = [
    lambda day: day,
    lambda day: f"{day.year}年{day.month}月{day.day}日",
    lambda day: f"{day:%d/%m/%Y}",
    lambda day: f"{day:%m/%d/%Y} 00:00",
    lambda day: int(f"{day:%Y%m%d}"),
    lambda day: (day - date(1899, 12, 30)).days,
]
FULL_WIDTH = str.maketrans("0123456789.-", "０１２３４５６７８９．－")
NUMBER_FORMS = [
    float,
    lambda number: f"{number:,f}",
    lambda number: f"{number:f}".translate(FULL_WIDTH),
    lambda number: f"{number:,f}".translate(str.maketrans(",.", ".,")),
    lambda number: f"{number:,f}".translate(str.maketrans(",.", " ,")),
]
RATE_FORMS = [
    lambda rate, write: write(rate),
    lambda rate, write: f"{write(rate)}%",
    lambda rate, write: write(rate / 100),
    lambda rate, write: Formatted(float(rate / 100), "0.00%", f"{write(rate)}%"),
]


def true_table(chance):
    rows = []
    for number, asset in enumerate(chance.sample(range(1, 999_999), chance.randint(4, 9))):
        built = date(chance.randint(1990, 2020), chance.randint(1, 12), chance.randint(13, 28))
        for month in (9, 10, 11):
            supplied = Decimal(chance.randint(20_000, 3_000_000))
            sold = round(supplied * (1 - Decimal(chance.randint(-100, 900)) / 10_000), 0)
            rate, length = round(100 * (supplied - sold) / supplied, 2), Decimal(chance.randint(100, 5000)) / 100
            rows.append(
                [f"{asset:07}", month, f"城{'东南西北'[number // 3]}供电所", supplied, sold, rate, length, built]
            )
    chance.choice(rows)[4:6] = None, None
    return rows


def written(rows, chance):
    write, id_form, period_form, date_form, rate_form = map(
        chance.choice, (NUMBER_FORMS, ID_FORMS, PERIOD_FORMS, DATE_FORMS, RATE_FORMS)
    )
    unit, kwh = chance.choice([("kWh", 1), ("万kWh", 10_000), ("MWh", 1000), ("万千瓦时", 10_000), ("MU", 10**6)])
    length_unit, per_km = chance.choice([("km", 1), ("米", 1000)])
    blank = chance.choice([None, "--", "/", "暂无数据", "#DIV/0!", "N/A"])
    body = [
        [
            *(id_form(asset), period_form(month), office, write(supplied / kwh)),
            *((blank, blank) if sold is None else (write(sold / kwh), rate_form(rate, write))),
            *(write(length * per_km), date_form(built)),
        ]
        for asset, month, office, supplied, sold, rate, length, built in rows
    ]
    rest = [f"线路长度（{length_unit}）", "投运日期"]
    header, header_merges = chance.choice(
        [
            ([["馈线编号", "月份", "供电所", f"供电量({unit})", f"售电量（{unit}）", "线损率", *rest]], []),
            (
                [
                    [
                        "Feeder Code",
                        "Month",
                        "Division",
                        f"Input Energy [{unit}]",
                        f"Units Sold ({unit})",
                        "Loss %",
                        *rest,
                    ]
                ],
                [],
            ),
            (
                [
                    ["线路编码", "年月", "管理单位", f"电量({unit})", None, "线损率(%)", *rest],
                    [*[None] * 3, "供电", "售电"],
                ],
                [(0, 3, 0, 4), *((0, column, 1, column) for column in (0, 1, 2, 5, 6, 7))],
            ),
            (
                [
                    ["馈线ID", "统计月份", "供电单位", "供入电量", "供出电量", "同期线损率", *rest],
                    [*[None] * 3, unit, unit, "%"],
                ],
                [],
            ),
        ]
    )
    titles = [[], [["10kV分线线损统计表"], []], [["线损月报"], ["填报单位：示例供电公司"]]]
    sheet = chance.choice([*titles, [["供电量", "售电量", "线损率"], [1000, 950, 5], []]])
    merges = [(top + len(sheet), left, bottom + len(sheet), right) for top, left, bottom, right in header_merges]
    sheet = sheet + header
    has_subtotals, repeats_header, merges_ids = (chance.random() < 0.3 for _ in range(3))
    for start in range(0, len(body), 3):
        if repeats_header and start:
            merges += [
                (top + len(sheet), left, bottom + len(sheet), right) for top, left, bottom, right in header_merges
            ]
            sheet += header
        if merges_ids:
            merges.append((len(sheet), 0, len(sheet) + 2, 0))
            body[start + 1][0] = body[start + 2][0] = None
        sheet += body[start : start + 3] + [["小计", None, None, 99, 98, 1.01]] * has_subtotals
    sheet += chance.choice([[], [["合  计", None, None, 999, 990, 0.9], [], ["制表：", None, None, "审核："]]])
    return [row + [None] * (8 - len(row)) for row in sheet], merges


@settings(max_examples=50, phases=[Phase.generate])  # A seed cannot be shrunk.
@given(seed=st.integers(0, 2**32))
def test_any_combination_of_forms_reads_back_equal(tmp_path_factory, seed):
    chance = random.Random(seed)
    rows, name = true_table(chance), chance.choice(list(WRITERS))

    table = read(WRITERS[name](tmp_path_factory.mktemp("form") / name, *written(rows, chance))).table

    numbers = ["supplied_kwh", "sold_kwh", "recorded_pct", "length_km"]
    expected = pd.DataFrame(rows, columns=["id", "period", "office", *numbers, "line_commissioned"])
    assert set(table) == set(expected)
    assert table.id.tolist() == expected.id.tolist()
    assert table.office.tolist() == expected.office.tolist()
    assert table.period.tolist() == [f"2024-{month:02}" for month in expected.period]
    assert table.line_commissioned.dt.date.tolist() == expected.line_commissioned.tolist()
    np.testing.assert_array_equal(table[numbers], expected[numbers].astype(float))
