"""The step that each event or action makes in a full game.

Theory of operation: a song is sung, then lies open to more cards and to the tomato, and is then settled. Settling makes
a `Turn` that remembers the game before it, so overruling is settling it again.

A move is a `Move` with a seat, and one of these plays. CARD is a card's number in the opening, and PLACE counts from 0.

    sing                       claims the opening, starts one's song, or carries on with one that ended too soon
    done
    lay CARD                   with real cards also `lay WORD:LEVEL`
    back PLACE                 takes a laid card back
    token kept|played|wrong
    throw SEAT FAULT [PLACE]
    audience CARD...           with real cards, no card is named
    draw [PLACE]               from the row, or else from the deck
    fill                       all that is lacking, from the deck
    recover CARD CARD CARD     the first, for the other two
"""

from dataclasses import replace

from referee.games.pablo.rules import game as rules
from referee.games.pablo.rules.game import Game
from referee.games.pablo.rules.song import Fault, Song, Token, Tomato, begin, lay, ruled, take_back, throw
from referee.games.pablo.setup import Opening
from referee.games.pablo.stage import Performance, Table, named_card, was_sung, with_hearing
from referee.match.actions import Decide, Move, Next, SetPlayer, SongHeard
from referee.core.umpire import Entry

_QUESTIONS = {Fault.NOT_THE_LYRIC: "Was that the real lyric?", Fault.TOKEN: "Was there a mouth noise in the song?"}
_ANSWERS = {
    Fault.NOT_SUNG: ("the word was sung", "the word was not sung"),
    Fault.NOT_THE_LYRIC: ("the lyric is real", "the song does not go like that"),
    Fault.TOKEN: ("the token was earned", "the token was not earned"),
}
"""Why a tomato is unjust, and why it is just."""


def _settled(table: Table[Game], performance: Performance) -> Table[Game]:
    performance = replace(performance, singing=False, closing=False)
    return table.then(performance.song.singer, rules.settle(table.game, performance.song), performance)


def _rule(opening: Opening, table: Table[Game]) -> Table[Game]:
    """Whatever the referee can now do about the open song."""
    if not (now := table.open):
        return table
    if now.closing and now.heard:
        laid = [
            (seat, place) for seat in table.game.clockwise(now.song.singer) for place in range(len(now.song.laid[seat]))
        ]
        missed = next((card for card in laid if was_sung(opening, now, *card)[0] is False), None)
        if not missed:
            return _settled(table, now)
        now = replace(now, song=throw(now.song, Tomato(None, missed[0], Fault.NOT_SUNG, missed[1])))
    tomato = now.song.tomato
    if not tomato or (tomato.card is not None and not now.heard):
        return table
    if tomato.card is None:
        return replace(table, open=replace(now, why=_QUESTIONS[tomato.fault]))
    sung, why = was_sung(opening, now, tomato.target, tomato.card)
    if sung is None:
        return replace(table, open=replace(now, why=why))
    return _settled(table, replace(now, song=ruled(now.song, not sung), judge="referee", why=why))


def _decided(opening: Opening, performance: Performance, fair: bool, overruled: bool) -> Performance:
    song = ruled(performance.song, not fair)
    if not song.tomato:
        return performance
    by_arbiter = performance.song.tomato and not overruled
    who = opening.players[opening.arbiter] if by_arbiter else "The table"
    why = f"{who} says that {_ANSWERS[song.tomato.fault][not fair]}."
    return replace(performance, song=song, judge="arbiter" if by_arbiter else "table", why=why)


def _decide(opening: Opening, table: Table[Game], fair: bool, number: int | None) -> Table[Game]:
    if table.open and number in (None, len(table.turns) + 1):
        song = table.open.song
        return _settled(table, _decided(opening, table.open, fair, False)) if song.laid[song.singer] else table
    number = number or len(table.turns)
    turn = table.turns[number - 1] if 0 < number <= len(table.turns) else None
    if not turn or not turn.performance or fair == (turn.performance.song.hit is None):
        return table
    again = _settled(
        Table(turn.before, None, table.turns[: number - 1]), _decided(opening, turn.performance, fair, True)
    )
    if table.game.dealt:
        return again
    # Real cards have moved on whatever the ruling, so the later turns stand.
    for later in table.turns[number:]:
        if again.game.winner is None and later.seat is not None:
            again = replace(again, game=replace(again.game, player=later.seat))
            again = _settled(again, later.performance) if later.performance else _ask(again, later.seat, ())
    if again.game.winner is not None or table.game.winner is not None:
        return again
    return replace(again, game=replace(again.game, player=table.game.player), open=table.open)


