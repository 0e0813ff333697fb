"""A small simulated export with known faults, and with markup in its own text."""

import numpy as np
import pandas as pd

FEEDERS, MONTHS = 330, ("2024-03", "2024-04", "2024-05", "2024-06")
ROWS = FEEDERS * len(MONTHS)
THIEF, DOUBLED, GAINER, LOSER, UNREAD = "<b>007</b>&x", "000001", "000002", "000003", "000004"
LATECOMER = "000200"
MARKUP_OFFICE, MARKUP_HEADER = "<i>East</i>", "<u>Trees</u>"


def simulated_export():
    random = np.random.default_rng(6)
    rural = np.arange(FEEDERS) % 2
    feeders = pd.DataFrame(
        {
            "馈线编号": [THIEF, *(f"{number:06}" for number in range(1, FEEDERS))],
            "供电所": [MARKUP_OFFICE] * 110 + ["城东供电所", "河湾供电所"] * 110,
            "线路总长度(km)": (random.uniform(2, 10, FEEDERS) + 14 * rural).round(2),
            "配变额定容量(kVA)": random.integers(14000, 20000, FEEDERS) - 10000 * rural,
            MARKUP_HEADER: random.integers(0, 90, FEEDERS),
        }
    )
    table = feeders.merge(pd.Series(MONTHS, name="月份"), how="cross")
    ids = table["馈线编号"]
    supplied = pd.Series(random.uniform(1e6, 3e6, FEEDERS).repeat(len(MONTHS)) * random.uniform(0.85, 1.15, ROWS))
    theoretical_pct = 0.8 + 0.1 * table["线路总长度(km)"]
    true_pct = 1.25 * theoretical_pct
    sold = supplied * (1 - (true_pct + random.normal(0, 0.08, ROWS) + 5 * (ids == THIEF)) / 100)
    moved = np.tile([130_000, 90_000, 160_000, 110_000], FEEDERS)
    sold += moved * ((ids == GAINER).astype(int) - (ids == LOSER))
    supplied = supplied.where(ids != DOUBLED, 2 * supplied).round()
    sold = sold.mask((ids == UNREAD) & (table["月份"] == MONTHS[-1])).round()
    table["理论线损率(%)"], table["供电量(kWh)"], table["售电量(kWh)"] = theoretical_pct.round(3), supplied, sold
    table["统计线损率(%)"] = (100 * (supplied - sold) / supplied).round(2)
    return table, true_pct


def july_export():
    """The month after: THIEF has been put right, and LATECOMER has begun to lose eight points."""
    table, true_pct = simulated_export()
    is_may = table["月份"] == "2024-05"
    july, rate_pct = table[is_may].assign(月份="2024-07"), true_pct[is_may]
    changed = july["馈线编号"].isin([THIEF, LATECOMER])
    rate_pct = rate_pct + 8 * (july["馈线编号"] == LATECOMER)
    july.loc[changed, "售电量(kWh)"] = (july["供电量(kWh)"] * (1 - rate_pct / 100)).round()
    july.loc[changed, "统计线损率(%)"] = rate_pct.round(2)
    return july
