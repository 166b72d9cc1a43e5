"""The words of a game, as hearing is handed them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass

from referee.catalog.paths import data_folder
from referee.events import Kind

_SECTIONS = {"calls": Kind.CALL, "swaps": Kind.SWAP, "commands": Kind.COMMAND}


@dataclass(frozen=True)
class Vocabulary:
    phrases: Mapping[tuple[str, ...], tuple[Kind, str]]
    """The kind and text of the event that each run of words makes."""
    joiners: frozenset[str] = frozenset()
    """Words that may stand beside a call without making it part of a sentence."""
    wait: float = 0.0
    """Seconds for which a whole phrase is held back if it could still grow, as "seven" can into "seven seven"."""

    @property
    def words(self) -> frozenset[str]:
        return self.joiners.union(*self.phrases)


def load_vocabulary(game: str, language: str = "en") -> Vocabulary:
    table = tomllib.loads((data_folder("games") / game / f"words.{language}.toml").read_text(encoding="utf-8"))
    phrases = {
        tuple(words): (kind, text)
        for section, kind in _SECTIONS.items()
        for text, said in table.get(section, {}).items()
        for words in (said if isinstance(said[0], list) else [said])
    }
    return Vocabulary(phrases, frozenset(table.get("joiners", ())), table.get("wait", 0.0))
