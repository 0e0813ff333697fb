"""Daily curves of power and phase current, reduced to the indicators of a day's load."""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import IGNORED, ColumnMatch
from lossrate_desktop.fields.dataset import Note
from lossrate_desktop.fields.units import FACTORS
from lossrate_desktop.fields.vocabulary import Quantity
from lossrate_desktop.importing.joining.rolled_up import asset_header, rolled_up
from lossrate_desktop.importing.tables.months import completed
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.headers import LEVEL, meaning, says
from lossrate_desktop.importing.values.text import by_distinct, normalised
from lossrate_desktop.support.language import Text

_PHASES = ("current_a", "current_b", "current_c")
_CURVES = ("power", "pv_power", *_PHASES)
_POINT = re.compile(r"(.*?)(?:\d\d?:\d\d|第?(?<![\d.])\d\d?[点时]?)(\s*\(.*\))?")
_FEWEST_POINTS = 24
# Phase and line voltages, at a meter behind its transformer and on the low-voltage network.
_NOMINAL_VOLTS = (57.7, 102, 228, 393)
_POINTS_SAMPLED = 100_000

# By the curve's name: a row for each asset and day, and a column for each time of day.
Curves = dict[str, pd.DataFrame]


def is_curves(table: Table) -> bool:
    if not asset_header(table) or table.find("supplied_kwh", "recorded_pct"):
        return False
    return bool(_point_headers(table)) or _has_row_per_point(table)


def match_curves(table: Table) -> list[ColumnMatch]:
    """The first of a day's columns stands for them all, and is given what they were read as."""
    families = _point_headers(table)
    read_as = set(_from_columns(table, _keys(table))) if len(families) == 1 else set()
    roles = {header: key for key in ("period", "curve", "phase", *_CURVES) if (header := table.find(key))}
    roles[str(asset_header(table))] = "id"
    points = {header for headers in families.values() for header in headers}
    matches = [ColumnMatch(header, roles.get(header, IGNORED)) for header in table.headers if header not in points]
    for family, headers in families.items():
        names = read_as if len(families) == 1 else {_curve_named(family, "", "power")} & set(_CURVES)
        role = table.roles.get(headers[0]) or (next(iter(names), IGNORED) if len(names) < 2 else "curve")
        remark = Text("This stands for the {count} columns up to {last}.", count=len(headers), last=headers[-1])
        matches.append(ColumnMatch(headers[0], role, remark=remark))
    return matches


def reduce_curves(tables: Sequence[Table], notes: list[Note]) -> Table:
    """The peak load, shape factor and imbalance of each asset and day. Curves may be spread over several tables."""
    keys = [_keys(table) for table in tables]
    found = [
        (_from_columns if _point_headers(table) else _from_rows)(table, own)
        for table, own in zip(tables, keys, strict=True)
    ]
    curves = {name: _one_per_day([own[name] for own in found if name in own]) for name in set().union(*found)}
    unused = Text("Not used: these curves are neither power nor phase currents.")
    notes += [table.note(unused) for table, own in zip(tables, found, strict=True) if not own]
    figures = {}
    if "power" in curves:
        total = curves["power"] + curves.get("pv_power", pd.DataFrame()).reindex_like(curves["power"]).astype(
            float
        ).fillna(0)
        figures = {"peak_load_kw": peak_load(total), "shape_factor": shape_factor(curves["power"].abs())}
    if curves.keys() >= set(_PHASES):
        currents = [curves[phase].abs().reindex_like(curves[_PHASES[0]]) for phase in _PHASES]
        figures |= {"shape_factor": shape_factor(sum(currents)), "imbalance_pct": imbalance_pct(currents)}
    # Blank, so that the user sees that the curves gave no load.
    figures = figures or {"peak_load_kw": pd.Series(index=pd.MultiIndex.from_arrays([[], []]), dtype=float)}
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
    curves: Curves = {}
    kind_header = table.find("curve", "phase") or next(filter(_names_phases, table.headers), None)
    places = by_distinct(table.origin.file + " " + table.origin.sheet, lambda texts: texts.map(_curve_of_place))
    for family, headers in _point_headers(table).items():
        points = pd.DataFrame(np.column_stack([_in_kw(table, header, family) for header in headers]))
        points.index = pd.MultiIndex.from_arrays(keys)
        if headers[0] in table.roles:
            curves[table.roles[headers[0]]] = points
            continue
        labels = table.column(kind_header).labels.fillna("") if kind_header else pd.Series("", table.cells.index)
        for (label, place), rows in points.groupby([labels.to_numpy(), places.to_numpy()]):
            name = _curve_named(family, label, place)
            if (
                name in _CURVES
                and not _is_voltage(rows)
                and not (name in _PHASES and says(kind_header or "", "voltage"))
            ):
                curves[name] = pd.concat([curves[name], rows]) if name in curves else rows
    return {name: curve for name, curve in curves.items() if name in _CURVES}


def _names_phases(header: str) -> bool:
    return header.endswith(("相序", "相别", "相位"))


def _curve_of_place(place: str) -> str:
    """What the name of a file or sheet says that its curves are, which may be nothing that is used."""
    if says(place, "voltage") != says(place, "other_curve") and not says(place, "load"):
        return "voltage" if says(place, "voltage") else "other"
    return "pv_power" if says(place, "pv") else "power"


def _curve_named(family: str, label: str, place: str) -> str:
    if says(family, "voltage") or says(label, "voltage") or place == "voltage":
        return ""
    named = meaning(family).key
    if named in _CURVES and (named != "power" or not label):
        return "pv_power" if place == "pv_power" and named == "power" else named
    if label:
        return meaning(label).key
    return "" if says(family, "other_curve") else place


def _is_voltage(points: pd.DataFrame) -> bool:
    """Whatever it is called, nothing else stays by one of the nominal voltages all day."""
    values = points.to_numpy()
    values = values[values > 0][:_POINTS_SAMPLED]
    is_near = (np.isclose(values, volts, rtol=0.12).mean() > 0.95 for volts in _NOMINAL_VOLTS)
    return bool(len(values)) and any(is_near)


def _from_rows(table: Table, keys: list[pd.Series]) -> Curves:
    """One row for each time of day."""
    index = pd.MultiIndex.from_arrays([*keys, keys[0].groupby(keys, dropna=False).cumcount()])
    headers = {name: table.find(name) for name in _CURVES}
    return {
        name: pd.Series(_in_kw(table, header, header), index).unstack() for name, header in headers.items() if header
    }
