"""What the screens are told. `hand_view` is the only way to a hand.

What the referee heard is left out until the tomato has been thrown, or the song has been scored.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from referee.core.messages import Message, listed
from referee.core.views import MatchView, PlayerView, TurnView
from referee.games.pablo import GAME
from referee.games.pablo.rules.cards import Card, Level
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.hasty import Hasty
from referee.games.pablo.rules.song import Fault, Line, Token, Tomato
from referee.games.pablo.state import CardHeard, Opening, Performance, Span, State, Turn, Variant, Words

TURNS_SHOWN = 12
"""Fewer than in other games, since each holds the words of a song."""
_EXAMPLES = 2
"""Members that a wild shows of its category."""


@dataclass(frozen=True)
class CardView:
    level: Level
    word: str
    other: str
    """The word in a second language, if that differs."""
    such_as: tuple[str, ...]
    id: int | None = None
    """Its number in the opening."""
    heard: CardHeard | None = None
    laid: int | None = None
    """In a hand, its place among the cards that are laid."""


@dataclass(frozen=True, kw_only=True)
class EntryView(CardView):
    words: Sequence[str]
    """In every language, for typing."""


@dataclass(frozen=True)
class LineView:
    seat: int
    cards: Sequence[CardView]
    sum: Message
    gain: int


@dataclass(frozen=True)
class SongView:
    singer: int
    lines: Sequence[LineView]
    token: Token
    tomato: Tomato | None
    judge: str | None
    why: Message | Literal[""]
    words: Words | None
    deaf: Message | None
    span: Span | None
    namer: int
    """Whose cards are being named aloud."""
    throwing: bool
    thrower: int | None


@dataclass(frozen=True, kw_only=True)
class PabloTurnView(TurnView):
    seat: int | None
    reason: Fault | None
    song: SongView | None
    cards: Sequence[CardView]


@dataclass(frozen=True, kw_only=True)
class SingerView(PlayerView):
    points: int
    tokens: int = 0


@dataclass(frozen=True, kw_only=True)
class PabloView(MatchView):
    players: Sequence[SingerView]
    turns: Sequence[PabloTurnView]
    last: PabloTurnView | None
    arbiter: int
    number: int
    """Of the turn that is on."""
    song: SongView | None
    deck: int
    winners: Sequence[int]


@dataclass(frozen=True)
class TargetView:
    points: int
    name: Message


@dataclass(frozen=True, kw_only=True)
class FullView(PabloView):
    hasty: Literal[False] = False
    target: TargetView
    drawer: int | None
    lacks: int
    row: Sequence[CardView]
    fresh: Sequence[CardView]


@dataclass(frozen=True, kw_only=True)
class HastyView(PabloView):
    hasty: Literal[True] = True
    card: CardView | None


@dataclass(frozen=True)
class HandView:
    seat: int
    hand: Sequence[CardView] = ()


def face(card: Card, language: str, reader: str | None = None) -> CardView:
    """The second language is the `reader`'s, or else one of the box's."""
    seconds = (own for own in (reader, "en", "pt") if own != language and own in card.words)
    word, other = card.word(language), card.word(next(seconds, None) or language)
    members = card.members.get(card.language(language)) or next(iter(card.members.values()), ())
    # The first member is often the category's name again.
    such_as = members[1 : _EXAMPLES + 1] if card.level is Level.WILD else ()
    return CardView(card.level, word, "" if other == word else other, such_as)


def faces(opening: Opening, cards: Iterable[Card], reader: str | None = None) -> list[CardView]:
    return [replace(face(card, opening.language, reader), id=opening.numbers.get(card)) for card in cards]


def entries(opening: Opening) -> list[EntryView]:
    cards = zip(opening.numbers, faces(opening, opening.numbers), strict=True)
    return [EntryView(**vars(shown), words=[*card.words.values()]) for card, shown in cards]


def target_name(points: int) -> Message:
    return Message("pablo-target", points=points)


def gains(opening: Opening, performance: Performance) -> Message | None:
    """`East scores 2. North loses 3.`"""
    sentences = [gain(opening.players[line.seat].name, line.gain) for line in performance.lines if line.gain]
    return listed(sentences, "space") if sentences else None


def gain(player: str, points: int) -> Message:
    return Message("pablo-say-gains" if points > 0 else "pablo-say-loses", player=player, points=abs(points))


def _sum(line: Line, hit: int | None) -> Message:
    """`1 + 2 = 3, + 3 for the tomato = 6`."""
    if line.seat == hit:
        return Message("pablo-sum-hit")
    if not line.stake:
        return line.score.sum
    stake = Message("pablo-sum-stake", won=line.stake > 0, points=abs(line.stake))
    if not line.score.values:
        return stake
    return Message("pablo-sum-staked", terms=line.score.sum, stake=stake, loss=line.gain < 0, points=abs(line.gain))


def _song_view(opening: Opening, performance: Performance, revealed: bool) -> SongView:
    song, heard = performance.song, performance.heard if revealed else None

    def line_view(line: Line) -> LineView:
        cards = faces(opening, song.laid[line.seat])
        if heard and not heard.deaf:
            cards = [replace(card, heard=found) for card, found in zip(cards, heard.cards[line.seat], strict=True)]
        return LineView(line.seat, cards, _sum(line, song.hit), line.gain)

    return SongView(
        singer=song.singer,
        lines=[*map(line_view, performance.lines)],
        token=song.token,
        tomato=song.tomato,
        judge=performance.judge,
        why=performance.why or "",
        words=heard.words if heard else None,
        deaf=heard.deaf if heard else None,
        span=performance.span if revealed else None,
        namer=performance.namer,
        throwing=performance.throwing,
        thrower=performance.thrower,
    )


def _why(opening: Opening, turn: Turn[Variant], player: str | None) -> Message:
    performance = turn.performance
    if not performance:
        return Message("pablo-say-audience", player=player) if player else Message("pablo-why-passed")
    points = None if isinstance(turn.before, Hasty) else gains(opening, performance)
    return listed([*filter(None, (performance.why, points))] or [""], "space")


def turn_view(opening: Opening, turn: Turn[Variant]) -> PabloTurnView:
    tomato = turn.song.tomato if turn.song and turn.song.hit is not None else None
    player = None if turn.seat is None else opening.players[turn.seat].name
    return PabloTurnView(
        turn=turn.number,
        player=player,
        verdict="foul" if tomato else "fair",
        why=_why(opening, turn, player),
        seat=turn.seat,
        reason=tomato.fault if tomato else None,
        song=_song_view(opening, turn.performance, True) if turn.performance else None,
        cards=faces(opening, turn.cards),
    )


def _shared(
    opening: Opening, state: State[Variant], phase: str, players: list[SingerView], player: int | None, deck: int
) -> PabloView:
    """`player` is whose turn it is while no song is on."""
    now, turns = state.open, [turn_view(opening, turn) for turn in state.turns[-TURNS_SHOWN:]]
    return PabloView(
        game=GAME.name,
        mode=opening.mode,
        phase=phase,
        can=("decide",) if phase == "over" else ("decide", "move", "next"),
        players=players,
        player=now.song.singer if now else player,
        turns=turns,
        last=turns[-1] if turns else None,
        arbiter=opening.arbiter,
        number=len(state.turns) + 1,
        song=_song_view(opening, now, bool(now.song.tomato) or phase == "question") if now else None,
        deck=deck,
        winners=state.game.winners,
    )


def _song_phase(now: Performance, waiting: bool) -> str:
    return "singing" if now.singing else "question" if now.why else "checking" if waiting else "sung"


def full_view(opening: Opening, state: State[Game]) -> FullView:
    game, now = state.game, state.open
    if now:
        phase = _song_phase(now, now.closing or bool(now.song.tomato))
    else:
        phase = "over" if game.winners else "drawing" if game.drawing else "race" if game.player is None else "turn"
    seats = zip(opening.players, game.seats, strict=True)
    players = [SingerView(name=player.name, points=seat.points, tokens=seat.tokens) for player, seat in seats]
    drawer = game.drawing[0] if game.drawing else None
    return FullView(
        **vars(_shared(opening, state, phase, players, game.player, len(game.deck))),
        target=TargetView(game.target, target_name(game.target)),
        drawer=drawer,
        lacks=0 if drawer is None else game.lacks(drawer),
        row=faces(opening, game.row),
        fresh=faces(opening, game.fresh),
    )


def hasty_view(opening: Opening, state: State[Hasty]) -> HastyView:
    game = state.game
    phase = _song_phase(state.open, True) if state.open else "race" if game.left else "over"
    players = [SingerView(name=player.name, points=won) for player, won in zip(opening.players, game.won, strict=True)]
    card = faces(opening, [game.card])[0] if game.card else None
    return HastyView(**vars(_shared(opening, state, phase, players, None, game.left)), card=card)


def hand_view(opening: Opening, state: State[Game], seat: int) -> HandView:
    """A card that has been laid keeps its place in the hand, so that none moves under a singer's thumb."""
    cards: list[Card | None] = [*state.game.seats[seat].hand]
    hand = faces(opening, state.game.seats[seat].hand, opening.players[seat].language)
    for place, card in enumerate(state.open.song.laid[seat] if state.open and state.game.dealt else ()):
        held = cards.index(card)
        cards[held], hand[held] = None, replace(hand[held], laid=place)
    return HandView(seat, hand)
