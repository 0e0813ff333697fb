"""A seeded generator of simulated exports with known faults.

Its losses follow a formula unlike the product's physics terms, so a good score here is not a model finding itself.
"""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ImportChoices

SUPPLIED, SOLD, RATE = "供电量(kWh)", "售电量(kWh)", "统计线损率(%)"
FAULTS = ("theft", "wrong_mapping", "ct_ratio", "collection_gap", "reading_date")


def make_export(assets=200, periods=1, seed=0, daily=False, fault_share=0.1, no_supply_share=0.02, normal_rate_pct=3.0):
    """The export as a utility would head it, and its truth: id, period, reasonable_rate, fault, partner."""
    random = np.random.default_rng(seed)
    shape = (assets, periods)
    ids = np.char.zfill(random.choice(10**8, assets, replace=False).astype(str), 10)
    office = np.arange(assets) // 2 % max(assets // 120, 2)
    when = pd.period_range("2024-01-01", periods=periods, freq="D" if daily else "M")
    hours = 24 * (np.ones(periods) if daily else when.days_in_month.to_numpy())
    length_km = random.lognormal(2, 0.5, (assets, 1)).round(2)
    capacity_kva = (random.lognormal(8.2, 0.4, (assets, 1)) * length_km**0.3).round(-1)
    age_years = random.integers(1, 30, (assets, 1))
    cable = random.random((assets, 1)) < 0.35
    season = 1 + 0.15 * np.sin(np.arange(periods) / 2 + random.uniform(0, 6, (assets, 1)))
    load = random.uniform(0.1, 0.5, (assets, 1)) * season * random.lognormal(0, 0.05, shape)
    power_factor = (random.uniform(0.85, 0.98, (assets, 1)) + random.normal(0, 0.005, shape)).round(3)

    lines = np.tanh(length_km / 18) * (0.4 + 4 * load**1.4) * np.where(cable, 0.65, 1) + 3 * (1 - power_factor)
    rate = 0.35 + lines + 0.5 * np.exp(-5 * load) + 0.25 * (age_years > 18)
    rate *= random.lognormal(0, 0.03, (assets, 1))
    rate *= normal_rate_pct / np.median(rate)
    rate = 100 * rate / (100 + rate - normal_rate_pct)
    supplied = capacity_kva * load * hours
    noise_pct = 0.04 * normal_rate_pct
    sold = supplied * (1 - (rate + random.normal(0, noise_pct, shape)) / 100)
    fault, partner = _add_faults(random, supplied, sold, ids, fault_share, normal_rate_pct / 3)

    unmetered = random.random(shape) < no_supply_share
    supplied[unmetered], fault[unmetered], partner[unmetered] = np.nan, "missing", ""

    def column(values):
        return np.broadcast_to(values, shape).ravel()

    keys = {"id": column(ids[:, None]), "period": column(when.astype(str).to_numpy())}
    export = {
        "馈线编号": keys["id"],
        "供电所": column(np.char.add(office.astype(str), "号供电所")[:, None]),
        "数据日期" if daily else "月份": keys["period"],
        "线路总长度(km)": column(length_km),
        "配变额定容量(kVA)": column(capacity_kva),
        "运行年限": column(age_years),
        "网架结构": column(np.where(cable, "电缆", "架空")),
        "功率因数": column(power_factor),
        SUPPLIED: column(supplied.round()),
        SOLD: column(sold.round()),
        RATE: column((100 * (1 - sold.round() / supplied.round())).round(2)),
    }
    truth = keys | {"reasonable_rate": column(rate), "fault": column(fault), "partner": column(partner)}
    return pd.DataFrame(export), pd.DataFrame(truth)


def _add_faults(random, supplied, sold, ids, share, severity):
    """Changes the energies in place. Neighbouring assets (0 and 1, 2 and 3, ...) share an office and a fault."""
    assets, periods = supplied.shape
    couple = np.arange(assets) // 2
    # Lasting faults run for about half the periods, so twice as many assets have one.
    lasting_share = min(0.8 * share * (1 if periods == 1 else 2), 0.95)
    chances = [0.5 * lasting_share, 0.35 * lasting_share, 0.15 * lasting_share, 1 - lasting_share]
    kind = random.choice([*FAULTS[:3], ""], couple[-1] + 1, p=chances)[couple]
    kind[assets - assets % 2 :] = ""
    start = random.integers(0, periods, couple[-1] + 1)[couple, None]
    fault = np.where(np.arange(periods) >= start, kind[:, None], "").astype(object)
    other = np.minimum(np.arange(assets) ^ 1, assets - 1)
    extra = random.uniform(0.02, 0.07, (assets, 1)) * min(severity, 5)

    moved = np.maximum(supplied, supplied[other]) * extra[couple * 2]
    moved = np.minimum(moved, 0.6 * np.minimum(sold, sold[other])) * np.where(np.arange(assets) % 2, 1, -1)[:, None]
    sold += np.where(fault == "wrong_mapping", moved, 0) - np.where(fault == "theft", extra * supplied, 0)
    supplied *= np.where(fault == "ct_ratio", random.choice([0.5, 2 / 3, 1.5, 2], (assets, 1)), 1)

    gap = (fault == "") & (random.random(fault.shape) < 0.12 * share)
    sold[gap] *= random.uniform(0.5, 0.9, gap.sum())
    fault[gap] = "collection_gap"
    late = (fault[:, :-1] == "") & (fault[:, 1:] == "") & (random.random((assets, periods - 1)) < 0.08 * share)
    late[:, 1::2] = False
    shifted = np.where(late, extra * supplied[:, :-1], 0)
    sold[:, :-1] -= shifted
    sold[:, 1:] += shifted
    fault[:, :-1][late] = fault[:, 1:][late] = "reading_date"
    return fault, np.where(fault == "wrong_mapping", ids[other, None], "").astype(object)


def as_dataset(export):
    """The export as the importer reads it."""
    with tempfile.TemporaryDirectory() as folder:
        export.to_csv(Path(folder, "export.csv"), index=False)
        return workflow.reading.read([Path(folder, "export.csv")], ImportChoices())


def score(rows, truth):
    """An audit's rows against the truth, which has the same order."""
    fault = truth["fault"].fillna("")
    faulty, flagged = ~fault.isin(["", "missing"]), rows["verdict"].isin(["high", "low"])
    paired = fault == "wrong_mapping"
    return {
        "mae": (rows["estimate_pct"] - truth["reasonable_rate"]).abs().mean(),
        "f1": 2 * (faulty & flagged).sum() / max(faulty.sum() + flagged.sum(), 1),
        "coverage": 1 - flagged[fault == ""].mean(),
        "cause_recall": (rows["cause"].astype(str) == fault)[faulty].groupby(fault[faulty]).mean().mean(),
        "partner_recall": (rows["partner"] == truth["partner"])[paired].mean(),
    }
