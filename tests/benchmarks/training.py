"""Times what the Train button sets going, beside a CatBoost script: python -m tests.benchmarks.training [FILE]

Training is timed in a warm process, as the window keeps one. The script is timed whole, and its fit alone.
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from tests.benchmarks import baselines
from tests.benchmarks.__main__ import baseline
from tests.benchmarks.tables import markdown
from tests.synthetic import as_dataset, make_export


def timed(work):
    runs = []
    for _ in range(5):
        wall, processor = time.perf_counter(), time.process_time()
        work()
        runs.append((time.perf_counter() - wall, time.process_time() - processor))
    return dict(zip(("Seconds", "Processor seconds"), map(median, zip(*runs, strict=True)), strict=True))


def main(export):
    dataset = as_dataset(export)
    workflow.models.warm_up()

    def train():
        model = workflow.models.train(dataset, TrainingSettings())
        workflow.audits.judge(dataset, model, workflow.models.estimate(dataset, model), AuditRules())

    runs = {"Train, export, estimate and judge": timed(train)}
    runs["CatBoost's one fit alone"] = timed(lambda: baselines.estimates(baselines.catboost, export))
    with tempfile.TemporaryDirectory() as folder:
        export.to_excel(source := Path(folder, "in.xlsx"), index=False, engine="xlsxwriter")
        script = timed(lambda: baseline("catboost", source, Path(folder, "out.xlsx")))
    runs["The CatBoost script"] = {"Seconds": script["Seconds"]}
    print(markdown(runs, f"{len(export):,} rows", ".2f"))


if __name__ == "__main__":
    main(pd.read_csv(sys.argv[1], converters={0: str}) if sys.argv[1:] else make_export(1117, seed=7)[0])
