"""The words of a game, as hearing is handed them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from referee.core.events import Kind
from referee.core.names import ways_to_call
from referee.core.paths import data_folder

Said = tuple[str, ...]
"""A run of words."""
Phrases = Mapping[Said, tuple[Kind, str]]
"""The kind and text of the event that each run of words makes."""
ATTENTION = "referee"
"""The word that opens a command, as the words files have it."""
PLAYER = "{player}"
_AND = {"en": frozenset({"and"}), "pt": frozenset({"e"})}
_SECTIONS = {"calls": Kind.CALL, "swaps": Kind.SWAP, "commands": Kind.COMMAND}


@dataclass(frozen=True)
class Vocabulary:
    phrases: Phrases
    joiners: frozenset[str] = frozenset()
    """Words that may stand beside a call without making it part of a sentence."""
    wait: float = 0.0
    """Seconds for which a whole phrase is held back if it could still grow, as "seven" can into "seven seven"."""
    written: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other ways in which a transcriber may write a word: "7" for "seven"."""
    language: str = "en"
    clucks: bool = False
    """Whether a click of the tongue is a call."""
    in_a_row: bool = False
    """Whether any phrase may follow any other in one breath, as in a list."""
    attention: str = ATTENTION
    slotted: Phrases = field(default_factory=dict)
    """Not listened for until their slot, such as `{player}`, is filled."""
    real_cards: Phrases = field(default_factory=dict)
    """Not listened for until `with_real_cards`."""
    own: frozenset[Said] = frozenset()
    """The phrases that those two have added."""
    answers_in: str | None = None
    """Where it is set, own phrases with no attention word are answers in that language, and may be said in a row."""

    def with_real_cards(self) -> "Vocabulary":
        return replace(self.adding(self.real_cards), real_cards={})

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
        """With each seat's name filled in, and with the table's own word for "referee"."""
        whole = self.filling(PLAYER, ways_to_call(names))

        def reworded(said: Said) -> Said:
            return (attention, *said[1:]) if said[0] == self.attention else said

        phrases = {reworded(said): meaning for said, meaning in whole.phrases.items()}
        return replace(whole, phrases=phrases, attention=attention, slotted={}, own=frozenset(map(reworded, whole.own)))

    @cached_property
    def unprompted(self) -> "Vocabulary":
        """What any sound is weighed against. The match's own commands are left out, so that no name can cost a call."""
        left_out = {said for said in self.own if said[0] == self.attention or self.answers_in}
        phrases = {said: meaning for said, meaning in self.phrases.items() if said not in left_out}
        return replace(self, phrases=phrases, slotted={}, real_cards={}, own=frozenset(), answers_in=None)

    @cached_property
    def addressed(self) -> "Vocabulary | None":
        """What opens with the attention word, where that is more than `unprompted` has."""
        phrases = {said: meaning for said, meaning in self.phrases.items() if said[0] == self.attention}
        if not self.own.intersection(phrases):
            return None
        return Vocabulary(phrases, written=self.written, language=self.language, attention=self.attention)

    @cached_property
    def answers(self) -> "Vocabulary | None":
        if not (language := self.answers_in):
            return None
        phrases = {said: own for said, own in self.phrases.items() if said in self.own and said[0] != self.attention}
        return Vocabulary(phrases, _AND[language], written=self.written, language=language, in_a_row=True)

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


def _phrases(table: Mapping[str, Any]) -> Phrases:
    return {
        tuple(words): (kind, text)
        for section, kind in _SECTIONS.items()
        for text, said in table.get(section, {}).items()
        for words in (said if isinstance(said[0], list) else [said])
    }


def load_vocabulary(game: str | Path, language: str = "en") -> Vocabulary:
    """`game` is a folder's name in games/, or the whole path of a game's data."""
    table = tomllib.loads((data_folder("games") / game / f"words.{language}.toml").read_text(encoding="utf-8"))
    joiners, wait = frozenset(table.get("joiners", ())), table.get("wait", 0.0)
    empty = Vocabulary({}, joiners, wait, table.get("written", {}), language, table.get("clucks", False))
    return replace(empty.adding(_phrases(table)), real_cards=_phrases(table.get("real-cards", {})), own=frozenset())
