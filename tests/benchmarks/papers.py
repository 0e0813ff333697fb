"""Prints the tables of docs/published-methods.md, a column for each file: python -m tests.benchmarks.papers FILE..."""

import sys
from pathlib import Path

import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import METHOD_LABELS, Split, TrainingSettings
from lossrate_desktop.model.card import UNCLUSTERED
from tests.benchmarks.tables import markdown

TREES = ["decision_tree", "random_forest", "extra_trees", "gbdt", "adaboost", "xgboost"]
# Each claim's model, and the rivals whose best it is said to beat.
CLAIMS = {
    "Clustering helps the MoE, by 5 to 7%": ("stack-moe-published", ["moe" + UNCLUSTERED]),
    "Clustering helps the mean base model, by 5 to 7%": ("mean tree", ["mean tree" + UNCLUSTERED]),
    "The MoE beats the best base model, by 5 to 8%": ("stack-moe-published", TREES),
    "The forest beats linear regression": ("cluster-forest", ["linear_regression"]),
    "The forest beats one tree": ("cluster-forest", ["decision_tree"]),
    "The BiLSTM beats SVR": ("bilstm", ["svr"]),
    "The cascade beats one network": ("cascade-bp", ["single_network"]),
}


def main(paths):
    errors, gains = {name: {} for name in METHOD_LABELS}, {claim: {} for claim in CLAIMS}
    for path in paths:
        scores = workflow.models.compare(
            workflow.reading.read([path], ImportChoices()), TrainingSettings(), Split.ASSETS
        ).scores
        mae, name = scores[scores.cluster == "all"].set_index("method").mae, path.name.split(".")[0]
        for method in mae.index.intersection(list(METHOD_LABELS)):
            errors[method][name] = mae[method]
        for suffix in ("", UNCLUSTERED):
            mae["mean tree" + suffix] = mae.reindex([tree + suffix for tree in TREES]).mean()
        for claim, (model, rivals) in CLAIMS.items():
            gain = 1 - mae.get(model, float("nan")) / mae.reindex(rivals).min()
            gains[claim][name] = "" if pd.isna(gain) else gain
    print(markdown(errors, "Method", ".3f"), markdown(gains, "Claim", "+.0%"), sep="\n\n")


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
