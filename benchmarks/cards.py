"""Pablo's cards named aloud in synthetic voices, and how much talk passes for a card.

    python -m benchmarks.cards [--home family] [--part report] [--language pt] [--misses]

Each card of the deck is named alone, and some are named in rows of two to four. The talk is all said at the table:
real people's sentences and single words, and synthetic sentences with cards' words in them.
"""

import argparse
import random
from collections import Counter

from benchmarks.corpus import add_work_option, share
from benchmarks.homes import Home, add_home_options
from benchmarks.names import heard_in_turn
from benchmarks.synthetic import spoken
from models.training.signals import levelled
from referee.audio.sources import Audio
from referee.console.options import add_engine_options, recogniser_from
from referee.core.events import RATE
from referee.games.pablo import GAME
from referee.games.pablo.setup import Setup, umpire_for

ROWS = 15
TUNING_PT = 24
"""Portuguese has only two voices, so it is the cards that are parted: so many are for tuning."""
TALK = (
    "I love that song", "wait a_minute", "what_a beautiful voice", "you never sang moon", "is_it my turn",
    "I_can't remember the_words", "pass_the water please", "that was_a sad one", "time for_bed", "who has_the tomato",
    "sing it again", "my hand is terrible",
)  # fmt: skip
_TALK_PIECE = 3 * RATE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--language", choices=("en", "pt"), default="en")
    add_work_option(parser)
    parser.add_argument("--misses", action="store_true")
    add_home_options(parser)
    add_engine_options(parser)
    args = parser.parse_args()
    umpire, home, rng = umpire_for(Setup(["Anna", "Ben"], language=args.language)), Home(args), random.Random(0)
    words = umpire.vocabulary(GAME.vocabulary)
    cards = [said[0] for said, (_, text) in words.phrases.items() if text.startswith("card ")]
    rows = [[card] for card in rng.sample(cards, len(cards))]
    english = args.language == "en"
    rows += [rng.sample(cards, 2 + number % 3) for number in range(ROWS * english)]
    joined = ([word.replace(" ", "_") for word in row] for row in rows)
    lines = [" ".join([*most, "and", last]) if most else last for *most, last in joined]
    talk = TALK if english else ()
    sounds = [levelled(take.samples) for take in spoken([*lines, *talk], args.part, args.work, args.language)]
    trials: list[tuple[str, list[str], Audio]] = [
        ("cards in a row" if len(row) > 1 else "cards alone", row, sound)
        for row, sound in zip(rows, sounds, strict=False)
    ]
    if not english:
        trials = trials[:TUNING_PT] if args.part == "tune" else trials[TUNING_PT:]
    trials += [("synthetic sentences", [], sound) for sound in sounds[len(rows) :]]
    others = [clip for clip in home.clips if (clip.kind, clip.lang) == ("word", args.language)]
    others = [clip for clip in others if clip.label not in cards]
    trials += [("real single words", [], home.dry(clip)) for clip in rng.sample(others, min(len(others), 30))]
    pieces = [
        sound[at : at + _TALK_PIECE] for sound in home.sounds.of["talk"] for at in range(0, len(sound), _TALK_PIECE)
    ]
    trials += [("real talk, up to 3 s", [], sound) for sound in pieces[:20]]

    recogniser, counts = recogniser_from(args, words), Counter[tuple[str, str]]()
    for at in range(0, len(trials), 10):
        some = trials[at : at + 10]
        found = heard_in_turn(home, [sound for _, _, sound in some], recogniser, words)
        for (kind, row, _), heard in zip(some, found, strict=True):
            wanted = {words.phrases[card,][1] for card in row}
            sure = {one.command for one in heard if one.sure and one.command}
            counts.update({(kind, "all"): len(row) or 1, (kind, "right"): len(sure & wanted)})
            counts[kind, "wrong"] += len(sure - wanted)
            if args.misses and sure != wanted:
                print(kind, row, wanted, [(one.label, round(one.readings[0].chance, 2), one.stranger) for one in heard])
    for kind in dict.fromkeys(kind for kind, _ in counts):
        right, wrong = (share(counts[kind, outcome], counts[kind, "all"]) for outcome in ("right", "wrong"))
        print(f"{kind:24}taken for a card that was not named {wrong:20}{f'right {right}' * kind.startswith('cards')}")


if __name__ == "__main__":
    main()
