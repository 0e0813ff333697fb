"""The report as it is written: numbered headings, paragraphs, tables and figures."""

import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from datetime import date
from itertools import count
from pathlib import Path

import pandas as pd
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_TABLE_ALIGNMENT
from docx.enum.text import WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml import OxmlElement
from docx.shared import Emu, Mm, Pt
from docx.text.paragraph import Paragraph

from lossrate_desktop.audit.cases.wording import sentence_gap
from lossrate_desktop.fields.settings import Company
from lossrate_desktop.reporting.word.phrases import NOTHING, period_text
from lossrate_desktop.reporting.word.styles import TEXT_WIDTH, blank_report
from lossrate_desktop.support.language import current_language, tr

_NUMERALS = "一二三四五六七八九十"
# XML cannot hold some of these, and the rest would break a line.
_CONTROLS = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]+")
# A page never breaks this close to either end of a table.
_UNBROKEN_LINES = 4
# In digits. A longer word wraps rather than squeeze the figures.
_WIDEST_WORD, _PADDING = 18, 2


class Paper:
    """A heading is written with the first thing under it, so a part that has nothing to say leaves no trace."""

    def __init__(self, title: str, company: Company) -> None:
        self._company = company
        self._document = blank_report(_printable(title), _printable(company.prepared_by))
        self._chinese = current_language() == "zh"
        self._waiting: dict[int, str] = {}
        self._part = self._subpart = 0
        self._tables, self._figures = count(1), count(1)
        if company.name:
            self._add(company.name, "Letterhead")
        self._add(title, "Title")

    def heading(self, text: str) -> None:
        self._waiting = {1: text}

    def subheading(self, text: str) -> None:
        self._waiting[2] = text

    def paragraph(self, *sentences: str, lead: str = "") -> None:
        """Empty sentences are dropped. `lead` opens the paragraph in bold."""
        space = sentence_gap()
        if text := space.join(filter(None, sentences)):
            paragraph = self._add("", "Body Text")
            paragraph.add_run(_printable(lead and lead + space)).bold = True
            paragraph.add_run(_printable(text))

    def table(self, caption: str, columns: Mapping[str, Iterable[str]], *notes: str) -> None:
        """Each column under its heading, which breaks at its spaces. A column with nothing in it is left out."""
        listed = {heading: list(cells) for heading, cells in columns.items()}
        listed = {heading: cells for heading, cells in listed.items() if set(cells) - {NOTHING}}
        headings = [heading.replace(" ", "\n") if self._chinese else heading for heading in listed]
        lines = [headings, *([_printable(cell) for cell in line] for line in zip(*listed.values(), strict=True))]
        self._add(tr("Table {number}. {caption}", number=next(self._tables), caption=caption), "Caption")
        table = self._document.add_table(0, len(listed), "Table Grid")
        table.autofit, table.alignment = False, WD_TABLE_ALIGNMENT.CENTER
        widths = [_width([heading, *cells]) for heading, cells in listed.items()]
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Emu(TEXT_WIDTH * width // sum(widths))
        for number, line in enumerate(lines):
            row = table.add_row()
            for rule in ("w:cantSplit",) if number else ("w:cantSplit", "w:tblHeader"):
                row._tr.get_or_add_trPr().append(OxmlElement(rule))
            for cell, text in zip(row.cells, line, strict=True):
                cell.text, cell.vertical_alignment = text, WD_CELL_VERTICAL_ALIGNMENT.CENTER
                (paragraph,) = cell.paragraphs
                paragraph.style = "Table Text" if number else "Table Heading"
                if not _UNBROKEN_LINES <= number < len(lines) - _UNBROKEN_LINES:
                    paragraph.paragraph_format.keep_with_next = True
        self._add(sentence_gap().join(notes), "Table Note")

    def figure(self, caption: str, draw: Callable[[Paragraph, pd.DataFrame], None], rates_pct: pd.DataFrame) -> None:
        holder = self._add("", "Normal")
        holder.paragraph_format.keep_with_next = True
        draw(holder, rates_pct.rename(index=_printable).round(2))
        below = self._add(tr("Figure {number}. {caption}", number=next(self._figures), caption=caption), "Caption")
        below.paragraph_format.keep_with_next = False

    def sign(self, today: date) -> None:
        """A line for each signatory, then the company and the date. It never stands alone on a page."""
        self._waiting = {}
        company = self._company
        self._document.paragraphs[-1].paragraph_format.keep_with_next = True
        for signatory in (
            tr("Prepared by: {name}", name=company.prepared_by),
            tr("Reviewed by: {name}", name=company.reviewed_by),
            tr("Approved by: {name}", name=company.approved_by),
        ):
            line = self._add(signatory, "Body Text")
            line.add_run("\t" + tr("Signature:") + "\t")
            layout = line.paragraph_format
            layout.keep_with_next, layout.space_before = True, Pt(12)
            layout.tab_stops.add_tab_stop(Mm(85))
            layout.tab_stops.add_tab_stop(TEXT_WIDTH, WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
        layout = self._add(company.name, "Signature").paragraph_format
        layout.keep_with_next, layout.space_before = True, Pt(28)
        self._add(period_text(today.isoformat()), "Signature")

    def save(self, path: Path) -> None:
        # The library leaves its archive open when a write fails.
        content = io.BytesIO()
        self._document.save(content)
        path.write_bytes(content.getvalue())

    def _add(self, text: str, style: str) -> Paragraph:
        for level, heading in sorted(self._waiting.items()):
            self._document.add_paragraph(self._next_number(level) + heading, f"Heading {level}")
        self._waiting = {}
        return self._document.add_paragraph(_printable(text), style)

    def _next_number(self, level: int) -> str:
        if level == 1:
            self._part, self._subpart = self._part + 1, 0
            return f"{_NUMERALS[self._part - 1]}、" if self._chinese else f"{self._part}. "
        self._subpart += 1
        return f"（{_NUMERALS[self._subpart - 1]}）" if self._chinese else f"{self._part}.{self._subpart} "


def _printable(text: str) -> str:
    return _CONTROLS.sub(" ", text)


def _width(texts: Iterable[str]) -> int:
    """Enough for the longest word."""
    return round(min(max(map(_digits_wide, " ".join(texts).split())), _WIDEST_WORD)) + _PADDING


def _digits_wide(word: str) -> float:
    """A Chinese character takes two, and is set off from figures by a gap. A bold or capital letter takes over one."""
    gaps = 0 if word.isascii() else len(re.findall(r"\d+", word))
    return gaps + sum(2 if unicodedata.east_asian_width(each) == "W" else 1.2 if each.isalpha() else 1 for each in word)
