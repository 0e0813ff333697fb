"""Offices, managers and substations whose assets run high together. That is a finding, and never their norm."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import PASSING_CAUSES, Audit
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.terms import TERMS, energy_text
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.support.language import tr
from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.tracks import GROUP_COLUMNS

_COLUMNS = ["column", "name", "assets", "high_assets", "excess_pct", "excess_kwh"]
_FEWEST_HIGH = 4
_LEAST_SHARE = 0.3
# The log likelihood ratio against the other groups' share. Among a hundred groups, chance seldom passes 7.
_LEAST_EVIDENCE = 9.0


def group_findings(dataset: Dataset, tracks: list[Track], cases: pd.DataFrame) -> pd.DataFrame:
    """One line for each group in which far more assets have an open excess than elsewhere.

    `column` is office, manager or parent. `excess_pct` is the median of the high assets, and `excess_kwh` their sum.
    """
    high = cases[(cases["action"] != "none") & (cases["size_pct"] > 0) & ~cases["cause"].isin(PASSING_CAUSES)]
    columns = [column for column in GROUP_COLUMNS if column in dataset.table]
    if not columns or len(high) < _FEWEST_HIGH:
        return pd.DataFrame(columns=_COLUMNS)
    latest_rows = np.concatenate([track.panel.latest_rows for track in tracks])
    assets = dataset.table[["id", *columns]].iloc[latest_rows].drop_duplicates("id", keep="last").set_index("id")
    assets = assets.join(high.drop_duplicates("id").set_index("id")[["size_pct", "excess_kwh"]])
    found = []
    for column in columns:
        groups = assets.groupby(column).agg(
            assets=(column, "size"),
            high_assets=("size_pct", "count"),
            excess_pct=("size_pct", "median"),
            excess_kwh=("excess_kwh", lambda energies: energies.sum(min_count=1)),
        )
        count, size = groups["high_assets"], groups["assets"]
        share, elsewhere = count / size, (assets["size_pct"].count() - count + 1) / (len(assets) - size + 20)
        evidence = count * np.log(share.clip(1e-9) / elsewhere)
        evidence += (size - count) * np.log((1 - share).clip(1e-9) / (1 - elsewhere))
        common = (count >= _FEWEST_HIGH) & (share > np.maximum(elsewhere, _LEAST_SHARE)) & (evidence > _LEAST_EVIDENCE)
        found.append(groups[common].rename_axis("name").reset_index().assign(column=column))
        # An office's managers and substations are not reported again.
        assets = assets[~assets[column].isin(groups.index[common])]
    return pd.concat(found, ignore_index=True)[_COLUMNS]


def group_sentences(audit: Audit) -> list[str]:
    return [
        tr(
            "{group} {name}: {high} of its {count} {assets} run high together, typically by {size:.1f} points{energy}. "
            "Look for a common cause in its reading, billing or inspections.",
            group=label_of(line["column"]),
            name=line["name"],
            high=line["high_assets"],
            count=line["assets"],
            assets=TERMS[audit.dataset.kind].assets,
            size=line["excess_pct"],
            energy=""
            if pd.isna(line["excess_kwh"])
            else tr(" ({energy} in all)", energy=energy_text(line["excess_kwh"])),
        )
        for line in audit.group_findings.to_dict("records")
    ]
