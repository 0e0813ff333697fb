"""`lossrate audit`, of some files alone or with a ledger."""

from __future__ import annotations

from argparse import Namespace
from collections import Counter
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from lossrate_desktop import workflow
from lossrate_desktop.cli import options as settings
from lossrate_desktop.cli.commands import loss_table, say_questions
from lossrate_desktop.cli.console import StepPrinter, say
from lossrate_desktop.fields.settings import AuditRules, Company, TargetRules, TrainingSettings
from lossrate_desktop.fields.vocabulary import label_of
from lossrate_desktop.reporting.contents import Contents
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import check_output
from lossrate_desktop.support.language import Text, tr
from lossrate_desktop.support.progress import Progress
from lossrate_desktop.workflow.kinds import train_each

if TYPE_CHECKING:
    from lossrate_desktop.fields.dataset import Dataset
    from lossrate_desktop.fields.vocabulary import AssetKind
    from lossrate_desktop.ledger.ledger import Ledger
    from lossrate_desktop.ledger.views import Added, Setup
    from lossrate_desktop.model.bundle import Model

_CORRECTIONS_SHOWN = 20


def audit(options: Namespace) -> None:
    _check(options)
    progress = StepPrinter()
    models = workflow.models.load_models(options.model) if options.model else {}
    if not options.ledger:
        _write(options, _audit_files(options, models, progress), progress)
        return
    with ExitStack() as closer:
        ledger = _updated_ledger(options, models, closer, progress)
        if options.period and options.period not in ledger.periods:
            raise UserError(Text("The ledger has no period {period}.", period=options.period))
        view = ledger.view(options.period, progress, options.retrain)
        if options.save_model:
            workflow.models.save_models(ledger.models().values(), options.save_model)
        cells = options.output.suffix.lower() == ".xlsx" or bool(options.stations)
        contents = workflow.ledgers.contents(ledger, view, None if options.period else ledger.last_added, cells)
        warned = [warning.text for audit in view.audits for warning in audit.estimates.warnings]
        say(*(notice for notice in view.notices if notice not in warned))
        _write(options, contents, progress)
        if options.targets:
            workflow.ledgers.issue_targets(ledger, view)


def _check(options: Namespace) -> None:
    """Refuses what can be refused before any long work starts."""
    outputs = workflow.outputs
    taken = [path for path in (*options.files, options.model, options.ledger) if path]
    for path in filter(None, [options.save_model]):
        check_output(path, taken)
        taken.append(path)
    lists = ((path, outputs.LIST_SUFFIXES) for path in (options.cases, options.targets) if path)
    for path, suffixes in ((options.output, outputs.RESULT_SUFFIXES), *lists):
        outputs.check_path(path, suffixes, taken)
        taken.append(path)
    if options.stations and not (folder := _nearest(options.stations)).is_dir():
        raise UserError(Text("{folder} is not a folder.", folder=folder))
    if options.band and options.band[0] > options.band[1]:
        raise UserError(Text("The pass band's lower limit is above its upper limit."))
    if not options.files and not (options.ledger and options.ledger.exists()):
        raise UserError(Text("Give at least one file, or a ledger that exists."))
    if not options.ledger and (options.period or options.retrain):
        raise UserError(Text("--period and --retrain need --ledger."))
    if options.ledger and options.average_periods:
        raise UserError(Text("A ledger keeps each period, so --average-periods cannot go with it."))
    if options.ledger and not options.ledger.exists():
        outputs.check_path(options.ledger, (workflow.ledgers.LEDGER_SUFFIX,), options.files)
    elif options.ledger and any(path.exists() and path.samefile(options.ledger) for path in options.files):
        raise UserError(Text("{file} is the ledger. Give it only after --ledger.", file=options.ledger))


def _nearest(folder: Path) -> Path:
    """One that is yet to be made needs only its parent."""
    return folder if folder.exists() else folder.parent


