"""Step 1: choosing the files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import ledgers, opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, frame, label, row, tooltip
from lossrate_desktop.support.language import tr

_NAME_PIXELS = 250


def name_files(paths: Sequence[Path]) -> str:
    if len(paths) == 1:
        return paths[0].name
    return tr("{file} and {count} more", file=paths[0].name, count=len(paths) - 1)


class FilesPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        ledger, preferences = self.session.ledger, state.preferences
        title = tr("Which loss rates are wrong, and where should a crew go first?")
        recent = {
            tr("Recent files"): preferences.recent_files,
            tr("Recent ledgers"): [[path] for path in preferences.recent_ledgers],
            tr("Recent models"): [[model.path] for model in preferences.recent_models],
        }
        if ledger:
            # A recent file is either in the ledger already, or no business of this one.
            title, recent = tr("Add files to {ledger}", ledger=ledger.path.stem), {}
        self.arrange(
            label(title, "title"),
            (self._drop_zone(), 1),
            row(*((self._recent(heading, entries), 1) for heading, entries in recent.items())),
            row(
                label(tr("No export at hand? Fill in a blank workbook:"), "muted", wrap=False),
                button(tr("Save a feeder template…"), partial(saving.save_template, state, AssetKind.FEEDER), "link"),
                button(
                    tr("Save a district template…"), partial(saving.save_template, state, AssetKind.DISTRICT), "link"
                ),
                STRETCH,
            ),
        )

    def subject(self) -> object:
        return self.state.preferences

    def _drop_zone(self) -> QFrame:
        state = self.state
        if self.session.ledger:
            title = tr("Drop the new export here")
            more = tr(
                "Returned workbooks, customers' readings and corrected exports go here too. Any import can be undone."
            )
            others = [button(tr("Close the ledger"), partial(ledgers.close, state))]
            others[0].setToolTip(tr("To audit a file without adding it"))
        else:
            title = tr("Drop your line-loss export here")
            more = tr("Several months, an equipment archive and customers' readings can go in together.")
            others = [
                button(tr("Try the sample"), partial(opening.open_sample, state)),
                button(tr("Open a ledger…"), partial(opening.choose_ledger, state)),
                button(tr("Load a model…"), partial(opening.choose_model, state)),
            ]
            others[0].setToolTip(tr("Simulated data, with faults to find"))
        forms = tr("Excel, WPS or CSV, just as it was saved. Your files are never changed.")
        lines = [label(title, "title"), label(forms, "muted"), label(more, "muted")]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choose = button(tr("Choose files…"), partial(opening.choose_files, state), "primary")
        buttons = row(STRETCH, choose, *others, STRETCH, margin=12)
        return frame(column(STRETCH, *lines, buttons, STRETCH, margin=16), "drop")

    def _recent(self, title: str, entries: list[list[Path]]) -> QFrame:
        layout = column(label(title, "heading"), margin=12, spacing=2)
        for paths in entries:
            name = self.fontMetrics().elidedText(name_files(paths), Qt.TextElideMode.ElideMiddle, _NAME_PIXELS)
            link = button(name, partial(opening.open_files, self.state, paths), "link")
            link.setToolTip(tooltip("\n".join(map(str, paths))))
            folder = label(paths[0].parent.name, "muted", wrap=False)
            folder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            layout.addLayout(row(link, (folder, 1)))
        if not entries:
            layout.addWidget(label(tr("None yet"), "muted"))
        layout.addStretch()
        return frame(layout, "card")

    def forward(self) -> Forward:
        session = self.session
        if not session.paths:
            return Forward(tr("Choose files…"), partial(opening.choose_files, self.state))
        hint = tr("Open now: {files}", files=name_files(session.paths))
        return Forward(tr("Next"), partial(self.state.go, Step.COLUMNS), hint=hint)
