"""Cases against the truth, and what finding them costs: python -m tests.benchmarks.cases [DATA] [--speed]

DATA holds the folders county and feeder_year. The generated settings use seeds that no constant was chosen on.
"""

import argparse
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from tests.simulation.districts import simulate_districts
from tests.simulation.feeders import simulate_feeders
from tests.simulation.scoring import score_cases
from tests.simulation.utility import Utility

SHARED = {"county": "district_days", "feeder_year": "feeder_months"}
districts, feeders = partial(simulate_districts, 600), partial(simulate_feeders, 1200)


def without_collection(**settings):
    utility = districts(**settings)
    return replace(utility, export=utility.export.drop(columns="采集成功率"))


GENERATED = {
    "districts": partial(districts, seed=101),
    "districts, 3 x missed readings": partial(districts, seed=102, missed_share=0.003),
    "districts, outages of 5 days": partial(districts, seed=103, outage_share=0.008, outage_days=5),
    "the same, no collection rate": partial(without_collection, seed=112, outage_share=0.008, outage_days=5),
    "districts, 60% with PV": partial(districts, seed=104, pv_share=0.6),
    "districts at 30% loss": partial(districts, seed=105, normal_rate_pct=30),
    "districts, no faults": partial(districts, seed=106, fault_share=0),
    "feeders": partial(feeders, seed=107),
    "feeders, 3 x slipped bills": partial(feeders, seed=108, missed_share=0.03),
    "feeders at 30% loss": partial(feeders, seed=109, normal_rate_pct=30),
    "feeders, no faults": partial(feeders, seed=110, fault_share=0),
}


def shared_utility(data, name):
    text = dict.fromkeys(["id", "period", "partner", "customer"], str)
    export = pd.read_csv(Path(data, name, f"{SHARED[name]}.csv.xz"), dtype=str)
    truth, cases = (
        pd.read_csv(Path(data, name, file), dtype=text) for file in (f"{SHARED[name]}.truth.csv.xz", "cases.truth.csv")
    )
    return Utility(export, truth.fillna({"fault": ""}), cases)


def estimated(utility):
    dataset = utility.dataset()
    model = workflow.models.train(dataset, TrainingSettings(), reusable=False)
    return dataset, model, workflow.models.estimate(dataset, model)


def figures(utility):
    audit = workflow.audits.judge(*estimated(utility), AuditRules())
    rows, cases = audit.rows, audit.cases
    sound = rows[(utility.truth.fault == "") & rows.recorded_pct.notna()]
    found = {
        "mae": (rows.estimate_pct - utility.truth.reasonable_rate).abs().mean(),
        "coverage": (sound.verdict == "normal").mean(),
        "width": (sound.high_pct - sound.low_pct).mean(),
    }
    if utility.cases.empty:
        return found | {"sound_assets_listed": cases.id[~cases.cause.isin(PASSING_CAUSES)].nunique()}
    return found | score_cases(cases, utility.cases)


def speed():
    """The baseline is the least that anyone could do: each district's rolling median, in pandas."""
    for count in (1220, 10_870):
        dataset, model, estimates = estimated(simulate_districts(count, 92, seed=111, customers=20))
        start = time.perf_counter()
        workflow.audits.judge(dataset, model, estimates, AuditRules())
        middle = time.perf_counter()
        dataset.table.groupby("id").recorded_pct.rolling(15, min_periods=1).median()
        print(f"{len(dataset):,} rows: {middle - start:.2f} s; a rolling median {time.perf_counter() - middle:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?")
    parser.add_argument("--speed", action="store_true")
    options = parser.parse_args()
    if options.speed:
        return speed()
    table = {}
    if options.data:
        table = {name: figures(shared_utility(options.data, name)) for name in SHARED}
        county = shared_utility(options.data, "county")
        bare = county.export[["台区编号", "数据日期", "供电量(kWh)", "售电量(kWh)"]]
        table["county, four columns"] = figures(Utility(bare, county.truth, county.cases))
    table |= {name: figures(simulate()) for name, simulate in GENERATED.items()}
    return print(pd.DataFrame(table).T.round(4).to_string(na_rep=""))


if __name__ == "__main__":
    main()
