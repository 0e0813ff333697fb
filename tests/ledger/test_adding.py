from contextlib import closing
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop import workflow
from lossrate_desktop.fields.readings import Readings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger import adding, history
from lossrate_desktop.ledger.store import Store
from lossrate_desktop.ledger.views import Setup
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.progress import silent
from tests.ledger.scenario import FEEDERS, ID, MONTH, ROBBED, half_year, model, months, read, said
from tests.synthetic import RATE, SOLD, SUPPLIED


def table_of(ledger):
    return ledger.view().audits[0].dataset.table.sort_values(["id", "period"], ignore_index=True)


def corrected_june():
    june = months(6).drop(columns=RATE)
    june.loc[june[ID] == ROBBED, SOLD] += 1000
    return read(june.assign(**{RATE: months(6)[RATE]}), "corrected.csv")


def test_a_ledger_judges_as_one_audit_of_all_its_files_would(ledger):
    ledger.add(read(months(8)))
    ledger.add(read(months(7)))
    whole = read(months(1, 8))
    expected = workflow.audits.judge(whole, model(), workflow.models.estimate(whole, model()), Setup().rules)

    (audit,) = ledger.view().audits

    rows, expected_rows = (each.rows.sort_values(["id", "period"], ignore_index=True) for each in (audit, expected))
    assert rows.verdict.equals(expected_rows.verdict)
    assert np.allclose(rows.estimate_pct, expected_rows.estimate_pct, atol=1e-3)
    columns = ["id", "first_period", "last_period", "cause", "state"]
    assert audit.cases[columns].equals(expected.cases[columns])


@pytest.mark.parametrize("name", ["first half.csv", "a copy.csv"])
def test_the_same_file_again_changes_nothing(ledger, path, name):
    before = path.stat().st_mtime_ns
    added = ledger.add(read(months(1, 6), name))
    assert (added.entry, len(ledger.imports()), path.stat().st_mtime_ns) == (None, 1, before)
    assert ledger.stored_view() is not None


def test_a_correction_replaces_its_rows_says_what_changed_and_can_be_undone(ledger):
    before = table_of(ledger)
    sold = before.sold_kwh[(before.id == ROBBED) & (before.period == "2024-06")].item()

    added = ledger.add(corrected_june())

    assert (added.entry.new_rows, added.entry.corrected_rows) == (0, 1)
    assert ledger.details(added.entry.number).corrections.equals(added.corrections)
    line = added.corrections.set_index("column").loc["sold_kwh"]
    assert (line.id, line.period, float(line.before), float(line.after)) == (ROBBED, "2024-06", sold, sold + 1000)
    assert table_of(ledger).sold_kwh.sum() == before.sold_kwh.sum() + 1000
    assert "undo the correction" in said(ledger.add(half_year()).lines)
    assert table_of(ledger).sold_kwh.sum() == before.sold_kwh.sum() + 1000
    ledger.undo(added.entry.number)
    assert table_of(ledger).equals(before)


@settings(max_examples=10)
@given(
    files=st.lists(st.sets(st.integers(0, 3 * FEEDERS - 1), min_size=1, max_size=9), min_size=1, max_size=4),
    undone=st.sets(st.integers(1, 4)),
)
def test_each_row_is_that_of_the_last_import_that_stands(tmp_path_factory, files, undone):
    store = Store.in_memory(tmp_path_factory.getbasetemp())
    rows = half_year().table.sort_values(["id", "period"]).index
    expected = {}
    for number, chosen in enumerate(files, 1):
        part = half_year().take(rows[[row % 12 for row in chosen]].unique().to_numpy())
        part = replace(part, table=part.table.assign(sold_kwh=float(number)))
        with store.transaction():
            adding.add(store, part, pd.Timestamp(0).to_pydatetime(), silent)
        if number not in undone:
            expected |= dict.fromkeys(zip(part.table.id, part.table.period, strict=True), number)
    for number in undone & set(range(1, len(files) + 1)):
        with store.transaction():
            adding.undo(store, number)

    assert store.index.periods == sorted({period for _, period in expected})
    if expected:
        held = history.read_rows(store, AssetKind.FEEDER, store.index.periods)
        assert sorted(zip(held.id, held.period, held.sold_kwh, strict=True)) == sorted(
            (*key, number) for key, number in expected.items()
        )


