"""Files to a Dataset: `load` parses them once, and `interpret` applies the user's choices."""

from contextlib import suppress
from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import FEATURE, ColumnMatch, ImportChoices
from lossrate_desktop.fields.dataset import Dataset, Note, notes_on_rows
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind
from lossrate_desktop.importing.balance import settle_balance
from lossrate_desktop.importing.columns.parsing import Parsed, column_name, match_columns, parse
from lossrate_desktop.importing.indicators import add_indicators
from lossrate_desktop.importing.joining.averaging import average_periods
from lossrate_desktop.importing.joining.combining import combine
from lossrate_desktop.importing.quality import doubts
from lossrate_desktop.importing.sources import Sources, load
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

__all__ = ["Sources", "describe", "interpret", "load"]

_PREVIEW_ROWS = 20
_HEADERS_SHOWN = 30


def describe(sources: Sources, choices: ImportChoices) -> tuple[tuple[ColumnMatch, ...], pd.DataFrame]:
    """How each column is understood, and its first cells. This works even where `interpret` refuses the choices."""
    matches: dict[str, ColumnMatch] = {}
    preview: dict[str, pd.Series] = {}
    for table in sorted(sources.tables, key=lambda table: not table.find("recorded_pct", "supplied_kwh")):
        for header, match in match_columns(table, choices).items():
            matches.setdefault(header, match)
            preview.setdefault(header, table.cells[header].iloc[:_PREVIEW_ROWS])
    if len(sources.tables) > 1:
        with suppress(UserError):  # Leave out the tables that are set aside, where that can be told yet.
            matches = dict(_combined(sources, choices).matches)
    return tuple(matches.values()), pd.DataFrame({header: preview[header] for header in matches}).fillna("")


def interpret(sources: Sources, choices: ImportChoices) -> Dataset:
    for header in (*choices.roles, *choices.units):
        if header not in sources.headers:
            text = Text(
                "There is no column {column}. The columns are: {columns}.", column=header, columns=_listed(sources)
            )
            raise UserError(text)
    parsed = _combined(sources, choices)
    if not parsed.gives_rate:
        raise _no_rate(sources)
    notes = [*sources.notes, *parsed.notes]
    values, disagrees = settle_balance(parsed, choices, notes)
    values = add_indicators(values, notes).assign(id=_ids(parsed, notes))
    rules = doubts(values, parsed.origin, disagrees, notes)
    doubtful = np.any([np.zeros(len(values), bool), *rules.values()], axis=0)
    table = values[[key for key in FIELDS if key in values] + [name for name in values if name not in FIELDS]]
    offered = {column_name(match) for match in parsed.matches.values() if match.role == FEATURE}
    offered |= {key for key, field in FIELDS.items() if field.is_feature}
    features = tuple(name for name in table if name in offered and table[name].count())
    matches = tuple(parsed.matches.values())
    dataset = Dataset(
        table,
        parsed.original,
        features,
        doubtful,
        parsed.kind or AssetKind.FEEDER,
        matches,
        tuple(notes),
        sources.paths,
    )
    dataset = replace(dataset, origins=parsed.origin[["file", "sheet", "row"]], doubts=rules)
    by_hand = frozenset(column_name(match) for match in matches if choices.roles.get(match.header) == FEATURE)
    dataset = replace(dataset, chosen_features=by_hand)
    if choices.average_periods:
        return average_periods(dataset)
    return replace(dataset, percent_headers=parsed.percent_headers)


def _combined(sources: Sources, choices: ImportChoices) -> Parsed:
    return combine([parse(table, choices, sources.saved_on) for table in sources.tables], choices)


def _listed(sources: Sources) -> str:
    return ", ".join(sources.headers[:_HEADERS_SHOWN]) + ("…" if len(sources.headers) > _HEADERS_SHOWN else "")


def _no_rate(sources: Sources) -> UserError:
    return UserError(
        Text(
            "{file} has no loss rate, and no supplied and sold energy to work it out from. Its columns are: {columns}. "
            "Say which is which, in the window or with --column recorded_pct=HEADER.",
            file=", ".join(path.name for path in sources.paths),
            columns=_listed(sources),
        )
    )


def _ids(parsed: Parsed, notes: list[Note]) -> pd.Series:
    """Each row's id, else its name, else its row number."""
    values, origin = parsed.values, parsed.origin
    ids = values.get("id", pd.Series(index=values.index, dtype="str"))
    if "name" in values and ids.hasnans:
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
