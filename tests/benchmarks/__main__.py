"""Prints the tables of docs/speed.md: python -m tests.benchmarks [DATA] [--only SIZE...]

Each figure is a whole process, timed beside its baseline in the same run. Tables are generated. DATA, a folder with
simulated/feeders.csv and simulated/district_days.csv.xz, replaces the small and the medium one.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import pandas as pd
import psutil

from tests.benchmarks.tables import markdown
from tests.synthetic import make_export

SIZES = {"small": (1117, 1), "medium": (1220, 92), "tenth": (1087, 92), "large": (10_870, 92)}
SHARED = {"small": "feeders.csv", "medium": "district_days.csv.xz"}
# The progress lines at which the command line begins each step.
STEPS = {"Reading": "read", "Preparing": "train", "Estimating": "estimate", "Judging": "audit", "Writing": "export"}


def measure(*arguments):
    """Seconds and peak gigabytes of a Python module's run, in all and by step."""
    seconds, peak_gb, step = defaultdict(float), defaultdict(float), "start"
    began = last = time.perf_counter()
    process = psutil.Popen([sys.executable, "-m", *map(str, arguments)], stderr=subprocess.PIPE, text=True)

    def watch_memory():
        with suppress(psutil.Error):
            while process.returncode is None:
                peak_gb[step] = max(peak_gb[step], process.memory_info().rss / 1e9)
                time.sleep(0.03)

    threading.Thread(target=watch_memory, daemon=True).start()
    for line in process.stderr:
        if following := STEPS.get(line.partition(" ")[0].strip()):
            now = time.perf_counter()
            seconds[step], step, last = seconds[step] + now - last, following, now
    if process.wait():
        raise SystemExit(f"{arguments} failed: {line}")
    seconds[step] += time.perf_counter() - last
    steps = {name: f"{seconds[name]:.1f} s, {peak_gb[name]:.2f} GB" for name in seconds} if len(seconds) > 1 else {}
    return {"Seconds": time.perf_counter() - began, "Peak GB": max(peak_gb.values()), **steps}


def audit(source, output, *options):
    return measure("lossrate_desktop", "audit", source, "-o", output, "--lang", "en", *options)


def baseline(*arguments):
    return measure("tests.benchmarks.baselines", *arguments)


def write_tables(export, folder, as_workbook):
    """The table, and its next period for a saved model: the same assets, with every load a little different."""
    later = export.assign(**{name: (export[name] * 1.01).round() for name in ("供电量(kWh)", "售电量(kWh)")})
    export.to_csv(folder / "in.csv", index=False)
    later.to_csv(folder / "later.csv", index=False)
    if as_workbook:
        export.to_excel(folder / "in.xlsx", index=False, engine="xlsxwriter")
        later.to_excel(folder / "later.xlsx", index=False, engine="xlsxwriter")


def command_line_runs(size, folder):
    kind = "xlsx" if size == "small" else "csv"
    source, output, model = folder / f"in.{kind}", folder / f"out.{kind}", folder / "m.lossrate"
    yield f"train, {kind} to {kind}", audit(source, output)
    if size == "tenth":
        return
    yield "the same, saving the model", audit(source, output, "--save-model", model)
    if size == "small":
        yield "baseline: plain stack, five folds", baseline("plain-stack", source, output, "--folds", 5)
        yield "baseline: CatBoost, one fit", baseline("catboost", source, output)
    if size == "medium":
        yield "baseline: CatBoost, one fit", baseline("catboost", source, output)
        kind = "xlsx"
        yield "baseline: pandas reads and writes the xlsx", baseline("pandas", folder / "in.xlsx", folder / "out.xlsx")
    for name, rows in (("in", "the same rows"), ("later", "new rows")):
        run = audit(folder / f"{name}.{kind}", folder / f"out.{kind}", "--model", model)
        yield f"saved model, {rows}, {kind} to {kind}", run


def main(data, sizes):
    runs, windows = {}, {}
    for size in sizes:
        if data and size in SHARED:
            export = pd.read_csv(data / "simulated" / SHARED[size], converters={0: str})
        else:
            export = make_export(*SIZES[size], seed=7, daily=size != "small")[0]
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            write_tables(export, folder, as_workbook=size in SHARED)
            for work, figures in command_line_runs(size, folder):
                runs[f"{len(export):,} rows: {work}"] = figures
                print(len(export), work, figures, file=sys.stderr)
            if size != "tenth":
                source = folder / ("in.xlsx" if size == "small" else "in.csv")
                printed = subprocess.check_output([sys.executable, "-m", "tests.benchmarks.window", source])
                windows[f"{len(export):,} rows"] = pd.json_normalize(json.loads(printed), sep=": ").to_dict("records")[
                    0
                ]
    by_figure = pd.DataFrame(windows, dtype=object).T.to_dict()
    print(markdown(runs, "Command line", ".2f"), markdown(by_figure, "Window", ".2f"), sep="\n\n")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--only", nargs="+", choices=SIZES, default=list(SIZES))
    options = parser.parse_args()
    main(options.data, options.only)
