"""Where a game with real cards stands, as the table has been told."""

import math
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from referee.core.umpire import Cue
from referee.core.window import Window
from referee.games.parrattle.real.beat import Pause
from referee.games.parrattle.real.follower import Follower
from referee.games.parrattle.real.speakers import Speakers
from referee.games.parrattle.real.stacks import Stacks
from referee.games.parrattle.real.story import Play, Story
from referee.games.parrattle.rules.cards import Pawns
from referee.games.parrattle.rules.game import clockwise
from referee.games.parrattle.rules.hidden import Knowledge
from referee.games.parrattle.rules.ruling import Verdict
from referee.games.parrattle.turns import Turn

_READY = 5.0
"""Seconds that a pause is taken to have lasted when the table steps in, so that a card may come at once."""
_SURELY = 0.99
"""The weight of what the table has just said. Even that can be a slip of the finger."""


@dataclass(frozen=True)
class HiddenGame:
    known: Knowledge
    seats: int
    player: int
    starter: int
    round: int = 1
    stacks: Stacks = field(default_factory=Stacks)

    @property
    def forbidden(self) -> Pawns:
        return self.known.forbidden

    def in_order(self, takers: Collection[int]) -> tuple[int, ...]:
        """The first of them opens the next round."""
        return tuple(clockwise(takers, self.starter))


@dataclass(frozen=True)
class Position:
    """What a record keeps of `Real`, beside its turns."""

    game: HiddenGame
    round_on: bool
    winner: int | None
    declared: bool = True
    pawns_set: int = 0


@dataclass(frozen=True)
class Real:
    game: HiddenGame
    follower: Follower
    turns: tuple[Turn[HiddenGame], ...] = ()
    round_on: bool = False
    winner: int | None = None
    declared: bool = True
    """The table named the winner. One whom the referee counted out is taken back if play goes on."""
    pawns_set: int = 0
    """How many turns had been played when the table last set the pawns. No ruling on those moves them again."""
    maybe_winner: int | None = None
    told: Play | None = None
    card: float | None = None
    """When the card was laid that waits for its call, if one probably does."""
    looked: float = -math.inf
    """When the stories were last weighed, unless a sound has come since."""
    lesson: tuple[int, float] | None = None
    """The latest call from which a seat's voice was learnt."""
    news: tuple[Cue, ...] = ()
    """What the step that made this state has to announce."""

    @property
    def position(self) -> Position:
        return Position(self.game, self.round_on, self.winner, self.declared, self.pawns_set)

    @property
    def forbidden(self) -> Pawns:
        return self.game.forbidden

    @property
    def window(self) -> Window | None:
        """What has been heard since the last call of a round that is on."""
        if not self.round_on:
            return None
        since = self.told.time if self.told else -math.inf
        return Window(since, sounds=tuple(sound for sound in self.follower.sounds if sound.start > since))

    @property
    def takers(self) -> tuple[int, ...]:
        """Who is to take the piles that lie on the table, where that is known."""
        waiting = self.turns and not self.round_on and self.game.stacks.pile
        return self.game.in_order(self.turns[-1].takers) if waiting else ()

    @property
    def racing(self) -> bool:
        last = self.turns[-1] if self.turns and not self.round_on else None
        return last is not None and last.race and last.ruling.verdict is Verdict.UNSURE

    @property
    def phase(self) -> str:
        if self.winner is not None:
            return "over"
        return "listening" if self.round_on else "race" if self.racing else "between"

    def restarted(self, now: float, named: bool = False) -> "Real":
        """The table has had its say, so following starts afresh from where the game stands. No clock runs.

        With `named`, it has said who plays next.
        """
        game, before = self.game, self.follower.stories
        speakers = before[0].speakers if before else Speakers.unknown(game.seats)
        story = Story(game.player, Pause.ASIDE, now - _READY / 2, game.known.odds, game.stacks, speakers, talked=True)
        stories: tuple[Story, ...]
        if self.round_on:
            stories = story._replace(weight=_SURELY), story._replace(pause=Pause.BREAK, weight=1 - _SURELY)
        else:
            pause = Pause.RACE if self.racing else Pause.BREAK
            takers = self.takers or ((game.player,) if not game.stacks.pile and not self.racing else ())
            stories = (story._replace(pause=pause, since=now - _READY, takers=takers),)
        follower = self.follower.restarted(stories, named)
        return replace(self, follower=follower, told=None, card=None, maybe_winner=None)
