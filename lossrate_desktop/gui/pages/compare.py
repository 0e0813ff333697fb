"""Every method and the papers' baselines, on the user's own data."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QWidget

from lossrate_desktop.fields.settings import METHOD_LABELS, Split
from lossrate_desktop.gui.pages.page import Forward, Page
from lossrate_desktop.gui.plots.errors import ErrorBoxes, cluster_options
from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.plots.rates import EstimatedAgainstRecorded
from lossrate_desktop.gui.state import modelling, saving
from lossrate_desktop.gui.state.app_state import AppState
from lossrate_desktop.gui.state.session import Step
from lossrate_desktop.gui.widgets.basics import (
    STRETCH,
    Choice,
    Item,
    LazyTabs,
    button,
    column,
    frame,
    label,
    row,
    scrolling,
)
from lossrate_desktop.gui.widgets.model_card import method_label
from lossrate_desktop.gui.widgets.table import TableView
from lossrate_desktop.model.comparison import Comparison
from lossrate_desktop.reporting.columns import result_columns, result_label
from lossrate_desktop.reporting.table import Mark, Table
from lossrate_desktop.support.language import Text, tr

_SPLIT_LABELS = {
    Split.ASSETS: Text("Cross-validation, by asset"),
    Split.PUBLISHED: Text("Ten folds at 7:2:1, as published"),
    Split.LATEST: Text("The latest periods"),
}


class ComparePage(Page):
    def __init__(self, state: AppState) -> None:
        super().__init__(state)
        session, comparison = self.session, self.session.comparison
        split = Choice(tr("Test on"), _SPLIT_LABELS, partial(setattr, session, "split"))
        split.show_value(session.split)
        about = tr(
            "Every method that the data allows, and the papers' baselines, are trained on the same folds and scored "
            "on the same rows. A thousand rows take about a minute."
        )
        controls = row(label(tr("Test on"), wrap=False), split)
        body: list[Item]
        if comparison:
            controls.addWidget(button(tr("Compare again"), partial(modelling.compare, state)))
            controls.addWidget(button(tr("Save the comparison…"), partial(saving.save_comparison, state)))
            builders = {tr("Scores"): _scores, tr("Ranking"): _ranking, tr("One method"): _one_method}
            body = [(LazyTabs({title: partial(build, comparison) for title, build in builders.items()}), 1)]
            meaning = tr(
                "Methods are ranked by their MAE from the features alone, on sound rows that they were not trained on. "
                "The last column adds each asset's own history, as the review does, which scores rows of its own."
            )
            body.append(label(meaning, "muted"))
            body += [
                label(tr("{method} was skipped. {reason}", method=method_label(method), reason=reason), "muted")
                for method, reason in comparison.skipped.items()
            ]
        else:
            body = [_contestants(), STRETCH]
        controls.addStretch()
        self.arrange(label(tr("Compare methods"), "title"), label(about, "muted"), controls, *body)

    def subject(self) -> object:
        return self.session.comparison or self.session.edition

    def forward(self) -> Forward:
        if self.session.comparison is None:
            return Forward(tr("Compare"), partial(modelling.compare, self.state))
        best = next((method for method in _ranked(self.session.comparison) if method in METHOD_LABELS), None)
        if best is None:
            return Forward(tr("Next"), partial(self.state.go, Step.MODEL))
        hint = tr("Lowest MAE among the methods: {method}", method=method_label(best))
        return Forward(tr("Choose this method"), partial(self._choose, best), hint=hint)

    def _choose(self, method: str) -> None:
        modelling.set_training(self.state, method=method)
        modelling.use_saved_model(self.state, False)
        self.state.go(Step.MODEL)


def _contestants() -> QWidget:
    baselines = tr(
        "Each base model; simple and particle-swarm weighting; linear regression; SVR; a single network; "
        "and the published stack without clustering."
    )
    methods = (label(f"•  {name}") for name in METHOD_LABELS.values())
    lines = label(tr("Methods"), "heading"), *methods, label(tr("Baselines"), "heading"), label(baselines)
    return frame(column(*lines, margin=14), "card")


def _ranked(comparison: Comparison) -> dict[str, float]:
    """Each method's overall MAE, best first."""
    scores = comparison.scores
    return scores[scores.cluster == "all"].set_index("method").mae.sort_values().to_dict()


def _scores(comparison: Comparison) -> QWidget:
    table = TableView(tr("Scores"))

    def show(cluster: int | None) -> None:
        scores = comparison.scores[comparison.scores.cluster == str(cluster or "all")].sort_values("mae")
        lines = scores.drop(columns="cluster").assign(method=scores.method.map(method_label))
        table.show_table(Table(result_columns(lines), np.where(np.arange(len(lines)) == 0, Mark.BOLD, Mark.NONE)))

    show(None)
    clusters = Choice(result_label("cluster"), cluster_options(comparison.rows.cluster.to_numpy(int)), show)
    return frame(column(row(clusters, STRETCH), (table, 1)))


def _ranking(comparison: Comparison) -> QWidget:
    ranked, figure = _ranked(comparison), Figure(tr("Ranking of methods"), tr("MAE in points: lower is better"))
    figure.show_bars([method_label(method) for method in ranked], {"": ranked.values()})
    return scrolling(figure)


def _one_method(comparison: Comparison) -> QWidget:
    rows, scatter, errors = comparison.rows.reset_index(drop=True), EstimatedAgainstRecorded(), ErrorBoxes(lambda _: "")

    def show(method: str) -> None:
        scatter.show_rates(rows[method].to_numpy(float), rows.recorded_pct.to_numpy(float))
        errors.show_errors(rows[[method]].sub(rows.recorded_pct, axis=0), rows.cluster.to_numpy(int))
        scatter.canvas.name_row = errors.canvas.name_row = lambda line: tr(
            "Recorded {recorded:.2f}%, reasonable {estimate:.2f}%",
            recorded=rows.recorded_pct[line],
            estimate=rows[method][line],
        )

    methods = Choice(tr("Method"), {method: method_label(method) for method in _ranked(comparison)}, show)
    show(methods.value)
    return frame(column(row(methods, STRETCH), (row((scatter, 1), (errors, 1)), 1)))
