"""The step that each event or action makes in a game for the Hasty.

Every try at a card is a `Turn`. One that fails leaves the card for anybody; in the song it is a just tomato with no
thrower. The plays are `sing`, `done` and, with real cards, `lay CARD` for the card that was turned up. A `Move` with no
seat may `lay` it too, or `pass` it.
"""

from dataclasses import replace

from referee.games.pablo.rules.hasty import Hasty, name_card, turn_next
from referee.games.pablo.rules.song import Song, begin, lay, ruled
from referee.games.pablo.setup import Opening
from referee.games.pablo.stage import Performance, Table, named_card, was_sung, with_hearing
from referee.match.actions import Decide, Move, Next, SongHeard
from referee.core.umpire import Entry


def _song(game: Hasty, singer: int) -> Song:
    song, card = begin(singer, len(game.won)), game.deck[0]
    return lay(song, singer, card) if card else song


def _settled(table: Table[Hasty], performance: Performance, sung: bool) -> Table[Hasty]:
    song = ruled(performance.song, not sung)
    after = turn_next(table.game, song.singer) if sung else table.game
    return table.then(song.singer, after, replace(performance, song=song, singing=False))


def _rule(opening: Opening, table: Table[Hasty]) -> Table[Hasty]:
    if not (now := table.open) or now.singing:
        return table
    if not table.game.deck[0]:
        return replace(
            table, open=replace(now, why="Was the card’s word sung? Name the card, and the referee can check.")
        )
    if not now.heard:
        return table
    sung, why = was_sung(opening, now, now.song.singer, 0)
    if sung or (sung is False and opening.checked):
        return _settled(table, replace(now, judge="referee", why=why), sung)
    return replace(table, open=replace(now, why=why if sung is None else f"{why} Was it sung all the same?"))


def _decide(opening: Opening, table: Table[Hasty], fair: bool, number: int | None) -> Table[Hasty]:
    verdict = f"says that it was {'' if fair else 'not '}sung."
    if table.open and number in (None, len(table.turns) + 1):
        why = f"{opening.players[opening.arbiter]} {verdict}"
        return _settled(table, replace(table.open, judge="arbiter", why=why), fair)
    number = number or len(table.turns)
    turn = table.turns[number - 1] if 0 < number <= len(table.turns) else None
    if not turn or not turn.performance or fair == (turn.performance.song.hit is None):
        return table
    overruled = replace(turn.performance, judge="table", why=f"The table {verdict}")
    return _settled(Table(turn.before, None, table.turns[: number - 1]), overruled, fair)


def _move(opening: Opening, table: Table[Hasty], seat: int | None, play: list[str], time: float) -> Table[Hasty]:
    game, now = table.game, table.open
    match play:
        case ["sing"] if not now and seat is not None and seat < len(game.won):
            return replace(table, open=Performance(_song(game, seat), time))
        case ["sing" | "done" as verb] if now and seat == now.song.singer and now.singing != (verb == "sing"):
            return _rule(opening, replace(table, open=replace(now, singing=not now.singing, heard=None, why="")))
        case ["pass"] if not now and seat is None:
            return table.then(None, turn_next(game, None))
        case ["lay", *name] if opening.mode == "real" and (card := named_card(opening, " ".join(name))):
            game = name_card(game, card)
            now = now and replace(now, song=_song(game, now.song.singer), heard=None, why="")
            return replace(table, game=game, open=now)
    return table


def step(opening: Opening, table: Table[Hasty], entry: Entry, time: float) -> Table[Hasty]:
    match entry:
        case Move() if table.game.deck:
            return _move(opening, table, entry.seat, entry.play.split(), time)
        case Next() if table.game.deck:
            seat, play = (table.open.song.singer, "done") if table.open else (None, "pass")
            return _move(opening, table, seat, [play], time)
        case SongHeard() if (told := with_hearing(table, entry)) is not table:
            return _rule(opening, told)
        case Decide():
            return _decide(opening, table, entry.fair, entry.turn)
    return table
