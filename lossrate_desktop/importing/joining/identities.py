"""Which rows are of one asset: each row's kind and id, and the ids that different assets share."""

import re
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pandas as pd
import pyarrow as pa

from lossrate_desktop.fields.choices import Question
from lossrate_desktop.fields.dataset import Note, notes_on_rows, qualified_ids, recorded_ids
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.importing.columns.kinds import kinds_by_place
from lossrate_desktop.importing.columns.parsing import Parsed
from lossrate_desktop.importing.values.dates import split_date
from lossrate_desktop.importing.values.headers import meaning
from lossrate_desktop.importing.values.text import by_distinct, spelling_free
from lossrate_desktop.support.language import Text

# What tells apart the assets that share an id, best first.
LABELS = ("office", "parent", "name")
SHARED_IDS = "shared_ids"
_SAME, _DIFFERENT = "same", "different"
# Two exports of the same assets keep their proportions, even if one covers only a part of the period. The energies
# of unrelated assets differ by a factor of two or so.
_UNRELATED_SPREAD = 0.15
_FEWEST_PAIRS = 3
# One asset's energy stays within this, as a logarithm, of what the export or the period before leads one to expect.
_OWN_DRIFT = 0.3


def place_name(file: str) -> str:
    """A file's name without its suffixes and its date, so that it is the same next month."""
    return split_date(re.sub(r"(\.[a-z]\w{1,3})+$", "", file, flags=re.IGNORECASE))[1].strip(" _-()")


def identified(table: Parsed, guesses: Mapping[int, AssetKind | None], answers: Mapping[str, str]) -> Parsed:
    """The table with an id in every row, and with `kind`, `asset` and `scope` in its origin.

    `asset` numbers the assets. `scope` is what tells an asset from others with its id, or NaN.
    `guesses` is the kind that each part's table suggests.
    """
    notes: list[Note] = []
    values = table.values.assign(id=_ids(table, notes))
    origin = table.origin.assign(kind=_kinds(values.id, table.origin, guesses))
    origin["asset"] = joint_codes(_loose_ids(values.id, origin.part), origin.kind)
    origin["scope"] = _blanks(len(origin))
    table = replace(table, values=values, origin=origin).noting(notes)
    counties = [name for name in values if name not in LABELS and meaning(name).key == "office"]
    for label in (name for name in (*LABELS[:1], *counties, *LABELS[1:]) if name in values):
        if not len((clashes := _clashes(table))[0]):
            break
        table = _split(table, values[label], _reused_by_label(table, values[label], *clashes))
    if "office" in values and "name" in values:
        table = _split(table, values.office, _renamed_and_moved(table))
    if origin.part.nunique() > 1:
        table = _split_by_place(table, answers.get(SHARED_IDS))
    text = Text("These ids are used by more than one asset, and each was kept apart.")
    return table.noting(notes_on_rows(table.origin, table.origin.scope.notna(), text))


def distinct_ids(table: Parsed) -> pd.Series:
    """Ids that no two assets share."""
    ids, scopes, kinds = table.values.id, table.origin.scope, table.origin.kind
    if kinds.nunique() > 1:
        is_district = kinds == AssetKind.DISTRICT
        scopes = scopes.mask(is_district & ids.isin(ids[~is_district].unique()), (scopes + " DT").fillna("DT"))
    return qualified_ids(ids, scopes) if scopes.count() else ids


