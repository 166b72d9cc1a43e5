"""The words of a game, as hearing is handed them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product
from pathlib import Path

from referee.core.catalogue import ENGLISH
from referee.core.events import Kind
from referee.core.names import Naming, ways_to_call
from referee.core.words_files import ATTENTION, Calibration, Ways, read_words

__all__ = ["ATTENTION", "PLAYER", "OwnWords", "Phrases", "Said", "Vocabulary", "load_vocabulary", "mixed"]

Said = tuple[str, ...]
"""A run of words."""
Phrases = Mapping[Said, tuple[Kind, str]]
"""The kind and text of the event that each run of words makes."""
OwnWords = Mapping[str, Sequence[str]]
"""By a word of the words file, what a table says for it."""
PLAYER = "{player}"


@dataclass(frozen=True)
class Vocabulary:
    phrases: Phrases
    joiners: frozenset[str] = frozenset()
    """Words that may stand beside a call without making it part of a sentence."""
    wait: float = 0.0
    """Seconds for which a whole phrase is held back if it could still grow, as "seven" can into "seven seven"."""
    written: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other ways in which a transcriber may write a word: "7" for "seven"."""
    language: str = ENGLISH
    clucks: bool = False
    """Whether a click of the tongue is a call."""
    in_a_row: bool = False
    """Whether any phrase may follow any other in one breath, as in a list."""
    attention: str = ATTENTION
    slotted: Phrases = field(default_factory=dict)
    """Not listened for until their slot, such as `{player}`, is filled."""
    real_cards: Phrases = field(default_factory=dict)
    """Not listened for until `with_real_cards`."""
    practice: Phrases = field(default_factory=dict)
    """Not listened for until `for_practice`."""
    own: frozenset[Said] = frozenset()
    """The phrases that those three have added."""
    answers_in: str | None = None
    """Where it is set, own phrases with no attention word are answers in that language, and may be said in a row."""
    fillers: tuple[str, ...] = ()
    """The language's own."""
    conjunctions: tuple[str, ...] = ()
    hums: frozenset[str] = frozenset()
    """Words that sound like a filler, as the Portuguese "um" does."""
    articles: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By word, what may stand before it and be part of it."""
    typed: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By an English word, more words that a typed list may hold for it."""
    naming: Naming = field(default_factory=Naming)
    calibration: Calibration = field(default_factory=Calibration)
    parts: tuple["Vocabulary", ...] = ()
    """At a table of several languages, the vocabulary of each. See `mixed`."""

    def with_real_cards(self) -> "Vocabulary":
        return replace(self.adding(self.real_cards), real_cards={})

    def for_practice(self) -> "Vocabulary":
        return replace(self.adding(self.practice), practice={})

    def reworded(self, own: OwnWords) -> "Vocabulary":
        """With a table's own words wherever the usual ones stand: "pink" brings "parra pink" and "pink out"."""

        def changed(phrases: Phrases) -> Phrases:
            return {
                tuple(dict(zip(dict.fromkeys(said), ways, strict=True))[word] for word in said): meaning
                for said, meaning in phrases.items()
                for ways in product(*(own.get(word) or [word] for word in dict.fromkeys(said)))
            }

        articles = {way: before for word, before in self.articles.items() for way in own.get(word) or [word]}
        phrases, slotted, real_cards = map(changed, (self.phrases, self.slotted, self.real_cards))
        return replace(self, phrases=phrases, slotted=slotted, real_cards=real_cards, articles=articles)

    def adding(self, phrases: Phrases) -> "Vocabulary":
        """Words that already mean something keep their meaning."""
        slotted = {said: meaning for said, meaning in phrases.items() if "{" in meaning[1]}
        new = {said: meaning for said, meaning in phrases.items() if said not in slotted and said not in self.phrases}
        return replace(
            self, phrases={**self.phrases, **new}, slotted={**self.slotted, **slotted}, own=self.own.union(new)
        )

    def filling(self, slot: str, ways: Sequence[Sequence[str]]) -> "Vocabulary":
        """`ways` are how each thing is said that can fill the slot. An event's text has the thing's place in them."""
        filled = {
            tuple(word.replace(slot, way) for word in said): (kind, text.replace(slot, str(place)))
            for said, (kind, text) in self.slotted.items()
            if slot in text
            for place, own in enumerate(ways)
            for way in own
        }
        return self.adding(filled)

    def for_table(self, names: Sequence[str], attention: str = ATTENTION) -> "Vocabulary":
        """With each seat's name filled in, and with the table's own word for "referee", if it has one."""
        whole = self.filling(PLAYER, ways_to_call(names, self.naming))
        attention = self.attention if attention == ATTENTION else attention

        def opened(said: Said) -> Said:
            return (attention, *said[1:]) if said[0] == self.attention else said

        phrases = {opened(said): meaning for said, meaning in whole.phrases.items()}
        return replace(whole, phrases=phrases, attention=attention, slotted={}, own=frozenset(map(opened, whole.own)))

    def command(self, typed: str) -> str | None:
        """The command that was typed in lower case, with or without the attention word."""
        commands = ((said, text) for said, (kind, text) in self.phrases.items() if kind is Kind.COMMAND)
        return next((text for said, text in commands if typed in (" ".join(said), " ".join(said[1:]))), None)

    @property
    def each(self) -> tuple["Vocabulary", ...]:
        """One for each language."""
        return self.parts or (self,)

    @cached_property
    def unprompted(self) -> "Vocabulary":
        """What any sound is weighed against. The match's own commands are left out, so that no name can cost a call."""
        left_out = {said for said in self.own if said[0] == self.attention or self.answers_in}
        phrases = {said: meaning for said, meaning in self.phrases.items() if said not in left_out}
        return replace(self, phrases=phrases, slotted={}, real_cards={}, own=frozenset(), answers_in=None)

    @cached_property
    def addressed(self) -> "Vocabulary | None":
        """What opens with the attention word, unless it is only the English commands, which hearing was trained on."""
        phrases = {said: meaning for said, meaning in self.phrases.items() if said[0] == self.attention}
        if not phrases or (self.language == ENGLISH and self.own.isdisjoint(phrases)):
            return None
        return Vocabulary(phrases, written=self.written, language=self.language, attention=self.attention)

    @cached_property
    def answers(self) -> "Vocabulary | None":
        if not (language := self.answers_in):
            return None
        phrases = {said: own for said, own in self.phrases.items() if said in self.own and said[0] != self.attention}
        shared = read_words(None, language)
        own = Vocabulary(phrases, frozenset(shared.conjunctions), written=self.written, language=language)
        return replace(own, in_a_row=True, calibration=shared.calibration)

    @cached_property
    def call_words(self) -> frozenset[str]:
        return frozenset().union(*(words for words, (kind, _) in self.phrases.items() if kind is Kind.CALL))

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Each once, in the order of the words file."""
        return tuple(dict.fromkeys([*(word for words in self.phrases for word in words), *sorted(self.joiners)]))

    @cached_property
    def pieces(self) -> frozenset[Said]:
        """What may be said in one breath: any unbroken part of a phrase, or a joiner."""
        runs = (words[start:] for words in self.beginnings.union(self.phrases) for start in range(len(words)))
        return frozenset([*runs, *((joiner,) for joiner in self.joiners)])

    @cached_property
    def beginnings(self) -> frozenset[Said]:
        """What a longer phrase begins with."""
        return frozenset(words[:size] for words in self.phrases for size in range(1, len(words)))

    @property
    def prompt(self) -> list[str]:
        """The words that are a call by themselves."""
        return [words[0] for words, (kind, _) in self.phrases.items() if kind is Kind.CALL and len(words) == 1]


def mixed(vocabularies: Iterable[Vocabulary]) -> Vocabulary:
    """All that may be said at a table of several languages. Where two spell a phrase alike, the first counts."""
    parts = tuple(vocabularies)
    if len(parts) == 1:
        return parts[0]
    phrases = {said: meaning for part in reversed(parts) for said, meaning in part.phrases.items()}
    joiners = frozenset().union(*(part.joiners for part in parts))
    return Vocabulary(phrases, joiners, parts[0].wait, language=parts[0].language, clucks=parts[0].clucks, parts=parts)


def load_vocabulary(game: str | Path, language: str = ENGLISH) -> Vocabulary:
    """`game` is a folder's name in games/, or the whole path of a game's data."""
    words = read_words(game, language)

    def phrases(sections: Mapping[Kind, Ways]) -> Phrases:
        return {
            tuple(words.attention if word == ATTENTION else word for word in said): (kind, text)
            for kind, section in sections.items()
            for text, ways in section.items()
            for said in ways
        }

    empty = Vocabulary(
        {},
        frozenset(words.joiners),
        words.wait,
        words.written,
        language,
        words.clucks,
        attention=words.attention,
        fillers=words.fillers,
        conjunctions=words.conjunctions,
        hums=frozenset(words.hums),
        articles=words.articles,
        typed=words.typed,
        naming=Naming(words.player, words.numbers, words.letters),
        calibration=words.calibration,
    )
    later = replace(empty, real_cards=phrases(words.real_cards), practice=phrases(words.practice))
    return replace(later.adding(phrases(words.phrases)), own=frozenset())
