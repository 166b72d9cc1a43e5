"""`referee score`: one player's Pablo song, sung or typed."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

from referee.console.game_options import add_json_option
from referee.console.options import Commands, add_engine_options, progress_bar
from referee.console.output import plain, print_json, say, warn, words
from referee.core.errors import RefereeError
from referee.core.languages import LANGUAGES, language_of
from referee.core.messages import Message

if TYPE_CHECKING:
    from referee.games.pablo.finding import Finding
    from referee.hearing.song import Song

MOST_CARDS = 200
LONGEST_LYRICS = 20_000
"""Characters."""
LONGEST_RECORDING = 600
"""Seconds."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("score", help=words("pablo-cli-score"))
    parser.add_argument("audio", nargs="?", metavar="AUDIO", help=words("pablo-cli-audio"))
    parser.add_argument("--cards", required=True, action="append", metavar="CARD,...", help=words("pablo-cli-cards"))
    parser.add_argument("--lyrics", metavar="TEXT", help=words("pablo-cli-lyrics"))
    parser.add_argument("--lang", type=_language, metavar="|".join(LANGUAGES), help=words("pablo-cli-lang"))
    parser.add_argument("--token", action="store_true", help=words("pablo-cli-token"))
    parser.add_argument("--deck", type=Path, metavar="FILE", help=words("pablo-cli-deck"))
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def _language(text: str) -> str:
    return language_of(text, LANGUAGES)


def _check(args: argparse.Namespace, names: list[str]) -> None:
    if (args.audio is None) == (args.lyrics is None):
        raise RefereeError("pablo-score-one-song")
    if not 1 <= len(names) <= MOST_CARDS:
        raise RefereeError("pablo-score-card-count", count=len(names), most=MOST_CARDS)
    if len(args.lyrics or "") > LONGEST_LYRICS:
        raise RefereeError("pablo-score-long-lyrics", most=LONGEST_LYRICS)


def _listen(args: argparse.Namespace) -> "Song":
    from referee.audio.files import Recording
    from referee.core.events import RATE
    from referee.hearing.song import SongListener
    from referee.hearing.songs import open_song_reader

    recording = Recording(args.audio)
    too_long = RefereeError("pablo-score-long-recording", path=args.audio, minutes=LONGEST_RECORDING // 60)
    if (recording.duration or 0) > LONGEST_RECORDING:
        raise too_long
    with progress_bar(Message("pablo-score-model")) as progress:
        listener = SongListener(open_song_reader(args.engine, args.model, progress), args.lang)
    for block in recording:
        if block.stop > LONGEST_RECORDING * RATE:
            raise too_long
        listener.feed(block.tracks[0])
    for warning in recording.warnings:
        warn(Message("common-in-file", path=recording.path, problem=warning))
    return listener.finish()


def _line(name: str, finding: "Finding") -> dict[str, object]:
    start, end = (None if time is None else round(time, 2) for time in (finding.start, finding.end))
    level = finding.card.level
    return {"card": name, "level": level, "met": finding.met, "word": finding.word, "start": start, "end": end}


def _row(name: str, finding: "Finding") -> str:
    level, met = Message("pablo-level", level=finding.card.level), Message("pablo-score-met", met=finding.met)
    word: Message | str = ""
    if finding.word and finding.start is not None:
        word = Message("pablo-score-word-at", word=finding.word, seconds=finding.start)
    elif finding.word:
        word = Message("pablo-score-word", word=finding.word)
    return plain(f"{name}  {level!s:7} {met!s:7} {word}").rstrip()


def run(args: argparse.Namespace) -> None:
    from referee.games.pablo.deck import read_card, read_deck
    from referee.games.pablo.finding import Met, find_cards, likely_language
    from referee.games.pablo.rules.score import score

    given = [name.strip() for name in re.split("[,;]", ",".join(args.cards)) if name.strip()]
    _check(args, given)
    deck = read_deck(args.deck)
    try:
        cards = [read_card(name, deck, args.lang) for name in given]
    except RefereeError as error:
        raise RefereeError("pablo-score-faulty-card", problem=error.message) from None
    song = _listen(args) if args.lyrics is None else args.lyrics
    if not args.lang and (likely := likely_language(song, None)):
        cards = [read_card(name, deck, likely) for name in given]
    findings = find_cards(cards, song, args.lang)
    sure, hoped = (
        score([finding.card.level for finding in findings if finding.met in counted], args.token)
        for counted in ({Met.YES}, {Met.YES, Met.UNSURE})
    )
    names = [name.partition(":")[0].strip() for name in given]
    heard = None if isinstance(song, str) else song.text
    if args.json:
        lines = list(map(_line, names, findings))
        points = {"points": sure.points, "points_if_unsure_met": hoped.points, "sum": sure.sum}
        print_json({**points, "cards": lines, "heard": heard})
        return
    if heard is not None:
        say("pablo-score-heard" if heard else "pablo-score-heard-nothing", words=heard)
    for name, finding in zip(names, findings, strict=True):
        print(_row(name.ljust(max(map(len, names))), finding))
    say("pablo-score-points" if hoped == sure else "pablo-score-points-or", sure=sure.sum, hoped=hoped.sum)
