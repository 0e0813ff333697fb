"""The rows and readings that a ledger holds, once later imports have replaced earlier ones."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.choices import FEATURE, ColumnMatch
from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.readings import Readings, merge_readings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.ledger import blocks
from lossrate_desktop.ledger.index import Layer, ReadingsLayer
from lossrate_desktop.ledger.periods import span_of, step_of, up_to
from lossrate_desktop.ledger.store import Store, stacked

# The importer's limit for one audit.
_MOST_READINGS = 40_000_000


def latest_within(layers: dict[str, list[Layer]], periods: Sequence[str], most_rows: int) -> list[str]:
    """The latest of the periods that fit in so many rows, and never none."""
    rows = np.cumsum([rows_in(layers[period]) for period in reversed(periods)])
    return list(periods[-max(int((rows <= most_rows).sum()), 1) :])


def rows_in(layers: Sequence[Layer]) -> int:
    """Near enough to budget by: a later layer either corrects the earlier ones' rows or brings new ones."""
    return max(sum(layer.new_rows for layer in layers), *(layer.rows for layer in layers))


def read_rows(store: Store, kind: AssetKind, periods: Sequence[str], columns: list[str] | None = None) -> pd.DataFrame:
    """In the order of the periods. `columns`, if given, has `id` among them."""
    layers = store.index.layers(kind)
    layers = {period: layers[period] for period in periods}
    return stacked([_shown(table, shown) for _, table, shown in _layered(store, layers.values(), columns)])


def _layered(
    store: Store, periods: Collection[Sequence[Layer]], columns: list[str] | None
) -> Iterator[tuple[Layer, pa.Table, pa.ChunkedArray | None]]:
    """Each layer that still shows, its table, and the rows that no later layer hides. None is all of them."""
    # An export of the month so far repeats its earlier days.
    distinct = [
        [layer for place, layer in enumerate(layers, 1) if all(layer.table != later.table for later in layers[place:])]
        for layers in periods
    ]
    tables = iter(store.read_tables((layer.table for layers in distinct for layer in layers), columns))
    for layers in distinct:
        own = [next(tables) for _ in layers]
        for place, (layer, table) in enumerate(zip(layers, own, strict=True), 1):
            later_ids = [chunk for later in own[place:] for chunk in later["id"].chunks]
            shown = pc.invert(pc.is_in(table["id"], pa.concat_arrays(later_ids))) if later_ids else None
            if shown is None or pc.any(shown).as_py():
                yield layer, table, shown


def _shown(table: pa.Table, shown: pa.ChunkedArray | None) -> pa.Table:
    return table if shown is None else table.filter(shown)


def read_dataset(store: Store, kind: AssetKind, periods: Sequence[str], only: Collection[str] | None = None) -> Dataset:
    """Without the users' own cells, which `located` adds. `only` limits the table's columns."""
    understood = store.index.columns(kind)
    names = list(dict.fromkeys(name for columns in reversed(understood) for name in columns.types))
    names = [name for name in names if only is None or name in only]
    table = read_rows(store, kind, periods, [*names, blocks.DOUBT])
    codes, rules = pd.factorize(table.pop(blocks.DOUBT))
    # The latest import to have a column says whether it is a feature.
    is_feature = {name: name in columns.features for columns in understood for name in columns.types}
    chosen = {name for columns in understood for name in columns.chosen_features}
    chosen |= {header for header, role in store.index.setup.choices.roles.items() if role == FEATURE}
    roles = {header: role for columns in understood for header, role in columns.roles.items()}
    return Dataset(
        table,
        table[[]],
        tuple(name for name in table if is_feature[name]),
        codes >= 0,
        kind,
        tuple(ColumnMatch(header, role) for header, role in roles.items()),
        doubts={blocks.as_text(rule): codes == code for code, rule in enumerate(rules) if rule},
        chosen_features=frozenset(chosen.intersection(table)),
        percent_headers=frozenset(understood[-1].percent_headers),
        paths=(store.path,),
    )


