"""`referee play`: a live game in the terminal."""

import argparse

from referee.console.game_options import (
    add_attention_option,
    add_game_option,
    add_json_option,
    add_language_option,
    add_table_options,
    rules_from,
)
from referee.console.options import Commands, add_engine_options, add_live_options, add_per_player_option, ears_from
from referee.console.output import warn, words
from referee.core.catalogue import current_language
from referee.core.errors import RefereeError
from referee.core.game import Setup, Typed
from referee.core.messages import Message
from referee.games import games

_USUAL_PACE, _SLOWEST_PACE = 1.5, 60


def register(commands: Commands) -> None:
    playable = [game for game in games().values() if isinstance(game, Typed)]
    if not playable:
        return
    parser = commands.add_parser("play", help=words("commands-play"))
    add_table_options(parser, playable, players_required=False)
    parser.add_argument("--seed", type=int, help=words("commands-play-seed"))
    pace = words("commands-play-pace", usual=_USUAL_PACE)
    parser.add_argument("--pace", type=float, default=_USUAL_PACE, metavar="SECONDS", help=pace)
    parser.add_argument("--manual", action="store_true", help=words("commands-play-manual"))
    parser.add_argument("--resume", nargs="?", const="", metavar="ID", help=words("commands-play-resume"))
    add_attention_option(parser)
    add_game_option(parser, playable)
    add_live_options(parser)
    add_per_player_option(parser)
    add_language_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from contextlib import closing
    from queue import SimpleQueue

    from referee.console.terminal import Arrival
    from referee.match.match import read_match, resume_match, start_match
    from referee.store.matches import Matches
    from referee.store.settings import load_settings
    from referee.table.announcer import Announcer, Talk
    from referee.table.attention import checked_attention, name_warning, show_attention, stored_attention
    from referee.ui.terminal import Terminal

    if not 0 <= args.pace <= _SLOWEST_PACE:
        raise RefereeError("play-pace", most=_SLOWEST_PACE, pace=args.pace)
    game, matches, settings = games()[args.game], Matches(), load_settings()
    assert isinstance(game, Typed)
    keyboard = game.keyboard()
    players = args.players or settings.players or [str(Message("play-north")), str(Message("play-south"))]
    setup = Setup(
        players, rules=rules_from(args, game, current_language()), seed=args.seed, keep_sound=settings.keep_sound
    )
    if args.resume is None:
        # A wrong name or rule is refused before the model is fetched.
        (umpire := keyboard.umpire(setup, typed_only=False)).start()
    else:
        waiting = [old for old in matches.list() if (old.game, old.mode) == (args.game, "dealt") and not old.winner]
        if not (chosen := next((old for old in waiting if args.resume in ("", old.id)), None)):
            raise RefereeError("play-nothing-to-resume")
        players, umpire = chosen.players, read_match(matches, chosen.id, games()).umpire
    given = args.attention is not None
    attention = checked_attention(args.attention, games()) if given else stored_attention(settings.attention, games())
    show_attention(attention)
    if warning := name_warning(attention, tuple(players)):
        warn(warning)

    arrivals: SimpleQueue[Arrival] = SimpleQueue()
    inputs = len(players) if args.mic_per_player else 0
    vocabulary, keyboard.languages = umpire.listens_for(game.words, attention), umpire.languages
    with ears_from(args, vocabulary, arrivals.put, players=range(inputs, inputs + 1)) as ears:
        if args.resume is None:
            match = start_match(keyboard.umpire(setup, typed_only=ears.deaf is not None), matches)
        else:
            assert chosen
            match = resume_match(matches, chosen.id, games())
        with closing(match), Announcer(ears, Talk(args.announce or Talk.FULL)) as announcer:
            Terminal(match, keyboard, ears, announcer, arrivals, None if args.manual else args.pace, args.json).play()
