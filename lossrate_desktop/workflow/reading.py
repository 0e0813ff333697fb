"""From files to a Dataset."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop.fields.choices import ColumnMatch, ImportChoices
from lossrate_desktop.fields.vocabulary import FIELDS, AssetKind
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.locations import resource_path
from lossrate_desktop.support.progress import Progress, silent, span

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.importing.sources import Sources


@dataclass(frozen=True)
class Reading:
    """The files under one set of choices: a Dataset, or the problem that the user must put right."""

    sources: Sources
    choices: ImportChoices
    matches: tuple[ColumnMatch, ...]
    preview: pd.DataFrame
    dataset: Dataset | None
    problem: Text | None
    # The choices are those confirmed for an earlier file with the same columns.
    remembered: bool


def sample_paths() -> list[Path]:
    """Two months of simulated districts, and their customers' readings."""
    return [resource_path("samples", f"simulated_{name}_days.csv") for name in ("district", "customer")]


def read(
    paths: Sequence[Path], choices: ImportChoices, progress: Progress = silent, earlier: ImportChoices | None = None
) -> Dataset:
    """The roles and units of `earlier` hold for the columns that these files have, unless `choices` says otherwise."""
    from lossrate_desktop.importing.reader import interpret
    from lossrate_desktop.importing.sources import load

    sources = load(paths, progress)
    return interpret(sources, _overlaid(earlier, choices, sources) if earlier else choices)


def read_files(
    paths: Sequence[Path], progress: Progress = silent, earlier: ImportChoices | None = None, keep_earlier: bool = False
) -> Reading:
    """The files under the choices last confirmed for their columns, for the user to look over.

    `earlier` holds where none were confirmed, and with `keep_earlier` in any case.
    """
    from lossrate_desktop.importing.recipes import applicable, recall
    from lossrate_desktop.importing.sources import load

    sources = load(paths, span(progress, 0, 0.7))
    progress(0.7, Text("Matching the columns"))
    recalled = None if keep_earlier and earlier not in (None, ImportChoices()) else recall(sources)
    choices = recalled or applicable(earlier or ImportChoices(), sources)
    return read_sources(sources, choices, remembered=recalled is not None)


def _overlaid(earlier: ImportChoices, choices: ImportChoices, sources: Sources) -> ImportChoices:
    from lossrate_desktop.importing.recipes import applicable

    earlier = applicable(earlier, sources)
    retaken = set(choices.roles.values()) & FIELDS.keys()
    roles = {header: role for header, role in earlier.roles.items() if role not in retaken}
    return replace(choices, roles={**roles, **choices.roles}, units={**earlier.units, **choices.units})


def read_sources(sources: Sources, choices: ImportChoices, remembered: bool = False) -> Reading:
    """Files that are already open, under other choices."""
    from lossrate_desktop.importing.reader import describe, interpret

    matches, preview = describe(sources, choices)
    try:
        dataset, problem = interpret(sources, choices), None
    except UserError as error:
        dataset, problem = None, error.text
    return Reading(sources, choices, matches, preview, dataset, problem, remembered)


def confirm(reading: Reading) -> None:
    """Remember the mapping that the user went on with, so that next month's file needs no clicks."""
    from lossrate_desktop.importing.recipes import remember

    questions = reading.dataset.questions if reading.dataset is not None else ()
    accepted = {question.key: question.answer for question in questions if question.unsure}
    try:
        remember(reading.sources, replace(reading.choices, answers={**reading.choices.answers, **accepted}))
    except (OSError, UserError) as error:
        logging.getLogger(__name__).warning("Cannot remember the columns: %s", error)


def write_template(path: Path, kind: AssetKind) -> None:
    from lossrate_desktop.importing import template

    template.write_template(path, kind)
