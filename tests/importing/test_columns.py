"""Which column is which, and in what unit."""

import tomllib
from collections import Counter

import pytest

from lossrate_desktop.fields.choices import FEATURE, IGNORED, ImportChoices
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind, label_of
from lossrate_desktop.importing.reader import describe, load
from lossrate_desktop.importing.values.headers import meaning
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import LANGUAGES, set_language
from lossrate_desktop.support.locations import resource_path
from tests.importing.files import read, report, roles


@pytest.mark.parametrize(
    ("header", "key", "unit"),
    [
        ("本月台区供电量（万千瓦时）", "supplied_kwh", "万kWh"),
        ("供电量/kW·h", "supplied_kwh", "kWh"),
        ("供电量WkWh", "supplied_kwh", "万kWh"),
        ("供电量(×10⁴kWh)", "supplied_kwh", "万kWh"),
        ("total_sources_mwh", "supplied_kwh", "MWh"),
        ("Billed Energy in MU", "sold_kwh", "MU"),
        ("线损(kWh)", "lost_kwh", "kWh"),
        ("% Loss", "recorded_pct", "%"),
        ("线损率%", "recorded_pct", "%"),
        ("线损率(理论)", "theoretical_pct", ""),
        ("线损率 / 理论", "theoretical_pct", ""),
        ("三相不平衡度", "imbalance_pct", ""),
        ("10kV线路名称", "name", ""),
        ("tgNo", "id", ""),
        ("上期线损率", "", ""),
        ("线损率(去年同期)", "", ""),
        ("累计 / 供电量", "", ""),
        ("本月专变售电量", "", ""),
        ("变损电量", "", ""),
        ("售电量(万元)", "", ""),
        ("AT&C Loss %", "", "%"),
        ("线路数", "", ""),
    ],
)
def test_meanings(header, key, unit):
    assert (meaning(header).key, meaning(header).unit) == (key, unit)


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_keys_and_labels_name_their_fields(language):
    set_language(language)
    for key in FIELDS:
        assert meaning(key).key == meaning(label_of(key)).key == key, label_of(key)


def test_no_synonym_names_two_fields():
    synonyms = tomllib.loads(resource_path("synonyms.toml").read_text(encoding="utf-8"))
    lists = synonyms["fields"] | synonyms["ingredients"]
    names = Counter("".join(name.split()) for names in lists.values() for name in names.split(","))
    assert [name for name, count in names.items() if count > 1] == []
    assert synonyms["fields"].keys() == FIELDS.keys()


def test_only_columns_that_describe_the_asset_are_features(saved):
    header = "序号,线路编号,综合线损率,线损率,上月线损率,累计供电量,排名,结果,关口表号,备注,"
    header += "estimate_pct,low_pct,杆塔数,导线,改造日期"
    rows = [f"{n},L{n},9,3,4,999,{9 - n},合格,77{n},x,3,2,{n * n},LGJ,2020-01-1{n}" for n in range(1, 7)]
    dataset = read(saved("\n".join([header, *rows])))
    assert dataset.table.recorded_pct[0] == 3
    assert dataset.feature_columns == ("杆塔数", "导线", "改造日期")
    assert [dataset.table[name].dtype.kind for name in dataset.feature_columns] == ["f", "O", "M"]
    ignored = {match.header for match in dataset.columns if match.role == IGNORED and match.remark}
    assert ignored == {note.column for note in dataset.notes} == set(header.split(",")[:12]) - {"线路编号", "线损率"}


def test_a_districts_feeder_is_its_parent(saved):
    dataset = read(saved("线路编号,台区名称,运行年限,线损率\nL1,东村,9,3\nL1,西村,8,4"))
    assert dataset.kind is AssetKind.DISTRICT
    assert dataset.table[["id", "parent", "transformer_age_years"]].to_numpy().tolist() == [
        ["东村", "L1", 9],
        ["西村", "L1", 8],
    ]


@pytest.mark.parametrize(("capacity", "kind"), [(400, AssetKind.DISTRICT), (9000, AssetKind.FEEDER)])
def test_capacity_tells_the_kind_where_headers_do_not(saved, capacity, kind):
    assert read(saved(f"id,capacity_kva,loss rate\nA,{capacity},3")).kind is kind


def test_a_bare_loss_column_is_an_energy_if_the_arithmetic_says_so(saved):
    assert read(saved("id,供电量,售电量,线损\nA,200,190,10")).table.recorded_pct.tolist() == [5]


