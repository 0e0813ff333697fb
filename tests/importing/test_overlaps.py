"""Every row comes out once, or is in the report: split tables, repeated exports, shared ids and mixed kinds."""

import os

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.dataset import recorded_ids
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.importing import reader
from lossrate_desktop.importing.accounting import UNEXPLAINED
from lossrate_desktop.importing.joining.identities import continued_ids
from tests.importing.files import read, report, write_text, write_xlsx

HEADER = "台区编号,月份,供电量(kWh),售电量(kWh)"
# Two counties use the same ids, and so does a feeder.
ROWS = [
    {"kind": kind, "id": f"00{number}", "office": office, "period": f"2024-0{month}", "supplied": supplied}
    for place, (kind, office) in enumerate([("台区", "甲县"), ("台区", "乙县"), ("线路", "甲县")])
    for number in (1, 2, 3)
    for month in (5, 6)
    for supplied in [1000 * (place + 1) ** 3 + 137 * number - 11 * month]
]
LAYOUTS = st.fixed_dictionaries(
    {"file": st.integers(0, 2), "extra": st.sampled_from(["", "备注", "用户数", "线损率"]), "in_wan": st.booleans()}
)


def as_table(rows, kind, extra, in_wan):
    unit, scale = ("万kWh", 1e4) if in_wan else ("kWh", 1)
    header = [f"{kind}编号", "供电所", "月份", f"供电量({unit})", f"售电量({unit})", *filter(None, [extra])]
    lines = [
        [row["id"], row["office"], row["period"], row["supplied"] / scale, (row["supplied"] - 50) / scale]
        + [round(5000 / row["supplied"], 2)] * bool(extra)
        for row in rows
    ]
    return [header, *lines]


@settings(max_examples=12)
@given(
    layouts=st.lists(LAYOUTS, min_size=3, max_size=3),
    places=st.lists(st.sets(st.integers(0, 2), min_size=1, max_size=2), min_size=len(ROWS), max_size=len(ROWS)),
)
def test_a_table_split_among_files_and_sheets_in_any_way_comes_out_once(tmp_path_factory, layouts, places):
    books = {}
    for number, layout in enumerate(layouts):
        for kind in ("台区", "线路"):
            if rows := [row for row, own in zip(ROWS, places, strict=True) if number in own and row["kind"] == kind]:
                sheets = books.setdefault(layout["file"], {})
                sheets[f"Sheet{len(sheets) + 1}"] = as_table(rows, kind, layout["extra"], layout["in_wan"])
    folder = tmp_path_factory.mktemp("split")
    dataset = read(*(write_xlsx(folder / f"{'abc'[file]}.xlsx", sheets) for file, sheets in books.items()))
    table = dataset.table
    found = zip(recorded_ids(table.id), table.office, table.period, table.supplied_kwh.round(), strict=True)
    assert sorted(found) == sorted((row["id"], row["office"], row["period"], row["supplied"]) for row in ROWS)
    assert table.id.nunique() == 9
    set_aside = sum(len(note.rows) for note in dataset.warnings if note.sets_aside)
    assert len(table) + set_aside == sum(map(len, places))


def test_a_row_that_a_fault_in_the_importer_loses_is_warned_of(saved, monkeypatch):
    combine = reader.combine
    monkeypatch.setattr(reader, "combine", lambda *arguments: combine(*arguments).take(np.array([0])))
    dataset = reader.interpret(reader.load([saved("id,线损率\nA,3\nB,4")]), ImportChoices())
    assert [(note.text, note.rows) for note in dataset.warnings] == [(UNEXPLAINED, (3,))]


@pytest.mark.parametrize("order", [1, -1])
def test_the_export_that_reaches_the_later_period_wins(saved, order):
    longer = saved(f"{HEADER}\nT1,2024-06,1000,950\nT1,2024-07,900,860", "a.csv")
    newer = saved(f"{HEADER},用户数\nT1,2024-05,800,760,7\nT1,2024-06,1000,700,7\nT1,2024-07,,,7", "b.csv")
    os.utime(longer, (1e9, 1e9))
    dataset = read(*[longer, newer][::order])
    table = dataset.table.sort_values("period")
    assert table[["sold_kwh", "customers"]].to_numpy().tolist() == [[760, 7], [950, 7], [860, 7]]
    assert "b.csv: row 3, 4: Set aside: a.csv has the same assets" in str(dataset.warnings[0])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("name", "saved_after_s", "sold"), [("b", 60, 950), ("b", -60, 700), ("更正", -0.1, 950)])
