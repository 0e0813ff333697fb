"""The user's table, as understood."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import ColumnMatch, Question
from lossrate_desktop.fields.orders import Returned
from lossrate_desktop.fields.readings import Readings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import Text, tr

_ROWS_SHOWN = 8
# The id of a row that has none is its place in the file, which names another asset in the next file.
POSITIONAL_ID = r"#\d+(?:-\d+)?"
# Assets that share an id are told apart by what follows it in these brackets, as in 001〔甲县〕.
_QUALIFIER = "〔[^〔]*〕$"


@dataclass(frozen=True)
class Note:
    """One line of the data report: what was set aside, assumed or found, and where."""

    text: Text
    file: str = ""
    sheet: str = ""
    column: str = ""
    # Row numbers as the user's spreadsheet shows them.
    rows: tuple[int, ...] = ()
    # It changes what the results cover, so the Summary and the window show it too.
    is_warning: bool = False
    # It is the reason why its rows are not in the Dataset.
    sets_aside: bool = False

    def __str__(self) -> str:
        place = [self.file, self.sheet, self.column]
        if self.rows:
            numbers = ", ".join(map(str, self.rows[:_ROWS_SHOWN])) + ("…" if len(self.rows) > _ROWS_SHOWN else "")
            place.append(tr("row {numbers}", numbers=numbers))
        return ": ".join([*filter(None, place), str(self.text)])


def qualified_ids(ids: pd.Series, qualifiers: pd.Series) -> pd.Series:
    """Each id with its qualifier, where it has one."""
    return (ids + "〔" + qualifiers.str.replace("〔", "(") + "〕").fillna(ids)


def recorded_ids(ids: pd.Series) -> pd.Series:
    """The ids as the user's files have them."""
    return ids.str.replace(_QUALIFIER, "", regex=True)


def notes_on_rows(
    origins: pd.DataFrame, chosen: np.ndarray | pd.Series, text: Text, column: str = "", is_warning: bool = False
) -> list[Note]:
    """One note for each sheet that has any of the chosen rows."""
    if not chosen.any():
        return []
    sheets = origins[np.asarray(chosen)].groupby(["file", "sheet"], sort=False).row
    return [
        Note(text, file, sheet, column, tuple(np.unique(rows).tolist()), is_warning) for (file, sheet), rows in sheets
    ]


