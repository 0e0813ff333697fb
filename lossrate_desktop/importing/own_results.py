"""Knowing this program's own results, which lie in the same folder as the exports and get chosen with them."""

from collections.abc import Sequence

from lossrate_desktop.importing.formats.sheet import Sheet

# A workbook can lose its author when it is saved again, and release 0.1.0 named none.
_SHEETS = ({"Summary", "All rows"}, {"总览", "全部明细"}, {"Ranking of methods"}, {"方法排名"})
_CSV_HEADERS = (
    {"estimate_pct", "verdict"},
    {"first_period", "recoverable_kwh"},
    {"target_pct", "low_pct", "high_pct"},
    {"method", "mae", "rmse"},
)


def is_own_result(sheets: Sequence[Sheet]) -> bool:
    """For the sheets of one file."""
    names = {sheet.name.partition("(")[0].strip() for sheet in sheets}
    first_row = set(sheets[0].cells.iloc[0]) if len(sheets[0].cells) else set()
    return (
        sheets[0].is_own
        or any(known <= names for known in _SHEETS)
        or any(known <= first_row for known in _CSV_HEADERS)
    )
