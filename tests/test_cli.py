import io

import docx
import openpyxl
import pandas as pd
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.cli import main
from lossrate_desktop.support.locations import resource_path
from tests.ledger import scenario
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
    sample = str(resource_path("samples", "simulated_feeders.csv"))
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
        (EXPORT, ["--cases", "out.csv"], "one of the inputs"),
        (EXPORT, ["--targets", "targets.xlsx"], ".csv"),
        (EXPORT, ["--stations", "nowhere/orders"], "not a folder"),
        (EXPORT, ["--retrain"], "need --ledger"),
        (EXPORT, ["--ledger", "in.csv"], "is the ledger"),
        (EXPORT, ["--ledger", "new.xlsx"], ".lossledger"),
        (EXPORT.drop(columns="月份"), ["--ledger", "new.lossledger"], "needs each row's period"),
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


def run(*arguments):
    return main([*map(str, arguments), "--lang", "en"])


def table(path):
    return pd.read_csv(path, dtype={"id": str})


def test_feeders_and_districts_are_judged_together_in_input_order_and_share_a_model_file():
    districts = make_export(60, seed=2, normal_rate_pct=7)[0].rename(columns={"馈线编号": "台区编号"})
    districts.to_csv("districts.csv", index=False)
    EXPORT.to_csv("feeders.csv", index=False)
    files = ("districts.csv", "feeders.csv")

    assert run("audit", *files, "-o", "a.csv", "--save-model", "m.lossrate", "--method", "cascade-bp") == 0
    assert run("audit", *files, "-o", "b.csv", "--model", "m.lossrate", "--ledger", "both.lossledger") == 0

    rows = table("a.csv")
    assert rows.id.tolist() == [*districts["台区编号"], *EXPORT["馈线编号"]]
    assert rows.estimate_pct[:60].median() > rows.estimate_pct[60:].median() + 2
    assert table("b.csv")[["id", "estimate_pct", "verdict"]].equals(rows[["id", "estimate_pct", "verdict"]])


def test_a_kind_too_small_to_train_on_is_set_aside_with_a_warning(capsys):
    EXPORT.to_csv("feeders.csv", index=False)
    make_export(4, seed=2)[0].rename(columns={"馈线编号": "台区编号"}).to_csv("districts.csv", index=False)
    assert run("audit", "districts.csv", "feeders.csv", "-o", "out.csv", "--method", "cascade-bp") == 0
    assert table("out.csv").id.tolist() == EXPORT["馈线编号"].tolist()
    assert "districts.csv: row 2, 3, 4, 5: The districts were not judged." in capsys.readouterr().err


def test_stations_without_an_office_column_cost_no_other_output(tmp_path, capsys):
    EXPORT.drop(columns="供电所").to_csv("in.csv", index=False)
    assert run("audit", "in.csv", "-o", "out.csv", "--stations", "out", "--method", "cascade-bp") == 0
    assert "no office column" in capsys.readouterr().err
    assert {path.name for path in tmp_path.iterdir()} == {"in.csv", "out.csv"}


def test_two_months_with_a_ledger_from_orders_out_to_findings_back(tmp_path, capsysbinary):
    def printed(command):
        capsysbinary.readouterr()
        assert run(command, *ledger) == 0
        return table(io.BytesIO(capsysbinary.readouterr().out))

    ledger = ("--ledger", "county.lossledger")
    workflow.models.save_models([scenario.model()], tmp_path / "m.lossrate")
    scenario.months(1, 7).rename(columns={SOLD: "甲"}).to_csv("to july.csv", index=False)
    scenario.months(8).iloc[::-1].rename(columns={SOLD: "甲"}).to_csv("august.csv", index=False)
    settings = ("--model", "m.lossrate", "--column", "sold_kwh=甲", "--company", "某公司", "--plan", "3.1")
    assert run("audit", "to july.csv", *ledger, "-o", "july.csv", "--cases", "cases.csv", *settings) == 0
    number = table("cases.csv").set_index("id").number[scenario.ROBBED]
    assert run("send", *ledger, number, "--due", "2024-08-10") == 0
    assert run("audit", *ledger, "-o", "july.xlsx", "--stations", "out", "--targets", "targets.csv") == 0

    (order,) = printed("orders").itertuples()
    (workbook,) = (tmp_path / "out").glob(f"{order.office}*")
    book = openpyxl.load_workbook(workbook)
    cells = {
        cell.value: cell for sheet in book for row in sheet.iter_rows() for cell in row if cell.parent is book.active
    }
    for heading, answer in (("Finding on site", "Theft confirmed"), ("Inspected on", "2024-07-31")):
        book.active.cell(cells[order.order].row, cells[heading].column, answer)
    book.save(workbook)
    assert run("audit", "august.csv", workbook, *ledger, "-o", "rows.csv", "--cases", "cases.csv") == 0

    assert table("rows.csv").id.tolist() == scenario.months(8)[scenario.ID].tolist()[::-1]
    case = table("cases.csv").set_index("id").loc[scenario.ROBBED]
    assert (case.number, case.state) == (number, "recovered")
    assert printed("orders")[["finding", "effect"]].to_numpy().tolist() == [["theft", "fell"]]
    assert run("audit", *ledger, "-o", "report.docx") == 0
    assert any("某公司" in paragraph.text for paragraph in docx.Document("report.docx").paragraphs)
    assert printed("imports").new_rows.tolist() == [scenario.FEEDERS, 7 * scenario.FEEDERS]
    assert run("undo", *ledger, 2) == run("audit", *ledger, "-o", "rows.csv") == 0
    assert set(table("rows.csv").period) == {"2024-07"}
