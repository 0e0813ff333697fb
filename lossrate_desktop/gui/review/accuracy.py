"""How well the estimates fit: errors by model and cluster, and estimated against recorded."""

import numpy as np
import pandas as pd

from lossrate_desktop.gui.plots.errors import ErrorBoxes, cluster_name, cluster_options
from lossrate_desktop.gui.plots.rates import EstimatedAgainstRecorded
from lossrate_desktop.gui.review.tab import Tab
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.findings import Findings
from lossrate_desktop.gui.widgets.basics import STRETCH, Choice, column, label, row
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.model.card import Card, model_label
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.reporting.table import Column, Style, Table, unmarked
from lossrate_desktop.support.language import tr


class Scatter(Tab):
    def __init__(self, state: AppState, findings: Findings) -> None:
        super().__init__(state, findings)
        self._figure = EstimatedAgainstRecorded()
        self.link(self._figure)
        self.setLayout(column(self._figure))

    def draw(self) -> None:
        rows = self.findings.audit.rows
        self._figure.show_rates(rows.estimate_pct.to_numpy(), rows.recorded_pct.to_numpy(), rows.verdict)

    def select(self, row: int | None) -> None:
        self._figure.select(row)


class Errors(Tab):
    def __init__(self, state: AppState, findings: Findings) -> None:
        super().__init__(state, findings)
        options = cluster_options(findings.audit.rows.cluster.to_numpy())
        self._cluster = Choice(result_label("cluster"), options, self._show_cluster)
        self._figure = ErrorBoxes(model_label)
        self.link(self._figure)
        self._scores = TableView(tr("Model accuracy"))
        self._scores.setSortingEnabled(False)
        self._scores.fit_height(rows=2)
        about = label(tr("Scores are from training, on sound rows that each model had not seen."), "muted", wrap=False)
        self.setLayout(column(row(self._cluster, STRETCH, about), (self._figure, 1), self._scores, spacing=6))
        self._show_cluster(None)

    def _show_cluster(self, cluster: int | None) -> None:
        audit = self.findings.audit
        clusters, recorded_pct = audit.rows.cluster.to_numpy(), audit.rows.recorded_pct.to_numpy()
        counted = audit.estimates.rows.trusted.to_numpy() & np.isfinite(recorded_pct)
        if cluster is not None:
            counted &= clusters == cluster
        errors_pct = audit.estimates.by_model_pct[counted].sub(recorded_pct[counted], axis=0)
        self._figure.show_errors(errors_pct, clusters[counted])
        self._scores.show_table(_scores_table(audit.card, cluster))
        self.select(self.state.session.selected_row)

    def select(self, row: int | None) -> None:
        self._figure.canvas.ring(self._figure.canvas.points_of(row))


def _scores_table(card: Card, cluster: int | None) -> Table:
    """Models across, as in the plot above it."""
    keys = ("mae_pct", "rmse_pct")
    columns = [
        Column(model_label(score.model), pd.Series([getattr(score, key) for key in keys]), Style.SCORE)
        for score in card.scores
        if score.cluster == cluster
    ]
    heading = tr("All clusters") if cluster is None else cluster_name(cluster)
    return Table([Column(heading, pd.Series([result_label(key) for key in keys])), *columns], unmarked(len(keys)))
