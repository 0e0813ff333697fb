"""Every command but `audit`."""

from __future__ import annotations

from argparse import Namespace
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING

from lossrate_desktop import workflow
from lossrate_desktop.cli import options as settings
from lossrate_desktop.cli.console import StepPrinter, print_table, say
from lossrate_desktop.fields.choices import ImportChoices
from lossrate_desktop.fields.settings import TrainingSettings
from lossrate_desktop.fields.terms import TERMS
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress, silent

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset


def loss_table(options: Namespace, progress: Progress = silent) -> Dataset:
    """The files, where there is no ledger for readings or findings alone to be added to."""
    dataset = workflow.reading.read(options.files, settings.choices(options, ImportChoices()), progress)
    if not len(dataset):
        text = Text(
            "{file} holds no loss table. Give one too, or add it to a ledger with --ledger.",
            file=", ".join(path.name for path in options.files),
        )
        raise UserError(text)
    return dataset


def say_questions(dataset: Dataset) -> None:
    for question in dataset.questions:
        if question.unsure:
            others = " / ".join(f"{question.key}={key}" for key in question.options if key != question.answer)
            line = tr(
                "{question} Assumed: {answer}. To say otherwise: --answer {others}",
                question=question.text,
                answer=question.options[question.answer],
                others=others,
            )
            say(line)


def read(options: Namespace) -> None:
    dataset = loss_table(options)
    say(*dataset.notes)
    say_questions(dataset)
    print_table(dataset.table)


def compare(options: Namespace) -> None:
    workflow.outputs.check_path(options.output, workflow.outputs.COMPARISON_SUFFIXES, options.files)
    progress = StepPrinter()
    parts = loss_table(options, progress).by_kind()
    dataset = max(parts, key=len)
    if len(parts) > 1:
        say(tr("The methods are compared on the {assets}, which have more rows.", assets=TERMS[dataset.kind].assets))
    training = settings.training(options, TrainingSettings())
    comparison = workflow.models.compare(dataset, training, options.split, progress)
    workflow.outputs.export_comparison(comparison, options.output, options.files)
    for method, reason in comparison.skipped.items():
        say(tr("{method} was skipped. {reason}", method=method, reason=reason))


def imports(options: Namespace) -> None:
    import pandas as pd

    with closing(workflow.ledgers.open_ledger(options.ledger)) as ledger:
        entries = ledger.imports()
    lines = [asdict(entry) | {"added_at": str(entry.added_at), "files": "; ".join(entry.files)} for entry in entries]
    if lines:
        print_table(pd.DataFrame(lines))


def undo(options: Namespace) -> None:
    with closing(workflow.ledgers.open_ledger(options.ledger)) as ledger:
        ledger.undo(options.number)
    say(tr("Import {number} was undone.", number=options.number))


def send(options: Namespace) -> None:
    with closing(workflow.ledgers.open_ledger(options.ledger)) as ledger:
        view = ledger.stored_view() or ledger.view(progress=StepPrinter())
        if unknown := sorted(set(options.numbers) - set(view.cases.number)):
            raise UserError(Text("There is no case {number} at {period}.", number=unknown[0], period=view.period))
        issued = ledger.issue_orders(view, options.numbers, options.owner, options.due)
    say(*view.notices, *issued)
    if waiting := len(set(options.numbers)) - len(issued):
        say(tr("Cases that already have an open order, and were not sent again: {count}.", count=waiting))


def orders(options: Namespace) -> None:
    with closing(workflow.ledgers.open_ledger(options.ledger)) as ledger:
        view = ledger.stored_view() or ledger.view(progress=StepPrinter())
    say(*view.notices)
    print_table(view.orders)


def selftest(options: Namespace) -> None:
    from lossrate_desktop.selftest import run

    run(say)
