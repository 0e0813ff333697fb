"""The rows' reasons and explanations as lines of text in the current language."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.wording import case_reasons, figures, sentence_gap, sign_sentences
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.model.estimates import DRIVERS
from lossrate_desktop.support.language import tr


def reasons(audit: Audit, positions: np.ndarray | None = None) -> pd.Series:
    """Why each row's cause is suspected; "" where none is."""
    rows = audit.rows[["cause", "case", "sign", "figure", "recorded_pct", "estimate_pct"]]
    rows = rows if positions is None else rows.iloc[positions]
    lines = np.full(len(rows), "", dtype=object)
    own, of_case = (rows["sign"] != "").to_numpy(), ((rows["sign"] == "") & (rows["cause"] != "")).to_numpy()
    signs = rows[own].assign(size_pct=lambda each: each["recorded_pct"] - each["estimate_pct"])
    evidence, check = (sign_sentences(audit.dataset.kind, signs, part) for part in ("evidence", "check"))
    lines[own] = evidence + sentence_gap() + check
    ranks, which = np.unique(rows["case"][of_case], return_inverse=True)
    lines[of_case] = case_reasons(audit, audit.cases.iloc[ranks - 1]).to_numpy(dtype=object)[which]
    return pd.Series(lines, rows.index, dtype="str")


def explanations(audit: Audit, positions: np.ndarray | None = None) -> pd.Series:
    """The typical rate, then the features that most moved each estimate from it, and by how many points."""
    rows = audit.estimates.rows if positions is None else audit.estimates.rows.iloc[positions]
    parts = [
        (rows[f"driver_{rank}"].astype("category").map(label_of).astype("str"), rows[f"effect_{rank}_pct"])
        for rank in range(1, DRIVERS + 1)
    ]
    lines = tr("Typical rate") + " " + figures(rows["typical_pct"], ".2f")
    for label, effect_pct in [*parts, (tr("Its other periods"), rows["history_pct"])]:
        lines += (tr("; ") + label + " " + figures(effect_pct, "+.2f")).where(effect_pct.abs() >= 0.005, "")
    return lines
