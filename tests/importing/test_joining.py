"""Several files at once. The expected figures are worked out in each test's comments."""

import math

import numpy as np
import pytest

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.importing.reader import describe, interpret, load
from lossrate_desktop.support.errors import UserError
from tests.importing.files import read, report, write_text

LOSSES = "台区编号,数据日期,供电量,售电量\n001,2024-07-01,1000,950\n002,2024-07-01,500,480\n"
LEDGER = "台区编号,配变容量(kVA),经度,纬度\n001,200,120,30\n002,400,121,60\n"
# The highest 32 points are 65 to 96. Without the two ends, their mean is 80.5.
RAMP = [*range(96, 48, -1), *range(1, 49)]
CURRENTS = {"A": [10] * 48 + [30] * 48, "B": [10] * 48 + [20] * 48, "C": [10] * 96}
CLOCK = [f"{point // 4:02}:{point % 4 * 15:02}" for point in range(96)]


def test_like_files_are_stacked_in_order_whatever_their_headers_and_units(saved):
    paths = [
        saved("线路编号,供电量,售电量,线损率\nL1,1000,950,5", "2024-01.csv"),
        saved("Feeder ID,Input Energy (MWh),Billed Energy (MWh)\nL1,2,1.92", "2024-02.csv"),
        saved("线路编号,供电量,售电量,线损率\nL1,1000,970,0.03", "2024-03.csv"),
    ]
    assert read(*paths).table[["period", "supplied_kwh", "recorded_pct"]].to_numpy().tolist() == [
        ["2024-01", 1000, 5],
        ["2024-02", 2000, 4],
        ["2024-03", 1000, 3],
    ]


def test_a_ledger_is_joined_by_id_and_unmatched_ids_are_listed(saved):
    ledger = saved("变压器编号,额定容量,投运日期\n9,100,2001-01-01\n1,200,2010-05-20\n1,999,2010-05-20", "台账2023.csv")
    dataset = read(ledger, saved(LOSSES))
    assert dataset.table.id.tolist() == ["001", "002"]
    np.testing.assert_array_equal(dataset.table.capacity_kva, [200, np.nan])
    assert "transformer_commissioned" in dataset.feature_columns
    assert "table.csv: row 3: Not found in 台账2023.csv: 002" in report(dataset)
    assert "台账2023.csv: row 2: Not found in table.csv: 9" in report(dataset)
    assert "row 4: Set aside: an earlier row has the same id" in report(dataset)


def test_a_ledger_of_other_assets_is_refused(saved):
    with pytest.raises(UserError) as refusal:
        read(saved(LOSSES), saved("台区编号,容量\nX,100", "ledger.csv"))
    assert "None of the ids in ledger.csv" in str(refusal.value)


def test_energies_in_separate_files_are_joined_by_id_and_period(saved):
    supplied = saved("id,月份,供电量\nA,2024-01,100\nA,2024-02,200", "in.csv")
    sold = saved("id,月份,售电量\nA,2024-02,192\nA,2024-01,95", "out.csv")
    assert read(supplied, sold).table.recorded_pct.tolist() == [5, 4]


def test_a_feeders_transformers_are_added_up(saved):
    ledger = saved("配变编号,线路编号,容量\nT1,L1,200\nT2,L1,400\nT3,L2,100", "ledger.csv")
    assert read(saved("线路编号,线损率\nL1,3\nL2,4"), ledger).table.capacity_kva.tolist() == [600, 100]


