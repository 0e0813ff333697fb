"""Prints the tables of docs/accuracy.md: python -m tests.benchmarks.accuracy [DATA] [--baselines]

Generated sets are always scored. DATA is a folder with SET/NAME.csv[.xz] beside NAME.truth.csv[.xz], and
public/eia861_2016_2018.csv.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from lossrate_desktop.model.card import FINAL
from tests.auditing import audit_of
from tests.benchmarks import baselines
from tests.benchmarks.tables import markdown
from tests.synthetic import as_dataset, make_export, score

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
        truths = [path for path in folder.glob("*/*.truth.csv*") if not path.name.startswith("cases")]
        for truth in sorted(truths, key=lambda path: path.stat().st_size):
            export = pd.read_csv(truth.with_name(truth.name.replace(".truth", "")), converters={0: str})
            name = truth.name.split(".")[0] if truth.parent.name == "simulated" else truth.parent.name
            yield name, export, pd.read_csv(truth, dtype={"id": str, "partner": str}), 10
        export = pd.read_csv(folder / "public" / "eia861_2016_2018.csv").query("period == 2018").reset_index(drop=True)
        rate = export.loss_rate_pct
        yield "EIA-861, 2018", export, pd.DataFrame({"reasonable_rate": rate.where((rate > 0) & (rate <= 20))}), 20
    for name, settings in GENERATED.items():
        yield f"generated, {name}", *make_export(1100, seed=2027, **settings), 100 if "30%" in name else 10


def coverage(export, truth):
    """The share of sound rows within the range, where neither the model nor its range has seen the rows."""
    periods = np.sort(truth.period.unique())
    splits = {"other assets": pd.factorize(truth.id)[0] % 3 == 0}
    if len(periods) > 1:
        splits["later periods"] = (truth.period >= periods[-max(len(periods) // 4, 1)]).to_numpy()
    shares = {}
    for name, held in splits.items():
        model = workflow.models.train(as_dataset(export[~held]), TrainingSettings())
        sound = (truth.fault[held].fillna("") == "").to_numpy()
        for level_pct in (95, 99.9):
            verdict = audit_of(export[held], model, AuditRules(level_pct=level_pct)).rows.verdict[sound]
            shares[f"{level_pct}%, {name}"] = float((verdict[verdict != "missing"] == "normal").mean())
    return shares


def main(folder, with_baselines):
    errors, findings, coverages = {}, {}, {}
    for name, export, truth, highest_pct in cases(folder):
        audit = audit_of(export)
        mae = audit.estimates.by_model_pct.sub(truth.reasonable_rate, axis=0).abs().mean()
        moved = [cluster.mixture_moved for cluster in audit.card.clusters]
        errors[name] = {
            "Rows": len(export),
            "Physics alone": mae["physics"],
            "Best base model": mae.drop(["moe", FINAL]).min(),
            "MoE": mae["moe"],
            "Mixtures that moved": f"{sum(moved)} of {len(moved)}",
            "With history": mae[FINAL],
        }
        if with_baselines:
            estimate = baselines.estimates(baselines.LEARNERS["catboost-mae"], export, 5, highest_pct)
            errors[name]["CatBoost, MAE loss"] = (estimate - truth.reasonable_rate).abs().mean()
        if "fault" in truth:
            findings[name] = {key: value for key, value in score(audit.rows, truth).items() if key != "mae"}
            coverages[name] = coverage(export, truth)
    print(
        markdown(errors, "Set", ".3f"), markdown(findings, "Set", ".4f"), markdown(coverages, "Set", ".2%"), sep="\n\n"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("--baselines", action="store_true")
    options = parser.parse_args()
    main(options.data, options.baselines)
