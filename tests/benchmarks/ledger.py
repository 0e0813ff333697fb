"""The ledger's speed, and what judging period by period costs in accuracy. Each prints one JSON object.

    python -m tests.benchmarks.ledger year [FOLDER]       2,000 districts x 365 days: add a day, and reopen
    python -m tests.benchmarks.ledger largest [FOLDER]    86,500 districts x 90 days: add a day
    python -m tests.benchmarks.ledger fed [EXPORT CASES_TRUTH]    by months and then by days, against the whole file

FOLDER keeps the simulated ledger, which takes minutes to build, for the next run. Each timing is of a new process.
"""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings

SIZES = {"year": (2_000, 365), "largest": (86_500, 90)}
_COUNTY_DISTRICTS = 2_000
_MONTHS_FED_WHOLE = 2
_DAY, _ID = "数据日期", "台区编号"


def read(*paths):
    return workflow.reading.read(paths, ImportChoices())


def whole_audit(dataset, model=None):
    model = model or workflow.models.train(dataset, TrainingSettings(), reusable=False)
    return workflow.audits.judge(dataset, model, workflow.models.estimate(dataset, model), AuditRules())


def build(folder, districts, days):
    """A ledger of the days, a file for each of their months, and the next day's export."""
    import pandas as pd
    import pyarrow as pa
    from pyarrow import csv as arrow_csv

    from lossrate_desktop.ledger.views import Setup
    from tests.simulation.districts import simulate_districts

    county = simulate_districts(_COUNTY_DISTRICTS, days + 1, customers=25).export
    county["place"] = county.groupby(_ID).ngroup()
    names = ("month " + county[_DAY].str[:7]).mask(county[_DAY] == county[_DAY].max(), "next day")
    for name, rows in county.groupby(names):
        # A larger utility is that county over again, each time under other ids and a little more loaded.
        copies = (
            rows[rows.place < districts - first].assign(
                **{label: f"{copy:02}" + rows[label] for label in (_ID, "供电所")},
                **{energy: (rows[energy] * (1 + copy / 500)).round(2) for energy in ("供电量(kWh)", "售电量(kWh)")},
            )
            for copy, first in enumerate(range(0, districts, _COUNTY_DISTRICTS))
        )
        arrow_csv.write_csv(
            pa.Table.from_pandas(pd.concat(copies, ignore_index=True)).drop("place"), folder / f"{name}.csv"
        )
    first, *later = sorted(folder.glob("month *.csv"))
    (folder / "draft.lossledger").unlink(missing_ok=True)
    with closing(workflow.ledgers.create_ledger(folder / "draft.lossledger", read(first), Setup())) as ledger:
        for path in later:
            ledger.add(read(path))
        ledger.view()
        workflow.models.save_models(ledger.models().values(), folder / "model.lossrate")
    ledger.path.rename(folder / "built.lossledger")


def add_a_day(folder):
    """As in the window: the ledger is open and has been judged when the export is dropped."""
    with closing(workflow.ledgers.open_ledger(folder / "used.lossledger")) as ledger:
        ledger.view()
        began, cpu = time.perf_counter(), time.process_time()
        ledger.add(read(folder / "next day.csv"))
        cases = len(ledger.view().cases)
    return {"seconds": time.perf_counter() - began, "cpu_seconds": time.process_time() - cpu, "cases": cases}


def add_a_day_by_script(folder):
    from lossrate_desktop.cli import main

    day, ledger, rows, cases = (str(folder / name) for name in ("next day.csv", "used.lossledger", "r.csv", "c.csv"))
    assert main(["audit", day, "--ledger", ledger, "-o", rows, "--cases", cases]) == 0
    return {}


def reopen(folder):
    with closing(workflow.ledgers.open_ledger(folder / "used.lossledger")) as ledger:
        return {"cases": len(ledger.stored_view().cases)}


def without_a_ledger(folder):
    """The baseline: every export read again, and judged with a saved model."""
    (model,) = workflow.models.load_models(folder / "model.lossrate").values()
    return {"cases": len(whole_audit(read(*sorted(folder.glob("month *.csv")), folder / "next day.csv"), model).cases)}


_STEPS = {step.__name__: step for step in (add_a_day, add_a_day_by_script, reopen, without_a_ledger)}


