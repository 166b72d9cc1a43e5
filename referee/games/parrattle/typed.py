"""Reads what people type, in any of the game's languages.

Typed calls become the events that hearing would give, so that they meet the same rules.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from referee.core.errors import RefereeError
from referee.core.events import Heard, Kind, Origin
from referee.core.glossary import Glossary
from referee.games.parrattle import GAME
from referee.games.parrattle.rules.cards import CALLS, CLUCK, Animal, Card, Pawns, parse_card, parse_pawns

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


def in_english(text: str) -> str:
    """For a card, a colour or a heading, which mean the same whoever is playing."""
    return GAME.words.glossary(*GAME.languages).english(text)


def read_card(text: str) -> Card:
    """Also `blauer Tiger mit rotem Hut` and `tigre bleu chapeau rouge`."""
    with suppress(RefereeError):
        return parse_card(text)
    with suppress(RefereeError):
        return parse_card(re.sub(rf"^(?:the )?({'|'.join(Animal)}) (\w+)", r"\2 \1", in_english(text)))
    return parse_card(text)


def read_pawns(text: str) -> Pawns:
    with suppress(RefereeError):
        return parse_pawns(text)
    with suppress(RefereeError):
        return parse_pawns(in_english(text))
    return parse_pawns(text)


def split_names(text: str) -> list[str]:
    """Takes `Anna+Ben`, `Anna, Ben` and `Anna und Ben`."""
    ands = (word for own in GAME.words.of(*GAME.languages).each for word in own.conjunctions)
    return re.split(rf"\s*[+&,;/]\s*| (?:{'|'.join(map(re.escape, ands))}) ", text)


def _pieces(typed: list[str], words: list[str]) -> Iterator[_Piece]:
    """`words` are the `typed` ones in English."""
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
            words[:2], typed[:2] = words[1::-1], typed[1::-1]
            continue
        elif _begins_a_call(typed, words):
            yield Kind.STUTTER, None
        elif word not in GAME.vocabulary.joiners:
            yield Kind.OTHER, "parra" if word == "parra" else None
        words, typed = words[length or 1 :], typed[length or 1 :]


def _begins_a_call(typed: list[str], words: list[str]) -> bool:
    whole, meant = next((pair for pair in zip(typed, words, strict=True) if pair[0] != typed[0]), ("", ""))
    if words[:2] == ["parra", "parra"]:
        return True
    return whole.startswith(typed[0]) and any(call.replace("-", "").startswith(meant) for call in CALLS)


def _clauses(text: str, glossary: Glossary) -> Iterator[list[tuple[str, str]]]:
    """A full stop after "parra" is only a pause."""
    held: list[tuple[str, str]] = []
    for clause, mark in re.findall(r"([^,.;!?]*)([,.;!?]|$)", text):
        held += glossary.pairs(clause)
        if not (held and held[-1][1] == "parra" and mark == "."):
            yield held
            held = []


def typed_sounds(text: str, start: float, languages: Sequence[str] = ()) -> list[Heard]:
    """Takes `blue`, `parra red`, `cluck`, `um red`, `b-blue`, `blue, no, red` or `blue out`; the rest is talk.

    The first sound begins at `start`. A game word inside a sentence is talk as well. The speaker's is the first of the
    `languages`, and English is read too.
    """
    pieces: list[_Piece] = []
    for clause in _clauses(unicodedata.normalize("NFKC", text), GAME.words.glossary(*languages)):
        typed, words = [one for one, _ in clause], [meant.replace(" ", "") for _, meant in clause]
        found = list(_pieces(typed, words))
        sentence = len(found) > 1 and (found[0] == found[-1] == _TALK or _VERB.search(" ".join(words)))
        pieces += [_TALK] if sentence else found
    sounds = []
    for index, (kind, spelling) in enumerate(pieces):
        begins = start + index * _STEP
        end, stalled = begins + _LENGTH, spelling == "parra"
        sounds.append(Heard.of(kind, spelling, begins, end, end, source=Origin.TAP, stalled=stalled))
    return sounds
