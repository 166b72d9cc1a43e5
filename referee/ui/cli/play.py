"""`referee play`: a live game in the terminal."""

import argparse

from referee.catalog.vocabulary import load_vocabulary
from referee.console.game_options import add_game_option, add_json_option, add_table_options
from referee.console.options import Commands, add_engine_options, add_live_options, add_per_player_option, ears_from
from referee.core.errors import RefereeError

TYPING_LIMIT = 8
"""Seconds. A typed call is timed at the Enter key, and "parra-purple" takes a slow typist five."""
_SLOWEST_PACE = 60


def register(commands: Commands) -> None:
    parser = commands.add_parser("play", help="play a game in the terminal, by voice or by typing")
    add_table_options(parser, players_required=False)
    parser.add_argument("--seed", type=int, help="fixes the deal")
    parser.add_argument(
        "--pace", type=float, default=1.5, metavar="SECONDS", help="the wait before each card (default: %(default)s)"
    )
    parser.add_argument("--manual", action="store_true", help='turn a card only on Enter or "referee next"')
    parser.add_argument("--resume", nargs="?", const="", metavar="ID", help="go on with this match, or with the last")
    add_game_option(parser, ["parrattle"])
    add_live_options(parser)
    add_per_player_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from contextlib import closing
    from queue import SimpleQueue

    from referee.core.events import Event
    from referee.games.parrattle import Setup, resume_match, start_match
    from referee.games.parrattle.races import RaceWatch
    from referee.match.actions import Raced
    from referee.store.matches import Matches
    from referee.store.settings import load_settings
    from referee.table.announcer import Announcer, Talk
    from referee.ui.terminal.loop import Arrival, Terminal

    if not 0 <= args.pace <= _SLOWEST_PACE:
        raise RefereeError(f"The pace is from 0 to {_SLOWEST_PACE} seconds, not {args.pace:g}.")
    matches, settings = Matches(), load_settings()
    players = args.players or settings.players or ["North", "South"]
    if args.resume is None:
        # A wrong name or rule is refused before the model is fetched.
        if start_match(Setup(players, rules=args.rule)).view()["rules"]["buzzers"]:
            raise RefereeError("A terminal cannot time keys, so it has no buzzers. Use `referee table` for them.")
    else:
        waiting = [old.id for old in matches.list() if (old.game, old.mode) == (args.game, "dealt") and not old.winner]
        if not waiting or args.resume not in ("", *waiting):
            raise RefereeError("There is no such unfinished match with dealt cards. `referee matches` lists them.")
        players = matches.summary(args.resume or waiting[0]).players

    arrivals: SimpleQueue[Arrival] = SimpleQueue()
    inputs, watch = len(players) if args.mic_per_player else 0, RaceWatch()

    def follow(event: Event) -> Raced | None:
        look = watch.on_event(match, event) if inputs else None
        return look.timed(ears) if look else None

    with ears_from(args, load_vocabulary(args.game), arrivals.put, players=range(inputs, inputs + 1)) as ears:
        if args.resume is None:
            rules = [f"limit={TYPING_LIMIT}"] * bool(ears.deaf) + args.rule
            match = start_match(Setup(players, rules=rules, seed=args.seed, keep_sound=settings.keep_sound), matches)
        else:
            match = resume_match(matches, args.resume or waiting[0])
        with closing(match), Announcer(ears, Talk(args.announce or Talk.FULL)) as announcer:
            Terminal(match, ears, announcer, arrivals, None if args.manual else args.pace, args.json, follow).play()
