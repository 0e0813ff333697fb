"""Naming customers, beside plain correlation; and what their readings cost in time and memory.

python -m tests.benchmarks.customers [--county FOLDER] [--large]
"""

import argparse
import resource
import tempfile
import time
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.readings import Flow
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from tests.simulation.districts import simulate_districts
from tests.simulation.scoring import MATERIAL_PCT, score_cases, score_suspects

# Nothing was tuned on these seeds.
SETTINGS = {
    "Simulated, as usual": {"seed": 101},
    "Three times the missed readings, outages of days": {"seed": 102, "missed_share": 0.003, "outage_days": 3},
    "Summer, PV in most districts": {"seed": 103, "start": "2025-05-01", "pv_share": 0.7},
    "60 days, 140 customers to a district": {"seed": 104, "days": 60, "customers": 140},
    "A utility at 30% loss": {"seed": 105, "normal_rate_pct": 30},
    "No faults": {"seed": 106, "fault_share": 0},
}
_SHOWN = ["f1", "customer_top1", "customer_top3", "first_suspect_right", "both_thieves_named", "sound_assets_listed"]


def correlated(dataset, ids):
    """The trade's spreadsheet, given the right district: the three customers who best correlate with its loss."""
    readings, table = dataset.readings, dataset.table.set_index(["id", "period"])
    lost_kwh = (table.supplied_kwh - table.sold_kwh).unstack()
    named = {}
    for asset in ids:
        own = readings.accounts[(readings.accounts.id == asset) & (readings.accounts.flow == Flow.USE)]
        used_kwh = pd.DataFrame(readings.energy_kwh[own.index].T, readings.periods, own.customer)
        # Days with a missed reading are left out, and either sign counts. Both help it.
        unread = used_kwh.loc[:, used_kwh.isna().mean() < 0.1].isna().any(axis=1)
        clean = ~(unread | unread.shift(fill_value=False))
        with np.errstate(all="ignore"):
            fits = used_kwh[clean].corrwith(lost_kwh.loc[asset].mask(lost_kwh.loc[asset].shift().isna()))
        named[asset] = ";".join(fits.abs().nlargest(3).index)
    return pd.Series(named, dtype="str")


def accuracy(dataset, faults):
    model = workflow.models.train(dataset, TrainingSettings(), reusable=False)
    estimates = workflow.models.estimate(dataset, model)
    without, audit = (
        workflow.audits.judge(each, model, estimates, AuditRules())
        for each in (replace(dataset, readings=None), dataset)
    )
    material = faults[faults.size_pct.abs() >= MATERIAL_PCT].set_index("id")
    plain = score_suspects(correlated(dataset, material.index[material.cause == "theft"]), material)
    figures = score_cases(audit.cases, faults)
    return {
        "f1_without": score_cases(without.cases, faults)["f1"],
        **{name: figures.get(name, np.nan) for name in _SHOWN},
        "correlation_top1": plain["customer_top1"],
        "correlation_top3": plain["customer_top3"],
    }


def cost(export, readings):
    """Seconds to read and judge without the readings and with them, and the process's peak memory."""
    dataset = workflow.reading.read([export], ImportChoices())
    model = workflow.models.train(dataset, TrainingSettings(), reusable=False)
    estimates = workflow.models.estimate(dataset, model)
    figures = {}
    for name, paths in (("without", [export]), ("with", [export, readings])):
        started, used = time.perf_counter(), time.process_time()
        dataset = workflow.reading.read(paths, ImportChoices())
        workflow.audits.judge(dataset, model, estimates, AuditRules())
        figures |= {f"seconds_{name}": time.perf_counter() - started, f"cpu_{name}": time.process_time() - used}
    peak_gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20
    return {"readings": len(dataset.readings), **figures, "peak_gb": peak_gb}


def _write_large(folder):
    simulate_districts(3_600, seed=107).write(folder)


def _apart(function, *arguments):
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(function, arguments)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--county", type=Path, help="a folder with district_days, customer_days and cases.truth")
    parser.add_argument("--large", action="store_true", help="time 30 million readings, in place of the accuracy")
    options = parser.parse_args()
    if options.large:
        with tempfile.TemporaryDirectory() as folder:
            _apart(_write_large, folder)
            print(pd.Series(_apart(cost, Path(folder, "export.csv"), Path(folder, "readings.csv"))).round(2).to_dict())
        return
    lines = {}
    if options.county:
        paths = [next(options.county.glob(f"{name}.csv*")) for name in ("district_days", "customer_days")]
        print(pd.Series(_apart(cost, *paths)).round(2).to_dict())
        faults = pd.read_csv(
            options.county / "cases.truth.csv", dtype=dict.fromkeys(["id", "partner", "customer"], str)
        )
        lines["County"] = accuracy(workflow.reading.read(paths, ImportChoices()), faults)
    for name, settings in SETTINGS.items():
        utility = simulate_districts(300, **{"fault_share": 0.3, **settings})
        lines[name] = accuracy(utility.dataset(with_readings=True), utility.cases)
    print(pd.DataFrame(lines).T.round(2).to_string())


if __name__ == "__main__":
    main()