def _ask(table: Table[Game], seat: int, cards: rules.Cards) -> Table[Game]:
    after = rules.exchange(table.game, seat, cards)
    return table if after is table.game else table.then(seat, after)


def _song_move(opening: Opening, game: Game, now: Performance, seat: int, play: list[str]) -> Song:
    song = now.song
    match play:
        case ["lay", *name] if (card := named_card(opening, " ".join(name))) and game.holds(
            seat, (*song.laid[seat], card)
        ):
            return lay(song, seat, card)
        case ["back", place] if place.isdecimal():
            return take_back(song, seat, int(place))
        case ["token", token] if token in list(Token) and token != song.token:
            may = seat == song.singer and game.seats[seat].tokens and not song.tomato
            return replace(song, token=Token(token)) if may else song
        case ["throw", target, fault, *place] if not now.singing and fault in list(Fault) and len(place) <= 1:
            if all(map(str.isdecimal, [target, *place])) and int(target) < len(game.seats):
                return throw(song, Tomato(seat, int(target), Fault(fault), int(place[0]) if place else None))
    return song


def _during_song(opening: Opening, table: Table[Game], now: Performance, seat: int, play: list[str]) -> Table[Game]:
    if now.closing:
        return table
    if play in (["sing"], ["done"]):
        singing = play == ["sing"]
        if seat != now.song.singer or now.song.tomato or singing == now.singing:
            return table
        return replace(table, open=replace(now, singing=singing, heard=None))
    if (song := _song_move(opening, table.game, now, seat, play)) is now.song:
        return table
    heard = now.heard if song.laid == now.song.laid else None
    return _rule(opening, replace(table, open=replace(now, song=song, heard=heard)))


def _between_songs(opening: Opening, table: Table[Game], seat: int, play: list[str], time: float) -> Table[Game]:
    game = after = table.game
    verb, *names = play
    cards = tuple(card for name in names if name.isdecimal() and (card := named_card(opening, name)))
    match verb, names:
        case "sing", [] if game.may_start(seat):
            return replace(table, game=rules.start_turn(game), open=Performance(begin(seat, len(game.seats)), time))
        case "audience", _ if len(cards) == len(names):
            return _ask(table, seat, cards)
        case "draw", [] | [_] if all(map(str.isdecimal, names)):
            after = rules.draw(game, seat, *map(int, names))
        case "fill", []:
            after = rules.fill(game, seat)
        case "recover", _ if cards:
            after = rules.recover(game, seat, cards[0], cards[1:])
    return table if after is game else replace(table, game=after)


def _next(opening: Opening, table: Table[Game], time: float) -> Table[Game]:
    game, now = table.game, table.open
    if not now:
        if game.drawing:
            return _between_songs(opening, table, game.drawing[0], ["fill"], time)
        return table if game.player is None else _between_songs(opening, table, game.player, ["sing"], time)
    if now.singing:
        return _during_song(opening, table, now, now.song.singer, ["done"])
    if now.song.tomato:
        return table
    if not now.song.laid[now.song.singer]:
        # It was no song, so the turn or the race goes on.
        return replace(table, open=None)
    if opening.checked and not now.closing:
        return _rule(opening, replace(table, open=replace(now, closing=True)))
    return _settled(table, now)


def step(opening: Opening, table: Table[Game], entry: Entry, time: float) -> Table[Game]:
    game = table.game
    match entry:
        case Move(seat=int(seat)) if seat < len(game.seats) and (play := entry.play.split()):
            if table.open:
                return _during_song(opening, table, table.open, seat, play)
            return _between_songs(opening, table, seat, play, time)
        case Next():
            return _next(opening, table, time)
        case SongHeard() if (told := with_hearing(table, entry)) is not table:
            return _rule(opening, told)
        case Decide():
            return _decide(opening, table, entry.fair, entry.turn)
        case SetPlayer(seat=seat) if seat < len(game.seats) and seat != game.player:
            return table if table.open or game.winner is not None else replace(table, game=replace(game, player=seat))
    return table