def test_a_chosen_role_displaces_the_matched_column(saved):
    path = saved("id,线损率,recorded_pct,mine\nA,3,4,5")
    dataset = read(path, roles={"mine": "recorded_pct"})
    assert dataset.table.recorded_pct.tolist() == [5]
    assert roles(dataset) == {"id": "id", "线损率": IGNORED, "recorded_pct": IGNORED, "mine": "recorded_pct"}
    with pytest.raises(UserError) as refusal:
        read(path, roles={"yours": FEATURE})
    assert "There is no column yours" in str(refusal.value)


def test_units_that_are_not_stated(saved):
    dataset = read(saved("台区编号,供电量(万kWh),售电量,供电半径,容量(MVA),功率因数,负载率\nT1,2,1.9,0.35,0.4,95,0.42"))
    keys = ["sold_kwh", "radius_m", "capacity_kva", "power_factor", "load_rate_pct"]
    assert dataset.table.loc[0, keys].tolist() == [19_000, 350, 400, 0.95, 42]
    assert "售电量: No unit is given, so 万kWh was assumed." in report(dataset)
    assert read(saved("id,供电量(万kWh),售电量\nA,2,19000")).table.recorded_pct.tolist() == [5]


@pytest.mark.parametrize(("sold", "rate"), [(995, 0.5), (500, 50)])
def test_the_energies_tell_a_percentage_from_a_fraction(saved, sold, rate):
    assert read(saved(f"id,供电量,售电量,线损率\nA,1000,{sold},0.5")).table.recorded_pct.tolist() == [rate]


@pytest.mark.parametrize(
    ("text", "header", "unit", "rate"),
    [
        ("id,线损率\nA,0.5", "线损率", "0-1", 50),
        ("id,供电量(lakh kWh),售电量(kWh)\nA,2,1900", "供电量(lakh kWh)", "mwh", 5),
    ],
)
def test_an_ambiguous_unit_is_described_but_not_guessed(saved, text, header, unit, rate):
    path = saved(text)
    with pytest.raises(UserError) as refusal:
        read(path)
    assert header in str(refusal.value)
    matches, preview = describe(load([path]), ImportChoices())
    assert [(match.header, match.unit) for match in matches if match.unsure] == [(header, "")]
    assert list(preview) == [match.header for match in matches]
    assert read(path, units={header: unit}).table.recorded_pct.tolist() == [rate]


def test_the_whole_is_preferred_to_its_parts_and_the_rate_to_its_neighbour(saved):
    text = "线路编号,供电量,专变售电量,台区售电量,售电量合计,统计线损率,同期线损率\nL1,100,45,50,95,7,5"
    assert read(saved(text)).table.loc[0, ["sold_kwh", "recorded_pct"]].tolist() == [95, 5]


@pytest.mark.parametrize(("theoretical", "expected"), [(0.2, 0.2), (0.004, 0.4)])
def test_the_theoretical_rate_is_of_the_recorded_rates_size(saved, theoretical, expected):
    text = f"id,理论线损率,供电量,售电量,线损率\nA,{theoretical},1000,995,0.5"
    assert read(saved(text)).table.theoretical_pct.tolist() == [expected]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("本期供电量,同期供电量,本期售电量,同期售电量,同期线损率,本期线损率", "1000,900,950,873,3,5"),
        ("本期供电量,本期售电量,同期线损率", "1000,950,11"),
        ("起始示数,终止示数,CT变比,PT变比,售电量", "100,110,50/5,10,950"),
        ("同期供电量,同期售电量", "1000,950"),
        ("0.4kv供电量,0.4kv售电量,0.4kv线损率", "1000,950,5"),
        ("OVERALL Input Energy Prog (MWh),OVERALL Unit Sold Prog (MWh)", "1,0.95"),
        ("东区低压侧供电量,东区低压侧售电量,其中专变售电量", "1000,950,20"),
        ("正向有功(起),正向有功(止),综合倍率,售电量", "100.1,110.1,100,950"),
        ("上月示数,本月示数,倍率,售电量", "100.1,110.1,100,950"),
        ("Previous Reading,Current Reading,MF,Units Billed", "100.1,110.1,100,950"),
        ("正向起码,正向止码,反向起码,反向止码,倍率,售电量", "100,110,7,8,100,850"),
        ("起码,止码,倍率,供电量,售电量", "100,110,50,1000,950"),
    ],
)
def test_the_periods_own_energies_are_found(saved, header, cells):
    dataset = read(saved(f"id,{header}\nA,{cells}"))
    assert dataset.table.loc[0, ["supplied_kwh", "sold_kwh", "recorded_pct"]].tolist() == [1000, 950, 5]
    assert set(dataset.feature_columns) <= {"supplied_kwh", "倍率"}


def test_a_meter_that_went_back_gives_no_energy(saved):
    dataset = read(saved("id,起码,止码,售电量\nA,100,200,95\nB,900,10,95"))
    assert dataset.table.supplied_kwh.isna().tolist() == [False, True]
