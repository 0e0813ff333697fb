"""The ledger's table of contents. It names each block by the SHA-256 of its bytes."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import StringConstraints

from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger.periods import in_order
from lossrate_desktop.ledger.views import Import, Setup
from lossrate_desktop.support.record import Record

Period = Annotated[str, StringConstraints(pattern=r"^\d{4}(Q[1-4]|-(0[1-9]|1[0-2])(-\d\d)?)?$")]


class Layer(Record):
    """One import's rows of one kind and period. They hide the same assets' rows in earlier layers."""

    kind: AssetKind
    period: Period
    rows: int
    # Of assets that the period did not have yet.
    new_rows: int
    # Of the figures and the files' names, to know the same export again.
    fingerprint: str
    table: str
    # Each row's file, sheet, row number and cells as written.
    source: str


class ReadingsLayer(Record):
    period: Period
    accounts: str
    energies: str


class Columns(Record):
    """How one import understood the columns of one kind."""

    # Each column of the table, as "number", "date" or "text".
    types: dict[str, str]
    features: tuple[str, ...]
    chosen_features: tuple[str, ...]
    # By header.
    roles: dict[str, str]
    percent_headers: tuple[str, ...]


class Entry(Record):
    summary: Import
    layers: tuple[Layer, ...]
    readings: tuple[ReadingsLayer, ...]
    columns: dict[AssetKind, Columns]
    # Its data report, the figures that it corrected, and the returned lines that the user had to look at.
    notes: str
    corrections: str | None = None
    unmatched: str | None = None


class KeptModel(Record):
    block: str
    settings: TrainingSettings
    # What the ledger held when the model was trained or handed in.
    rows_held: int
    last_period: str
    last_import: int
    # One of those imports has been undone since.
    is_undone: bool = False


class Lists(Record):
    """What judging last found, so that reopening need not judge."""

    # The release, the language and the revision that they were made with.
    basis: str
    period: Period
    # By the names of the frames of Judged.
    tables: dict[str, str]


class Index(Record):
    # Counts the changes that bear on judging.
    revision: int = 0
    # Numbers are never given twice, even after an undo.
    last_import: int = 0
    last_order: int = 0
    last_case: int = 0
    setup: Setup = Setup()
    imports: tuple[Entry, ...] = ()
    models: dict[AssetKind, KeptModel] = {}  # noqa: RUF012
    # The tables of cases' numbers, orders, findings and targets, by name.
    registers: dict[str, str] = {}  # noqa: RUF012
    # Each period's estimates, by a digest of the model and the rows that they came from.
    estimates: dict[str, str] = {}  # noqa: RUF012
    # The assets and states of the cases at each period that has been judged, by a digest of the rows up to it.
    states: dict[str, str] = {}  # noqa: RUF012
    # The latest period when each kind was first judged.
    first_listed: dict[AssetKind, str] = {}  # noqa: RUF012
    lists: Lists | None = None

    def layers(self, kind: AssetKind) -> dict[str, list[Layer]]:
        """By period, in order, and within a period the earliest first."""
        by_period: dict[str, list[Layer]] = {}
        for entry in self.imports:
            for layer in entry.layers:
                if layer.kind == kind:
                    by_period.setdefault(layer.period, []).append(layer)
        return dict(sorted(by_period.items()))

    def columns(self, kind: AssetKind) -> list[Columns]:
        return [entry.columns[kind] for entry in self.imports if kind in entry.columns]

    @property
    def kinds(self) -> list[AssetKind]:
        return [kind for kind in AssetKind if self.layers(kind)]

    @property
    def periods(self) -> list[str]:
        return in_order({layer.period for entry in self.imports for layer in entry.layers})

    def blocks(self) -> Iterator[str]:
        for entry in self.imports:
            yield from filter(None, (entry.notes, entry.corrections, entry.unmatched))
            yield from (block for layer in entry.layers for block in (layer.table, layer.source))
            yield from (block for layer in entry.readings for block in (layer.accounts, layer.energies))
        yield from (model.block for model in self.models.values())
        yield from (*self.registers.values(), *self.estimates.values(), *self.states.values())
        if self.lists:
            yield from self.lists.tables.values()
