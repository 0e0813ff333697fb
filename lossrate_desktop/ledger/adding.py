"""Lays an import's rows and readings over those held, and says what that changed."""

from dataclasses import dataclass, field, replace
from datetime import datetime

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.readings import Readings, merge_readings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger import blocks
from lossrate_desktop.ledger.conforming import conformed, conformed_readings, type_of
from lossrate_desktop.ledger.history import among, keyed, read_rows, readings_of
from lossrate_desktop.ledger.index import Columns, Entry, Layer, ReadingsLayer
from lossrate_desktop.ledger.store import Store, digest_of, parquet_of
from lossrate_desktop.ledger.views import Added, Details, Import
from lossrate_desktop.ledger.work import orders
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress

CORRECTION_COLUMNS = ["kind", "id", "name", "period", "column", "before", "after"]
_NO_CORRECTIONS = pd.DataFrame(columns=CORRECTION_COLUMNS, dtype="str")
# Below this, two figures differ only by the arithmetic of a unit's conversion.
_RELATIVE_TOLERANCE = 1e-9


def add(store: Store, dataset: Dataset, now: datetime, progress: Progress) -> Added:
    """Inside a transaction, which is left with nothing to commit where the files bring nothing new."""
    before = store.index
    addition = _Addition(store)
    # Our own workbook, sent back with nothing filled in, is no export.
    for part in [] if dataset.is_own_result else dataset.by_kind():
        addition.add_rows(part, progress)
    if dataset.readings is not None:
        addition.add_readings(conformed_readings(store, dataset.readings))
    periods = sorted(layer.period for layer in addition.layers) or [""]
    summary = Import(
        before.last_import + 1,
        now,
        tuple(path.name for path in dataset.paths),
        periods[0],
        periods[-1],
        addition.new_rows,
        addition.corrected_rows,
        addition.new_readings,
        findings=0,
    )
    entry = Entry(
        summary=summary,
        layers=tuple(addition.layers),
        readings=tuple(addition.readings),
        columns=addition.columns,
        notes=store.write_frame(blocks.notes_table(dataset.notes)),
    )
    # Findings may be about the rows that came with them.
    store.revise(imports=(*before.imports, entry), last_import=summary.number)
    findings, unmatched = orders.attach(store, dataset.returns, summary.number) if dataset.returns else (0, [])
    summary = replace(summary, findings=findings)
    corrections = pd.concat(addition.corrections or [_NO_CORRECTIONS], ignore_index=True)
    outcome = {
        "summary": summary,
        "corrections": store.write_frame(corrections) if len(corrections) else None,
        "unmatched": store.write_frame(blocks.notes_table(unmatched)) if unmatched else None,
    }
    store.update(imports=(*before.imports, entry.model_copy(update=outcome)))
    lines = _outcome(summary)
    if not lines:
        store.index = before
    told = lines + addition.lines if lines else [Text("These files bring nothing new. The ledger is unchanged.")]
    if dataset.is_own_result:
        told.append(Text("They are results that this program wrote, and no finding is filled in."))
    if addition.superseded:
        told.append(Text("These figures were added before, and corrected since. To go back, undo the correction."))
    return Added(
        summary if lines else None,
        tuple(told),
        corrections,
        tuple(unmatched),
        pd.concat(addition.keys or [pd.DataFrame(columns=["id", "period", "kind"], dtype="str")]).sort_index(),
    )


def _outcome(summary: Import) -> list[Text]:
    periods = " – ".join(dict.fromkeys([summary.first_period, summary.last_period]))
    lines = (
        Text("Rows added for {periods}: {count:,}.", periods=periods, count=summary.new_rows),
        Text("Rows corrected: {count:,}.", count=summary.corrected_rows),
        Text("Customers' readings added or corrected: {count:,}.", count=summary.readings),
        Text("Findings attached to their orders: {count:,}.", count=summary.findings),
    )
    return [line for line in lines if line.values["count"]]


def _entry(store: Store, number: int) -> Entry:
    for entry in store.index.imports:
        if entry.summary.number == number:
            return entry
    raise UserError(Text("The ledger has no import {number}.", number=number))


def details(store: Store, number: int) -> Details:
    def notes(block: str | None) -> tuple[Note, ...]:
        return tuple(blocks.notes_of(store.read_table(block))) if block else ()

    entry = _entry(store, number)
    corrections = store.read_frame(entry.corrections) if entry.corrections else _NO_CORRECTIONS.copy()
    return Details(corrections, notes(entry.unmatched), notes(entry.notes))


def undo(store: Store, number: int) -> None:
    """Inside a transaction."""
    index, undone = store.index, _entry(store, number)
    # A model that learnt from the wrong file must not outlive it.
    models = {
        kind: model.model_copy(update={"is_undone": True})
        if kind in undone.columns and number <= model.last_import
        else model
        for kind, model in index.models.items()
    }
    store.revise(imports=tuple(entry for entry in index.imports if entry is not undone), models=models, lists=None)
    orders.forget_import(store, number)


