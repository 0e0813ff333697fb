"""What judging last found, kept so that reopening shows it at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from lossrate_desktop import __version__
from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.ledger.index import Lists
from lossrate_desktop.ledger.store import Store
from lossrate_desktop.support.language import Text, current_language

_TABLES = ("cases", "changes", "effects", "month_rates")


@dataclass(frozen=True)
class Judged:
    """All that a View owes to judging. Orders and targets are joined on afterwards, since they change more often."""

    period: str
    cases: pd.DataFrame
    changes: pd.DataFrame
    effects: pd.DataFrame
    month_rates: pd.DataFrame
    audits: tuple[Audit, ...] = ()
    notices: tuple[Text, ...] = ()


def basis(store: Store) -> str:
    """Lists hold for as long as this stays the same."""
    return f"{__version__} {current_language()} {store.index.revision}"


def stored(store: Store) -> Judged | None:
    lists = store.index.lists
    if lists is None or lists.basis != basis(store):
        return None
    return Judged(lists.period, *(store.read_frame(lists.tables[name]) for name in _TABLES))


def keep(store: Store, period: str, parts: Sequence[Judged], notices: Sequence[Text]) -> Judged:
    """The kinds' lists as one."""
    tables = {name: pd.concat([getattr(part, name) for part in parts], ignore_index=True) for name in _TABLES}
    with store.transaction():
        blocks = {name: store.write_frame(table) for name, table in tables.items()}
        store.update(lists=Lists(basis=basis(store), period=period, tables=blocks))
    audits = tuple(audit for part in parts for audit in part.audits)
    return Judged(
        period, **tables, audits=audits, notices=(*notices, *(text for part in parts for text in part.notices))
    )
