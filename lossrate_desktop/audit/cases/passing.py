"""Rows that are abnormal or missing for a while only, and the cases that the recent ones make."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.causes.weight import Sign
from lossrate_desktop.audit.cases.customer_signs import SIGNS as CUSTOMER_SIGNS
from lossrate_desktop.audit.cases.weighing import CAUSES
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FULL_COLLECTION_PCT
from lossrate_desktop.support.language import Text
from lossrate_desktop.tracking.fitting import Track
from lossrate_desktop.tracking.panel import last_true
from lossrate_desktop.tracking.robust import filled, shifted
from lossrate_desktop.tracking.tracks import Tracks

# A case takes in an asset's trouble over this long, and stands if there was any in its latest period or this often.
_SPAN_DAYS = 30
_SPAN_PERIODS = 3
_CHRONIC_PERIODS = 6
_ALL_LOST_PCT = 99.995
_SIGNS = {
    "missing": {
        "no_supply": Sign(Text("No supplied energy was recorded."), Text("Check the head meter's readings.")),
        "no_sales": Sign(Text("No sold energy was recorded."), Text("Check the {members}' readings.")),
        "no_rate": Sign(Text("No rate was recorded, and none can be worked out."), Text("Check the export.")),
    },
    "unclear": {
        "unexplained": Sign(
            Text("Off by {size} points, too little or too briefly for a lasting fault."),
            Text("Check the period's readings."),
        )
    },
} | {name: cause.SIGNS for name, cause in CAUSES.items()}
_SIGNS = {cause: signs | CUSTOMER_SIGNS.get(cause, {}) for cause, signs in _SIGNS.items()}
SIGNS: dict[str, Sign] = {key: sign for signs in _SIGNS.values() for key, sign in signs.items()}
CAUSE_OF_SIGN = {key: cause for cause, signs in _SIGNS.items() for key in signs}


def row_signs(dataset: Dataset, rows: pd.DataFrame, tracks: Tracks) -> tuple[np.ndarray, np.ndarray]:
    """What each abnormal or missing row shows by itself: its position in SIGNS, or -1, and the sign's figure."""
    high, low, missing = ((rows["verdict"] == name).to_numpy() for name in ("high", "low", "missing"))
    collection_pct = dataset.numbers("collection_pct")
    in_block, short_block, shortfall, large, after_no_rate = np.zeros((5, len(rows)), dtype=bool)
    for track in tracks.tracks:
        panel, settled = track.panel, track.settled
        in_block[panel.rows] = panel.of_rows((settled.block_periods > 1) | (np.abs(settled.regular_pct) > 0))
        short_block[panel.rows] = panel.of_rows(settled.short_block)
        shortfall[panel.rows] = panel.of_rows(settled.shortfall_pct > 0)
        large[panel.rows] = panel.of_rows(np.abs(track.excess_pct) > 2 * track.smallest_pct)
        after_no_rate[panel.rows] = panel.of_rows(shifted(panel.grid(missing), 1, False))
    shown = {
        "no_supply": missing & ~(dataset.numbers("supplied_kwh") > 0) & ("supplied_kwh" in dataset.table),
        "no_sales": missing & np.isnan(dataset.numbers("sold_kwh")) & ("sold_kwh" in dataset.table),
        "no_rate": missing,
        "nothing_read": high & (rows["recorded_pct"].to_numpy() >= _ALL_LOST_PCT),
        "swing": (high | low) & in_block & (after_no_rate | ~short_block),
        "low_collection": high & (shortfall | (large & (collection_pct < FULL_COLLECTION_PCT))),
        "made_up": (high | low) & short_block,
        "spike": high & large,
        "half_swing": low & large,
        "unexplained": high | low,
    }
    return np.select(
        list(shown.values()), [np.int8(list(SIGNS).index(key)) for key in shown], np.int8(-1)
    ), collection_pct


def passing_drafts(dataset: Dataset, track: Track, sign: np.ndarray, figure: np.ndarray) -> pd.DataFrame:
    """One draft for each asset whose readings are giving trouble now. `sign` is -1 for rows that are in a case."""
    panel = track.panel
    unclear = list(SIGNS).index("unexplained")
    codes = np.where(panel.row >= 0, np.where(sign == unclear, -1, sign)[panel.row], -1)
    latest = last_true(panel.row >= 0)[:, None]
    column = np.arange(panel.shape[1])
    troubled = (codes >= 0) & (column > latest - panel.periods_in(_SPAN_DAYS, _SPAN_PERIODS))
    troubled &= latest >= panel.shape[1] - panel.periods_in(_SPAN_DAYS, _SPAN_PERIODS)
    line = np.flatnonzero((troubled & (column == latest)).any(axis=1) | (troubled.sum(axis=1) >= _CHRONIC_PERIODS))
    troubled = troubled[line]
    first, last = troubled.argmax(axis=1), last_true(troubled)
    # Its size is that of its worst period: the sum would cancel.
    recorded_pct = panel.grid(dataset.numbers("recorded_pct"))[line]
    off_pct = np.where(troubled, recorded_pct - track.sound_pct[line], np.nan)
    worst = np.where(troubled, filled(np.abs(off_pct), 1e-3), 0).argmax(axis=1)
    size_pct = off_pct[np.arange(len(line)), worst]
    signs = np.array(list(SIGNS))[codes[line, worst]]
    spans = pd.DataFrame({"line": line, "first": first, "last": last, "side": np.where(size_pct < 0, -1, 1)})
    return spans.assign(
        periods=troubled.sum(axis=1),
        is_open=True,
        size_pct=size_pct,
        excess_kwh=size_pct / 100 * panel.grid(dataset.energies_kwh()[0])[line, worst],
        cause=[CAUSE_OF_SIGN[key] for key in signs],
        sign=signs,
        figure=figure[panel.row[line, worst]],
        other_causes="",
        probability=0.0,
        unbilled=0.0,
        partner=-1,
    )
