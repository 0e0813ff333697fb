"""The list in which the user corrects each column's role and unit."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from lossrate_desktop.fields.choices import ROLE_LABELS, ColumnMatch
from lossrate_desktop.gui.widgets.basics import Choice, tooltip
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.gui.widgets.table import cell_text
from lossrate_desktop.support.language import tr
from lossrate_desktop.workflow.reading import Reading

Settle = Callable[[ColumnMatch, str], None]
_TABLE, _HEADER, _VALUES, _ROLE, _UNIT, _REMARK = range(6)
_HEADER_PIXELS = (150, 300)
_COLUMN_PIXELS = {_TABLE: 150, _VALUES: 260, _ROLE: 250, _UNIT: 90}
_VALUES_SHOWN = 3
_LINES_AT_ONCE = 20


class RoleTable(QTableWidget):
    """A line for each of the user's columns, those in doubt first. Lines keep their places as they are settled."""

    def __init__(self, set_role: Settle, set_unit: Settle) -> None:
        super().__init__(0, 6)
        self._set_role, self._set_unit = set_role, set_unit
        self._matches: list[ColumnMatch] = []
        self._reading: Reading | None = None
        self.setAccessibleName(tr("Columns"))
        self.setHorizontalHeaderLabels(
            [tr("File"), tr("Your column"), tr("First values"), tr("Read as"), tr("Unit"), tr("Note")]
        )
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + 4)
        self.horizontalHeader().setStretchLastSection(True)
        for index, pixels in _COLUMN_PIXELS.items():
            self.setColumnWidth(index, pixels)
        # Hundreds of drop-down lists take seconds to make, so they are made a few at a time.
        self._filling = QTimer(self, interval=0)
        self._filling.timeout.connect(self._fill_some)
        self._filled = 0

    def show_reading(self, reading: Reading) -> None:
        if reading is not self._reading:
            places = {(match.table, match.header): place for place, match in enumerate(self._matches)}
            self._matches = sorted(
                reading.matches, key=lambda m: (places.get((m.table, m.header), len(places)), not m.unsure)
            )
            self._reading = reading
            self.setRowCount(len(self._matches))
            self.setColumnHidden(_TABLE, len({match.table for match in self._matches}) < 2)
            longest = max((self.fontMetrics().horizontalAdvance(match.header) for match in self._matches), default=0)
            least, most = _HEADER_PIXELS
            self.setColumnWidth(_HEADER, min(max(longest + 40, least), most))
        self._filled = 0
        self._filling.start()
        self._fill_some()

    def _fill_some(self) -> None:
        lines = range(self._filled, min(self._filled + _LINES_AT_ONCE, len(self._matches)))
        for line in lines:
            self._fill(line, self._matches[line])
        self._filled = lines.stop
        if lines.stop == len(self._matches):
            self._filling.stop()

    def _fill(self, line: int, match: ColumnMatch) -> None:
        cells = self._reading.preview.get(match.header, ()) if self._reading else ()
        values = list(dict.fromkeys(filter(None, map(cell_text, cells))))[:_VALUES_SHOWN]
        header = f"?  {match.header}" if match.unsure else match.header
        texts = {_TABLE: match.table, _HEADER: header, _VALUES: "  |  ".join(values), _REMARK: str(match.remark or "")}
        for index, text in texts.items():
            item = QTableWidgetItem(text)
            item.setToolTip(tooltip(text) if text else "")
            item.setBackground(QColor(colours().notice_tint) if match.unsure else QBrush())
            self.setItem(line, index, item)
        role = self.cellWidget(line, _ROLE)
        if not isinstance(role, Choice):
            role = Choice(match.header, ROLE_LABELS, lambda chosen: self._set_role(self._matches[line], chosen))
            role.setMaxVisibleItems(20)
            self.setCellWidget(line, _ROLE, role)
        role.show_value(match.role)
        self._fill_unit(line, match)

    def _fill_unit(self, line: int, match: ColumnMatch) -> None:
        unit = self.cellWidget(line, _UNIT)
        if not match.unit_options:
            self.removeCellWidget(line, _UNIT)
            return
        if not isinstance(unit, Choice) or unit.values != list(match.unit_options):
            units = {each: each for each in match.unit_options}
            unit = Choice(
                tr("Unit of {column}", column=match.header),
                units,
                lambda chosen: self._set_unit(self._matches[line], chosen),
            )
            self.setCellWidget(line, _UNIT, unit)
        unit.show_value(match.unit)
