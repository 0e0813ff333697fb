"""The rows and readings that a ledger holds, once later imports have replaced earlier ones."""

from collections.abc import Collection, Sequence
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
from lossrate_desktop.ledger.store import Store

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
    tables = [
        table if shown is None else table.filter(shown)
        for period in periods
        for table, shown in _layered(store, layers[period], columns)
    ]
    return pa.concat_tables(tables, promote_options="permissive").combine_chunks().to_pandas(split_blocks=True)


def _layered(
    store: Store, layers: Sequence[Layer], columns: list[str] | None
) -> list[tuple[pa.Table, pa.ChunkedArray | None]]:
    """Each layer's table, and the rows of it that no later layer hides. The last has None, for all."""
    distinct = list(dict.fromkeys(layer.table for layer in reversed(layers)))
    tables = {block: store.read_table(block, columns) for block in distinct}
    layered: list[tuple[pa.Table, pa.ChunkedArray | None]] = []
    later_ids: list[pa.Array] = []
    for layer in reversed(layers):
        table = tables[layer.table]
        hidden = pc.is_in(table["id"], pa.concat_arrays(later_ids)) if later_ids else None
        layered.insert(0, (table, None if hidden is None else pc.invert(hidden)))
        later_ids += table["id"].chunks if hidden is None else table["id"].filter(pc.invert(hidden)).chunks
    return layered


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
    return replace(_with_sources(store, dataset, held.period.unique()) if cells else dataset, positions=positions)


def keyed(rows: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Indexed by the keys and a count, since an id may stand on several rows of a period."""
    return rows.set_index([*keys, rows.groupby(keys).cumcount().rename("@repeat")])


def _with_sources(store: Store, dataset: Dataset, periods: Collection[str]) -> Dataset:
    """The cells as written and their places, for the rows of those periods. The other rows' are blank."""
    layers = store.index.layers(dataset.kind)
    frames = []
    for period in sorted(periods):
        for layer, (_, shown) in zip(layers[period], _layered(store, layers[period], ["id"]), strict=True):
            if shown is None or pc.any(shown).as_py():
                source = store.read_table(layer.source)
                frames.append(blocks.source_frame(source if shown is None else source.filter(shown)))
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
