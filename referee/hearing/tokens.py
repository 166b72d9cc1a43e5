"""Whisper's tokens, in any language."""

import re
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from referee.catalog.models import TOKENIZER
from referee.catalog.upgrade import tokenizer_from_table

_NUMERAL = re.compile("Ġ?[0-9]+")
"""In a token, Ġ stands for a space."""


class Tokens:
    def __init__(self, folder: Path) -> None:
        file = folder / TOKENIZER
        self._tokenizer = (Tokenizer.from_file(file) if file.exists() else tokenizer_from_table(folder)).compile()
        (self._first_special,) = self.special("endoftext")

    def special(self, *names: str) -> list[int]:
        """The tokens that steer Whisper: "en" gives the one written <|en|>."""
        ids = []
        for name in names:
            if (id := self._tokenizer.token_to_id(f"<|{name}|>")) is None:
                raise KeyError(f"<|{name}|>")
            ids.append(id)
        return ids

    def spell(self, text: str) -> list[int]:
        """As it is written after a space."""
        return self._tokenizer.encode(f" {text}", add_special_tokens=False, encode_special_tokens=True).ids

    def words(self, tokens: Sequence[int]) -> list[str]:
        """Special tokens are left out, and so is a letter of which only some bytes were written."""
        text = self._tokenizer.decode([token for token in tokens if token < self._first_special])
        return text.replace("\N{REPLACEMENT CHARACTER}", "").split()

    def numerals(self) -> list[int]:
        return [id for id in range(self._first_special) if _NUMERAL.fullmatch(self._tokenizer.id_to_token(id) or "")]

    def prompt(self, before: str = "", language: str = "en") -> list[int]:
        """What Whisper is given to go on from, as if `before` had just been said."""
        said = [*self.special("startofprev"), *self.spell(before)] if before else []
        return [*said, *self.special("startoftranscript", language, "transcribe", "notimestamps")]