def timed(step, folder):
    """Unless the step times itself, the figures include starting Python."""
    shutil.copy(folder / "built.lossledger", folder / "used.lossledger")
    command = [sys.executable, "-m", "tests.benchmarks.ledger", step.__name__, folder]
    began = time.perf_counter()
    done = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    figures = {"seconds": time.perf_counter() - began} | json.loads(done.stdout)
    return {name: round(figure, 2) for name, figure in figures.items()}


def speed(size, folder):
    if not (folder / "built.lossledger").exists():
        # In a process of its own, since a child's peak memory starts from its parent's.
        subprocess.run([sys.executable, "-m", "tests.benchmarks.ledger", f"build_{size}", folder], check=True)
    # Read at once, the largest utility's exports would need several times the memory.
    steps = [step for step in _STEPS.values() if size == "year" or step is not without_a_ledger]
    figures = {step.__name__: timed(step, folder) for step in steps}
    return figures | {"ledger_mb": round((folder / "built.lossledger").stat().st_size / 1e6)}


def fed(folder, export_path=None, truth_path=None):
    import pandas as pd

    from lossrate_desktop.ledger.views import Setup
    from tests.simulation.districts import simulate_districts
    from tests.simulation.scoring import MATERIAL_PCT, PASSING, score_cases

    if export_path:
        export = pd.read_csv(export_path, dtype="str")
        faults = pd.read_csv(truth_path, dtype=dict.fromkeys(["id", "partner", "customer"], "str"))
    else:
        utility = simulate_districts(400, 120, seed=15)
        export, faults = utility.export, utility.cases

    def file_of(rows):
        rows.to_csv(folder / "export.csv", index=False)
        return read(folder / "export.csv")

    months = export[_DAY].str[:7]
    by_month = months.isin(sorted(months.unique())[:_MONTHS_FED_WHOLE])
    first, *later = (rows for _, rows in export.groupby(months.where(by_month, export[_DAY])))
    lists, trainings = [], 0
    with closing(workflow.ledgers.create_ledger(folder / "fed.lossledger", file_of(first), Setup())) as ledger:
        for rows in (None, *later):
            if rows is not None:
                ledger.add(file_of(rows))
            view = ledger.view()
            trainings += sum("trained again" in notice.source for notice in view.notices)
            lists.append(view.cases[~view.cases.cause.isin(PASSING)].assign(listed_on=view.period))

    listed = pd.concat(lists)
    watched = faults[(faults.size_pct.abs() >= MATERIAL_PCT) & (faults.first_period >= export[_DAY][~by_month].min())]
    found = watched.merge(listed, on="id", suffixes=("", "_listed"))
    found = found[(found.last_period_listed >= found.first_period) & (found.first_period_listed <= found.last_period)]
    onsets = found.groupby("id")[["first_period", "listed_on"]].min().apply(pd.to_datetime)
    sent_for_nothing = listed[(listed.action != "none") & ~listed.id.isin(faults.id)]
    return {
        "f1_fed": round(score_cases(view.cases, faults)["f1"], 3),
        "f1_whole_file": round(score_cases(whole_audit(file_of(export)).cases, faults)["f1"], 3),
        "median_days_to_listing": (onsets.listed_on - onsets.first_period).dt.days.median(),
        "faults_begun_while_fed_by_day": len(watched),
        "of_them_listed": len(onsets),
        "of_them_under_one_number": int((found.groupby("id").number.nunique() == 1).sum()),
        "sound_assets_on_a_mean_list": round(len(sent_for_nothing) / len(lists), 1),
        "times_trained_again": trainings,
    }


def main(task, *arguments):
    if task in _STEPS:
        figures = _STEPS[task](Path(*arguments))
        peak_gb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e9
        print(json.dumps({"cpu_seconds": time.process_time(), **figures, "peak_gb": peak_gb}))
    elif task.startswith("build_"):
        build(Path(*arguments), *SIZES[task.removeprefix("build_")])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["LOSSRATE_HOME"] = scratch
            folder = Path(scratch)
            print(json.dumps(fed(folder, *arguments) if task == "fed" else speed(task, Path(*arguments or [folder]))))


if __name__ == "__main__":
    main(*sys.argv[1:])
