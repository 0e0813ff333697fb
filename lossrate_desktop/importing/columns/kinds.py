"""Telling feeders from districts."""

import pandas as pd

from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import meaning, says
from lossrate_desktop.importing.values.patterns import is_match
from lossrate_desktop.importing.values.text import by_distinct

# A distribution transformer is rarely larger, and a feeder's transformers together rarely smaller.
_LARGEST_DISTRICT_KVA = 1_600
_LEVEL = r"(?:[\d.]+ ?k?v ?|中压|低压|配电|公用|[ml]v )?"
_FEEDER = rf"{_LEVEL}(?:线路|馈线|分线|配线|feeders?|lines?|circuits?)"
_DISTRICT = rf"{_LEVEL}(?:(?:公变)?台区|分台区|公变|配变|dtr?s?|(?:transformer )?districts?|transformers?)"


def asset_kind(table: Table) -> AssetKind | None:
    """The kind that the table as a whole suggests, or None where nothing does."""
    names = _naming_headers(table)
    if named := _kind_named(names):
        return named
    if capacity := table.find("capacity_kva"):
        is_small = (
            meaning(capacity).unit in ("", "kVA") and table.column(capacity).typical_size <= _LARGEST_DISTRICT_KVA
        )
        return AssetKind.DISTRICT if is_small else AssetKind.FEEDER
    clues = [header for header in table.headers if meaning(header).key] + [table.title]
    clues += [name for header in names for name in table.column(header).sample.iloc[:5]]
    return AssetKind.DISTRICT if any(says(clue, "district") for clue in clues) else None


def kind_header(table: Table) -> str | None:
    """The column, such as 类型, that says of each row which kind it is."""
    for header, key in table.keys.items():
        if key in ("", "network_type") and is_match(table.cells[header].iloc[:50], f"{_FEEDER}|{_DISTRICT}").any():
            sample = table.column(header).sample
            if is_match(sample, f"{_FEEDER}|{_DISTRICT}").mean() > 0.9:
                return header
    return None


def stated_kinds(table: Table) -> pd.Series:
    """The kind that a column states of each row, or the id's header of them all. NaN where neither does."""
    if header := kind_header(table):
        return _kinds(table.cells[header], _FEEDER, _DISTRICT)
    named = _kind_named(_naming_headers(table))
    return pd.Series(named and named.value, table.cells.index, dtype="str")


def kinds_by_place(places: pd.Series) -> pd.Series:
    """By the names of sheets or files. 线路损耗 heads districts too, so a name counts only beside the other kind."""
    kinds = _kinds(places, ".*(?:线路|馈线|分线|feeder).*", ".*(?:台区|公变|配变|district|transformer).*")
    return kinds if kinds.nunique() > 1 else kinds.where(kinds.isna())


def _kinds(texts: pd.Series, feeder: str, district: str) -> pd.Series:
    def read(distinct: pd.Series) -> pd.Series:
        kinds = pd.Series(index=distinct.index, dtype="str").mask(is_match(distinct, feeder), AssetKind.FEEDER.value)
        return kinds.mask(is_match(distinct, district), AssetKind.DISTRICT.value)

    return by_distinct(texts, read)


def _naming_headers(table: Table) -> list[str]:
    return table.find_all("id") + table.find_all("name")


def _kind_named(headers: list[str]) -> AssetKind | None:
    if any(says(header, "district") or says(header, "transformer") for header in headers):
        return AssetKind.DISTRICT
    return AssetKind.FEEDER if any(says(header, "feeder") for header in headers) else None
