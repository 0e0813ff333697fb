"""Cases against the truth.

A case is right when its asset has a lasting fault in periods that overlap its own. A fault is material when it moves
the rate by a point or more. Cases of late or missing readings are not lasting, and are not scored.
"""

import numpy as np
import pandas as pd

PASSING = ("collection_gap", "reading_date", "missing")
MATERIAL_PCT = 1


def score_cases(cases, faults):
    """`cases` has the columns of the cases CSV, and `faults` those of a Utility's `cases`."""
    cases = _with_days(cases[~cases.cause.astype(str).isin(PASSING)]).reset_index(drop=True)
    faults = _with_days(faults).set_index("id")
    own = faults.reindex(cases.id).set_axis(cases.index)
    is_right = (cases.first_day <= own.last_day) & (cases.last_day >= own.first_day)
    material = faults[faults.size_pct.abs() >= MATERIAL_PCT]
    # A fault is judged by its largest case.
    largest = cases[is_right].sort_values("excess_kwh", key=abs).drop_duplicates("id", keep="last").set_index("id")
    judged = largest.reindex(material.index)
    found = judged.cause.notna()
    precision, recall = is_right.mean(), found.mean()
    stolen_kwh = faults.excess_kwh[faults.cause == "theft"].sum()
    figures = {
        "cases": len(cases),
        "precision": precision,
        "recall": recall,
        "f1": 2 * precision * recall / max(precision + recall, 1e-9),
        "sound_assets_listed": cases.id[own.cause.isna()].nunique(),
        "cases_per_fault": is_right.sum() / max(len(largest), 1),
        "cause_right": (judged.cause.astype(str) == material.cause)[found].mean(),
        "partner_recall": (judged.partner == material.partner)[material.cause == "wrong_mapping"].mean(),
        "onset_error_days": (judged.first_day - material.first_day).abs().dt.days.median(),
        "recoverable_over_stolen": cases.recoverable_kwh.sum() / stolen_kwh if stolen_kwh else np.nan,
    }
    if "probability" in cases:
        figures["probability_less_precision"] = cases.probability.mean() - precision
    if "suspects" in cases and any(_listed(cases.suspects)):
        figures |= score_suspects(judged.suspects, material)
        pairs = zip(_listed(cases.suspects), _listed(own.customer.where(is_right)), strict=True)
        figures["first_suspect_right"] = np.mean([named[0] in guilty for named, guilty in pairs if named])
    return {name: round(float(value), 3) for name, value in figures.items()}


def score_suspects(suspects, material):
    """Over the material faults of a customer's meter, found or not. Of two thieves, either one is a hit."""
    metered = material[(material.cause == "theft") & (material.customer.fillna("") != "")]
    pairs = list(zip(_listed(suspects.reindex(metered.index)), map(set, _listed(metered.customer)), strict=True))
    figures = {
        f"customer_top{top}": np.mean([bool(guilty & set(named[:top])) for named, guilty in pairs] or np.nan)
        for top in (1, 3)
    }
    if both := [guilty <= set(named) for named, guilty in pairs if len(guilty) > 1]:
        figures["both_thieves_named"] = np.mean(both)
    return figures


def _listed(cells):
    return [cell.split(";") if isinstance(cell, str) and cell else [] for cell in cells]


def _with_days(table):
    return table.assign(
        first_day=pd.to_datetime([pd.Period(period).start_time for period in table.first_period]),
        last_day=pd.to_datetime([pd.Period(period).end_time for period in table.last_period]),
    )
