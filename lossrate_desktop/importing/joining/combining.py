"""Stacking like tables, and joining ledgers to them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.importing.columns.parsing import Parsed, column_name
from lossrate_desktop.importing.joining.averaging import typical_values
from lossrate_desktop.importing.values.headers import MEASURES
from lossrate_desktop.importing.values.patterns import replaced
from lossrate_desktop.importing.values.text import by_distinct
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

# The main table's column and the ledger's. A ledger of transformers names their feeder as their parent.
_LINKS = (("id", "id"), ("name", "name"), ("id", "parent"), ("name", "parent"), ("id", "name"), ("name", "id"))
_ADDED_UP = ("capacity_kva", "customers", "customer_capacity_kva")
_ENERGIES = [key for key in MEASURES if key.endswith("_kwh")] + ["reactive_kvarh", "single_phase_kwh"]
_IDS_SHOWN = 10


def combine(tables: Sequence[Parsed], choices: ImportChoices) -> Parsed:
    """The table with the rates, the tables like it under it, and the others joined to it."""
    main = max(tables, key=lambda table: (table.gives_rate, _names_assets(table), bool(table.measures), len(table)))
    alike, ledgers, notes = [main], [], []
    for table in tables:
        if table is main:
            continue
        rivals = bool(table.measures & main.measures) or (table.gives_rate and main.gives_rate)
        if _names_assets(table) != _names_assets(main) or not (table.measures or _names_assets(table)):
            notes += _set_aside(table, Text("Set aside: this table does not name the same assets as the main one."))
        elif rivals and not _repeats(table, main) and (table.kind is main.kind or _link(main, table)):
            alike.append(table)
        elif rivals and set(table.origin.file) <= set(main.origin.file):
            notes += _set_aside(table, Text("Set aside: this table repeats or sums up the main one."))
        else:
            ledgers.append(table)
    for problem in (problem for table in alike + ledgers for problem in table.problems):
        raise problem
    main = _stack(alike)
    for ledger in ledgers:
        main = _join(main, ledger, choices)
    return replace(main, notes=(*main.notes, *notes))


def _names_assets(table: Parsed) -> bool:
    return "id" in table.values or "name" in table.values


def _has_sure_id(table: Parsed) -> bool:
    return any(match.role == "id" and not match.unsure for match in table.matches.values())


def _is_among(keys: pd.Series, others: pd.Series) -> np.ndarray:
    """As pandas' isin, which would loop over `others` in Python."""
    return pc.is_in(pa.array(keys), pa.array(others), skip_nulls=True).to_numpy(zero_copy_only=False)


def _set_aside(table: Parsed, reason: Text) -> list[Note]:
    return notes_on_rows(table.origin, np.ones(len(table), bool), reason)


def _spelling_free(ids: pd.Series) -> pd.Series:
    """One system writes 00123 or l7 where another writes 123 or L7. Ids that differ only so are left apart."""

    def loosen(distinct: pd.Series) -> pd.Series:
        loose = replaced(distinct.str.normalize("NFKC").str.upper(), r"^0+(.)", r"\1")
        return loose.mask(loose.duplicated(keep=False), distinct)

    return by_distinct(ids, loosen)


def _link(main: Parsed, other: Parsed) -> tuple[str, pd.Series, pd.Series] | None:
    """The other table's column that names the most of the main table's assets, and both tables' keys."""
    best, most = None, 0
    for own, theirs in _LINKS:
        if own in main.values and theirs in other.values and most < len(main) / 2:
            exact = main.values[own], other.values[theirs]
            for keys, other_keys in (exact, map(_spelling_free, exact)):
                if (count := _is_among(keys, other_keys).sum()) > most:
                    best, most = (theirs, keys, other_keys), count
    return best


def _repeats(table: Parsed, main: Parsed) -> bool:
    """Whether most of the table's rows are assets and periods that the main table has."""
    if not _names_assets(main):
        return set(table.origin.file) <= set(main.origin.file) and set(table.values) != set(main.values)
    if (link := _link(main, table)) is None:
        return _has_sure_id(main) and not _has_sure_id(table)
    _, keys, other_keys = link
    periods = main.values.period, table.values.period
    if not all((period != "").any() for period in periods):
        return _is_among(other_keys, keys).mean() > 0.5
    length = min(period.str.len().max() for period in periods)
    return _is_among(other_keys + periods[1].str[:length], keys + periods[0].str[:length]).mean() > 0.5


