"""`referee judge --game pug-party`: the verdict on each play, from a recording or from a list of what was said."""

import argparse

from referee.console.game_options import rules_from
from referee.console.listening import listen_to
from referee.console.options import recogniser_from
from referee.console.output import print_json, say, warn
from referee.core.errors import RefereeError
from referee.core.messages import Message, listed
from referee.games.pug_party import GAME
from referee.games.pug_party.deck import read_deck
from referee.games.pug_party.judge import Line, judge_list, judge_recording
from referee.games.pug_party.setup import Setup, umpire_for
from referee.match.match import Match


def _say(line: Line) -> None:
    say(
        "pug-party-judge-line",
        turn=f"{line.turn:3}",
        player=line.player,
        corrects=line.corrects,
        heard=line.heard or "?",
        verdict=line.verdict,
        why=line.why,
        pile=line.pile,
        direction=line.direction,
        over=line.next is None,
        next=line.next or "",
    )


def run(args: argparse.Namespace) -> None:
    if bool(args.audio) == bool(args.turns):
        raise RefereeError("pug-party-judge-one-source")
    if args.mic_per_player:
        raise RefereeError("pug-party-judge-one-microphone")
    match = Match(umpire_for(Setup(args.players, rules=rules_from(args, GAME), deck=read_deck(args.deck))))
    if args.audio:
        from referee.audio.files import Recording

        words = GAME.words.of(*match.umpire.languages)
        events = listen_to(Recording(args.audio), recogniser_from(args, words), words)
        if not (lines := judge_recording(match, events)):
            warn(Message("pug-party-judge-nothing-heard", path=args.audio))
    else:
        lines = judge_list(match, args.turns)
    show = print_json if args.json else _say
    for line in lines:
        show(line)
    game, names = match.state.game, match.umpire.names
    if game.loser is not None:
        out, loser = [names[seat] for seat in game.out], names[game.loser]
        if args.json:
            print_json({"out": out, "loser": loser})
        else:
            say("pug-party-judge-outcome", out=listed(out, "comma"), loser=loser)
