"""A ledger's imports: what the last one changed, and undoing any of them."""

from functools import partial

import pandas as pd
from PySide6.QtWidgets import QTabWidget, QWidget

from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import ledgers, opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import STRETCH, Item, button, label, row
from lossrate_desktop.gui.widgets.data_report import DataReport
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.ledger.views import Import
from lossrate_desktop.reporting.table import Column, Style
from lossrate_desktop.support.language import tr


class HistoryPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        session = self.session
        self._chosen = 0
        self._imports = _imports_table(session.imports)
        self._imports.select(self._chosen)
        self._imports.picked.connect(partial(setattr, self, "_chosen"))
        undo = button(tr("Undo the selected import…"), self._undo)
        undo.setEnabled(bool(session.imports))
        commands = row(undo, STRETCH, button(tr("Back up the ledger…"), partial(saving.back_up_ledger, state)))
        place = label(str(session.ledger and session.ledger.path), "muted")
        self.arrange(label(tr("Import history"), "title"), place, *self._last_import(), (self._imports, 2), commands)

    def subject(self) -> object:
        return self.session.imports

    def _last_import(self) -> list[Item]:
        added, news = self.session.added, self.session.news
        lines = news.lines if news and (news.of_import or not added) else added.lines if added else ()
        items: list[Item] = [label("\n".join(map(str, lines)), "notice")] if lines else []
        if added is None:
            return items
        tabs = QTabWidget()
        if added.unmatched:
            title = tr("Findings that did not match ({count:,})", count=len(added.unmatched))
            tabs.addTab(DataReport(added.unmatched), title)
        if len(added.corrections):
            title = tr("Corrected figures ({count:,})", count=len(added.corrections))
            tabs.addTab(_corrections_table(added.corrections), title)
        if notes := self.session.added_notes:
            tabs.addTab(DataReport(notes), tr("Data report ({count})", count=len(notes)))
        return [*items, (tabs, 3)] if tabs.count() else items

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
