"""`referee hear`: what was heard in recordings, with no knowledge of any cards."""

import argparse
import sys

from referee.console.game_options import add_game_option, add_json_option, add_language_option, language_from
from referee.console.listening import listen_to
from referee.console.options import Commands, add_engine_options, recogniser_from
from referee.console.output import BAD_INPUT, complain, plain, print_json, say, words
from referee.core.errors import RefereeError
from referee.core.events import Heard
from referee.core.messages import Message
from referee.games import games


def register(commands: Commands) -> None:
    parser = commands.add_parser("hear", help=words("hear-help"))
    parser.add_argument("files", nargs="+", metavar="FILE", help=words("hear-help-files"))
    add_game_option(parser, [game for game in games().values() if game.has_calls])
    add_language_option(parser)
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def _show(file: str, sound: Heard, as_json: bool) -> None:
    if as_json:
        times = {name: round(getattr(sound, name), 3) for name in ("start", "end", "error")}
        # Exact, because the file cut off at this very sample must give the same event.
        decided = round(sound.decided, 7)
        doubts = {"sure": sound.sure, "chance": sound.readings[0].chance, "stranger": sound.stranger}
        print_json({"file": file, "kind": sound.kind, "text": sound.label, **times, "decided": decided, **doubts})
    else:
        what = Message("common-kind", kind=sound.kind)
        if sound.label and sound.label != sound.kind:
            what = Message("hear-kind-and-text", kind=what, text=sound.label)
        say("hear-sound", start=f"{sound.start:8.2f}", end=f"{sound.end:7.2f}", what=what, sure=bool(sound.sure))


def run(args: argparse.Namespace) -> int:
    from referee.audio.files import Recording

    vocabulary = games()[args.game].words.of(language_from(args, games()[args.game]))
    recogniser, status = None, 0
    for file in args.files:
        try:
            recording = Recording(file)
        except RefereeError as error:
            complain(error.message)
            status = BAD_INPUT
            continue
        # Loaded only once there is something to hear, and outside the `try`: without it no file can be heard.
        recogniser = recogniser or recogniser_from(args, vocabulary)
        if not args.json:
            print(plain(file))
        try:
            silent = True
            # On a terminal the lines are the progress.
            for event in listen_to(recording, recogniser, vocabulary, progress=not sys.stdout.isatty()):
                if isinstance(event, Heard):
                    silent = False
                    _show(file, event, args.json)
            if silent and not args.json:
                say("hear-nothing")
        except RefereeError as error:
            complain(error.message)
            status = BAD_INPUT
    return status
