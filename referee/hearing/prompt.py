"""How a game's words are put to Whisper. Training does it in the same way."""

from collections.abc import Sequence

from referee.hearing.tokens import Tokens

FILLERS = ("hmm", "mm", "mmm", "mhm", "um", "umm", "uh", "eh", "er")
"""Whisper leaves these out unless its prompt has one."""
_MOST_TOKENS = 400
"""Of Whisper's 448 places. Words that do not fit are still heard, though they are a little less expected."""


def prompt_for(tokens: Tokens, words: Sequence[str], language: str) -> list[int]:
    """Every word is listed once and alike, so that hearing expects none more than another."""
    prompt = tokens.prompt(" ".join(f"{word.capitalize()}." for word in (FILLERS[0], *words)), language)
    opening = len(tokens.prompt())
    return prompt[:-opening][:_MOST_TOKENS] + prompt[-opening:]
