"""Targets, tested forward in time: python -m tests.benchmarks.targets [DATA]

Each set's last month is held back. The baselines are each asset's own median and its last month's rate.
"""

import sys

import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.audit.findings import PASSING_CAUSES
from lossrate_desktop.fields.settings import AuditRules, TargetRules
from tests.benchmarks.cases import GENERATED, SHARED, estimated, shared_utility
from tests.simulation.utility import Utility


def monthly_pct(rows):
    sums = rows.groupby("id")[["supplied_kwh", "sold_kwh"]].sum()
    return 100 * (1 - sums.sold_kwh / sums.supplied_kwh.where(sums.supplied_kwh > 0))


def figures(utility):
    rows = utility.dataset().table.join(utility.truth[["reasonable_rate", "fault"]])
    month = rows.period.str.slice(0, 7)
    past = month < month.max()
    audit = workflow.audits.judge(*estimated(Utility(utility.export[past], None, None)), AuditRules())
    ahead = rows[~past]
    weight = ahead.sold_kwh.fillna(1).clip(lower=1)
    true_pct = (ahead.reasonable_rate * weight).groupby(ahead.id).sum() / weight.groupby(ahead.id).sum()
    # A month's sum takes in most of its days' late readings. A month of one row has no such chance.
    harmless = ["", *PASSING_CAUSES] if len(ahead) > ahead.id.nunique() else [""]
    recorded_pct = monthly_pct(ahead)[ahead.fault.isin(harmless).groupby(ahead.id).all()].dropna()
    guesses = {
        "targets": workflow.audits.targets(audit, TargetRules()).set_index("id").target_pct,
        "own median": rows[past].groupby("id").recorded_pct.median(),
        "last month": monthly_pct(rows[month == month[past].max()]),
    }
    found = {f"MAE, {name}": (guess - true_pct).abs().mean() for name, guess in guesses.items()}
    for level_pct in (80, 95, 99):
        lines = workflow.audits.targets(audit, TargetRules(level_pct)).set_index("id").loc[recorded_pct.index]
        found[f"held at {level_pct}%"] = 100 * recorded_pct.between(lines.low_pct, lines.high_pct).mean()
    return found


if __name__ == "__main__":
    utilities = {name: shared_utility(data, name) for data in sys.argv[1:] for name in SHARED}
    utilities |= {name: GENERATED[name]() for name in ("districts", "feeders")}
    print(pd.DataFrame({name: figures(utility) for name, utility in utilities.items()}).T.round(3).to_string())
