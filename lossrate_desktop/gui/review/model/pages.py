"""The model's pages, which open on the errors by cluster."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from lossrate_desktop.gui.review.model.accuracy import Errors, Scatter
from lossrate_desktop.gui.review.model.figures import (
    cluster_indices,
    cluster_profiles,
    feature_relevance,
    model_weights,
)
from lossrate_desktop.gui.review.parts import clear_scrolling
from lossrate_desktop.gui.review.tab import Routes
from lossrate_desktop.gui.state import modelling
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import LazyTabs, column
from lossrate_desktop.gui.widgets.model_card import ModelCard
from lossrate_desktop.support.language import tr


def model_pages(state: AppState, routes: Routes, turned: Callable[[], None]) -> LazyTabs:
    assert state.session.findings
    card, place = state.session.findings.audit.card, state.session.place
    builders: dict[str, Callable[[], QWidget]] = {
        tr("Errors"): partial(Errors, state, routes),
        tr("Scatter"): partial(Scatter, state, routes),
    }
    if any(profile.base_weights for profile in card.clusters):
        builders[tr("Weights")] = partial(model_weights, card)
    builders[tr("Clusters")] = partial(cluster_profiles, card)
    if card.cluster_indices:
        builders[tr("Number of clusters")] = partial(cluster_indices, card)
    builders[tr("Features")] = partial(feature_relevance, card)
    builders[tr("Model card")] = lambda: clear_scrolling(column(ModelCard(card, partial(modelling.use_anyway, state))))

    def turn(index: int) -> None:
        place["model_page"] = str(index)
        turned()

    left_on = place.get("model_page", "")
    tabs = LazyTabs(builders, int(left_on) if left_on.isdecimal() else 0)
    tabs.setDocumentMode(True)
    tabs.currentChanged.connect(turn)
    return tabs
