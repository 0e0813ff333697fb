"""How well each model did, and what the mixture of experts really made of them."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.model.card import FINAL, UNTRAINED_MIXTURE, Card, Score, model_label
from lossrate_desktop.reporting.columns import result_columns
from lossrate_desktop.reporting.scope import Scope
from lossrate_desktop.reporting.table import Column, Mark, Style, Table, unmarked
from lossrate_desktop.reporting.workbook.book import Book, Form
from lossrate_desktop.support.language import tr


def add_model(book: Book, scope: Scope) -> None:
    card = scope.audit.card
    note = tr(
        "Errors are out of fold, against the rate with late readings put back. "
        "The line in bold also draws on each {asset}'s other periods, where it has any.",
        asset=TERMS[scope.kind].asset,
    )
    form = Form(scope.title(tr("Model accuracy")), note)
    book.add_table(scope.sheet_name(tr("Model accuracy")), _accuracy(card), form)
    if any(cluster.mixture_moved is not None for cluster in card.clusters):
        form = Form(scope.title(tr("Model weights")), _what_the_mixture_did(card))
        book.add_table(scope.sheet_name(tr("Model weights")), _weights(card), form)


def _accuracy(card: Card) -> Table:
    scores = pd.DataFrame([score.model_dump() for score in card.scores], columns=list(Score.model_fields))
    scores = scores.assign(final=scores.model == FINAL).sort_values(["cluster", "final"], na_position="first")
    clusters = scores.cluster.astype("Int64").astype("str").fillna(tr("All clusters"))
    shown = scores.assign(cluster=clusters, model=scores.model.map(model_label))
    columns = result_columns(shown[["cluster", "model", "rows", "mae_pct", "rmse_pct"]])
    columns[2] = replace(columns[2], heading=tr("Sound rows, scored out of fold"))
    return Table(columns, np.where(scores.final, Mark.BOLD, Mark.NONE))


def _what_the_mixture_did(card: Card) -> str:
    if not card.mixture_trained:
        return str(UNTRAINED_MIXTURE)
    return tr(
        "The mixture of experts starts from a fixed blend, and leaves it only where that lowers the error. "
        "It did so in {moved} of {clusters} clusters. A weight is how far the result follows that model.",
        moved=sum(bool(cluster.mixture_moved) for cluster in card.clusters),
        clusters=len(card.clusters),
    )


def _weights(card: Card) -> Table:
    clusters = card.clusters
    sizes = pd.DataFrame([cluster.model_dump(include={"cluster", "rows"}) for cluster in clusters])
    blends = [tr("Gate in use") if cluster.mixture_moved else tr("Fixed blend") for cluster in clusters]
    bases = pd.DataFrame([cluster.base_weights for cluster in clusters])
    gates = pd.DataFrame([dict(enumerate(cluster.gate_weights)) for cluster in clusters])
    columns = [
        *result_columns(sizes),
        Column(model_label("moe"), pd.Series(blends)),
        *(Column(model_label(name), weights, Style.SCORE) for name, weights in bases.items()),
        *(Column(tr("Expert {number}", number=index + 1), weights, Style.SCORE) for index, weights in gates.items()),
    ]
    return Table(columns, unmarked(len(clusters)))
