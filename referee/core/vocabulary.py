"""The words of a game, as hearing is handed them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from referee.core.events import Kind
from referee.core.paths import data_folder

Said = tuple[str, ...]
"""A run of words."""
_SECTIONS = {"calls": Kind.CALL, "swaps": Kind.SWAP, "commands": Kind.COMMAND}


@dataclass(frozen=True)
class Vocabulary:
    phrases: Mapping[Said, tuple[Kind, str]]
    """The kind and text of the event that each run of words makes."""
    joiners: frozenset[str] = frozenset()
    """Words that may stand beside a call without making it part of a sentence."""
    wait: float = 0.0
    """Seconds for which a whole phrase is held back if it could still grow, as "seven" can into "seven seven"."""
    written: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other ways in which a transcriber may write a word: "7" for "seven"."""
    language: str = "en"
    clucks: bool = False
    """Whether a click of the tongue is a call."""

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


def load_vocabulary(game: str | Path, language: str = "en") -> Vocabulary:
    """`game` is a folder's name in games/, or the whole path of a game's data."""
    table = tomllib.loads((data_folder("games") / game / f"words.{language}.toml").read_text(encoding="utf-8"))
    phrases = {
        tuple(words): (kind, text)
        for section, kind in _SECTIONS.items()
        for text, said in table.get(section, {}).items()
        for words in (said if isinstance(said[0], list) else [said])
    }
    joiners, wait = frozenset(table.get("joiners", ())), table.get("wait", 0.0)
    return Vocabulary(phrases, joiners, wait, table.get("written", {}), language, table.get("clucks", False))
