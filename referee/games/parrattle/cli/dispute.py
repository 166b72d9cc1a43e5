"""`referee dispute`: how long it was from a moment in a recording to the next call."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from referee.core.vocabulary import load_vocabulary
from referee.console.game_options import add_json_option
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, recogniser_from
from referee.console.output import complain, print_json
from referee.core.errors import RefereeError
from referee.core.events import Heard

if TYPE_CHECKING:
    from referee.games.parrattle.rules.gap import Gap

_LONGEST_LIMIT = 600
"""Seconds: far more than any table allows, and still quick to hear."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("dispute", help="time the gap before a call, in a voice memo or a video")
    parser.add_argument("audio", type=Path, metavar="AUDIO", help="WAV, FLAC, OGG, MP3, M4A or a video")
    parser.add_argument(
        "--from",
        dest="moment",
        metavar="SECONDS",
        help="when the card was shown, as 83.5 or 1:23.5; without it, every gap between two calls is listed",
    )
    parser.add_argument("--limit", default="3", metavar="SECONDS", help="the time allowed (default: %(default)s)")
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def _seconds(flag: str, text: str) -> float:
    from referee.store.sheets import parse_seconds

    try:
        return parse_seconds(text.strip())
    except RefereeError as error:
        raise RefereeError(f"{flag}: {error}") from None


def _show(gap: "Gap", as_json: bool) -> None:
    if as_json:
        print_json(gap.line())
        return
    if call := gap.call:
        length = f"{call.start - gap.start:.2f} s ± {gap.error:.2f}"
        print(f'{length} from {gap.start:.2f} s to "{call.text}" at {call.start:.2f} s')
    else:
        print(f"No call follows {gap.start:.2f} s")
    for sound in gap.between:
        print(f"{sound.start:10.2f} s  {sound.kind}{'' if sound.sure else ' (unsure)'}")
    if gap.verdict:
        print(f"{gap.verdict.capitalize()}. {gap.why}")


def run(args: argparse.Namespace) -> None:
    from referee.audio.files import Recording
    from referee.games.parrattle.dispute import examine
    from referee.games.parrattle.rules.gap import gaps_between_calls

    moment = None if args.moment is None else _seconds("--from", args.moment)
    limit = _seconds("--limit", args.limit)
    if not 0 < limit <= _LONGEST_LIMIT:
        raise RefereeError(f"--limit is more than 0 and at most {_LONGEST_LIMIT} seconds, not {limit:g}.")
    # A bad file is refused before the model is fetched.
    recording, vocabulary = Recording(args.audio), load_vocabulary("parrattle")
    recogniser = recogniser_from(args, vocabulary)
    if moment is not None:
        evidence = examine(args.audio, moment, limit, recogniser, vocabulary)
        for warning in evidence.warnings:
            complain(f"warning: {args.audio}: {warning}")
        _show(evidence.gap(moment, limit), args.json)
        return
    gap = None
    events = listen_to(recording, recogniser, vocabulary)
    for gap in gaps_between_calls(event for event in events if isinstance(event, Heard)):
        _show(gap, args.json)
    if gap is None and not args.json:
        print("Fewer than two calls were heard, so there is no gap between calls. Give a moment with --from.")
