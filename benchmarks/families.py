"""Word families: how many true forms meet their card, and how many look-alikes do.

python -m benchmarks.families [--misses] [tuning|held-out]

Words are typed, so no engine takes part.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from benchmarks.corpus import share
from referee.core.languages import LANGUAGES, Language
from referee.games.pablo.words.families import families
from referee.games.pablo.words.spelling import words_of


def pairs(language: Language, part: str) -> Iterator[tuple[str, str, bool]]:
    """A card, a word, and whether the word meets it."""
    for line in (Path(__file__).parent / "pairs" / f"{language}-{part}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            card, _, words = line.partition(":")
            forms, _, alikes = words.partition("|")
            yield from ((card, word, True) for word in words_of(forms))
            yield from ((card, word, False) for word in words_of(alikes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("held-out", "tuning"), default="held-out")
    parser.add_argument("--misses", action="store_true", help="list the pairs that came out wrong")
    args = parser.parse_args()
    for language in LANGUAGES:
        meets = families(language).meets
        results = [(card, word, true, meets(card.lower(), word)) for card, word, true in pairs(language, args.part)]
        for title, wanted in ("true forms met", True), ("look-alikes met", False):
            met = [met for _, _, true, met in results if true == wanted]
            print(language, title, share(sum(met), len(met)))
            if args.misses:
                print("   ", *(f"{card}/{word}" for card, word, true, met in results if met != true == wanted))


if __name__ == "__main__":
    main()
