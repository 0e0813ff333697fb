"""The papers' measures of error."""

import numpy as np


def error_measures(recorded_pct: np.ndarray, estimate_pct: np.ndarray, plain_pct: np.ndarray) -> dict[str, float]:
    """NMSE is measured against `plain_pct`, the mean of the training rates. An undefined measure is NaN."""
    error = np.abs(estimate_pct - recorded_pct)
    squares = (error**2).sum()
    # A rate of zero has no relative error.
    relative_pct = 100 * error[recorded_pct != 0] / np.abs(recorded_pct[recorded_pct != 0])
    return {
        "mae": error.mean(),
        "rmse": np.sqrt(squares / len(error)),
        "nmse": _ratio(squares, ((plain_pct - recorded_pct) ** 2).sum()),
        "r2": 1 - _ratio(squares, ((recorded_pct - recorded_pct.mean()) ** 2).sum()),
        "relative_error_pct": _ratio(relative_pct.sum(), len(relative_pct)),
        "under_5_pct": 100 * _ratio((relative_pct < 5).sum(), len(relative_pct)),
        "over_10_pct": 100 * _ratio((relative_pct > 10).sum(), len(relative_pct)),
        "rows": len(error),
    }


def _ratio(numerator: float, denominator: float) -> float:
    # Equal rates leave a sum of squares that is rounding error, not zero.
    return numerator / denominator if denominator > 1e-9 else np.nan
