"""An open ledger, and all that can be done with one.

The model's and the audit's libraries load only when they are needed, so that stored lists show without them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING

import pandas as pd

from lossrate_desktop.audit.findings import Audit
from lossrate_desktop.fields.dataset import Dataset
from lossrate_desktop.fields.orders import Finding
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger import adding, follow_up, lists
from lossrate_desktop.ledger.history import located
from lossrate_desktop.ledger.lists import Judged
from lossrate_desktop.ledger.store import Store
from lossrate_desktop.ledger.views import Added, Change, Details, Import, Setup, Trainer, View
from lossrate_desktop.ledger.work import orders
from lossrate_desktop.ledger.work.registers import read_register, write_register
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import check_output
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    from lossrate_desktop.ledger.modelling import Modeller
    from lossrate_desktop.model.bundle import Model


class Ledger:
    """Holds its file until closed. Any thread may call it. Each change is on disk, whole, when its call returns."""

    def __init__(self, store: Store, train: Trainer) -> None:
        self.path = store.path
        # What the creation or the latest `add` did, since the ledger was opened.
        self.last_added: Added | None = None
        self._store = store
        self._train = train
        self._lock = RLock()
        # The last judging, with its basis.
        self._judged: tuple[str, Judged] | None = None

    @classmethod
    def open(cls, path: Path, train: Trainer) -> Ledger:
        return cls(Store.open(path), train)

    @classmethod
    def create(
        cls, path: Path, dataset: Dataset, setup: Setup, models: Iterable[Model], train: Trainer, progress: Progress
    ) -> Ledger:
        def check_path() -> None:
            check_output(path, dataset.paths)
            if path.exists():
                raise UserError(Text("{file} exists, and a new ledger never replaces a file.", file=path))

        check_path()
        with closing(cls(Store.in_memory(path), train)) as draft:
            draft.keep_setup(setup)
            first_added = draft.add(dataset, progress)
            if not draft.periods:
                raise UserError(Text("A new ledger needs a loss table. Add these files after one, or with it."))
            draft.keep_models(models)
            check_path()
            draft._store.copy_to(path)
        ledger = cls.open(path, train)
        ledger.last_added = first_added
        return ledger

    @cached_property
    def _modeller(self) -> Modeller:
        from lossrate_desktop.ledger.modelling import Modeller

        return Modeller(self._store, self._train)

    def close(self) -> None:
        with self._lock:
            self._store.close()

    @contextmanager
    def _changing(self) -> Iterator[Store]:
        with self._lock, self._store.transaction():
            yield self._store

    @property
    def periods(self) -> list[str]:
        return self._store.index.periods

    @property
    def setup(self) -> Setup:
        return self._store.index.setup

    def keep_setup(self, setup: Setup) -> None:
        """New training settings take effect when the ledger is next judged."""
        with self._changing() as store:
            if (setup.rules, setup.pass_bands_pct) != (self.setup.rules, self.setup.pass_bands_pct):
                store.revise()
            store.update(setup=setup)

    def models(self) -> Mapping[AssetKind, Model]:
        with self._lock:
            return {kind: self._modeller.model(kind) for kind in self._store.index.models}

    def keep_models(self, models: Iterable[Model]) -> None:
        """Judge with these from now on."""
        with self._changing():
            self._modeller.keep(models)

    def add(self, dataset: Dataset, progress: Progress = silent) -> Added:
        """Keep the rows, of either kind or both, with their customers' readings and crews' findings."""
        with self._changing() as store:
            added = adding.add(store, dataset, datetime.now().replace(microsecond=0), progress)
        self.last_added = added
        return added

    def imports(self) -> list[Import]:
        """Latest first."""
        return [entry.summary for entry in reversed(self._store.index.imports)]

    def details(self, number: int) -> Details:
        with self._lock:
            return adding.details(self._store, number)

    def undo(self, number: int) -> None:
        """Leave the rows and findings as if that import had never been made."""
        with self._changing() as store:
            adding.undo(store, number)
        self.last_added = None

    def stored_view(self) -> View | None:
        """The lists as last judged, at once and without `audits`. None where they are out of date."""
        with self._lock:
            judged = lists.stored(self._store)
            return self._view_of(judged) if judged else None

    def view(self, period: str | None = None, progress: Progress = silent, retrain: bool = False) -> View:
        """The ledger at one of its periods, or else its latest. It judges and trains only where it must."""
        from lossrate_desktop.ledger.judging import judge_at

        with self._lock:
            if not self.periods:
                raise UserError(Text("The ledger holds no rows. Add an export to it."))
            period = period if period and period in self.periods else self.periods[-1]
            if retrain or not self._judged or self._judged[0] != f"{lists.basis(self._store)} {period}":
                # The audits before are let go first, since two of a large ledger would not fit in memory.
                self._judged = None
                judged = judge_at(self._store, self._modeller, period, retrain, progress)
                self._judged = f"{lists.basis(self._store)} {period}", judged
            return self._view_of(self._judged[1])

    def _view_of(self, judged: Judged) -> View:
        standing = orders.standing_orders(self._store, date.today()).drop(columns="period_received")
        standing = standing.merge(judged.effects, on="order", how="left").fillna({"effect": ""})
        cases = judged.cases.join(orders.orders_of_cases(judged.cases, standing))
        audits = []
        for audit in judged.audits:
            sent = cases.loc[cases.kind == audit.dataset.kind, ["order", "order_state", "finding"]]
            audits.append(replace(audit, cases=audit.cases.join(sent.set_axis(audit.cases.index))))
        return View(
            judged.period,
            tuple(self.periods),
            cases,
            {AssetKind(line.pop("kind")): Change(**line) for line in judged.changes.to_dict("records")},
            standing.iloc[::-1].reset_index(drop=True),
            *follow_up.station_figures(standing),
            follow_up.targets_met(read_register(self._store, "targets"), judged.month_rates),
            tuple(audits),
            judged.notices,
        )

    def located(self, view: View, rows: pd.DataFrame | None, cells: bool) -> list[Audit]:
        """The view's audits, in which only `Added.rows`, or else the view's period, have positions to be written at.

        With `cells`, those rows have the users' own cells and their origins too.
        """
        audits: list[Audit] = []
        with self._lock:
            for audit in view.audits:
                first = sum(len(earlier.dataset) for earlier in audits)
                audits.append(replace(audit, dataset=located(self._store, audit.dataset, rows, cells, first)))
        return audits

    def issue_orders(self, view: View, numbers: Collection[int], owner: str, due_on: date) -> list[str]:
        """Send these cases, and give their orders' numbers. With no owner, each goes to its asset's manager.

        A case whose order is still open is not sent twice.
        """
        with self._changing() as store:
            return orders.issue(store, view.cases[view.cases.number.isin(numbers)], view.period, owner, due_on)

    def amend_order(self, order: str, owner: str, due_on: date) -> None:
        with self._changing() as store:
            orders.amend(store, order, owner, due_on)

    def cancel_order(self, order: str) -> None:
        with self._changing() as store:
            orders.cancel(store, order)

    def record_finding(self, order: str, finding: Finding | None) -> None:
        """A finding typed in by hand. None opens the order again."""
        with self._changing() as store:
            orders.record(store, order, finding)
            store.revise()

    def issue_targets(self, kind: AssetKind, targets: pd.DataFrame) -> None:
        """Keep the table of audit.targets, in place of any issued for the same month."""
        with self._changing() as store:
            held = read_register(store, "targets")
            kept = held[(held.kind != kind) | ~held.period.isin(targets.period)]
            write_register(store, "targets", kept, targets.assign(kind=kind.value))

    def copy_to(self, path: Path) -> None:
        """Back it up while it is open."""
        with self._lock:
            check_output(path, [self.path])
            self._store.copy_to(path)
