"""Writes the bundled sample of districts: `python -m tests.simulation.samples`."""

import numpy as np
import pandas as pd

from lossrate_desktop.support.locations import resource_path
from tests.simulation.districts import simulate_districts

_PLACES = "柳林 石桥 杏花 青山 河湾 枫岭 东湖 西塘 南坡 北岗 沙洲 竹园 松岗 桃源 清水 白石 金沙 双河 梅岭 荷塘"
_SOUND_DISTRICTS_READ = 2


def sample():
    return simulate_districts(60, 60, seed=7, customers=45, start="2025-03-02", fault_share=0.22, pv_share=0)


def write_sample(folder):
    utility = sample()
    export = utility.export.drop(columns="上网电量占比(%)")
    ids = export["台区编号"].unique()
    names = [f"{place}{number}号公变" for place in _PLACES.split() for number in (1, 2, 3)]
    export.insert(1, "台区名称", export["台区编号"].map(dict(zip(ids, names, strict=True))))
    export.to_csv(folder / "simulated_district_days.csv", index=False, encoding="utf-8-sig", lineterminator="\n")

    # A specialist exports the customers of the districts that look wrong, and of a few others.
    cases = utility.cases
    sound = ids[~np.isin(ids, cases.id)][:_SOUND_DISTRICTS_READ]
    readings = utility.readings.of_assets([*cases.id[cases.cause != "ct_ratio"], *sound])
    energies = pd.DataFrame(readings.energy_kwh, columns=[f"{day}用电量(kWh)" for day in readings.periods])
    table = readings.accounts[["id", "customer"]].set_axis(["台区编号", "用户编号"], axis=1).join(energies)
    table.to_csv(folder / "simulated_customer_days.csv", index=False, encoding="utf-8-sig", lineterminator="\n")


if __name__ == "__main__":
    write_sample(resource_path("samples"))