@dataclass(frozen=True)
class Dataset:
    """One row per asset and period, in input order. The frames have the same RangeIndex.

    `table` holds known fields under their keys and in their keys' units, and other columns under their headers.
    Numbers are float64 (finite or NaN), dates datetime64, and text is str (NaN where missing).
    It always has `id`, `period` and `recorded_pct`. Neither `id` nor `period` is ever NaN; a period is
    2024, 2024Q2, 2024-06, 2024-06-30, or "" where unknown. A pair of id and period may repeat.
    `supplied_kwh` and `sold_kwh` are net of PV and reverse energy, so that they give the rate.
    It has no rows where the files held only readings or returned lists.
    """

    table: pd.DataFrame
    # The user's own columns, unchanged and in order, under unique headers.
    original: pd.DataFrame
    # The columns of `table` that a model may use.
    feature_columns: tuple[str, ...]
    # True where a quality code, a status, the arithmetic or duplication says not to learn from the row.
    doubtful: np.ndarray
    # Where feeders and districts are mixed, that of the first row: see `kinds` and `by_kind`.
    kind: AssetKind = AssetKind.FEEDER
    columns: tuple[ColumnMatch, ...] = ()
    notes: tuple[Note, ...] = ()
    paths: tuple[Path, ...] = ()
    # The columns of `original` that hold 0.035 where the user saw 3.5%.
    percent_headers: frozenset[str] = frozenset()
    readings: Readings | None = None
    returns: tuple[Returned, ...] = ()
    # The feature columns that the user named as such by hand.
    chosen_features: frozenset[str] = frozenset()
    # The rows come from a result that this program wrote, since nothing else was chosen.
    is_own_result: bool = False
    questions: tuple[Question, ...] = ()
    # Each row's `file`, `sheet` and `row` number. None where the rows come from no file.
    origins: pd.DataFrame | None = None
    # The doubtful rows again, by the rule that makes them so. A row may fall under several.
    doubts: Mapping[Text, np.ndarray] = field(default_factory=dict)
    # Each row's kind, where they differ.
    kinds: np.ndarray | None = None
    # Each row's place in the Dataset that this one was taken from.
    positions: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.table)

    @property
    def headers_by_role(self) -> dict[str, str]:
        return {match.role: match.header for match in self.columns}

    @property
    def warnings(self) -> tuple[Note, ...]:
        return tuple(note for note in self.notes if note.is_warning)

    def notes_on(self, chosen: np.ndarray, text: Text, column: str = "") -> list[Note]:
        """Notes that give the chosen rows' numbers in the user's files."""
        if self.origins is None:
            return [Note(text, column=column)] if chosen.any() else []
        return notes_on_rows(self.origins, chosen, text, column)

    def take(self, positions: np.ndarray) -> "Dataset":
        table, original = (frame.take(positions).reset_index(drop=True) for frame in (self.table, self.original))
        return replace(
            self,
            table=table,
            original=original,
            doubtful=self.doubtful[positions],
            origins=None if self.origins is None else self.origins.take(positions).reset_index(drop=True),
            doubts={rule: rows[positions] for rule, rows in self.doubts.items()},
            kinds=None if self.kinds is None else self.kinds[positions],
            positions=positions,
        )

    def by_kind(self) -> list["Dataset"]:
        """A Dataset for each kind of asset, with its `positions` and without the fields that only the other has."""
        if self.kinds is None:
            return [replace(self, positions=np.arange(len(self)))] if len(self) else []
        parts = []
        for kind in pd.unique(self.kinds):
            part = self.take(np.flatnonzero(self.kinds == kind))
            table = part.table[[name for name in part.table if name == "recorded_pct" or part.table[name].count()]]
            features = tuple(name for name in self.feature_columns if name in table)
            readings = None if self.readings is None else self.readings.of_assets(table.id.unique())
            part = replace(part, table=table, feature_columns=features, readings=readings)
            parts.append(replace(part, kind=AssetKind(kind), kinds=None))
        return parts

    def numbers(self, column: str) -> np.ndarray:
        """A numeric column, or NaN throughout where the table has none."""
        if column not in self.table:
            return np.full(len(self), np.nan)
        return self.table[column].to_numpy(dtype=float)

    def rows_among(self, keys: Collection[tuple[str, str]]) -> np.ndarray:
        """True for each row whose id and period are one of the pairs."""
        among = np.zeros(len(self), dtype=bool)
        if keys:
            likely = np.flatnonzero(self.table.id.isin({asset for asset, _ in keys}))
            among[likely] = pd.MultiIndex.from_frame(self.table[["id", "period"]].take(likely)).isin(keys)
        return among

    def energies_kwh(self) -> tuple[np.ndarray, np.ndarray]:
        """Supplied and sold energy. Where a row lacks one, its recorded rate gives it from the other."""
        supplied, sold = self.numbers("supplied_kwh"), self.numbers("sold_kwh")
        recorded_pct = self.numbers("recorded_pct")
        return (
            np.where(np.isnan(supplied), supply_for(sold, recorded_pct), supplied),
            np.where(np.isnan(sold), supplied * (1 - recorded_pct / 100), sold),
        )


def supply_for(sold_kwh: np.ndarray, rate_pct: np.ndarray) -> np.ndarray:
    """The supply that leaves these sales at this loss rate. NaN where nothing would be left."""
    return sold_kwh / np.where(rate_pct < 100, 1 - rate_pct / 100, np.nan)
