"""A customer archive, rolled up to one row for each asset."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import FEATURE, IGNORED, ColumnMatch
from lossrate_desktop.importing.columns.roles import match_roles
from lossrate_desktop.importing.columns.scales import in_field_unit, settle_units
from lossrate_desktop.importing.joining.averaging import majority
from lossrate_desktop.importing.joining.rolled_up import asset_header, rolled_up
from lossrate_desktop.importing.tables.table import Table
from lossrate_desktop.importing.values.patterns import is_match

_EARTH_RADIUS_M = 6_371_009
# Further than this from its transformer, a customer's coordinates are a slip or a default.
_FURTHEST_M = 50_000
_CAPACITIES = ("customer_load", "capacity_kva", "customer_capacity_kva")
_COORDINATES = ("longitude", "latitude", "source_longitude", "source_latitude")
_INGREDIENTS = ("customer_id", "customer_name", "phase", "sold_kwh", "used_kwh", *_CAPACITIES, *_COORDINATES)
_SINGLE_PHASE = r"单相.*|[abc]相?|single.*|1|1-?ph?(ase)?"
_RESIDENTIAL = r"(?:[^非]*)(?:居民|住宅).*|residential.*|domestic.*"


def is_archive(table: Table) -> bool:
    """Rows are customers, or bare points such as meter boxes, with several to an asset."""
    asset = asset_header(table)
    if asset is None or table.find("supplied_kwh", "recorded_pct", "customers"):
        return False
    if table.find("customer_id", "customer_name"):
        return True
    return bool(table.find("longitude", "customer_load")) and table.column(asset).ids.duplicated().mean() > 0.3


def describes_customers(table: Table) -> bool:
    """Whether a table of readings has an archive's columns too."""
    return is_archive(table) and bool(table.find("phase", *_CAPACITIES, *_COORDINATES))


def match_archive(archive: Table) -> list[ColumnMatch]:
    asset, categories = asset_header(archive), _categories(archive)
    roles = {header: key for key in _INGREDIENTS if (header := archive.find(key))} | {asset: "id"}
    return [
        ColumnMatch(header, roles.get(header, FEATURE if header in categories else IGNORED))
        for header in archive.headers
    ]


def _categories(archive: Table) -> list[str]:
    matches = match_roles(archive, archive.roles).values()
    offered = [match.header for match in matches if match.role in (FEATURE, "area_type", "phase", "meter_use")]
    return [
        header for header in offered if not archive.column(header).is_numeric and not archive.column(header).is_date
    ]


def roll_up_customers(archive: Table, others: Sequence[Table]) -> Table:
    """The count, the capacities, the commonest of each category, the shares and the supply radius."""
    assets = archive.column(str(asset_header(archive))).ids
    # An archive with each month's readings lists a customer many times.
    customer = archive.find("customer_id", "customer_name")
    numbers = archive.column(customer).ids if customer else pd.Series(np.nan, assets.index)
    once = assets.mask(pd.concat([assets, numbers], axis=1).duplicated(keep="last") & numbers.notna())
    fields = {"customers": once.groupby(once).size()} if customer else {}
    capacities = None
    if header := archive.find(*_CAPACITIES):
        match = settle_units(archive, {header: ColumnMatch(header, "customer_capacity_kva")}, {})[header]
        capacities = pd.Series(in_field_unit(archive, match))
        # A customer whose capacity is blank counts as the asset's average one.
        mean = capacities.groupby(once).mean()
        fields |= {"customer_capacity_kva": mean * once.groupby(once).size(), "mean_customer_capacity_kva": mean}
    categories = {}
    for header in _categories(archive):
        labels = archive.column(header).labels
        categories[header] = majority(labels, once, capacities)
        is_residential = is_match(labels, _RESIDENTIAL)
        if is_residential.any() and "residential_share_pct" not in fields:
            fields["residential_share_pct"] = 100 * is_residential.groupby(once.where(labels.notna())).mean()
    fields |= _single_phase_share(archive, assets) | _supply_radius(archive, assets, others)
    return rolled_up(archive, pd.DataFrame(fields | categories), [assets])


def _single_phase_share(archive: Table, assets: pd.Series) -> dict[str, pd.Series]:
    phase, energy = archive.find("phase"), archive.find("sold_kwh", "used_kwh")
    if not phase or not energy:
        return {}
    used = pd.Series(archive.column(energy).numbers.values)
    single = used.where(is_match(archive.column(phase).labels, _SINGLE_PHASE), 0)
    return {"single_phase_share_pct": 100 * single.groupby(assets).sum() / used.groupby(assets).sum()}


def _coordinates(table: Table, *prefixes: str) -> pd.DataFrame | None:
    """Each row's longitude and latitude, in radians."""
    headers = [table.find(*(prefix + axis for prefix in prefixes)) for axis in ("longitude", "latitude")]
    degrees = {
        table.keys[header].removeprefix("source_"): table.column(header).numbers.values for header in headers if header
    }
    return np.radians(pd.DataFrame(degrees)) if len(degrees) == 2 else None


def _supply_radius(archive: Table, assets: pd.Series, others: Sequence[Table]) -> dict[str, pd.Series]:
    """The great-circle distance from the transformer to its furthest customer."""
    points, sources = _coordinates(archive, ""), _coordinates(archive, "source_")
    for table in others:
        header = asset_header(table)
        if sources is None and header and (found := _coordinates(table, "source_", "")) is not None:
            sources = found.groupby(table.column(header).ids).first().reindex(assets).reset_index(drop=True)
    if points is None or sources is None:
        return {}
    half_gaps = np.sin((points - sources) / 2) ** 2
    haversine = half_gaps.latitude + np.cos(points.latitude) * np.cos(sources.latitude) * half_gaps.longitude
    distances_m = 2 * _EARTH_RADIUS_M * np.arcsin(np.sqrt(haversine.clip(0, 1)))
    return {"radius_m": distances_m.where(distances_m < _FURTHEST_M).groupby(assets).max()}
