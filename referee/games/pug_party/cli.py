"""`referee judge --game pug-party`: the verdict on each play, from a recording or from a list of what was said."""

import argparse
from collections.abc import Mapping
from typing import Any

from referee.core.vocabulary import load_vocabulary
from referee.console.listening import listen_to
from referee.console.options import recogniser_from
from referee.console.output import complain, plain, print_json
from referee.core.errors import RefereeError


def _for_a_person(line: Mapping[str, Any]) -> str:
    if "turn" not in line:
        return f"Out, in order: {', '.join(line['out'])}. {line['loser']} loses."
    said = f"{'no, ' * line['corrects']}{line['heard'] or '?'}"
    following = f" Next: {line['next']}." if line["next"] else ""
    return (
        f"{line['turn']:3}  {line['player']}: {said}. {line['verdict'].capitalize()}. {line['why']} "
        f"Pile: {line['pile']}, going {line['direction']}.{following}"
    )


def judge_pug_party(args: argparse.Namespace) -> None:
    from referee.games.pug_party import Setup, start_match
    from referee.games.pug_party.deck import read_deck
    from referee.games.pug_party.judge import judge_list, judge_recording

    if bool(args.audio) == bool(args.turns):
        raise RefereeError("Pug Party is judged from a recording or from --turns FILE. Give one of the two.")
    if args.mic_per_player:
        raise RefereeError("Pug Party's players speak in turn, so one microphone does. Leave out --mic-per-player.")
    match = start_match(Setup(args.players, rules=args.rule, deck=read_deck(args.deck)))
    if args.audio:
        from referee.audio.files import Recording

        recording, vocabulary = Recording(args.audio), load_vocabulary("pug-party")
        lines = judge_recording(match, listen_to(recording, recogniser_from(args, vocabulary), vocabulary))
        if not lines:
            complain(f"warning: {args.audio}: no play was heard.")
    else:
        lines = judge_list(match, args.turns)
    for line in lines:
        if args.json:
            print_json(line)
        else:
            print(plain(_for_a_person(line)))
