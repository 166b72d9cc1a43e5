"""Which words can stand in for "referee"."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from rapidfuzz import fuzz

from referee.core.catalogue import Catalogue
from referee.core.errors import RefereeError
from referee.core.game import Game
from referee.core.messages import Message
from referee.core.names import spoken_words
from referee.core.vocabulary import ATTENTION
from referee.hearing.vosk_lexicon import ALIKE, sounds_of

LONGEST = 20
"""Letters. With a command after it, it must still be said in one breath."""
_TWO_SYLLABLES = re.compile(r"[aeiouy][^aeiouy]+(?!e$)[aeiouy]|[aeiouy][^aeiouy]+le$")


def sounds_like(word: str, others: Iterable[str]) -> str | None:
    """The first of the `others` that could be taken for it."""
    for other in others:
        own, *parts = sounds_of([word, *spoken_words(other)])
        if any(fuzz.ratio(own, part) >= ALIKE for part in parts):
            return other
    return None


def checked_attention(text: str, games: Mapping[str, Game[Any]]) -> str:
    """The word as hearing wants it. No text gives the usual one."""
    words = spoken_words(text)
    if not text.strip() or words == [ATTENTION]:
        return ATTENTION
    word, each = " ".join(words), [own for game in games.values() for own in game.words.of(*game.languages).each]
    if any(word == own.attention for own in each):
        return word
    if any(word in own.words for own in each):
        raise RefereeError("table-attention-like-a-call", word=word, call=word)
    if not 0 < len(words) <= 2 or len(word) > LONGEST or not "".join(words).isalpha():
        raise RefereeError("table-attention-no-word", most=LONGEST)
    if not _TWO_SYLLABLES.search(word):
        raise RefereeError("table-attention-short", word=word)
    calls = (call for game in games.values() for call in game.vocabulary.words if call != ATTENTION)
    for call in calls:
        if any(sounds_like(part, [call]) for part in {word, *words}):
            raise RefereeError("table-attention-like-a-call", word=word, call=call)
    return word


def stored_attention(text: str, games: Mapping[str, Game[Any]]) -> str:
    """A word that will not do falls back to the usual one."""
    try:
        return checked_attention(text, games)
    except RefereeError:
        return ATTENTION


def show_attention(word: str) -> None:
    """From now on messages give this word. For the usual one, each language gives its own."""
    Catalogue.attention = None if word == ATTENTION else word


@lru_cache(maxsize=1)
def name_warning(word: str, names: tuple[str, ...]) -> Message | None:
    name = sounds_like(word, names)
    return Message("table-attention-like-a-name", word=word, name=name) if name else None
