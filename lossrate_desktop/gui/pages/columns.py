"""Step 2: confirming what each column is."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QTabWidget

from lossrate_desktop.fields.choices import FEATURE, IGNORED, ColumnMatch
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.pages.questions import Questions
from lossrate_desktop.gui.pages.role_table import RoleTable
from lossrate_desktop.gui.state import ledgers, opening
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step, kinds_in
from lossrate_desktop.gui.widgets.basics import Fold, button, column, label, row, show_text
from lossrate_desktop.gui.widgets.data_report import DataReport
from lossrate_desktop.gui.widgets.model_card import size_text
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.reporting.table import Column
from lossrate_desktop.support.language import tr
from lossrate_desktop.workflow.reading import Reading

_WARNINGS_SHOWN = 3


class ColumnsPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._shown: Reading | None = None
        self._size, self._doubts, self._problem = label(kind="muted"), label(kind="notice"), label(kind="problem")
        self._questions = Questions(self._answer)
        self._roles = RoleTable(self._set_role, self._set_unit)
        self._preview, self._report = TableView(tr("Preview")), DataReport()
        self._tabs = QTabWidget()
        self._tabs.addTab(self._roles, tr("Columns"))
        self._tabs.addTab(self._preview, tr("Preview"))
        self._tabs.addTab(self._report, tr("Data report"))
        self._options = {
            "deduct_reverse_from_supply": QCheckBox(tr("Deduct reverse energy from supply, not add it to sales")),
            "average_periods": QCheckBox(tr("Average each asset's periods into one row")),
        }
        for option, box in self._options.items():
            box.clicked.connect(partial(self._toggle, option))
        in_use = any(getattr(self.session.choices, option) for option in self._options)
        more = button(tr("Add more files…"), partial(opening.choose_more_files, state))
        more.setToolTip(tr("Such as customers' readings, an equipment archive, load curves or other months"))
        self.arrange(
            row((label(tr("Check the columns"), "title"), 1), more),
            self._size,
            self._problem,
            self._doubts,
            self._questions,
            (self._tabs, 1),
            Fold(tr("Import options"), column(*self._options.values()), unfolded=in_use),
        )

    def subject(self) -> object:
        return self.session.reading and self.session.reading.sources

    def refresh(self) -> None:
        reading, choices = self.session.reading, self.session.choices
        for option, box in self._options.items():
            box.setChecked(getattr(choices, option))
        if reading is None or reading.choices != choices:
            return
        # Also after the user declined a change, so that the list goes back to what holds.
        dataset = reading.dataset
        self._roles.show_reading(reading)
        self._questions.show_questions(dataset.questions if dataset is not None else ())
        if reading is self._shown:
            return
        self._shown = reading
        unsure = sum(match.unsure for match in reading.matches)
        question = tr("Columns to look at: {count}. They are marked with “?”; correct any that is wrong.", count=unsure)
        show_text(self._doubts, question if unsure else "")
        show_text(self._problem, self._trouble(reading))
        show_text(self._size, describe_dataset(dataset) if dataset is not None else "")
        columns = [Column(str(header), values) for header, values in reading.preview.items()]
        self._preview.show_table(plain_table(columns, len(reading.preview)))
        notes = dataset.notes if dataset is not None else ()
        self._report.show_notes(notes)
        self._tabs.setTabText(2, tr("Data report ({count})", count=len(notes)))
        self._tabs.setTabVisible(2, dataset is not None)

    def _trouble(self, reading: Reading) -> str:
        dataset = reading.dataset
        if dataset is None:
            return str(reading.problem)
        if not len(dataset) and not self.session.ledger:
            return tr("These files have no loss table. Add the export that they go with, or open their ledger first.")
        lines = [f"⚠ {warning}" for warning in dataset.warnings]
        if dataset.returns and not self.session.ledger:
            lines.insert(0, tr("The crews' findings are used only if you keep a ledger."))
        if len(lines) > _WARNINGS_SHOWN:
            lines[_WARNINGS_SHOWN:] = [tr("The data report has {count} more.", count=len(lines) - _WARNINGS_SHOWN)]
        return "\n".join(lines)

    def _answer(self, key: str, answer: str) -> None:
        self._change(answers={**self.session.choices.answers, key: answer})

    def _change(self, **changes: Any) -> None:
        opening.choose_columns(self.state, replace(self.session.choices, **changes))

    def _toggle(self, option: str, *_: object) -> None:
        self._change(**{option: self._options[option].isChecked()})

    def _set_role(self, match: ColumnMatch, role: str) -> None:
        if role == match.role and not match.unsure:
            return
        choices, matches = self.session.choices, self._shown.matches if self._shown else ()
        # A field has one column in a table, so whichever had it before lets go; and the old unit may not suit.
        rivals = {each.header for each in matches if each.table == match.table and role not in (FEATURE, IGNORED)}
        roles = {header: old for header, old in choices.roles.items() if old != role or header not in rivals}
        units = {header: unit for header, unit in choices.units.items() if header != match.header}
        self._change(roles=roles | {match.header: role}, units=units)

    def _set_unit(self, match: ColumnMatch, unit: str) -> None:
        if unit != match.unit or match.unsure:
            self._change(units={**self.session.choices.units, match.header: unit})

    def forward(self) -> Forward:
        session, reading = self.session, self.session.reading
        ready = session.dataset is not None and bool(session.ledger or session.kinds)
        settled = ready and reading is not None and not opening.needs_a_look(reading)
        hint = tr("Nothing needs your decision. The columns will be remembered for next month.") if settled else ""
        if session.ledger:
            return Forward(tr("Add to the ledger"), partial(ledgers.add_files, self.state), ready, hint)
        return Forward(tr("Next"), partial(self.state.go, Step.MODEL), ready, hint)


def describe_dataset(dataset: Dataset) -> str:
    parts = []
    for kind in kinds_in(dataset):
        ids = dataset.table.id if dataset.kinds is None else dataset.table.id[dataset.kinds == kind]
        parts.append(size_text(kind, ids.nunique(), len(ids)))
    periods = sorted(filter(None, dataset.table.period.unique()))
    parts.append(" – ".join(dict.fromkeys(periods[:1] + periods[-1:])))
    if dataset.readings is not None:
        parts.append(tr("Meters with readings: {count:,}", count=len(dataset.readings.accounts)))
    if dataset.returns:
        parts.append(tr("Findings returned: {count:,}", count=len(dataset.returns)))
    return "  ·  ".join(filter(None, parts))
