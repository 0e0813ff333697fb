"""Finding the header among the titles and summaries at the top of a sheet."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import pandas as pd

from lossrate_desktop.fields.units import unit_spelled
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.importing.formats.sheet import Merge
from lossrate_desktop.importing.values.dates import read_date
from lossrate_desktop.importing.values.headers import LEVEL, meaning, says, unique_headers
from lossrate_desktop.importing.values.text import PLACEHOLDER, normalised

_ROWS_SEARCHED = 100
_MOST_LEVELS = 4
_NUMBER = re.compile(r"""[-+−(="']*[.,]?\d[\d.,:/ eE+-]*[%)"]*""")
_CLOCK = re.compile(r"(?:1899-12-3\d ?|1900-01-01 ?)?(\d\d?:\d\d)?(?::00)?")
_TITLE = re.compile(r"[:：=]|(表|报告|明细|清单)\W*$|report|export", re.IGNORECASE)

Row = dict[int, str]


@dataclass(frozen=True)
class Header:
    first_row: int
    last_row: int
    # By the column's position on the sheet.
    names: dict[int, str]
    # The header's rows as they are written, by which their repeats are known.
    rows: tuple[Row, ...]


def filled_cells(cells: pd.DataFrame) -> dict[int, Row]:
    """The rows that hold anything, by their position."""
    rows: dict[int, Row] = {position: {} for position in cells.index}
    for column, texts in cells.items():
        for row, text in zip(rows.values(), texts.tolist(), strict=True):
            if isinstance(text, str):
                row[column] = text
    return {position: row for position, row in rows.items() if row}


def named_fields(row: Row) -> set[str]:
    return {meaning(text).key for text in row.values() if not _NUMBER.fullmatch(text)} & FIELDS.keys()


def find_header(cells: pd.DataFrame, merges: Sequence[Merge]) -> Header | None:
    rows = filled_cells(cells.iloc[:_ROWS_SEARCHED])
    candidates = []
    for is_label, positions in groupby(rows, key=lambda position: _is_label_row(rows[position])):
        run = {position: rows[position] for position in positions}
        if is_label:
            candidates.append(_header_in(run, [merge for merge in merges if merge.top in run]))

    def promise(header: Header) -> tuple[bool, bool, int, int]:
        """A summary block has no id, and a signature line has no rows under it."""
        below = [len(row) for position, row in rows.items() if position > header.last_row][:3]
        fields = named_fields(header.names)
        spans_rows = len(header.names) * 2 > max(below, default=0) and (
            len(header.names) > 1 or "recorded_pct" in fields
        )
        return (
            spans_rows and (bool(below) or len(fields) > 2),
            bool(fields & {"id", "name"}),
            len(fields),
            -header.last_row,
        )

    best = max(candidates, key=promise, default=None)
    return best if best and promise(best)[0] else None


def _is_label_row(row: Row) -> bool:
    """Whether the row has only words, or has the months, days or clock times that head columns."""
    values = [text for text in row.values() if _NUMBER.fullmatch(normalised(text))]
    if not values:
        return True
    if len(values) > 2 and all(text.isdigit() for text in values):
        steps = [int(later) - int(earlier) for earlier, later in pairwise(values)]
        if values[0] in ("1", "01") and steps.count(1) > max(len(steps) * 0.6, 4):
            return len(values) < len(row) or min(row) > 0
    if not all(_CLOCK.fullmatch(text) or (len(text) > 5 and read_date(text)) for text in values):
        return False
    # Under each measure stand the same dates, perhaps with a comparison such as 同比 beside them.
    has_only_comparisons = all(says(text, "other_period") for text in row.values() if text not in values)
    is_repeated = len(set(values)) * 2 <= len(values) and len(set(row.values())) * 2 <= len(row) + 1
    return bool(named_fields(row)) or (len(set(values)) > 1 and (has_only_comparisons or is_repeated))


def _header_in(run: dict[int, Row], merges: list[Merge]) -> Header:
    """The row that names the most fields, with the group labels above it and the units or parts below."""
    first = last = max(run, key=lambda position: (len(named_fields(run[position])), len(run[position])))
    while last + 1 in run and last - first < _MOST_LEVELS - 1 and _is_lower_level(run[last + 1], run[first]):
        last += 1
    while first - 1 in run and last - first < _MOST_LEVELS - 1 and _is_upper_level(run[first - 1], run[last]):
        first -= 1
    rows = {position: run[position] for position in range(first, last + 1)}
    levels = _spread(rows, [merge for merge in merges if merge.top in rows])
    columns = sorted({column for level in levels for column in level})
    names = _names([[_tidy(level[column]) for level in levels if column in level] for column in columns])
    return Header(first, last, dict(zip(columns, names, strict=True)), tuple(rows.values()))


def _is_unit(text: str) -> bool:
    return bool(unit_spelled(normalised(text).strip("()[]")))


def _is_lower_level(row: Row, top: Row) -> bool:
    words = {column: text for column, text in row.items() if not re.fullmatch(PLACEHOLDER, text.lower())}
    if any(_is_unit(text) and len(text) > 1 for text in words.values()) or len(named_fields(words)) > 1:
        return True
    # A row of data would have something of its own in the first column.
    is_under_first = words.get(min(top), top[min(top)]) == top[min(top)]
    return is_under_first and (len(words) > 1 or any(map(_is_unit, words.values())) or bool(named_fields(words)))


def _is_upper_level(row: Row, bottom: Row) -> bool:
    if any(_TITLE.search(text) and not re.search("[总户核口]表$|[(（]", text) for text in row.values()):
        return False
    return len(set(row.values())) > 1 or min(row) > min(bottom)


def _spread(rows: dict[int, Row], merges: list[Merge]) -> list[Row]:
    """The header's rows, with each group label over all its columns."""
    levels = {position: dict(row) for position, row in rows.items()}
    rightmost = max(max(row) for row in rows.values())
    for merge in merges:
        if label := rows[merge.top].get(merge.left):
            levels[merge.top] |= dict.fromkeys(range(merge.left, min(merge.right, rightmost) + 1), label)
    if not merges:
        # Text has no merged cells: a label runs to the right until the next one begins, on its level or above.
        starts: set[int] = set()
        for position, level in list(levels.items())[:-1]:
            starts |= level.keys()
            below = {column for lower, row in rows.items() if lower > position for column in row}
            for column in sorted(below - starts):
                if column - 1 in below and column - 1 in level and not _is_only_unit_below(rows, position, column - 1):
                    level[column] = level[column - 1]
    return list(levels.values())


def _is_only_unit_below(rows: dict[int, Row], position: int, column: int) -> bool:
    return all(_is_unit(row[column]) for lower, row in rows.items() if lower > position and column in row)


def _tidy(text: str) -> str:
    clock = _CLOCK.fullmatch(text)
    if clock:
        return clock[1] or "24:00"
    # A line break inside Chinese is not a space.
    return " ".join(re.sub(r"(?<![ -~])[\r\n]+|[\r\n]+(?![ -~])", "", text).strip('"').split())


def _names(columns: list[list[str]]) -> list[str]:
    """Each column's levels as one name. A group label that adds nothing to a known field is left out."""
    levels_by_column = [_with_units_in_brackets(levels) for levels in columns]
    own_names = [levels[-1] for levels in levels_by_column]
    names = []
    for levels, own in zip(levels_by_column, own_names, strict=True):
        full = LEVEL.join(levels)
        is_same = (meaning(own).key, meaning(own).unit) == (meaning(full).key, meaning(full).unit)
        is_enough = meaning(own).key and is_same and own_names.count(own) == 1 and not re.search(r"\d", full)
        names.append(own if is_enough else full)
    return unique_headers(names)


def _with_units_in_brackets(texts: list[str]) -> list[str]:
    levels: list[str] = []
    for text in dict.fromkeys(texts):
        if levels and _is_unit(text) and not meaning(text).key:
            levels[-1] += text if text[0] in "(（[" else f"({text})"
        elif not levels or not re.fullmatch(f"{PLACEHOLDER}|单位|units?", text.lower()):
            levels.append(text)
    return levels
