"""The `lossrate` command."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from lossrate_desktop import __version__, workflow
from lossrate_desktop.fields.choices import FEATURE, IGNORED, ImportChoices
from lossrate_desktop.fields.settings import DEFAULT_METHOD, METHOD_LABELS, AuditRules, Split, TrainingSettings
from lossrate_desktop.fields.vocabulary import FIELDS
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.files import check_output, is_csv_report
from lossrate_desktop.support.garbage import sweep_seldom
from lossrate_desktop.support.language import LANGUAGES, Text, set_language, system_language, tr

BAD_INPUT = 2
INTERRUPTED = 130


class _StepPrinter:
    """Progress as one line per step, which reads as well in a log as on a terminal."""

    def __init__(self) -> None:
        self._shown: set[str] = set()

    def __call__(self, fraction: float, step: Text) -> None:
        if step.source not in self._shown:
            self._shown.add(step.source)
            _say(step)


def _say(message: object) -> None:
    print(message, file=sys.stderr, flush=True)


def _column(argument: str) -> tuple[str, str]:
    role, _, header = argument.partition("=")
    roles = [*FIELDS, FEATURE, IGNORED]
    if role not in roles or not header:
        raise argparse.ArgumentTypeError(f"write FIELD=HEADER, where FIELD is one of {', '.join(roles)}")
    return header, role


def _unit(argument: str) -> tuple[str, str]:
    header, _, unit = argument.rpartition("=")
    if not header or not unit:
        raise argparse.ArgumentTypeError("write HEADER=UNIT")
    return header, unit


def _level_pct(argument: str) -> float:
    if not 50 <= float(argument) < 100:
        raise argparse.ArgumentTypeError("give a percentage from 50 to below 100")
    return float(argument)


def _parser() -> argparse.ArgumentParser:
    reading = argparse.ArgumentParser(add_help=False)
    reading.add_argument("files", nargs="+", type=Path, metavar="FILE")
    add = reading.add_argument
    add("--column", action="append", default=[], type=_column, metavar="FIELD=HEADER", help="settle a column by hand")
    add("--unit", action="append", default=[], type=_unit, metavar="HEADER=UNIT", help="settle a unit by hand")
    add("--deduct-reverse", action="store_true", help="deduct reverse energy from supply, not add it to sales")
    add("--average-periods", action="store_true", help="average each asset's periods into one row")
    add("--lang", choices=LANGUAGES, help="language of messages and the workbook (default: the system's)")

    fitting = argparse.ArgumentParser(add_help=False)
    add = fitting.add_argument
    add("-o", "--output", required=True, type=Path, metavar="OUT", help="an .xlsx workbook or a .csv file")
    add("--seed", type=int, default=0)
    add("--clusters", type=int, choices=range(1, 21), metavar="K", help="fix the number of clusters")
    add("--published-size", action="store_true", help="use the papers' model sizes, however slow")

    parser = argparse.ArgumentParser(
        prog="lossrate",
        description="Estimates line-loss rates and finds the wrong ones. `lossrate [FILE...]` opens the window.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("read", parents=[reading], help="print the table as understood").set_defaults(run=_read)

    audit = commands.add_parser("audit", parents=[reading, fitting], help="estimate and judge every row")
    audit.set_defaults(run=_audit)
    add = audit.add_argument
    add("--method", choices=METHOD_LABELS, default=DEFAULT_METHOD)
    add("--level", type=_level_pct, default=AuditRules.level_pct, metavar="PCT", help="the range's level")
    add("--band", type=float, nargs=2, metavar=("LOW", "HIGH"), help="the pass band, in percent")
    add("--price", type=float, default=AuditRules.price_per_kwh, help="the price of a kWh")
    model = audit.add_mutually_exclusive_group()
    model.add_argument("--model", type=Path, metavar="M", help="use a saved model instead of training")
    model.add_argument("--save-model", type=Path, metavar="M", help="keep the trained model")

    compare = commands.add_parser("compare", parents=[reading, fitting], help="cross-validate every method")
    compare.set_defaults(run=_compare)
    compare.add_argument("--split", type=Split, choices=list(Split), default=Split.ASSETS)
    commands.add_parser("selftest", help="check this installation").set_defaults(run=_selftest, lang=None)
    return parser


def _choices(options: argparse.Namespace) -> ImportChoices:
    return ImportChoices(dict(options.column), dict(options.unit), options.deduct_reverse, options.average_periods)


def _settings(options: argparse.Namespace, method: str = DEFAULT_METHOD) -> TrainingSettings:
    return TrainingSettings(method, abs(options.seed), clusters=options.clusters, published_size=options.published_size)


def _check_report(output: Path, inputs: Sequence[Path]) -> None:
    check_output(output, inputs)
    is_csv_report(output)


def _read(options: argparse.Namespace) -> None:
    from lossrate_desktop.reporting.csv_output import write_table

    dataset = workflow.reading.read(options.files, _choices(options))
    for note in dataset.notes:
        _say(note)
    with suppress(BrokenPipeError):  # As when piped into `head`.
        write_table(dataset.table, sys.stdout.buffer)


def _audit(options: argparse.Namespace) -> None:
    models = [path for path in (options.model, options.save_model) if path]
    _check_report(options.output, options.files + models)
    if options.save_model:
        check_output(options.save_model, [*options.files, options.output])
    if options.band and options.band[0] > options.band[1]:
        raise UserError(Text("The pass band's lower limit is above its upper limit."))
    progress = _StepPrinter()
    model = workflow.models.load_model(options.model) if options.model else None
    dataset = workflow.reading.read(options.files, _choices(options), progress)
    model = model or workflow.models.train(
        dataset, _settings(options, options.method), progress, bool(options.save_model)
    )
    if options.save_model:
        workflow.models.save_model(model, options.save_model, options.files)
    rules = AuditRules(options.level, options.band and tuple(options.band), price_per_kwh=options.price)
    estimates = workflow.models.estimate(dataset, model, progress)
    progress(0, Text("Judging the recorded rates"))
    audit = workflow.audits.judge(dataset, model, estimates, rules)
    workflow.outputs.export(audit, options.output, progress)
    for note in audit.notes:
        _say(note)
    counts = audit.rows.verdict.value_counts().to_dict()
    _say(
        tr("{file}: {normal} normal, {high} too high, {low} too low, {missing} missing.", file=options.output, **counts)
    )


def _compare(options: argparse.Namespace) -> None:
    _check_report(options.output, options.files)
    progress = _StepPrinter()
    dataset = workflow.reading.read(options.files, _choices(options), progress)
    comparison = workflow.models.compare(dataset, _settings(options), options.split, progress)
    workflow.outputs.export_comparison(comparison, options.output, options.files)
    for method, reason in comparison.skipped.items():
        _say(tr("{method} was skipped. {reason}", method=method, reason=reason))


def _selftest(options: argparse.Namespace) -> None:
    from lossrate_desktop.selftest import run

    run(_say)


def main(arguments: Sequence[str] | None = None) -> int:
    # A windowed build has no standard streams, and libraries crash on writing to them.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()
    arguments = sys.argv[1:] if arguments is None else arguments
    if all(Path(argument).suffix or Path(argument).is_file() for argument in arguments[:1]):
        from lossrate_desktop.gui.application import run

        return run([Path(argument) for argument in arguments])
    options = _parser().parse_args(arguments)
    sweep_seldom()
    set_language(options.lang or system_language())
    try:
        options.run(options)
    except UserError as error:
        _say(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
