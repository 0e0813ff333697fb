"""The commands' options, and the settings that they make. An option left out keeps a ledger's own setting."""

import argparse
import math
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from lossrate_desktop import __version__
from lossrate_desktop.fields.choices import ROLE_LABELS, ImportChoices
from lossrate_desktop.fields.settings import METHOD_LABELS, AuditRules, Company, Split, TargetRules, TrainingSettings
from lossrate_desktop.fields.vocabulary import AssetKind
from lossrate_desktop.support.language import LANGUAGES

_Settings = TypeVar("_Settings", ImportChoices, TrainingSettings, AuditRules, TargetRules, Company)


def _column(argument: str) -> tuple[str, str]:
    role, _, header = argument.partition("=")
    if role not in ROLE_LABELS or not header:
        raise argparse.ArgumentTypeError(f"write FIELD=HEADER, where FIELD is one of {', '.join(ROLE_LABELS)}")
    return header, role


def _pair(argument: str) -> tuple[str, str]:
    key, _, value = argument.rpartition("=")
    if not key or not value:
        raise argparse.ArgumentTypeError("write a name, then =, then its value")
    return key, value


def _number(argument: str) -> float:
    try:
        if math.isfinite(float(argument)):
            return float(argument)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number")


def _level_pct(argument: str) -> float:
    if not 50 <= _number(argument) < 100:
        raise argparse.ArgumentTypeError("give a percentage from 50 to below 100")
    return float(argument)


def _plan(argument: str) -> dict[AssetKind, float]:
    kind, _, rate = argument.rpartition("=")
    if kind and kind not in list(AssetKind):
        raise argparse.ArgumentTypeError("write PCT, feeder=PCT or district=PCT")
    return dict.fromkeys([AssetKind(kind)] if kind else AssetKind, _number(rate))


def _day(argument: str) -> date:
    try:
        return date.fromisoformat(argument)
    except ValueError:
        raise argparse.ArgumentTypeError("write a date as 2025-06-30") from None


def parser() -> argparse.ArgumentParser:
    whole = argparse.ArgumentParser(
        prog="lossrate",
        description="Estimates line-loss rates and finds the wrong ones. `lossrate [FILE...]` opens the window.",
    )
    whole.add_argument("--version", action="version", version=__version__)
    commands = whole.add_subparsers(required=True, dest="command")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.add_argument("--lang", choices=LANGUAGES, help="language of messages and outputs (default: the system's)")
        return added

    def ledger_command(name: str, summary: str) -> argparse.ArgumentParser:
        added = command(name, summary)
        added.add_argument("--ledger", type=Path, required=True, metavar="L")
        return added

    _add_reading(command("read", "print the table as understood"))

    audit = command("audit", "estimate and judge every row, and find the cases")
    _add_reading(audit, files="*")
    _add_fitting(audit, "an .xlsx workbook, a .csv file of rows or a .docx report")
    _add_auditing(audit)

    compare = command("compare", "cross-validate every method")
    _add_reading(compare)
    _add_fitting(compare, "an .xlsx workbook or a .csv file")
    compare.add_argument("--split", type=Split, choices=list(Split), default=Split.ASSETS)

    ledger_command("imports", "print what has been added to a ledger")
    ledger_command("undo", "undo an import").add_argument("number", type=int, metavar="IMPORT")
    add = ledger_command("send", "issue work orders for cases").add_argument
    add("numbers", nargs="+", type=int, metavar="CASE", help="a case's number in the ledger")
    add("--owner", default="", help="who is to do them (default: each asset's manager)")
    add("--due", type=_day, required=True, metavar="DATE")
    ledger_command("orders", "print a ledger's orders and their findings")
    command("selftest", "check this installation")
    return whole


def _add_reading(command: argparse.ArgumentParser, files: str = "+") -> None:
    command.add_argument("files", nargs=files, type=Path, metavar="FILE")
    add = command.add_argument_group("reading").add_argument
    add("--column", action="append", default=[], type=_column, metavar="FIELD=HEADER", help="settle a column by hand")
    add("--unit", action="append", default=[], type=_pair, metavar="HEADER=UNIT", help="settle a unit by hand")
    add("--answer", action="append", default=[], type=_pair, metavar="KEY=ANSWER", help="answer a question by hand")
    add("--deduct-reverse", action="store_true", help="deduct reverse energy from supply, not add it to sales")
    add("--average-periods", action="store_true", help="average each asset's periods into one row")