def test_else_the_newer_file_wins(saved, order, name, saved_after_s, sold):
    first = saved(f"{HEADER}\n007,2024-06,1000,700", "x.csv")
    # It has been through a spreadsheet, which dropped the zeros.
    second = saved(f"{HEADER}\n7,2024-06,1000,950", f"{name}.csv")
    os.utime(first, (1e9, 1e9))
    os.utime(second, (1e9, 1e9 + saved_after_s))
    assert read(*[first, second][::order]).table.sold_kwh.tolist() == [sold]


def test_an_asset_that_a_new_export_puts_in_another_office_counts_once(saved):
    old, new = (saved(f"{HEADER},供电所\nT1,2024-06,1000,950,{name}", f"{name}.csv") for name in ("城东", "城西"))
    assert read(old, new).table.id.tolist() == ["T1"]


def test_a_years_totals_beside_its_months_are_set_aside(saved):
    months = saved(f"{HEADER}\nT1,2024-05,800,760\nT1,2024-06,700,660", "a.csv")
    dataset = read(months, saved("台区编号,年度,供电量,售电量\nT1,2024,1500,1420", "b.csv"))
    assert dataset.table.period.tolist() == ["2024-05", "2024-06"]
    assert dataset.warnings[0].file == "b.csv"


def test_a_county_that_has_only_names_is_kept(tmp_path):
    sheets = {
        "a": [["台区编号", "台区名称", "供电量", "售电量"], ["T1", "东村", 100, 95], ["T2", "西村", 200, 190]],
        "b": [["台区名称", "供电量", "售电量"], ["北村", 300, 280], ["东村", 100, 95]],
    }
    assert sorted(read(write_xlsx(tmp_path / "a.xlsx", sheets)).table.id) == ["T1", "T2", "北村"]


def test_shared_ids_on_one_sheet_get_their_own_countys_attributes(saved):
    losses = saved(f"{HEADER},供电所\n1,2024-06,1000,950,甲县\n1,2024-06,5000,,乙县\n2,2024-06,700,650,乙县")
    archive = saved("台区编号,供电所,容量\n1,乙县,630\n1,甲县,200\n2,乙县,100", "archive.csv")
    dataset = read(losses, archive)
    assert dataset.table.id.tolist() == ["1〔甲县〕", "1〔乙县〕", "2"]
    np.testing.assert_array_equal(dataset.table[["sold_kwh", "capacity_kva"]], [[950, 200], [np.nan, 630], [650, 100]])
    assert not dataset.doubtful.any()


def test_shared_ids_with_nothing_but_their_figures_to_tell_them_apart(saved):
    def county(name, supplies):
        return saved("\n".join([HEADER, *(f"{at},2024-06,{kwh},{kwh - 50}" for at, kwh in enumerate(supplies))]), name)

    paths = county("east.csv", [1000, 2000, 3000]), county("west 2024-06.csv", [5000, 900, 3500])
    dataset = read(*paths)
    assert dataset.table.id.tolist()[2:4] == ["2〔east〕", "0〔west〕"]
    assert dataset.questions[0].unsure
    assert len(read(*paths, answers={"shared_ids": "same"})) == 3


def test_files_of_one_name_are_told_apart_by_their_folders(tmp_path):
    paths = []
    for month, sold in (("2024-05", 95), ("2024-06", 90)):
        (tmp_path / month).mkdir()
        paths.append(write_text(tmp_path / month / "export.csv", [["id", "供电量", "售电量"], ["A", 100, sold]]))
    dataset = read(*paths)
    assert dataset.table.period.tolist() == ["2024-05", "2024-06"]
    assert dataset.origins.file.tolist() == ["2024-05/export.csv", "2024-06/export.csv"]


