"""How well the reasonable rates fit: errors by model and cluster, and recorded against reasonable."""

import numpy as np
import pandas as pd

from lossrate_desktop.audit.cases.wording import sentence_gap
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.gui.plots.errors import ErrorBoxes, cluster_name, cluster_options, some_of
from lossrate_desktop.gui.plots.rates import EstimatedAgainstRecorded
from lossrate_desktop.gui.review.details import RowTab
from lossrate_desktop.gui.review.tab import Routes
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.widgets.basics import Choice, column, label, row
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.model.card import FINAL, model_label
from lossrate_desktop.reporting.columns import result_label
from lossrate_desktop.reporting.table import Column, Style, Table, unmarked
from lossrate_desktop.support.language import tr

# A sample of this size gives an MAE to within about 1% of itself, and keeps the page quick.
_MOST_SCORED = 200_000


class Scatter(RowTab):
    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        self._figure = EstimatedAgainstRecorded()
        self.link(self._figure)
        self.arrange(column(self._figure))

    def draw(self) -> None:
        rows = self.audit.rows
        self._figure.show_rates(rows.estimate_pct.to_numpy(), rows.recorded_pct.to_numpy(), rows.verdict)

    def select(self, row: int | None) -> None:
        self._figure.select(row)


class Errors(RowTab):
    """The plot and the table are made from the same errors, whichever rows the model was trained on."""

    def __init__(self, state: AppState, routes: Routes) -> None:
        super().__init__(state, routes)
        options = cluster_options(self.audit.rows.cluster.to_numpy())
        self._cluster = Choice(result_label("cluster"), options, lambda _: self.draw())
        self._figure = ErrorBoxes(model_label)
        self.link(self._figure)
        self._scores = TableView(tr("Model accuracy"))
        self._scores.setSortingEnabled(False)
        self._scores.fit_height(rows=2)
        self._about, final = label(kind="muted"), label(_final_against_method(self.audit), "muted")
        self.arrange(column(row(self._cluster, (self._about, 1)), (self._figure, 1), self._scores, final, spacing=5))

    def draw(self) -> None:
        audit, cluster = self.audit, self._cluster.value
        clusters, settled_pct = audit.rows.cluster.to_numpy(), audit.rows.settled_pct.to_numpy()
        counted = audit.estimates.rows.trusted.to_numpy(copy=True)
        if cluster is not None:
            counted &= clusters == cluster
        rows = some_of(np.flatnonzero(counted), _MOST_SCORED)
        errors_pct = audit.estimates.by_model_pct.iloc[rows].sub(settled_pct[rows], axis=0)
        self._figure.show_errors(errors_pct, clusters[rows])
        self._scores.show_table(_scores_table(errors_pct, cluster))
        self._about.setText(
            tr(
                "The plot and the table are of the same {rows:,} sound rows, with late energy put back.",
                rows=len(rows),
            )
        )
        self.select(self.session.selected_row)

    def select(self, row: int | None) -> None:
        self._figure.canvas.ring(self._figure.canvas.points_of(row))


def _final_against_method(audit: Audit) -> str:
    *_, method = (name for name in audit.estimates.by_model_pct if name != FINAL)
    words = {"final": model_label(FINAL), "method": model_label(method), "asset": TERMS[audit.dataset.kind].asset}
    if (audit.estimates.rows.history_pct.abs() > 0).any():
        why = tr(
            "“{method}” knows only the features. “{final}” also draws on each {asset}'s own history, never on the row "
            "itself, which is why it comes closer.",
            **words,
        )
    else:
        why = tr("With no history to draw on, “{final}” rests on the features alone, as “{method}” does.", **words)
    compare = tr(
        "Here, rows that were trained on are scored by cross-validation. Compare methods trains afresh and scores "
        "its own test rows, so its MAE differs."
    )
    return why + sentence_gap() + compare


def _scores_table(errors_pct: pd.DataFrame, cluster: int | None) -> Table:
    """Models across, as in the plot above it."""
    scores = pd.DataFrame({"mae_pct": errors_pct.abs().mean(), "rmse_pct": np.sqrt((errors_pct**2).mean())})
    columns = [Column(model_label(model), figures, Style.SCORE) for model, figures in scores.iterrows()]
    heading = tr("All clusters") if cluster is None else cluster_name(cluster)
    return Table([Column(heading, pd.Series(map(result_label, scores))), *columns], unmarked(scores.shape[1]))
