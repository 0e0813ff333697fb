"""Where several tables cover one asset and period, only one of them counts."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.importing.accounting import set_aside, set_aside_all
from lossrate_desktop.importing.columns.parsing import Parsed
from lossrate_desktop.importing.joining.identities import joint_codes
from lossrate_desktop.importing.values.grains import Grain, coarsened, last_day
from lossrate_desktop.importing.values.headers import ENERGIES, MEASURES, says
from lossrate_desktop.importing.values.text import by_distinct
from lossrate_desktop.support.language import Text

_FIGURES = [*ENERGIES, "recorded_pct"]
# As when the second of two months is pasted in again.
_MOST_REPLACED = 1 / 3


def without_overlaps(table: Parsed) -> Parsed:
    """`table` is stacked and identified."""
    if table.measures and table.origin.part.nunique() > 1:
        table = _without_other_grains(_without_replaced(table, _holders(table)))
    return _without_repeats(table) if table.measures else table


def _without_repeats(table: Parsed) -> Parsed:
    """Within one table, a row that was entered again with other figures replaces the one above it.

    A plain copy stays, since it gets a line in the results, and no sum counts it twice.
    Rows with only a name or no period may be different assets or periods. Where much of the table repeats with other
    figures, a column is more likely misread. Such rows stay, and are not learnt from.
    """
    values, origin = table.values, table.origin
    keys = pd.Series(joint_codes(origin.asset, values.period))
    shared = keys.duplicated(keep=False)
    if not shared.any() or not any(match.role == "id" and not match.unsure for match in table.matches.values()):
        return table
    shared &= (values.period != "") & (values.id != values.get("name", ""))
    labels = [values.loc[shared, name] for name in values if _tells_rows_apart(name, values[name])]
    rows = values.loc[shared].reindex(columns=_FIGURES).assign(key=joint_codes(keys[shared], *labels))
    rows = rows.assign(has_figures=rows.notna().any(axis=1)).sort_values("has_figures", kind="stable")
    version = rows.groupby(list(rows), dropna=False).ngroup()
    is_replaced = (version != version.groupby(rows.key).transform("last")).reindex(values.index, fill_value=False)
    is_replaced &= is_replaced.groupby(origin.part).transform("mean") <= _MOST_REPLACED
    reason = Text("Set aside: another row of this table has the same id and period, and its figures count instead.")
    return table.take(np.flatnonzero(~is_replaced)).noting(set_aside(origin, is_replaced, reason, is_warning=True))


def _tells_rows_apart(name: str, column: pd.Series) -> bool:
    """As a meter's number or a place does, where an asset has a row for each."""
    is_label = column.dtype == "str" or says(name, "identifier")
    return is_label and name not in FIELDS and not says(name, "free_text")


def _holders(table: Parsed) -> np.ndarray:
    """For each row, the one that counts for its asset and period."""
    values, origin = table.values, table.origin
    figures = values.reindex(columns=_FIGURES)
    keys = joint_codes(origin.asset, values.period, _undated_figures(table))
    has_figures = figures.notna().any(axis=1)
    ends = pd.Series(pd.factorize(by_distinct(values.period, lambda periods: periods.map(last_day)), sort=True)[0])
    merits = (
        has_figures,
        _has_energies(table),
        ~_is_year_so_far(table),
        ends.where(has_figures, 0).groupby(origin.newness).transform("max"),
        origin.newness,
        origin.groupby("part").part.transform("size"),
        origin.part,
    )
    best = np.lexsort(merits[::-1])[::-1]
    holders = np.empty(len(table), int)
    holders[best] = pd.Series(best).groupby(keys[best]).transform("first")
    return holders


def _is_year_so_far(table: Parsed) -> pd.Series:
    """A table of one period that is named 累计 or 1-6月."""
    origin = table.origin
    is_named = by_distinct(origin.file + " " + origin.sheet, lambda names: [says(name, "cumulative") for name in names])
    return is_named & (table.values.period.groupby(origin.part).transform("nunique") == 1)


def _has_energies(table: Parsed) -> pd.Series:
    """Whether each row's own table has the two that give a rate."""
    return (table.values.reindex(columns=ENERGIES).count(axis=1) > 1).groupby(table.origin.part).transform("any")


