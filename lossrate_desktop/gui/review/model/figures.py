"""The papers' figures of the model itself: its clusters, its weights, and the relevance of its features."""

import numpy as np
import pandas as pd
from PySide6.QtWidgets import QWidget

from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.gui.plots.errors import cluster_name
from lossrate_desktop.gui.plots.figure import Figure
from lossrate_desktop.gui.widgets.basics import STRETCH, column, frame, label, row, scrolling
from lossrate_desktop.gui.widgets.colours import colours
from lossrate_desktop.gui.widgets.model_card import mixture_text
from lossrate_desktop.gui.widgets.table import TableView, plain_table
from lossrate_desktop.model.card import Card, model_label
from lossrate_desktop.reporting.columns import result_column, result_label
from lossrate_desktop.reporting.table import Column, Style
from lossrate_desktop.support.language import tr

_SYMBOLS = {"o": "●", "s": "■", "t1": "▲", "d": "◆", "t": "▼"}
_MOST_FEATURES = 18
_CLUSTERS_IN_VIEW = 4


def cluster_profiles(card: Card) -> QWidget:
    standard = pd.DataFrame([profile.standard_medians for profile in card.clusters])
    if len(standard) < 2 or standard.empty:
        about = label(tr("All rows are in one cluster, as they are in a small table."), "muted")
        return frame(column(about, _medians(card), STRETCH))
    features = (standard.max() - standard.min()).sort_values(ascending=False, kind="stable").index
    figure = Figure(tr("What sets each cluster apart"), tr("Median, in standard deviations from the whole table's"))
    figure.add_guide(90)
    drawn, legend = features[:_MOST_FEATURES], []
    figure.list_down_the_side([label_of(feature) for feature in drawn])
    for index, profile in enumerate(card.clusters):
        colour, symbol = colours().of_series(profile.cluster - 1), list(_SYMBOLS)[index % len(_SYMBOLS)]
        figure.add_line(standard.iloc[index][drawn].to_numpy(), np.arange(len(drawn)), colour, symbol)
        legend.append((cluster_name(profile.cluster), colour, _SYMBOLS[symbol]))
    figure.show_legend(legend)
    return frame(column((scrolling(figure), 1), _medians(card)))


def _medians(card: Card) -> TableView:
    sizes = pd.DataFrame([profile.model_dump() for profile in card.clusters])
    medians = pd.DataFrame([profile.medians for profile in card.clusters])
    columns = [
        *(result_column(key, sizes[key], kind=card.kind) for key in ("cluster", "assets", "rows")),
        result_column("estimate_pct", sizes.median_estimate_pct),
        *(Column(label_of(key), values, _style_for(values)) for key, values in medians.items()),
    ]
    table = TableView(tr("Medians"), plain_table(columns, len(sizes)))
    table.fit_height(min(len(sizes), _CLUSTERS_IN_VIEW))
    return table


def _style_for(values: pd.Series) -> Style:
    return Style.COUNT if values.abs().max() >= 1000 else Style.RATE


def cluster_indices(card: Card) -> QWidget:
    indices, figures = pd.DataFrame([line.model_dump() for line in card.cluster_indices]), []
    for key, title, note in (
        ("calinski_harabasz", tr("Calinski-Harabasz index"), tr("Higher is better.")),
        ("davies_bouldin", tr("Davies-Bouldin index"), tr("Lower is better.")),
        ("silhouette", tr("Silhouette"), tr("Higher is better.")),
    ):
        figure = Figure(title, tr("Number of clusters"), note=note)
        figure.add_line(indices.k, indices[key], colours().of_series(0), "o")
        figure.name_ticks("bottom", {k: str(k) for k in indices.k})
        figure.canvas.ring(indices.loc[indices.k == len(card.clusters), ["k", key]].to_numpy(dtype=float))
        figures.append((figure, 1))
    about = tr("Clusters in use: {count}. Any that was too small has joined its nearest.", count=len(card.clusters))
    return frame(column((row(*figures), 1), label(about, "muted")))


def model_weights(card: Card) -> QWidget:
    """The gate is drawn only for clusters where it is in use. Elsewhere its weights are random, and have no effect."""
    gated = [profile for profile in card.clusters if profile.gate_weights]
    weights = pd.DataFrame([profile.base_weights for profile in card.clusters])
    names = [cluster_name(profile.cluster) for profile in card.clusters]
    note = tr("How far the reasonable rate follows each base model, on average over the cluster's rows.")
    blend = Figure(tr("The weight of each base model"), tr("Mean weight (%)"), note=note)
    shares = {model_label(model): 100 * values for model, values in weights.items()}
    blend.show_bars(names, shares, stacked=bool((weights >= 0).all(axis=None)))
    figures = row((blend, 1))
    if gated:
        experts = pd.DataFrame([profile.gate_weights for profile in gated])
        note = tr("Experts are small networks over the base models.")
        gate = Figure(tr("The gate's weight on each expert"), tr("Mean weight (%)"), note=note)
        series = {tr("Expert {number}", number=index + 1): 100 * values for index, values in experts.items()}
        gate.show_bars([cluster_name(profile.cluster) for profile in gated], series, stacked=True)
        figures.addWidget(gate, 1)
    blends = {True: tr("Moved, so the gate is in use"), False: tr("Kept its fixed blend")}
    columns = [
        Column(result_label("cluster"), pd.Series(names)),
        Column(model_label("moe"), pd.Series([blends[bool(profile.mixture_moved)] for profile in card.clusters])),
        *(Column(f"{model_label(model)} (%)", 100 * values, Style.DIGITS) for model, values in weights.items()),
    ]
    table = TableView(tr("Weights"), plain_table(columns, len(names)))
    table.fit_height(min(len(names), _CLUSTERS_IN_VIEW))
    return frame(
        column(label(tr("{name}: {state}", name=model_label("moe"), state=mixture_text(card))), (figures, 1), table)
    )


def feature_relevance(card: Card) -> QWidget:
    if not card.relevance:
        return frame(column(label(tr("The model has no feature whose relevance can be measured."), "muted"), STRETCH))
    ranked = sorted(card.relevance, key=lambda line: -line.mic)
    series = {
        tr("Maximal information coefficient (MIC)"): [line.mic for line in ranked],
        tr("Mutual information"): [line.mutual_information for line in ranked],
        tr("Pearson correlation"): [line.pearson for line in ranked],
    }
    kept_out = ", ".join(map(label_of, card.kept_out))
    note = tr("Kept out of the model: {columns}. Its card says why.", columns=kept_out) if kept_out else ""
    figure = Figure(tr("Relevance of each feature to the loss rate"), tr("Strength (0 is unrelated)"), note=note)
    figure.show_bars([label_of(line.feature) for line in ranked], series)
    return scrolling(figure)
