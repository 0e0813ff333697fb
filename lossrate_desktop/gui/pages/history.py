"""A ledger's imports: what each one changed, and undoing any of them."""

from functools import partial

import pandas as pd
from PySide6.QtWidgets import QTabWidget, QWidget

from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import ledgers, opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import STRETCH, button, label, row, show_text
from lossrate_desktop.gui.widgets.data_report import DataReport
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.ledger.views import Import
from lossrate_desktop.reporting.table import Column, Style
from lossrate_desktop.support.language import tr


class HistoryPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        session = self.session
        numbers = [entry.number for entry in session.imports]
        self._chosen = numbers.index(session.details_of) if session.details and session.details_of in numbers else 0
        self._imports = _imports_table(session.imports)
        self._imports.select(self._chosen)
        self._imports.picked.connect(self._choose)
        self._tabs, self._shown = QTabWidget(), session.details
        self._show_details()
        if numbers and session.details is None:
            state.jobs.after(partial(ledgers.show_details, state, numbers[0]))
        undo = button(tr("Undo the selected import…"), self._undo)
        undo.setEnabled(bool(session.imports))
        commands = row(undo, STRETCH, button(tr("Back up the ledger…"), partial(saving.back_up_ledger, state)))
        place = label(str(session.ledger and session.ledger.path), "muted")
        self._news = label(kind="notice")
        title = label(tr("Import history"), "title")
        self.arrange(title, place, self._news, (self._imports, 2), commands, (self._tabs, 3))

    def subject(self) -> object:
        return self.session.imports

    def refresh(self) -> None:
        show_text(self._news, "\n".join(map(str, self.session.news.lines if self.session.news else ())))
        if self._shown is not self.session.details:
            self._shown = self.session.details
            self._show_details()

    def _choose(self, line: int) -> None:
        self._chosen = line
        ledgers.show_details(self.state, self.session.imports[line].number)

    def _show_details(self) -> None:
        while page := self._tabs.widget(0):
            self._tabs.removeTab(0)
            page.deleteLater()
        if self._shown is None:
            return
        corrections, unmatched, notes = self._shown
        if unmatched:
            self._tabs.addTab(DataReport(unmatched), tr("Returned lines to look at ({count:,})", count=len(unmatched)))
        if len(corrections):
            title = tr("Corrected figures ({count:,})", count=len(corrections))
            self._tabs.addTab(_corrections_table(corrections), title)
        self._tabs.addTab(DataReport(notes), tr("Data report ({count})", count=len(notes)))

    def _undo(self) -> None:
        ledgers.undo(self.state, self.session.imports[self._chosen].number)

    def forward(self) -> Forward:
        if self.session.can_show(Step.REVIEW):
            return Forward(tr("Back to the lists"), partial(self.state.go, Step.REVIEW))
        return Forward(tr("Choose files…"), partial(opening.choose_files, self.state))


def _imports_table(imports: list[Import]) -> TableView:
    def column(heading: str, values: list, style: Style = Style.PLAIN) -> Column:
        return Column(heading, pd.Series(values), style)

    periods = [" – ".join(dict.fromkeys((entry.first_period, entry.last_period))) for entry in imports]
    columns = [
        column(tr("Imported"), [f"{entry.added_at.astimezone():%Y-%m-%d %H:%M}" for entry in imports]),
        column(tr("Files"), [", ".join(entry.files) for entry in imports]),
        column(tr("Period"), periods),
        column(tr("New rows"), [entry.new_rows for entry in imports], Style.COUNT),
        column(tr("Corrected rows"), [entry.corrected_rows for entry in imports], Style.COUNT),
        column(tr("Readings"), [entry.readings for entry in imports], Style.COUNT),
        column(tr("Findings returned"), [entry.findings for entry in imports], Style.COUNT),
    ]
    return TableView(tr("Import history"), plain_table(columns, len(imports)))


def _corrections_table(corrections: pd.DataFrame) -> QWidget:
    lines = corrections.reset_index(drop=True)
    columns = [
        *(Column(label_of(key), lines[key]) for key in ("name", "id", "period") if lines[key].ne("").any()),
        Column(tr("Column"), lines.column.map({key: label_of(key) for key in lines.column.unique()})),
        Column(tr("Before the correction"), lines.before),
        Column(tr("After the correction"), lines.after),
    ]
    return TableView(tr("Corrected figures"), plain_table(columns, len(lines)))