def _audit_files(options: Namespace, models: dict[AssetKind, Model], progress: Progress) -> Contents:
    dataset = loss_table(options, progress)
    say_questions(dataset)
    if dataset.returns:
        say(tr("The crews' findings were not used. To keep them, add them to a ledger with --ledger."))
    if options.model:
        parts = [(part, workflow.models.model_for(part.kind, models)) for part in dataset.by_kind()]
    else:
        training, reusable = settings.training(options, TrainingSettings()), bool(options.save_model)
        parts = train_each(dataset, lambda part: workflow.models.train(part, training, progress, reusable))
    if options.save_model:
        workflow.models.save_models([model for _, model in parts], options.save_model, options.files)
    audits = []
    for part, model in parts:
        estimates = workflow.models.estimate(part, model, progress)
        progress(0, Text("Judging the recorded rates"))
        audits.append(workflow.audits.judge(part, model, estimates, settings.rules(options, AuditRules())))
    target_rules, company = settings.target_rules(options, TargetRules()), settings.company(options, Company())
    return Contents(audits, target_rules=target_rules, company=company)


def _updated_ledger(
    options: Namespace, models: dict[AssetKind, Model], closer: ExitStack, progress: Progress
) -> Ledger:
    """Opened before the files are read, so that one that is in use or damaged is refused at once."""
    from lossrate_desktop.ledger.views import Setup

    ledger = None
    if options.ledger.exists():
        ledger = closer.enter_context(closing(workflow.ledgers.open_ledger(options.ledger)))
    kept = ledger.setup if ledger else Setup()
    setup = _setup(options, kept)
    if options.files:
        dataset = workflow.reading.read(options.files, settings.choices(options, kept.choices), progress, kept.choices)
        say_questions(dataset)
        if models:
            for part in dataset.by_kind():
                workflow.models.model_for(part.kind, models)
        if ledger:
            ledger.add(dataset, progress)
        else:
            ledger = workflow.ledgers.create_ledger(options.ledger, dataset, setup, models.values(), progress=progress)
            closer.callback(ledger.close)
        assert ledger.last_added
        _say_added(ledger.last_added, dataset)
    assert ledger
    ledger.keep_setup(setup)
    ledger.keep_models(models.values())
    return ledger


def _setup(options: Namespace, kept: Setup) -> Setup:
    given = settings.choices(options, kept.choices)
    return replace(
        kept,
        rules=settings.rules(options, kept.rules),
        pass_bands_pct={} if options.band else kept.pass_bands_pct,
        training=settings.training(options, kept.training),
        targets=settings.target_rules(options, kept.targets),
        company=settings.company(options, kept.company),
        choices=replace(
            given, roles={**kept.choices.roles, **given.roles}, units={**kept.choices.units, **given.units}
        ),
    )


def _say_added(added: Added, dataset: Dataset) -> None:
    say(*(() if dataset.is_own_result else dataset.notes), *added.lines)
    for line in added.corrections.head(_CORRECTIONS_SHOWN).itertuples():
        say(f"  {line.id} {line.period} {label_of(line.column)}: {line.before or '–'} → {line.after or '–'}")
    if len(added.corrections) > _CORRECTIONS_SHOWN:
        say(tr("Further figures that changed: {count:,}.", count=len(added.corrections) - _CORRECTIONS_SHOWN))
    say(*added.unmatched)


def _write_stations(contents: Contents, folder: Path, progress: Progress) -> None:
    # Where the folder cannot be made, writing into it says so.
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    say(*workflow.outputs.write_stations(contents, folder, progress))


def _write(options: Namespace, contents: Contents, progress: Progress) -> None:
    outputs = workflow.outputs
    outputs.write_results(contents, options.output, progress)
    if options.cases:
        outputs.write_cases(contents, options.cases)
    if options.targets:
        outputs.write_targets(contents, options.targets)
    if options.stations and any("office" in audit.dataset.table for audit in contents.audits):
        _write_stations(contents, options.stations, progress)
    elif options.stations:
        say(tr("The table has no office column, so it cannot be split by office."))
    # A ledger's files were reported on as they were added.
    notes = (note for audit in contents.audits for note in (audit.estimates.notes if options.ledger else audit.notes))
    say(*dict.fromkeys(notes))
    counts = Counter(dict.fromkeys(["normal", "high", "low", "missing"], 0))
    for audit in contents.audits:
        assert audit.dataset.positions is not None
        counts.update(audit.rows.verdict[audit.dataset.positions >= 0].value_counts().to_dict())
    say(
        tr("{file}: {normal} normal, {high} too high, {low} too low, {missing} missing.", file=options.output, **counts)
    )