def _add_fitting(command: argparse.ArgumentParser, output: str) -> None:
    command.add_argument("-o", "--output", required=True, type=Path, metavar="OUT", help=output)
    add = command.add_argument_group("training").add_argument
    add("--seed", type=int)
    add("--clusters", type=int, choices=range(1, 21), metavar="K", help="fix the number of clusters")
    add("--published-size", action="store_true", help="use the papers' model sizes, however slow")


def _add_auditing(audit: argparse.ArgumentParser) -> None:
    add = audit.add_argument_group("further outputs").add_argument
    add("--cases", type=Path, metavar="CASES.csv", help="the cases, in the order in which to take them")
    add("--targets", type=Path, metavar="TARGETS.csv", help="each asset's target for the next month")
    add("--stations", type=Path, metavar="FOLDER", help="a workbook for each station, with its orders")

    group = audit.add_argument_group("model")
    group.add_argument("--method", choices=METHOD_LABELS)
    add = group.add_mutually_exclusive_group().add_argument
    add("--model", type=Path, metavar="M", help="use a saved model instead of training")
    add("--save-model", type=Path, metavar="M", help="keep the trained model")

    add = audit.add_argument_group("rules").add_argument
    add("--level", type=_level_pct, metavar="PCT", help="the range's level")
    add("--band", type=_number, nargs=2, metavar=("LOW", "HIGH"), help="the pass band, in percent")
    add("--price", type=_number, help="the price of a kWh")
    add("--tolerance", type=_level_pct, metavar="PCT", help="the share of sound assets within their targets' limits")

    add = audit.add_argument_group("ledger").add_argument
    add("--ledger", type=Path, metavar="L", help="add the files to this .lossledger, and judge with all that it holds")
    add("--period", help="judge the ledger as at this period (default: its latest)")
    add("--retrain", action="store_true", help="train the ledger's model again")

    add = audit.add_argument_group("report").add_argument
    add("--company", metavar="NAME")
    add("--plan", action="append", default=[], type=_plan, metavar="[KIND=]PCT", help="the planned loss rate")
    for signatory in ("--prepared-by", "--reviewed-by", "--approved-by"):
        add(signatory, metavar="NAME")


def _over(kept: _Settings, **given: Any) -> _Settings:
    return replace(kept, **{name: value for name, value in given.items() if value is not None and value is not False})


def choices(options: argparse.Namespace, kept: ImportChoices) -> ImportChoices:
    """Roles and units are only those given, since an error is wanted where the files lack their columns."""
    return _over(
        kept,
        roles=dict(options.column),
        units=dict(options.unit),
        answers={**kept.answers, **dict(options.answer)},
        deduct_reverse_from_supply=options.deduct_reverse,
        average_periods=options.average_periods,
    )


def training(options: argparse.Namespace, kept: TrainingSettings) -> TrainingSettings:
    return _over(
        kept,
        method=getattr(options, "method", None),
        seed=options.seed and abs(options.seed),
        clusters=options.clusters,
        published_size=options.published_size,
    )


def rules(options: argparse.Namespace, kept: AuditRules) -> AuditRules:
    band = options.band and tuple(options.band)
    return _over(kept, level_pct=options.level, pass_band_pct=band, price_per_kwh=options.price)


def target_rules(options: argparse.Namespace, kept: TargetRules) -> TargetRules:
    return _over(kept, level_pct=options.tolerance)


def company(options: argparse.Namespace, kept: Company) -> Company:
    return _over(
        kept,
        name=options.company,
        plan_pct={kind: rate for plan in (kept.plan_pct, *options.plan) for kind, rate in plan.items()},
        prepared_by=options.prepared_by,
        reviewed_by=options.reviewed_by,
        approved_by=options.approved_by,
    )
