"""`referee voices`: lists and deletes the voice prints that players chose to keep."""

import argparse

from referee.console.game_options import add_json_option
from referee.console.options import Commands
from referee.console.output import print_json, say, words
from referee.core.errors import RefereeError


def register(commands: Commands) -> None:
    parser = commands.add_parser("voices", help=words("voices-help"))
    parser.add_argument("--delete", nargs="+", default=[], metavar="NAME", help=words("voices-help-delete"))
    add_json_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from referee.store.voices import delete_voice, kept_voices

    if missing := [name for name in args.delete if not delete_voice(name)]:
        raise RefereeError("voices-not-kept", name=missing[0])
    found = kept_voices()
    for voice in found:
        if args.json:
            print_json({"player": voice.name, "words": len(voice.words), "clucks": len(voice.clucks)})
        else:
            say("voices-line", name=voice.name, words=len(voice.words), clucks=len(voice.clucks))
    if not found and not args.json:
        say("voices-none")
