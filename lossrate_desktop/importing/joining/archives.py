"""Joining a table of attributes, or of the other energy, to the rows of losses."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.dataset import Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.importing.accounting import set_aside, set_aside_all
from lossrate_desktop.importing.columns.parsing import Parsed, column_name
from lossrate_desktop.importing.joining.averaging import typical_values
from lossrate_desktop.importing.joining.identities import LABELS, places
from lossrate_desktop.importing.values.grains import coarsened, finest_grain
from lossrate_desktop.importing.values.headers import MEASURES
from lossrate_desktop.importing.values.text import by_distinct, spelling_free
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

# The main table's column and the archive's. An archive of transformers names their feeder as their parent.
_LINKS = (("id", "id"), ("name", "name"), ("id", "parent"), ("name", "parent"), ("id", "name"), ("name", "id"))
_ADDED_UP = ("capacity_kva", "customers", "customer_capacity_kva")
_ENERGIES = [key for key in MEASURES if key.endswith("_kwh")] + ["reactive_kvarh", "single_phase_kwh"]
_IDS_SHOWN = 10


class _Link(NamedTuple):
    # The archive's column.
    column: str
    keys: pd.Series
    archive_keys: pd.Series


def completes(other: Parsed, main: Parsed) -> bool:
    """Whether a table with one energy lists the main table's transformers, or has its rows' other energy."""
    link = None if other.gives_rate else _link(main, other)
    if link is None or link.column == "parent" or other.measures & main.measures:
        return link is not None and link.column == "parent" and main.gives_rate
    _, keys, other_keys = _by_period(main, other, link)[0]
    return max(_is_among(other_keys, keys).mean(), _is_among(keys, other_keys).mean()) > 0.5


def join(main: Parsed, archive: Parsed, choices: ImportChoices) -> Parsed:
    link = _link(main, archive)
    if link is None:
        return main.noting(_unlinked(main, archive))
    link, is_finer = _by_period(main, archive, _by_scope(main, archive, link))
    is_parent = link.column == "parent"
    left_out = ["period", "id", link.column, *(["name", *archive.measures] if is_parent else [])]
    brought = archive.values.drop(columns=left_out, errors="ignore")
    is_matched = _is_among(link.archive_keys, link.keys)
    notes = [*archive.notes, *_unmatched(main, archive, link, is_matched)]
    is_coarser = 0 < finest_grain(archive.values.period) < finest_grain(main.values.period)
    if is_coarser and len(energies := brought.columns.intersection(_ENERGIES)):
        brought = brought.drop(columns=energies)
        text = Text("Not used: its energies are for longer periods than the main table's.")
        notes.append(Note(text, archive.title, is_warning=bool(archive.measures)))
    if is_parent or is_finer:
        # A segment's length is a part of its feeder's, and a district's is not.
        parts = _ADDED_UP if archive.kind is AssetKind.DISTRICT else (*_ADDED_UP, "length_km")
        by_key = typical_values(brought, link.archive_keys, [*(parts if is_parent else ()), *_ENERGIES])
    else:
        by_key = _one_row_each(archive, brought, link.archive_keys, notes)
    found = by_key[by_key.index.notna()].reindex(link.keys).reset_index(drop=True)
    chosen = {column_name(archive.matches[header]) for header in choices.roles if header in archive.matches}
    values = main.values.copy(deep=False)
    for name, column in found.items():
        if name not in values or name in chosen:
            values[name] = column
        elif values[name].dtype == column.dtype:
            values[name] = values[name].fillna(column)
    added = {header: match for header, match in archive.matches.items() if header not in main.matches}
    lines = (*main.joined_lines, archive.origin.line.to_numpy()[is_matched])
    return replace(main, values=values, matches={**main.matches, **added}, joined_lines=lines).noting(notes)


def _is_among(keys: pd.Series, others: pd.Series) -> np.ndarray:
    """As pandas' isin, which would loop over `others` in Python."""
    return pc.is_in(pa.array(keys), pa.array(others), skip_nulls=True).to_numpy(zero_copy_only=False)


def _loosened(ids: pd.Series) -> pd.Series:
    """Ids that differ only in their spelling are left apart."""

    def loosen(distinct: pd.Series) -> pd.Series:
        loose = spelling_free(distinct)
        return loose.mask(loose.duplicated(keep=False), distinct)

    return by_distinct(ids, loosen)


def _link(main: Parsed, other: Parsed) -> _Link | None:
    """The other table's column that names the most of the main table's assets."""
    best, most = None, 0
    kinds = main.origin.kind
    is_mixed = kinds.nunique() > 1 and other.origin.kind.nunique() == 1
    for own, theirs in _LINKS:
        if own in main.values and theirs in other.values and most < len(main) / 2:
            kind = AssetKind.FEEDER if theirs == "parent" else other.kind
            exact = main.values[own].where(kinds == kind) if is_mixed else main.values[own], other.values[theirs]
            for keys, other_keys in (exact, map(_loosened, exact)):
                if (count := _is_among(keys, other_keys).sum()) > most:
                    best, most = _Link(theirs, keys, other_keys), count
    return best


