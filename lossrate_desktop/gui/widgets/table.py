"""A table on screen. Only the rows in view are ever worded, so it is as quick with a million as with ten."""

import re
from datetime import datetime
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyleOptionHeader, QTableView

from lossrate_desktop.gui.widgets.basics import tooltip
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.reporting.table import Column, Mark, Style, Table, unmarked

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_BLOCK_ROWS = 32
_CACHED_BLOCKS = 256
_NUMBER_FORMATS = {
    Style.DIGITS: "z.0f",
    Style.COUNT: "z,.0f",
    Style.RATE: "z.2f",
    Style.CHANGE: "+z.2f",
    Style.SCORE: "z.3f",
    Style.PROBABILITY: ".0%",
    Style.LARGE: "z,.2f",
}
_PADDING_PIXELS = 10
_WIDEST_PIXELS = 480
_MOST_STRETCH = 1.6
# A heading can break at a space or before its unit. Qt would break Chinese in the middle of a word.
_LINE_BREAK = re.compile(r" |(?=[(（])")
_SHORT_HEADING_PIXELS = 80
# Looking an enum up through PySide is slow, and a repaint asks for seven roles of every cell.
_DISPLAY, _TOOLTIP = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.ToolTipRole.value
_ALIGNMENT, _BACKGROUND = Qt.ItemDataRole.TextAlignmentRole.value, Qt.ItemDataRole.BackgroundRole.value
_FONT = Qt.ItemDataRole.FontRole.value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value


def cell_text(value: Any, style: Style = Style.PLAIN) -> str:
    if pd.isna(value):
        return ""
    if style in _NUMBER_FORMATS:
        return format(value, _NUMBER_FORMATS[style])
    if isinstance(value, float):
        return f"{value:z.4f}".rstrip("0").rstrip(".")
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime) else str(value)


def plain_table(columns: list[Column], rows: int) -> Table:
    return Table(columns, unmarked(rows))


