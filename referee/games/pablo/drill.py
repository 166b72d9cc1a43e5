"""Practice for one: a word is shown, and the player has so many seconds to sing a song that holds it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.games.pablo.actions import SongHeard
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.rules.score import score

WORDS = 10
"""In a round, if the deck has that many."""
Seconds = Literal[10, 20, 30]


@dataclass(frozen=True)
class Attempt:
    card: Card
    met: bool | None
    """None until the player says."""
    heard: SongHeard | None = None
    """None for a word that was skipped."""
    seconds: float | None = None
    """From the word being shown to its being sung."""

    @property
    def points(self) -> int:
        return score([self.card.level]).points if self.met else 0


@dataclass(frozen=True)
class Drill:
    cards: tuple[Card, ...]
    level: Level | None
    limit: Seconds
    attempts: tuple[Attempt, ...] = ()

    @property
    def card(self) -> Card | None:
        """The next to be shown."""
        return self.cards[len(self.attempts)] if len(self.attempts) < len(self.cards) else None

    @property
    def points(self) -> int:
        return sum(attempt.points for attempt in self.attempts)

    @property
    def kind(self) -> str:
        """Rounds of one kind compete for one record."""
        return f"{self.level or 'all'} {self.limit}"

    def tried(self, heard: SongHeard | None) -> "Drill":
        """`heard.began` is when the word was shown. Without a hearing, it was skipped."""
        if not self.card:
            return self
        attempt = Attempt(self.card, None if heard else False, heard)
        if heard and not heard.deaf:
            found = heard.cards[0][0]
            seconds = max(found.start - heard.began, 0.0) if found.met and found.start is not None else None
            attempt = replace(attempt, met=found.met, seconds=seconds)
        return replace(self, attempts=(*self.attempts, attempt))

    def decided(self, met: bool) -> "Drill":
        """The player has the last word on the last attempt."""
        return replace(self, attempts=(*self.attempts[:-1], *(replace(last, met=met) for last in self.attempts[-1:])))


def new_drill(deck: Sequence[Card], level: Level | None, limit: Seconds, rng: random.Random) -> Drill:
    cards = [card for card in dict.fromkeys(deck) if level in (None, card.level)]
    if not cards:
        raise RefereeError("pablo-deck-none-of-level", level=Message("pablo-level", level=level or ""))
    return Drill(tuple(rng.sample(cards, min(WORDS, len(cards)))), level, limit)
