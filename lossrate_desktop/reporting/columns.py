"""How result columns are headed, worded and shown."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import CAUSE_LABELS, STATUS_LABELS, VERDICT_LABELS
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.reporting.table import Column, Mark, Style
from lossrate_desktop.support.language import Text, tr

_LABELS = {
    # Rows.
    "cluster": Text("Cluster"),
    "estimate_pct": Text("Reasonable rate (%)"),
    "low_pct": Text("Range from (%)"),
    "high_pct": Text("Range to (%)"),
    "verdict": Text("Verdict"),
    "status": Text("Band status"),
    "small_negative": Text("Small negative"),
    "excess_kwh": Text("Excess energy (kWh)"),
    "technical_kwh": Text("Technical part (kWh)"),
    "management_kwh": Text("Management part (kWh)"),
    "cause": Text("Suspected cause"),
    "partner": Text("Partner"),
    "signature": Text("Sign"),
    "evidence": Text("Evidence"),
    "reason": Text("Reason"),
    "explanation": Text("What moved the estimate"),
    "similar": Text("Similar sound assets"),
    "outside": Text("Unlike the training data"),
    # The inspection list.
    "rank": Text("Rank"),
    "excess_value": Text("Value of the excess"),
    "persistence": Text("Abnormal periods"),
    "periods": Text("All periods"),
    "last_abnormal": Text("Last abnormal"),
    "row": Text("Row"),
    "inspector": Text("Inspected by"),
    "inspected_on": Text("Inspected on"),
    "finding": Text("Finding on site"),
    "action": Text("Action taken"),
    # Roll-ups.
    "assets": Text("Assets"),
    "rows": Text("Rows"),
    "excluded_rows": Text("Rows left out of the sums"),
    "weighted_pct": Text("Overall loss rate (%)"),
    "reasonable_pct": Text("Overall reasonable rate (%)"),
    "filled_pct": Text("Rate with missing rows estimated (%)"),
    "latest_pct": Text("Latest period's rate (%)"),
    "change_points": Text("Change from the period before (points)"),
    "computable_pct": Text("Computable share of all rows (%)"),
    "pass_pct": Text("Pass share of computable rows (%)"),
    "high_rows": Text("Rows too high"),
    "low_rows": Text("Rows too low"),
    "missing_rows": Text("Rows missing"),
    "stake_kwh": Text("Energy at stake (kWh)"),
    "stake_value": Text("Value at stake"),
    # Scores.
    "model": Text("Model"),
    "method": Text("Method"),
    "mae": Text("MAE (points)"),
    "mae_pct": Text("MAE (points)"),
    "rmse": Text("RMSE (points)"),
    "rmse_pct": Text("RMSE (points)"),
    "nmse": Text("NMSE"),
    "r2": Text("R²"),
    "relative_error_pct": Text("Mean relative error (%)"),
    "under_5_pct": Text("Rows within 5% (%)"),
    "over_10_pct": Text("Rows over 10% off (%)"),
    "seconds": Text("Time (s)"),
}
_WORDS = {"verdict": VERDICT_LABELS, "status": STATUS_LABELS, "cause": CAUSE_LABELS}
_STYLES_BY_ENDING = {
    ("mae", "mae_pct", "rmse", "rmse_pct", "nmse", "r2"): Style.SCORE,
    ("_pct", "seconds"): Style.RATE,
    ("method", "reason"): Style.PROSE,
    ("_points",): Style.CHANGE,
    ("_kwh", "_value", "rows", "assets"): Style.COUNT,
}
VERDICT_MARKS = {"high": Mark.HIGH, "low": Mark.LOW, "missing": Mark.MISSING}


def result_label(key: str) -> str:
    """The heading of a column of the audit, the inspection list, a roll-up, the scores or the Dataset."""
    return str(_LABELS[key]) if key in _LABELS else label_of(key)


def style_of(key: str) -> Style:
    return next((style for endings, style in _STYLES_BY_ENDING.items() if key.endswith(endings)), Style.PLAIN)


def result_column(
    key: str, values: pd.Series | Callable[[np.ndarray], pd.Series], style: Style | None = None
) -> Column:
    """A column as people read it: in their language, with words in place of keys."""
    if isinstance(values, pd.Series) and key in _WORDS:
        values = values.astype("category").cat.remove_unused_categories()
        values = values.cat.rename_categories(lambda word: str(_WORDS[key].get(word, word)))
    elif isinstance(values, pd.Series) and pd.api.types.is_bool_dtype(values):
        values = pd.Series(pd.Categorical.from_codes(values.astype(int), ["", tr("Yes")]))
    return Column(result_label(key), values, style or style_of(key))


def result_columns(frame: pd.DataFrame) -> list[Column]:
    """The frame's columns, less those with nothing in them."""
    return [result_column(key, values) for key, values in frame.items() if frame.empty or not is_blank(values)]


def is_blank(values: pd.Series) -> bool:
    if pd.api.types.is_bool_dtype(values):
        return not values.any()
    return bool((values.isna() | (values == "")).all())


def verdict_marks(verdicts: pd.Series) -> np.ndarray:
    return np.select([verdicts == verdict for verdict in VERDICT_MARKS], list(VERDICT_MARKS.values()), Mark.NONE)