class TableModel(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.table = plain_table([], 0)
        # The table's positions, in the order shown.
        self.positions = self._sorted = np.arange(0)
        self._kept: np.ndarray | None = None
        self._sorting = (-1, Qt.SortOrder.AscendingOrder)
        self.numeric: list[bool] = []
        self._block = lru_cache(_CACHED_BLOCKS)(self._word_block)
        theme = colours()
        tints = {Mark.HIGH: theme.high_tint, Mark.LOW: theme.low_tint, Mark.MISSING: theme.missing_tint}
        self._tints = {mark: QColor(tint) for mark, tint in tints.items()}
        self._bold = QFont()
        self._bold.setBold(True)

    def show_table(self, table: Table, kept: np.ndarray | None = None) -> None:
        self.table, self._kept = table, kept
        self.numeric = [
            isinstance(column.values, pd.Series) and pd.api.types.is_numeric_dtype(column.values)
            for column in table.columns
        ]
        self.sort(*self._sorting)

    def keep(self, kept: np.ndarray | None) -> None:
        """Show only the rows where `kept` is true, or all with None."""
        self.beginResetModel()
        self._kept = kept
        self.positions = self._sorted if kept is None else self._sorted[kept[self._sorted]]
        self._block.cache_clear()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        """Blanks come last in either order."""
        self._sorting, self._sorted = (column, order), np.arange(len(self.table))
        if 0 <= column < len(self.table.columns):
            values = self.table.columns[column].at(self._sorted).reset_index(drop=True)
            if values.dtype == object:
                values = values.astype("str")
            ascending = order == Qt.SortOrder.AscendingOrder
            self._sorted = values.mask(values == "").sort_values(ascending=ascending, kind="stable").index.to_numpy()
        self.keep(self._kept)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.positions)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal and section < len(self.table.columns):
            return self.table.columns[section].heading
        return None

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _DISPLAY:
            return self.text(index.row(), index.column())
        if role == _ALIGNMENT:
            return _RIGHT if self.numeric[index.column()] else None
        if role == _BACKGROUND:
            return self._tints.get(self.table.marks[self.positions[index.row()]])
        if role == _FONT:
            return self._bold if self.table.marks[self.positions[index.row()]] == Mark.BOLD else None
        if role == _TOOLTIP and not self.numeric[index.column()]:
            text = self.text(index.row(), index.column())
            return tooltip(text) if text else None
        return None

    def text(self, row: int, column: int) -> str:
        return self._block(row // _BLOCK_ROWS, column)[row % _BLOCK_ROWS]

    def _word_block(self, block: int, index: int) -> list[str]:
        column = self.table.columns[index]
        values = column.at(self.positions[block * _BLOCK_ROWS : (block + 1) * _BLOCK_ROWS])
        return [cell_text(value, column.style) for value in values.tolist()]


def _on_two_lines(heading: str, metrics: QFontMetrics) -> list[str]:
    """As narrow as it can be."""
    places = [0, *(place.start() for place in _LINE_BREAK.finditer(heading))]
    ways = ([heading[:place].strip(), heading[place:].strip()] for place in places)
    return min(ways, key=lambda lines: max(map(metrics.horizontalAdvance, lines)))


class _Header(QHeaderView):
    def initStyleOptionForIndex(self, option: Any, section: int) -> None:
        super().initStyleOptionForIndex(option, section)
        if section == self.sortIndicatorSection():
            # The style's own arrow would take room from the heading, and clip it.
            option.sortIndicator = QStyleOptionHeader.SortIndicator.None_
            option.text += " ▲" if self.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder else " ▼"
        if self.fontMetrics().horizontalAdvance(option.text) + _PADDING_PIXELS > self.sectionSize(section):
            option.text = "\n".join(filter(None, _on_two_lines(option.text, self.fontMetrics())))


class TableView(QTableView):
    """Its signals and methods speak of positions in the Table, however it is sorted or filtered."""

    picked = Signal(int)
    opened = Signal(int)

    def __init__(self, name: str, table: Table | None = None) -> None:
        super().__init__()
        self.rows = TableModel()
        self.rows.setParent(self)
        self.setModel(self.rows)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 9)
        header = _Header(Qt.Orientation.Horizontal, self)
        self.setHorizontalHeader(header)
        header.setSectionsClickable(True)
        header.setHighlightSections(False)
        header.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 10)
        header.setSortIndicatorClearable(True)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(True)
        self._selected: int | None = None
        self._widths, self._shared_width = np.empty((0, 2)), 0
        self.selectionModel().selectionChanged.connect(self._pick)
        self.activated.connect(lambda index: self.opened.emit(int(self.rows.positions[index.row()])))
        self.rows.modelReset.connect(lambda: self.select(self._selected, scroll=False))
        if table is not None:
            self.show_table(table)

    def show_table(self, table: Table, kept: np.ndarray | None = None) -> None:
        """Widths and sorting stay as the user left them while the columns stay the same."""
        headings = [column.heading for column in self.rows.table.columns]
        same_columns = headings == [column.heading for column in table.columns]
        if not same_columns:
            self.sortByColumn(-1, Qt.SortOrder.AscendingOrder)
        self.rows.show_table(table, kept)
        if not same_columns:
            self._widths = np.array([self._needed_widths(index) for index in range(len(table.columns))]).reshape(-1, 2)
            self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.width() != self._shared_width:
            self._share_width()

    def _share_width(self) -> None:
        """Columns fill the view where they can, and scroll where they cannot."""
        self._shared_width = self.width()
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * self.frameWidth() - 1
        least, comfortable = self._widths.T
        widths = least if room < comfortable.sum() else comfortable
        for index, width in enumerate(widths * np.clip(room / max(widths.sum(), 1), 1, _MOST_STRETCH)):
            self.setColumnWidth(index, int(width))

    def fit_height(self, rows: int) -> None:
        """Just tall enough for so many rows and a scroll bar."""
        around = self.horizontalHeader().height() + self.horizontalScrollBar().sizeHint().height() + 4
        self.setFixedHeight(rows * self.verticalHeader().defaultSectionSize() + around)

    def select(self, position: int | None, scroll: bool = True) -> None:
        """Highlight a row, if it is shown, without emitting `picked`."""
        self._selected = position
        found = np.flatnonzero(self.rows.positions == position) if position is not None else np.arange(0)
        if not len(found):
            self.clearSelection()
        elif not self.selectionModel().isRowSelected(int(found[0])):
            self.setAutoScroll(scroll)
            self.setCurrentIndex(self.rows.index(int(found[0]), max(self.columnAt(0), 0)))
            self.setAutoScroll(True)

    def _pick(self) -> None:
        for index in self.selectionModel().selectedRows():
            position = int(self.rows.positions[index.row()])
            if position != self._selected:
                self._selected = position
                self.picked.emit(position)

    def _needed_widths(self, index: int) -> tuple[float, float]:
        """The least width that holds the values and the heading on two lines, and a comfortable one."""
        column, width = self.rows.table.columns[index], self.fontMetrics().horizontalAdvance
        texts = [self.rows.text(row, index) for row in range(min(len(self.rows.positions), _BLOCK_ROWS))]
        # A later row may need more than the first ones: the longest word of a list, or the largest number.
        if isinstance(column.values, pd.Series) and isinstance(column.values.dtype, pd.CategoricalDtype):
            texts += map(str, column.values.cat.categories[:_BLOCK_ROWS])
        elif isinstance(column.values, pd.Series) and column.style != Style.PLAIN and self.rows.numeric[index]:
            texts += [cell_text(column.values.min(), column.style), cell_text(column.values.max(), column.style)]
        content = max(map(width, set(texts)), default=0) * (1.15 if Mark.BOLD in self.rows.table.marks else 1)
        heading = column.heading
        two_lines = max(map(width, _on_two_lines(heading, self.fontMetrics())))
        least = min(max(content, two_lines), _WIDEST_PIXELS) + _PADDING_PIXELS
        return least, max(least, min(width(heading), _SHORT_HEADING_PIXELS) + _PADDING_PIXELS) + _PADDING_PIXELS
