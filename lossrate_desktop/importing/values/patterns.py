r"""Regular expressions over a column, by Arrow's RE2. Case is ignored, and a blank cell never matches.

pandas' own string methods fall back to a Python loop for patterns with \d, which is slow and holds the GIL.
"""

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc


def has_match(cells: pd.Series, pattern: str) -> pd.Series:
    found = pc.match_substring_regex(pa.array(cells, pa.large_string()), pattern, ignore_case=True)
    return pd.Series(found.fill_null(False).to_numpy(zero_copy_only=False), cells.index)


def is_match(cells: pd.Series, pattern: str) -> pd.Series:
    """Whether the whole of each cell matches."""
    return has_match(cells, f"^(?:{pattern})$")


def replaced(cells: pd.Series, pattern: str, replacement: str) -> pd.Series:
    """Here case matters."""
    texts = pc.replace_substring_regex(pa.array(cells, pa.large_string()), pattern, replacement)
    return pd.Series(pd.array(texts, dtype="str"), cells.index)