def _undated_figures(table: Parsed) -> pd.Series:
    """With no period to say so, two rows are known to be one only by their leading figure."""
    lead = next(key for key in _FIGURES if key in table.values)
    figures = table.values[lead].where(table.values.period == "")
    return figures.fillna(figures.groupby(table.origin.asset).transform("first")).where(table.values.period == "")


def _without_replaced(table: Parsed, holders: np.ndarray) -> Parsed:
    parts = table.origin.part.to_numpy()
    is_replaced = parts != parts[holders]
    if not is_replaced.any():
        return table
    values = _with_attributes(table.values, holders, is_replaced)
    is_joined = _completes_holder(table, holders, is_replaced)
    if is_joined.any():
        rates = values.recorded_pct[is_joined].groupby(holders[is_joined]).first()
        values["recorded_pct"] = values.recorded_pct.fillna(rates)
    notes = _replacement_notes(table, holders, np.flatnonzero(is_replaced & ~is_joined))
    table = replace(table, values=values, joined_lines=(table.origin.line.to_numpy()[is_joined],))
    return table.take(np.flatnonzero(~is_replaced)).noting(notes)


def _completes_holder(table: Parsed, holders: np.ndarray, is_replaced: np.ndarray) -> np.ndarray:
    """A table of rates is no rival to one of energies alone, unless it is only an excerpt."""
    rates = table.values.get("recorded_pct", pd.Series(np.nan, table.origin.index))
    has_rates = rates.notna().groupby(table.origin.part).transform("any").to_numpy()
    has_energies = _has_energies(table).to_numpy()
    completes = is_replaced & has_rates & ~has_energies & has_energies[holders] & ~has_rates[holders]
    return completes & (completes.sum() * 2 > (has_energies & ~has_rates).sum())


def _replacement_notes(table: Parsed, holders: np.ndarray, replaced: np.ndarray) -> list[Note]:
    figures = table.values.reindex(columns=_FIGURES).to_numpy(dtype=float)
    old, new = figures[replaced], figures[holders[replaced]]
    rows = table.origin.iloc[replaced].assign(
        other=(table.origin.file + " " + table.origin.sheet).str.strip().array[holders[replaced]],
        has_changed=(~np.isclose(old, new) & ~np.isnan(old + new)).any(axis=1),
    )
    notes = []
    for (_, _, other), own in rows.groupby(["file", "sheet", "other"], sort=False):
        reason = Text(
            "Set aside: {other} has the same assets and periods, and counts instead. "
            "Rows: {count}; with other figures there: {changed}.",
            other=other,
            count=len(own),
            changed=int(own.has_changed.sum()),
        )
        notes += set_aside_all(own, reason, is_warning=True)
    return notes


def _with_attributes(values: pd.DataFrame, holders: np.ndarray, is_replaced: np.ndarray) -> pd.DataFrame:
    """A replaced row still describes its asset. An excerpt's own columns would only say which rows were picked."""
    is_excerpt = is_replaced.sum() * 2 < (~is_replaced).sum()
    of_period = (*MEASURES, "quality_code", "collection_pct")
    names = [name for name in values if name not in of_period and (name in FIELDS or not is_excerpt)]
    others = values.loc[is_replaced, names].groupby(holders[is_replaced]).first().reindex(values.index)
    return values.assign(**{name: values[name].fillna(others[name]) for name in names})


def _without_other_grains(table: Parsed) -> Parsed:
    """A year's totals beside its months, say. The length of period that has the most rows counts."""
    periods, origin = table.values.period, table.origin
    lengths = periods.str.len()
    is_covered = np.zeros(len(table), bool)
    grains = lengths.value_counts().sort_index(ascending=False).sort_values(ascending=False, kind="stable").index
    # Rows with no period never displace those that have one.
    grains = sorted(grains, key=lambda length: length == Grain.UNKNOWN)
    for rank, grain in enumerate(grains):
        for better in grains[:rank]:
            keys = joint_codes(origin.asset, coarsened(periods, Grain(min(grain, better))))
            counted = (lengths == better) & ~is_covered
            is_covered |= (lengths == grain) & np.isin(keys, keys[counted]) & ~origin.part.isin(origin.part[counted])
    if not is_covered.any():
        return table
    reason = Text("Set aside: another table covers the same assets and time, in periods of another length.")
    return table.take(np.flatnonzero(~is_covered)).noting(set_aside(origin, is_covered, reason, is_warning=True))
