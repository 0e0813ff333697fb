"""Files that hold more than one plain loss table, and the models that suit them."""

import pandas as pd
import pytest

from lossrate_desktop.gui.state import saving
from lossrate_desktop.gui.state.session import Step
from tests.gui.export import FEEDERS, ROWS, THIEF, simulated_export
from tests.simulation.districts import simulate_districts


@pytest.fixture(scope="module")
def districts():
    return simulate_districts(40, 10, customers=8, fault_share=0, pv_share=0)


@pytest.fixture
def district_export(districts, folder):
    districts.export.to_csv(folder / "台区.csv", index=False)
    return folder / "台区.csv"


def test_feeders_and_districts_are_judged_apart_and_saved_together(
    launch, real_trainer, export, district_export, folder
):
    user = launch(real_trainer)
    user.drop(export, district_export)
    assert "Feeders: 330; rows: 1,320  ·  Transformer districts: 40; rows: 400" in user.reads()
    user.click("Next")
    user.click("Train")
    for switch, kind, rows in (("Districts", "district", 400), ("Feeders", "feeder", ROWS)):
        user.click(switch)
        audit = user.session.findings.audit
        assert (audit.card.kind, audit.dataset.kind, len(audit.rows)) == (kind, kind, rows)
    user.do(saving.save_results, folder / "rows.csv")
    assert len(pd.read_csv(folder / "rows.csv")) == ROWS + 400
    # From a ledger, the last month of each: one period of feeders, and ten days of districts.
    user.menu("Keep a ledger…", folder / "work.lossledger")
    user.do(saving.save_results, folder / "month.csv")
    assert len(pd.read_csv(folder / "month.csv")) == FEEDERS + 400


def test_only_a_model_of_the_right_kind_is_offered_or_applied(user, saved_model, export, district_export):
    user.drop(saved_model, district_export)
    user.click("Next")
    assert "This model was trained on feeders, and the data holds districts." in user.reads()
    assert not user.button("Apply the model").isEnabled()
    user.state.start_afresh()
    for path, offered in ((district_export, False), (export, True)):
        user.drop(path)
        user.click("3  Model")
        assert ("Recent models that suit this data:" in user.reads()) == offered
    user.click("model.lossrate")
    assert user.button("Apply the model").isEnabled()


def test_a_column_that_is_kept_out_says_why_and_can_be_overruled(launch, real_trainer, folder):
    table = simulated_export()[0]
    table.assign(指标甲=2 * table["统计线损率(%)"]).to_csv(folder / "copy.csv", index=False)
    user = launch(real_trainer)
    user.drop(folder / "copy.csv")
    user.click("Next")
    user.click("Train")
    user.click("3  Model")
    assert "指标甲: It is computed from the rate" in user.reads()
    user.click("Use it anyway", "Train again with it")
    assert "指标甲" in user.session.findings.audit.card.columns


def test_readings_join_an_open_export_and_their_head_meter_is_confirmed(user, districts, district_export, folder):
    readings = pd.concat(districts.reading_tables())
    asset = readings["台区编号"].iloc[0]
    own = districts.export[districts.export["台区编号"] == asset]
    head = own[["台区编号", "数据日期"]].assign(用户编号="head", **{"用电量(kWh)": own["供电量(kWh)"]})
    pd.concat([readings[readings["台区编号"] == asset], head]).to_csv(folder / "用户.csv", index=False)
    user.drop(district_export)
    user.click("Add more files…", folder / "用户.csv")
    assert len(user.session.dataset) == 400

    def heads():
        return user.session.dataset.readings.accounts.query("flow == 'head'").customer.tolist()

    question = f"Which is the head meter of {asset}?"
    assert (heads(), user.find(question).value) == (["head"], "head")
    user.choose(question, "None of them")
    assert heads() == []


def test_an_archives_column_can_be_corrected_by_hand(user, export, folder):
    ids = simulated_export()[0]["馈线编号"].unique()
    pd.DataFrame({"馈线编号": ids, "栏目乙": range(1, len(ids) + 1)}).to_csv(folder / "档案.csv", index=False)
    user.drop(export, folder / "档案.csv")
    user.choose("栏目乙", "Customers")
    assert set(user.session.dataset.table.set_index("id").customers[THIEF]) == {1}


def test_a_loss_table_that_is_set_aside_is_a_warning_even_when_the_columns_are_remembered(reviewer, export, folder):
    table = simulated_export()[0]
    table.assign(**{"售电量(kWh)": table["售电量(kWh)"] + 1}).to_csv(folder / "again.csv", index=False)
    reviewer.click("Save the workbook")
    reviewer.drop(export, folder / "again.csv")
    warnings = reviewer.session.dataset.warnings
    assert reviewer.session.step == Step.COLUMNS
    assert warnings
    assert all(str(warning) in reviewer.reads() for warning in warnings)


def test_a_kind_with_too_few_rows_does_not_hold_up_the_other(user, trained, real_trainer, districts, export, folder):
    def train(function, part, *arguments, progress):
        if part.kind == "feeder":
            return trained.model, trained.estimates
        real_trainer.warm()
        return real_trainer.call(function, part, *arguments, progress=progress)

    user.state.trainer.call = train
    districts.export.head(3).to_csv(folder / "台区.csv", index=False)
    user.drop(export, folder / "台区.csv")
    user.click("Next")
    user.click("Districts")
    user.click("Train")
    assert (user.session.step, user.session.kinds, user.messages) == (Step.REVIEW, ["feeder"], [])
    assert "The districts were not judged." in user.reads()
    user.menu("Keep a ledger…", folder / "work.lossledger")
    assert (user.session.step, user.session.kinds, user.messages) == (Step.REVIEW, ["feeder"], [])
