"""Telling a table's rows of data from its totals, repeated headers, headings and signatures."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.importing.formats.sheet import Merge
from lossrate_desktop.importing.tables.header_rows import Header, filled_cells, named_fields
from lossrate_desktop.importing.values.headers import ENERGIES, MEASURES, find_headers, meaning
from lossrate_desktop.importing.values.numbers import read_numbers
from lossrate_desktop.importing.values.patterns import has_match, is_match, replaced
from lossrate_desktop.importing.values.text import is_placeholder, normalised
from lossrate_desktop.support.language import Text

TOTAL = Text("Set aside: a total or subtotal.")
REPEATED_HEADER = Text("Set aside: the header, repeated.")
NOT_DATA = Text("Set aside: a heading, remark or signature.")

_TOTAL_WORD = (
    r"[合小总共][\s　]*计|汇[\s　]*总|累计|总和|平均(?:值|线损率?)?|均值|最[大小高低]值?|全[县市区局所省网年部]|全公司"
    r"|(?:grand |sub[- ]?)?totals?|sum|average|mean|overall|max(?:imum)?|min(?:imum)?"
)
_TOTAL_END = r"[\s:：]*(?:[(（].*)?"
_TOTAL_ALONE = rf"[\s(（【]*(?:{_TOTAL_WORD})[)）】]?{_TOTAL_END}"
_TOTAL_OF = rf"(?:.*(?:[合小总]\s*计|汇总|[ -](?:sub)?total){_TOTAL_END}|(?:[合小总]计|(?:sub)?totals?[ :]).*)"
_STARTS_AS_NUMBER = r"^[-+−(]?[.,]?[0-9０-９]+(?:[.,．%)eE ]|$)"
_REMARK = r"[:：。]|^(?:注|说明|备注|制表|审核|填报|批准|第.+页|```)"
_OFFICE = "(?:供电所|供电局|公司)$"
_LABEL_KEYS = ("id", "period", "name", "office", "parent")
_MOST_NEW_HEADERS_SOUGHT = 2_000


def fill_merged(cells: pd.DataFrame, merges: Sequence[Merge], header: Header) -> pd.DataFrame:
    """Give every row of a cell that is merged down a column its value. Energy would count twice, so it is left."""
    sources: dict[int, np.ndarray] = {}
    first = cells.index[0]
    for merge in merges:
        is_energy = meaning(header.names.get(merge.left, "")).key in ENERGIES
        if merge.bottom > merge.top >= first and merge.left in cells and not is_energy:
            source = sources.setdefault(merge.left, np.arange(len(cells)))
            source[merge.top - first : merge.bottom - first + 1] = merge.top - first
    cells = cells.copy(deep=False)
    for column, source in sources.items():
        cells[column] = cells[column].array.take(source)
    return cells


def wordy_rows(cells: pd.DataFrame, header: Header) -> pd.DataFrame:
    """The filled rows that have no number where the table has its numbers."""
    labels = _label_columns(header)
    is_numeric = {
        column: has_match(texts.iloc[:200].dropna(), _STARTS_AS_NUMBER).mean() > 0.5
        for column, texts in cells.items()
        if column not in labels.values() and column != min(header.names)
    }
    for column in filter(is_numeric.get, is_numeric):
        cells = cells[~has_match(cells[column], _STARTS_AS_NUMBER)]
        if cells.empty:
            break
    return cells


def next_header(wordy: pd.DataFrame, header: Header) -> int | None:
    """The row at which another table begins."""
    own_cells = {cell for row in header.rows for cell in row.items()}
    for position, row in filled_cells(wordy.iloc[:_MOST_NEW_HEADERS_SOUGHT]).items():
        if not row.items() <= own_cells and len(named_fields(row)) > max(2, len(row) / 3):
            return position
    return None


def set_aside(cells: pd.DataFrame, wordy: pd.DataFrame, header: Header) -> dict[Text, pd.Index]:
    """The rows that are not data, by the reason."""
    labels = _label_columns(header)
    repeats = wordy.index[:0]
    for row in header.rows:
        candidates = cells if any(text[0].isdigit() for text in row.values()) else wordy
        for column, text in list(row.items())[:8]:
            candidates = candidates[candidates[column] == text] if column in cells else candidates
        repeats = repeats.union(candidates.index)
    totals = _totals(cells, labels).difference(repeats)
    remarks = _remarks(wordy.drop(repeats.union(totals), errors="ignore"), cells, labels).union(_column_numbers(cells))
    unlabelled = _unlabelled_total(cells, repeats.union(totals).union(remarks), header, labels)
    return {REPEATED_HEADER: repeats, TOTAL: totals.union(unlabelled), NOT_DATA: remarks}


def _column_numbers(cells: pd.DataFrame) -> pd.Index:
    """Official forms number their columns under the header: 栏次, 1, 2, 3=1-2."""
    texts = (normalised(text) for row in filled_cells(cells.iloc[:1]).values() for text in row.values())
    numbers = [int(found[1]) for text in texts if (found := re.fullmatch(r"\(?(\d+)\)?(=.*)?", text))]
    is_numbering = len(numbers) >= max(3, cells.shape[1] * 0.6) and numbers == list(range(1, len(numbers) + 1))
    return cells.index[: int(is_numbering)]


def _label_columns(header: Header) -> dict[str, int]:
    columns = {name: column for column, name in header.names.items()}
    return {key: columns[found[0]] for key in _LABEL_KEYS if (found := find_headers(list(columns), key))}


def _asset_column(labels: dict[str, int]) -> int | None:
    return labels.get("id", labels.get("name"))


def is_total(cells: pd.Series) -> pd.Series:
    codes, distinct = pd.factorize(cells, use_na_sentinel=False)
    return pd.Series(is_match(pd.Series(distinct), f"{_TOTAL_ALONE}|{_TOTAL_OF}").to_numpy()[codes], cells.index)


def _totals(cells: pd.DataFrame, labels: dict[str, int]) -> pd.Index:
    asset = _asset_column(labels)
    has_no_asset = cells[asset].isna() if asset is not None else pd.Series(True, cells.index)
    found = np.zeros(len(cells), bool)
    for column in {*labels.values(), *cells.columns[:3]}:
        chosen = is_total(cells[column])
        if chosen.any() and column not in (asset, labels.get("period")):
            # "Total Gas" beside an id of its own is a name.
            is_sure = is_match(cells[column], r".*[合小总]\s*计.*|(?:grand |sub-?)?total")
            chosen &= has_no_asset | is_sure | (asset is not None and is_placeholder(cells[asset]))
        if column == labels.get("id") and (is_office := has_match(cells[column], _OFFICE)).mean() < 0.5:
            chosen |= is_office  # An office's name among the ids heads its subtotal.
        found |= chosen.to_numpy(dtype=bool)
    return cells.index[found]


def _remarks(wordy: pd.DataFrame, cells: pd.DataFrame, labels: dict[str, int]) -> pd.Index:
    """Rows without numbers, unless they name an asset: its figures may be missing."""
    asset = _asset_column(labels)
    if wordy.empty or len(wordy) == len(cells):
        return wordy.index[wordy.count(axis=1) < min(2, cells.shape[1])]
    is_remark = wordy.apply(lambda texts: has_match(texts, _REMARK) & ~has_match(texts, r"\d:\d\d"))
    if asset is None:
        return wordy.index[is_remark.iloc[:, :2].any(axis=1) | (wordy.count(axis=1) * 2 <= cells.shape[1])]
    shapes = _shapes(cells[asset].drop(wordy.index).iloc[:5_000]).dropna().unique()
    is_asset = _shapes(wordy[asset]).isin(shapes) | (wordy[asset].notna() & (wordy.count(axis=1) * 2 > cells.shape[1]))
    return wordy.index[~is_asset | is_remark[asset]]


def _shapes(ids: pd.Series) -> pd.Series:
    """Ids blurred, so that L007 is seen to be of a kind with F012, and 西线 with 城东线."""
    return replaced(replaced(replaced(ids, r"\d+", "0"), "[A-Z]+", "A"), r"\p{Han}+(\p{Han})", r"\1")


def _unlabelled_total(cells: pd.DataFrame, others: pd.Index, header: Header, labels: dict[str, int]) -> pd.Index:
    """The last row, where it names no asset and its energy is the sum of the rest."""
    rows, asset = cells.index.difference(others), _asset_column(labels)
    energies = [column for column, name in header.names.items() if meaning(name).key in ENERGIES]
    if len(rows) < 4 or not energies or (asset is not None and pd.notna(cells.at[rows[-1], asset])):
        return rows[:0]
    values = read_numbers(cells.loc[rows, energies[0]]).values
    return rows[-1:] if values[-1] and np.isclose(np.nansum(values[:-1]), values[-1], rtol=1e-4) else rows[:0]


def columns_written_once(cells: pd.DataFrame) -> list[str]:
    """Labels that stand only on the first row of their group, as merged cells do once saved as text."""
    keys = {meaning(header).key for header in cells}
    found = []
    for header, texts in cells.items():
        key = meaning(header).key
        # An id repeats only where the rows are periods.
        if key in _LABEL_KEYS and (key not in ("id", "name") or "period" in keys) and keys & set(MEASURES):
            filled = texts.dropna() if texts.hasnans else texts
            most_filled = 0.5 if key in ("id", "name") else 0.75
            if 0 < len(filled) <= most_filled * len(texts) and pd.notna(texts.iloc[0]) and filled.is_unique:
                found.append(header)
    return found
