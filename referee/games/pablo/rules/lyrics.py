"""Finds a card among a song's words, and shares the words out among one player's cards."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache

from rapidfuzz.distance import OSA

from referee.catalog.lexicon import LANGUAGES, language_of, load_lexicon
from referee.games.pablo.rules.cards import Card, Language, Level
from referee.games.pablo.rules.families import Families
from referee.games.pablo.rules.score import Score
from referee.games.pablo.rules.sounds import sound_of
from referee.games.pablo.rules.spelling import bare, words_of

FORMS = 5
"""Of a word's family, listened for in a song."""
SHORTEST_JOINED, SHORTEST_MISSPELT = 6, 5
"""Letters in a word that may be written in two, and in one that is still plain with a letter wrong."""


@cache
def families(language: Language) -> Families:
    return Families(load_lexicon(language))


def names(card: Card, language: Language) -> list[str]:
    """The card's own word in that language, if it has one, and then whatever else counts."""
    word, members = (card.en, card.members_en) if language == "en" else (card.pt, card.members_pt)
    return [" ".join(words_of(name)) for name in (word, *members) if name]


@cache
def forms(card: Card, language: Language) -> list[str]:
    """What to listen for."""
    found = names(card, language)
    if card.level is Level.WILD or not found or " " in found[0]:
        return found
    return [*families(language).forms(found[0], FORMS), *found[1:]]


def places(card: Card, words: Sequence[str], language: Language | None) -> list[range]:
    """The runs of words that meet the card. `language` is the song's, if it is known."""
    found: dict[int, range] = {}
    for own in LANGUAGES:
        meets = families(own).inflects if card.level is Level.WILD else families(own).meets
        for name in map(str.split, names(card, own)):
            for run in _runs(name, words):
                sung = words[run.start : run.stop]
                if bare("".join(sung)) == bare("".join(name)) or (
                    len(sung) == len(name)
                    and all(map(meets, name, sung))
                    # "For" is a form of the Portuguese "ir", but not in an English song.
                    and (language in (None, own) or language_of(sung, language) == own)
                ):
                    found.setdefault(run.start, run)
    kept: list[range] = []
    for start in sorted(found):
        if not kept or kept[-1].stop <= start:
            kept.append(found[start])
    return kept


def _runs(name: Sequence[str], words: Sequence[str]) -> Iterator[range]:
    lengths = {len(name), 1, 2} if len("".join(name)) >= SHORTEST_JOINED else {len(name)}
    return (range(first, first + length) for length in lengths for first in range(len(words) - length + 1))


def misspellings(card: Card, words: Sequence[str]) -> Iterator[tuple[int, bool]]:
    """Where a word that no language has is a letter away from the card, and whether it sounds the same."""
    wanted = [(language, form) for language in LANGUAGES for form in forms(card, language)]
    for at, word in enumerate(words):
        if len(word) >= SHORTEST_MISSPELT - 1 and not any(families(own).knows(word) for own in LANGUAGES):
            for own, form in wanted:
                if sound_of(form, own) == sound_of(word, own):
                    yield at, True
                elif len(form) >= SHORTEST_MISSPELT and OSA.distance(bare(form), bare(word)) == 1:
                    yield at, False


def share_out(cards: Sequence[Card], claims: Sequence[Sequence[Hashable]]) -> dict[int, Hashable]:
    """Gives as many cards as can be a sung word each, out of those that they claim, and for the most points."""
    count = len(_matched(range(len(cards)), claims))
    worth = [Score((card.level, *[Level.EASY] * (count - 1))).values[0] for card in cards]
    matched = _matched(sorted(range(len(cards)), key=lambda card: -worth[card]), claims)
    return {card: word for word, card in matched.items()}


def _matched(order: Sequence[int], claims: Sequence[Sequence[Hashable]]) -> Mapping[Hashable, int]:
    """A card that has a word keeps one, but moves to another to make room for a later card."""
    holder: dict[Hashable, int] = {}

    def seat(card: int, asked: set[Hashable]) -> bool:
        for word in sorted(claims[card], key=holder.__contains__):
            if word not in asked:
                asked.add(word)
                if word not in holder or seat(holder[word], asked):
                    holder[word] = card
                    return True
        return False

    for card in order:
        seat(card, set())
    return holder
