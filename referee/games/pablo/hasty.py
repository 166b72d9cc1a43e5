"""The step that each action makes in a game for the Hasty.

Every try at a card is a `Turn`. One that fails leaves the card for anybody; in the song it is a just tomato with no
thrower.
"""

from dataclasses import replace

from referee.core.actions import Decide, Next
from referee.core.messages import Message
from referee.core.umpire import Entry
from referee.games.pablo.actions import Done, Lay, Pass, Sing, SongHeard
from referee.games.pablo.rules.hasty import Hasty, name_card, turn_next
from referee.games.pablo.rules.song import Song, begin, lay, ruled
from referee.games.pablo.state import Opening, Performance, State
from referee.games.pablo.steps import named_card, to_overrule, was_sung, with_hearing


def _song(game: Hasty, singer: int) -> Song:
    song = begin(singer, len(game.won))
    return lay(song, singer, game.card) if game.card else song


def _settled(state: State[Hasty], performance: Performance, sung: bool) -> State[Hasty]:
    song, game = ruled(performance.song, not sung), state.game
    after = turn_next(game, song.singer) if sung else game
    return state.then(after, song.singer, replace(performance.with_song(song), singing=False), game.deck[:1])


def _rule(opening: Opening, state: State[Hasty]) -> State[Hasty]:
    if not (now := state.open) or now.singing:
        return state
    if not state.game.card:
        return replace(state, open=replace(now, why=Message("pablo-why-unnamed")))
    if not now.heard:
        return state
    sung, why = was_sung(opening, now, now.heard, now.song.singer, 0)
    if sung or (sung is False and opening.checked):
        return _settled(state, replace(now, judge="referee", why=why), sung)
    return replace(state, open=replace(now, why=why if sung is None else Message("pablo-why-all-the-same", why=why)))


def _decide(opening: Opening, state: State[Hasty], fair: bool, number: int | None) -> State[Hasty]:
    answer = Message("pablo-why-hasty", sung=fair)
    if state.open and number in (None, len(state.turns) + 1):
        why = Message("pablo-why-arbiter", arbiter=opening.players[opening.arbiter].name, answer=answer)
        return _settled(state, replace(state.open, judge="arbiter", why=why), fair)
    if not (turn := to_overrule(state, fair, number)) or not turn.performance:
        return state
    overruled = replace(turn.performance, judge="table", why=Message("pablo-why-table", answer=answer))
    return _settled(State(turn.before, None, state.turns[: turn.number - 1]), overruled, fair)


def step(opening: Opening, state: State[Hasty], entry: Entry, time: float) -> State[Hasty]:
    game, now = state.game, state.open
    match entry:
        case Decide():
            return _decide(opening, state, entry.fair, entry.turn)
        case SongHeard() if (told := with_hearing(state, entry)) is not state:
            return _rule(opening, told)
        case _ if not game.left:
            pass
        case Next():
            return step(opening, state, Done(seat=now.song.singer) if now else Pass(), time)
        case Pass() if not now:
            return state.then(turn_next(game, None), None, cards=game.deck[:1])
        case Sing(seat=int(seat)) if not now and seat < len(game.won):
            song = _song(game, seat)
            return replace(state, open=Performance(song, time, singing=True).with_song(song))
        case Sing() | Done() if now and entry.seat == now.song.singer and now.singing == isinstance(entry, Done):
            return _rule(opening, replace(state, open=replace(now, singing=not now.singing, heard=None, why=None)))
        case Lay() if opening.mode == "real" and (card := named_card(opening, entry.card)):
            game = name_card(game, card)
            now = now and replace(now.with_song(_song(game, now.song.singer)), heard=None, why=None)
            return replace(state, game=game, open=now)
    return state
