"""Each asset's target for the next month. It rests on the sound level, so no running fault is built into it."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.ranges import student_width
from lossrate_desktop.fields.settings import TargetRules
from lossrate_desktop.tracking.forecast import forecast
from lossrate_desktop.tracking.panel import last_true

# Next month's error is Student's t, since a few assets' loads will change out of all proportion.
_FREEDOM = 5.0
# An asset that has had no row for this long has been retired or renumbered.
_GONE_DAYS = 60
_COLUMNS = ["id", "name", "office", "period", "target_pct", "low_pct", "high_pct", "expected_kwh", "reason"]


def targets(audit: Audit, rules: TargetRules) -> pd.DataFrame:
    """One line for each asset that is still in the data, by id. `reason` is the user's for an override, and else ""."""
    table, parts = audit.dataset.table, []
    width = student_width(rules.level_pct / 100, _FREEDOM) * np.sqrt((_FREEDOM - 1) / _FREEDOM)
    for track in audit.tracks:
        ahead = forecast(track)
        # The limits lie about what a sound asset would record, but always leave room on both sides of the target.
        half_pct = width * ahead.scale_pct
        described = table.iloc[track.panel.latest_rows].reindex(columns=["id", "name", "office"])
        parts.append(
            described.astype("str")
            .fillna("")
            .assign(
                in_service=last_true(track.panel.row >= 0)
                >= track.panel.shape[1] - track.panel.periods_in(_GONE_DAYS, 2),
                period=ahead.period,
                target_pct=ahead.rate_pct,
                low_pct=np.minimum(ahead.recorded_pct, ahead.rate_pct + half_pct / 2) - half_pct,
                high_pct=np.maximum(ahead.recorded_pct, ahead.rate_pct - half_pct / 2) + half_pct,
                expected_kwh=ahead.supplied_kwh if track.settled.has_energy else np.nan,
                reason="",
            )
        )
    lines = pd.concat(parts).sort_values(["id", "period"]).drop_duplicates("id", keep="last").reset_index(drop=True)
    for override in rules.overrides:
        own = (lines["id"] == override.asset) & (lines["period"] == override.period)
        moved_pct = override.target_pct - lines["target_pct"][own]
        for column in ("target_pct", "low_pct", "high_pct"):
            lines.loc[own, column] += moved_pct
        lines.loc[own, "reason"] = override.reason
    return lines.loc[lines["in_service"], _COLUMNS].reset_index(drop=True)


def targets_by_office(lines: pd.DataFrame) -> pd.DataFrame:
    """Each office's assets, expected_kwh and target_pct, which is weighted by that energy. NaN without energies."""
    return _weighted(lines, lines["office"]).rename_axis("office").reset_index()


def overall_target(lines: pd.DataFrame) -> pd.DataFrame:
    """The same figures for all assets, as one line."""
    return _weighted(lines, np.zeros(len(lines))).reset_index(drop=True)


def _weighted(lines: pd.DataFrame, groups: pd.Series | np.ndarray) -> pd.DataFrame:
    energy_kwh = lines["expected_kwh"].groupby(groups)
    lost = (lines["target_pct"] * lines["expected_kwh"]).groupby(groups).sum()
    expected_kwh = energy_kwh.sum(min_count=1)
    return pd.DataFrame({"assets": energy_kwh.size(), "expected_kwh": expected_kwh, "target_pct": lost / expected_kwh})
