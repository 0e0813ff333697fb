"""The pages after the first. Importing them loads pandas and pyqtgraph."""

from lossrate_desktop.gui.pages.columns import ColumnsPage
from lossrate_desktop.gui.pages.compare import ComparePage
from lossrate_desktop.gui.pages.export import ExportPage
from lossrate_desktop.gui.pages.history import HistoryPage
from lossrate_desktop.gui.pages.model import ModelPage
from lossrate_desktop.gui.pages.page import Page
from lossrate_desktop.gui.pages.review import ReviewPage
from lossrate_desktop.gui.state.session import Step

LATER_PAGES: dict[Step, type[Page]] = {
    Step.COLUMNS: ColumnsPage,
    Step.MODEL: ModelPage,
    Step.REVIEW: ReviewPage,
    Step.EXPORT: ExportPage,
    Step.HISTORY: HistoryPage,
    Step.COMPARE: ComparePage,
}
