"""`referee score`: one player's Pablo song, sung or typed."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING

from referee.catalog.lexicon import LANGUAGES
from referee.console.game_options import add_json_option
from referee.console.options import Commands, add_engine_options, progress_bar
from referee.console.output import complain, plain, print_json
from referee.core.errors import RefereeError
from referee.games.pablo.rules.score import Score

if TYPE_CHECKING:
    from referee.games.pablo.finding import Finding
    from referee.hearing.song import Song

MOST_CARDS = 200
LONGEST_LYRICS = 20_000
"""Characters."""
LONGEST_RECORDING = 600
"""Seconds."""


def register(commands: Commands) -> None:
    parser = commands.add_parser("score", help="score one player's Pablo song, sung or typed")
    parser.add_argument("audio", nargs="?", metavar="AUDIO", help="a recording of the song")
    parser.add_argument(
        "--cards",
        required=True,
        action="append",
        metavar="CARD,...",
        help="words of the deck, or any words with their levels: amor,dream:easy,animal:wild",
    )
    parser.add_argument("--lyrics", metavar="TEXT", help="what was sung, instead of a recording")
    parser.add_argument("--lang", type=_language, choices=LANGUAGES, help="the song's language (default: find out)")
    parser.add_argument("--token", action="store_true", help="an onomatopoeia token was rightly played")
    parser.add_argument("--deck", type=Path, metavar="FILE", help="your own deck, as CSV")
    add_engine_options(parser)
    add_json_option(parser)
    parser.set_defaults(run=run)


def _language(text: str) -> str:
    return re.split("[-_]", text.lower())[0]


def _check(args: argparse.Namespace, names: list[str]) -> None:
    if (args.audio is None) == (args.lyrics is None):
        raise RefereeError("Give either a recording or --lyrics, and not both. See `referee score --help`.")
    if not 1 <= len(names) <= MOST_CARDS:
        raise RefereeError(f"--cards names {len(names)} cards. Give from 1 to {MOST_CARDS}, like amor,lua:medium.")
    if len(args.lyrics or "") > LONGEST_LYRICS:
        raise RefereeError(f"--lyrics is over {LONGEST_LYRICS} characters. Give only what was sung.")


def _listen(args: argparse.Namespace) -> "Song":
    from referee.audio.files import Recording
    from referee.core.events import RATE
    from referee.hearing.song import SongListener
    from referee.hearing.songs import open_song_reader

    recording = Recording(args.audio)
    too_long = RefereeError(f"{args.audio}: it is over {LONGEST_RECORDING // 60} minutes long. Cut out the one song.")
    if (recording.duration or 0) > LONGEST_RECORDING:
        raise too_long
    with progress_bar("the model for songs") as progress:
        listener = SongListener(open_song_reader(args.engine, args.model, progress), args.lang)
    for block in recording:
        if block.stop > LONGEST_RECORDING * RATE:
            raise too_long
        listener.feed(block.tracks[0])
    for warning in recording.warnings:
        complain(f"warning: {recording.path}: {warning}")
    return listener.finish()


def _line(name: str, finding: "Finding") -> dict[str, object]:
    start, end = (None if time is None else round(time, 2) for time in (finding.start, finding.end))
    level = finding.card.level
    return {"card": name, "level": level, "met": finding.met, "word": finding.word, "start": start, "end": end}


def run(args: argparse.Namespace) -> None:
    from referee.games.pablo.deck import read_card, read_deck
    from referee.games.pablo.finding import Met, find_cards

    given = [name.strip() for name in re.split("[,;]", ",".join(args.cards)) if name.strip()]
    _check(args, given)
    deck = read_deck(args.deck)
    try:
        cards = [read_card(name, deck, args.lang) for name in given]
    except RefereeError as error:
        raise RefereeError(f"--cards: {error}") from None
    song = _listen(args) if args.lyrics is None else args.lyrics
    findings = find_cards(cards, song, args.lang)
    sure, hoped = (
        Score(tuple(finding.card.level for finding in findings if finding.met in counted), args.token)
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
        print(f"Heard: {plain(heard) or 'no words'}")
    for name, finding in zip(names, findings, strict=True):
        word = f'"{finding.word}"' if finding.word else ""
        time = "" if finding.start is None else f" at {finding.start:.1f} s"
        print(f"{plain(name):{max(map(len, names))}}  {finding.card.level:8}{finding.met:8}{word}{time}".rstrip())
    print(f"Points: {sure.sum}" + (f", or {hoped.sum} if the unsure cards count" if hoped != sure else ""))
