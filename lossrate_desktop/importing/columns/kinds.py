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
_MEDIUM_VOLTAGE = r"(?:交流|ac ?)?(?:6|10|11|20|22|33|35) ?(?:kv|千伏)|中压"
_LOW_VOLTAGE = r"(?:交流|ac ?)?(?:0\.(?:4|38) ?(?:kv|千伏)|(?:380|400) ?v)|低压"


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
    headers = [header for header, key in table.keys.items() if key in ("", "network_type")]
    if header := next((header for header in headers if _holds(table, header, f"{_FEEDER}|{_DISTRICT}")), None):
        return header
    # A district is also said to be of 10 kV, so a voltage counts only beside the other level.
    for header in () if _kind_named(_naming_headers(table)) else headers:
        is_level = _holds(table, header, f"{_MEDIUM_VOLTAGE}|{_LOW_VOLTAGE}")
        if is_level and _kinds(table.cells[header], _MEDIUM_VOLTAGE, _LOW_VOLTAGE).nunique() > 1:
            return header
    return None


def _holds(table: Table, header: str, pattern: str) -> bool:
    starts_so = is_match(table.cells[header].iloc[:50], pattern).any()
    return starts_so and is_match(table.column(header).sample, pattern).mean() > 0.9


def stated_kinds(table: Table) -> pd.Series:
    """The kind that a column states of each row, or the id's header of them all. NaN where neither does."""
    if header := kind_header(table):
        return _kinds(table.cells[header], f"{_FEEDER}|{_MEDIUM_VOLTAGE}", f"{_DISTRICT}|{_LOW_VOLTAGE}")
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
