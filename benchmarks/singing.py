"""Songs: how often a sung word, and one that was not sung, is `yes`, `unsure` and `no`.

python -m benchmarks.singing [--engine NAME] [--voices 1|2|3] [--room NAME] [--every N] [--misses]
python -m benchmarks.singing --synthetic [--engine NAME] [--room NAME] [--misses]
python -m benchmarks.singing --cost [--engine NAME]

Each different word of four letters or more in a clip is a card. So are 16 decoys: half from the deck, and half from
the other songs in that language. Three wilds are counted apart. The language is not given.
"""

import argparse
import random
import resource
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from benchmarks.corpus import load_sounds, share
from benchmarks.singers import Performance, performances, synthetic_performances
from referee.core.events import RATE
from referee.games.pablo.deck import read_card, read_deck
from referee.games.pablo.finding import Met, find_cards, warm_up
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.words.spelling import words_of
from referee.hearing.engines import ENGINES
from referee.hearing.song import SongListener, SongReader
from referee.hearing.songs import open_song_reader

DECOYS, WILDS, SHORTEST_WORD, HAND = 16, 3, 4, 5
SONG = 20
"""Seconds."""


def questions(song: Performance, songs: Sequence[Performance], deck: Sequence[Card]) -> Iterator[tuple[Card, bool]]:
    """Cards, and whether each was sung."""

    def cards(text: str) -> list[Card]:
        words = sorted({word for word in words_of(text) if len(word) >= SHORTEST_WORD and "'" not in word})
        return [read_card(f"{word}:easy", deck, song.language) for word in words]

    yield from ((card, True) for card in cards(song.text))
    others = cards(" ".join(other.text for other in songs if other.language == song.language))
    for pool in others, [card for card in deck if card.level is not Level.WILD]:
        drawn = random.Random(song.name).sample(pool, DECOYS)
        unsung = [card for card in drawn if find_cards([card], song.text, song.language)[0].met is not Met.YES]
        yield from ((card, False) for card in unsung[: DECOYS // 2])
    for card in random.Random(song.name).sample([card for card in deck if card.level is Level.WILD], WILDS):
        yield card, find_cards([card], song.text, song.language)[0].met is Met.YES


def accuracy(reader: SongReader, songs: Sequence[Performance], every: int = 1, misses: bool = False) -> None:
    deck = read_deck()
    counts: defaultdict[tuple[str, str, str], Counter[Met]] = defaultdict(Counter)
    told: defaultdict[str, list[bool]] = defaultdict(list)
    for song in songs[::every]:
        listener = SongListener(reader)
        listener.feed(song.sound)
        heard = listener.finish()
        told[song.language].append({verse.language for verse in heard.verses if verse.words} == {song.language})
        for card, sung in questions(song, songs, deck):
            (finding,) = find_cards([card], heard)
            for singers in ["wilds"] if card.level is Level.WILD else ["all", "tuned on" if song.tuned else "others"]:
                counts[song.language, "sung" if sung else "not sung", singers][finding.met] += 1
            if misses and finding.met is (Met.NO if sung else Met.YES):
                print(f"{song.name}: {card.word(song.language)} is {finding.met} in: {heard.text}", flush=True)
    for language, right in told.items():
        print(f"{language} was known for {language} in {share(sum(right), len(right))}")
    for row, count in sorted(counts.items()):
        print(*(f"{name:9}" for name in row), *(f"{met} {share(count[met], count.total()):18}" for met in Met))


def cost(reader: SongReader, songs: Sequence[Performance]) -> None:
    """A song is fed as if live, and ended by a key. What is still to be read at that moment is part of the wait."""
    deck, waits, loads = read_deck(), [], []
    for song in [song for song in songs if len(song.sound) >= SONG * RATE][::2]:
        listener, free, began = SongListener(reader), 0.0, time.process_time()
        for block, samples in enumerate(np.split(song.sound[: SONG * RATE], SONG * 4), 1):
            before = time.process_time()
            listener.feed(samples)
            free = max(free, block / 4) + time.process_time() - before
        before = time.process_time()
        find_cards(random.Random(song.name).sample(deck, HAND), listener.finish())
        waits.append(free - SONG + time.process_time() - before)
        loads.append((time.process_time() - began) / SONG)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(f"{len(waits)} songs of {SONG} s, with {HAND} cards each, in processor time:")
    print(f"the score is ready after {np.median(waits):.1f} s (median) and {max(waits):.1f} s at worst")
    print(f"{np.mean(loads):.2f} of a core; {peak:.0f} MB at the peak, with the corpus in memory")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--engine", choices=ENGINES, default=ENGINES[0])
    parser.add_argument("--voices", type=int, choices=(1, 2, 3), default=1)
    parser.add_argument("--room", choices=("clean", "table", "noisy"), default="table")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth clip")
    parser.add_argument("--misses", action="store_true", help="list the sure mistakes")
    parser.add_argument("--synthetic", action="store_true", help="German and French, which have no real singers")
    parser.add_argument("--cost", action="store_true", help="measure time and memory instead")
    args = parser.parse_args()
    yardstick = load_sounds().yardstick
    songs = (
        synthetic_performances(yardstick, args.room)
        if args.synthetic
        else performances(yardstick, args.voices, args.room)
    )
    reader = open_song_reader(args.engine)
    warm_up()
    if args.cost:
        cost(reader, songs)
    else:
        accuracy(reader, songs, args.every, args.misses)


if __name__ == "__main__":
    main()
