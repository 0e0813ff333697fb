"""The main window. It shows the session, and is rebuilt from it when the language or the colours change."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLocale, QMimeData, QSize, QTimer, QTranslator, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QScrollArea, QStackedWidget

from lossrate_desktop.gui.background.job_queue import JobQueue
from lossrate_desktop.gui.background.training_process import TrainingProcess
from lossrate_desktop.gui.pages.files import FilesPage
from lossrate_desktop.gui.pages.page import Page
from lossrate_desktop.gui.shell import theme
from lossrate_desktop.gui.shell.chrome import Footer, StepList
from lossrate_desktop.gui.shell.menus import Menus
from lossrate_desktop.gui.state import ledgers, opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import column, frame, row, scrolling
from lossrate_desktop.gui.widgets.colours import Colours
from lossrate_desktop.gui.widgets.dialogs import Dialogs, product_name
from lossrate_desktop.support.language import set_language

_SIZE, _LEAST_SIZE = QSize(1366, 740), QSize(720, 420)
# Left for the window's frame and title bar.
_FRAME = QSize(0, 32)


class MainWindow(QMainWindow):
    painted = Signal()

    def __init__(self, trainer: TrainingProcess) -> None:
        super().__init__()
        self.state = AppState(Dialogs(self), JobQueue(_load_libraries), trainer, self)
        self._look: tuple[str, Colours] | None = None
        self._pages: dict[Step, tuple[Page, QScrollArea]] = {}
        self._was_busy = False
        self._qt_words = QTranslator(self)
        self._qt_words.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        self.setAcceptDrops(True)
        self.setMinimumSize(_LEAST_SIZE)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - _FRAME))
        self.state.changed.connect(self._refresh)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._refresh)
        self._refresh()

    @property
    def page(self) -> Page:
        return self._pages[self.state.session.step][0]

    def _refresh(self) -> None:
        session, busy = self.state.session, self.state.jobs.blocking
        # A running export must not change its language half-way.
        if not busy and (look := self._wanted_look()) != self._look:
            self._look = look
            self._rebuild(*look)
        if self._steps.for_ledger != (session.ledger is not None):
            self._replace_steps()
        turned = self._show_page(session.step)
        self._stack.setEnabled(not busy)
        self.page.refresh()
        self._steps.refresh()
        self._menus.refresh()
        self._footer.refresh(self.page)
        if not busy and (turned or self._was_busy):
            self._footer.primary.setFocus()
        self._was_busy = busy
        paths = [session.ledger.path] if session.ledger else session.paths[:1]
        self.setWindowTitle(" – ".join([*(path.name for path in paths), product_name()]))

    def _wanted_look(self) -> tuple[str, Colours]:
        preferences = self.state.preferences
        system = "zh" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"
        return system if preferences.language == "system" else preferences.language, theme.colours_for(
            preferences.theme
        )

    def _rebuild(self, language: str, colours: Colours) -> None:
        set_language(language)
        QGuiApplication.removeTranslator(self._qt_words)
        if language == "zh":
            QGuiApplication.installTranslator(self._qt_words)
        self._pages = {}
        self._menus, self._steps, self._footer = Menus(self.state, self), StepList(self.state), Footer(self.state)
        self._stack = QStackedWidget()
        self.setMenuBar(self._menus)
        self._panes = row(self._steps, column((self._stack, 1), self._footer, spacing=0), spacing=0)
        self.setCentralWidget(frame(self._panes))
        self.setStyleSheet(theme.use_colours(colours))

    def _replace_steps(self) -> None:
        old, self._steps = self._steps, StepList(self.state)
        self._panes.replaceWidget(old, self._steps)
        old.hide()
        old.deleteLater()

    def _show_page(self, step: Step) -> bool:
        """Bring the step's page to the front, built afresh if it shows something that has gone. True if it is new."""
        for stale in [each for each, (page, _) in self._pages.items() if page.is_stale()]:
            _, area = self._pages.pop(stale)
            self._stack.removeWidget(area)
            area.deleteLater()
        shown = self._stack.currentWidget()
        if step not in self._pages:
            page = _page_class(step)(self.state)
            self._pages[step] = page, scrolling(page)
            self._stack.addWidget(self._pages[step][1])
        self._stack.setCurrentWidget(self._pages[step][1])
        return shown is not self._pages[step][1]

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_paths(event.mimeData()) and not self.state.jobs.blocking:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        # The file manager is frozen until this returns, and opening may ask a question.
        QTimer.singleShot(0, self, partial(opening.open_files, self.state, _local_paths(event.mimeData())))

    def closeEvent(self, event: QCloseEvent) -> None:
        agreed = saving.may_quit(self.state, self.close)
        event.setAccepted(agreed)
        if agreed:
            self.hide()
            self.state.jobs.close()
            ledgers.release(self.state)


def _load_libraries() -> None:
    """pandas and pyqtgraph take longer to load than the first window may, so they follow it."""
    import lossrate_desktop.gui.pages.catalogue  # noqa: F401


def _page_class(step: Step) -> type[Page]:
    if step == Step.FILES:
        return FilesPage
    from lossrate_desktop.gui.pages.catalogue import LATER_PAGES

    return LATER_PAGES[step]


def _local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
