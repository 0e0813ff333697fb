"""The `lossrate` command."""

import multiprocessing
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from lossrate_desktop.cli import auditing, commands
from lossrate_desktop.cli.console import say
from lossrate_desktop.cli.options import parser
from lossrate_desktop.support.errors import UserError
from lossrate_desktop.support.garbage import sweep_seldom
from lossrate_desktop.support.language import set_language, system_language

BAD_INPUT = 2
INTERRUPTED = 130
_COMMANDS = {
    "read": commands.read,
    "audit": auditing.audit,
    "compare": commands.compare,
    "imports": commands.imports,
    "undo": commands.undo,
    "send": commands.send,
    "orders": commands.orders,
    "selftest": commands.selftest,
}


def main(arguments: Sequence[str] | None = None) -> int:
    # A windowed build has no standard streams, and libraries crash on writing to them.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    multiprocessing.freeze_support()
    arguments = sys.argv[1:] if arguments is None else arguments
    if all(first not in _COMMANDS and (Path(first).suffix or Path(first).is_file()) for first in arguments[:1]):
        from lossrate_desktop.gui.application import run

        return run([Path(argument) for argument in arguments])
    options = parser().parse_args(arguments)
    sweep_seldom()
    set_language(options.lang or system_language())
    try:
        _COMMANDS[options.command](options)
    except UserError as error:
        say(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