def test_written_rows_are_those_of_the_files_in_their_order_with_their_cells_and_origins(ledger):
    july = months(7).iloc[::-1].astype({"运行年限": object}).reset_index(drop=True)
    july.loc[3, "运行年限"] = "待查"
    given = read(pd.concat([july, july.tail(1)]), "july.csv")
    added = ledger.add(given)

    (audit,) = workflow.ledgers.contents(ledger, ledger.view(), added).audits

    positions = audit.dataset.positions
    written = audit.dataset.take(np.flatnonzero(positions >= 0)[np.argsort(positions[positions >= 0])])
    assert written.table.id.equals(given.table.id)
    assert written.original.to_dict("list") == given.original.to_dict("list")
    assert written.origins.to_dict("list") == given.origins.to_dict("list")


def test_a_bare_export_takes_its_attributes_and_leading_zeros_from_the_ledger(ledger):
    bare = months(7)[[ID, MONTH, SUPPLIED, SOLD]].astype({ID: int})

    added = ledger.add(read(bare))

    assert "leading zeros" in said(added.lines)
    table = table_of(ledger)
    june, july = (table[table.period == month].reset_index() for month in ("2024-06", "2024-07"))
    columns = ["id", "office", "length_km", "capacity_kva"]
    assert july[columns].equals(june[columns])


@pytest.mark.parametrize(
    ("export", "message"),
    [
        (months(7).drop(columns=MONTH), "needs each row's period"),
        (months(7).drop(columns=ID), "needs a column of ids"),
        (months(7).assign(**{MONTH: ["2024-07-02", "2024-07-03"] * (FEEDERS // 2)}), "would count twice"),
    ],
    ids=["no period", "no id", "days"],
)
def test_rows_that_could_not_be_placed_are_refused(ledger, export, message):
    with pytest.raises(UserError) as refusal:
        ledger.add(read(export))
    assert message in str(refusal.value)
    assert len(ledger.imports()) == 1


def test_our_own_result_is_not_taken_for_an_export(ledger):
    added = ledger.add(replace(read(months(7)), is_own_result=True))
    assert (added.entry, ledger.periods[-1]) == (None, "2024-06")
    assert "no finding is filled in" in said(added.lines)


def test_readings_are_kept_corrected_and_undone(ledger):
    def readings(*energies_kwh):
        accounts = pd.DataFrame({"id": ROBBED, "customer": ["a", "b"], "flow": "use", "name": ""})
        energy_kwh = np.array(energies_kwh, np.float32)[:, None]
        return replace(half_year().take([]), readings=Readings(accounts, ("2024-06",), energy_kwh))

    def held():
        return ledger.view().audits[0].dataset.readings.energy_kwh.ravel().tolist()

    assert ledger.add(readings(1, 2)).entry.readings == 2
    assert ledger.add(readings(1, 2)).entry is None
    correction = ledger.add(readings(1, 5)).entry
    assert held() == [1, 5]
    ledger.undo(correction.number)
    assert held() == [1, 2]


def test_a_few_assets_of_another_kind_are_kept_and_hold_nothing_up(path):
    districts = months(6).head(3).rename(columns={ID: "台区编号"})
    with closing(workflow.ledgers.open_ledger(path)) as ledger:
        assert ledger.add(read(districts)).entry.new_rows == 3
        view = ledger.view()
    assert [audit.dataset.kind for audit in view.audits] == [AssetKind.FEEDER]
    assert "The districts were not judged" in said(view.notices)