@dataclass
class _Addition:
    store: Store
    layers: list[Layer] = field(default_factory=list)
    readings: list[ReadingsLayer] = field(default_factory=list)
    columns: dict[AssetKind, Columns] = field(default_factory=dict)
    lines: list[Text] = field(default_factory=list)
    corrections: list[pd.DataFrame] = field(default_factory=list)
    # The kind, id and period of each row given, by its position in the files.
    keys: list[pd.DataFrame] = field(default_factory=list)
    corrected_rows: int = 0
    new_readings: int = 0
    # Periods of an export that was added before, and has been corrected since.
    superseded: int = 0

    @property
    def new_rows(self) -> int:
        return sum(layer.new_rows for layer in self.layers)

    def add_rows(self, given: Dataset, progress: Progress) -> None:
        """`given` is of one kind."""
        dataset = conformed(self.store, given, self.lines)
        kind, held = dataset.kind, self.store.index.layers(dataset.kind)
        self.keys.append(dataset.table[["id", "period"]].assign(kind=kind.value))
        self.keys[-1].index = pd.Index(dataset.positions)
        table = dataset.table.assign(**{blocks.DOUBT: blocks.doubts_column(dataset)})
        periods = sorted(table.groupby("period").indices.items())
        for done, (period, positions) in enumerate(periods):
            progress(done / len(periods), Text("Adding to the ledger"))
            rows = table.take(positions)
            origins = None if dataset.origins is None else dataset.origins.take(positions)
            source = parquet_of(blocks.source_table(dataset.original.take(positions), origins))
            # Of the rows as given, since what is carried over from the ledger may have changed since.
            fingerprint = digest_of(source + parquet_of(given.table.take(positions)))
            earlier = [layer.fingerprint for layer in held.get(period, ())]
            if fingerprint in earlier:
                self.superseded += fingerprint != earlier[-1] and len(self._compare(kind, period, rows)[1]) > 0
                continue
            new_rows, corrections = self._compare(kind, period, rows) if earlier else (len(rows), None)
            if corrections is not None and len(corrections):
                self.corrections.append(corrections)
                self.corrected_rows += corrections.id.nunique()
            layer = Layer(
                kind=kind,
                period=period,
                rows=len(rows),
                new_rows=new_rows,
                fingerprint=fingerprint,
                table=self.store.write_frame(rows),
                source=self.store.write(source),
            )
            self.layers.append(layer)
        if any(layer.kind == kind for layer in self.layers):
            self.columns[kind] = Columns(
                types={name: type_of(column) for name, column in dataset.table.items()},
                features=dataset.feature_columns,
                chosen_features=tuple(sorted(dataset.chosen_features)),
                roles={match.header: match.role for match in dataset.columns},
                percent_headers=tuple(sorted(dataset.percent_headers)),
            )

    def _compare(self, kind: AssetKind, period: str, rows: pd.DataFrame) -> tuple[int, pd.DataFrame]:
        """How many of the rows are of assets new to the period, and how the others differ from those held."""
        held = read_rows(self.store, kind, [period])
        is_known = among(rows.id, held.id)
        before, after = keyed(held[among(held.id, rows.id)], ["id"]).align(keyed(rows[is_known], ["id"]))
        names = after["name"].fillna(before["name"]) if "name" in after else pd.Series("", after.index)
        lines = []
        for column in after.columns.drop(["period", blocks.DOUBT]):
            changed = _differ(before[column], after[column])
            if changed.any():
                values = {"before": _shown(before[column][changed]), "after": _shown(after[column][changed])}
                lines.append(pd.DataFrame(values).assign(name=names[changed].fillna(""), column=column).reset_index())
        corrections = pd.concat(lines).assign(kind=kind.value, period=period) if lines else pd.DataFrame()
        return int((~is_known).sum()), corrections.reindex(columns=CORRECTION_COLUMNS).sort_values("id", kind="stable")

    def add_readings(self, readings: Readings) -> None:
        held = [layer for entry in self.store.index.imports for layer in entry.readings]
        accounts = self.store.write_frame(readings.accounts)
        read_accounts: dict[str, pd.DataFrame] = {}
        for period, energy_kwh in zip(readings.periods, readings.energy_kwh.T, strict=True):
            energies = self.store.write_frame(pd.DataFrame({"energy_kwh": energy_kwh}))
            layer = ReadingsLayer(period=period, accounts=accounts, energies=energies)
            earlier = [readings_of(self.store, other, read_accounts) for other in held if other.period == period]
            given = Readings(readings.accounts, (period,), energy_kwh[:, None])
            if not earlier or _changes(merge_readings(earlier), given):
                self.readings.append(layer)
                self.new_readings += len(given)


def _changes(held: Readings, given: Readings) -> bool:
    merged = merge_readings([held, given])
    return not np.array_equal(merged.energy_kwh, held.energy_kwh, equal_nan=True)


def _differ(before: pd.Series, after: pd.Series) -> np.ndarray:
    if before.dtype == after.dtype == float:
        return ~np.isclose(before, after, rtol=_RELATIVE_TOLERANCE, atol=0, equal_nan=True)
    return (_shown(before) != _shown(after)).to_numpy()


def _shown(values: pd.Series) -> pd.Series:
    if values.dtype == float:
        return values.map("{:.10g}".format, na_action="ignore").astype("str").fillna("")
    return values.astype("str").fillna("")
