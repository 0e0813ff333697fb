"""A ledger's work orders: the form that a station fills in, and the record of what came of them."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.audit.findings import cause_labels
from lossrate_desktop.reporting.columns import labelled, result_column
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.reporting.scope import Scope
from lossrate_desktop.reporting.table import Column, Mark, Style, Table
from lossrate_desktop.reporting.workbook.book import Book, Form
from lossrate_desktop.reporting.workbook.case_sheets import (
    SIGNATURES,
    crew_columns,
    list_columns,
    subtitle,
    suspects_text,
)
from lossrate_desktop.reporting.workbook.rollup_sheets import office_table
from lossrate_desktop.support.language import tr

_BRIEF_WIDTH = 50


def orders_to_do(scope: Scope) -> pd.DataFrame:
    """The open orders, soonest due first, each with its case's `rank` as it now stands, or 0 where it has gone."""
    orders, cases = scope.open_orders, scope.audit.cases
    ranks = orders["number"].map(cases.drop_duplicates("number").set_index("number")["rank"])
    return orders.assign(rank=ranks.fillna(0).astype(int)).sort_values(["due_on", "order"], ignore_index=True)


def add_order_form(book: Book, scope: Scope) -> None:
    if scope.open_orders.empty:
        return
    orders = orders_to_do(scope)
    columns = [
        *list_columns(scope, orders[["order", "id", "name"]]),
        Column(tr("What to check"), _briefs(scope, orders), Style.PROSE, width=_BRIEF_WIDTH),
        *list_columns(scope, orders[["owner", "due_on"]]),
        *crew_columns(len(orders)),
    ]
    table = Table(columns, _marks(orders), frozen_columns=2)
    advice = tr("Fill in the green columns and send this file back. Orange lines are overdue.")
    form = Form(scope.title(tr("Work orders")), subtitle(scope.contents.latest_period, advice), str(SIGNATURES))
    book.add_table(scope.sheet_name(tr("Work orders")), table, form)


def _briefs(scope: Scope, orders: pd.DataFrame) -> pd.Series:
    """All that a crew needs in one cell, since more columns would shrink the printed page."""
    causes, briefs = cause_labels(scope.kind), []
    for order, suspects in zip(orders.itertuples(), suspects_text(scope.audit, orders["rank"], tr("; ")), strict=True):
        cause = labelled("cause", causes.get(order.cause, ""), scope.kind)
        lines = [
            " · ".join(filter(None, (cause, labelled("first_period", order.first_period, scope.kind)))),
            # The words kept with an order may be in another language, or name what belongs to another station.
            scope.reasons.get(order.rank, tr("The latest data no longer shows this case.")),
            labelled("suspects", suspects, scope.kind),
        ]
        briefs.append("\n".join(filter(None, lines)))
    return pd.Series(briefs)


def add_order_record(book: Book, scope: Scope) -> None:
    """Every order so far. A station's open ones are on its form."""
    orders = scope.orders
    orders = orders if scope.office is None else orders[orders["state"] == "closed"]
    if orders.empty:
        return
    sent = ["order", "id", "name", "office", "number", "cause", "owner", "issued_on", "due_on", "state"]
    found = ["billed_kwh", "remark", "inspected_on", "inspector", "effect", "before_pct", "after_pct", "saved_kwh"]
    columns = [
        *list_columns(scope, orders.assign(number=orders["number"].where(orders["number"] > 0))[sent]),
        # Under the form's heading, an old copy of this sheet would be read back over newer findings.
        replace(result_column("finding", orders["finding"]), heading=tr("What was found")),
        *list_columns(scope, orders[found]),
    ]
    form = Form(scope.title(tr("Record of orders")), subtitle(scope.contents.latest_period))
    book.add_table(scope.sheet_name(tr("Record of orders")), Table(columns, _marks(orders), frozen_columns=2), form)


def add_stations(book: Book, contents: Contents) -> None:
    view = contents.view
    if view and not view.stations.empty:
        note = tr("The hit rate is the share of completed orders that confirmed a fault.")
        form = Form(tr("Work orders by office"), subtitle(view.period, note))
        book.add_table(tr("Orders by office"), office_table(view.stations, view.all_stations, None), form)


def _marks(orders: pd.DataFrame) -> np.ndarray:
    return np.where(orders["state"] == "overdue", Mark.HIGH, Mark.NONE)
