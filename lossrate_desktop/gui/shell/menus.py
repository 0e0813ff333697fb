"""The menu bar."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar, QMessageBox, QTextBrowser, QWidget

from lossrate_desktop import __version__
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.shell.log import log_path
from lossrate_desktop.gui.state import ledgers, opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import column
from lossrate_desktop.gui.widgets.dialogs import Dialogs
from lossrate_desktop.gui.widgets.launching import launch
from lossrate_desktop.support.language import current_language, tr
from lossrate_desktop.support.locations import resource_path

# Each in its own script, so that it can be found from the other language.
_LANGUAGE_NAMES = {"zh": "简体中文", "en": "English"}


class Menus(QMenuBar):
    def __init__(self, state: AppState, window: QWidget) -> None:
        super().__init__()
        self._state = state
        files = self.addMenu(tr("&File"))
        self._when_idle = [
            _add(files, tr("Choose files…"), partial(opening.choose_files, state), "Ctrl+O"),
            _add(files, tr("Load a model…"), partial(opening.choose_model, state), "Ctrl+L"),
            _add(files, tr("Try the sample"), partial(opening.open_sample, state)),
        ]
        files.addSeparator()
        self._when_idle.append(_add(files, tr("Open a ledger…"), partial(opening.choose_ledger, state)))
        self._keep = _add(files, tr("Keep a ledger…"), partial(ledgers.keep, state))
        self._with_ledger = [
            _add(files, tr("Back up the ledger…"), partial(saving.back_up_ledger, state)),
            _add(files, tr("Close the ledger"), partial(ledgers.close, state)),
        ]
        files.addSeparator()
        self._when_judged = [
            _add(files, tr("Save the workbook as…"), partial(saving.save_results_as, state), "Ctrl+S"),
            _add(files, tr("Save the monthly report…"), partial(saving.save_report, state)),
            _add(files, tr("Save the model…"), partial(saving.save_model, state)),
        ]
        files.addSeparator()
        self._when_idle += [
            _add(files, tr("Save a feeder template…"), partial(saving.save_template, state, AssetKind.FEEDER)),
            _add(files, tr("Save a district template…"), partial(saving.save_template, state, AssetKind.DISTRICT)),
        ]
        files.addSeparator()
        _add(files, tr("Quit"), window.close, "Ctrl+Q")

        system = {"system": tr("Follow the system")}
        view = self.addMenu(tr("&View"))
        self._add_setting(view.addMenu(tr("Language (语言)")), "language", system | _LANGUAGE_NAMES)
        self._add_setting(view.addMenu(tr("Appearance")), "theme", system | {"light": tr("Light"), "dark": tr("Dark")})

        helping = self.addMenu(tr("&Help"))
        _add(helping, tr("Manual"), lambda: _show_manual(window), "F1")
        _add(helping, tr("Open the log's folder"), lambda: launch(log_path().parent))
        _add(helping, tr("About"), lambda: _show_about(window))

    def _add_setting(self, menu: QMenu, setting: str, options: Mapping[str, str]) -> None:
        state, group = self._state, QActionGroup(menu)
        for value, text in options.items():
            action = _add(menu, text, partial(self._set, setting, value))
            action.setCheckable(True)
            action.setChecked(value == getattr(state.preferences, setting))
            self._when_idle.append(group.addAction(action))

    def _set(self, setting: str, value: str) -> None:
        self._state.prefer(self._state.preferences.changed(**{setting: value}))

    def refresh(self) -> None:
        session, idle = self._state.session, not self._state.jobs.blocking
        self._keep.setEnabled(idle and bool(session.results))
        for action in self._with_ledger:
            action.setEnabled(idle and session.ledger is not None)
        for action in self._when_idle:
            action.setEnabled(idle)
        for action in self._when_judged:
            action.setEnabled(idle and session.findings is not None)


def _add(menu: QMenu, text: str, command: Callable[[], object], keys: str = "") -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: command())
    return action


def _show_manual(parent: QWidget) -> None:
    for earlier in parent.findChildren(QDialog, "manual"):
        earlier.deleteLater()
    text = QTextBrowser()
    text.setOpenLinks(False)
    text.document().setDocumentMargin(20)
    text.setMarkdown(resource_path("manual", f"{current_language()}.md").read_text(encoding="utf-8"))
    dialog = QDialog(parent)
    dialog.setObjectName("manual")
    dialog.setWindowTitle(tr("Manual"))
    dialog.setLayout(column(text))
    dialog.resize(min(820, parent.width()), parent.height() - 40)
    dialog.show()


def _show_about(parent: QWidget) -> None:
    message = tr(
        "Lossrate Desktop {version}\n\nEstimates what each line-loss rate should be, and finds the recorded rates "
        "that are wrong. It works offline: your data never leaves this computer.",
        version=__version__,
    )
    Dialogs(parent).tell(message, QMessageBox.Icon.Information)
