"""The words of a game, as hearing is handed them."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from referee.core.events import Kind
from referee.core.paths import data_folder

_SECTIONS = {"calls": Kind.CALL, "swaps": Kind.SWAP, "commands": Kind.COMMAND}


@dataclass(frozen=True)
class Vocabulary:
    phrases: Mapping[tuple[str, ...], tuple[Kind, str]]
    """The kind and text of the event that each run of words makes."""
    joiners: frozenset[str] = frozenset()
    """Words that may stand beside a call without making it part of a sentence."""
    wait: float = 0.0
    """Seconds for which a whole phrase is held back if it could still grow, as "seven" can into "seven seven"."""
    written: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Other ways in which a transcriber may write a word: "7" for "seven"."""

    @cached_property
    def call_words(self) -> frozenset[str]:
        return frozenset().union(*(words for words, (kind, _) in self.phrases.items() if kind is Kind.CALL))

    @cached_property
    def repeated(self) -> frozenset[str]:
        """The words that a phrase holds twice running."""
        return frozenset(a for words in self.phrases for a, b in pairwise(words) if a == b)

    @cached_property
    def twins(self) -> dict[str, str]:
        """Words that may each be written as the other, so that only what follows tells them apart."""
        return {a: b for a, ways in self.written.items() for b in ways if a in self.written.get(b, ())}

    @property
    def prompt(self) -> list[str]:
        """The words that are a call by themselves."""
        return [words[0] for words, (kind, _) in self.phrases.items() if kind is Kind.CALL and len(words) == 1]

    @property
    def words(self) -> frozenset[str]:
        return self.joiners.union(*self.phrases)


def load_vocabulary(game: str | Path, language: str = "en") -> Vocabulary:
    """`game` is a folder's name in games/, or the whole path of a game's data."""
    table = tomllib.loads((data_folder("games") / game / f"words.{language}.toml").read_text(encoding="utf-8"))
    phrases = {
        tuple(words): (kind, text)
        for section, kind in _SECTIONS.items()
        for text, said in table.get(section, {}).items()
        for words in (said if isinstance(said[0], list) else [said])
    }
    return Vocabulary(phrases, frozenset(table.get("joiners", ())), table.get("wait", 0.0), table.get("written", {}))
