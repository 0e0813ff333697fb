import codecs
from dataclasses import replace
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lossrate_desktop.fields.settings import TargetOverride, TargetRules
from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.reporting import table
from lossrate_desktop.support.errors import OutputLockedError, UserError
from lossrate_desktop.support.language import Text, set_language
from lossrate_desktop.support.progress import CancelledError
from lossrate_desktop.workflow import outputs
from lossrate_desktop.workflow.outputs import Contents, export_comparison
from tests.reporting.audits import audit_of, both_kinds, columns_of, exported, feeders_audit

both_formats = pytest.mark.parametrize("name", ["out.xlsx", "out.CSV"])


def write_audit(audit, path, *progress):
    outputs.write_results(Contents([audit]), path, *progress)


def write_by_office(audit, folder, *progress):
    return outputs.write_stations(Contents([audit]), folder, *progress)


def small_audit(**columns):
    return audit_of(supplied_kwh=1000, sold_kwh=[970, 800, None, 1100], **columns)


def cancel_past(limit):
    def progress(fraction, step):
        if fraction > limit:
            raise CancelledError

    return progress


def test_the_result_csv_keeps_keys_and_exact_ids_in_any_language(tmp_path):
    set_language("zh")
    ids = ["007", "123456789012345678", '城东,"1"', "1e5"]
    write_audit(small_audit(id=ids, period="2024"), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"id,")
    result = pd.read_csv(tmp_path / "out.csv", dtype={"id": str, "period": str})
    assert (result.id.to_list(), set(result.period)) == (ids, {"2024"})
    assert result.verdict.to_list() == ["normal", "high", "missing", "low"]
    assert result.status.to_list() == ["pass", "high_loss", "not_computable", "negative"]
    assert result.loc[1, ["recorded_pct", "estimate_pct", "excess_kwh"]].to_list() == pytest.approx([20, 3, 170], 0.02)
    assert " ".join(result) == (
        "id name office period cluster supplied_kwh sold_kwh recorded_pct estimate_pct low_pct high_pct verdict status "
        "small_negative excess_kwh technical_kwh management_kwh cause partner outside similar reason explanation case"
    )


def test_two_kinds_come_out_in_input_order_and_each_case_has_a_rank_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr(table, "_CHUNK_CELLS", 24 * 101)
    contents = Contents(both_kinds())
    outputs.write_results(contents, tmp_path / "rows.csv")
    outputs.write_cases(contents, tmp_path / "cases.csv")
    rows, cases = (pd.read_csv(tmp_path / name, dtype={"id": str}) for name in ("rows.csv", "cases.csv"))
    for offset, audit in enumerate(both_kinds()):
        assert rows.id[offset::2].to_list() == audit.rows.id.to_list()
        assert rows.recorded_pct[offset::2].to_list() == pytest.approx(audit.rows.recorded_pct.to_list(), nan_ok=True)
    assert cases["rank"].to_list() == list(range(1, len(cases) + 1))
    linked = rows.merge(cases, left_on="case", right_on="rank")
    assert len(linked) == rows["case"].count()
    assert set(linked["rank"]) == set(cases["rank"])
    assert linked.id_x.equals(linked.id_y)


def test_the_cases_csv_has_its_columns_in_order_and_prices_only_theft(tmp_path):
    outputs.write_cases(Contents([feeders_audit()]), tmp_path / "cases.csv")
    cases = pd.read_csv(tmp_path / "cases.csv", dtype={"id": str})
    assert " ".join(cases).startswith(
        "rank id name office first_period last_period state cause probability action excess_kwh recoverable_kwh "
        "partner suspects reason"
    )
    assert cases.loc[0, "id":"cause"].to_list() == ["000", "Line 0", "East", "2024-04", "2024-08", "ongoing", "theft"]
    assert set(cases.cause[cases.recoverable_kwh > 0]) == {"theft"}


