"""Fits a new export to what the ledger holds, so that an asset and a column mean the same from month to month."""

from collections.abc import Collection
from dataclasses import replace

import pandas as pd

from lossrate_desktop.fields.dataset import POSITIONAL_ID, Dataset
from lossrate_desktop.fields.readings import ACCOUNT_KEY, Readings
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.importing.joining.identities import continued_ids
from lossrate_desktop.ledger.history import among, read_rows
from lossrate_desktop.ledger.periods import step_of, up_to
from lossrate_desktop.ledger.store import Store
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

# What an archive says of an asset, and an export of energies may leave out.
_ATTRIBUTES = (
    *("name", "office", "parent", "manager", "length_km", "radius_m", "capacity_kva", "line_commissioned"),
    *("transformer_commissioned", "line_age_years", "transformer_age_years", "customers", "customer_capacity_kva"),
    *("mean_customer_capacity_kva", "network_type", "area_type", "single_phase_share_pct", "residential_share_pct"),
)
# Enough to know an asset that missed a few exports.
_PERIODS_CONSULTED = 4
# An unknown column is an attribute where it stays the same for this share of the assets.
_UNCHANGING_SHARE = 0.9


def type_of(column: pd.Series) -> str:
    return {"f": "number", "M": "date"}.get(column.dtype.kind, "text")


def conformed(store: Store, dataset: Dataset, lines: list[Text]) -> Dataset:
    """`dataset` is of one kind. What was assumed goes to `lines`."""
    held = list(store.index.layers(dataset.kind))
    _check_keys(dataset, held)
    if not held:
        return dataset
    understood = store.index.columns(dataset.kind)
    types = {name: kind for columns in understood for name, kind in columns.types.items()}
    table = pd.DataFrame({name: _as_type(column, types.get(name)) for name, column in dataset.table.items()})
    features = {name for columns in understood for name in columns.features}
    lacking = [
        name
        for name in types
        if (name in _ATTRIBUTES or (name in features and name not in FIELDS))
        and not (name in table and table[name].count())
        and name not in dataset.original
    ]
    nearest = up_to(held, table.period.max())[-_PERIODS_CONSULTED:] or held[:_PERIODS_CONSULTED]
    known = read_rows(store, dataset.kind, nearest, list({"id", "office", "name", "supplied_kwh", *lacking}))
    table["id"] = _known_ids(table, known, lines)
    carried = (
        _attributes(known.filter(["id", *lacking]), len(nearest))
        .reindex(table.id)
        .set_axis(table.index)
        .dropna(axis=1, how="all")
    )
    if len(carried.columns):
        lines.append(Text("Columns that the files lack were taken from the ledger: {count}.", count=carried.shape[1]))
    return replace(
        dataset,
        table=table.assign(**carried),
        feature_columns=(*dataset.feature_columns, *(name for name in carried if name in features)),
    )


def conformed_readings(store: Store, readings: Readings) -> Readings:
    latest = (read_rows(store, kind, [max(store.index.layers(kind))], ["id"]).id for kind in store.index.kinds)
    ids = with_lost_zeros(readings.accounts.id, [asset for assets in latest for asset in assets.unique()])
    if ids.equals(readings.accounts.id):
        return readings
    accounts = readings.accounts.assign(id=ids).sort_values(ACCOUNT_KEY)
    return Readings(accounts.reset_index(drop=True), readings.periods, readings.energy_kwh[accounts.index])


def _check_keys(dataset: Dataset, held: list[str]) -> None:
    files = ", ".join(path.name for path in dataset.paths)
    periods = dataset.table.period.unique().tolist()
    if "" in periods:
        text = Text(
            "{file}: a ledger needs each row's period. Give a column of dates, or put the month in the file's name.",
            file=files,
        )
        raise UserError(text)
    if pd.Series(dataset.table.id.unique()).str.fullmatch(POSITIONAL_ID).all():
        raise UserError(Text("{file}: a ledger needs a column of ids or names, to know each asset again.", file=files))
    step = step_of((held or periods)[0])
    if other := next((step_of(period) for period in periods if step_of(period) != step), None):
        text = Text(
            "{file} has figures {other}, and the ledger {step}, so energy would count twice. Keep a ledger for each.",
            file=files,
            other=other,
            step=step,
        )
        raise UserError(text)


def _as_type(column: pd.Series, wanted: str | None) -> pd.Series:
    if wanted in (None, type_of(column)):
        return column
    # Codes such as 1, 2 and 2A are numbers in a file that happens to have no 2A.
    text = column.astype("str").str.removesuffix(".0")
    if wanted == "date":
        return pd.to_datetime(text, format="ISO8601", errors="coerce")
    return pd.to_numeric(text, errors="coerce").astype(float) if wanted == "number" else text


def with_lost_zeros(ids: pd.Series, known: Collection[str]) -> pd.Series:
    """A spreadsheet drops an id's leading zeros. They are put back where only one known id fits."""
    padded = pd.Series(known, dtype="str")
    padded = padded[padded.str.startswith("0")]
    digits = padded.str.lstrip("0")
    fits = ~digits.duplicated(keep=False) & ~among(digits, known) & ~among(padded, ids)
    by_digits = padded[fits].set_axis(digits[fits])
    return ids.map(by_digits).fillna(ids).astype("str") if len(by_digits) else ids


def _known_ids(table: pd.DataFrame, known: pd.DataFrame, lines: list[Text]) -> pd.Series:
    known_ids = known.id.unique()
    restored = with_lost_zeros(table.id, known_ids)
    if count := table.id[restored != table.id].nunique():
        lines.append(Text("Ids that had lost their leading zeros were matched to the ledger's: {count}.", count=count))
    places, known_places = (rows.filter(["id", "office"]).drop_duplicates() for rows in (table, known))
    if places.columns.equals(known_places.columns) and len(places.merge(known_places)) == len(places):
        return restored
    ids = continued_ids(table.assign(id=restored), known)
    if count := ids[(ids != restored) & ~among(ids, known_ids)].nunique():
        lines.append(
            Text("Ids that another office has in the ledger were kept apart from those: {count}.", count=count)
        )
    elif not among(ids, known_ids).any():
        lines.append(Text("None of these ids is in the ledger's nearest periods. If the file is the wrong one, undo."))
    return ids


def _attributes(known: pd.DataFrame, periods: int) -> pd.DataFrame:
    """Each asset's latest value of each column that describes it, and not its period."""
    assets = known.groupby("id", sort=False)

    def is_steady(name: str) -> bool:
        return periods > 1 and (assets[name].nunique() <= 1).mean() >= _UNCHANGING_SHARE

    return assets[[name for name in known.columns.drop("id") if name in _ATTRIBUTES or is_steady(name)]].last()
