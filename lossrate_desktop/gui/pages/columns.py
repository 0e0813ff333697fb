"""Step 2: confirming what each column is."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QTabWidget

from lossrate_desktop.fields.choices import ColumnMatch
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.pages.role_table import RoleTable
from lossrate_desktop.gui.state import opening
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import Fold, column, label, show_text
from lossrate_desktop.gui.widgets.data_report import DataReport
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.reporting.table import Column
from lossrate_desktop.support.language import tr
from lossrate_desktop.workflow.reading import Reading


class ColumnsPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._shown: Reading | None = None
        self._size, self._question, self._problem = label(kind="muted"), label(kind="notice"), label(kind="problem")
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
        self.arrange(
            label(tr("Check the columns"), "title"),
            self._size,
            self._problem,
            self._question,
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
        self._roles.show_reading(reading)
        if reading is self._shown:
            return
        self._shown = reading
        unsure = sum(match.unsure for match in reading.matches)
        question = tr("Columns to look at: {count}. They are marked with “?”; correct any that is wrong.", count=unsure)
        show_text(self._question, question if unsure else "")
        show_text(self._problem, str(reading.problem or ""))
        show_text(self._size, describe_dataset(reading.dataset) if reading.dataset else "")
        columns = [Column(str(header), values) for header, values in reading.preview.items()]
        self._preview.show_table(plain_table(columns, len(reading.preview)))
        notes = reading.dataset.notes if reading.dataset else ()
        self._report.show_notes(notes)
        self._tabs.setTabText(2, tr("Data report ({count})", count=len(notes)))
        self._tabs.setTabVisible(2, reading.dataset is not None)

    def _change(self, **changes: Any) -> None:
        opening.choose_columns(self.state, replace(self.session.choices, **changes))

    def _toggle(self, option: str, *_: object) -> None:
        self._change(**{option: self._options[option].isChecked()})

    def _set_role(self, match: ColumnMatch, role: str) -> None:
        if role == match.role and not match.unsure:
            return
        choices = self.session.choices
        # A field has one column, so whichever the user gave it before lets go; and the old unit may not suit.
        roles = {header: old for header, old in choices.roles.items() if old != role or role not in FIELDS}
        units = {header: unit for header, unit in choices.units.items() if header != match.header}
        self._change(roles=roles | {match.header: role}, units=units)

    def _set_unit(self, match: ColumnMatch, unit: str) -> None:
        if unit != match.unit or match.unsure:
            self._change(units={**self.session.choices.units, match.header: unit})

    def forward(self) -> Forward:
        reading, ready = self.session.reading, self.session.dataset is not None
        settled = ready and reading is not None and not any(match.unsure for match in reading.matches)
        hint = tr("Nothing needs your decision. The columns will be remembered for next month.") if settled else ""
        return Forward(tr("Next"), partial(self.state.go, Step.MODEL), ready, hint)


def describe_dataset(dataset: Dataset) -> str:
    periods = sorted(filter(None, dataset.table.period.unique()))
    sizes = {"assets": dataset.table.id.nunique(), "rows": len(dataset)}
    if dataset.kind == AssetKind.DISTRICT:
        size = tr("Transformer districts: {assets:,}; rows: {rows:,}", **sizes)
    else:
        size = tr("Feeders: {assets:,}; rows: {rows:,}", **sizes)
    return "  ·  ".join(filter(None, (size, " – ".join(dict.fromkeys(periods[:1] + periods[-1:])))))