def test_the_targets_csv_follows_the_users_rules(tmp_path):
    rules = TargetRules(overrides=(TargetOverride("001", "2024-09", 5.5, "=rebuilt"),))
    outputs.write_targets(Contents([feeders_audit()], rules), tmp_path / "targets.csv")
    targets = pd.read_csv(tmp_path / "targets.csv", dtype={"id": str})
    assert list(targets)[:5] == ["id", "period", "target_pct", "low_pct", "high_pct"]
    assert targets.target_pct.to_list() == pytest.approx([3, 5.5, *[3] * 38], abs=0.2)
    assert (set(targets.period), targets.reason[1]) == ({"2024-09"}, "'=rebuilt")


def test_history_informs_the_cases_but_is_not_written(tmp_path):
    audit = feeders_audit()
    latest = (audit.rows.period == "2024-08").to_numpy()
    places = np.where(latest, latest.sum() - latest.cumsum(), -1)
    audit = replace(audit, dataset=replace(audit.dataset, positions=places))
    write_audit(audit, tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv").id.to_list() == list(range(39, -1, -1))
    workbook = exported(audit, tmp_path)
    assert columns_of(workbook["All rows"])["id"] == [f"{number:03}" for number in range(39, -1, -1)]
    assert columns_of(workbook["Visits"])["First abnormal"][0] == "2024-04"


def test_a_kind_that_is_all_history_has_no_rows(tmp_path):
    feeders, districts = both_kinds()
    audits = [replace(feeders, dataset=replace(feeders.dataset, positions=np.full(len(feeders.rows), -1))), districts]
    outputs.write_results(Contents(audits), tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv").id.to_list() == districts.rows.id.to_list()
    assert exported(audits, tmp_path)["All rows (Feeders)"].max_row == 1


def test_a_file_is_named_after_the_latest_period():
    assert outputs.default_name(Contents(both_kinds())) == "Line-loss audit 2024-08.xlsx"
    assert outputs.default_name(Contents([small_audit()]), ".docx") == "Line-loss report.docx"


@settings(max_examples=20)
@given(
    st.lists(
        st.tuples(st.floats(-9, 99), st.sampled_from([-1, 1]), st.floats(-2e-4, 2e-4), st.integers(2, 15)), min_size=1
    )
)
def test_rounding_moves_no_rate_across_the_edge_of_its_range(tmp_path_factory, cases):
    recorded_pct = [round(rate, digits) for rate, _, _, digits in cases]
    estimate_pct = [rate + side + nudge for rate, (_, side, nudge, _) in zip(recorded_pct, cases, strict=True)]
    audit, path = audit_of(recorded_pct=recorded_pct), tmp_path_factory.mktemp("csv") / "out.csv"
    middle_pct = np.array(estimate_pct)
    audit = replace(audit, rows=audit.rows.assign(low_pct=middle_pct - 1, high_pct=middle_pct + 1))
    write_audit(audit, path)
    exact, result = audit.rows, pd.read_csv(path)
    assert (result.recorded_pct < result.low_pct).equals(exact.recorded_pct < exact.low_pct)
    assert (result.recorded_pct > result.high_pct).equals(exact.recorded_pct > exact.high_pct)
    assert (result.high_pct - exact.high_pct).abs().max() < 2e-4


def test_another_suffix_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"\.xlsx / \.csv"):
        write_audit(small_audit(), tmp_path / "out.xls")
    assert not list(tmp_path.iterdir())


@both_formats
def test_an_input_is_never_overwritten(tmp_path, name):
    (path := tmp_path / name).write_text("input")
    with pytest.raises(UserError, match="one of the inputs"):
        write_audit(small_audit(paths=(path,)), path)
    with pytest.raises(UserError, match="one of the inputs"):
        export_comparison(comparison(), path, [path])
    assert path.read_text() == "input"


@both_formats
def test_a_file_open_in_excel_gets_a_message_and_stays_whole(tmp_path, monkeypatch, name):
    def refuse_as_windows_does(self, target):
        raise PermissionError

    (path := tmp_path / name).write_text("earlier")
    monkeypatch.setattr(Path, "replace", refuse_as_windows_does)
    with pytest.raises(OutputLockedError, match="open in Excel"):
        write_audit(small_audit(), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


@both_formats
def test_progress_rises_and_cancelling_leaves_nothing(tmp_path, monkeypatch, name):
    monkeypatch.setattr(table, "_CHUNK_CELLS", 1)
    with pytest.raises(CancelledError):
        write_audit(small_audit(), tmp_path / name, cancel_past(0.4))
    assert not list(tmp_path.iterdir())
    fractions = []
    write_audit(small_audit(), tmp_path / name, lambda fraction, step: fractions.append(fraction))
    assert fractions == sorted(fractions)
    assert 0.7 < fractions[-1] <= 1


def test_each_office_gets_a_workbook_of_its_own_rows(tmp_path):
    paths = write_by_office(small_audit(office=["城东", "城西", None, "城西"], period="2024-06"), tmp_path)
    assert [path.name for path in paths] == ["No office given 2024-06.xlsx", "城东 2024-06.xlsx", "城西 2024-06.xlsx"]
    workbook = openpyxl.load_workbook(paths[2])
    assert workbook["Summary"]["A1"].value.startswith("城西")
    assert [cell.value for cell in workbook["All rows"]["B"][1:]] == [800, 1100]
    assert columns_of(workbook["Targets"])["Id"] == ["A1", "A3"]


def test_office_files_get_safe_names_and_replace_nothing(tmp_path):
    (tmp_path / "EAST.xlsx").write_text("a crew's findings")
    paths = write_by_office(small_audit(office=["../up", "NUL", "East", "east"]), tmp_path)
    assert [path.name for path in paths] == ["_up.xlsx", "East (2).xlsx", "_NUL.xlsx", "east (3).xlsx"]
    assert {path.parent for path in paths} == {tmp_path}
    assert (tmp_path / "EAST.xlsx").read_text() == "a crew's findings"


def test_a_cancelled_split_leaves_no_part_of_the_set(tmp_path):
    with pytest.raises(CancelledError):
        write_by_office(small_audit(office=list("AABB")), tmp_path, cancel_past(0.6))
    assert not list(tmp_path.iterdir())


def test_a_split_needs_an_office_column(tmp_path):
    with pytest.raises(UserError, match="no office column"):
        write_by_office(small_audit(), tmp_path)


def comparison():
    scores = pd.DataFrame(
        {"method": ["gbdt"] * 3 + ["stack-gbdt"] * 3, "cluster": ["10", "2", "all"] * 2, "mae": [3, 1, 2, 0.5, 1.5, 1]}
    )
    rows = pd.DataFrame({"cluster": [2], "recorded_pct": [3.0], "gbdt": [4.0], "stack-gbdt": [3.5]})
    return Comparison(scores.assign(rmse=2 * scores.mae), rows, {"bilstm": Text("One period")})


def test_a_comparisons_csv_has_its_scores_under_their_keys(tmp_path):
    export_comparison(comparison(), tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv").to_dict("list") == comparison().scores.to_dict("list")


def test_a_comparisons_workbook_ranks_the_methods(tmp_path):
    export_comparison(comparison(), tmp_path / "out.xlsx")
    ranking, clusters, rows, skipped = (
        list(sheet.values)[1:] for sheet in openpyxl.load_workbook(tmp_path / "out.xlsx")
    )
    assert ranking == [("Stacking with GBDT on top", 1, 2), ("GBDT", 2, 4)]
    assert [line[1:3] for line in clusters] == [(2, 1), (2, 1.5), (10, 0.5), (10, 3)]
    assert rows == [(2, 3, 4, 3.5)]
    assert skipped == [("A bidirectional LSTM per cluster", "One period")]


def test_a_comparison_that_skipped_nothing_has_no_sheet_for_it(tmp_path):
    export_comparison(replace(comparison(), skipped={}), tmp_path / "out.xlsx")
    assert "Skipped methods" not in openpyxl.load_workbook(tmp_path / "out.xlsx").sheetnames
