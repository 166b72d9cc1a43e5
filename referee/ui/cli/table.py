"""`referee table`: serves the page for the laptop, and opens it."""

import argparse
import threading
from ipaddress import IPv4Address

from referee.console.options import (
    Commands,
    add_engine_options,
    add_live_options,
    add_per_player_option,
    ears_from,
    recogniser_from,
)
from referee.core.errors import RefereeError


def register(commands: Commands) -> None:
    parser = commands.add_parser("table", help="referee a game on a page in the browser (the default)")
    parser.add_argument("--port", type=int, metavar="N", help="serve on this port; 0 takes any free one")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument("--seed", type=int, metavar="N", help="fix the deal")
    parser.add_argument(
        "--phones-at", type=IPv4Address, metavar="ADDRESS", help="this computer's address for phones, once switched on"
    )
    add_engine_options(parser)
    add_live_options(parser)
    add_per_player_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    import asyncio
    import webbrowser
    from contextlib import suppress

    from referee.audio import devices
    from referee.games import games
    from referee.table.table import Engine
    from referee.ui.web.parts import open_table
    from referee.ui.web.server import bind, serve

    microphones = max((game.microphones for game in games().values()), key=len)

    def ready(address: str) -> None:
        print(f"The table is at {address}\nPress Ctrl+C to stop. The game is saved as it goes.", flush=True)
        if not args.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    async def main() -> None:
        players = microphones if args.mic_per_player else range(1)
        hub = open_table(
            lambda words, emit, progress: ears_from(args, words, emit, players=players, progress=progress),
            args.seed,
            args.announce,
            args.phones_at and str(args.phones_at),
            open_recogniser=lambda words: recogniser_from(args, words),
            engine=Engine(args.engine, args.model),
        )
        await serve(hub, listener, ready)

    # A mistyped flag is refused here. What goes wrong later is said on the page, where calls can still be tapped.
    with suppress(devices.NoDeviceError):
        if args.mic or args.mic_per_player:
            device = devices.choose("microphone", args.mic)
            if args.mic_per_player and device.channels < microphones[0]:
                raise RefereeError(f"{device.name} has one input. Choose another with --mic, or drop --mic-per-player.")
        if args.speaker:
            devices.choose("loudspeaker", args.speaker)
    if args.model and not args.model.exists():
        raise RefereeError(f"{args.model}: there is no such folder. Check --model, or leave it out to fetch the model.")
    if args.phones_at and args.phones_at.is_unspecified:
        raise RefereeError("A phone cannot open 0.0.0.0. Give --phones-at this computer's address on the Wi-Fi.")
    with bind(args.port) as listener, suppress(KeyboardInterrupt):
        asyncio.run(main())
