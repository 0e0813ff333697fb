"""Daily curves of power and phase current, reduced to the indicators of a day's load."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.fields.units import FACTORS
from lossrate_desktop.fields.vocabulary import Quantity
from lossrate_desktop.importing.joining.rolled_up import asset_header, rolled_up
from lossrate_desktop.importing.tables.months import completed
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import LEVEL, meaning
from lossrate_desktop.importing.values.patterns import has_match
from lossrate_desktop.importing.values.text import normalised

_PHASES = ("current_a", "current_b", "current_c")
_CURVES = ("power", "pv_power", *_PHASES)
_POINT = re.compile(r"(.*?)(?:\d\d?:\d\d|第?(?<![\d.])\d\d?[点时]?)(\s*\(.*\))?")
_FEWEST_POINTS = 24

# By the curve's name: a row for each asset and day, and a column for each time of day.
Curves = dict[str, pd.DataFrame]


def is_curves(table: Table) -> bool:
    if not asset_header(table) or table.find("supplied_kwh", "recorded_pct"):
        return False
    return bool(_point_headers(table)) or _has_row_per_point(table)


def reduce_curves(tables: Sequence[Table]) -> Table:
    """The peak load, shape factor and imbalance of each asset and day. Curves may be spread over several tables."""
    keys = [_keys(table) for table in tables]
    found = [
        (_from_columns if _point_headers(table) else _from_rows)(table, own)
        for table, own in zip(tables, keys, strict=True)
    ]
    curves = {name: _one_per_day([own[name] for own in found if name in own]) for name in set().union(*found)}
    figures = {}
    if "power" in curves:
        total = curves["power"] + curves.get("pv_power", pd.DataFrame()).reindex_like(curves["power"]).astype(
            float
        ).fillna(0)
        figures = {"peak_load_kw": peak_load(total), "shape_factor": shape_factor(curves["power"].abs())}
    if curves.keys() >= set(_PHASES):
        currents = [curves[phase].abs().reindex_like(curves[_PHASES[0]]) for phase in _PHASES]
        figures |= {"shape_factor": shape_factor(sum(currents)), "imbalance_pct": imbalance_pct(currents)}
    header = str(asset_header(tables[0]))
    assets, days = (pd.concat(parts, ignore_index=True) for parts in zip(*keys, strict=True))
    together = Table(assets.to_frame(header), pd.concat([table.origin for table in tables], ignore_index=True))
    return rolled_up(together, pd.DataFrame(figures), [assets, days])


def peak_load(power: pd.DataFrame) -> pd.Series:
    """The mean of the day's highest third (32 of 96 points), less the highest and the lowest of them."""
    descending = -np.sort(-power.to_numpy(), axis=1)
    third = power.count(axis=1).to_numpy()[:, None] // 3
    ranks = np.arange(power.shape[1])
    return pd.DataFrame(descending, power.index).where((ranks >= 1) & (ranks < third - 1)).mean(axis=1)


def shape_factor(load: pd.DataFrame) -> pd.Series:
    """Root mean square over mean: 1 for a flat load."""
    return np.sqrt((load**2).mean(axis=1)) / load.mean(axis=1)


def imbalance_pct(currents: list[pd.DataFrame]) -> pd.Series:
    """The day's mean of (largest - smallest) / largest of the three phase currents."""
    phases = np.stack([current.to_numpy() for current in currents])
    largest = pd.DataFrame(phases.max(axis=0), currents[0].index)
    return 100 * ((largest - phases.min(axis=0)) / largest).mean(axis=1)


def _one_per_day(curves: list[pd.DataFrame]) -> pd.DataFrame:
    stacked = pd.concat(curves)
    return stacked[~stacked.index.duplicated()]


def _keys(table: Table) -> list[pd.Series]:
    header, days = table.find("period", "day"), table.origin.period.to_numpy()
    if header:
        days = completed(table.column(header).dates(*table.column(header).date_orders[:1])[0], days)
    return [table.column(str(asset_header(table))).ids.rename("asset"), pd.Series(days, name="day")]


def _point_headers(table: Table) -> dict[str, list[str]]:
    """Headers such as P1…P96 or 00:15…24:00, by what they share."""
    families: dict[str, list[str]] = {}
    for header in table.headers:
        if point := _POINT.fullmatch(normalised(header)):
            families.setdefault(point[1].removesuffix(LEVEL) + (point[2] or ""), []).append(header)
    return {family: headers for family, headers in families.items() if len(headers) >= _FEWEST_POINTS}


def _has_row_per_point(table: Table) -> bool:
    if not table.find(*_CURVES):
        return False
    return pd.concat(_keys(table), axis=1).duplicated().mean() >= 1 - 2 / _FEWEST_POINTS


def _in_kw(table: Table, header: str, named: str) -> np.ndarray:
    return table.column(header).numbers.values * FACTORS[Quantity.CAPACITY].get(meaning(named).unit, 1)


def _from_columns(table: Table, keys: list[pd.Series]) -> Curves:
    """One row for each day and curve. A column of phases or types, the headers or the file's name say which."""
    curves = {}
    kind_header = table.find("curve", "phase")
    is_pv = has_match(table.origin.file + table.origin.sheet, "光伏|分布式|pv|solar").to_numpy()
    for family, headers in _point_headers(table).items():
        points = pd.DataFrame(np.column_stack([_in_kw(table, header, family) for header in headers]))
        points.index = pd.MultiIndex.from_arrays(keys)
        named = meaning(family).key
        if kind_header and named not in _PHASES:
            kinds = table.column(kind_header).labels
            for label in kinds.dropna().unique():
                curves[meaning(label).key] = points[(kinds == label).to_numpy()]
        elif named in _CURVES and named != "power":
            curves[named] = points
        elif not re.search("电压|电流|无功|因数|^[uqi]|volt|current", family):
            curves = {"power": points[~is_pv], "pv_power": points[is_pv]} | curves
    return {name: curve for name, curve in curves.items() if name in _CURVES and len(curve)}


def _from_rows(table: Table, keys: list[pd.Series]) -> Curves:
    """One row for each time of day."""
    index = pd.MultiIndex.from_arrays([*keys, keys[0].groupby(keys, dropna=False).cumcount()])
    headers = {name: table.find(name) for name in _CURVES}
    return {
        name: pd.Series(_in_kw(table, header, header), index).unstack() for name, header in headers.items() if header
    }