def continued_ids(table: pd.DataFrame, known: pd.DataFrame) -> pd.Series:
    """A Dataset's ids as earlier imports spelled them, whichever counties' files were chosen together each time.

    `known` has the `id` of each earlier asset, with its latest `office`, `name` and `supplied_kwh` where it has them.
    """
    new, known = map(_assets, (table, known))
    pairs = new.merge(known, on="recorded", suffixes=("", "_known"))
    is_exact = pairs.id == pairs.id_known
    is_respelled = (pairs.office == pairs.office_known) & (pairs.is_qualified != pairs.is_qualified_known)
    is_same = is_respelled | (is_exact & (pairs.is_qualified | (pairs.office == pairs.office_known)))
    same = pairs.assign(is_exact=is_exact)[is_same].sort_values("is_exact", ascending=False)
    spellings = same.drop_duplicates("id_known").drop_duplicates("id").set_index("id").id_known.to_dict()
    moved = pairs[~pairs.id.isin(spellings) & ~pairs.is_qualified & _differ(pairs.office, pairs.office_known)]
    for office, assets in moved.drop_duplicates("id").groupby("office"):
        if not _is_another_county(assets, int((new.office == office).sum())):
            assets = assets[assets.is_qualified_known]
        spellings |= dict(zip(assets.id, qualified_ids(assets.id, assets.office), strict=True))
    return by_distinct(table.id.astype("str"), lambda ids: ids.map(lambda id: spellings.get(id, id))).astype("str")


def _assets(rows: pd.DataFrame) -> pd.DataFrame:
    types = {"id": "str", "office": "str", "name": "str", "supplied_kwh": float}
    assets = rows.drop_duplicates("id", keep="last").reindex(columns=list(types)).astype(types)
    recorded = recorded_ids(assets.id)
    return assets.assign(recorded=recorded, is_qualified=assets.id != recorded)


def _is_another_county(moved: pd.DataFrame, office_size: int) -> bool:
    """A few assets change office, and an office may be renamed. In doubt, nothing must replace another's rows."""
    if len(moved) * 2 <= office_size or (moved.name == moved.name_known).mean() > 0.5:
        return False
    ratios = np.log((moved.supplied_kwh / moved.supplied_kwh_known).where(lambda ratio: ratio > 0)).dropna()
    return len(ratios) < _FEWEST_PAIRS or (ratios - ratios.median()).abs().median() > _UNRELATED_SPREAD


def joint_codes(*columns: pd.Series | np.ndarray) -> np.ndarray:
    """One number for each combination of values."""
    codes = np.zeros(len(columns[0]), int)
    for column in columns:
        own, distinct = pd.factorize(column, use_na_sentinel=False)
        codes = codes * len(distinct) + own
    return codes


def _blanks(length: int) -> pd.Series:
    return pd.Series(pa.nulls(length, pa.large_string()), dtype="str")


def _ids(table: Parsed, notes: list[Note]) -> pd.Series:
    """Each row's id, else the id that goes with its name elsewhere, else its name, else its row number."""
    values, origin = table.values, table.origin
    ids = values.id if "id" in values else _blanks(len(values))
    if "name" in values and ids.hasnans:
        if "id" in values:
            ids = ids.fillna(_ids_by_name(values))
        text = Text("The name was used as the id.")
        named = ids.isna() & values.name.notna()
        notes += notes_on_rows(origin, named, text) if "id" in values else [Note(text)]
        ids = ids.fillna(values.name)
    if ids.hasnans:
        text = Text("There is no id, so the row's number was used.")
        notes += notes_on_rows(origin, ids.isna(), text) if ids.count() else [Note(text)]
        numbers = origin.row[ids.isna()].astype("str")
        ids = ids.fillna(
            "#" + ((origin.part + 1).astype("str") + "-" + numbers if origin.part.nunique() > 1 else numbers)
        )
    return ids


def _ids_by_name(values: pd.DataFrame) -> pd.Series:
    rows = values.reindex(columns=["id", "name", "office"])
    named = rows.dropna(subset=["id", "name"]).drop_duplicates(["id", "name"]).drop_duplicates("name", keep=False)
    found = named.set_index("name").reindex(rows.name).set_axis(rows.index)
    return found.id.mask(_differ(found.office, rows.office))