def _stack(tables: list[Parsed]) -> Parsed:
    if len(tables) == 1 and tables[0].origin.part.is_monotonic_increasing:
        return tables[0]
    tables = sorted(tables, key=lambda table: table.origin.part.iloc[0])
    origin = pd.concat([table.origin for table in tables], ignore_index=True)
    order = np.argsort(origin.part.to_numpy(), kind="stable")

    def in_order(frames: list[pd.DataFrame]) -> pd.DataFrame:
        return pd.concat(frames, ignore_index=True).take(order).reset_index(drop=True)

    values = in_order([table.values for table in tables])
    # A column of numbers in one file and words in another is words.
    values = values.astype(dict.fromkeys(values.columns[values.dtypes == np.dtype(object)], "str"))
    matches = {header: match for table in tables for header, match in table.matches.items()}
    notes = tuple(note for table in tables for note in table.notes)
    original = in_order([table.original for table in tables])
    in_percent = frozenset.intersection(*(table.percent_headers for table in tables))
    return Parsed(values, original, in_order([origin]), matches, tables[0].kind, notes, percent_headers=in_percent)


def _join(main: Parsed, ledger: Parsed, choices: ImportChoices) -> Parsed:
    link = _link(main, ledger)
    if link is None:
        if set(ledger.origin.file) <= set(main.origin.file):
            reason = Text("Set aside: this table does not name the same assets as the main one.")
            return replace(main, notes=(*main.notes, *_set_aside(ledger, reason)))
        raise UserError(
            Text(
                "None of the ids in {file} is in {other}. "
                "Check that the files belong together, and which column is the id.",
                file=ledger.origin.file.iloc[0],
                other=main.origin.file.iloc[0],
            )
        )
    link_key, asset_keys, ledger_asset_keys = link
    keys, ledger_keys, is_finer = _with_periods(main, ledger, asset_keys, ledger_asset_keys)
    left_out = ["period", "id", link_key] + (["name", *ledger.measures] if link_key == "parent" else [])
    brought = ledger.values.drop(columns=left_out, errors="ignore")
    notes = [*main.notes, *ledger.notes, *_unmatched(main, ledger, keys, ledger_keys)]
    is_coarser = 0 < ledger.values.period.str.len().max() < main.values.period.str.len().max()
    if is_coarser and len(energies := brought.columns.intersection(_ENERGIES)):
        brought = brought.drop(columns=energies)
        notes.append(Note(Text("Not used: its energies are for longer periods than the main table's."), _title(ledger)))
    repeated = ledger_keys.duplicated() & ledger_keys.notna()
    if link_key == "parent" or is_finer:
        summed = [*(_ADDED_UP if link_key == "parent" else ()), *_ENERGIES]
        by_key = typical_values(brought, ledger_keys, summed)
    else:
        by_key = brought[~repeated].set_axis(ledger_keys[~repeated])
        notes += notes_on_rows(ledger.origin, repeated, Text("Set aside: an earlier row has the same id."))
    found = by_key[by_key.index.notna()].reindex(keys).reset_index(drop=True)
    chosen = {column_name(ledger.matches[header]) for header in choices.roles if header in ledger.matches}
    values = main.values.copy(deep=False)
    for name, column in found.items():
        if name not in values or name in chosen:
            values[name] = column
        elif values[name].dtype == column.dtype:
            values[name] = values[name].fillna(column)
    matches = {**main.matches, **{h: match for h, match in ledger.matches.items() if h not in main.matches}}
    return replace(main, values=values, matches=matches, notes=tuple(notes))


def _with_periods(
    main: Parsed, ledger: Parsed, keys: pd.Series, ledger_keys: pd.Series
) -> tuple[pd.Series, pd.Series, bool]:
    """The keys with their periods, if the ledger changes by period; and whether its periods are the shorter."""
    lengths = [table.values.period.str.len().max() for table in (main, ledger)]
    has_energy = any(key in ledger.values for key in _ENERGIES)
    if not lengths[1] or not (has_energy or ledger.values.period.nunique() > 1):
        return keys, ledger_keys, False
    own, theirs = (table.values.period.str[: min(lengths)] for table in (main, ledger))
    if not has_energy and not _is_among(theirs, own).any():
        return keys, ledger_keys, True
    return keys + "\n" + own, ledger_keys + "\n" + theirs, lengths[1] > lengths[0]


def _unmatched(main: Parsed, ledger: Parsed, keys: pd.Series, ledger_keys: pd.Series) -> list[Note]:
    notes = []
    for table, own, other, theirs in ((main, keys, ledger, ledger_keys), (ledger, ledger_keys, main, keys)):
        missing = ~_is_among(own, theirs)
        names = table.values["id" if "id" in table.values else "name"][missing].dropna().unique()
        shown = ", ".join(names[:_IDS_SHOWN]) + ("…" if len(names) > _IDS_SHOWN else "")
        text = Text("Not found in {other}: {ids} ({count} in all).", other=_title(other), ids=shown, count=len(names))
        notes += notes_on_rows(table.origin, missing, text)
    return notes


def _title(table: Parsed) -> str:
    return " ".join(table.origin.loc[0, ["file", "sheet"]]).strip()
