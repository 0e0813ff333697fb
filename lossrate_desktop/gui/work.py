"""What the window's jobs compute. Whatever is slow on a large table is done here, off the interface thread.

As in the workflow, each function imports what it needs, so that the first window waits for none of it.
"""

from __future__ import annotations

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop import workflow
from lossrate_desktop.fields.choices import ColumnMatch, ImportChoices
from lossrate_desktop.fields.settings import AuditRules, TrainingSettings
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text
from lossrate_desktop.support.progress import Progress, span

if TYPE_CHECKING:
    import pandas as pd

    from lossrate_desktop.audit.findings import Audit
    from lossrate_desktop.audit.summary import Summary
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.importing.reader import Sources
    from lossrate_desktop.model.bundle import Model
    from lossrate_desktop.model.estimates import Estimates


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


@dataclass(frozen=True)
class Result:
    dataset: Dataset
    model: Model
    estimates: Estimates
    # None where a saved model was applied.
    settings: TrainingSettings | None


@dataclass(frozen=True)
class Findings:
    audit: Audit
    summary: Summary
    visits: pd.DataFrame
    offices: pd.DataFrame


def read_files(paths: Sequence[Path], progress: Progress) -> Reading:
    from lossrate_desktop.importing.reader import load
    from lossrate_desktop.importing.recipes import recall

    sources = load(paths, span(progress, 0, 0.7))
    progress(0.7, Text("Matching the columns"))
    choices = recall(sources)
    return read_sources(sources, choices or ImportChoices(), remembered=choices is not None)


def read_sources(sources: Sources, choices: ImportChoices, remembered: bool = False) -> Reading:
    from lossrate_desktop.importing.reader import describe, interpret

    matches, preview = describe(sources, choices)
    try:
        dataset, problem = interpret(sources, choices), None
    except UserError as error:
        dataset, problem = None, error.text
    return Reading(sources, choices, matches, preview, dataset, problem, remembered)


def find(result: Result, rules: AuditRules) -> Findings:
    from lossrate_desktop.audit.inspection import inspection_list
    from lossrate_desktop.audit.rollups import by_office
    from lossrate_desktop.audit.summary import summarise

    audit = workflow.audits.judge(result.dataset, result.model, result.estimates, rules)
    return Findings(audit, summarise(audit), inspection_list(audit), by_office(audit))


def confirm(reading: Reading) -> None:
    """Remember the mapping that the user went on with, so that next month's file needs no clicks."""
    from lossrate_desktop.importing.recipes import remember

    try:
        remember(reading.sources, reading.choices)
    except (OSError, UserError) as error:
        logging.getLogger(__name__).warning("Cannot remember the columns: %s", error)