def _kinds(ids: pd.Series, origin: pd.DataFrame, guesses: Mapping[int, AssetKind | None]) -> pd.Series:
    """What is stated of a row, else of its id elsewhere, else what the tables that hold that id suggest."""
    kinds = origin.kind
    for places in (origin.sheet, origin.file) if origin.part.nunique() > 1 else ():
        kinds = kinds.fillna(kinds_by_place(places)) if kinds.hasnans else kinds
    if not kinds.hasnans:
        return kinds
    guessed = pd.Series(guesses, dtype="str").reindex(origin.part).set_axis(origin.index)
    for evidence in (kinds, guessed):
        if kinds.hasnans and evidence.count():
            kinds = kinds.fillna(
                evidence.groupby(ids).transform("first") if evidence.nunique() > 1 or evidence.hasnans else evidence
            )
    return kinds.fillna(kinds.mode().iloc[0] if kinds.count() else AssetKind.FEEDER.value) if kinds.hasnans else kinds


def _loose_ids(ids: pd.Series, parts: pd.Series) -> pd.Series:
    """A copy that went through a spreadsheet has lost its zeros. Within one table, 007 and 7 are two assets."""
    if parts.nunique() < 2:
        return ids
    loose = by_distinct(ids, spelling_free)
    spellings = pd.DataFrame({"id": ids, "loose": loose, "part": parts}).drop_duplicates()
    return loose.mask(loose.isin(spellings.loose[spellings.duplicated(["loose", "part"])]), ids)


def _clashes(table: Parsed) -> tuple[np.ndarray, np.ndarray]:
    """The pairs of rows that seem to be of one asset and period."""
    keys = joint_codes(table.origin.asset, table.values.period)
    shared = np.flatnonzero(pd.Series(keys).duplicated(keep=False))
    order = shared[np.argsort(keys[shared], kind="stable")]
    is_pair = keys[order[1:]] == keys[order[:-1]]
    return order[:-1][is_pair], order[1:][is_pair]


def _differ(first: pd.Series, second: pd.Series) -> np.ndarray:
    return (first.notna().to_numpy() & second.notna().to_numpy()) & (first.to_numpy() != second.to_numpy())


def _figures(table: Parsed) -> np.ndarray:
    """The energies, or else the rate. Zero says nothing about whose figure it is."""
    energies = [key for key in ("supplied_kwh", "sold_kwh") if key in table.values]
    return table.values.reindex(columns=energies or ["recorded_pct"]).replace(0, np.nan).to_numpy(dtype=float)


