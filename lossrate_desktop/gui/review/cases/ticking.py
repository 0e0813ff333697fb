"""A table whose lines can be ticked."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QStyle, QStyledItemDelegate, QStyleOptionButton

from lossrate_desktop.gui.widgets.table import Index, TableView

_BOX_PIXELS = 14


class _Boxes(QStyledItemDelegate):
    def __init__(self, table: "TickTable") -> None:
        super().__init__(table)
        self._table = table
        # Never shown. The style sheet has rules for it, which keep an empty box visible in the dark.
        self._pattern = QCheckBox(table)
        self._pattern.hide()

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        """PySide's stubs lack a style option's attributes."""
        super().paint(painter, option, index)
        ticked = self._table.is_ticked(int(self._table.rows.positions[index.row()]))
        if ticked is not None:
            box: Any = QStyleOptionButton()
            place = QRect(0, 0, _BOX_PIXELS, _BOX_PIXELS)
            place.moveCenter(option.rect.center())
            box.rect, box.palette = place, option.palette
            box.state = QStyle.StateFlag.State_Enabled | (
                QStyle.StateFlag.State_On if ticked else QStyle.StateFlag.State_Off
            )
            self._pattern.style().drawPrimitive(
                QStyle.PrimitiveElement.PE_IndicatorCheckBox, box, painter, self._pattern
            )


class TickTable(TableView):
    """The first column holds the boxes. A click on one, or the space bar, emits `toggled` with the line's position."""

    toggled = Signal(int)

    def __init__(self, name: str, is_ticked: Callable[[int], bool | None]) -> None:
        """`is_ticked` answers None for a line that has no box."""
        super().__init__(name)
        self.is_ticked = is_ticked
        self.setItemDelegateForColumn(0, _Boxes(self))
        self.clicked.connect(self._click)

    def _click(self, index: QModelIndex) -> None:
        if index.column() == 0:
            self._toggle(index)

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid() and self.is_ticked(position := int(self.rows.positions[index.row()])) is not None:
            self.toggled.emit(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentIndex())
        else:
            super().keyPressEvent(event)
