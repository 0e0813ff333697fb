"""Files to a Dataset: `load` parses them once, and `interpret` applies the user's choices."""

from dataclasses import replace

import numpy as np
import pandas as pd

from lossrate_desktop.fields.choices import FEATURE, ColumnMatch, ImportChoices, Question
from lossrate_desktop.fields.dataset import Dataset, Note
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind
from lossrate_desktop.importing.accounting import left_over, unexplained
from lossrate_desktop.importing.balance import settle_balance
from lossrate_desktop.importing.columns.parsing import Parsed, column_name, match_columns, parse
from lossrate_desktop.importing.indicators import add_indicators
from lossrate_desktop.importing.joining.averaging import average_periods
from lossrate_desktop.importing.joining.combining import combine
from lossrate_desktop.importing.quality import doubts
from lossrate_desktop.importing.readings.assembling import read_readings
from lossrate_desktop.importing.readings.roles import match_readings
from lossrate_desktop.importing.running_totals import as_own_periods
from lossrate_desktop.importing.sources import Sources, load
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text

__all__ = ["Sources", "describe", "interpret", "load"]

_PREVIEW_ROWS = 20
_HEADERS_SHOWN = 30


def describe(sources: Sources, choices: ImportChoices) -> tuple[tuple[ColumnMatch, ...], pd.DataFrame]:
    """How each column is understood, and its first cells. This works even where `interpret` refuses the choices."""
    rolled = sources.rolled_up(choices.roles)
    matches: dict[str, ColumnMatch] = {}
    preview: dict[str, pd.Series] = {}
    tables = sorted(rolled.tables, key=lambda table: not table.find("recorded_pct", "supplied_kwh"))
    for table in tables:
        for header, match in match_columns(table, choices).items():
            matches.setdefault(header, replace(match, table=table.title) if tables[1:] else match)
    for match in rolled.matches:
        matches.setdefault(match.header, match)
    for readings in sources.reading_tables:
        for header, match in match_readings(readings, choices).items():
            matches.setdefault(header, replace(match, table=readings.sample.title))
    for table in (*tables, *rolled.details, *(readings.sample for readings in sources.reading_tables)):
        for header in table.headers:
            preview.setdefault(header, table.cells[header].iloc[:_PREVIEW_ROWS])
    return tuple(matches.values()), pd.DataFrame({header: preview[header] for header in matches}).fillna("")


def interpret(sources: Sources, choices: ImportChoices) -> Dataset:
    headers = sources.headers(choices.roles)
    for header in (*choices.roles, *choices.units):
        if header not in headers:
            columns = _listed(headers)
            raise UserError(
                Text("There is no column {column}. The columns are: {columns}.", column=header, columns=columns)
            )
    dataset = _losses(sources, choices)
    if sources.reading_tables:
        dataset = _with_readings(dataset, sources, choices)
    if dataset is None and sources.tables and not sources.returns:
        raise _no_rate(sources, headers)
    dataset = _without_rows(sources) if dataset is None else dataset
    _check_answers(dataset.questions, choices)
    notes = (*dataset.notes, *(_assumption(question) for question in dataset.questions if question.unsure))
    dataset = replace(dataset, notes=notes)
    dataset = replace(dataset, paths=sources.paths, returns=sources.returns, is_own_result=sources.is_own_result)
    return average_periods(dataset) if choices.average_periods and len(dataset) else dataset


def _losses(sources: Sources, choices: ImportChoices) -> Dataset | None:
    """None where no table gives a rate."""
    rolled = sources.rolled_up(choices.roles)
    tables = [parse(table, choices, sources.saved_on) for table in rolled.tables]
    if not any(table.measures for table in tables) or not (parsed := combine(tables, choices)).gives_rate:
        return None
    used_lines = (parsed.origin.line.to_numpy(), *parsed.joined_lines)
    parsed = parsed.noting(unexplained(left_over((table.origin for table in tables), used_lines), parsed.notes))
    return _dataset(as_own_periods(parsed, choices), choices, [*sources.notes, *rolled.notes])


