"""Colours, number formats and column widths."""

import math
import re
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.reporting.arrays import text_array
from lossrate_desktop.reporting.table import Column, Mark, Source, Style

# Blue, orange and grey stay apart for the colour-blind. Every mark is also spelt out in a column.
NAVY, BLUE, ORANGE, GREEN, GREY, PALE_GREY = "#1F3864", "#0072B2", "#D55E00", "#009E73", "#7F7F7F", "#D9D9D9"
GRID = {"border": 1, "border_color": PALE_GREY, "valign": "vcenter"}
# A closing "_ " leaves a space between a figure and its border.
STYLE_FORMATS: dict[Style, dict[str, Any]] = {
    Style.PLAIN: {},
    Style.TEXT: {"num_format": "@", "align": "left", "indent": 1},
    Style.PROSE: {"text_wrap": True, "align": "left", "indent": 1},
    Style.DIGITS: {"num_format": "0", "align": "center"},
    Style.COUNT: {"num_format": "#,##0_ "},
    # Rates are in percent already: a % in the format would show them a hundred times too large.
    Style.RATE: {"num_format": "0.00_ "},
    Style.CHANGE: {"num_format": "+0.00_ ;-0.00_ ;0.00_ "},
    Style.SCORE: {"num_format": "0.000_ "},
    Style.DATE: {"num_format": "yyyy-mm-dd", "align": "center"},
    Style.MOMENT: {"num_format": "yyyy-mm-dd hh:mm:ss"},
    Style.PERCENT: {"num_format": "0.00%"},
    Style.LARGE: {"num_format": "#,##0.00_ "},
    Style.PROBABILITY: {"num_format": "0%", "align": "center"},
}
MARK_FORMATS: dict[Mark, dict[str, Any]] = {
    Mark.NONE: {},
    Mark.HIGH: {"bg_color": "#FCE0CC"},
    Mark.LOW: {"bg_color": "#D9E8F6"},
    Mark.MISSING: {"bg_color": "#EAEAEA"},
    Mark.BOLD: {"bold": True},
}
HEADING_FORMATS = {
    source: GRID | {"bold": True, "text_wrap": True, "align": "center", "font_color": "#FFFFFF", "bg_color": colour}
    for source, colour in {Source.PRODUCT: NAVY, Source.USER: "#595959", Source.CREW: "#2E6B4F"}.items()
}
TITLE = {"font_size": 18, "bold": True, "font_color": NAVY}
SMALL_PRINT = {"font_color": "#595959"}
FONT_POINTS = 11
_LINE_POINTS = 16
_TALLEST_POINTS = 409

# Widths are in digits.
_PADDING = 3
_PROSE_WIDTH, _WIDEST = 56, 90
_HEADING_ON_ONE_LINE, _LONGEST_WORD = 8, 40
# Chinese would break anywhere, so it counts as one word up to a unit in Latin letters, which goes down whole.
_HEADING_BREAKS = r"\s+|(?=[(（]万?[ -~]+[)）]$)"
_SAMPLE_ROWS = 2000
_SHOWN_AS = {
    Style.COUNT: ",.0f",
    Style.DIGITS: ".0f",
    Style.PROBABILITY: ".0%",
    Style.CHANGE: ".2f",
    Style.LARGE: ",.2f",
    Style.PERCENT: ".2%",
}


def height_points(texts: pd.Series | list[str], width: float | np.ndarray) -> np.ndarray:
    """The height of a row for each wrapped text, since not every program fits rows as it opens a file."""
    paragraphs = pc.split_pattern(_array(texts), "\n")
    owners = pc.list_parent_indices(paragraphs).to_numpy()
    room = np.broadcast_to(width - _PADDING, len(paragraphs))[owners]
    widths = _text_widths(paragraphs.flatten())
    # Text that wraps errs on the high side, since lines break only between words.
    lines = np.bincount(owners, np.where(widths <= room, 1, np.ceil(1.1 * widths / room)))
    return np.minimum(_LINE_POINTS * lines + 3, _TALLEST_POINTS)


def _array(texts: pd.Series | list[str]) -> pa.Array:
    return pa.array(texts, pa.string()) if isinstance(texts, list) else text_array(texts).fill_null("")


def _text_widths(texts: pa.Array) -> np.ndarray:
    """A Chinese character takes three bytes, and is as wide as two digits."""
    return (pc.utf8_length(texts).to_numpy() + pc.binary_length(texts).to_numpy()) // 2


def column_width(column: Column, rows: int) -> int:
    """Wide enough for the values, and for the heading on about two lines with no word broken."""
    whole, *words = _text_widths(_array([column.heading, *re.split(_HEADING_BREAKS, column.heading)]))
    heading = max(min(whole, _HEADING_ON_ONE_LINE), math.ceil(0.45 * whole), min(max(words), _LONGEST_WORD))
    widest = column.width or (_PROSE_WIDTH if column.style == Style.PROSE else _WIDEST)
    content = widest if column.source == Source.CREW else min(_content_width(column, rows), widest)
    return int(min(max(heading, content), _WIDEST)) + _PADDING


def _content_width(column: Column, rows: int) -> int:
    if isinstance(column.values, pd.Series) and pd.api.types.is_numeric_dtype(column.values):
        # A number too wide for its column shows as ####, so these are not sampled.
        numbers = column.values.to_numpy(dtype=float, na_value=np.nan)
        largest = np.abs(numbers).max(initial=0, where=np.isfinite(numbers))
        return len(format(-largest, _SHOWN_AS.get(column.style, ".3f")))
    sample = column.at(np.sort(np.random.default_rng(0).choice(rows, min(rows, _SAMPLE_ROWS), replace=False)))
    values = sample.cat.categories if isinstance(sample.dtype, pd.CategoricalDtype) else sample.dropna().unique()
    return _text_widths(_array([line for value in values for line in _as_shown(value).split("\n")])).max(initial=0)


def _as_shown(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")
