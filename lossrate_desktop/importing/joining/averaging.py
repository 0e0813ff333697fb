"""Several rows to one for each asset."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.importing.values.headers import unique_headers
from lossrate_desktop.support.language import Text

# The published method drops an asset that lacks more than five months of eighteen.
_MOST_MISSING = 5 / 18


def majority(labels: pd.Series, keys: pd.Series, weights: pd.Series | None = None) -> pd.Series:
    """Each key's commonest label. A tie goes to the larger total weight, then to the label seen first."""
    votes = pd.DataFrame({"key": keys, "label": labels, "weight": 0.0 if weights is None else weights})
    tally = votes.groupby(["key", "label"], sort=False).weight.agg(["size", "sum"]).reset_index()
    winners = tally.sort_values(["size", "sum"], ascending=False, kind="stable").drop_duplicates("key")
    return winners.set_index("key").label


def typical_values(frame: pd.DataFrame, keys: pd.Series, summed: Collection[str] = ()) -> pd.DataFrame:
    """By key, in order of first appearance: the mean or the sum of numbers and dates, and the commonest label."""
    groups = frame.groupby(keys, sort=False)
    typical = pd.DataFrame(index=pd.Index(keys.dropna().unique()))
    for name, column in frame.items():
        if pd.api.types.is_string_dtype(column):
            typical[name] = majority(column, keys)
        else:
            typical[name] = groups[name].sum(min_count=1) if name in summed else groups[name].mean()
    return typical


def average_periods(dataset: Dataset) -> Dataset:
    """One row for each asset, from its sound periods, under the latest period."""
    table = dataset.table
    energies = [key for key in ("supplied_kwh", "sold_kwh") if key in table]
    sound = pd.Series(~dataset.doubtful) & table.recorded_pct.notna()
    sound_periods = sound.groupby(table.id, sort=False).transform("sum")
    # An asset with no sound period keeps all its rows, so that it does not vanish.
    used = table[sound | (sound_periods == 0)]
    averaged = typical_values(used.drop(columns=["id", "period"]), used.id).reindex(table.id.unique())
    if len(energies) == 2:
        # A group's rate comes from its summed energies, never from the mean of its rates.
        both = used.dropna(subset=energies).groupby("id")[energies].mean().query("supplied_kwh > 0")
        averaged.update(both.assign(recorded_pct=100 * (1 - both.sold_kwh / both.supplied_kwh)))
    averaged = averaged.assign(id=averaged.index, period=table.period.max())[table.columns].reset_index(drop=True)
    period_count = table.period.nunique()
    too_few = sound_periods[~table.id.duplicated()].to_numpy() < np.ceil(period_count * (1 - _MOST_MISSING) - 1e-9)
    text = Text(
        "Each asset's sound periods, of {periods} in all, were averaged. Assets with too few to learn from: {count}.",
        periods=period_count,
        count=int(too_few.sum()),
    )
    original = averaged.set_axis(unique_headers([label_of(name) for name in averaged]), axis=1)
    firsts = dataset.take(np.flatnonzero(~table.id.duplicated()))
    return replace(
        firsts,
        table=averaged,
        original=original,
        doubtful=too_few,
        doubts={Text("too few of the asset's periods are sound"): too_few},
        notes=(*dataset.notes, Note(text)),
        positions=None,
        percent_headers=frozenset(),
    )