def test_a_customer_archive_is_rolled_up(saved):
    archive = """
        用户编号,台区编号,运行容量,用电类别,相别,用电量,经度,纬度
        c1,001,8,居民生活,单相,100,120,30.001
        c2,001,8,居民生活,单相,200,120,30.003
        c3,001,50,工业,三相,700,0,0
        c4,002,10,居民生活,单相,50,121.004,60
        c5,002,30,商业,三相,150,121,60
        """
    table = read(saved(LOSSES), saved(LEDGER, "ledger.csv"), saved(archive, "customers.csv")).table
    assert table.customers.tolist() == [3, 2]
    assert table.customer_capacity_kva.tolist() == [66, 40]
    assert table.mean_customer_capacity_kva.tolist() == [22, 20]
    # Two to one in the first district. In the second, the tie goes to the larger capacity.
    assert table["用电类别"].tolist() == ["居民生活", "商业"]
    assert table.residential_share_pct.tolist() == pytest.approx([200 / 3, 50])
    assert table.single_phase_share_pct.tolist() == [30, 25]
    # A degree is 111,195 m of latitude, and half that of longitude at 60° north.
    assert table.radius_m.tolist() == pytest.approx([0.003 * 111_195, 0.004 * 111_195 / 2], rel=1e-4)
    assert table.sold_kwh.tolist() == [950, 480]


def curves_with_a_type_column(folder):
    kinds = {"有功功率": RAMP, "光伏功率": [10] * 96} | {f"{phase}相电流": points for phase, points in CURRENTS.items()}
    rows = [["001", "2024-07-01", kind, *points] for kind, points in kinds.items()]
    return [write_text(folder / "curves.csv", [["台区编号", "数据日期", "数据类型", *CLOCK], *rows])]


def curves_in_three_files(folder):
    def header(*own, letter="P"):
        return ["台区编号", "数据日期", *own, *(f"{letter}{point}" for point in range(1, 97))]

    currents = [["001", "2024-07-01", phase, *points] for phase, points in CURRENTS.items()]
    return [
        write_text(folder / "功率.csv", [header(), ["001", "2024-07-01", *RAMP]]),
        write_text(folder / "光伏.csv", [header(), ["001", "2024-07-01", *[10] * 96]]),
        write_text(folder / "电流.csv", [header("相别", letter="I"), *currents]),
    ]


def curves_with_a_row_per_point(folder):
    header = ["台区编号", "数据时间", "有功功率(kW)", "光伏功率(W)", "A相电流(A)", "B相电流(A)", "C相电流(A)"]
    points = zip(CLOCK, RAMP, *CURRENTS.values(), strict=True)
    rows = [["001", f"2024-07-01 {time}", power, 10_000, *currents] for time, power, *currents in points]
    return [write_text(folder / "curves.csv", [header, *rows])]


@pytest.mark.parametrize("write", [curves_with_a_type_column, curves_in_three_files, curves_with_a_row_per_point])
def test_indicators_from_curves(saved, tmp_path, write):
    table = read(saved(LOSSES), saved(LEDGER, "ledger.csv"), *write(tmp_path)).table
    assert table.peak_load_rate_pct[0] == pytest.approx(100 * (80.5 + 10) / 200)
    # The phases together carry 30 A for half the day and 60 A for the other half.
    assert table.shape_factor[0] == pytest.approx(math.sqrt((30**2 + 60**2) / 2) / 45)
    # Balanced for half the day, and (30 - 10) / 30 for the other half.
    assert table.imbalance_pct[0] == pytest.approx(100 / 3)
    assert table.loc[1, ["peak_load_rate_pct", "shape_factor", "imbalance_pct"]].isna().all()


def test_daily_curves_are_averaged_into_a_monthly_table(saved, tmp_path):
    rows = [["台区编号", "日期", *range(1, 97)], ["001", "2024-07-01", *[20] * 96], ["001", "2024-07-02", *[40] * 96]]
    losses = saved("台区编号,月份,线损率,容量\n001,2024-07,3,100")
    assert read(losses, write_text(tmp_path / "curves.csv", rows)).table.peak_load_rate_pct.tolist() == [30]


def test_indicators_from_energies(saved):
    header = "台区编号,正向有功电量,上网电量,售电量,单相用户电量,一象限无功,二象限无功,三象限无功,四象限无功"
    table = read(saved(f"{header}\nT1,300,100,380,95,200,50,-30,20")).table
    # 400 kWh with PV, and 300 kvarh in all: a 3-4-5 triangle.
    assert table.loc[0, ["pv_share_pct", "single_phase_share_pct", "power_factor"]].tolist() == [25, 25, 0.8]


