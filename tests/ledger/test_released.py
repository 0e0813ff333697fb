import shutil
from contextlib import closing
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.vocabulary import AssetKind


def test_format_1_opens_whole(tmp_path):
    path = shutil.copy(Path(__file__).with_name("released") / "format_1.lossledger", tmp_path)

    with closing(workflow.ledgers.open_ledger(Path(path))) as ledger:
        view, setup, imports = ledger.view(), ledger.setup, ledger.imports()
        corrections = ledger.details(imports[0].number).corrections
        (audit,) = workflow.ledgers.contents(ledger, view).audits

    counts = [(entry.new_rows, entry.corrected_rows, entry.readings, entry.findings) for entry in imports]
    assert counts == [(0, 1, 0, 0), (80, 0, 2, 0), (0, 0, 0, 1), (480, 0, 0, 0)]
    assert (view.period, view.notices, len(audit.rows), len(audit.dataset.readings)) == ("2024-07", (), 560, 2)
    assert "sold_kwh" in corrections.column.array
    assert set(audit.dataset.origins.file.tail(80)) == {"july corrected.csv"}
    assert (setup.rules.price_per_kwh, len(setup.rules.marks.sound), setup.place) == (0.6, 1, {"kind": "feeder"})
    assert (setup.company.name, setup.company.plan_pct) == ("模拟供电公司", {AssetKind.FEEDER: 3.1})
    assert view.orders[["order", "state", "finding", "remark"]].to_numpy().tolist() == [
        ["GD202406-0002", "overdue", "", ""],
        ["GD202406-0001", "closed", "theft", "已追补"],
    ]
    assert set(view.orders.number) == set(view.cases.number[view.cases.order != ""])
    assert (len(view.targets), (view.targets.target_pct == 4.5).sum()) == (80, 1)
