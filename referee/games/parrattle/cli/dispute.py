"""`referee dispute`: how long it was from a moment in a recording to the next call."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from referee.console.game_options import add_json_option, add_language_option, language_from
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, recogniser_from
from referee.console.output import print_json, say, warn, words
from referee.core.errors import RefereeError
from referee.core.events import Heard
from referee.core.messages import Message, listed
from referee.games.parrattle import GAME

if TYPE_CHECKING:
    from referee.games.parrattle.rules.gap import Gap

_LONGEST_LIMIT = 600
"""Seconds: far more than any table allows, and still quick to hear."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("dispute", help=words("parrattle-cli-dispute"))
    parser.add_argument("audio", type=Path, metavar="AUDIO", help=words("parrattle-cli-dispute-audio"))
    parser.add_argument("--from", dest="moment", metavar="SECONDS", help=words("parrattle-cli-dispute-from"))
    parser.add_argument("--limit", default="3", metavar="SECONDS", help=words("parrattle-cli-dispute-limit", usual=3))
    add_language_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def _seconds(flag: str, text: str) -> float:
    from referee.store.sheets import parse_seconds

    try:
        return parse_seconds(text.strip())
    except RefereeError as error:
        raise RefereeError("parrattle-error-flag", flag=flag, problem=error.message) from None


def _show(gap: "Gap", as_json: bool) -> None:
    from referee.games.parrattle.dispute import gap_view
    from referee.games.parrattle.rules.cards import word

    if as_json:
        print_json(gap_view(gap))
        return
    if call := gap.call:
        seconds = {"gap": call.start - gap.start, "error": gap.error, "start": gap.start, "end": call.start}
        say("parrattle-terminal-gap", call=word(call.label), **{name: f"{time:.2f}" for name, time in seconds.items()})
    else:
        say("parrattle-terminal-no-call", start=f"{gap.start:.2f}")
    for sound in gap.between:
        kind = Message("common-kind", kind=sound.kind)
        say("parrattle-terminal-sound", start=f"{sound.start:10.2f}", kind=kind, sure=sound.sure)
    if gap.verdict and gap.why:
        print(listed([Message("parrattle-verdict", verdict=gap.verdict), gap.why], "space"))


def run(args: argparse.Namespace) -> None:
    from referee.audio.files import Recording
    from referee.games.parrattle.dispute import examine
    from referee.games.parrattle.rules.gap import gaps_between_calls

    moment = None if args.moment is None else _seconds("--from", args.moment)
    limit = _seconds("--limit", args.limit)
    if not 0 < limit <= _LONGEST_LIMIT:
        raise RefereeError("parrattle-error-limit", most=_LONGEST_LIMIT, limit=limit)
    # A bad file is refused before the model is fetched.
    recording, vocabulary = Recording(args.audio), GAME.words.of(language_from(args, GAME))
    recogniser = recogniser_from(args, vocabulary)
    if moment is not None:
        evidence = examine(args.audio, moment, limit, recogniser, vocabulary)
        for warning in evidence.warnings:
            warn(Message("common-in-file", path=args.audio, problem=warning))
        _show(evidence.gap(moment, limit), args.json)
        return
    gap = None
    events = listen_to(recording, recogniser, vocabulary)
    for gap in gaps_between_calls(event for event in events if isinstance(event, Heard)):
        _show(gap, args.json)
    if gap is None and not args.json:
        say("parrattle-terminal-no-gap")
