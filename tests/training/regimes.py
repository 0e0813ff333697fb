"""A simulated utility with two kinds of feeder, for which different base models are right."""

import numpy as np
import pandas as pd

from tests.synthetic import RATE, SOLD, SUPPLIED


def two_regimes(feeders=1500, seed=0):
    """One month's export, and each feeder's sound rate.

    Urban cable feeders follow their theoretical rate. On rural overhead lines, the conductors and transformers
    bought in certain years lose more, which the theoretical rate ignores.
    """
    random = np.random.default_rng(seed)
    rural = random.random(feeders) < 0.5
    length_km = random.lognormal(np.where(rural, 2.6, 1.6), 0.45).round(2)
    capacity_kva = random.lognormal(np.where(rural, 8.3, 9.0), 0.4).round(-1)
    line_age, transformer_age = random.integers(1, 30, (2, feeders))
    load = random.uniform(0.1, 0.45, feeders)
    copper_pct = 0.45 * load * length_km * (capacity_kva / 4000) ** 0.5
    iron_pct = 0.15 / load
    theoretical_pct = 0.4 + copper_pct + iron_pct
    poor_conductors, poor_transformers = (
        (line_age > 8) & (line_age < 13),
        (transformer_age > 14) & (transformer_age < 18),
    )
    mismatched = (line_age > 20) & (transformer_age < 10)
    sound_pct = 1.15 * theoretical_pct + rural * (0.9 * poor_conductors + 0.9 * poor_transformers + 0.6 * mismatched)
    theft_pct = (random.random(feeders) < 0.08) * random.uniform(2, 8, feeders)
    rate_pct = sound_pct + random.normal(0, 0.06, feeders) + theft_pct
    supplied = (capacity_kva * load * 720).round()
    export = {
        "馈线编号": np.char.add("F", np.arange(feeders).astype(str)),
        "月份": "2024-06",
        "网架结构": np.where(rural, "架空", "电缆"),
        "线路总长度(km)": length_km,
        "配变额定容量(kVA)": capacity_kva,
        "线路运行年限": line_age,
        "配变运行年限": transformer_age,
        "理论线损率(%)": theoretical_pct.round(2),
        SUPPLIED: supplied,
        SOLD: (supplied * (1 - rate_pct / 100)).round(),
        RATE: rate_pct.round(2),
    }
    return pd.DataFrame(export), sound_pct