def _with_readings(dataset: Dataset | None, sources: Sources, choices: ImportChoices) -> Dataset:
    notes: list[Note] = []
    questions: list[Question] = []
    rows = None if dataset is None else dataset.table
    archives = [table.with_roles(choices.roles) for table in sources.tables]
    imported = read_readings(sources.reading_tables, choices, sources.saved_on, rows, archives, notes, questions)
    if imported.losses is not None:
        # What the user said of the readings' columns does not hold for the table that was worked out from them.
        own = {header for table in sources.reading_tables for header in table.headers}
        roles = {header: role for header, role in choices.roles.items() if header not in own}
        units = {header: unit for header, unit in choices.units.items() if header not in own}
        dataset = _losses(sources.with_table(imported.losses), replace(choices, roles=roles, units=units))
    dataset = _without_rows(sources) if dataset is None else dataset
    return replace(
        dataset,
        readings=imported.readings,
        notes=(*dataset.notes, *notes),
        questions=(*dataset.questions, *questions),
    )


def _dataset(parsed: Parsed, choices: ImportChoices, notes: list[Note]) -> Dataset:
    notes, questions = [*notes, *parsed.notes], list(parsed.questions)
    values, disagrees = settle_balance(parsed, choices, notes, questions)
    values = add_indicators(values, notes)
    rules = doubts(values, parsed.origin, disagrees, notes)
    table = values[[key for key in FIELDS if key in values] + [name for name in values if name not in FIELDS]]
    matches = tuple(parsed.matches.values())
    offered = {column_name(match) for match in matches if match.role == FEATURE}
    by_hand = {column_name(match) for match in matches if choices.roles.get(match.header) == FEATURE}
    offered |= {key for key, field in FIELDS.items() if field.is_feature}
    kinds = parsed.origin.kind
    return Dataset(
        table,
        parsed.original,
        feature_columns=tuple(name for name in table if name in offered and table[name].count()),
        doubtful=np.any([np.zeros(len(table), bool), *rules.values()], axis=0),
        kind=AssetKind(kinds.iloc[0]),
        columns=matches,
        notes=tuple(notes),
        percent_headers=parsed.percent_headers,
        chosen_features=frozenset(by_hand),
        questions=tuple(questions),
        origins=parsed.origin[["file", "sheet", "row"]],
        doubts=rules,
        kinds=kinds.to_numpy() if kinds.nunique() > 1 else None,
    )


def _without_rows(sources: Sources) -> Dataset:
    table = pd.DataFrame(columns=["id", "period", "recorded_pct"], dtype="str").astype({"recorded_pct": float})
    origins = pd.DataFrame(columns=["file", "sheet", "row"], dtype="str").astype({"row": int})
    return Dataset(table, pd.DataFrame(), (), np.zeros(0, bool), notes=sources.notes, origins=origins)


def _assumption(question: Question) -> Note:
    text = Text(
        "{question} The data does not settle it, so this was assumed: “{answer}”. "
        "Answer in the window, or with --answer {key}={options}.",
        question=question.text,
        answer=question.options[question.answer],
        key=question.key,
        options="|".join(question.options),
    )
    return Note(text, is_warning=True)


def _check_answers(questions: tuple[Question, ...], choices: ImportChoices) -> None:
    for question in questions:
        if choices.answers.get(question.key, question.answer) not in question.options:
            options = ", ".join(question.options)
            raise UserError(Text("The answer to {key} must be one of: {options}.", key=question.key, options=options))


def _listed(headers: list[str]) -> str:
    return ", ".join(headers[:_HEADERS_SHOWN]) + ("…" if len(headers) > _HEADERS_SHOWN else "")


def _no_rate(sources: Sources, headers: list[str]) -> UserError:
    return UserError(
        Text(
            "{file} has no loss rate, and no supplied and sold energy to work it out from. Its columns are: {columns}. "
            "Say which is which, in the window or with --column recorded_pct=HEADER.",
            file=", ".join(path.name for path in sources.paths),
            columns=_listed(headers),
        )
    )
