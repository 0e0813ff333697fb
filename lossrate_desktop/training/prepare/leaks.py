"""Which columns a model may not use, because they would let a fault or a group set its own norm."""

import numpy as np
import pandas as pd

from lossrate_desktop.features.measures import is_category
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.model.card import KeptOut
from lossrate_desktop.tracking.tracks import GROUP_COLUMNS
from lossrate_desktop.training.prepare.copies import copies_of_the_rate
from lossrate_desktop.training.prepare.followers import fault_followers
from lossrate_desktop.training.sampling import whole_assets

_MOST_ROWS = 60_000
# One column settles another if it leaves under this share of the other's disagreement. Archives have slips.
_UNSETTLED_SHARE = 0.05
# Smaller groups settle any column by chance.
_FEWEST_ASSETS_PER_GROUP = 3


def columns_to_keep_out(dataset: Dataset, rate_pct: np.ndarray, asset: np.ndarray) -> dict[str, KeptOut]:
    """Rows are sorted by asset and period. A column that the user made a feature by hand is never kept out."""
    rows = whole_assets(asset, ~np.isnan(rate_pct), _MOST_ROWS)
    dataset, rate_pct, asset = dataset.take(rows), rate_pct[rows], asset[rows]
    candidates = [name for name in dataset.feature_columns if name not in (*dataset.chosen_features, *GROUP_COLUMNS)]
    kept_out = dict.fromkeys(copies_of_the_rate(dataset, candidates), KeptOut.COPY)
    unknown = [name for name in candidates if name not in FIELDS and name not in kept_out]
    kept_out |= {name: KeptOut.GROUPING for name in unknown if _is_grouping(dataset, name)}
    suspects = [name for name in unknown if name not in kept_out]
    followers = fault_followers(dataset, rate_pct, asset, suspects, [*kept_out, *suspects])
    return kept_out | dict.fromkeys(followers, KeptOut.FOLLOWS_FAULTS)


def _is_grouping(dataset: Dataset, name: str) -> bool:
    """It has one value for each office, or its labels divide the offices, managers or substations more finely."""
    assets = dataset.table.dropna(subset=name).drop_duplicates(["id", name])
    if "office" in assets and _settles(assets["office"], assets[name]):
        return True
    groups = [group for group in GROUP_COLUMNS if group in assets]
    return is_category(dataset, name) and any(_settles(assets[name], assets[group]) for group in groups)


def _settles(groups: pd.Series, values: pd.Series) -> bool:
    counts = pd.DataFrame({"group": groups, "value": values}).value_counts()
    commonest_by_group, commonest = counts.groupby("group").max(), counts.groupby("value").sum().max()
    if counts.empty or counts.sum() < _FEWEST_ASSETS_PER_GROUP * len(commonest_by_group):
        return False
    return bool(counts.sum() - commonest_by_group.sum() < _UNSETTLED_SHARE * (counts.sum() - commonest))
