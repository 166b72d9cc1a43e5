"""Finds a card among a song's words, and shares the words out among one player's cards."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from referee.core.languages import LANGUAGES, Language
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.rules.score import score
from referee.games.pablo.words.families import families
from referee.games.pablo.words.languages import BOX, is_quoted
from referee.games.pablo.words.sounds import sound_of
from referee.games.pablo.words.spelling import bare, folded, unelided, words_of
from referee.games.pablo.words.tracing import Test, Traits

FORMS = 5
"""Of a word's family, listened for in a song."""
SHORTEST_JOINED, SHORTEST_MISSPELT = 6, 5
"""Letters in a word that may be written in two, and in one that is still plain with a letter wrong."""
FEWEST_QUOTED = 2
"""Different German or French words in a song of another language, for that language's lexicon to be worth loading."""

Index = Mapping[str, list[int]]
"""The places of the words that have each key."""


@cache
def names(card: Card, language: Language) -> list[str]:
    """The card's own word in that language, if it has one, and then whatever else counts."""
    found = card.words.get(language), *card.members.get(language, ())
    return [" ".join(words_of(name)) for name in found if name]


@cache
def forms(card: Card, language: Language) -> list[str]:
    """What to listen for."""
    found = names(card, language)
    if card.level is Level.WILD or not found or " " in found[0]:
        return found
    return [*families(language).forms(found[0], FORMS), *found[1:]]


def with_the_box(languages: Sequence[Language]) -> list[Language]:
    """Those whose dictionaries may be asked about a song's words."""
    return [*dict.fromkeys([*languages, *BOX])]


def _spelt(words: Sequence[str], language: Language) -> str:
    """The same for any way of writing these words that needs no dictionary to tell."""
    text = "".join(map(unelided, words) if language == "fr" else words)
    return bare(text) if language in BOX else folded(text)


def _index(keys: Iterable[tuple[int, Iterable[str]]]) -> Index:
    index = defaultdict(list)
    for place, own in keys:
        for key in own:
            index[key].append(place)
    return index


class Lyrics:
    """A song's words. They are indexed as need arises, since a wild alone has hundreds of names to look for."""

    def __init__(self, words: Sequence[str], languages: Sequence[Language]) -> None:
        """`languages` are those that the song may be in, the likeliest first."""
        self.words, self._languages = words, languages
        self._by_traits, self._by_letters = cache(self._index_traits), cache(self._index_letters)
        self._starts = cache(self._starts_in)

    def places(self, card: Card) -> list[range]:
        """The runs of words that meet the card."""
        found: dict[int, range] = {}
        for language in self._present:
            for name in map(str.split, names(card, language)):
                for run in self._runs(name, language, card.level is Level.WILD):
                    found.setdefault(run.start, run)
        kept: list[range] = []
        for start in sorted(found):
            if not kept or kept[-1].stop <= start:
                kept.append(found[start])
        return kept

    def misspellings(self, card: Card) -> tuple[set[int], set[int]]:
        """Where a word that no language has sounds like the card, and where one is a letter away from it."""
        alike: set[int] = set()
        near: set[int] = set()
        for language in with_the_box(self._languages) if self._unknown else ():
            for form in forms(card, language):
                alike.update(self._by_sound[language].get(sound_of(form, language), ()))
                if len(form) >= SHORTEST_MISSPELT:
                    close = process.extract(bare(form), self._bare, scorer=OSA.distance, score_cutoff=1, limit=None)
                    near.update(self._unknown[number] for _, distance, number in close if distance)
        return alike, near - alike

    def _runs(self, name: list[str], language: Language, wild: bool) -> list[range]:
        """The shortest first."""
        letters = _spelt(name, language)
        lengths = {len(name), 1, 2} if len(letters) >= SHORTEST_JOINED else {len(name)}
        runs = [range(at, at + size) for size in lengths for at in self._by_letters(size, language).get(letters, ())]
        if language not in BOX or self._languages[0] not in BOX:
            # "Die" and "war" are German words too, and "gift" is no poison in English.
            runs = [run for run in runs if self._may_be(language, run)]
        if starts := self._starts(language, len(name)):
            tests = families(language).inflections if wild else families(language).family
            for place, word in enumerate(name):
                starts = starts.intersection(at - place for at in self._passing(tests(word)))
            runs += (range(at, at + len(name)) for at in starts)
        return sorted(runs, key=len)

    def _starts_in(self, language: Language, length: int) -> set[int]:
        """Of the runs that may be in that language. "For" is a form of the Portuguese "ir", but not in an English song.

        Where there are none, the language's lexicon is not loaded, which takes longer than all the rest.
        """
        starts = range(len(self.words) - length + 1)
        if language in self._languages:
            return set(starts)
        if language not in BOX and len(self._quoted[language]) < FEWEST_QUOTED:
            return set()
        return {at for at in starts if self._may_be(language, range(at, at + length))}

    def _may_be(self, language: Language, run: range) -> bool:
        words = tuple(self.words[run.start : run.stop])
        return language in self._languages or is_quoted(words, language, self._languages[0])

    @cached_property
    def _quoted(self) -> Mapping[Language, set[str]]:
        """The words from each language that is neither the song's nor the box's."""
        others = (own for own in LANGUAGES if own not in with_the_box(self._languages))
        return {
            own: {word for word in set(self.words) if is_quoted((word,), own, self._languages[0])} for own in others
        }

    @cached_property
    def _present(self) -> list[Language]:
        return [own for own in LANGUAGES if own not in self._quoted or self._quoted[own]]

    def _passing(self, tests: Iterable[Test]) -> set[int]:
        return {place for traits, keys in tests for key in keys for place in self._by_traits(traits).get(key, ())}

    def _index_traits(self, traits: Traits) -> Index:
        return _index(enumerate(map(traits, self.words)))

    def _index_letters(self, length: int, language: Language) -> Index:
        starts = range(len(self.words) - length + 1)
        return _index((at, [_spelt(self.words[at : at + length], language)]) for at in starts)

    @cached_property
    def _unknown(self) -> list[int]:
        long = (at for at, word in enumerate(self.words) if len(word) >= SHORTEST_MISSPELT - 1)
        own_first = with_the_box(self._languages)
        return [at for at in long if not any(families(own).knows(self.words[at]) for own in own_first)]

    @cached_property
    def _bare(self) -> list[str]:
        """Those words, without their accents."""
        return [bare(self.words[at]) for at in self._unknown]

    @cached_property
    def _by_sound(self) -> Mapping[Language, Index]:
        languages = with_the_box(self._languages)
        return {own: _index((at, [sound_of(self.words[at], own)]) for at in self._unknown) for own in languages}


def share_out(cards: Sequence[Card], claims: Sequence[Sequence[Hashable]]) -> dict[int, Hashable]:
    """Gives as many cards as can be a sung word each, out of those that they claim, and for the most points."""
    count = len(_matched(range(len(cards)), claims))
    worth = [score((card.level, *[Level.EASY] * (count - 1))).values[0] for card in cards]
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