def _share_a_figure(table: Parsed, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    figures = _figures(table)
    return np.isclose(figures[first], figures[second], rtol=1e-9).any(axis=1)


def _reused_by_label(table: Parsed, labels: pd.Series, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Rows whose id stands under two labels in one period. With the same figures, the label was only changed."""
    differ = _differ(labels.iloc[first], labels.iloc[second])
    differ &= ~_is_exported_again(table, first, second, differ)
    first, second = first[differ], second[differ]
    return first[:0] if not len(first) or _share_a_figure(table, first, second).mean() > 0.5 else first


def _is_exported_again(table: Parsed, first: np.ndarray, second: np.ndarray, differ: np.ndarray) -> np.ndarray:
    """Two tables agree on most labels, and the pair's figures keep the others' proportion: it was moved or renamed."""
    parts = table.origin.part.to_numpy()
    tables = joint_codes(parts[first], parts[second])
    ratios = _log_ratios(table, first, second)
    drift = (ratios - ratios.mask(pd.Series(differ), axis=0).groupby(tables).transform("median")).abs().min(axis=1)
    mostly_agree = pd.Series(differ).groupby(tables).transform("mean") < 0.5
    return (mostly_agree & ~(drift > _OWN_DRIFT)).to_numpy() & (parts[first] != parts[second])


def _log_ratios(table: Parsed, first: np.ndarray, second: np.ndarray) -> pd.DataFrame:
    figures = _figures(table)
    with np.errstate(all="ignore"):
        return pd.DataFrame(np.log(figures[first] / figures[second]))


def _renamed_and_moved(table: Parsed) -> np.ndarray:
    """An id that never has the same name in two offices is shared, unless its energy carries on where it left off."""
    rows = table.values[["office", "name", "period"]].assign(asset=table.origin.asset)
    named = rows[~pd.Series(joint_codes(rows.asset, rows.office)).duplicated()].dropna()
    named = named[named.asset.duplicated(keep=False)]
    shared = named[~named.asset.isin(named.asset[named.duplicated(["asset", "name"])])]
    rows = rows[rows.asset.isin(shared.asset)].sort_values(["asset", "period"])
    moves = np.flatnonzero((rows.asset == rows.asset.shift()) & _differ(rows.office, rows.office.shift()))
    drift = _log_ratios(table, rows.index[moves - 1], rows.index[moves])[0].abs().median() if len(moves) else np.nan
    return shared.index[: 0 if drift <= _OWN_DRIFT and table.measures != {"recorded_pct"} else None].to_numpy()


def _split(table: Parsed, labels: pd.Series, reused_rows: np.ndarray) -> Parsed:
    if not len(reused_rows):
        return table
    origin = table.origin
    labels = labels.where(origin.asset.isin(origin.asset.iloc[reused_rows]))
    scope = (origin.scope + " " + labels).fillna(labels).fillna(origin.scope)
    return replace(table, origin=origin.assign(scope=scope, asset=joint_codes(origin.asset, labels)))


def _split_by_place(table: Parsed, answer: str | None) -> Parsed:
    """Where no label tells, the figures say whether two tables with the same ids are of the same assets."""
    origin, values = table.origin, table.values
    first, second = _clashes(table)
    is_open = (origin.part.to_numpy()[first] != origin.part.to_numpy()[second]) & (values.period != "").to_numpy()[
        first
    ]
    for label in values.columns.intersection(LABELS):
        telling = values[label].mask(values[label] == values.id)
        is_open &= telling.iloc[first].to_numpy() != telling.iloc[second].to_numpy()
    figures = _figures(table)
    is_open &= ~np.isnan(figures[first] + figures[second]).all(axis=1)
    first, second = first[is_open], second[is_open]
    ratios = _log_ratios(table, first, second)
    tables = joint_codes(origin.part.iloc[first], origin.part.iloc[second])
    is_unlike = ~(pd.Series(_share_a_figure(table, first, second)).groupby(tables).transform("mean") > 0.5)
    if not is_unlike.any():
        return table
    spread = (ratios - ratios.groupby(tables).transform("median")).abs().groupby(tables).transform("median").min(axis=1)
    is_unrelated = (spread > _UNRELATED_SPREAD) & (spread.groupby(tables).transform("size") >= _FEWEST_PAIRS)
    is_unrelated &= "supplied_kwh" in values or "sold_kwh" in values
    reused = first[is_unlike & {_SAME: False, _DIFFERENT: True}.get(answer or "", is_unrelated)]
    question = Question(
        SHARED_IDS,
        Text("Some files or sheets have the same ids and periods, with other figures. What are they?"),
        {_SAME: Text("The same assets, exported again"), _DIFFERENT: Text("Different assets that share their ids")},
        _DIFFERENT if len(reused) else _SAME,
        unsure=answer is None,
    )
    return replace(_split(table, places(origin), reused), questions=(*table.questions, question))


def places(origin: pd.DataFrame) -> pd.Series:
    """What each row's sheet or file is called, or both, whichever tells the tables apart."""
    files = by_distinct(origin.file, lambda names: names.map(place_name))
    if files.nunique() == 1 and origin.sheet.nunique() == 1:
        return origin.file if origin.file.nunique() > 1 else (origin.part + 1).astype("str")
    return (
        origin.sheet if files.nunique() == 1 else files if origin.sheet.nunique() == 1 else files + " " + origin.sheet
    )