def test_periods_are_averaged_over_the_sound_ones(saved):
    text = """
        id,月份,供电量,售电量,质量码
        A,2024-01,100,90,正常
        A,2024-02,300,290,正常
        A,2024-03,200,190,正常
        A,2024-04,900,100,异常
        B,2024-01,100,97,正常
        C,2024-01,100,,正常
        """
    dataset = read(saved(text), average_periods=True)
    # A: 30 lost of 600, not the mean of 10%, 3.3% and 5%.
    np.testing.assert_allclose(dataset.table[["supplied_kwh", "recorded_pct"]], [[200, 5], [100, 3], [100, np.nan]])
    assert dataset.doubtful.tolist() == [False, True, True]
    assert len(dataset.original) == 3


def test_a_month_that_lacks_a_column_is_still_stacked(saved):
    paths = [saved("id,线损率,容量\nA,3,400", "2024-01.csv"), saved("id,线损率\nA,4", "2024-02.csv")]
    assert read(*paths).table.recorded_pct.tolist() == [3, 4]


def test_a_months_energy_is_not_given_to_each_of_its_days(saved):
    dataset = read(saved(LOSSES), saved("台区编号,月份,上网电量,用户数\n001,2024-07,900,7", "monthly.csv"))
    assert "generation_kwh" not in dataset.table
    assert dataset.table.customers[0] == 7
    assert "monthly.csv: Not used: its energies are for longer periods" in report(dataset)


@pytest.mark.parametrize(("lengths", "expected"), [((0.5, 3, 4.5, 2), [8, 2]), ((8, 8, 8, 2), [8, 2])])
def test_a_lines_segments_are_added_up_but_not_its_repeated_total(saved, lengths, expected):
    segments = "线路编号,起始杆号,长度\nL1,1#,{}\nL1,9#,{}\nL1,20#,{}\nL2,1#,{}".format(*lengths)
    assert read(saved("线路编号,线损率\nL1,3\nL2,4"), saved(segments, "a.csv")).table.length_km.tolist() == expected


@pytest.mark.parametrize(("name", "level"), [("电压.csv", 5), ("curves.csv", 228)])
def test_voltage_is_not_load(saved, tmp_path, name, level):
    rows = [["台区编号", "数据日期", "相别", *CLOCK], *(["001", "2024-07-01", phase, *[level] * 96] for phase in "ABC")]
    dataset = read(saved(LOSSES), write_text(tmp_path / name, rows))
    assert dataset.feature_columns == ("supplied_kwh",)
    assert "neither power nor phase currents" in report(dataset)


def test_the_columns_of_archives_and_curves_can_be_corrected(saved, tmp_path):
    archive = saved("表户,台区编号,报装\nc1,001,8\nc2,001,12\nc3,002,5", "archive.csv")
    curves = write_text(tmp_path / "a.csv", [["台区编号", "数据日期", *CLOCK], ["001", "2024-07-01", *[228] * 96]])
    roles = {"表户": "customer_id", "报装": "customer_load", "00:00": "power"}
    sources = load([saved(LOSSES), archive, curves])
    assert roles.keys() <= {match.header for match in describe(sources, ImportChoices())[0]}
    assert roles.items() <= {match.header: match.role for match in describe(sources, ImportChoices(roles))[0]}.items()
    table = interpret(sources, ImportChoices(roles)).table
    assert table.loc[0, ["customers", "customer_capacity_kva", "peak_load_kw"]].tolist() == [2, 20, 228]


def test_a_list_of_transformers_with_their_sales_is_no_table_of_losses(saved):
    archive = saved("配变编号,线路编号,容量,售电量\nT1,L1,200,90\nT2,L1,400,80", "archive.csv")
    table = read(saved("线路编号,供电量,线损率\nL1,1000,3"), archive).table
    assert table[["id", "capacity_kva"]].to_numpy().tolist() == [["L1", 600]]
    assert "sold_kwh" not in table
