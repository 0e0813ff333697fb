"""How result columns are headed, worded and shown."""

from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import (
    ACTION_LABELS,
    MARK_LABELS,
    STATE_LABELS,
    STATUS_LABELS,
    VERDICT_LABELS,
    cause_labels,
)
from lossrate_desktop.fields.orders import EFFECT_LABELS, FINDING_LABELS, ORDER_HEADINGS, ORDER_STATE_LABELS, UNDECIDED
from lossrate_desktop.fields.terms import large_unit
from lossrate_desktop.fields.vocabulary import AssetKind, label_of
from lossrate_desktop.reporting.table import Column, Mark, Style
from lossrate_desktop.support.language import Text, tr

KIND_LABELS = {AssetKind.FEEDER: Text("Feeders"), AssetKind.DISTRICT: Text("Districts")}
OUTCOME_LABELS = {
    "met": Text("Met"),
    "above": Text("Above its limit"),
    "below": Text("Below its limit"),
    "missing": Text("No rate"),
}
_LABELS = {
    # Rows.
    "cluster": Text("Cluster"),
    "estimate_pct": Text("Reasonable rate (%)"),
    "low_pct": Text("Range from (%)"),
    "high_pct": Text("Range to (%)"),
    "settled_pct": Text("Rate with late readings put back (%)"),
    "verdict": Text("Verdict"),
    "status": Text("Band status"),
    "small_negative": Text("Small negative"),
    "excess_kwh": Text("Excess energy (kWh)"),
    "technical_kwh": Text("Technical part (kWh)"),
    "management_kwh": Text("Management part (kWh)"),
    "cause": Text("Suspected cause"),
    "partner": Text("Partner"),
    "case": Text("Case's rank"),
    "mark": Text("Marked as"),
    "reason": Text("Reason"),
    "explanation": Text("What moved the reasonable rate"),
    "similar": Text("Sound assets like it"),
    "outside": Text("Unlike the training data"),
    # Cases.
    "rank": Text("Rank"),
    "number": Text("Case number"),
    "kind": Text("Kind"),
    "first_period": Text("First abnormal"),
    "last_period": Text("Last abnormal"),
    "periods": Text("Number of periods"),
    "state": Text("State"),
    "probability": Text("Probability"),
    "action": Text("Next step"),
    "size_pct": Text("Excess (points)"),
    "recoverable_kwh": Text("Recoverable energy (kWh)"),
    "recoverable_value": Text("Its value"),
    "open_recoverable_kwh": Text("Recoverable in open cases (kWh)"),
    "suspects": Text("Suspected customers"),
    "unbilled_kwh": Text("Unbilled energy (kWh)"),
    # Orders.
    **ORDER_HEADINGS,
    **ORDER_STATE_LABELS,
    "order_state": Text("Order's state"),
    "issued_on": Text("Issued on"),
    "effect": Text("After the repair"),
    "before_pct": Text("Rate before (%)"),
    "after_pct": Text("Rate after (%)"),
    "saved_kwh": Text("Loss saved (kWh)"),
    "orders": Text("Work orders"),
    "confirmed": Text("Faults confirmed"),
    "hit_pct": Text("Hit rate (%)"),
    # Targets.
    "target_pct": Text("Target rate (%)"),
    "expected_kwh": Text("Expected supply (kWh)"),
    "outcome": Text("Outcome"),
    "met_pct": Text("Targets met (%)"),
    # Roll-ups.
    "assets": Text("Feeders or districts"),
    "rows": Text("Rows"),
    "excluded_rows": Text("Rows left out of the sums"),
    "weighted_pct": Text("Overall loss rate (%)"),
    "reasonable_pct": Text("Reasonable rate (%)"),
    "filled_pct": Text("Rate with missing rows estimated (%)"),
    "latest_pct": Text("Latest period's rate (%)"),
    "change_points": Text("Change from the period before (points)"),
    "computable_pct": Text("Computable share of all rows (%)"),
    "pass_pct": Text("Pass share of computable rows (%)"),
    "high_rows": Text("Rows too high"),
    "low_rows": Text("Rows too low"),
    "missing_rows": Text("Rows missing"),
    "open_cases": Text("Open cases"),
    # Scores.
    "model": Text("Model"),
    "method": Text("Method"),
    "mae": Text("MAE (points)"),
    "final_mae": Text("MAE with each one's own history (points)"),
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
_LABELS_BY_KIND: dict[AssetKind | None, dict[str, Text]] = {
    AssetKind.FEEDER: {
        "name": Text("Feeder's name"),
        "assets": Text("Number of feeders"),
        "partner": Text("Partner feeder"),
        "similar": Text("Sound feeders like it"),
        "suspects": Text("Suspected transformers"),
    },
    AssetKind.DISTRICT: {
        "name": Text("District's name"),
        "assets": Text("Number of districts"),
        "partner": Text("Partner district"),
        "similar": Text("Sound districts like it"),
    },
}
_WORDS: dict[str, Mapping] = {
    "verdict": VERDICT_LABELS,
    "status": STATUS_LABELS,
    "mark": MARK_LABELS,
    "kind": KIND_LABELS,
    # A case's, or an order's.
    "state": STATE_LABELS | ORDER_STATE_LABELS,
    "action": ACTION_LABELS,
    "order_state": ORDER_STATE_LABELS,
    "finding": FINDING_LABELS | {UNDECIDED: Text("See the remark")},
    "effect": EFFECT_LABELS,
    "outcome": OUTCOME_LABELS,
}
_STYLES_BY_ENDING = {
    ("mae", "mae_pct", "rmse", "rmse_pct", "nmse", "r2"): Style.SCORE,
    ("_points", "size_pct"): Style.CHANGE,
    ("_pct", "seconds"): Style.RATE,
    ("method", "reason", "remark"): Style.PROSE,
    ("probability",): Style.PROBABILITY,
    ("_on",): Style.DATE,
    ("rank", "number", "case", "periods"): Style.DIGITS,
    ("_kwh", "_value", "rows", "assets", "cases", "orders", "confirmed", *ORDER_STATE_LABELS): Style.COUNT,
}
VERDICT_MARKS = {"high": Mark.HIGH, "low": Mark.LOW, "missing": Mark.MISSING}


def result_label(key: str, kind: AssetKind | None = None) -> str:
    """The heading of a column of the rows, cases, orders, targets, roll-ups, scores or Dataset."""
    label = _LABELS_BY_KIND.get(kind, {}).get(key) or _LABELS.get(key)
    return str(label) if label else label_of(key)


def labelled(key: str, value: object, kind: AssetKind | None = None) -> str:
    """A value after its heading, or "" where there is none."""
    return tr("{label}: {value}", label=result_label(key, kind), value=value) if value else ""


def style_of(key: str) -> Style:
    return next((style for endings, style in _STYLES_BY_ENDING.items() if key.endswith(endings)), Style.PLAIN)


def result_column(
    key: str,
    values: pd.Series | Callable[[np.ndarray], pd.Series],
    style: Style | None = None,
    kind: AssetKind | None = None,
) -> Column:
    """A column as people read it: in their language, with words in place of keys."""
    words = cause_labels(kind or AssetKind.DISTRICT) if key == "cause" else _WORDS.get(key)
    if isinstance(values, pd.Series) and words:
        values = values.astype("category").cat.remove_unused_categories()
        values = values.cat.rename_categories(lambda word: str(words.get(word, word)))
    elif isinstance(values, pd.Series) and pd.api.types.is_bool_dtype(values):
        values = pd.Series(pd.Categorical.from_codes(values.astype(int), ["", tr("Yes")]))
    return Column(result_label(key, kind), values, style or style_of(key))


def scaled_column(key: str, values: pd.Series, kind: AssetKind | None = None) -> Column:
    """The same, but energy and money are in 万 where the language counts so and most of the figures reach it."""
    column = result_column(key, values, kind=kind)
    return in_unit(column, unit_for(values)) if key.endswith(("_kwh", "_value")) else column


def unit_for(values: pd.Series) -> int:
    sizes = values.abs()
    return large_unit() if sizes[sizes > 0].median() >= large_unit() else 1


def in_unit(column: Column, unit: int) -> Column:
    if unit == 1:
        return column
    heading = column.heading.replace("kWh", "万kWh").replace("元", "万元")
    return Column(heading, pd.Series(column.values) / unit, Style.LARGE)


def result_columns(frame: pd.DataFrame, kind: AssetKind | None = None) -> list[Column]:
    """The frame's columns, scaled, less those with nothing in them."""
    return [scaled_column(key, values, kind) for key, values in frame.items() if frame.empty or not is_blank(values)]


def is_blank(values: pd.Series) -> bool:
    if pd.api.types.is_bool_dtype(values):
        return not values.any()
    return bool((values.isna() | (values == "")).all())


def verdict_marks(verdicts: pd.Series) -> np.ndarray:
    return np.select([verdicts == verdict for verdict in VERDICT_MARKS], list(VERDICT_MARKS.values()), Mark.NONE)
