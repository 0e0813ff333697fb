from dataclasses import replace

import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from tests.simulation.districts import simulate_districts


@pytest.mark.parametrize("others", [0, 2])
def test_one_district_with_its_customers_readings_is_audited_with_a_warning(others):
    utility = simulate_districts(20, 90, seed=3, customers=30, fault_share=0.5, details=("stopped_meter",))
    faults = utility.cases[(utility.cases.first_period > "2025-02-15") & (utility.cases.size_pct > 2)]
    fault = faults.iloc[0]
    ids = [fault.id, *sorted(set(utility.truth.id) - set(utility.cases.id))[:others]]
    export = utility.export[utility.truth.id.isin(ids)]
    dataset = replace(utility, export=export, readings=utility.readings.of_assets(ids)).dataset(with_readings=True)
    model = workflow.models.train(dataset, TrainingSettings(), reusable=False)
    audit = workflow.audits.judge(dataset, model, workflow.models.estimate(dataset, model), AuditRules())
    (case,) = audit.cases[audit.cases.probability >= 0.5].itertuples()
    assert (case.id, case.cause, case.suspects.split(";")[0]) == (fault.id, "theft", fault.customer)
    assert "too few assets" in str(audit.estimates.warnings[0])