def located(store: Store, dataset: Dataset, rows: pd.DataFrame | None, cells: bool, first: int) -> Dataset:
    """Its `positions` are those in `rows`, or else count its last period from `first`. The other rows have -1."""
    keys = dataset.table[["id", "period"]]
    if rows is None:
        wanted = keys[keys.period == keys.period.iloc[-1]]
        wanted = wanted.assign(position=first + np.arange(len(wanted)))
    else:
        wanted = rows[rows.kind == dataset.kind].reset_index(names="position")
    held = keys[keys.period.isin(wanted.period.unique())]
    found = keyed(wanted, ["id", "period"]).position.reindex(keyed(held, ["id", "period"]).index, fill_value=-1)
    positions = np.full(len(dataset), -1)
    positions[held.index] = found
    return replace(with_sources(store, dataset, held.period.unique()) if cells else dataset, positions=positions)


def among(ids: pd.Series, others: Collection[str]) -> pd.Series:
    """As `isin`, which goes through the others one by one in Python."""
    found = pc.is_in(pa.array(ids, pa.large_string()), pa.array(pd.array(others, "str"), pa.large_string()))
    return pd.Series(found.to_numpy(zero_copy_only=False), ids.index)


def keyed(rows: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Indexed by the keys and a count, since an id may stand on several rows of a period."""
    return rows.set_index([*keys, rows.groupby(keys).cumcount().rename("@repeat")])


def with_sources(store: Store, dataset: Dataset, periods: Collection[str]) -> Dataset:
    """The cells as written and their places, for the rows of those periods. The other rows' are blank."""
    layers = store.index.layers(dataset.kind)
    frames = [
        blocks.source_frame(_shown(store.read_table(layer.source), shown))
        for layer, _, shown in _layered(store, [layers[period] for period in sorted(periods)], ["id"])
    ]
    if not frames:
        return dataset
    positions = np.flatnonzero(dataset.table.period.isin(periods))
    cells = pd.concat(frames, ignore_index=True).reindex(range(len(positions))).set_axis(positions)
    places = list(blocks.ORIGINS.values())
    origins = cells.reindex(index=dataset.table.index, columns=places).set_axis(list(blocks.ORIGINS), axis=1)
    origins = origins.fillna({"row": 0}).astype({"file": "str", "sheet": "str", "row": int}).fillna("")
    original = cells.drop(columns=places, errors="ignore").reindex(dataset.table.index)
    return replace(dataset, original=original, origins=origins)


def read_notes(store: Store, kind: AssetKind, period: str) -> tuple[Note, ...]:
    """The data report of the last import that gave rows to the period."""
    entries = [
        e for e in store.index.imports if any((layer.kind, layer.period) == (kind, period) for layer in e.layers)
    ]
    return tuple(blocks.notes_of(store.read_table(entries[-1].notes)))


def read_readings(store: Store, dataset: Dataset, within: Sequence[str]) -> Readings | None:
    """Its assets' customers over those periods, as far back as one audit may hold."""
    layers = [layer for entry in store.index.imports for layer in entry.readings]
    periods = up_to(sorted({layer.period for layer in layers}), within[-1])
    periods = [period for period in periods if span_of(period)[1] >= span_of(within[0])[0]]
    ids = dataset.table.id.unique() if periods else []
    accounts: dict[str, pd.DataFrame] = {}
    parts: list[Readings] = []
    count = 0
    for period in reversed(periods):
        found = [readings_of(store, layer, accounts).of_assets(ids) for layer in layers if layer.period == period]
        found = [part for part in found if len(part.accounts)]
        if found and (not parts or step_of(period) == step_of(parts[0].periods[0])):
            count += len(found[-1].accounts)
            if parts and count > _MOST_READINGS:
                break
            parts = found + parts
    return merge_readings(parts) if parts else None


def readings_of(store: Store, layer: ReadingsLayer, accounts: dict[str, pd.DataFrame]) -> Readings:
    """`accounts` keeps the tables that have been read, since many layers share one."""
    if layer.accounts not in accounts:
        accounts[layer.accounts] = store.read_frame(layer.accounts)
    energy_kwh = store.read_table(layer.energies)["energy_kwh"].to_numpy()
    return Readings(accounts[layer.accounts], (layer.period,), energy_kwh[:, None])
