"""What one sound says of the game: how much likelier it is as a card, or as a player's call, than as neither.

A likelihood here is in seconds: the chance that a card or a call sounds like this, over the rate at which stray sounds
do. Times the rate at which a story expects that card or call, it gives the odds against a stray.
"""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property

from referee.core.events import Heard, Kind, Reading
from referee.games.parrattle.real.speakers import Common, Print, Speakers
from referee.games.parrattle.rules.evidence import is_click

_ANY_VOICE = 0.02
"""The share of a voice's evidence that is spread over all seats."""
_IDLE_NOISE, _IDLE_WORD = 0.6, 0.2
"""The likelihoods, as a card or talk and as a call, under which a sound is passed over."""


@dataclass(frozen=True)
class Clue:
    sound: Heard
    knock: float = 0.0
    """Its likelihood as any table's card."""
    said: tuple[tuple[Reading, float], ...] = ()
    """Each thing that a player may have said, with its likelihood."""
    other: float = 0.0
    """The same for a word that is no call."""
    stray: float = 1.0
    """Nought for a tapped call."""
    talk: float = 0.0
    """The odds that it is the talk of a table that has stopped, and no ordinary stray."""
    far: float = 0.0
    """The chance that it is from beyond the table, if it is a stray."""
    heard: Print | None = None
    common: Common = field(default_factory=Common)
    like_the_cards: float = 1.0
    enrolled: float = 1.0
    """The power to which the match's own opinion of the voice counts. It fades as the stories learn theirs."""

    @cached_property
    def card(self) -> float:
        return self.knock * self.like_the_cards

    @property
    def click(self) -> bool:
        return is_click(self.sound)

    @property
    def idle(self) -> bool:
        """So surely a stray that no story need weigh it."""
        faint = max(self.card, self.talk) < _IDLE_NOISE and all(own < _IDLE_WORD for _, own in self.said)
        return faint and bool(self.stray)

    def voice(self, seat: int, speakers: Speakers) -> float:
        """How much likelier it is from this seat than from any."""
        seats = self.sound.seats
        known = _ANY_VOICE + (1 - _ANY_VOICE) * len(seats) * seats[seat] / sum(seats) if sum(seats) else 1.0
        return math.pow(known, self.enrolled) * (speakers.odds(seat, self.heard, self.common) if self.heard else 1.0)

    def given(self, speakers: Speakers) -> "Clue":
        """A stray word from the table has one of its voices too, so there only the differences between them count."""
        if not self.heard or self.heard.cluck or not self.said:
            return self
        seats = range(len(speakers.words))
        anyone = self.far + (1 - self.far) * sum(self.voice(seat, speakers) for seat in seats) / len(seats)
        said = ((one, own / anyone if one.kind is Kind.CALL else own) for one, own in self.said)
        return replace(self, said=tuple(said))
