"""Step 4: the findings."""

from functools import partial

from lossrate_desktop.gui.pages.export import save_workbook
from lossrate_desktop.gui.pages.news import NewsStrip
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.review.layout import Review
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.support.language import tr


class ReviewPage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        self._news, self._review = NewsStrip(state), Review(state)
        self.arrange(self._news, (self._review, 1))

    def subject(self) -> object:
        return self.session.edition

    def refresh(self) -> None:
        self._news.refresh()
        self._review.refresh()

    def forward(self) -> Forward:
        if self.session.findings is None:
            return Forward(tr("Save the workbook"), lambda: None, False, tr("The charts and figures are on their way."))
        if self.session.unsaved:
            return save_workbook(self.state)
        return Forward(tr("Next"), partial(self.state.go, Step.EXPORT), hint=tr("These results have been saved."))
