"""Prints the tables of docs/accuracy.md: python -m tests.benchmarks.accuracy [DATA] [--baselines]

Generated sets are always scored. DATA is a folder with simulated/NAME.csv[.xz] beside NAME.truth.csv[.xz], and
public/eia861_2016_2018.csv.
"""

import argparse
from pathlib import Path

import pandas as pd

from lossrate_desktop.model.card import FINAL
from tests.auditing import audit_of
from tests.benchmarks import baselines
from tests.benchmarks.tables import markdown
from tests.synthetic import make_export, score

GENERATED = {
    "one month": {},
    "twelve months": {"periods": 12},
    "35% faulty": {"fault_share": 0.35},
    "60% without supply": {"no_supply_share": 0.6},
    "normal rate 30%": {"normal_rate_pct": 30},
}


def cases(folder):
    """Name, export, truth, and the highest rate that a baseline should learn from."""
    if folder:
        for truth in sorted(folder.glob("simulated/*.truth.csv*"), key=lambda path: path.stat().st_size):
            export = pd.read_csv(truth.with_name(truth.name.replace(".truth", "")), converters={0: str})
            yield truth.name.split(".")[0], export, pd.read_csv(truth, dtype={"id": str, "partner": str}), 10
        export = pd.read_csv(folder / "public" / "eia861_2016_2018.csv").query("period == 2018").reset_index(drop=True)
        rate = export.loss_rate_pct
        yield "EIA-861, 2018", export, pd.DataFrame({"reasonable_rate": rate.where((rate > 0) & (rate <= 20))}), 20
    for name, settings in GENERATED.items():
        yield f"generated, {name}", *make_export(1100, seed=2027, **settings), 100 if "30%" in name else 10


def main(folder, with_baselines):
    errors, findings = {}, {}
    for name, export, truth, highest_pct in cases(folder):
        audit = audit_of(export)
        mae = audit.estimates.by_model_pct.sub(truth.reasonable_rate, axis=0).abs().mean()
        errors[name] = {
            "Rows": len(export),
            "Physics alone": mae["physics"],
            "Best base model": mae.drop(["moe", FINAL]).min(),
            "MoE": mae["moe"],
            "With history": mae[FINAL],
        }
        if with_baselines:
            estimate = baselines.estimates(baselines.LEARNERS["catboost-mae"], export, 5, highest_pct)
            errors[name]["CatBoost, MAE loss"] = (estimate - truth.reasonable_rate).abs().mean()
        if "fault" in truth:
            findings[name] = {key: value for key, value in score(audit.rows, truth).items() if key != "mae"}
    print(markdown(errors, "Set", ".3f"), markdown(findings, "Set", ".4f"), sep="\n\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--baselines", action="store_true")
    options = parser.parse_args()
    main(options.data, options.baselines)
