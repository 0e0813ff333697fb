"""Audits of tables that are written out by hand, under a model that says 3% for every row."""

from types import SimpleNamespace

import numpy as np
import pandas as pd

from lossrate_desktop.audit.judging import judge
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.settings import AuditRules
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.model.calibration import TAIL_SCORES, Calibration
from lossrate_desktop.model.estimates import Estimates

NORMAL = Calibration(variance_weights=[1, 0, 0], cluster_factors=[1], tail=TAIL_SCORES.tolist(), lean=0)


def dataset_of(table, kind=AssetKind.DISTRICT):
    table = table.reset_index(drop=True)
    if "recorded_pct" not in table:
        table["recorded_pct"] = 100 * (1 - table.sold_kwh / table.supplied_kwh.where(table.supplied_kwh > 0))
    return Dataset(table.astype({"id": "str", "period": "str"}), table[[]], (), np.zeros(len(table), dtype=bool), kind)


def judged(table, rules=None, scale_pct=0.1, kind=AssetKind.DISTRICT, past=None):
    dataset = dataset_of(table, kind)
    model = SimpleNamespace(
        card=SimpleNamespace(columns=[], assets=100), residuals=past, state=SimpleNamespace(calibration=NORMAL)
    )
    rows = pd.DataFrame(
        {"cluster": 1, "estimate_pct": 3.0, "scale_pct": scale_pct, "outside": False}, dataset.table.index
    )
    return judge(dataset, model, Estimates(rows, rows[[]]), rules or AuditRules())


def rows_of(**columns):
    """Each row is an asset of its own, unless `id` says otherwise."""
    table = pd.DataFrame(columns)
    table = table.astype({name: float for name in table if name.endswith(("_kwh", "_pct"))})
    return table.assign(id=table.get("id", table.index.astype(str)), period=table.get("period", ""))


class Meters:
    """The energies of sound assets at 3%, as grids for a test to spoil. Asset 0 is "a00"."""

    def __init__(self, assets=30, periods=90, freq="D", noise_pct=0.1, seed=0):
        self.random = np.random.default_rng(seed)
        self.periods = pd.period_range("2024-01-01", periods=periods, freq=freq).astype(str)
        self.ids = [f"a{number:02}" for number in range(assets)]
        shape = (assets, periods)
        self.supplied = self.random.uniform(600, 1400, (assets, 1)) * self.random.lognormal(0, 0.1, shape)
        self.sold = self.supplied * (0.97 + self.random.normal(0, noise_pct / 100, shape))
        self.columns = {}

    def use_kwh(self, mean_kwh, periods):
        return mean_kwh * self.random.lognormal(-0.03, 0.25, periods)

    def table(self):
        grids = {"id": np.array(self.ids)[:, None], "period": self.periods.to_numpy(), **self.columns}
        grids |= {"supplied_kwh": self.supplied, "sold_kwh": self.sold}
        return pd.DataFrame({name: np.broadcast_to(grid, self.sold.shape).ravel() for name, grid in grids.items()})

    def audit(self, **options):
        return judged(self.table(), **{"scale_pct": 0.5, **options})


def lasting(audit):
    return audit.cases[audit.cases.probability >= 0.5]
