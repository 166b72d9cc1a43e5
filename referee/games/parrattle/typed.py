"""Turns typed words into the events that hearing would give, so that they meet the same rules."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from referee.core.events import Heard, Kind, Origin
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.cards import CALLS, CLUCK

_STEP, _LENGTH = 0.3, 0.08
"""Seconds from one typed word to the next, and of each: close enough for "um red" and "cluck cluck" to be fouls."""
_FILLER = re.compile(r"u+[hm]+|e+[hmr]+m*|a+h+m*|ä+h*m*|h+m+|m{2,}h*")
_CLUCKS = frozenset({CLUCK, "click", "tsk"})
_NOISES = frozenset({"cough", "coughs", "laugh", "laughs", "sneeze", "noise", "nothing", "silence"})

_VERB = re.compile(r"\b(is|was|are|were)(n.t)?\b")

_Piece = tuple[Kind, str | None]
_TALK: _Piece = Kind.OTHER, None


@cache
def _phrases() -> dict[str, _Piece]:
    """Keyed without spaces, so that "parra red", "parra-red" and "parrared" are one."""
    return {"".join(words).replace(" ", ""): piece for words, piece in GAME.vocabulary.phrases.items()}


def _pieces(words: list[str]) -> Iterator[_Piece]:
    while words:
        length = next((count for count in (3, 2, 1) if "".join(words[:count]) in _phrases()), 0)
        word = words[0]
        if length:
            yield _phrases()["".join(words[:length])]
        elif word in _CLUCKS:
            yield Kind.CLUCK, CLUCK
        elif _FILLER.fullmatch(word):
            yield Kind.FILLER, None
        elif word in _NOISES:
            yield Kind.NOISE, None
        elif word == "parra" and len(words) > 2 and _FILLER.fullmatch(words[1]):
            words[0], words[1] = words[1], words[0]
            continue
        elif _begins_a_call(word, words[1:]):
            yield Kind.STUTTER, None
        elif word not in GAME.vocabulary.joiners:
            yield Kind.OTHER, "parra" if word == "parra" else None
        words = words[length or 1 :]


def _begins_a_call(word: str, later: list[str]) -> bool:
    whole = next((other for other in later if other != word), "")
    if later[:1] == [word] == ["parra"]:
        return True
    return whole.startswith(word) and any(call.replace("-", "").startswith(whole) for call in CALLS)


def typed_sounds(text: str, start: float) -> list[Heard]:
    """Takes `blue`, `parra red`, `cluck`, `um red`, `b-blue`, `blue, no, red` or `blue out`; the rest is talk.

    The first sound begins at `start`. A game word inside a sentence is talk as well.
    """
    pieces: list[_Piece] = []
    text = unicodedata.normalize("NFKC", text).casefold()
    for clause in re.split(r"[,.;!?]", re.sub(r"(?<=parra)[. ]+", " ", text)):
        found = list(_pieces(re.findall(r"[^\W_]+", clause)))
        sentence = len(found) > 1 and (found[0] == found[-1] == _TALK or _VERB.search(clause))
        pieces += [_TALK] if sentence else found
    sounds = []
    for index, (kind, spelling) in enumerate(pieces):
        begins = start + index * _STEP
        end, stalled = begins + _LENGTH, spelling == "parra"
        sounds.append(Heard.of(kind, spelling, begins, end, end, source=Origin.TAP, stalled=stalled))
    return sounds
