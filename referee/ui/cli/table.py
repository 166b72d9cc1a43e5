"""`referee table`: serves the page for the laptop, and opens it."""

import argparse
import logging
import threading
from contextlib import closing, suppress
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from referee.console.game_options import add_language_option
from referee.console.options import (
    Commands,
    add_engine_options,
    add_live_options,
    add_per_player_option,
    ears_from,
    recogniser_from,
)
from referee.console.output import say, warn, words
from referee.core import libraries
from referee.core.errors import RefereeError
from referee.games import games

if TYPE_CHECKING:
    from referee.ui.web.hub import Hub

_log = logging.getLogger(__name__)


def register(commands: Commands) -> None:
    parser = commands.add_parser("table", help=words("main-table"))
    parser.add_argument("--port", type=int, metavar="N", help=words("main-table-port"))
    parser.add_argument("--no-browser", action="store_true", help=words("main-table-no-browser"))
    parser.add_argument("--reuse", action="store_true", help=words("main-table-reuse"))
    parser.add_argument("--seed", type=int, metavar="N", help=words("main-table-seed"))
    parser.add_argument("--phones-at", type=IPv4Address, metavar="ADDRESS", help=words("main-table-phones-at"))
    add_language_option(parser)
    add_engine_options(parser)
    add_live_options(parser)
    add_per_player_option(parser)
    parser.set_defaults(run=run)


def _microphones() -> range:
    """How many inputs are held apart with --mic-per-player."""
    return max((game.microphones for game in games().values()), key=len)


def _check_flags(args: argparse.Namespace) -> None:
    """A mistyped flag is refused here. What goes wrong later is said on the page, where calls can still be tapped."""
    from referee.audio import devices

    with suppress(devices.NoDeviceError):
        if args.mic or args.mic_per_player:
            device = devices.choose("microphone", args.mic)
            if args.mic_per_player and device.channels < _microphones()[0]:
                raise RefereeError("server-one-input", name=device.name)
        if args.speaker:
            devices.choose("loudspeaker", args.speaker)
    if args.model and not args.model.exists():
        raise RefereeError("engines-no-folder", folder=args.model)
    if args.phones_at and args.phones_at.is_unspecified:
        raise RefereeError("server-unspecified")


def _open_table(args: argparse.Namespace) -> "Hub":
    from referee.table.table import Engine
    from referee.ui.web.parts import open_table

    players = _microphones() if args.mic_per_player else range(1)
    return open_table(
        lambda words, emit, progress: ears_from(args, words, emit, players=players, progress=progress),
        args.seed,
        args.announce,
        args.phones_at and str(args.phones_at),
        open_recogniser=lambda words: recogniser_from(args, words),
        engine=Engine(args.engine, args.model),
    )


def run(args: argparse.Namespace) -> None:
    import asyncio
    import webbrowser

    from referee.ui.web.running import RunningTable
    from referee.ui.web.server import address_of, bind, new_loop, serve

    def ready(address: str) -> None:
        _log.info("The table is at %s", address)
        say("server-ready", address=address)
        say("server-how-to-stop")
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        try:
            libraries.load("onnxruntime")
        except RefereeError as error:
            warn(error.message)

    async def main() -> None:
        await serve(_open_table(args), listener, ready, args.lang)

    _check_flags(args)
    with closing(RunningTable()) as running:
        if args.reuse and (port := running.find()):
            say("server-ready", address=address_of(port))
            if not args.no_browser:
                webbrowser.open(address_of(port))
            return
        with bind(args.port) as listener, suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_loop) as runner:
            running.publish(listener.getsockname()[1])
            runner.run(main())
