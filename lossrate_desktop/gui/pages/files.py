"""Step 1: choosing the files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from lossrate_desktop import workflow
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.state import opening, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import STRETCH, button, column, frame, label, row, tooltip
from lossrate_desktop.support.language import tr

_NAME_PIXELS = 400


def name_files(paths: Sequence[Path]) -> str:
    if len(paths) == 1:
        return paths[0].name
    return tr("{file} and {count} more", file=paths[0].name, count=len(paths) - 1)


class FilesPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        preferences = state.preferences
        self.arrange(
            label(tr("Which loss rates are wrong, and where should a crew go first?"), "title"),
            (self._drop_zone(), 1),
            row(
                (self._recent(tr("Recent files"), preferences.recent_files), 1),
                (self._recent(tr("Recent models"), [[path] for path in preferences.recent_models]), 1),
            ),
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
        lines = [
            label(tr("Drop your line-loss export here"), "title"),
            label(tr("Excel, WPS or CSV, just as it was saved. Your files are never changed."), "muted"),
            label(tr("Several months, a transformer ledger and a customer archive can go in together."), "muted"),
        ]
        for line in lines:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        sample = button(tr("Try the sample"), lambda: opening.open_files(state, [workflow.reading.sample_path()]))
        sample.setToolTip(tr("One month of simulated feeders"))
        choose = button(tr("Choose files…"), partial(opening.choose_files, state), "primary")
        buttons = row(
            STRETCH,
            choose,
            sample,
            button(tr("Load a model…"), partial(opening.choose_model, state)),
            STRETCH,
            margin=12,
        )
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
