"""A sheet built cell by cell, for the formats that write merged cells as spans."""

from dataclasses import dataclass, field

from lxml import etree

from lossrate_desktop.importing import limits
from lossrate_desktop.importing.formats.marks import Marks, marked_sheet
from lossrate_desktop.importing.formats.sheet import Merge, Sheet, frame_of_rows


@dataclass
class Grid:
    file: str
    rows: list[list[str | None]] = field(default_factory=list)
    _marks: Marks = field(default_factory=Marks)
    _looks: list[tuple[int, int, int]] = field(default_factory=list)
    _covered_to_row: dict[int, int] = field(default_factory=dict)
    _width: int = 1

    def start_row(self, at: int = 0, is_hidden: bool = False) -> None:
        top = max(len(self.rows), at)
        self._check(top + 1)
        self.rows += [*[[]] * (top - len(self.rows)), []]
        if is_hidden:
            self._marks.hidden_rows.append(top)

    def add(self, text: str | None, at: int = 0, across: int = 0, down: int = 0, look: int = 0) -> None:
        """A cell at the next free place from `at` on, merged with `across` more columns and `down` more rows."""
        row, top = self.rows[-1], len(self.rows) - 1
        while self._covered_to_row.get(len(row), -1) >= top:
            row.append(None)
        if not (at or across or down or look):
            row.append(text)
            return
        left = max(len(row), at)
        limits.check_shape(self.file, top + 1, left + across + 1)
        row += [*[None] * (left - len(row)), text, *[None] * across]
        if look:
            self._looks.append((top, left, look))
        if across or down:
            self._marks.merges.append(Merge(top, left, top + down, left + across))
            self._covered_to_row |= dict.fromkeys(range(left, left + across + 1), top + down)

    def sheet(self, name: str, caption: str = "") -> Sheet:
        self._check(len(self.rows))
        self._marks.add_looks(self._looks)
        return marked_sheet(self.file, name, frame_of_rows(self.rows), self._marks, caption)

    def _check(self, height: int) -> None:
        self._width = max(self._width, len(self.rows[-1]) if self.rows else 0)
        limits.check_shape(self.file, height, self._width)


def text_of(element: etree._Element) -> str:
    return "".join(element.itertext()) if len(element) else element.text or ""


def count(attribute: str | None, default: int) -> int:
    return int(attribute) or default if attribute and attribute.isdecimal() and len(attribute) < 10 else default
