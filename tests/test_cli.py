import io

import openpyxl
import pandas as pd
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.cli import main
from tests.synthetic import RATE, SOLD, SUPPLIED, make_export

EXPORT = make_export(60, seed=9)[0]


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_read_prints_the_table_as_understood(capsysbinary):
    EXPORT.rename(columns={RATE: "甲"}).drop(columns=SOLD).to_csv("in.csv", index=False)
    assert main(["read", "in.csv", "--column", "recorded_pct=甲"]) == 0
    table = pd.read_csv(io.BytesIO(capsysbinary.readouterr().out), dtype={"id": str})
    assert table.id.equals(EXPORT["馈线编号"])
    assert table.recorded_pct.equals(EXPORT[RATE])


@pytest.mark.parametrize(("other_sign", "number_format"), [("%", "0.00%"), ("", "General")])
def test_the_users_percent_cells_show_as_before_unless_another_file_has_bare_numbers(other_sign, number_format):
    for name, rows, sign in (("a.csv", EXPORT[:30], "%"), ("b.csv", EXPORT[30:], other_sign)):
        rows.assign(**{RATE: rows[RATE].astype("str") + sign}).to_csv(name, index=False)
    assert main(["audit", "a.csv", "b.csv", "-o", "out.xlsx", "--method", "cascade-bp", "--lang", "en"]) == 0
    cell = openpyxl.load_workbook("out.xlsx")["All rows"].cell(2, EXPORT.columns.get_loc(RATE) + 1)
    assert (cell.value, cell.number_format) == (pytest.approx(EXPORT[RATE][0] / 100), number_format)


def test_auditing_again_with_the_saved_model_changes_nothing(tmp_path, capsys):
    sample = str(workflow.reading.sample_path())
    assert main(["audit", sample, "-o", "plain.csv"]) == 0
    assert main(["audit", sample, "-o", "trained.csv", "--save-model", "m.lossrate"]) == 0
    assert main(["audit", sample, "-o", "loaded.csv", "--model", "m.lossrate"]) == 0
    assert len({(tmp_path / name).read_bytes() for name in ("plain.csv", "trained.csv", "loaded.csv")}) == 1
    result = pd.read_csv("loaded.csv", dtype={"id": str})
    assert result.id.tolist() == pd.read_csv(sample, dtype=str).iloc[:, 0].tolist()
    assert (result.estimate_pct - result.recorded_pct).abs().median() < 0.2
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("content", "options", "expected"),
    [
        (EXPORT.drop(columns=[RATE, SUPPLIED, SOLD]), [], "in.csv"),
        (EXPORT[["馈线编号", RATE]], [], "in.csv: no column can be used"),
        (EXPORT.head(8), [], "in.csv: too few rows"),
        (b"", [], "in.csv"),
        (b"PK\x03\x04 damaged", [], "in.csv"),
        (EXPORT, ["--model", "in.csv"], "not a Lossrate model"),
        (EXPORT, ["--model", "none.lossrate"], "Cannot open none.lossrate"),
        (EXPORT, ["-o", "in.csv"], "one of the inputs"),
        (EXPORT, ["--save-model", "in.csv"], "one of the inputs"),
        (EXPORT, ["--save-model", "out.csv"], "one of the inputs"),
        (EXPORT, ["-o", "nowhere/out.csv"], "folder does not exist"),
        (EXPORT, ["-o", "out.pdf"], ".xlsx"),
        (EXPORT, ["--band", "6", "0"], "lower limit"),
        (EXPORT.head(8), ["--lang", "zh"], "行数太少"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_one_message_and_writes_nothing(tmp_path, capsys, content, options, expected):
    content = content if isinstance(content, bytes) else content.to_csv(index=False).encode()
    (tmp_path / "in.csv").write_bytes(content)
    assert main(["audit", "in.csv", "-o", "out.csv", "--lang", "en", *options]) == 2
    assert expected in capsys.readouterr().err.splitlines()[-1]
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [content]
