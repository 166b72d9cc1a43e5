"""What screens are told. `table_view` is for everybody's eyes, and `hand_view` is the only way to a hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, repeat

from referee.core.messages import Message
from referee.core.views import TURNS_SHOWN, HeardView, MatchView, PlayerView, TurnView
from referee.games.pug_party import GAME
from referee.games.pug_party.rules.cards import Act, Card, in_order, in_words, spell
from referee.games.pug_party.rules.game import Cards, Source
from referee.games.pug_party.rules.pile import Clearing, Direction
from referee.games.pug_party.rules.ruling import Reason, Verdict, rule
from referee.games.pug_party.state import Opening, State, Turn

TOP_SHOWN = 3
"""Cards of the pile that are drawn: enough to see that one more would burn it."""


@dataclass(frozen=True, kw_only=True)
class RulingView(TurnView):
    """What the page and `referee judge` both tell of a play. It has no clock, so `latency` is always null."""

    player: str
    verdict: Verdict
    reason: Reason | None = None
    expected: Sequence[Card] = ()
    heard: str | None = None
    latency: None = None
    takes_pile: Sequence[str] = ()
    next: str | None
    pile: int
    direction: Direction


@dataclass(frozen=True, kw_only=True)
class PugTurnView(RulingView):
    seat: int
    cards: Sequence[Card]
    words: Message
    cleared: Clearing | None
    went_out: bool
    by_computer: bool
    by_table: bool
    corrected: bool
    final: bool
    """It cannot be overruled."""
    shown: None = None
    limit: None = None
    sounds: Sequence[HeardView]


@dataclass(frozen=True, kw_only=True)
class PugPlayerView(PlayerView):
    cards: int
    hand: int
    up: Cards
    blind: int
    computer: bool
    person: bool
    """The seat is a person's, even while a computer stands in."""
    place: int | None


@dataclass(frozen=True)
class PileView:
    count: int
    top: Cards
    """None is a card that was not heard."""
    run: int


@dataclass(frozen=True, kw_only=True)
class PugView(MatchView):
    players: Sequence[PugPlayerView]
    player: int
    source: Source
    may_pass: bool
    deck: int
    pile: PileView
    direction: Direction
    need: Message
    fits: Sequence[Card]
    winner: int | None
    loser: int | None
    correctable: PugTurnView | None
    last: PugTurnView | None
    turns: Sequence[PugTurnView]


@dataclass(frozen=True)
class HandView:
    seat: int
    hand: Sequence[Card]
    source: Source | None
    due: bool
    acts: Sequence[Act]


def ruling_view(turn: Turn, names: Sequence[str]) -> RulingView:
    return RulingView(
        turn=turn.number,
        player=names[turn.seat],
        verdict=turn.verdict,
        why=turn.why,
        reason=turn.reason,
        expected=turn.expected,
        heard=None if turn.unheard else spell(turn.play),
        takes_pile=[names[turn.seat]] if turn.takes_pile else [],
        next=None if turn.next is None else names[turn.next],
        pile=turn.pile,
        direction=turn.direction,
    )


def turn_view(turn: Turn, names: Sequence[str]) -> PugTurnView:
    return PugTurnView(
        **vars(ruling_view(turn, names)),
        seat=turn.seat,
        cards=() if isinstance(turn.play, Act) or turn.unheard else turn.play,
        words=Message("pug-party-unheard-card") if turn.unheard else in_words(turn.play),
        cleared=turn.cleared,
        went_out=turn.went_out,
        by_computer=turn.by_computer,
        by_table=turn.by_table,
        corrected=turn.corrected,
        final=turn.by_computer or (turn.verdict is not Verdict.FAIR and not turn.allowed),
        sounds=turn.sounds,
    )


def _top(state: State) -> Cards:
    laid = (turn for turn in reversed(state.turns) if turn.verdict is Verdict.FAIR)
    guessed = (turn.unheard for turn in laid if isinstance(turn.play, tuple) for _ in turn.play)
    pairs = zip(reversed(state.game.pile.cards[-TOP_SHOWN:]), chain(guessed, repeat(False)), strict=False)
    return tuple(None if unheard else card for card, unheard in pairs)[::-1]


def table_view(opening: Opening, state: State) -> PugView:
    game, pile, names = state.game, state.game.pile, [player.name for player in opening.players]
    turns = [turn_view(turn, names) for turn in state.turns[-TURNS_SHOWN:]]
    over, real, correctable = game.loser is not None, opening.mode == "real", state.correctable
    can = {"move": not over and not state.computers_turn, "correct": correctable, "decide": turns}
    can |= {"player": real, "recount": real, "computer": not real}
    players = [
        PugPlayerView(
            name=names[index],
            cards=seat.count,
            hand=len(seat.hand),
            up=seat.up,
            blind=len(seat.blind),
            computer=index in state.position.computers,
            person=index < opening.people,
            place=game.out.index(index) + 1 if index in game.out else None,
        )
        for index, seat in enumerate(game.seats)
    ]
    return PugView(
        game=GAME.name,
        mode=opening.mode,
        phase="over" if over else "listening",
        can=tuple(name for name, fits in can.items() if fits),
        prompt=Message("pug-party-prompt", over=over, player=names[game.player], need=pile.need),
        players=players,
        player=game.player,
        source=game.seat.source,
        may_pass=game.may_pass,
        deck=len(game.deck),
        pile=PileView(len(pile.cards), _top(state), pile.run),
        direction=pile.direction,
        need=pile.need,
        fits=pile.fitting,
        winner=game.out[0] if over else None,
        loser=game.loser,
        correctable=turn_view(correctable, names) if correctable else None,
        last=turns[-1] if turns else None,
        turns=turns,
    )


def hand_view(opening: Opening, state: State, seat: int) -> HandView:
    """It names no blind card."""
    game, own, must_play = state.game, state.game.seats[seat], opening.players[seat].rules.must_play
    due = seat == game.player and game.loser is None and not state.computers_turn
    acts = [act for act in (Act.PICK_UP, Act.PASS) if due and rule(game, act, must_play).verdict is Verdict.FAIR]
    return HandView(seat, in_order(filter(None, own.hand)), own.source if own.count else None, due, acts)
