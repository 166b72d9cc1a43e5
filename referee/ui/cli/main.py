"""The `referee` program: finds the commands, runs one, and turns what goes wrong into one line.

Every command's module is imported to build the help, so they import heavy things only when they run.
"""

import argparse
import errno
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from referee.console.output import BAD_INPUT, complain
from referee.core.errors import RefereeError
from referee.games import games

# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _BROKEN_PIPE = 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RefereeError(f"{message}. See `{self.prog} --help`.")


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(
        prog="referee", description="A referee for party card games that listens. With no command it opens the table."
    )
    parser.add_argument("--version", action="store_true", help="show the version and stop")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    own = [import_module(f"{__package__}.{found.name}") for found in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = [*own, *(module for game in games().values() for module in game.commands())]
    for module in sorted(modules, key=lambda module: module.__name__.rpartition(".")[2]):
        if register := getattr(module, "register", None):
            register(commands)
    return parser


def _run(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["table", *arguments]
    options = _parser().parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print(f"referee {version('referee')}")
        return 0
    status: int | None = options.run(options)
    sys.stdout.flush()
    return status or 0


def _drop_output() -> None:
    """Python flushes once more on the way out, and would report the fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows, or a C locale, would otherwise fail on a name such as Олена.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except RefereeError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _BROKEN_PIPE
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EROFS):
            raise
        complain(
            f"{error.filename or 'The output'} cannot be written: {error.strerror}. Make room, or use another disk."
        )
        _drop_output()
        return BAD_INPUT
