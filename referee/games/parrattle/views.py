"""What a screen is told of a game of Parrattle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from referee.core.views import HeardView, MatchView, PlayerView, TurnView
from referee.games.parrattle.rules.cards import Animal, Card, Colour
from referee.games.parrattle.rules.race import Players
from referee.games.parrattle.rules.ruling import Reason, Verdict
from referee.games.parrattle.turns import Turn


@dataclass(frozen=True)
class CardView:
    animal: Animal | None
    colour: Colour | None
    hat: Colour | None
    bubble: bool
    text: str
    """As a list of turns spells it."""


def card_view(card: Card | None) -> CardView | None:
    return CardView(card.animal, card.colour, card.hat, card.bubble, str(card)) if card else None


@dataclass(frozen=True, kw_only=True)
class VerdictView(TurnView):
    """The fields that `referee judge --json` prints."""

    player: str
    verdict: Verdict
    reason: Reason | None
    expected: list[str]
    heard: str | None
    latency: float | None
    takes_pile: list[str]


def verdict_view(turn: Turn[Any], players: Players) -> VerdictView:
    ruling = turn.ruling
    return VerdictView(
        turn=turn.number,
        player=players[turn.seat].name,
        verdict=ruling.verdict,
        why=ruling.why,
        reason=ruling.reason,
        expected=turn.due.listed,
        heard=ruling.heard,
        latency=turn.latency,
        takes_pile=[players[seat].name for seat in turn.takers],
    )


@dataclass(frozen=True, kw_only=True)
class RuledView(VerdictView):
    seat: int
    card: CardView | None
    race: bool
    by_table: bool
    shown: float | None
    limit: float
    guessed: bool
    named: bool
    sounds: list[HeardView]


def ruled_view(turn: Turn[Any], players: Players) -> RuledView:
    return RuledView(
        **vars(verdict_view(turn, players)),
        seat=turn.seat,
        card=card_view(turn.card),
        race=turn.race,
        by_table=turn.by_table,
        shown=turn.window.shown if turn.window else None,
        limit=turn.limit,
        guessed=turn.guessed,
        named=turn.named,
        sounds=[*map(HeardView.of, turn.window.sounds)] if turn.window else [],
    )


@dataclass(frozen=True, kw_only=True)
class CallerView(PlayerView):
    cards: int | None
    """None where real cards were not counted from the deal."""
    limit: float


@dataclass(frozen=True)
class PileView:
    top: CardView | None
    count: int


@dataclass(frozen=True)
class ClockView:
    shown: float
    limit: float
    guessed: bool = False


@dataclass(frozen=True, kw_only=True)
class ParrattleView(MatchView):
    players: Sequence[CallerView]
    player: int
    turns: Sequence[RuledView]
    last: RuledView | None
    round: int
    winner: int | None
    forbidden: Sequence[Colour]
    heard: HeardView | None
    """The latest sound of the open turn."""
    rules: Mapping[str, bool | float]
    """The first seat's."""
    clock: ClockView | None = None
    maybe_forbidden: Sequence[Colour] = ()
    estimated: bool = False
    """The players' cards may have been miscounted."""
    maybe_winner: int | None = None
    swap_in: Colour | None = None
    swap_choices: Sequence[Colour] = ()
    piles: Sequence[PileView] = ()
    played: int | None = None
    """The pile that the latest card went on."""
