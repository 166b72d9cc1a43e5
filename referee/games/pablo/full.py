"""The step that each action makes in a full game.

Theory of operation: a song is sung, then lies open to more cards and to the tomato, and is then settled. Settling makes
a `Turn` that remembers the game before it, so overruling is settling it again.
"""

from dataclasses import replace

from referee.core.actions import Decide, Next, SeatAction, SetPlayer
from referee.core.messages import Message
from referee.core.umpire import Entry
from referee.games.pablo.actions import (
    AskAudience,
    Done,
    Draw,
    Fill,
    Lay,
    Recover,
    SetToken,
    Sing,
    SongHeard,
    TakeBack,
    Throw,
)
from referee.games.pablo.rules import game as rules
from referee.games.pablo.rules.cards import Cards
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.song import Fault, Song, Tomato, begin, lay, ruled, take_back, throw
from referee.games.pablo.state import Opening, Performance, State
from referee.games.pablo.steps import named_card, to_overrule, was_sung, with_hearing


def _at_rest(performance: Performance) -> Performance:
    return replace(performance, naming=None, throwing=False, thrower=None)


def _settled(state: State[Game], performance: Performance) -> State[Game]:
    after = rules.settle(state.game, performance.song, performance.lines)
    return state.then(after, performance.song.singer, replace(_at_rest(performance), singing=False, closing=False))


def _rule(opening: Opening, state: State[Game]) -> State[Game]:
    """Whatever the referee can now do about the open song."""
    if not (now := state.open):
        return state
    if now.closing and (heard := now.heard):
        laid = [(seat, place) for seat in now.song.seats for place in range(len(now.song.laid[seat]))]
        missed = next((card for card in laid if was_sung(opening, now, heard, *card)[0] is False), None)
        if not missed:
            return _settled(state, now)
        now = now.with_song(throw(now.song, Tomato(None, missed[0], Fault.NOT_SUNG, missed[1])))
    if not (tomato := now.song.tomato):
        return state
    if tomato.card is None:
        return replace(state, open=replace(now, why=Message("pablo-why-question", fault=tomato.fault)))
    if not now.heard:
        return state
    sung, why = was_sung(opening, now, now.heard, tomato.target, tomato.card)
    if sung is None:
        return replace(state, open=replace(now, why=why))
    return _settled(state, replace(now.with_song(ruled(now.song, not sung)), judge="referee", why=why))


def _decided(opening: Opening, performance: Performance, fair: bool, overruled: bool) -> Performance:
    song = ruled(performance.song, not fair)
    if not song.tomato:
        return performance
    answer = Message("pablo-why-stands" if fair else "pablo-why-falls", fault=song.tomato.fault)
    if performance.song.tomato and not overruled:
        why = Message("pablo-why-arbiter", arbiter=opening.players[opening.arbiter].name, answer=answer)
        return replace(performance.with_song(song), judge="arbiter", why=why)
    return replace(performance.with_song(song), judge="table", why=Message("pablo-why-table", answer=answer))


def _decide(opening: Opening, state: State[Game], fair: bool, number: int | None) -> State[Game]:
    if state.open and number in (None, len(state.turns) + 1):
        song = state.open.song
        return _settled(state, _decided(opening, state.open, fair, False)) if song.laid[song.singer] else state
    if not (turn := to_overrule(state, fair, number)) or not turn.performance:
        return state
    earlier = State(turn.before, None, state.turns[: turn.number - 1])
    again = _settled(earlier, _decided(opening, turn.performance, fair, True))
    if state.game.dealt:
        return again
    # Real cards have moved on whatever the ruling, so the later turns stand.
    for later in state.turns[turn.number :]:
        if again.game.winner is None and later.seat is not None:
            again = replace(again, game=replace(again.game, player=later.seat))
            again = _settled(again, later.performance) if later.performance else _ask(again, later.seat, ())
    if again.game.winner is not None or state.game.winner is not None:
        return again
    return replace(again, game=replace(again.game, player=state.game.player), open=state.open)


