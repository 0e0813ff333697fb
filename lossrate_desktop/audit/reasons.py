"""An audit's reasons and explanations as lines of text in the current language."""

from string import Formatter

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.audit.signatures import SIGNATURES
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.model.estimates import DRIVERS
from lossrate_desktop.support.language import template, tr


def reasons(audit: Audit, positions: np.ndarray | None = None) -> pd.Series:
    """Why each row's cause is suspected; "" where none is."""
    rows = audit.rows[["signature", "evidence", "partner"]]
    rows = rows if positions is None else rows.iloc[positions]
    lines = np.full(len(rows), "", dtype=object)
    for name, signature in SIGNATURES.items():
        shown = (rows["signature"] == name).to_numpy()
        fields = {
            "figure": _figures(rows["evidence"][shown], f".{signature.decimals}f"),
            "partner": rows["partner"][shown],
        }
        for words, field, _, _ in Formatter().parse(template(signature.reason.source)):
            lines[shown] += words + fields[field].to_numpy(dtype=object) if field else words
    return pd.Series(lines, rows.index, dtype="str")


def explanations(audit: Audit, positions: np.ndarray | None = None) -> pd.Series:
    """The features that most moved each estimate from the typical rate, and by how many points."""
    rows = audit.estimates.rows if positions is None else audit.estimates.rows.iloc[positions]
    parts = [
        (rows[f"driver_{rank}"].astype("category").map(label_of).astype("str"), rows[f"effect_{rank}_pct"])
        for rank in range(1, DRIVERS + 1)
    ]
    lines = pd.Series("", rows.index, dtype="str")
    for label, effect_pct in [*parts, (tr("Its other periods"), rows["history_pct"])]:
        lines += ("; " + label + " " + _figures(effect_pct, "+.2f")).where(effect_pct.abs() >= 0.005, "")
    return lines.str.removeprefix("; ")


def _figures(values: pd.Series, style: str) -> pd.Series:
    """Each distinct figure is formatted once."""
    codes, distinct = pd.factorize(values.round(int(style[-2])), use_na_sentinel=False)
    return pd.Series(pd.array([format(value, style) for value in distinct], dtype="str").take(codes), values.index)
