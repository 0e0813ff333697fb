"""Every table of losses is stacked, and the tables that add to its rows are joined to it."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.importing.accounting import set_aside_all
from lossrate_desktop.importing.columns.parsing import Parsed
from lossrate_desktop.importing.joining.archives import completes, join
from lossrate_desktop.importing.joining.identities import distinct_ids, identified
from lossrate_desktop.importing.joining.overlaps import without_overlaps
from lossrate_desktop.importing.values.grains import Grain, finest_grain
from lossrate_desktop.support.language import Text


def combine(tables: Sequence[Parsed], choices: ImportChoices) -> Parsed:
    ranked = sorted(tables, key=_standing, reverse=True)
    losses, archives, notes = ranked[:1], [], []
    for table in ranked[1:]:
        if reason := _why_set_aside(table, losses):
            notes += set_aside_all(table.origin, reason, is_warning=bool(table.measures))
        elif not table.measures or any(completes(table, other) for other in losses):
            archives.append(table)
        else:
            losses.append(table)
    for problem in (problem for table in losses + archives for problem in table.problems):
        raise problem
    main = _as_one(losses, choices)
    # Of two exports of the other energy, too, only one counts.
    for archive in sorted(archives, key=lambda table: table.origin.part.iloc[0]):
        main = join(main, _as_one([archive], choices) if archive.measures else archive, choices)
    return replace(main, values=main.values.assign(id=distinct_ids(main))).noting(notes)


def _standing(table: Parsed) -> tuple[int, ...]:
    # Of two tables with one energy each, the shorter periods are added up into the longer.
    coarseness = 0 if table.gives_rate else -(finest_grain(table.values.period) or Grain.DAY)
    return table.gives_rate, table.names_assets, len(table.measures), coarseness, len(table)


def _why_set_aside(table: Parsed, losses: list[Parsed]) -> Text | None:
    if table.measures and _sums_up(table, losses):
        return Text("Set aside: this table sums up the others.")
    if _has_guessed_id(table) and table.measures == {"recorded_pct"} and not _has_guessed_id(losses[0]):
        return Text("Set aside: this table has only rates, and no header names its assets.")
    if table.names_assets != losses[0].names_assets or not (table.measures or table.names_assets):
        return Text("Set aside: this table cannot be matched to the others, since only one of them names its assets.")
    return None


def _has_guessed_id(table: Parsed) -> bool:
    return any(match.role == "id" and match.unsure for match in table.matches.values())


def _sums_up(table: Parsed, losses: list[Parsed]) -> bool:
    """Its rows are the others' offices, or no sure assets at all, with the same energy in all."""
    if table.names_assets:
        keys = table.values["id" if "id" in table.values else "name"]
        groups = [other.values[key] for other in losses for key in ("office", "manager") if key in other.values]
        if groups and keys.isin(pd.concat(groups).dropna().unique()).mean() > 0.5:
            return True
        if not _has_guessed_id(table):
            return False
    elif not losses[0].names_assets and set(table.origin.file) <= set(losses[0].origin.file):
        return len(table) < len(losses[0]) and set(table.values) != set(losses[0].values)
    energies = table.measures.intersection(*(other.measures for other in losses)) - {"recorded_pct"}
    totals = [(table.values[key].sum(), sum(other.values[key].sum() for other in losses)) for key in energies]
    return len(table) < len(losses[0]) and bool(totals) and all(np.isclose(*pair, rtol=1e-3) for pair in totals)


def _as_one(tables: list[Parsed], choices: ImportChoices) -> Parsed:
    stacked = _stacked(tables)
    kinds = {part: table.kind for table in tables for part in table.origin.part.unique()}
    return without_overlaps(identified(stacked, kinds, choices.answers))


def _stacked(tables: list[Parsed]) -> Parsed:
    """In input order."""
    if len(tables) == 1 and tables[0].origin.part.is_monotonic_increasing:
        return tables[0]
    tables = sorted(tables, key=lambda table: table.origin.part.iloc[0])
    frames = ((table.values, table.original, table.origin) for table in tables)
    values, original, origin = (pd.concat(parts, ignore_index=True) for parts in zip(*frames, strict=True))
    # A column of numbers in one file and words in another is words.
    values = values.astype(dict.fromkeys(values.columns[values.dtypes == np.dtype(object)], "str"))
    matches = {header: match for table in tables for header, match in table.matches.items()}
    notes = tuple(note for table in tables for note in table.notes)
    in_percent = frozenset.intersection(*(table.percent_headers for table in tables))
    stacked = Parsed(values, original, origin, matches, tables[0].kind, notes, percent_headers=in_percent)
    return stacked.take(np.argsort(origin.part.to_numpy(), kind="stable"))
