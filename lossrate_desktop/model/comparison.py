"""The result of running several methods on the same folds."""

from dataclasses import dataclass

import pandas as pd

from lossrate_desktop.support.language import Text


@dataclass(frozen=True)
class Comparison:
    """`scores` has one line per method and cluster ("1", "2", ... and "all").

    Its columns: method, cluster, mae, rmse, nmse, r2, relative_error_pct, under_5_pct, over_10_pct, rows, seconds.
    Those are errors from the features alone. The last, final_mae, is the MAE with each asset's other periods.
    `method` is a key of METHOD_LABELS, or a baseline's name for `model_label`.
    """

    scores: pd.DataFrame
    # The scored rows: cluster, recorded_pct (as settled), and one column of estimates per method.
    rows: pd.DataFrame
    # Methods that the data cannot support, and why.
    skipped: dict[str, Text]
