"""Practice for one: a card or a whole hand is shown, and the player has so many seconds to sing a song for it."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from referee.core.errors import RefereeError
from referee.core.messages import Message
from referee.games.pablo.actions import SongHeard
from referee.games.pablo.rules.cards import Card, Cards, Level
from referee.games.pablo.rules.score import Score, score
from referee.games.pablo.rules.song import HAND

WORDS, HANDS = 10, 5
"""In a round, if the deck has that many."""
Seconds = Literal[10, 20, 30, 60]


@dataclass(frozen=True)
class Attempt:
    cards: Cards
    met: tuple[bool | None, ...]
    """Whether each was sung. None until the player says."""
    heard: SongHeard | None = None
    """None where the cards were skipped."""
    seconds: float | None = None
    """From the cards being shown to the first one's being sung."""

    @property
    def score(self) -> Score:
        return score([card.level for card, met in zip(self.cards, self.met, strict=True) if met])

    @property
    def topic(self) -> str:
        return self.cards[0].level if len(self.cards) == 1 else "combo"

    @property
    def right(self) -> bool:
        """A card is there to be sung, and a hand to make a combo."""
        return bool(self.met[0] if len(self.cards) == 1 else self.score.combo)


@dataclass(frozen=True)
class Drill:
    hands: tuple[Cards, ...]
    kind: str
    """Rounds of one kind compete for one record."""
    limit: Seconds
    attempts: tuple[Attempt, ...] = ()

    @property
    def cards(self) -> Cards:
        """The next to be shown, if any."""
        return self.hands[len(self.attempts)] if len(self.attempts) < len(self.hands) else ()

    @property
    def points(self) -> int:
        return sum(attempt.score.points for attempt in self.attempts)

    def tried(self, heard: SongHeard | None) -> "Drill":
        """`heard.began` is when the cards were shown. Without a hearing, they were skipped."""
        if not self.cards:
            return self
        attempt = Attempt(self.cards, (None if heard else False,) * len(self.cards), heard)
        if heard and not heard.deaf:
            starts = [max(one.start - heard.began, 0.0) for one in heard.cards[0] if one.met and one.start is not None]
            attempt = replace(attempt, met=tuple(one.met for one in heard.cards[0]), seconds=min(starts, default=None))
        return replace(self, attempts=(*self.attempts, attempt))

    def decided(self, met: bool, place: int = 0) -> "Drill":
        """The player has the last word on each card of the last attempt."""
        changed = (
            replace(last, met=tuple(met if at == place else old for at, old in enumerate(last.met)))
            for last in self.attempts[-1:]
        )
        return replace(self, attempts=(*self.attempts[:-1], *changed))


def single_cards(deck: Sequence[Card], level: Level | None, limit: Seconds, rng: random.Random) -> Drill:
    cards = [card for card in dict.fromkeys(deck) if level in (None, card.level)]
    if not cards:
        raise RefereeError("pablo-deck-none-of-level", level=Message("pablo-level", level=level or ""))
    return Drill(
        tuple((card,) for card in rng.sample(cards, min(WORDS, len(cards)))), f"{level or 'all'} {limit}", limit
    )


def whole_hands(deck: Sequence[Card], limit: Seconds, rng: random.Random) -> Drill:
    """Each holds a wild, if the deck has any, since that is what makes a combo pay."""
    cards, hands = [*dict.fromkeys(deck)], []
    for _ in range(HANDS):
        wild = rng.choice([card for card in cards if card.level is Level.WILD] or cards)
        others = [card for card in cards if card is not wild]
        hands.append(tuple(sorted([wild, *rng.sample(others, min(HAND - 1, len(others)))], key=_by_level)))
    return Drill(tuple(hands), f"hands {limit}", limit)


def _by_level(card: Card) -> int:
    return list(Level).index(card.level)