@pytest.mark.parametrize(
    ("known", "new", "expected"),
    [
        ([("1〔甲〕", "甲"), ("1〔乙〕", "乙")], [("1", "乙")], ["1〔乙〕"]),
        ([("1", "甲")], [("1〔甲〕", "甲"), ("1〔乙〕", "乙")], ["1", "1〔乙〕"]),
        ([("1", "甲"), ("2", "甲")], [("1", "乙"), ("2", "乙")], ["1〔乙〕", "2〔乙〕"]),
        ([("1", "甲"), ("2", "乙"), ("3", "乙")], [("1", "乙"), ("2", "乙"), ("3", "乙")], ["1", "2", "3"]),
        ([], [("1", "甲")], ["1"]),
        ([("1", None)], [("1", None)], ["1"]),
    ],
)
def test_ids_keep_their_spelling_from_one_import_to_the_next(known, new, expected):
    known, new = (pd.DataFrame(rows, columns=["id", "office"]) for rows in (known, new))
    assert continued_ids(new, known).tolist() == expected


def test_a_column_says_which_rows_are_feeders(saved):
    dataset = read(saved("编号,类型,线损率,用户数\nA,台区,3,9\nB,10kV线路,2,\nC,台区,4,7"))
    districts, feeders = dataset.by_kind()
    assert (districts.kind, districts.positions.tolist()) == (AssetKind.DISTRICT, [0, 2])
    assert (feeders.kind, feeders.origins.row.tolist()) == (AssetKind.FEEDER, [3])
    assert (districts.feature_columns, feeders.feature_columns) == (("customers",), ())


def test_the_sheets_names_say_which_rows_are_feeders(tmp_path):
    sheets = {"线路": [["编号", "线损率"], ["1", 2]], "台区": [["编号", "线损率"], ["1", 5]]}
    dataset = read(write_xlsx(tmp_path / "a.xlsx", sheets))
    assert dataset.kinds.tolist() == ["feeder", "district"]
    assert dataset.table.id.is_unique


def test_this_programs_own_results_beside_the_export_are_passed_over(saved, tmp_path):
    rows = [["台区编号", "月份", "线损率"], ["T1", "2024-06", 9]]
    workbook = write_xlsx(tmp_path / "audit.xlsx", {"总览": [["线损分析"]], "全部明细": rows})
    results = saved("id,period,recorded_pct,estimate_pct,verdict\nT1,2024-06,9,4,high", "audit.csv")
    dataset = read(saved(f"{HEADER}\nT1,2024-06,1000,950"), workbook, results)
    assert dataset.table.recorded_pct.tolist() == [5]
    assert "audit.xlsx: This is a result of this program" in report(dataset)
    alone = read(workbook)
    assert (alone.is_own_result, alone.table.recorded_pct.tolist()) == (True, [9])


@pytest.mark.parametrize(
    "text",
    [
        f"甲县\n{HEADER}\n1,2024-06,100,95\n乙县\n{HEADER}\n1,2024-06,900,850",
        f"{HEADER},县公司,供电所\n1,2024-06,100,95,甲县,城关所\n1,2024-06,900,850,乙县,城关所",
        f"{HEADER},台区名称,供电所\n1,2024-05,100,95,东村,甲县\n1,2024-06,900,850,南村,乙县",
    ],
)
def test_other_signs_that_an_id_is_shared(saved, text):
    assert read(saved(text)).table.id.tolist() == ["1〔甲县〕", "1〔乙县〕"]


def test_a_table_of_rates_completes_one_of_energies_and_keeps_its_other_rows(saved):
    energies = saved(f"{HEADER}\nA,2024-01,10000,9499", "a.csv")
    dataset = read(energies, saved("台区编号,月份,线损率,理论线损率\nA,2024-01,5,3\nA,2024-02,7,2", "b.csv"))
    assert dataset.table[["recorded_pct", "theoretical_pct"]].to_numpy().tolist() == [[5, 3], [7, 2]]
    assert not dataset.warnings
