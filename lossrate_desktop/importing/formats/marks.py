"""What a workbook's cells say beyond their stored values, which the fast reader does not report."""

import re
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from lossrate_desktop.importing.formats.sheet import Merge

# A cell's look is one of these or, above zero, the number of digits that its format pads it to.
PLAIN = 0
PERCENT = -1
UNCALCULATED = -2


@dataclass
class Marks:
    merges: list[Merge] = field(default_factory=list)
    # Frames of `row`, `column` and `look`, for the cells that are not plain.
    looks: list[pd.DataFrame] = field(default_factory=list)
    # Frames of `row`, `column` and `text`, for numbers with more digits than a float holds.
    long_numbers: list[pd.DataFrame] = field(default_factory=list)
    dates_from_1904: bool = False

    def add_looks(self, cells: list[tuple[int, int, int]]) -> None:
        self.looks.append(pd.DataFrame(np.array(cells, int).reshape(-1, 3), columns=["row", "column", "look"]))


def look_of(number_format: str) -> int:
    # A quoted or escaped % is only printed: it does not scale the number.
    code = re.sub(r'"[^"]*"|[\\_*].|\[[^\]]*\]', "", number_format).split(";")[0]
    if "%" in code:
        return PERCENT
    return len(code) if re.fullmatch("00+", code) else PLAIN
