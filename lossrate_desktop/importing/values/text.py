"""Placeholders, ids and labels."""

import unicodedata
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

from lossrate_desktop.importing.values.patterns import is_match, replaced

# What offices and programs write where there is no value, in lower case.
PLACEHOLDER = (
    r"[-–—―－−_/／\\.。…*?？×]+|#[a-z/0]+[!?]?|#+|n/?a|n\.a\.?|nan|nat|null|none|nil|\(?blank\)?|<na>|\(null\)|\\n"
    r"|[-+]?(inf|infinity|∞)|err:\d+|missing|no data|not available"
    r"|(0000|9999|1899)-\d\d-\d\d|1900-01-0[01]|无|空|暂无|暂无数据|无数据|缺失|缺|缺数|未知|不可算|未采集"
)
# A number that a spreadsheet has cut to its first digits.
ROUNDED_ID = r"\d\.\d+[eE]\+?(1[1-9]|2\d)|\d[eE]\+(1[1-9]|2\d)"


def normalised(text: str) -> str:
    """Full-width characters as their usual forms, in lower case."""
    return unicodedata.normalize("NFKC", text).lower()


def by_distinct(cells: pd.Series, read: Callable[[pd.Series], Any]) -> pd.Series:
    """Read each distinct value once. Offices, dates and ids repeat so often that this is most of the speed."""
    codes, distinct = pd.factorize(cells)
    values = pd.Series(read(pd.Series(distinct, dtype=cells.dtype)))
    return pd.Series(values.array.take(codes, allow_fill=True), index=cells.index)


def is_placeholder(cells: pd.Series) -> np.ndarray:
    return is_match(cells, f"(?:{PLACEHOLDER})%?").to_numpy(dtype=bool)


def unguarded(cells: pd.Series) -> pd.Series:
    """Without the ="007", '007 or "007" that keep a spreadsheet from taking text for a number."""
    if not cells.str.startswith(("=", "'", '"', "`")).any():
        return cells
    return replaced(cells, r"""^=?"(.*)"$|^['`](\d\S*)$""", r"\1\2").str.strip().replace("", np.nan)


def labels(cells: pd.Series) -> pd.Series:
    """Text that groups rows, so that two spellings of one accent are one label."""

    def read(distinct: pd.Series) -> pd.Series:
        return unguarded(distinct).str.normalize("NFC").mask(is_placeholder(distinct) & ~distinct.isin(["无", "None"]))

    return by_distinct(cells, read)


def ids(cells: pd.Series) -> pd.Series:
    """Exact text, less the decimal point that a program adds to whole numbers."""

    def read(distinct: pd.Series) -> pd.Series:
        text = unguarded(distinct).mask(is_placeholder(distinct) & ~distinct.str.isalpha())
        has_decimals = is_match(text, r"\d+\.\d*[1-9]\d*").any()
        return text if has_decimals else replaced(text, r"^(\d+)\.0+$", r"\1")

    return by_distinct(cells, read)


def spelling_free(ids: pd.Series) -> pd.Series:
    """One system writes 00123 or l7 where another writes 123 or L7."""
    return replaced(ids.str.normalize("NFKC").str.upper(), r"^0+(.)", r"\1")
