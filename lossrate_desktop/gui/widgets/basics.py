"""Small building blocks. None of them ever reads its text as markup, since the text may be the user's."""

import html
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QTabWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

Layout = TypeVar("Layout", bound=QBoxLayout)
# In a row or a column, this takes up the spare room; so does an item given as (item, share).
STRETCH = None
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def label(text: str = "", kind: str = "", wrap: bool = True) -> QLabel:
    """`kind` names a rule of the theme's style sheet."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("kind", kind)
    return widget


def show_text(widget: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    widget.setText(text)
    widget.setHidden(not text)


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so it is always given as markup, escaped."""
    return f'<p style="white-space: pre-wrap">{html.escape(text)}</p>'


def without_mnemonics(text: str) -> str:
    return text.replace("&", "&&")


def button(text: str, action: Callable[[], object], kind: str = "plain") -> QPushButton:
    widget = QPushButton(without_mnemonics(text))
    widget.setProperty("kind", kind)
    widget.setAutoDefault(True)  # Enter presses it when it has the focus.
    widget.clicked.connect(lambda: action())
    if kind in ("link", "tile"):
        widget.setCursor(Qt.CursorShape.PointingHandCursor)
    return widget


def row(*items: Item, margin: int = 0, spacing: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, margin, spacing)


def column(*items: Item, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, margin, spacing)


def _filled(layout: Layout, items: tuple[Item, ...], margin: int, spacing: int) -> Layout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        content, share = item if isinstance(item, tuple) else (item, 0)
        if content is None:
            layout.addStretch(1)
        elif isinstance(content, QLayout):
            layout.addLayout(content, share)
        else:
            layout.addWidget(content, share)
    return layout


def frame(layout: QLayout, kind: str = "") -> QFrame:
    widget = QFrame()
    widget.setProperty("kind", kind)
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    """Scroll bars appear only on a screen too small for the content."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


class Choice(QComboBox):
    """One of several values. Only the user's own choosing calls `chosen`."""

    def __init__(self, name: str, options: Mapping[Any, object], chosen: Callable[[Any], object]) -> None:
        super().__init__()
        self.values = list(options)
        self.addItems([str(text) for text in options.values()])
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.activated.connect(lambda index: chosen(self.values[index]))

    @property
    def value(self) -> Any:
        return self.values[self.currentIndex()]

    def show_value(self, value: object) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else 0)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling past must not change a choice."""
        event.ignore()


class Fold(QWidget):
    """Expert settings, out of sight until asked for."""

    def __init__(self, title: str, content: QLayout, unfolded: bool = False) -> None:
        super().__init__()
        self._content = frame(content)
        self._handle = QToolButton()
        self._handle.setText(title)
        self._handle.setCheckable(True)
        self._handle.setChecked(unfolded)
        self._handle.setAutoRaise(True)
        self._handle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self._handle.toggled.connect(self._unfold)
        self.setLayout(column(self._handle, self._content))
        self._unfold(unfolded)

    def _unfold(self, unfolded: bool) -> None:
        self._handle.setArrowType(Qt.ArrowType.DownArrow if unfolded else Qt.ArrowType.RightArrow)
        self._content.setVisible(unfolded)


class LazyTabs(QTabWidget):
    """Each tab is built when it is first shown."""

    def __init__(self, builders: Mapping[str, Callable[[], QWidget]], first: int = 0) -> None:
        super().__init__()
        self._builders = list(builders.values())
        self._built: dict[int, QWidget] = {}
        for title in builders:
            self.addTab(frame(column(margin=6)), title)
        self.setCurrentIndex(first)
        self.currentChanged.connect(self.content)
        self.content()

    def content(self) -> QWidget:
        """What the current tab shows."""
        index = self.currentIndex()
        if index not in self._built:
            self._built[index] = self._builders[index]()
            if layout := self.currentWidget().layout():
                layout.addWidget(self._built[index])
        return self._built[index]
