import codecs
from dataclasses import replace
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.reporting import table
from lossrate_desktop.support.errors import OutputLockedError, UserError
from lossrate_desktop.support.language import Text, set_language
from lossrate_desktop.support.progress import CancelledError
from lossrate_desktop.workflow.outputs import export as write_audit
from lossrate_desktop.workflow.outputs import export_by_office as write_by_office
from lossrate_desktop.workflow.outputs import export_comparison as write_comparison
from tests.reporting.audits import audit_of

both_formats = pytest.mark.parametrize("name", ["out.xlsx", "out.CSV"])


def small_audit(**columns):
    return audit_of(supplied_kwh=1000, sold_kwh=[970, 800, None, 1100], **columns)


def cancel_past(limit):
    def progress(fraction, step):
        if fraction > limit:
            raise CancelledError

    return progress


def test_the_result_csv_keeps_keys_and_exact_ids_in_any_language(tmp_path):
    set_language("zh")
    ids, partners = ["007", "123456789012345678", '城东,"1"', "1e5"], ["", "1e5", "", "123456789012345678"]
    write_audit(small_audit(id=ids, partner=partners, period="2024"), tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"id,")
    result = pd.read_csv(tmp_path / "out.csv", dtype={"id": str, "period": str, "partner": str})
    assert (result.id.to_list(), result.partner.fillna("").to_list(), set(result.period)) == (ids, partners, {"2024"})
    assert result.verdict.to_list() == ["normal", "high", "missing", "low"]
    assert result.status.to_list() == ["pass", "high_loss", "not_computable", "negative"]
    assert result.loc[1, ["recorded_pct", "estimate_pct", "low_pct", "high_pct", "excess_kwh"]].to_list() == [
        20,
        3,
        2,
        4,
        170,
    ]
    assert {"cluster", "cause", "name", "office", "reason"} <= set(result)


@given(
    st.lists(
        st.tuples(st.floats(-9, 99), st.sampled_from([-1, 1]), st.floats(-2e-4, 2e-4), st.integers(2, 15)), min_size=1
    )
)
def test_rounding_moves_no_rate_across_the_edge_of_its_range(tmp_path_factory, cases):
    recorded_pct = [round(rate, digits) for rate, _, _, digits in cases]
    estimate_pct = [rate + side + nudge for rate, (_, side, nudge, _) in zip(recorded_pct, cases, strict=True)]
    audit, path = (
        audit_of(recorded_pct=recorded_pct, estimate_pct=estimate_pct),
        tmp_path_factory.mktemp("csv") / "out.csv",
    )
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
        write_comparison(comparison(), path, [path])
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
    assert [cell.value for cell in workbook["Inspection list"]["B"][1:]] == ["A1", "A3"]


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
    write_comparison(comparison(), tmp_path / "out.csv")
    assert pd.read_csv(tmp_path / "out.csv").to_dict("list") == comparison().scores.to_dict("list")


def test_a_comparisons_workbook_ranks_the_methods(tmp_path):
    write_comparison(comparison(), tmp_path / "out.xlsx")
    ranking, clusters, rows, skipped = (
        list(sheet.values)[1:] for sheet in openpyxl.load_workbook(tmp_path / "out.xlsx")
    )
    assert ranking == [("Stacking with GBDT on top", 1, 2), ("GBDT", 2, 4)]
    assert [line[1:3] for line in clusters] == [(2, 1), (2, 1.5), (10, 0.5), (10, 3)]
    assert rows == [(2, 3, 4, 3.5)]
    assert skipped == [("A bidirectional LSTM per cluster", "One period")]


def test_a_comparison_that_skipped_nothing_has_no_sheet_for_it(tmp_path):
    write_comparison(replace(comparison(), skipped={}), tmp_path / "out.xlsx")
    assert "Skipped methods" not in openpyxl.load_workbook(tmp_path / "out.xlsx").sheetnames
