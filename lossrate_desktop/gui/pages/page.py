"""What the window asks of a page."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import Item, column


@dataclass(frozen=True)
class Forward:
    """The footer's main button, and the line of text beside it."""

    text: str
    action: Callable[[], None]
    enabled: bool = True
    hint: str = ""


class Page(QWidget):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self.state, self.session = state, state.session
        self._subject = self.subject()

    def arrange(self, *items: Item) -> None:
        self.setLayout(column(*items, margin=12))

    def subject(self) -> object:
        """What the page was built around. When the session holds another, the page is built again."""
        return None

    def is_stale(self) -> bool:
        return self.subject() is not self._subject

    def refresh(self) -> None:
        """Catch up with smaller changes to the session. This is called often."""

    def forward(self) -> Forward:
        raise NotImplementedError
