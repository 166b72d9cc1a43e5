"""The `referee` program: finds the commands, runs one, and turns what goes wrong into one line.

Every command's module is imported to build the help, so they import heavy things only when they run.
"""

import argparse
import errno
import io
import logging
import os
import pkgutil
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from referee.console.game_options import add_language_option
from referee.console.output import BAD_INPUT, complain, warn, words
from referee.core import libraries
from referee.core.catalogue import ENGLISH, corrected_language, speaking
from referee.core.errors import RefereeError, system_cause
from referee.core.languages import language_of
from referee.core.locales import system_language
from referee.core.messages import Message, verbatim
from referee.games import games
from referee.store import logfile
from referee.store.words import load_words

# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _BROKEN_PIPE = 130, 141
_OUR_FAULT = 1
_COMPLAINTS = {
    "main-usage-argument": r"argument (?P<name>\S+): (?P<problem>.+)",
    "main-usage-required": r"the following arguments are required: (?P<names>.+)",
    "main-usage-unknown": r"unrecognized arguments: (?P<names>.+)",
    "main-usage-choice": r"invalid choice: (?P<text>.+) \(choose from (?P<names>.+)\)",
    "main-usage-value": r"invalid (?P<kind>\w+) value: (?P<text>.+)",
    "main-usage-no-value": r"expected one argument",
    "main-usage-clash": r"not allowed with argument (?P<name>.+)",
}
"""argparse has only English for these."""


def _complaint(text: str) -> Message:
    for id, pattern in _COMPLAINTS.items():
        if found := re.fullmatch(pattern, text):
            values = found.groupdict()
            return Message(id, **{name: _complaint(one) if name == "problem" else one for name, one in values.items()})
    return verbatim(text)


class _Formatter(argparse.HelpFormatter):
    def add_usage(self, usage: Any, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, f"{Message('main-help-usage')} " if prefix is None else prefix)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        """The words that argparse adds to the help come from the catalogue too."""
        super().__init__(**options, formatter_class=_Formatter, add_help=False)
        self._positionals.title, self._optionals.title = words("main-help-arguments"), words("main-help-options")
        self.add_argument("-h", "--help", action="help", help=words("main-help"))

    def error(self, message: str) -> NoReturn:
        raise RefereeError("main-usage", problem=_complaint(message), program=self.prog)


def _parser() -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = _Parser(prog="referee", description=words("main-about"))
    parser.add_argument("--version", action="store_true", help=words("main-version"))
    commands = parser.add_subparsers(title=words("main-commands"), metavar="COMMAND")
    own = [import_module(f"{__package__}.{found.name}") for found in pkgutil.iter_modules([str(Path(__file__).parent)])]
    modules = [*own, *(module for game in games().values() for module in game.commands())]
    for module in sorted(modules, key=lambda module: module.__name__.rpartition(".")[2]):
        if register := getattr(module, "register", None):
            register(commands)
    for command in commands.choices.values():
        if "--lang" not in command._option_string_actions:
            add_language_option(command)
    return parser


def _language(arguments: list[str]) -> str:
    """It is needed before the flags are parsed, for the help and the errors. Programs get English unless they ask."""
    early = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    early.add_argument("--lang", nargs="?")
    early.add_argument("--json", action="store_true")
    flags = argparse.Namespace(lang=None, json=False)
    # The command's own parser says what is wrong.
    with suppress(argparse.ArgumentError, RefereeError):
        early.parse_known_args(arguments, flags)
        if flags.lang:
            return language_of(flags.lang)
    return ENGLISH if flags.json else corrected_language() or system_language() or ENGLISH


def _use_own_words() -> None:
    try:
        stored = load_words()
    except RefereeError as error:
        stored = {}
        warn(error.message)
    for name, game in games().items():
        game.words.use(stored.get(name, {}))


def _run(arguments: list[str]) -> int:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help", "--version")):
        arguments = ["table", *arguments]
    options = _parser().parse_args(arguments)
    if options.version:
        from importlib.metadata import version

        print(f"referee {version('referee')}")
        return 0
    _use_own_words()
    status: int | None = options.run(options)
    sys.stdout.flush()
    return status or 0


def _drop_output() -> None:
    """Python flushes once more on the way out, and would report the fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _prepare_streams() -> None:
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            # Started from an icon on Windows, the program has no terminal.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows, or a C locale, would otherwise fail on a name such as Олена.
            stream.reconfigure(encoding="utf-8", errors="replace")


def _status(arguments: list[str]) -> int:
    """Runs the command, and deals with every way of ending that is no bug."""
    try:
        with libraries.explained():
            return _run(arguments)
    except RefereeError as error:
        complain(error.message)
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _BROKEN_PIPE
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EROFS):
            raise
        file, cause = str(error.filename or ""), system_cause(error)
        complain(Message("main-cannot-write", named=bool(file), file=file, cause=cause))
        _drop_output()
        return BAD_INPUT


def main(arguments: Sequence[str] | None = None) -> int:
    _prepare_streams()
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    with speaking(_language(arguments)), logfile.kept(on_fault=lambda: complain(Message("main-fault"))):
        try:
            return _status(arguments)
        except Exception:
            logging.getLogger(__name__).exception("The command failed")
            if logfile.shows_tracebacks():
                raise
            return _OUR_FAULT