def _ask(state: State[Game], seat: int, cards: Cards) -> State[Game]:
    after = rules.exchange(state.game, seat, cards)
    return state if after is state.game else state.then(after, seat, cards=after.fresh)


def _song_move(opening: Opening, game: Game, now: Performance, seat: int, move: SeatAction) -> Song:
    song = now.song
    match move:
        case Lay() if (card := named_card(opening, move.card)) and game.holds(seat, (*song.laid[seat], card)):
            return lay(song, seat, card)
        case TakeBack():
            return take_back(song, seat, move.place)
        case SetToken() if move.token != song.token and seat == song.singer:
            return replace(song, token=move.token) if game.seats[seat].tokens and not song.tomato else song
        case Throw() if not now.singing and move.target < len(game.seats):
            return throw(song, Tomato(seat, move.target, move.fault, move.place))
    return song


def _during_song(opening: Opening, state: State[Game], now: Performance, seat: int, move: SeatAction) -> State[Game]:
    if now.closing:
        return state
    if isinstance(move, Sing | Done):
        singing = isinstance(move, Sing)
        if seat != now.song.singer or now.song.tomato or singing == now.singing:
            return state
        return replace(state, open=replace(_at_rest(now), singing=singing, heard=None))
    if (song := _song_move(opening, state.game, now, seat, move)) is now.song:
        return state
    if song.tomato or not song.laid[song.singer]:
        now = replace(now, throwing=False, thrower=None)
    heard = now.heard if song.laid == now.song.laid else None
    return _rule(opening, replace(state, open=replace(now.with_song(song), heard=heard)))


def _between_songs(opening: Opening, state: State[Game], seat: int, move: SeatAction, time: float) -> State[Game]:
    game = after = state.game
    cards = opening.cards
    match move:
        case Sing() if game.may_start(seat):
            performance = Performance(begin(seat, len(game.seats)), time, singing=True)
            return replace(state, game=rules.start_turn(game), open=performance)
        case AskAudience() if all(number < len(cards) for number in move.cards):
            return _ask(state, seat, tuple(cards[number] for number in move.cards))
        case Draw():
            after = rules.draw(game, seat, move.place)
        case Fill():
            after = rules.fill(game, seat)
        case Recover() if all(number < len(cards) for number in (move.card, *move.price)):
            after = rules.recover(game, seat, cards[move.card], tuple(cards[number] for number in move.price))
    return state if after is game else replace(state, game=after)


def _next(opening: Opening, state: State[Game], time: float) -> State[Game]:
    game, now = state.game, state.open
    if not now:
        return step(opening, state, Fill(seat=game.drawing[0]) if game.drawing else Sing(seat=game.player), time)
    if now.singing:
        return step(opening, state, Done(seat=now.song.singer), time)
    if now.song.tomato:
        return state
    if not now.song.laid[now.song.singer]:
        # It was no song, so the turn or the race goes on.
        return replace(state, open=None)
    if opening.checked and not now.closing:
        return _rule(opening, replace(state, open=replace(_at_rest(now), closing=True)))
    return _settled(state, now)


def step(opening: Opening, state: State[Game], entry: Entry, time: float) -> State[Game]:
    game = state.game
    match entry:
        case SeatAction(seat=int(seat)) if seat < len(game.seats):
            if state.open:
                return _during_song(opening, state, state.open, seat, entry)
            return _between_songs(opening, state, seat, entry, time)
        case Next():
            return _next(opening, state, time)
        case SongHeard() if (told := with_hearing(state, entry)) is not state:
            return _rule(opening, told)
        case Decide():
            return _decide(opening, state, entry.fair, entry.turn)
        case SetPlayer(seat=seat) if seat < len(game.seats) and seat != game.player:
            return state if state.open or game.winner is not None else replace(state, game=replace(game, player=seat))
    return state
