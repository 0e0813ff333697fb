"""One model of each asset over time. It starts from the estimate that features give, whichever method made it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.tracking.fitting import Track, fit_track
from lossrate_desktop.tracking.panel import panels_of
from lossrate_desktop.tracking.prior import prior_of, recalled
from lossrate_desktop.tracking.robust import line_count
from lossrate_desktop.tracking.settling import settle

# Assets of one group may share a fault, as when a whole office is robbed.
GROUP_COLUMNS = ("office", "manager", "parent")


@dataclass(frozen=True, eq=False)
class Tracks:
    """The arrays have one value for each row of the Dataset."""

    tracks: list[Track]
    # The reasonable rate. The row's own recorded rate is no part of it.
    estimate_pct: np.ndarray
    # The rate about which a sound row would lie, and its standard error.
    sound_pct: np.ndarray
    scale_pct: np.ndarray
    settled_pct: np.ndarray
    settled_kwh: np.ndarray
    # The row's settled rate showed its asset's sound level.
    sound: np.ndarray
    # Other periods of this Dataset, rather than features alone, set the row's estimate and its error.
    has_history: np.ndarray

    @property
    def habitual_pct(self) -> np.ndarray:
        """The settled rate, with the timing errors that recur. A later period on its own will have them too."""
        rate_pct = self.settled_pct.copy()
        for each in self.tracks:
            rate_pct[each.panel.rows] += each.panel.of_rows(each.settled.regular_pct)
        return rate_pct


def track(
    dataset: Dataset,
    prior_pct: np.ndarray,
    prior_scale_pct: np.ndarray,
    columns: Collection[str] = (),
    past: pd.DataFrame | None = None,
    guess_pct: np.ndarray | float = 0.0,
) -> Tracks:
    """`columns` are features that a rate may follow. `past` has the id, period and residual_pct of sound rows.

    `guess_pct` is the part of the scale that comes from features which had to be guessed. No past makes it smaller.
    """
    prior_pct, prior_scale_pct = recalled(dataset, prior_pct, prior_scale_pct, guess_pct, past)
    estimate_pct, sound_pct, scale_pct = prior_pct.copy(), prior_pct.copy(), prior_scale_pct.copy()
    settled_pct = np.full(len(dataset), np.nan)
    settled_kwh = np.full(len(dataset), np.nan, np.float32)
    sound, has_history = np.zeros((2, len(dataset)), dtype=bool)
    tracks = []
    for panel in panels_of(dataset):
        settled = settle(dataset, panel)
        prior = prior_of(dataset, panel, settled, prior_pct, prior_scale_pct, columns)
        groups = [panel.groups(dataset, column) for column in GROUP_COLUMNS if column in dataset.table]
        each = fit_track(panel, settled, prior, groups)
        tracks.append(each)
        rows, holds_cell = panel.rows, panel.of_rows(panel.row) == panel.rows
        has_history[rows] = panel.of_rows(line_count(settled.rate_pct) - ~np.isnan(settled.rate_pct) > 0)
        history_pct = panel.of_rows(each.sound_pct - panel.grid(prior_pct)) * has_history[rows]
        sound_pct[rows] += history_pct
        estimate_pct[rows] += history_pct - panel.of_rows(each.bias_pct) * has_history[rows]
        own_scale_pct = panel.of_rows(np.hypot(each.unrest * each.noise_pct, each.sound_sd_pct))
        scale_pct[rows] = np.where(has_history[rows], own_scale_pct, scale_pct[rows])
        settled_pct[rows] = np.where(holds_cell, panel.of_rows(settled.rate_pct), np.nan)
        settled_kwh[rows] = panel.of_rows(settled.supplied_kwh)
        sound[rows] = holds_cell & panel.of_rows(each.sound_weight > 0.5)
    estimate_pct = np.clip(estimate_pct, 0, 100)
    return Tracks(tracks, estimate_pct, sound_pct, scale_pct, settled_pct, settled_kwh, sound, has_history)
