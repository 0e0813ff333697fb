"""The import's processor time, beside pandas reading the same file with no understanding of it.

python -m tests.benchmarks.reading DISTRICT_DAYS.csv
"""

import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.workflow.reading import read
from tests.benchmarks.tables import markdown

WORKBOOK_ROWS = 40_000


def best_seconds(work):
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def forms(table, folder):
    table.to_csv(folder / "whole.csv", index=False)
    for number, rows in enumerate((slice(0, len(table) * 2 // 3), slice(len(table) // 3, None))):
        table[rows].to_csv(folder / f"{number}.csv", index=False)
    table[:WORKBOOK_ROWS].to_excel(folder / "book.xlsx", index=False)
    return {
        f"CSV, {len(table):,} rows": ([folder / "whole.csv"], pd.read_csv),
        "The same as two overlapping files": ([folder / "0.csv", folder / "1.csv"], pd.read_csv),
        f"xlsx, {WORKBOOK_ROWS:,} rows": ([folder / "book.xlsx"], partial(pd.read_excel, engine="calamine")),
    }


def main(path):
    with tempfile.TemporaryDirectory() as folder:
        seconds = {
            name: {
                "Import (s)": best_seconds(partial(read, paths, ImportChoices())),
                "pandas (s)": sum(best_seconds(partial(plain, path)) for path in paths),
            }
            for name, (paths, plain) in forms(pd.read_csv(path, dtype={0: str}), Path(folder)).items()
        }
    print(markdown(seconds, "Input", ".2f"))


if __name__ == "__main__":
    main(sys.argv[1])
