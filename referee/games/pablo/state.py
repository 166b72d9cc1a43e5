"""A match of either kind, as its record holds it: the opening, where the game stands, and the turns so far.

The names of these fields, and of those in `rules`, are the record's format. `record.py` says how cards are written.
"""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, TypeVar

from pydantic import FiniteFloat

from referee.core import umpire
from referee.core.languages import Language
from referee.core.messages import Message
from referee.core.players import Player
from referee.games.pablo.rules.cards import Card, Cards
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.rules.house import HouseRules
from referee.games.pablo.rules.song import Line, Song, tally

Target = Literal[30, 50, 100, "hasty"]
Variant = TypeVar("Variant", bound=Game | Hasty)
Span = tuple[FiniteFloat, FiniteFloat]
Words = tuple[tuple[str, FiniteFloat, FiniteFloat], ...]
"""Each with its start and its end. All times are seconds on the audio clock."""


@dataclass(frozen=True, kw_only=True)
class Opening(umpire.Opening):
    players: tuple[Player[HouseRules], ...]
    target: Target
    arbiter: int
    first: int | None
    language: Language
    """In which cards are shown first. Songs may be in any."""
    cards: Cards
    """Shuffled, if they are dealt. Actions and the record name a card by its number here, from 0."""
    seed: int
    """For when the deck runs out."""

    @cached_property
    def numbers(self) -> dict[Card, int]:
        return {card: number for number, card in enumerate(self.cards)}

    @property
    def checked(self) -> bool:
        return self.players[0].rules.checked


@dataclass(frozen=True)
class CardHeard:
    met: bool | None
    """Whether the card's word was in the song. None is unsure."""
    word: str | None = None
    start: FiniteFloat | None = None
    end: FiniteFloat | None = None
    shared: bool = False
    """Another card of the same player needs the very same sung word."""


@dataclass(frozen=True)
class Hearing:
    words: Words = ()
    cards: tuple[tuple[CardHeard, ...], ...] = ()
    """By seat, in the order in which they were laid."""
    deaf: Message | None = None
    """Why there are no findings, if there are none."""

    def fits(self, song: Song) -> bool:
        return bool(self.deaf) or [*map(len, self.cards)] == [*map(len, song.laid)]


@dataclass(frozen=True)
class Performance:
    """A song on its way from its first note to its ruling."""

    song: Song
    began: FiniteFloat
    """It tells this song from any other."""
    lines: tuple[Line, ...] = ()
    """The song's points, as they were worked out when it last changed."""
    singing: bool = False
    broken: bool = False
    """The game was stopped in the middle of it, so some of it may not have been heard."""
    heard: Hearing | None = None
    """None while the referee has yet to look for the cards that are laid."""
    span: Span | None = None
    """Where its sound lies."""
    closing: bool = False
    """Nobody threw the tomato, and the referee, which may, is still listening."""
    judge: Literal["referee", "arbiter", "table"] | None = None
    why: Message | None = None
    """The ruling's reason, or the question for the arbiter."""
    naming: int | None = None
    """Who has asked to name their cards aloud."""
    throwing: bool = False
    """Somebody has shouted "tomato!", and has yet to name the fault."""
    thrower: int | None = None

    @property
    def namer(self) -> int:
        return self.song.singer if self.naming is None else self.naming

    def with_song(self, song: Song) -> "Performance":
        return replace(self, song=song, lines=tally(song))


@dataclass(frozen=True)
class Turn(Generic[Variant]):
    number: int
    seat: int | None
    before: Variant
    """What an overruling starts from."""
    performance: Performance | None = None
    """None where the audience was asked, or a Hasty card passed."""
    cards: Cards = ()
    """Those that were sent away, or the Hasty card."""

    @property
    def song(self) -> Song | None:
        return self.performance.song if self.performance else None


@dataclass(frozen=True)
class Position(Generic[Variant]):
    game: Variant
    open: Performance | None = None


@dataclass(frozen=True)
class State(Position[Variant]):
    turns: tuple[Turn[Variant], ...] = ()
    ended: float = field(default=-math.inf, compare=False)
    """How far hearing had got when the open song ended. The record does not hold it."""

    @property
    def position(self) -> Position[Variant]:
        return Position(self.game, self.open)

    @property
    def latest(self) -> Performance | None:
        """The song that is on, or else that of the last turn."""
        return self.open or (self.turns[-1].performance if self.turns else None)

    def then(
        self, after: Variant, seat: int | None, performance: Performance | None = None, cards: Cards = ()
    ) -> "State[Variant]":
        """With one more turn, which left the game as `after`."""
        return State(after, None, (*self.turns, Turn(len(self.turns) + 1, seat, self.game, performance, cards)))
