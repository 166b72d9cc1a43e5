"""How often a single word goes to the right one of four seats, and a far word to none.

    python -m benchmarks.seats [--tables 20] [--home family] [--part all] [--seed 0] [--known 6] [--one-echo]

Four of the corpus's number speakers sit in one room. The referee is told the seat of each one's first few words, as
fair rulings would tell it. Each then says takes that it has not heard. A fifth speaker says some from across the room,
12 dB down. With --one-echo all seats share one place and one level, so that only their voices differ.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator

import numpy as np

from benchmarks.corpus import share
from benchmarks.homes import Home, add_home_options
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE, Heard, Voiceprint
from referee.core.vocabulary import Vocabulary, load_vocabulary
from referee.hearing.listener import Listener
from referee.hearing.recogniser import Recogniser
from referee.hearing.seats import Seats, Voice

SEATS, UNHEARD, APART, FAR = 4, 4, 1.7, -12


def _speakers(home: Home, vocabulary: Vocabulary, least: int) -> list[list[Audio]]:
    takes = defaultdict(list)
    for clip in home.words():
        if (clip.label,) in vocabulary.phrases:
            takes[clip.speaker].append(home.dry(clip)[:RATE])
    return [own for own in takes.values() if len(own) >= least]


def _table(
    home: Home, speakers: list[list[Audio]], recogniser: Recogniser, vocabulary: Vocabulary, args: argparse.Namespace
) -> Iterator[tuple[int, Heard | None]]:
    """Each word that is asked about, with its seat. The far speaker's is `SEATS`."""
    rng = home.rng
    takes = [rng.sample(own, args.known + UNHEARD) for own in rng.sample(speakers, SEATS + 1)]
    order = [(seat, take) for take in range(args.known + UNHEARD) for seat in range(SEATS + (take >= args.known))]
    places = [*("seat" if args.one_echo else str(seat) for seat in range(SEATS)), "elsewhere"]
    levels = [*(0 if args.one_echo else rng.uniform(-4, 2) for _ in range(SEATS)), FAR]
    placed = [
        (places[seat], APART * turn, takes[seat][take] * 10 ** ((levels[seat] + rng.uniform(-2, 2)) / 20))
        for turn, (seat, take) in enumerate(order, 1)
    ]
    listener, seats = Listener(recogniser, vocabulary), Seats([Voice() for _ in range(SEATS)])
    found: dict[int, Heard] = {}
    for event in listener.feed(home.record(placed, APART * (len(order) + 2))):
        if isinstance(event, Voiceprint):
            seats.note(event)
        elif isinstance(event, Heard) and event.end - event.start > 0.1:
            turn = round(event.start / APART) - 1
            if 0 <= turn < len(order) and abs(event.start - placed[turn][1]) < 0.3 and turn not in found:
                found[turn] = seats.placed(event)
                if order[turn][1] < args.known:
                    seats.learn(order[turn][0], event.start)
    return ((seat, found.get(turn)) for turn, (seat, take) in enumerate(order) if take >= args.known)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--known", type=int, default=6, help="words from each seat that the referee learns from")
    parser.add_argument("--one-echo", action="store_true")
    add_home_options(parser)
    add_engine_options(parser)
    parser.set_defaults(part="all")
    args = parser.parse_args()
    home, vocabulary = Home(args), load_vocabulary("pug-party")
    recogniser, speakers = recogniser_from(args, vocabulary), _speakers(home, vocabulary, args.known + UNHEARD)
    if len(speakers) <= SEATS:
        parser.error(f"this part has only {len(speakers)} speakers with enough takes")
    counts: Counter[str] = Counter()
    for _ in range(args.tables):
        for seat, sound in _table(home, speakers, recogniser, vocabulary, args):
            if seat == SEATS:
                counts.update(far=1, sure=bool(sound and sound.call and sound.sure))
            else:
                counts.update(near=1, right=bool(sound and sound.seats and np.argmax(sound.seats) == seat))
                counts.update(stranger=bool(sound and sound.stranger > 0.5))
    print(f"{len(speakers)} speakers. The right seat: {share(counts['right'], counts['near'])}")
    print(f"A player taken for a stranger: {share(counts['stranger'], counts['near'])}")
    print(f"A far word taken for a sure call: {share(counts['sure'], counts['far'])}")


if __name__ == "__main__":
    main()
