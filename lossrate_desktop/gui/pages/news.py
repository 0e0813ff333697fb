"""The strip above the review that says what the last command on a ledger did."""

from functools import partial

from PySide6.QtWidgets import QFrame

from lossrate_desktop.gui.state import ledgers, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import News, Step
from lossrate_desktop.gui.widgets.basics import button, label, row
from lossrate_desktop.support.language import tr

# The lists below need the room. The import history has the rest.
_LINES_SHOWN = 4


class NewsStrip(QFrame):
    def __init__(self, state: AppState) -> None:
        super().__init__()
        self._state = state
        self.setProperty("kind", "notice")
        self._text = label()
        self._details = button(tr("Details"), partial(state.go, Step.HISTORY), "link")
        self._undo = button(tr("Undo the import"), self._undo_import, "link")
        self._stations = button(tr("Save the stations' workbooks…"), partial(saving.save_stations, state), "link")
        self._update = button(tr("Bring up to date"), partial(ledgers.show_period, state, ledgers.LATEST), "link")
        self._dismiss = button(tr("Dismiss"), partial(ledgers.dismiss_news, state), "link")
        links = self._details, self._undo, self._stations, self._update, self._dismiss
        self.setLayout(row((self._text, 1), *links, margin=5, spacing=12))

    def refresh(self) -> None:
        session = self._state.session
        behind = session.view_is_behind and self._state.jobs.idle
        news = session.news or News(())
        lines = [str(line) for line in news.lines]
        if behind:
            lines.insert(0, tr("These lists may be from before the last change to the ledger."))
        self._text.setText("  ".join(lines[:_LINES_SHOWN]) + ("…" if lines[_LINES_SHOWN:] else ""))
        self._details.setVisible(news.of_import or len(lines) > _LINES_SHOWN)
        self._undo.setVisible(news.import_number is not None)
        self._stations.setVisible(news.orders_issued)
        self._update.setVisible(behind)
        self._dismiss.setVisible(not behind)
        self.setVisible(bool(lines))

    def _undo_import(self) -> None:
        news = self._state.session.news
        if news and news.import_number is not None:
            ledgers.undo(self._state, news.import_number)
