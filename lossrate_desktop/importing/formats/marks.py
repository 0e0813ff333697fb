"""What a workbook's cells say beyond their stored values: how they are shown, merged or hidden."""

import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.importing.formats.sheet import Merge, Sheet
from lossrate_desktop.importing.values.numbers import MAGNITUDES, PLAIN_NUMBER, float_text, plain_floats
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.support.language import Text

# A number's look is one of these, or the number of digits that its format pads it to, or the magnitude, of a
# thousand or more, in which its format shows it.
PLAIN = 0
PERCENT = -1
UNCALCULATED = -2
_MAGNITUDE_WORDS = {int(size): word for word, size in MAGNITUDES.items()}


@dataclass
class Marks:
    merges: list[Merge] = field(default_factory=list)
    # Frames of `row`, `column` and `look`, for the numbers that are not plain.
    looks: list[pd.DataFrame] = field(default_factory=list)
    # Frames of `row`, `column` and `text`, for numbers with more digits than a float holds.
    long_numbers: list[pd.DataFrame] = field(default_factory=list)
    hidden_rows: list[int] = field(default_factory=list)
    dates_from_1904: bool = False

    def add_looks(self, cells: list[tuple[int, int, int]]) -> None:
        self.looks.append(pd.DataFrame(np.array(cells, int).reshape(-1, 3), columns=["row", "column", "look"]))


def look_of(number_format: str) -> int:
    # Offices show 12000 as 1.2 by printing a point before the last digits, and dropping three for each comma.
    pointed = re.sub(r'[\\!]\.|"\."', "\0", number_format)
    # A quoted or escaped % is only printed: it does not scale the number.
    code = re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", pointed).split(";")[0]
    if "%" in code:
        return PERCENT
    scaling = re.search(r"[0#](?:\x00([0#]+))?(,*)[^0#]*$", code)
    if scaling and (magnitude := 10 ** len(scaling[1] or "") * 1000 ** len(scaling[2])) in _MAGNITUDE_WORDS:
        return magnitude
    return len(code) if re.fullmatch("00+", code) else PLAIN


def hidden_sheet(file: str, name: str) -> Sheet:
    note = Note(Text("Set aside: the sheet is hidden."), file, name, is_warning=True)
    return Sheet(file, name, pd.DataFrame(), notes=(note,))


def marked_sheet(file: str, name: str, cells: pd.DataFrame, marks: Marks, caption: str = "") -> Sheet:
    """The sheet, with its marked cells rewritten as the user sees them."""
    for found in marks.long_numbers:
        for column, numbers in found.groupby("column"):
            cells.loc[numbers.row, column] = numbers.text.to_numpy()
    uncalculated: set[int] = set()
    for (look, column), marked in pd.concat(marks.looks).groupby(["look", "column"]) if marks.looks else ():
        if look == UNCALCULATED:
            uncalculated.update(marked.row + 1)
        if column in cells:
            chosen = cells.index.isin(marked.row) & is_match(cells[column], PLAIN_NUMBER)
            cells[column] = cells[column].mask(chosen, _shown(cells[column].where(chosen), look))
    hidden = cells.index[cells.index.isin(marks.hidden_rows) & cells.notna().any(axis=1)] if marks.hidden_rows else []
    found_rows = {
        Text("Formulas with no stored result were read as blank. Saving the file in Excel or WPS calculates them."): (
            sorted(uncalculated)
        ),
        Text("These rows are hidden or filtered out, and were read like the others."): [row + 1 for row in hidden],
    }
    notes = tuple(Note(text, file, name, rows=tuple(rows)) for text, rows in found_rows.items() if rows)
    return Sheet(file, name, cells, marks.merges, caption, marks.dates_from_1904, notes)


def _shown(numbers: pd.Series, look: int) -> pd.Series | None:
    if look == PERCENT:
        return float_text(plain_floats(numbers), times=100) + "%"
    if look in _MAGNITUDE_WORDS:
        return float_text(plain_floats(numbers), times=1 / look) + _MAGNITUDE_WORDS[look]
    if look == UNCALCULATED:
        return None
    return numbers.mask(is_match(numbers, r"\d+"), numbers.str.pad(look, fillchar="0"))
