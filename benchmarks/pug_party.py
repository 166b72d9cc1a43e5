"""Whole games of Pug Party with real cards, in measured homes, through the live table's own match.

    python -m benchmarks.pug_party [--plays 1500] [--home family] [--part report] [--seed 0] [--engine NAME] [--misses]

pug_scene.py stages the games. The table looks at the screen before each play: whose turn it is, what may be laid, and
how many cards are where. It makes a correction if the screen is wrong at two looks in a row, or at once if a fair play
was refused or questioned. Each game is then refereed again with no corrections at all, to see how it ends.
"""

import argparse
from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from benchmarks.corpus import share
from benchmarks.homes import Home, add_home_options
from benchmarks.pug_scene import Scene, Truth, Voices
from benchmarks.scene import PLAYERS
from referee.audio.files import write_audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import Heard, Kind, Voiceprint
from referee.games.pug_party import GAME
from referee.games.pug_party.rules.cards import spell
from referee.games.pug_party.rules.game import Game
from referee.games.pug_party.setup import Setup, umpire_for
from referee.games.pug_party.state import Position, State
from referee.hearing.listener import Listener
from referee.match.match import Match

Sounds = Sequence[Heard | Voiceprint]
LOOK = 0.3
"""Seconds before a play at which the table looks at the screen."""
TRAPS = frozenset({"unsaid", "number"})


@dataclass(frozen=True)
class Outcome:
    truth: Truth
    sounds: Sounds
    wrong: bool
    """The screen did not show the cards as they lay."""
    corrected: bool
    objections: int
    """Refusals and questions."""


def on_screen(game: Game) -> Hashable:
    pile, counts = game.pile, [seat.count for seat in game.seats]
    return game.player, pile.fitting, pile.direction, len(pile.cards), tuple(counts)


def new_match(truths: Sequence[Truth]) -> Match[State]:
    return Match(umpire_for(Setup(PLAYERS[: len(truths[0].after.seats)])))


def by_play(truths: Sequence[Truth], sounds: Sounds) -> Iterator[tuple[Truth, Sounds]]:
    """Each play with what was heard from one look to the next."""
    looks, groups = [truth.start - LOOK for truth in truths[1:]], [list[Heard | Voiceprint]() for _ in truths]
    middles = {sound.start: (sound.start + sound.end) / 2 for sound in sounds if isinstance(sound, Heard)}
    for sound in sounds:
        groups[bisect(looks, middles[sound.start])].append(sound)
    return zip(truths, groups, strict=True)


def referee(truths: Sequence[Truth], sounds: Sounds) -> Iterator[Outcome]:
    match, was_wrong = new_match(truths), False
    for truth, own in by_play(truths, sounds):
        objections = sum(cue.kind in ("foul", "unsure") for cue in match.apply(*own))
        wrong = on_screen(match.state.game) != on_screen(truth.after) or match.paused is not None
        challenged = objections and not TRAPS.intersection(truth.notes)
        if corrected := wrong and bool(was_wrong or challenged or match.paused or truth is truths[-1]):
            position = Position(truth.after, frozenset())
            match.state, match.paused = replace(match.umpire.halt(match.state, 0), position=position), None
        was_wrong = wrong and not corrected
        yield Outcome(truth, own, wrong, corrected, objections)


def left_alone(truths: Sequence[Truth], sounds: Sounds) -> Counter[str]:
    """With no correction at all: the looks that show the right turn, and whether the right player loses."""
    match, counts = new_match(truths), Counter(games=1)
    for truth, own in by_play(truths, sounds):
        match.apply(*own)
        counts.update(followed=match.state.game.player == truth.after.player)
    return counts + Counter(ended=int(match.state.game.loser == truths[-1].after.loser))


def tally(truths: Sequence[Truth], sounds: Sounds, misses: bool = False) -> Counter[str]:
    counts, outcomes = left_alone(truths, sounds), list(referee(truths, sounds))
    for previous, one, following in zip(outcomes[:1] + outcomes, outcomes, outcomes[1:] + outcomes[-1:], strict=False):
        counts.update(plays=1, wrong=one.wrong, corrected=one.corrected)
        if not TRAPS & {*previous.truth.notes, *one.truth.notes}:
            counts.update({"plain": 1, "plain corrected": one.corrected})
        if "misfit" in one.truth.notes:
            counts.update(misfits=1, refused=bool(one.objections) and not one.wrong)
        else:
            # A blind card that does not fit is rightly refused.
            blind = isinstance(one.truth.play, tuple) and not one.truth.after.pile.cards and one.objections > 0
            counts.update(needless=one.objections - blind)
        for note in TRAPS.intersection(one.truth.notes):
            counts.update({note: 1, f"{note} survived": not one.corrected and not following.corrected})
        if misses and (one.wrong or following.wrong):
            heard = [f"{s.label}{'?' * (not s.sure)}" for s in one.sounds if isinstance(s, Heard) and s.label]
            state = "corrected" if one.corrected else "wrong" if one.wrong else "right"
            print(f"  {one.truth.start:6.1f} {state}: {spell(one.truth.play)} {one.truth.notes}; {', '.join(heard)}")
    return counts


def report(counts: Counter[str]) -> None:
    rows = {
        "corrections, of plays": ("corrected", "plays"),
        "  of plays with no unsaid play or stray number in or just before them": ("plain corrected", "plain"),
        "looks at which the screen was wrong": ("wrong", "plays"),
        "needless refusals and questions, of plays": ("needless", "plays"),
        "other people's numbers that needed no correction": ("number survived", "number"),
        "unsaid plays that needed no correction": ("unsaid survived", "unsaid"),
        "cards that did not fit, refused or questioned": ("refused", "misfits"),
        "looks that show the right turn, with no correction at all": ("followed", "plays"),
        "games that end with the right loser, with no correction at all": ("ended", "games"),
    }
    for title, (count, of) in rows.items():
        print(f"{title}: {share(counts[count], counts[of])}")


def _delays(truths: Sequence[Truth], sounds: Sounds) -> Iterator[float]:
    calls = [sound for sound in sounds if isinstance(sound, Heard) and sound.kind is Kind.CALL]
    for truth in truths:
        if own := [call for call in calls if truth.start < (call.start + call.end) / 2 < truth.end]:
            yield own[-1].decided - truth.end


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--plays", type=int, default=1500, help="whole games go on to this many")
    parser.add_argument("--misses", action="store_true", help="list every play after which the screen was wrong")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the games' recordings in this folder")
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    home, recogniser = Home(args), recogniser_from(args, GAME.vocabulary)
    voices, counts, delays = Voices(home, args.part), Counter[str](), list[float]()
    while counts["plays"] < args.plays:
        home.rng.seed(seed := f"{args.seed}/{counts['games']}")
        scene = Scene(home, voices, seed)
        samples = scene.record()
        if args.keep:
            write_audio(args.keep / f"{counts['games']}.flac", samples)
        words = new_match(scene.truths).umpire.vocabulary(GAME.vocabulary)
        events = Listener(recogniser.knowing(words), words).feed(samples)
        sounds = [event for event in events if isinstance(event, Heard | Voiceprint)]
        counts.update(tally(scene.truths, sounds, args.misses))
        delays += _delays(scene.truths, sounds)
    report(counts)
    print(f"from the end of a play to its decision, median: {1000 * median(delays):.0f} ms")


if __name__ == "__main__":
    main()
