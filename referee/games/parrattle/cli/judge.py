"""`referee judge`: the verdict on each turn of a game that was recorded or written down."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from referee.core.vocabulary import load_vocabulary
from referee.console.game_options import add_game_option, add_json_option, add_table_options
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, recogniser_from
from referee.console.output import complain, print_json
from referee.core.errors import RefereeError
from referee.games.parrattle.rules.house import check_players
from referee.games.pug_party.cli import judge_pug_party


def register(commands: Commands) -> None:
    parser = commands.add_parser("judge", help="judge a game from a list of its turns, with or without a recording")
    parser.add_argument("audio", nargs="?", type=Path, metavar="AUDIO", help="the recording of the game")
    parser.add_argument(
        "--turns",
        type=Path,
        metavar="FILE",
        help="a CSV file with the columns card and forbidden, and time (with AUDIO) or said; for Pug Party, just said",
    )
    add_table_options(parser, players_required=True)
    parser.add_argument("--mic-per-player", action="store_true", help="channel n of AUDIO is player n's microphone")
    parser.add_argument("--deck", type=Path, metavar="FILE", help="Pug Party's deck: a CSV file with card and count")
    add_game_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.game == "pug-party":
        return judge_pug_party(args)
    if args.deck:
        raise RefereeError("--deck is for Pug Party. Add --game pug-party, or leave it out.")
    if not args.turns:
        raise RefereeError("Parrattle is judged from a list of its turns. Give one with --turns FILE.")
    return judge_game(args, args.audio, args.turns, args.players, args.rule, args.mic_per_player)


def judge_game(
    args: argparse.Namespace,
    audio: Path | None,
    turn_list: Path,
    names: Sequence[str],
    settings: Sequence[str] = (),
    per_player: bool = False,
) -> None:
    """`args` gives the engine and `--json`."""
    from referee.games.parrattle.judge import judge
    from referee.games.parrattle.setup import rules_for
    from referee.games.parrattle.turn_list import read_turns

    players = check_players(names)
    rules = rules_for(players, settings)
    entries = read_turns(turn_list, players, recorded=audio is not None)
    track = None
    if audio:
        from referee.audio.files import Recording
        from referee.games.parrattle.soundtrack import soundtrack, with_a_microphone_each

        recording = Recording(audio, separate=per_player)
        if per_player and recording.channels < len(players):
            raise RefereeError(
                f"{audio}: {len(players)} players need a channel each, and it has {recording.channels}. "
                "Leave out --mic-per-player."
            )
        vocabulary = load_vocabulary("parrattle")
        recogniser = recogniser_from(args, vocabulary)
        track = soundtrack(listen_to(recording, recogniser, vocabulary), recording)
        if per_player:
            track = with_a_microphone_each(track, recording, len(players), recogniser, vocabulary)
    elif per_player:
        raise RefereeError("--mic-per-player needs a recording. Name one, or leave the flag out.")

    result = judge(entries, players, rules, track)
    for warning in result.warnings:
        complain(f"warning: {warning}")
    winner = None if result.winner is None else players[result.winner]
    if args.json:
        for turn in result.turns:
            print_json(turn.line(players) | {"card": str(turn.card)})
        if winner:
            print_json({"winner": winner})
    else:
        from referee.games.parrattle.terminal.screen import Screen

        Screen().judgement(result.turns, players, winner)