def _unlinked(main: Parsed, archive: Parsed) -> list[Note]:
    if set(archive.origin.file) <= set(main.origin.file):
        return set_aside_all(
            archive.origin, Text("Set aside: this table does not name the same assets as the main one.")
        )
    raise UserError(
        Text(
            "None of the ids in {file} is in {other}. "
            "Check that the files belong together, and which column is the id.",
            file=archive.origin.file.iloc[0],
            other=main.origin.file.iloc[0],
        )
    )


def _by_scope(main: Parsed, archive: Parsed, link: _Link) -> _Link:
    """An id that several assets share, on either side, matches only together with what tells them apart."""
    scopes = main.origin.scope
    shared = link.keys[scopes.notna()]
    if "office" in main.values and "office" in archive.values and link.column != "parent":
        offices = pd.DataFrame({"key": link.archive_keys, "office": archive.values.office}).dropna().drop_duplicates()
        # An asset's office changes with time, so only an archive of one period shows that an id is shared.
        if archive.values.period.nunique() == 1 or archive.measures:
            shared = pd.concat([shared, offices.key[offices.key.duplicated()]])
            scopes = scopes.fillna(main.values.office)
    if shared.empty:
        return link

    def scoped(keys: pd.Series, labels: pd.Series) -> pd.Series:
        return keys.mask(_is_among(keys, shared), keys + "\n" + labels)

    keys = scoped(link.keys, scopes)
    labels = [*(archive.values[label] for label in LABELS if label in archive.values), places(archive.origin)]
    candidates = (scoped(link.archive_keys, own) for own in labels)
    return _Link(link.column, keys, max(candidates, key=lambda own: _is_among(own, keys).sum()))


def _by_period(main: Parsed, archive: Parsed, link: _Link) -> tuple[_Link, bool]:
    """The keys with their periods, if the archive changes by period; and whether its periods are the shorter."""
    grains = [finest_grain(table.values.period) for table in (main, archive)]
    has_figures = bool(archive.measures) or any(key in archive.values for key in _ENERGIES)
    if not grains[1] or not (has_figures or archive.values.period.nunique() > 1):
        return link, False
    own, theirs = (coarsened(table.values.period, min(grains)) for table in (main, archive))
    if not has_figures and not _is_among(theirs, own).any():
        return link, True
    return _Link(link.column, link.keys + "\n" + own, link.archive_keys + "\n" + theirs), grains[1] > grains[0]


def _one_row_each(archive: Parsed, brought: pd.DataFrame, keys: pd.Series, notes: list[Note]) -> pd.DataFrame:
    """Where many assets have several rows, those are its segments. A second row here and there is a slip."""
    is_repeat = keys.duplicated() & keys.notna()
    is_copy = is_repeat & archive.original.assign(**{"\n": keys}).duplicated() if is_repeat.any() else is_repeat
    # A later export of the archive is no further segment.
    is_segment = ~is_copy & (archive.origin.part == archive.origin.part.groupby(keys).transform("last"))
    counts = keys[is_segment].value_counts()
    if "length_km" in brought and (counts > 1).sum() * 4 > len(counts):
        segments, own_keys = brought[is_segment], keys[is_segment]
        # A total that is repeated on each segment must not be added up.
        summed = [
            name
            for name in segments.columns.intersection(["length_km", *_ADDED_UP])
            if (segments[name].groupby(own_keys).nunique()[counts[counts > 1].index] > 1).mean() > 0.1
        ]
        notes.append(Note(Text("The rows of one asset were taken as its segments, and added up."), archive.title))
        notes += set_aside(archive.origin, ~is_segment & keys.notna(), Text("Set aside: another row has the same id."))
        return typical_values(segments, own_keys, summed)
    notes += set_aside(
        archive.origin, is_repeat, Text("Set aside: an earlier row has the same id."), bool(archive.measures)
    )
    return brought[~is_repeat].set_axis(keys[~is_repeat])


def _unmatched(main: Parsed, archive: Parsed, link: _Link, is_matched: np.ndarray) -> list[Note]:
    def not_found(table: Parsed, missing: np.ndarray, other: Parsed) -> Text:
        names = table.values["id" if "id" in table.values else "name"][missing].dropna().unique()
        shown = ", ".join(names[:_IDS_SHOWN]) + ("…" if len(names) > _IDS_SHOWN else "")
        return Text("Not found in {other}: {ids} ({count} in all).", other=other.title, ids=shown, count=len(names))

    is_missing = ~_is_among(link.keys, link.archive_keys)
    return [
        *notes_on_rows(main.origin, is_missing, not_found(main, is_missing, archive)),
        *set_aside(archive.origin, ~is_matched, not_found(archive, ~is_matched, main), bool(archive.measures)),
    ]
