import numpy as np
import pytest

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.support.progress import CancelledError
from tests.auditing import audit_of
from tests.synthetic import RATE, SOLD, SUPPLIED, as_dataset, make_export

EXPORT = make_export(60, seed=7)[0]
RATE_ONLY = EXPORT.drop(columns=[SUPPLIED, SOLD])
AWKWARD = {
    "twenty rows": make_export(20, seed=7, no_supply_share=0, fault_share=0)[0],
    "four assets": make_export(4, 12, seed=7)[0],
    "no id or period": EXPORT.drop(columns=["馈线编号", "月份"]),
    "one category alone": EXPORT[["馈线编号", "网架结构", RATE]],
    "one number alone": EXPORT[["馈线编号", "线路总长度(km)", RATE]],
    "constant rate": RATE_ONLY.assign(**{RATE: 3.0}),
    "zero rate": RATE_ONLY.assign(**{RATE: 0.0}),
    "rates about zero": RATE_ONLY.assign(**{RATE: EXPORT[RATE] - 3}),
    "unknown columns that are nearly empty": EXPORT.assign(
        甲=[1.5, 2.5, 3.5, 4.5] + [None] * 56,
        乙=["丙"] + [None] * 59,
        丁=np.where(EXPORT[RATE].isna(), EXPORT.index, None),
    ),
    "unknown columns alone": RATE_ONLY[["馈线编号", RATE]].assign(甲=EXPORT["线路总长度(km)"], 乙=EXPORT["网架结构"]),
    "repeated rows": EXPORT.iloc[np.r_[0:60, 0:20]],
    "zeros and a wild figure": EXPORT.assign(**{"配变额定容量(kVA)": [0, 1e15, -5, *range(100, 157)]}),
    "gaps everywhere": RATE_ONLY.mask(
        np.random.default_rng(0).random(RATE_ONLY.shape) < np.repeat([0, 0.5, 0], [3, 5, 1])
    ),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_every_row_gets_an_estimate_near_the_recorded_rates(name):
    model = workflow.models.train(as_dataset(AWKWARD[name]), TrainingSettings())
    rows = audit_of(AWKWARD[name], model).rows
    assert len(rows) == len(AWKWARD[name])
    assert (rows.low_pct < rows.estimate_pct).all()
    assert (rows.estimate_pct < rows.high_pct).all()
    assert (rows.estimate_pct - rows.recorded_pct).abs().median() < 1
    assert set(rows.cluster) == {1}


def test_distinct_groups_become_clusters_and_a_tiny_group_is_merged():
    export, _ = make_export(485, seed=8, fault_share=0)
    group = np.repeat([0, 1, 2, 3], [160, 160, 160, 5])
    corners = np.array([[0, 0], [1, 0], [0, 1], [1.5, 1.5]])[group] + np.random.default_rng(0).normal(0, 0.04, (485, 2))
    audit = audit_of(export[["馈线编号", RATE]].assign(东=corners[:, 0], 北=corners[:, 1]))
    assert audit.rows.cluster[:480].groupby(group[:480]).nunique().tolist() == [1, 1, 1]
    assert audit.rows.cluster.nunique() == 3


def test_progress_rises_and_can_cancel():
    fractions = []

    def progress(fraction, step):
        fractions.append(fraction)
        if fraction > 0.5:
            raise CancelledError

    with pytest.raises(CancelledError):
        workflow.models.train(as_dataset(EXPORT), TrainingSettings(), progress)
    assert fractions == sorted(fractions)
    assert len(set(fractions)) > 5
