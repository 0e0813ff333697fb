"""What a case's charts show."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.tracking.fitting import Track


def timeline(audit: Audit, rank: int) -> pd.DataFrame:
    """One line for each period in which the case's asset has a row.

    | Column | Meaning |
    |---|---|
    | period, row | The period, and its row's position in the Dataset |
    | in_case | The period is one of the case's |
    | recorded_pct, low_pct, high_pct, supplied_kwh, sold_kwh | As in the rows |
    | settled_pct, sound_pct | The rate with late energy moved back, and what it would be without a fault |
    | excess_kwh, cumulative_kwh | The energy between those two, and its running sum |
    | partner_excess_kwh, partner_cumulative_kwh | The same for the partner; NaN where there is none |
    """
    case = audit.cases.iloc[rank - 1]
    track = audit.tracks[case["track"]]
    line = case["line"]
    columns = np.flatnonzero(track.panel.row[line] >= 0)
    positions = track.panel.row[line, columns]
    rows = audit.rows.iloc[positions]
    energies = audit.dataset.table.iloc[positions].reindex(columns=["supplied_kwh", "sold_kwh"])
    table = pd.DataFrame(
        {
            "period": track.panel.periods[columns],
            "row": positions,
            "in_case": (columns >= case["first"]) & (columns <= case["last"]),
            **{name: rows[name].to_numpy() for name in ("recorded_pct", "low_pct", "high_pct", "settled_pct")},
            **{name: energy.to_numpy(dtype=float) for name, energy in energies.items()},
            "sound_pct": track.sound_pct[line, columns].astype(float),
        }
    )
    for prefix, each in (("", line), ("partner_", case["partner_line"])):
        known = each >= 0 and energies.notna().any(axis=None)
        excess_kwh = pd.Series(_excess_kwh(track, each)[columns] if known else np.nan, table.index, dtype=float)
        table[f"{prefix}excess_kwh"], table[f"{prefix}cumulative_kwh"] = excess_kwh, excess_kwh.cumsum().ffill()
    return table


def _excess_kwh(track: Track, line: int) -> np.ndarray:
    return track.excess_pct[line] / 100 * track.settled.supplied_kwh[line]
