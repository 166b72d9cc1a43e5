"""Reads a sound at a table of several languages by whose turn and whose voice it is: "nein" is no nine from Oma."""

from collections import defaultdict
from collections.abc import Sequence

from referee.core.events import Heard, Kind, Reading

IN_TURN = 0.95
"""The chance that a game word is from the seat that is due, until the voice is weighed."""
BORROWED = 0.03
"""The share of a player's words that are in another of the table's languages."""


def in_turn_of(sound: Heard, seat: int, languages: Sequence[str], in_turn: float = IN_TURN) -> Heard:
    """`languages` are by seat."""
    if not sound.versions:
        return sound
    turns = [in_turn if own == seat else (1 - in_turn) / (len(languages) - 1) for own in range(len(languages))]
    speakers = [turn * (voice + 1e-3) for turn, voice in zip(turns, sound.seats, strict=False)] or turns
    shares: dict[str, float] = defaultdict(lambda: BORROWED)
    for language, own in zip(languages, speakers, strict=False):
        shares[language] += own / sum(speakers)
    odds: dict[tuple[Kind, str | None], float] = defaultdict(float)
    for language, reading in sound.versions:
        odds[reading.kind, reading.label] += reading.chance * shares[language]
    total, likeliest = sum(odds.values()), sorted(odds.items(), key=lambda entry: -entry[1])
    return sound.reread([Reading(*meaning, round(own / total, 5)) for meaning, own in likeliest])
